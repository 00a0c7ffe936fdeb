# compiled
"""Gaining and losing cargo, and where an action can be taken (XIA-10.7, XIA-4.5)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.games.xia.model.hold import Load
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.records import Flotsam
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, NOBODY, NONE, NOWHERE, Cargo, Feature
from driftdeck.games.xia.rules.missions.active import discard

SHUTTLE_WORK: Final = 1 << Feature.MISSION | 1 << Feature.BUY | 1 << Feature.SELL | 1 << Feature.TRADE


def site(drift: Drift, captain: Captain, feature: i64) -> i64:
    """The hex with this feature on which the captain can act: one that is reached, or its own."""
    reach = drift.reach
    if (
        reach != NOWHERE
        and drift.atlas.holds(reach, feature)
        and (drift.shuttle_trips == 0 or has(SHUTTLE_WORK, feature))
    ):
        return reach
    return captain.space if drift.atlas.holds(captain.space, feature) else i64(NOWHERE)


def can_act_on(drift: Drift, captain: Captain, space: i64) -> bool:
    return space == captain.space or space == drift.reach


def acted_on(drift: Drift, space: i64) -> None:
    """Counts a shuttle's trips."""
    if drift.shuttle_trips and space == drift.reach:
        drift.shuttle_trips -= 1
        if drift.shuttle_trips == 0:
            drift.reach = NOWHERE


def set_adrift(drift: Drift, space: i64, kind: i64, dropper: i64 = NOBODY) -> None:
    drift.flotsam = [*drift.flotsam, Flotsam(space, kind, dropper)]


def gain_cube(drift: Drift, captain: Captain, kind: i64) -> None:
    stowed = captain.hold.stow(kind, NONE)
    if not stowed:
        set_adrift(drift, captain.space, kind, captain.index)
    if drift.log is not None:
        drift.tell("cube_gained", ship=captain.index, cube=CARGOES[kind], stowed=stowed)


def spill(drift: Drift, captain: Captain, spots: i64) -> None:
    """XIA-9.1: cubes fall on the hex, relics are destroyed, and a lost crate ends its mission."""
    if spots & captain.hold.laden:
        lose(drift, captain, captain.hold.clear(spots), True)


def lose(drift: Drift, captain: Captain, loads: list[Load], adrift: bool) -> None:
    """The loads are already off the ship. Cubes that are not left `adrift` go to the supply."""
    if loads and drift.log is not None:
        drift.tell("cargo_lost", ship=captain.index, cargo=[CARGOES[load.kind] for load in loads], adrift=adrift)
    for load in loads:
        if load.kind == Cargo.CRATE:
            discard(drift, captain, load.tag)
        elif load.kind < CUBE_TYPES and adrift:
            set_adrift(drift, captain.space, load.kind, captain.index)
