"""The shape of a saved position."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from driftdeck.engine.saving.checks import Count
from driftdeck.engine.validation import Model

SavedCounts = dict[str, Annotated[StrictInt, Field(ge=0, le=20)]]


class SavedPlayer(Model):
    coins: Count
    eggs: Count
    majority_vp: Count
    diplomacy_vp: Count
    coin_vp: Count
    supply: SavedCounts
    unplaced: SavedCounts
    living: dict[str, SavedCounts]
    dead: dict[str, SavedCounts]
    hold: SavedCounts
    ship: str | None
    used: list[str]
    chosen: list[str]


class SavedPosition(Model):
    round: Count
    phase: str
    first_player: Count
    waiting: list[Count]
    action: str | None
    enhancing: StrictBool
    planet: str | None
    lap: Count
    named: list[str]
    namer: Count
    open: list[str]
    relations: dict[str, tuple[str, str]]
    spares: SavedCounts
    players: list[SavedPlayer]
