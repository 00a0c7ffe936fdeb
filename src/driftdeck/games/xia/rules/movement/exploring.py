# compiled
"""Laying sectors, by scan or blind jump, and the NPCs that they bring in (XIA-5, XIA-14.1)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.lots import draw_from
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.board import Tile
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain, Npc
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Deed, Target
from driftdeck.games.xia.rules.fame import did
from driftdeck.games.xia.rules.handlers import Action
from driftdeck.games.xia.rules.movement.arrival import Way, put
from driftdeck.games.xia.rules.movement.borders import cross
from driftdeck.games.xia.rules.movement.tokens import deal_token
from driftdeck.games.xia.rules.ship.spawning import at_or_near

NO_TILES: Final = Refusal("XIA-5.2", "Every sector has been found.")
EXPLORED: Final = Refusal("XIA-5.1", "There is no unexplored space that way.")
NO_ENERGY: Final = Refusal("XIA-5.1", "A scan costs 1 energy.")
BEHIND_A_SHIELD: Final = Refusal("XIA-5.1", "You cannot scan through a planetary shield.")
NO_MOVEMENT: Final = Refusal("XIA-4.4", "You have no movement: fire an engine, or use impulse.")


def lay(drift: Drift, tiles: list[Tile]) -> None:
    drift.chart = drift.chart.plus(tiles)
    for tile in tiles:
        sector = drift.atlas.sectors[tile.sector]
        drift.unlaid &= ~only(tile.sector)
        drift.relics[tile.sector] = sector.relics
        for space in sector.explorations:
            deal_token(drift, space)
        if drift.log is not None:
            drift.tell("sector_laid", sector=tile.sector)


def explore(drift: Drift, space: i64, direction: i64) -> None:
    lay(drift, [drift.chart.beyond(space, direction, draw_from(drift.unlaid, drift.dice))])
    summon_npcs(drift)


def summon_npcs(drift: Drift) -> None:
    for npc in drift.npcs:
        home = i64(NONE) if npc.appeared else trigger_sector(drift, npc)
        if home != NONE:
            npc.appeared = True
            if drift.log is not None:
                drift.tell("npc_appeared", ship=npc.index, sector=home)
            put(drift, npc, at_or_near(drift, drift.atlas.sectors[home].spawn), Way.SPAWN)


def trigger_sector(drift: Drift, npc: Npc) -> i64:
    """The sector that brings it in, once that is laid. Until then `NONE`."""
    if npc.card.role != Target.MERCHANT:
        return npc.card.home if has(drift.chart.laid, npc.card.home) else NONE
    stops = [tile for tile in drift.chart.tiles if int(tile.sector) in drift.atlas.merchant_loop]
    return stops[1].sector if len(stops) > 1 else NONE


def is_frontier(drift: Drift, space: i64, direction: i64) -> bool:
    return drift.chart.beside(space, direction) == NOWHERE and not drift.atlas.in_kiln(space)


@final
class Scan(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if not drift.unlaid:
            return NO_TILES
        if drift.atlas.planet[captain.space] != NONE:
            return BEHIND_A_SHIELD
        return None if captain.energy else NO_ENERGY

    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        return None if is_frontier(drift, captain.space, thing) else EXPLORED

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.energy -= 1
        if drift.log is not None:
            drift.tell("scanned", ship=captain.index)
        explore(drift, captain.space, thing)
        did(drift, captain.index, Deed.SCAN)


@final
class BlindJump(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if not drift.unlaid:
            return NO_TILES
        return None if captain.movement else NO_MOVEMENT

    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        return None if is_frontier(drift, captain.space, thing) else EXPLORED

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        if drift.log is not None:
            drift.tell("jumped", ship=captain.index)
        explore(drift, captain.space, thing)
        did(drift, captain.index, Deed.BLIND_JUMP)
        cross(drift, captain, drift.chart.beside(captain.space, thing), Way.STEP)


SCAN: Final = Scan(Verb.SCAN, SIDES, True)
BLIND_JUMP: Final = BlindJump(Verb.JUMP, SIDES)
