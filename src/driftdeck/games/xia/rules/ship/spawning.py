# compiled
"""XIA-9.6: rolling a spawn point, for a respawn, for Tigris or for a Captain in Need."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import MARKERS, Captain, Need, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import D20, NOBODY, NONE, NOWHERE, Harm, Roll
from driftdeck.games.xia.rules.handlers import NOT_NOW, Step
from driftdeck.games.xia.rules.movement.arrival import Way, arrive, nearest_plain, put
from driftdeck.games.xia.rules.rolls import roll

NOT_A_SPAWN: Final = Refusal("XIA-9.6", "Choose a vacant spawn point.")


def roll_spawn(drift: Drift, ship: i64, token: i64 = NONE) -> None:
    """With no `token`, the ship goes there: by respawning if it is off the map, and otherwise from Tigris."""
    drift.push(Do.SPAWN_ROLLED, ship, detail=token)
    roll(drift, ship, D20, Roll.SPAWN)


def vacant_spawns(drift: Drift) -> list[int]:
    spawns: list[int] = []
    for tile in drift.chart.tiles:
        spawn = drift.atlas.sectors[tile.sector].spawn
        if spawn != NOWHERE and drift.ship_at(spawn) == NOBODY:
            spawns.append(spawn)
    return spawns


def spawn_for(drift: Drift, rolled: i64) -> i64:
    best: i64 = NOWHERE
    least: i64 = 0
    for tile in drift.chart.tiles:
        sector = drift.atlas.sectors[tile.sector]
        if sector.spawn != NOWHERE:
            gap = 2 * (sector.number - rolled) if sector.number >= rolled else 2 * (rolled - sector.number) + 1
            gap += 0 if drift.ship_at(sector.spawn) == NOBODY else 100
            if best == NOWHERE or gap < least:
                best, least = sector.spawn, gap
    return at_or_near(drift, best)


def at_or_near(drift: Drift, space: i64) -> i64:
    return space if drift.ship_at(space) == NOBODY else nearest_plain(drift, space)


def _settle_on(drift: Drift, task: Task, space: i64) -> None:
    ship = drift.ships[task.ship]
    if task.detail != NONE:
        captain = drift.captains[task.ship]
        captain.needs = [*captain.needs, Need(task.detail, space)]
        if drift.log is not None:
            drift.tell("need_placed", ship=task.ship, space=space)
    elif ship.space == NOWHERE:
        _respawn(drift, ship, space)
    else:
        arrive(drift, ship, space, Way.GATE)


def _respawn(drift: Drift, ship: Ship, space: i64) -> None:
    put(drift, ship, space, Way.SPAWN)
    if drift.is_captain(ship.index):
        captain = drift.captains[ship.index]
        captain.energy, captain.armed, captain.impulse = captain.hull().energy, MARKERS, True
        captain.exhausted = captain.hold.damage = captain.hold.ice = captain.hold.marked = 0
        drift.push(Do.TAKE_TOKEN, ship.index)
    if drift.log is not None:
        drift.tell("respawned", ship=ship.index)
    drift.push(Do.WOUND, ship.index, amount=ship.tier, detail=Harm.DAMAGE)


@final
class SpawnRolled(Step):
    """`detail` is a Captain in Need token, or `NONE`."""

    def run(self, drift: Drift, task: Task) -> None:
        if drift.rolled == D20 and drift.is_captain(task.ship) and len(vacant_spawns(drift)) > 1:
            drift.push(Do.CHOOSE_SPAWN, task.ship, detail=task.detail)
        else:
            _settle_on(drift, task, spawn_for(drift, drift.rolled))


@final
class ChooseSpawn(Step):
    def asks(self, drift: Drift, task: Task) -> bool:
        return True

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        for spawn in vacant_spawns(drift):
            menu.add(Verb.TO, spawn)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb != Verb.TO:
            return NOT_NOW
        return None if int(thing) in vacant_spawns(drift) else NOT_A_SPAWN

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        _settle_on(drift, task, thing)


STEPS: Final[list[Step]] = [SpawnRolled(Do.SPAWN_ROLLED, True), ChooseSpawn(Do.CHOOSE_SPAWN, True)]
