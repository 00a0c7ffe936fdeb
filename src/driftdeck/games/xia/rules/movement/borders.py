# compiled
"""Crossing from one hex into the next (XIA-6)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import BOUNTY, D20, NONE, Deed, Harm, Law, Power, Roll, Space, Terrain
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.fame import add_bounty, did
from driftdeck.games.xia.rules.handlers import Handler
from driftdeck.games.xia.rules.modifiers import bonus
from driftdeck.games.xia.rules.movement.arrival import arrive
from driftdeck.games.xia.rules.movement.hazards import HIGHEST_HARM, resolve_hazard
from driftdeck.games.xia.rules.rolls import Interrupt, passed_test, roll, roll_test, spend_power
from driftdeck.games.xia.rules.ship.damage import hurt
from driftdeck.games.xia.rules.ship.destruction import destroy

HIGHEST_NOTICED: Final = 17
STAR: Final = -2  # in place of a `Roll`: there is none


def cross(position: XiaPosition, ship: Ship, space: Space, way: i64) -> None:
    """Into a neighbour, or into or out of the Kiln, whose edges are those of the hex that it is on."""
    tileset, index = position.tileset, ship.index
    origin, beyond = ship.space, space
    if tileset.in_kiln(origin) != tileset.in_kiln(space):
        origin, beyond = (position.kiln(), space) if tileset.in_kiln(origin) else (origin, position.kiln())
    if tileset.shielded(origin, beyond):
        if tileset.planet[origin] != NONE:
            position.then(tasks.shield(index, space=origin))
        if tileset.planet[beyond] != NONE:
            position.then(tasks.shield(index, space=beyond))
    elif tileset.door[origin] == beyond:
        if ship.bounty and tileset.law_at(beyond) == Law.LAWFUL:
            position.then(tasks.shield(index, space=beyond))
        elif not ship.bounty and tileset.tile(beyond).law == Law.OUTLAW:
            add_bounty(position, index, BOUNTY, "entrance")
    border = border_between(position, origin, beyond)
    if border != NONE and (border != Roll.NEBULA or position.is_captain(index)):
        position.then(tasks.border(index, space=beyond, purpose=border))
    if position.is_unhindered():
        arrive(position, ship, space, way)
    else:
        position.then(tasks.arrive(index, space=space, way=way))


def border_between(position: XiaPosition, origin: Space, space: Space) -> i64:
    """The `Roll` for entering a hex, shields apart: `NONE` if it is safe, or `STAR`."""
    terrain = position.tileset.terrain[space]
    if terrain == Terrain.NEBULA:
        inside = position.tileset.terrain[origin] == Terrain.NEBULA and origin // HEXES == space // HEXES
        return NONE if inside else Roll.NEBULA
    if terrain == Terrain.PLANET:
        planet = position.tileset.planet[space]
        return Roll.ICE if has(position.frozen, planet) and position.tileset.planet[origin] != planet else NONE
    if Terrain.ASTEROID <= terrain <= Terrain.DEBRIS:
        return Roll.ASTEROID + terrain - Terrain.ASTEROID
    return STAR if terrain == Terrain.STAR else NONE


class Border(Handler):
    """`purpose` is what `border_between` gave for `space`."""

    def run(self, position: XiaPosition, task: Task) -> None:
        if task.purpose == STAR:
            destroy(position, position.ships[task.ship], "star")
        else:
            roll(position, task.ship, D20, task.purpose)
            position.then(tasks.border_rolled(task.ship, purpose=task.purpose))


class BorderRolled(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        resolve_hazard(position, task.ship, task.purpose)


class Shield(Interrupt):
    """The shield of the planet that `space` is on. Disruptor Field may spare the roll."""

    def run(self, position: XiaPosition, task: Task) -> None:
        _roll_shield(position, task)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        spend_power(position, captain, self.power)
        roll_test(position, task.ship)
        position.then(tasks.shield_tested(task.ship, space=task.space))


class ShieldTested(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        if passed_test(position, task.ship, Power.DISRUPTOR_FIELD):
            did(position, task.ship, Deed.PLANET_SHIELD)
        else:
            _roll_shield(position, task)


def _roll_shield(position: XiaPosition, task: Task) -> None:
    roll(position, task.ship, D20, Roll.PLANET_SHIELD)
    position.then(tasks.shield_rolled(task.ship, space=task.space))


class ShieldRolled(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        result = position.rolled + bonus(position, task.ship, Roll.PLANET_SHIELD)
        if position.log is not None:
            position.tell("shield", ship=task.ship, sector=task.space // HEXES, passed=result > HIGHEST_HARM)
        if result > HIGHEST_HARM:
            add_bounty(position, task.ship, BOUNTY if result <= HIGHEST_NOTICED else 0, "shield")
            did(position, task.ship, Deed.PLANET_SHIELD)
            return
        while position.stack.pop().kind != Do.ARRIVE:  # XIA-6.4: the rest of the step is off
            pass
        hurt(position, position.ships[task.ship], min(position.rolled, HIGHEST_HARM), Harm.DAMAGE)
