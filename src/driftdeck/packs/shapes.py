"""Shapes of square cells, written in one spreadsheet cell as `##./###`: `#` is a cell, `.` a gap and `/` ends a row."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator

from driftdeck.engine.errors import quote

Cell = tuple[int, int]  # row, column
Cells = tuple[Cell, ...]  # in reading order, touching row 0 and column 0

LONGEST_TEXT = 500


def cells_of(text: str) -> Cells:
    rows = enumerate(text.split("/"))
    return aligned((row, column) for row, marks in rows for column, mark in enumerate(marks.strip()) if mark == "#")


def text_of(cells: Cells) -> str:
    height, width = size_of(cells)
    return "/".join("".join(".#"[(row, column) in cells] for column in range(width)) for row in range(height))


def aligned(cells: Iterable[Cell]) -> Cells:
    """The same shape, moved into the top left corner."""
    ordered = sorted(cells)
    top, left = min(row for row, _ in ordered), min(column for _, column in ordered)
    return tuple((row - top, column - left) for row, column in ordered)


def size_of(cells: Cells) -> tuple[int, int]:
    """Height and width."""
    return max(row for row, _ in cells) + 1, max(column for _, column in cells) + 1


def rotations(cells: Cells) -> list[Cells]:
    """The different shapes made by 0, 1, 2 and 3 quarter turns clockwise, in that order. None is a mirror image."""
    found = [cells]
    while (turned := aligned((column, -row) for row, column in found[-1])) != cells:
        found.append(turned)
    return found


def is_connected(cells: Cells) -> bool:
    unreached, edge = set(cells[1:]), [cells[0]]
    while edge:
        row, column = edge.pop()
        beside = unreached & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        unreached -= beside
        edge += beside
    return not unreached


def within(side: int, most_cells: int | None = None) -> AfterValidator:
    """Bounds a `Grid`, as in `Annotated[Grid, within(6)]`."""

    def check(text: str) -> str:
        cells = cells_of(text)
        height, width = size_of(cells)
        if max(height, width) > side:
            raise ValueError(f"{quote(text)} is {height} by {width}, and must lie within {side} by {side}")
        if most_cells is not None and len(cells) > most_cells:
            raise ValueError(f"{quote(text)} has {len(cells)} cells, and may have {most_cells}")
        return text

    return AfterValidator(check)


def _tidied(text: str) -> str:
    if len(text) > LONGEST_TEXT or "#" not in text or set(text) - set("#./ "):
        raise ValueError(f"should be a shape such as ##./### (# is a cell, . a gap, / ends a row), not {quote(text)}")
    if any(" " in row.strip() for row in text.split("/")):
        raise ValueError(f"{quote(text)} has a space inside a row: write . for a gap, and / between rows")
    if not is_connected(cells_of(text)):
        raise ValueError(f"{quote(text)} falls apart: its cells must all be joined edge to edge")
    return text_of(cells_of(text))


# One edge-connected shape. Once checked, its rows are of one length and it has no empty margin.
Grid = Annotated[str, AfterValidator(_tidied)]
