# compiled
"""Gaining and losing cargo, and where an action can be taken (XIA-10.7, XIA-4.5)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.hold import Load
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import LooseCube
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, NOBODY, NONE, NOWHERE, Cargo, Feature, Space, Spots
from driftdeck.games.xia.rules.missions.active import discard

SHUTTLE_WORK: Final = 1 << Feature.MISSION | 1 << Feature.BUY | 1 << Feature.SELL | 1 << Feature.TRADE


def site(position: XiaPosition, captain: Captain, feature: i64) -> Space:
    """The hex with this feature on which the captain can act: one that is reached, or its own."""
    reach = position.reach
    if (
        reach != NOWHERE
        and position.tileset.holds(reach, feature)
        and (position.shuttle_trips == 0 or has(SHUTTLE_WORK, feature))
    ):
        return reach
    return captain.space if position.tileset.holds(captain.space, feature) else i64(NOWHERE)


def can_act_on(position: XiaPosition, captain: Captain, space: Space) -> bool:
    return space == captain.space or space == position.reach


def acted_on(position: XiaPosition, space: Space) -> None:
    """Counts a shuttle's trips."""
    if position.shuttle_trips and space == position.reach:
        position.shuttle_trips -= 1
        if position.shuttle_trips == 0:
            position.reach = NOWHERE


def set_adrift(position: XiaPosition, space: Space, kind: i64, dropper: Seat = NOBODY) -> None:
    position.loose_cubes = [*position.loose_cubes, LooseCube(space, kind, dropper)]


def gain_cube(position: XiaPosition, captain: Captain, kind: i64) -> None:
    stowed = captain.hold.stow(kind, NONE)
    if not stowed:
        set_adrift(position, captain.space, kind, captain.index)
    if position.log is not None:
        position.tell("cube_gained", ship=captain.index, cube=CARGOES[kind], stowed=stowed)


def spill(position: XiaPosition, captain: Captain, spots: Spots) -> None:
    """XIA-9.1: cubes fall on the hex, relics are destroyed, and a lost crate ends its mission."""
    if spots & captain.hold.laden:
        lose(position, captain, captain.hold.clear(spots), True)


def lose(position: XiaPosition, captain: Captain, loads: list[Load], adrift: bool) -> None:
    """The loads are already off the ship. Cubes that are not left `adrift` go to the supply."""
    if loads and position.log is not None:
        position.tell("cargo_lost", ship=captain.index, cargo=[CARGOES[load.kind] for load in loads], adrift=adrift)
    for load in loads:
        if load.kind == Cargo.CRATE:
            discard(position, captain, load.tag)
        elif load.kind < CUBE_TYPES and adrift:
            set_adrift(position, captain.space, load.kind, captain.index)
