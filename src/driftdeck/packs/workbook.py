"""Reads an .xlsx. calamine gives the values, and openpyxl the cells that have none and how far a sheet reaches."""

import io
import re
import warnings
from collections.abc import Iterable
from typing import Any

from driftdeck.engine.errors import BadInput
from driftdeck.packs import limits
from driftdeck.packs.cells import Valueless

WORKBOOK_PART = "xl/workbook.xml"
ERROR = Valueless("holds a formula's error")
UNSAVED = Valueless("is a formula with no saved result. Save it from a spreadsheet, or format the cell as text")
# A script that cannot work a formula out saves 0 for it, and asks for this. A spreadsheet takes the request off.
ASKS_FOR_RECALCULATION = re.compile(rb"""fullCalcOnLoad=["'](1|true)""")

Merge = tuple[range, range]  # the rows, from 1, and the columns, from 0, that show one value

warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which are not read


class Workbook:
    def __init__(self, raw: bytes, name: str, workbook_part: bytes) -> None:
        from openpyxl import load_workbook
        from python_calamine import CalamineWorkbook

        unsaved = (None, 0) if ASKS_FOR_RECALCULATION.search(workbook_part) else (None,)
        try:
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
            formulas, results = (load_workbook(io.BytesIO(raw), read_only=True, data_only=on) for on in (False, True))
            self._valueless = {
                sheet.title: _valueless_cells(sheet, results[sheet.title], unsaved, name)
                for sheet in formulas.worksheets
            }
        except BadInput:
            raise
        except Exception:  # openpyxl has no error of its own for a damaged file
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
        for (row, column), cell in self._valueless.get(sheet, {}).items():
            rows += [[] for _ in range(row - len(rows))]
            rows[row - 1] += [""] * (column - len(rows[row - 1]))
            rows[row - 1][column - 1] = cell
        return rows

    def merges(self, sheet: str) -> list[Merge]:
        corners = self._book.get_sheet_by_name(sheet).merged_cell_ranges or []
        if sum(min(bottom - top + 1, limits.MOST_ROWS) for (top, _), (bottom, _) in corners) > limits.MOST_SHEET_CELLS:
            raise ValueError(f"has over {limits.MOST_SHEET_CELLS:,} merged cells")
        return [(range(top + 1, bottom + 2), range(left, right + 1)) for (top, left), (bottom, right) in corners]


def _valueless_cells(
    formulas: Any, results: Any, unsaved: tuple[int | None, ...], name: str
) -> dict[tuple[int, int], Valueless]:
    """By row and column, from 1. calamine reads these as empty, which can mean "as in the bundled pack"."""
    for sheet in (formulas, results):
        sheet.reset_dimensions()  # the size that a sheet states may be wrong
    found, rows, columns = {}, 0, 0
    for number, (written, saved) in enumerate(zip(formulas.rows, results.rows, strict=True), start=1):
        _check_extent(number, 1, name)
        for cell, result in zip(written, saved, strict=True):
            if cell.value is None:
                continue
            rows, columns = max(rows, cell.row), max(columns, cell.column)
            _check_extent(rows, columns, name)
            if result.data_type == "e":
                found[cell.row, cell.column] = ERROR
            elif cell.data_type == "f" and result.value in unsaved and result.data_type not in ("str", "b"):
                found[cell.row, cell.column] = UNSAVED
    return found


def _check_extent(rows: int, columns: int, name: str) -> None:
    """calamine reads a sheet as a full grid, so one stray value in a far corner would take gigabytes."""
    if rows * columns > limits.MOST_SHEET_CELLS:
        raise BadInput(
            f"{name} has a sheet that reaches row {rows:,} and column {columns:,}. A table may have "
            f"{limits.MOST_ROWS:,} rows: delete the cells that lie far outside it."
        )
