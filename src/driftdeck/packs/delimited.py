"""The CSV dialects that spreadsheets save."""

import csv
import io
import itertools
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from driftdeck.packs.cells import guarded, unguarded
from driftdeck.packs.layout import CODE_FENCE, squashed

if TYPE_CHECKING:
    from _csv import Reader

DELIMITERS = ",;\t|"
LINES_SNIFFED = 50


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

    number, last_line = 0, text.count("\n") + 2
    reader = _reader(text + "\n\n", max(DELIMITERS, key=names_revealed))
    try:
        for row in reader:
            number += 1
            if row and reader.line_num == last_line:  # only an open quotation takes in the empty line that was added
                raise csv.Error("a quotation mark opens here and is never closed")
            yield [] if len(row) == 1 and CODE_FENCE.fullmatch(row[0]) else [unguarded(cell) for cell in row]
    except csv.Error as error:
        raise ValueError(f"cannot be read at row {max(number, 1)}: {error}") from None


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """Safe to open in a spreadsheet. Excel reads UTF-8 only after a byte-order mark."""
    text = io.StringIO()
    safe = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(safe)
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _reader(text: str, delimiter: str) -> "Reader":
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
