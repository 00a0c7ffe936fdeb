"""The shape of a saved galaxy."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from driftdeck.engine.restoring import Count
from driftdeck.engine.validation import Model

Herd = dict[str, Annotated[StrictInt, Field(ge=0, le=20)]]


class SavedPlayer(Model):
    coins: Count
    eggs: Count
    majority_vp: Count
    diplomacy_vp: Count
    coin_vp: Count
    supply: Herd
    unplaced: Herd
    living: dict[str, Herd]
    dead: dict[str, Herd]
    hold: Herd
    ship: str | None
    used: list[str]
    chosen: list[str]


class SavedGalaxy(Model):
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
    spares: Herd
    players: list[SavedPlayer]
