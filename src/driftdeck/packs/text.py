"""Text files in the encodings and CSV dialects that spreadsheets save."""

import codecs
import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator

from driftdeck.packs.cells import unguarded
from driftdeck.packs.layout import squashed

DELIMITERS = ",;\t|"
LINES_SNIFFED = 50
# UTF-32 first: its little-endian mark begins with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(raw: bytes) -> tuple[str, bool]:
    """The text, and whether Windows-1252 had to be assumed. Raises `ValueError` if it is not text."""
    encoding = next((name for mark, name in MARKS if raw.startswith(mark)), None)
    if encoding is None and b"\0" in raw[:4]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    assumed = False
    try:
        try:
            text = raw.decode(encoding or "utf-8")
        except UnicodeDecodeError:
            if encoding is not None:
                raise
            text, assumed = raw.decode("cp1252"), True
    except UnicodeDecodeError:
        raise ValueError("is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV UTF-8") from None
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise ValueError("is not a text file. Save it as CSV UTF-8")
    return re.sub(r"\r+\n?", "\n", text), assumed


def csv_rows(text: str, column_names: Iterable[str]) -> Iterator[list[object]]:
    """Split by whichever delimiter reveals the most column names in one row. Raises `ValueError` for broken quoting."""
    known = {squashed(name) for name in column_names}
    opening = "\n".join(text.lstrip().split("\n", LINES_SNIFFED)[:LINES_SNIFFED])

    def names_revealed(delimiter: str) -> int:
        try:
            rows = itertools.islice(_reader(opening, delimiter), LINES_SNIFFED)
            return max((len(known & set(map(squashed, row))) for row in rows), default=0)
        except csv.Error:
            return 0

    number = 0
    try:
        for row in _reader(text + "\n", max(DELIMITERS, key=names_revealed)):
            number += 1
            if row and row[-1].endswith("\n") and text.endswith(row[-1][:-1].replace('"', '""')):
                raise csv.Error("a quotation mark opens here and is never closed")
            yield [unguarded(cell) for cell in row]
    except csv.Error as error:
        raise ValueError(f"cannot be read at row {max(number, 1)}: {error}") from None


def _reader(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
