# compiled
"""Crossing from one hex into the next (XIA-6)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import BOUNTY, D20, NONE, Deed, Harm, Law, Power, Roll, Terrain
from driftdeck.games.xia.rules.fame import add_bounty, did
from driftdeck.games.xia.rules.handlers import Step
from driftdeck.games.xia.rules.modifiers import bonus
from driftdeck.games.xia.rules.movement.hazards import HIGHEST_HARM, weather
from driftdeck.games.xia.rules.rolls import Interrupt, passed_test, roll, roll_test, spend_power
from driftdeck.games.xia.rules.ship.damage import hurt
from driftdeck.games.xia.rules.ship.destruction import destroy

HIGHEST_NOTICED: Final = 17
STAR: Final = -2  # in place of a `Roll`: there is none


def cross(drift: Drift, ship: Ship, space: i64, way: i64) -> None:
    """Into a neighbour, or into or out of the Kiln, whose edges are those of the hex that it is on."""
    atlas, index = drift.atlas, ship.index
    origin, beyond = ship.space, space
    if atlas.in_kiln(origin) != atlas.in_kiln(space):
        origin, beyond = (drift.kiln(), space) if atlas.in_kiln(origin) else (origin, drift.kiln())
    drift.push(Do.ARRIVE, index, space=space, detail=way)
    border = border_between(drift, origin, beyond)
    if border != NONE and (border != Roll.NEBULA or drift.is_captain(index)):
        drift.push(Do.BORDER, index, space=beyond, detail=border)
    if atlas.shielded(origin, beyond):
        if atlas.planet[beyond] != NONE:
            drift.push(Do.SHIELD, index, space=beyond)
        if atlas.planet[origin] != NONE:
            drift.push(Do.SHIELD, index, space=origin)
    elif atlas.door[origin] == beyond:
        if ship.bounty and atlas.law_at(beyond) == Law.LAWFUL:
            drift.push(Do.SHIELD, index, space=beyond)
        elif not ship.bounty and atlas.tile(beyond).law == Law.OUTLAW:
            add_bounty(drift, index, BOUNTY, "entrance")


def border_between(drift: Drift, origin: i64, space: i64) -> i64:
    """The `Roll` for entering a hex, shields apart: `NONE` if it is safe, or `STAR`."""
    terrain = drift.atlas.terrain[space]
    if terrain == Terrain.NEBULA:
        inside = drift.atlas.terrain[origin] == Terrain.NEBULA and origin // HEXES == space // HEXES
        return NONE if inside else Roll.NEBULA
    if terrain == Terrain.PLANET:
        planet = drift.atlas.planet[space]
        return Roll.ICE if has(drift.frozen, planet) and drift.atlas.planet[origin] != planet else NONE
    if Terrain.ASTEROID <= terrain <= Terrain.DEBRIS:
        return Roll.ASTEROID + terrain - Terrain.ASTEROID
    return STAR if terrain == Terrain.STAR else NONE


@final
class Border(Step):
    """`detail` is what `border_between` gave for `space`."""

    def run(self, drift: Drift, task: Task) -> None:
        if task.detail == STAR:
            destroy(drift, drift.ships[task.ship], "star")
        else:
            drift.push(Do.BORDER_ROLLED, task.ship, detail=task.detail)
            roll(drift, task.ship, D20, task.detail)


@final
class BorderRolled(Step):
    def run(self, drift: Drift, task: Task) -> None:
        weather(drift, task.ship, task.detail)


@final
class Shield(Interrupt):
    """The shield of the planet that `space` is on. Disruptor Field may spare the roll."""

    def run(self, drift: Drift, task: Task) -> None:
        _roll_shield(drift, task)

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        spend_power(drift, captain, self.power)
        drift.push(Do.SHIELD_TESTED, task.ship, space=task.space)
        roll_test(drift, task.ship)


@final
class ShieldTested(Step):
    def run(self, drift: Drift, task: Task) -> None:
        if passed_test(drift, task.ship, Power.DISRUPTOR_FIELD):
            did(drift, task.ship, Deed.PLANET_SHIELD)
        else:
            _roll_shield(drift, task)


def _roll_shield(drift: Drift, task: Task) -> None:
    drift.push(Do.SHIELD_ROLLED, task.ship, space=task.space)
    roll(drift, task.ship, D20, Roll.PLANET_SHIELD)


@final
class ShieldRolled(Step):
    def run(self, drift: Drift, task: Task) -> None:
        result = drift.rolled + bonus(drift, task.ship, Roll.PLANET_SHIELD)
        if drift.log is not None:
            drift.tell("shield", ship=task.ship, sector=task.space // HEXES, passed=result > HIGHEST_HARM)
        if result > HIGHEST_HARM:
            add_bounty(drift, task.ship, BOUNTY if result <= HIGHEST_NOTICED else 0, "shield")
            did(drift, task.ship, Deed.PLANET_SHIELD)
            return
        while drift.stack.pop().kind != Do.ARRIVE:  # XIA-6.4: the rest of the step is off
            pass
        hurt(drift, drift.ships[task.ship], min(drift.rolled, HIGHEST_HARM), Harm.DAMAGE)


STEPS: Final[list[Step]] = [
    Border(Do.BORDER),
    BorderRolled(Do.BORDER_ROLLED),
    Shield(Do.SHIELD, Power.DISRUPTOR_FIELD),
    ShieldTested(Do.SHIELD_TESTED),
    ShieldRolled(Do.SHIELD_ROLLED),
]
