# compiled
"""Setting up (XIA-1). The table seats people by lot, so the last seat picks first and seat 0 plays first."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import draw_from, only
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.board import Tile, across
from driftdeck.games.xia.model.hexes import opposite
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition, whole_set
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOWHERE, NPC_COUNT
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.trade import roll_economy
from driftdeck.games.xia.rules.handlers import NOT_NOW, Handler, Question
from driftdeck.games.xia.rules.movement.arrival import Way, put
from driftdeck.games.xia.rules.movement.exploring import lay, summon_npcs
from driftdeck.games.xia.rules.ship.refit import open_refit
from driftdeck.games.xia.rules.turn.starport_phase import TAKEN, is_free, take_ship

SIDES_OF_NYR: Final = {2: [3, 0], 3: [3, 5, 1], 4: [3, 4, 0, 1], 5: [3, 4, 5, 0, 1]}  # by captains
NOT_TIER_ONE: Final = Refusal("XIA-1.5", "Captains start in a Tier I ship.")


def set_up(position: XiaPosition) -> None:
    homes = _starting_tiles(position)
    lay(position, [Tile(position.tileset.nyr, 0, 0, 0), *homes] if position.catalogue.nyr else homes)
    roll_economy(position)
    _deal_npcs(position)
    position.turn = position.players - 1
    for captain in reversed(position.captains):
        captain.credits = position.catalogue.starting_credits
        spawn = position.tileset.sectors[homes[captain.index].sector].spawn
        position.then(tasks.pick_ship(captain.index, space=spawn))
    position.then(Task(Do.LAUNCH, 0))


def _starting_tiles(position: XiaPosition) -> list[Tile]:
    """XIA-1.3: one for each seat."""
    spawning: i64 = 0
    for index, each in enumerate(position.tileset.sectors):
        if each.spawn != NOWHERE and index != position.tileset.nyr:
            spawning |= only(index)
    centre = Tile(position.tileset.nyr, 0, 0, 0)
    tiles: list[Tile] = []
    for seat in range(position.players):
        sector = draw_from(spawning, position.dice)
        spawning &= ~only(sector)
        if position.catalogue.nyr:
            tiles.append(across(centre, SIDES_OF_NYR[position.players][seat], sector))
        elif seat == 0:
            tiles.append(Tile(sector, 0, 0, 0))
        else:
            place = across(centre, seat - 1, sector)
            tiles.append(Tile(sector, place.q, place.r, opposite(tiles[-1].turns)))
    return tiles


def _deal_npcs(position: XiaPosition) -> None:
    """XIA-1.4. With two captains the first has two (XIA-1.8)."""
    hands = whole_set(max(position.players, NPC_COUNT))
    for npc in position.npcs:
        hand = draw_from(hands, position.dice)
        hands &= ~only(hand)
        npc.runner = hand % position.players


class PickShip(Question):
    """`space` is the captain's spawn point."""

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        for hull in position.catalogue.hulls:
            if self.why_not(position, captain, task, Verb.SHIP, hull.index) is None:
                menu.add(Verb.SHIP, hull.index)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb != Verb.SHIP:
            return NOT_NOW
        hull = position.catalogue.hulls[thing]
        return NOT_TIER_ONE if hull.tier != 1 else None if is_free(position, hull) else TAKEN

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        position.turn = task.ship
        take_ship(captain, position.catalogue.hulls[thing])
        if position.log is not None:
            position.tell("ship_picked", ship=task.ship, hull=thing)
        put(position, captain, task.space, Way.SPAWN)
        open_refit(position, captain)


class Launch(Handler):
    """NPCs that a starting sector brings in appear once the captains have their spawn points."""

    def run(self, position: XiaPosition, task: Task) -> None:
        summon_npcs(position)
        position.round = 1
        position.then(Task(Do.TURN, 0))
