"""Finds the header in a grid of cells, and gives the rows under it by column name."""

import itertools
from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from driftdeck.engine.errors import quote
from driftdeck.packs import limits
from driftdeck.packs.art import ART
from driftdeck.packs.cells import text_of
from driftdeck.packs.layout import squashed
from driftdeck.packs.remarks import Remarks
from driftdeck.packs.sources import Part
from driftdeck.packs.workbook import Merge

ROWS_ABOVE_HEADER = 30
MISSPELLING = 0.7  # how alike two names are, from 0 to 1, when one is taken for a slip of the other

Line = tuple[int, list[object]]


@dataclass(frozen=True)
class Grid:
    """`rows` holds each row's filled cells, under its number in the file or sheet."""

    columns: list[str]
    rows: dict[int, dict[str, object]]


def meant(name: object, known: Collection[str]) -> str | None:
    """The known name that this is, give or take letter case and punctuation."""
    return next((each for each in known if squashed(each) == squashed(name)), None)


def misspelt(name: object, known: Collection[str]) -> str | None:
    """The known name that this is probably a slip for."""
    by_squashed = {squashed(each): each for each in known}
    near = get_close_matches(squashed(name)[:60], by_squashed, n=1, cutoff=MISSPELLING)
    return by_squashed[near[0]] if near else None


def read_grid(part: Part, columns: list[str], remarks: Remarks, lenient: Collection[str] = ()) -> Grid | None:
    """The first of `columns` must be there. None, with the mistake noted, if the part cannot be read as a table.

    The `lenient` columns are newer than some packs, which may have their own of such a name: they cause no mistake.
    """
    try:
        lines, merges = _filled_lines(part, columns), part.merges()
    except ValueError as error:
        remarks.mistake(part.label, str(error).removeprefix(f"{part.label} "))
        return None
    usual = ", ".join(name for name in columns if name != ART)
    if not lines:
        remarks.mistake(part.label, f"is empty. It needs a header row with the columns {usual}")
        return None
    start = max(range(min(len(lines), ROWS_ABOVE_HEADER)), key=lambda index: _likeness(lines[index][1], columns))
    number, header = lines[start]
    if not _likeness(header, columns):
        remarks.mistake(part.label, f"has no header row. Its columns are {usual}")
        return None
    places = _places(header, columns, f"{part.label}, row {number}", remarks, lenient)
    if columns[0] not in places:
        remarks.mistake(f"{part.label}, row {number}", f"has no column {quote(columns[0])}, which names each row")
        return None

    rows = {}
    headed = {index for index, title in enumerate(header) if text_of(title)}
    for number, cells in lines[start + 1 :]:
        if list(map(squashed, cells)) == list(map(squashed, header)):
            continue
        filled = {index: cell for index, cell in enumerate(cells) if text_of(cell)}
        if strays := [text_of(cell) for index, cell in filled.items() if index not in headed and index > min(headed)]:
            _note_stray(f"{part.label}, row {number}", strays[0], max(filled) >= len(header), remarks)
        row = {name: filled[index] for name, index in places.items() if index in filled}
        if any(name not in lenient for name in row):
            rows[number] = row
    if len(rows) > limits.MOST_ROWS:
        remarks.mistake(part.label, _too_long())
        return None
    _spread_merged(merges, dict(lines[start + 1 :]), places, columns[0], rows)
    return Grid(list(places), rows)


def columns_found(part: Part, columns: list[str]) -> int:
    """How many of the columns the part's header has. What cannot be read has none, and is reported by `read_grid`."""
    try:
        opening = itertools.islice(filter(any, part.rows(columns)), ROWS_ABOVE_HEADER)
        return max((len({meant(cell, columns) for cell in cells[:200]} - {None}) for cells in opening), default=0)
    except ValueError:
        return 0


def _spread_merged(
    merges: list[Merge],
    lines: dict[int, list[object]],
    places: dict[str, int],
    key: str,
    rows: dict[int, dict[str, object]],
) -> None:
    """A merged cell's value is in every cell that it covers, unless it is a row's name, which is only made bigger."""
    numbers = list(rows)
    for down, across in merges:
        cells = lines.get(down.start, [])
        if across.start < len(cells) and text_of(cells[across.start]) and places[key] not in across:
            covered = {name: cells[across.start] for name, index in places.items() if index in across}
            for number in numbers[bisect_left(numbers, down.start) : bisect_left(numbers, down.stop)]:
                rows[number] |= covered


def _note_stray(place: str, value: str, overflows: bool, remarks: Remarks) -> None:
    """A row longer than its header has usually been split at a comma, which moves every later cell along."""
    if overflows:
        remarks.mistake(place, f"{quote(value)} lies past the last column. Put a cell that holds a comma in quotes")
    else:
        remarks.notice(place, f"{quote(value)} has no column heading, and was not read")


def _filled_lines(part: Part, columns: list[str]) -> list[Line]:
    lines = []
    for number, cells in enumerate(part.rows(columns), start=1):
        if any(cell != "" and text_of(cell) for cell in cells):
            lines.append((number, cells))
            if len(lines) > limits.MOST_ROWS + ROWS_ABOVE_HEADER:
                raise ValueError(_too_long())
    return lines


def _too_long() -> str:
    return f"has over {limits.MOST_ROWS:,} rows, the most that a table may have"


def _likeness(cells: list[object], columns: list[str]) -> int:
    titles = [title for title in map(text_of, cells[:200]) if title]
    return sum(2 if meant(title, columns) else 1 if misspelt(title, columns) else 0 for title in titles)


def _places(
    header: list[object], columns: list[str], place: str, remarks: Remarks, lenient: Collection[str]
) -> dict[str, int]:
    """Where each column is. A misspelt one is a mistake, but is read, so that its cells are checked too."""
    places: dict[str, int] = {}
    unknown = {}
    for index, title in enumerate(map(text_of, header)):
        name = meant(title, columns)
        if name in places and name not in lenient:
            remarks.mistake(place, f"has the column {quote(name)} twice")
        elif name is not None and name not in places:
            places[name] = index
        elif title:
            unknown[index] = title
    for index, title in list(unknown.items())[:200]:
        if name := misspelt(title, [name for name in columns if name not in places and name not in lenient]):
            remarks.mistake(place, f"there is no column {quote(title)}. Did you mean {quote(name)}?")
            places[name] = index
        else:
            remarks.notice(place, f"the extra column {quote(title)} was not read")
    return places
