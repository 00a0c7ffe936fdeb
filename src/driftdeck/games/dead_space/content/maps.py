"""A pack's maps, drawn as text (DS-41)."""

from collections.abc import Iterator

from pydantic import Field, field_validator

from driftdeck.engine.content import Label, NameIndex, id_of
from driftdeck.engine.errors import BadInput, did_you_mean, quote
from driftdeck.engine.validation import Model
from driftdeck.games.dead_space.model.catalogue import COLUMN_LETTERS
from driftdeck.games.dead_space.model.ground import MARKS, NO_WAY, OPEN, OPEN_BOARD, ROCK, Ground

BY_LOT = "random"
LEGEND = ", ".join(f"{mark} {kind}" for mark, kind in MARKS.items())


class Map(Model):
    name: Label = Field(description="The map's name.")
    ground: str = Field(
        max_length=4000,
        description="Its rows from the first player's edge, a space or a line apart, with a mark for each space: "
        f"{LEGEND}. Draw every row, or the first half, which is turned round to make the other (DS-41).",
    )

    @field_validator("name")
    @classmethod
    def _is_no_other_choice(cls, name: str) -> str:
        if id_of(name) in (BY_LOT, OPEN_BOARD):
            raise ValueError(f"{quote(name)} already means something in the map option")
        return name

    def rows(self, length: int) -> list[str]:
        drawn = self.ground.split()
        return drawn + [row[::-1] for row in reversed(drawn[: length - len(drawn)])]


def ground_mistakes(drawing: Map, width: int, length: int) -> Iterator[str]:
    drawn, half = drawing.ground.split(), (length + 1) // 2
    if len(drawn) not in (half, length):
        yield f"has {len(drawn)} rows. With this line_depth it needs {length}, or the first {half}"
        return
    for number, row in enumerate(drawn, start=1):
        if stray := next((mark for mark in row if mark not in MARKS), None):
            yield f"has {quote(stray)} in its row {number}. The marks are: {LEGEND}"
            return
        if len(row) != width:
            yield f"has {len(row)} spaces in its row {number}, and the board's width is {width}"
            return
    rows, middle = drawing.rows(length), width // 2
    for edge, inward in ((0, 1), (length - 1, length - 2)):
        for row_number, column in ((edge, middle), (edge, middle - 1), (edge, middle + 1), (inward, middle)):
            if rows[row_number][column] != OPEN:
                yield f"should be open at {_space(row_number, column)}, under or next to a base (DS-41)"
                return
    steps = Ground(drawing.name, rows).walks_to(middle).steps
    for space, mark in enumerate("".join(rows)):
        if mark != ROCK and steps[space] == NO_WAY:
            yield f"has rock that cuts {_space(*divmod(space, width))} off from the first player's base (DS-41)"
            return


def map_choices(maps: list[Map]) -> list[str]:
    return [BY_LOT, OPEN_BOARD, *(each.name for each in maps)]


def grounds_for(choice: str, maps: list[Map], width: int, length: int) -> list[Ground]:
    """Those that the `map` option leaves to the lot. Raises `BadInput`."""
    if id_of(choice) == OPEN_BOARD or (id_of(choice) == BY_LOT and not maps):
        return [Ground(OPEN_BOARD, [OPEN * width] * length)]
    named = NameIndex(maps).find(choice)
    if named is None and id_of(choice) != BY_LOT:
        names = map_choices(maps)
        cause = f"This pack has no map called {quote(choice)}.{did_you_mean(choice, names)}"
        raise BadInput(f"Option map: {cause} Use one of: {', '.join(names)}.")
    return [Ground(each.name, each.rows(length)) for each in maps if named in (None, each.name)]


def _space(row: int, column: int) -> str:
    return f"{COLUMN_LETTERS[column]}{row + 1}"
