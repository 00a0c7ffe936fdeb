# compiled
"""XIA-9.6: rolling a spawn point, for a respawn, for Tigris or for a Captain in Need."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import MARKERS, Captain, Need, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import D20, NOBODY, NONE, NOWHERE, Harm, Roll, ShipId, Space
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.handlers import NOT_NOW, Handler, Question
from driftdeck.games.xia.rules.movement.arrival import Way, arrive, nearest_plain, put
from driftdeck.games.xia.rules.rolls import roll

NOT_A_SPAWN: Final = Refusal("XIA-9.6", "Choose a vacant spawn point.")


def roll_spawn(position: XiaPosition, ship: ShipId, token: i64 = NONE) -> None:
    """With no `token`, the ship goes there: by respawning if it is off the map, and otherwise from Tigris."""
    roll(position, ship, D20, Roll.SPAWN)
    position.then(tasks.spawn_rolled(ship, token=token))


def vacant_spawns(position: XiaPosition) -> list[int]:
    spawns: list[int] = []
    for tile in position.board.tiles:
        spawn = position.tileset.sectors[tile.sector].spawn
        if spawn != NOWHERE and position.ship_at(spawn) == NOBODY:
            spawns.append(spawn)
    return spawns


def spawn_for(position: XiaPosition, rolled: i64) -> Space:
    best: Space = NOWHERE
    least: i64 = 0
    for tile in position.board.tiles:
        sector = position.tileset.sectors[tile.sector]
        if sector.spawn != NOWHERE:
            gap = 2 * (sector.number - rolled) if sector.number >= rolled else 2 * (rolled - sector.number) + 1
            gap += 0 if position.ship_at(sector.spawn) == NOBODY else 100
            if best == NOWHERE or gap < least:
                best, least = sector.spawn, gap
    return at_or_near(position, best)


def at_or_near(position: XiaPosition, space: Space) -> Space:
    return space if position.ship_at(space) == NOBODY else nearest_plain(position, space)


def _settle_on(position: XiaPosition, task: Task, space: Space) -> None:
    ship = position.ships[task.ship]
    if task.token != NONE:
        captain = position.captains[task.ship]
        captain.needs = [*captain.needs, Need(task.token, space)]
        if position.log is not None:
            position.tell("need_placed", ship=task.ship, space=space)
    elif ship.space == NOWHERE:
        _respawn(position, ship, space)
    else:
        arrive(position, ship, space, Way.GATE)


def _respawn(position: XiaPosition, ship: Ship, space: Space) -> None:
    put(position, ship, space, Way.SPAWN)
    if position.is_captain(ship.index):
        captain = position.captains[ship.index]
        captain.energy, captain.armed, captain.impulse = captain.hull().energy, MARKERS, True
        captain.exhausted = captain.hold.damage = captain.hold.ice = captain.hold.marked = 0
    if position.log is not None:
        position.tell("respawned", ship=ship.index)
    position.then(tasks.wound(ship.index, points=ship.tier, harm=Harm.DAMAGE))
    if position.is_captain(ship.index):
        position.then(Task(Do.TAKE_TOKEN, ship.index))


class SpawnRolled(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        if position.rolled == D20 and position.is_captain(task.ship) and len(vacant_spawns(position)) > 1:
            position.then(tasks.choose_spawn(task.ship, token=task.token))
        else:
            _settle_on(position, task, spawn_for(position, position.rolled))


class ChooseSpawn(Question):
    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        for spawn in vacant_spawns(position):
            menu.add(Verb.TO, spawn)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb != Verb.TO:
            return NOT_NOW
        return None if int(thing) in vacant_spawns(position) else NOT_A_SPAWN

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        _settle_on(position, task, thing)
