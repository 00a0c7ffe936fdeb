"""Changes one row of a pack, or its settings, from cells as they were typed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ValidationError

from driftdeck.engine.content import PackContent
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.validation import Place, cause_of
from driftdeck.packs.art import art_key
from driftdeck.packs.cells import read_cell, text_of
from driftdeck.packs.differences import plain_value
from driftdeck.packs.layout import Column, layout_of

SETTINGS = ""  # in place of a table's name
ELSEWHERE = ""  # in place of a column's name
MOST_SHOWN = 5

Action = Literal["change", "copy", "remove"]


@dataclass(frozen=True)
class Edited:
    """`content` is None if there are `mistakes`, which are by column. `row` is what the row is now called."""

    content: PackContent | None
    row: str
    mistakes: dict[str, str]


def columns_of(content: PackContent, table: str) -> dict[str, Column]:
    layout = layout_of(type(content))
    if table != SETTINGS and table not in layout.tables:
        raise BadInput(unknown("table", table, layout.tables))
    return layout.tables[table].columns if table else layout.settings


def rows_of(content: PackContent, table: str) -> dict[str, Any]:
    """By the text of their first cells."""
    key = next(iter(columns_of(content, table)))
    return {str(getattr(row, key)): row for row in getattr(content, table)}


def cells_of(content: PackContent, table: str, row: str) -> dict[str, str]:
    holder = getattr(content, table)[_index(content, table, row)] if columns_of(content, table) and table else content
    return {name: plain_value(getattr(holder, name), "") for name in columns_of(content, table)}


def edit(content: PackContent, table: str, row: str, cells: Mapping[str, str], action: Action = "change") -> Edited:
    """A bad cell keeps its old value meanwhile, so that the others are checked too."""
    columns, data = columns_of(content, table), content.model_dump(mode="json")
    place: Place = ()
    holder, mistakes = data, {}
    if table:
        index = _index(content, table, row)
        if action == "copy":
            data[table].append(dict(data[table][index]))
            index = len(data[table]) - 1
        holder, place = (
            (data[table].pop(index), (table, -1)) if action == "remove" else (data[table][index], (table, index))
        )
    for name, cell in cells.items():
        if name not in columns:
            raise BadInput(unknown("column", name, columns))
        try:
            holder[name] = _value(cell, columns[name])
        except ValueError as error:
            mistakes[name] = _sentence(error)
    try:
        changed = type(content).model_validate(data)
    except ValidationError as error:
        return Edited(None, row, _by_column(error, place, content, data) | mistakes)
    if mistakes:
        return Edited(None, row, mistakes)
    if not table:
        return Edited(changed, row, {})
    renamed = "" if action == "remove" else str(getattr(getattr(changed, table)[index], next(iter(columns))))
    art = dict(content.art)
    picture = (art.get if action == "copy" else art.pop)(art_key(table, row), "")
    if picture and renamed:
        art[art_key(table, renamed)] = picture
    return Edited(changed.model_copy(update={"art": dict(sorted(art.items()))}), renamed, {})


def _index(content: PackContent, table: str, row: str) -> int:
    key = next(iter(columns_of(content, table)))
    names = [str(getattr(each, key)) for each in getattr(content, table)]
    if row not in names:
        raise BadInput(f"The {table} table has no row {quote(row)}. It may have been renamed.")
    return names.index(row)


def _value(cell: str, column: Column) -> object:
    if text_of(cell):
        return read_cell(cell, column)
    if column.required:
        raise ValueError("needs a value")
    return column.default


def _by_column(error: ValidationError, place: Place, content: PackContent, data: dict[str, Any]) -> dict[str, str]:
    found: dict[str, list[str]] = {}
    for problem in error.errors():
        at, cause = problem["loc"], cause_of(problem)
        own = at[len(place)] if at[: len(place)] == place and len(at) > len(place) else None
        if isinstance(own, str) and (place or own in columns_of(content, SETTINGS)):
            found.setdefault(own, []).append(_sentence(cause))
        else:
            where = ", ".join(
                quote(next(iter(data[str(at[0])][each].values()))) if isinstance(each, int) else each for each in at[:3]
            )
            found.setdefault(ELSEWHERE, []).append(_sentence(f"{where or 'the pack'}: {cause}"))
    return {column: "\n".join(causes[:MOST_SHOWN]) for column, causes in found.items()}


def _sentence(cause: object) -> str:
    text = str(cause)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
