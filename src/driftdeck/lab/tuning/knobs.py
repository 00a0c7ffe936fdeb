"""The numbers of a pack that `tune` may turn: `target=7..12`, or `cards.Militia.cost=5..40/5`."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from driftdeck.engine.content import PackContent
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.validation import Place, validate
from driftdeck.packs.grid import meant
from driftdeck.packs.layout import Column, layout_of

SPAN = re.compile(r"(-?[0-9]{1,9}) *\.\. *(-?[0-9]{1,9})(?: */ *([0-9]{1,9}))?")


@dataclass(frozen=True)
class Knob:
    name: str
    place: Place
    values: range
    start: int


def read_knobs(content: PackContent, texts: Sequence[str]) -> list[Knob]:
    knobs = [_read_knob(content, text) for text in texts]
    for knob in knobs:
        if sum(each.place == knob.place for each in knobs) > 1:
            raise BadInput(f"{knob.name} is varied twice.")
    return knobs


def turned(content: PackContent, knobs: Sequence[Knob], values: Sequence[int]) -> PackContent:
    """Raises `BadInput` if those values make no valid pack."""
    data = content.model_dump(mode="json")
    for knob, value in zip(knobs, values, strict=True):
        holder: Any = data
        for step in knob.place[:-1]:
            holder = holder[step]
        holder[knob.place[-1]] = value
    return validate(type(content), data, "The pack")


def find(what: str, word: str, choices: Collection[str]) -> str:
    """In any letter case and spacing."""
    if (name := meant(word, choices)) is None:
        raise BadInput(unknown(what, word, choices))
    return name


def _read_knob(content: PackContent, text: str) -> Knob:
    path, _, span = (part.strip() for part in text.rpartition("="))
    if not path or not (found := SPAN.fullmatch(span)):
        raise BadInput(
            f"A number to vary is written SETTING=LOW..HIGH or TABLE.ROW.COLUMN=LOW..HIGH, with /STEP after it if you "
            f"like, not {quote(text)}."
        )
    name, place, column, start = _locate(content, path)
    if column.kind is not int or start is None:
        raise BadInput(f"{name} is {'empty' if column.kind is int else 'not a number'}, so it cannot be varied.")
    low, high, step = int(found[1]), int(found[2]), int(found[3] or 1)
    if not step or low + step > high:
        raise BadInput(f"{name}: {quote(span)} should rise, and hold two values or more.")
    if (column.lowest is not None and low < column.lowest) or (column.highest is not None and high > column.highest):
        raise BadInput(f"{name} runs from {column.lowest} to {column.highest}, so {quote(span)} goes too far.")
    return Knob(name, place, range(low, high + 1, step), start)


def _locate(content: PackContent, path: str) -> tuple[str, Place, Column, Any]:
    layout = layout_of(type(content))
    if "." not in path:
        name = find("setting", path, layout.settings)
        return name, (name,), layout.settings[name], getattr(content, name)
    table_name, _, rest = path.partition(".")
    row_name, _, column_name = rest.rpartition(".")
    table = layout.tables[find("table", table_name, layout.tables)]
    if not row_name:
        raise BadInput(f"A cell is named TABLE.ROW.COLUMN, not {quote(path)}.")
    rows = getattr(content, table.name)
    keys = [str(getattr(row, table.key)) for row in rows]
    index = keys.index(find(f"row of {table.name}", row_name, keys))
    column = find(f"column of {table.name}", column_name, table.columns)
    name = f"{table.name}.{keys[index]}.{column}"
    return name, (table.name, index, column), table.columns[column], getattr(rows[index], column)
