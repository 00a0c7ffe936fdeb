"""The shape of a saved position."""

from typing import Annotated

from pydantic import Field as Bounds
from pydantic import StrictBool, StrictInt

from driftdeck.engine.validation import Model
from driftdeck.games.dead_space.model.catalogue import (
    LINE_COUNT,
)

Count = Annotated[StrictInt, Bounds(ge=0, le=1_000_000_000)]
Amount = Annotated[StrictInt, Bounds(ge=-10_000_000, le=10_000_000)]
Seat = Annotated[StrictInt, Bounds(ge=0, le=1)]
DEEDS = ("has_attacked", "has_granted", "has_tethered", "has_pulled", "was_pulled")
TALLIES = ("credits", "earned", "kills", "windfall", "keeping", "placed")


class SavedUnit(Model):
    number: Count
    card: str
    space: str
    damage: Count = 0
    steps_taken: Count = 0
    deeds: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    rolls: tuple[Amount, ...] = ()
    bonuses: tuple[Amount, Amount, Amount, Amount] = (0, 0, 0, 0)
    markers: Count = 0
    anchor: Count | None = None
    shot_at: str | None = None
    order: Annotated[StrictInt, Bounds(ge=1, le=LINE_COUNT)] | None = None


class SavedSide(Model):
    faction: str
    hand: list[str]
    draw_pile: list[str]
    discards: list[str]
    base_damage: Count
    units: list[SavedUnit]
    flag: str
    flag_carrier: Count | None
    count: dict[str, Count]
    credits: Count
    earned: Count
    kills: Count
    windfall: Count
    keeping: Count
    placed: Count


class SavedChange(Model):
    card: str
    seats: list[Seat]
    unit: Count | None
    stat: str
    amount: Amount
    fixes: StrictBool
    turns: Count | None


class SavedPending(Model):
    kind: str
    card: str | None
    unit: Count | None


class SavedField(Model):
    turn: Count
    step: str
    pending: SavedPending | None
    changes: list[SavedChange]
    players: tuple[SavedSide, SavedSide]
