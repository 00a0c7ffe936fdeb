"""Reads the sheets of an .xlsx with calamine, and looks in their XML for the two things that it would not tell us."""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from xml.etree import ElementTree

from driftdeck.engine.errors import BadInput
from driftdeck.packs import limits
from driftdeck.packs.cells import Valueless

WORKBOOK_PART = "xl/workbook.xml"
SHEET_LINKS_PART = "xl/_rels/workbook.xml.rels"

FILLED_CELL = re.compile(rb"<(?:\w+:)?c\s(?:[^<>]*?\s)?r=[\"']([A-Za-z]+)(\d+)[\"'][^<>]*(?<!/)>")
CELL_END = re.compile(rb"</(?:\w+:)?c>")
ROW_NUMBER = re.compile(rb"<(?:\w+:)?row\s(?:[^<>]*?\s)?r=[\"'](\d+)")
CELL_TYPE = re.compile(rb"\st=[\"'](\w+)")
FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
VALUE = re.compile(rb"<(?:\w+:)?v>([^<]+)")


class Workbook:
    def __init__(self, raw: bytes, members: dict[str, bytes], name: str) -> None:
        from python_calamine import CalamineError, CalamineWorkbook

        for content in members.values():
            if b"sheetData" in content:
                _check_extent(content, name)
        try:
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
            self._xml = _sheets_xml(members)
        except (CalamineError, ElementTree.ParseError, LookupError, ValueError):
            raise BadInput(f"{name} is a damaged workbook.") from None
        self.sheets = self._book.sheet_names

    def rows(self, sheet: str, _columns: Iterable[str]) -> list[list[object]]:
        from python_calamine import CalamineError

        try:
            rows: list[list[object]] = [
                list(row) for row in self._book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
            ]
        except CalamineError:
            raise ValueError("is damaged") from None
        for row, column, cell in _valueless_cells(self._xml.get(sheet, b"")):
            rows += [[] for _ in range(row - len(rows))]
            rows[row - 1] += [""] * (column - len(rows[row - 1]))
            rows[row - 1][column - 1] = cell
        return rows


def _sheets_xml(members: dict[str, bytes]) -> dict[str, bytes]:
    targets = {link.get("Id"): link.get("Target", "") for link in ElementTree.fromstring(members[SHEET_LINKS_PART])}
    found = {}
    for sheet in ElementTree.fromstring(members[WORKBOOK_PART]).iterfind(".//{*}sheet"):
        link = next((value for attribute, value in sheet.items() if attribute.endswith("}id")), None)
        found[sheet.get("name", "")] = members.get(str(PurePosixPath("xl", targets[link])).lstrip("/"), b"")
    return found


def _valueless_cells(sheet: bytes) -> Iterator[tuple[int, int, Valueless]]:
    """calamine reads these as empty, and an empty cell can mean "as in the bundled pack"."""
    for cell in CELL_END.split(sheet):
        if (opening := FILLED_CELL.search(cell)) and int(opening[2][:9]):
            kind, value = CELL_TYPE.search(opening[0]), VALUE.search(cell, opening.end())
            if kind and kind[1] == b"e":
                yield *_address(opening), Valueless("holds a formula's error")
            elif not value and FORMULA.search(cell, opening.end()) and not (kind and kind[1] == b"str"):
                cause = "is a formula with no saved result. Save it from a spreadsheet, or format the cell as text"
                yield *_address(opening), Valueless(cause)


def _address(opening: re.Match[bytes]) -> tuple[int, int]:
    """The row and the column, from 1."""
    letters = reversed(opening[1][:9].upper())
    return int(opening[2][:9]), sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters))


def _check_extent(sheet: bytes, name: str) -> None:
    """A sheet is read as a full grid, so one stray value in a far corner would take gigabytes."""
    rows = columns = 0
    for row, column in map(_address, FILLED_CELL.finditer(sheet)):
        rows, columns = max(rows, row), max(columns, column)
    if not rows:  # cells may leave their addresses out, and take them from their rows
        rows, columns = max((int(number[:9]) for number in ROW_NUMBER.findall(sheet)), default=0), 1
    if rows * columns > limits.MOST_SHEET_CELLS:
        raise BadInput(
            f"{name} has a sheet that reaches row {rows:,} and column {columns:,}. A table may have "
            f"{limits.MOST_ROWS:,} rows: delete the cells that lie far outside it."
        )
