# compiled
"""Setting up (XIA-1). The table seats people by lot, so the last seat picks first and seat 0 plays first."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.lots import draw_from
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.board import Tile, across
from driftdeck.games.xia.model.hexes import opposite
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift, whole_set
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOWHERE, NPC_COUNT
from driftdeck.games.xia.rules.cargo.trade import roll_economy
from driftdeck.games.xia.rules.handlers import NOT_NOW, Step
from driftdeck.games.xia.rules.movement.arrival import Way, put
from driftdeck.games.xia.rules.movement.exploring import lay, summon_npcs
from driftdeck.games.xia.rules.ship.refit import open_refit
from driftdeck.games.xia.rules.turn.starport_phase import TAKEN, board, is_free

SIDES_OF_NYR: Final = {2: [3, 0], 3: [3, 5, 1], 4: [3, 4, 0, 1], 5: [3, 4, 5, 0, 1]}  # by captains
NOT_TIER_ONE: Final = Refusal("XIA-1.5", "Captains start in a Tier I ship.")


def set_up(drift: Drift) -> None:
    homes = _starting_tiles(drift)
    lay(drift, [Tile(drift.atlas.nyr, 0, 0, 0), *homes] if drift.catalogue.nyr else homes)
    roll_economy(drift)
    _deal_npcs(drift)
    drift.turn = drift.players - 1
    drift.push(Do.LAUNCH, 0)
    for captain in drift.captains:
        captain.credits = drift.catalogue.starting_credits
        drift.push(Do.PICK_SHIP, captain.index, space=drift.atlas.sectors[homes[captain.index].sector].spawn)


def _starting_tiles(drift: Drift) -> list[Tile]:
    """XIA-1.3: one for each seat."""
    spawning: i64 = 0
    for index, each in enumerate(drift.atlas.sectors):
        if each.spawn != NOWHERE and index != drift.atlas.nyr:
            spawning |= only(index)
    centre = Tile(drift.atlas.nyr, 0, 0, 0)
    tiles: list[Tile] = []
    for seat in range(drift.players):
        sector = draw_from(spawning, drift.dice)
        spawning &= ~only(sector)
        if drift.catalogue.nyr:
            tiles.append(across(centre, SIDES_OF_NYR[drift.players][seat], sector))
        elif seat == 0:
            tiles.append(Tile(sector, 0, 0, 0))
        else:
            place = across(centre, seat - 1, sector)
            tiles.append(Tile(sector, place.q, place.r, opposite(tiles[-1].turns)))
    return tiles


def _deal_npcs(drift: Drift) -> None:
    """XIA-1.4. With two captains the first has two (XIA-1.8)."""
    hands = whole_set(max(drift.players, NPC_COUNT))
    for npc in drift.npcs:
        hand = draw_from(hands, drift.dice)
        hands &= ~only(hand)
        npc.runner = hand % drift.players


@final
class PickShip(Step):
    """`space` is the captain's spawn point."""

    def asks(self, drift: Drift, task: Task) -> bool:
        return True

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        for hull in drift.catalogue.hulls:
            if self.why_not(drift, captain, task, Verb.SHIP, hull.index) is None:
                menu.add(Verb.SHIP, hull.index)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb != Verb.SHIP:
            return NOT_NOW
        hull = drift.catalogue.hulls[thing]
        return NOT_TIER_ONE if hull.tier != 1 else None if is_free(drift, hull) else TAKEN

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        drift.turn = task.ship
        board(captain, drift.catalogue.hulls[thing])
        if drift.log is not None:
            drift.tell("ship_picked", ship=task.ship, hull=thing)
        put(drift, captain, task.space, Way.SPAWN)
        open_refit(drift, captain)


@final
class Launch(Step):
    """NPCs that a starting sector brings in appear once the captains have their spawn points."""

    def run(self, drift: Drift, task: Task) -> None:
        summon_npcs(drift)
        drift.round = 1
        drift.push(Do.TURN, 0)


STEPS: Final[list[Step]] = [PickShip(Do.PICK_SHIP, True), Launch(Do.LAUNCH, True)]
