"""A row of the pack's sectors table, and what can be wrong with a layout."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from driftdeck.engine.errors import quote
from driftdeck.engine.validation import Model, Name
from driftdeck.games.xia.model.hexes import HEXES, INNER_HEXES, touch

Cube = Literal["Cyber", "Holo", "Plasma", "Spice", "Terra", "Ember"]
Goods = Literal["Cyber", "Holo", "Plasma", "Spice", "Terra", "Ember", "any"]
TERRAIN_COLUMNS = ("planet", "asteroid", "ice", "debris", "nebula", "star", "gate", "dead_world")
PATH_COLUMNS = ("comet", "gravity", "second_gravity")
POINT_COLUMNS = ("spawn", "mission", "buy_hex", "sell_hex", "trade_hex", "gather_hex", "dig_hex")
TOGETHER = (
    ("planet", "law", "entrance"),
    ("number", "spawn"),
    ("buy", "buy_hex"),
    ("sell", "sell_hex"),
    ("gather", "gather_cube", "gather_hex"),
    ("dead_world", "relics", "dig_hex"),
)


def numbers_in(text: str, most: int = HEXES) -> list[int]:
    """`5 6 9-11` as its numbers, in the order written."""
    numbers: list[int] = []
    for part in re.sub(r" ?[-\N{EN DASH}] ?", "-", text).replace(",", " ").split():
        match = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", part)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= most:
            raise ValueError(f"should be numbers from 1 to {most}, such as 5 6 9-11, and {quote(part)} is not")
        numbers += range(int(match[1]), int(match[2] or match[1]) + 1)
    if len(set(numbers)) < len(numbers):
        raise ValueError(f"{quote(text)} names a number twice")
    return numbers


def _readable(text: str) -> str:
    numbers_in(text)
    return text


Hexes = Annotated[str, Field(max_length=80), AfterValidator(_readable)]


def _hex(description: str) -> int | None:
    return Field(default=None, ge=1, le=HEXES, description=description)


class Row(Model):
    def mistakes(self) -> Iterator[tuple[str, str]]:
        """What is wrong between the row's cells. Each is a column and a cause."""
        return iter(())


class SectorRow(Row):
    name: Name = Field(description="The sector's name.")
    number: int | None = Field(default=None, ge=1, le=19, description="Its spawn number (XIA-9.6).")
    spawn: int | None = _hex("The hex of its spawn point. Hexes are numbered as in XIA-4.1.")
    mission: int | None = _hex("The hex of its mission point.")
    exploration: Hexes = Field(default="", description="The hexes that get an exploration token.")
    planet: Hexes = Field(default="", description="The hexes of its planet, as in 5 6 9-11.")
    law: Literal["neutral", "lawful", "outlaw"] | None = Field(default=None, description="The planet's kind (XIA-6.5).")
    entrance: Hexes = Field(default="", description="The hex of the planet, then the hex outside, at its entrance.")
    asteroid: Hexes = Field(default="", description="Its asteroid hexes.")
    ice: Hexes = Field(default="", description="Its ice hexes.")
    debris: Hexes = Field(default="", description="Its debris hexes.")
    nebula: Hexes = Field(default="", description="Its nebula hexes.")
    star: Hexes = Field(default="", description="Its star hexes.")
    gate: Hexes = Field(default="", description="Its gate hexes.")
    dead_world: Hexes = Field(default="", description="The hexes of its dead world.")
    buy: Goods | None = Field(default=None, description="What a captain can buy here.")
    buy_hex: int | None = _hex("The Buy hex.")
    sell: Goods | None = Field(default=None, description="What a captain can sell here.")
    sell_hex: int | None = _hex("The Sell hex.")
    trade_hex: int | None = _hex("Where cubes are swapped with the Economy (XIA-10.5).")
    gather: Literal["mine", "harvest", "salvage", "quarry"] | None = Field(
        default=None, description="How cubes are gathered here (XIA-10.6)."
    )
    gather_cube: Cube | None = Field(default=None, description="What is gathered.")
    gather_hex: int | None = _hex("Where it is gathered.")
    relics: int | None = Field(default=None, ge=1, le=9, description="The dead world's relics.")
    dig_hex: int | None = _hex("Where they are excavated.")
    comet: Hexes = Field(default="", description="A comet's loop, in its order. The comet starts on the first hex.")
    gravity: Hexes = Field(default="", description="A gravity path, in the order in which it drags.")
    second_gravity: Hexes = Field(default="", description="Another gravity path.")
    special: Literal["kiln", "rogue gate"] | None = Field(
        default=None, description="kiln: the Kiln orbits here (XIA-11.2). rogue gate: its gate works as Tigris does."
    )
    merchant_stop: int | None = Field(default=None, ge=1, le=40, description="Its place on the Merchant's loop.")

    def hexes(self, column: str) -> list[int]:
        """The hexes that a column names, counted from 0."""
        value = getattr(self, column)
        return [number - 1 for number in numbers_in(str(value or ""))]

    def mistakes(self) -> Iterator[tuple[str, str]]:
        for columns in TOGETHER:
            given = [column for column in columns if getattr(self, column)]
            if given:
                yield from (
                    (column, f"is needed, since {given[0]} is given") for column in columns if column not in given
                )
        taken: dict[int, str] = {}
        for column in TERRAIN_COLUMNS + PATH_COLUMNS:
            for each in self.hexes(column):
                if taken.setdefault(each, column) != column:
                    yield column, f"hex {each + 1} is already listed under {taken[each]}"
        for column in (*POINT_COLUMNS, "exploration"):
            for each in self.hexes(column):
                if each in taken and (column == "spawn" or taken[each] == "star"):
                    yield column, f"hex {each + 1} is listed under {taken[each]}, so it cannot be used for this"
        yield from self._path_mistakes()
        if self.entrance:
            ends = self.hexes("entrance")
            if [each in self.hexes("planet") for each in ends] != [True, False] or not touch(ends[0], ends[1]):
                yield "entrance", "should be a hex of the planet, then a neighbour outside it"
        if self.special == "kiln" and (sorted(taken) != INNER_HEXES or set(taken.values()) != {"star"} or self.mission):
            yield "special", "the Kiln needs star on hexes 5 6 9-11 14 15, no other terrain and no mission point"
        if self.special == "rogue gate" and not self.gate:
            yield "gate", "is needed for a rogue gate"
        if self.merchant_stop and not (self.sell_hex and self.spawn):
            yield "merchant_stop", "the Merchant stops only where there is a Sell hex and a spawn point"

    def _path_mistakes(self) -> Iterator[tuple[str, str]]:
        for column in PATH_COLUMNS:
            path = self.hexes(column)
            if path and len(path) < 3:
                yield column, "should have at least 3 hexes"
            for one, other in pairwise(path + path[:1] if column == "comet" and len(path) > 2 else path):
                if not touch(one, other):
                    yield column, f"hex {other + 1} follows hex {one + 1}, but is not its neighbour"
