"""Reads one cell as people and spreadsheets write it. A cell that cannot be read raises `ValueError` with the cause."""

import datetime
import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from driftdeck.engine.errors import did_you_mean, quote
from driftdeck.packs.layout import Column, squashed

YES = frozenset({"yes", "y", "true", "1", "on", "x"})
NO = frozenset({"no", "n", "false", "0", "off"})
LONGEST_NUMBER = 30
NOISE = Decimal("1e-9")  # what floating-point sums leave, as in 55.00000000000001

INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\u00ad]")
# A spreadsheet runs a CSV cell that opens like a formula, unless an apostrophe comes first.
FORMULA_OPENING = re.compile(r"'*[=+\-@]")
THOUSANDS_BY_COMMA = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
THOUSANDS_BY_DOT = re.compile(r"[+-]?[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})")
THOUSANDS_BY_SPACE = re.compile(r"[+-]?[1-9]\d{0,2}([ '\u2019]\d{3})+([.,]\d*)?")
ONE_DOT_AND_THREE_DIGITS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
PLAIN_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?")


@dataclass(frozen=True)
class Valueless:
    """A workbook's cell that is not empty, yet has no value."""

    cause: str


def text_of(cell: object) -> str:
    """Without stray or invisible spaces. Empty for an empty cell."""
    if isinstance(cell, Valueless):
        return "#VALUE!"
    if isinstance(cell, float) and math.isfinite(cell) and _is_whole(Decimal(cell)):
        cell = round(cell)
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", "" if cell is None else str(cell))).split())


def guarded(text: str) -> str:
    """Text for a CSV cell, made safe to open in a spreadsheet."""
    return f"'{text}" if FORMULA_OPENING.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and FORMULA_OPENING.match(text) else text


def read_cell(cell: object, column: Column) -> object:
    if isinstance(cell, Valueless):
        raise ValueError(cell.cause)
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        raise ValueError(f"is the date or time {cell}. If the spreadsheet made it one, format the cell as text")
    if isinstance(cell, list | dict):
        raise ValueError(f"should be a single value, not {quote(cell)}")
    text = text_of(cell)
    if column.kind is bool:
        return _yes_or_no(text)
    if column.kind is int:
        return _whole_number(text, typed=isinstance(cell, str))
    return _choice(text, column.choices) if column.choices else text


def _yes_or_no(text: str) -> bool:
    word = re.sub(r"(?<=^[01])[.,]0+$", "", text.casefold())
    if word not in YES | NO:
        raise ValueError(f"should be yes or no, not {quote(text)}")
    return word in YES


def _whole_number(text: str, typed: bool) -> int:
    digits = re.sub(r"^'", "", re.sub("[\u2212\u2013]", "-", unicodedata.normalize("NFKC", text)))
    if typed and ONE_DOT_AND_THREE_DIGITS.fullmatch(digits):
        readings = f"{Decimal(digits).normalize():f} or {digits.replace('.', '')}"
        raise ValueError(f"{quote(text)} could mean {readings}, as a dot can mark decimals or thousands. Leave it out")
    if THOUSANDS_BY_COMMA.fullmatch(digits):
        digits = digits.replace(",", "")
    elif THOUSANDS_BY_DOT.fullmatch(digits):
        digits = digits.replace(".", "")
    elif THOUSANDS_BY_SPACE.fullmatch(digits):
        digits = re.sub(r"[ '\u2019]", "", digits)
    digits = digits.replace(",", ".")
    if len(digits) > LONGEST_NUMBER or not PLAIN_NUMBER.fullmatch(digits) or not _is_whole(Decimal(digits)):
        raise ValueError(f"should be a whole number, not {quote(text)}")
    return round(Decimal(digits))


def _is_whole(number: Decimal) -> bool:
    return abs(number - round(number)) < NOISE


def _choice(text: str, choices: tuple[str, ...]) -> str:
    for choice in choices:
        if squashed(choice) == squashed(text):
            return choice
    raise ValueError(
        f"{quote(text)} is not allowed here.{did_you_mean(text, choices)} Use one of: {', '.join(choices)}"
    )
