# compiled
"""Laying sectors, by scan or blind jump, and the NPCs that they bring in (XIA-5, XIA-14.1)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import draw_from, has, only
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.board import Tile
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain, Npc
from driftdeck.games.xia.model.terms import NONE, Deed, Direction, Space, Target
from driftdeck.games.xia.rules.fame import did
from driftdeck.games.xia.rules.handlers import Action, Cue
from driftdeck.games.xia.rules.movement.arrival import Way, put
from driftdeck.games.xia.rules.movement.borders import cross
from driftdeck.games.xia.rules.movement.tokens import deal_token
from driftdeck.games.xia.rules.ship.spawning import at_or_near

NO_TILES: Final = Refusal("XIA-5.2", "Every sector has been found.")
EXPLORED: Final = Refusal("XIA-5.1", "There is no unexplored space that way.")
NO_ENERGY: Final = Refusal("XIA-5.1", "A scan costs 1 energy.")
BEHIND_A_SHIELD: Final = Refusal("XIA-5.1", "You cannot scan through a planetary shield.")
NO_MOVEMENT: Final = Refusal("XIA-4.4", "You have no movement: fire an engine, or use impulse.")


def lay(position: XiaPosition, tiles: list[Tile]) -> None:
    position.board = position.board.plus(tiles)
    for tile in tiles:
        sector = position.tileset.sectors[tile.sector]
        position.unlaid &= ~only(tile.sector)
        position.relics[tile.sector] = sector.relics
        for space in sector.explorations:
            deal_token(position, space)
        if position.log is not None:
            position.tell("sector_laid", sector=tile.sector)


def explore(position: XiaPosition, space: Space, direction: Direction) -> None:
    lay(position, [position.board.beyond(space, direction, draw_from(position.unlaid, position.dice))])
    summon_npcs(position)


def summon_npcs(position: XiaPosition) -> None:
    for npc in position.npcs:
        home = i64(NONE) if npc.appeared else trigger_sector(position, npc)
        if home != NONE:
            npc.appeared = True
            if position.log is not None:
                position.tell("npc_appeared", ship=npc.index, sector=home)
            put(position, npc, at_or_near(position, position.tileset.sectors[home].spawn), Way.SPAWN)


def trigger_sector(position: XiaPosition, npc: Npc) -> i64:
    """The sector that brings it in, once that is laid. Until then `NONE`."""
    if npc.card.role != Target.MERCHANT:
        return npc.card.home if has(position.board.laid, npc.card.home) else NONE
    stops = [tile for tile in position.board.tiles if int(tile.sector) in position.tileset.merchant_loop]
    return stops[1].sector if len(stops) > 1 else NONE


def is_frontier(position: XiaPosition, space: Space, direction: Direction) -> bool:
    return has(position.board.frontier(space), direction)


class Scan(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if not position.unlaid:
            return NO_TILES
        if position.tileset.planet[captain.space] != NONE:
            return BEHIND_A_SHIELD
        return None if captain.energy else NO_ENERGY

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return None if is_frontier(position, captain.space, thing) else EXPLORED

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        menu.add_each(self.verb, position.board.frontier(captain.space))

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.energy -= 1
        if position.log is not None:
            position.tell("scanned", ship=captain.index)
        explore(position, captain.space, thing)
        did(position, captain.index, Deed.SCAN)


class BlindJump(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if not position.unlaid:
            return NO_TILES
        return None if captain.movement else NO_MOVEMENT

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return None if is_frontier(position, captain.space, thing) else EXPLORED

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        menu.add_each(self.verb, position.board.frontier(captain.space))

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        if position.log is not None:
            position.tell("jumped", ship=captain.index)
        explore(position, captain.space, thing)
        did(position, captain.index, Deed.BLIND_JUMP)
        cross(position, captain, position.board.beside(captain.space, thing), Way.STEP)


SCAN: Final = Scan(Verb.SCAN, SIDES, True, Cue.FRONTIER)
BLIND_JUMP: Final = BlindJump(Verb.JUMP, SIDES, cues=Cue.FRONTIER | Cue.MOVEMENT)
