# compiled
"""Flying an errand: the next step, and the engine or impulse that pays for it."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.agenda import Aim, Errand
from driftdeck.games.xia.bot.errands.titles import is_doomed
from driftdeck.games.xia.bot.routes.distances import NO_WAY, Field
from driftdeck.games.xia.bot.situation import Outlook
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.moves import HERE, Verb
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Feature
from driftdeck.games.xia.rules.movement.flying import REACH_COST, can_dock_from, exits, has_exits, way_out

# A step's cost is multiplied by `FINE`, which leaves room for these to break ties.
FINE: Final = 16
NOT_A_GATE: Final = 8  # a field counts on the best exit, so with that one taken a step aside would look as good
CROWDED: Final = 4
NOT_A_PORT: Final = 1
NOTHING_TO_TAKE: Final = 2


@final
class Leg:
    """The best single step along a field, whether or not there is movement for it. `left` is the cost beyond it."""

    def __init__(self, outlook: Outlook, field: Field, vacant_only: bool) -> None:
        self.verb: i64 = NONE
        self.thing: i64 = 0
        self.space: i64 = NOWHERE
        self.left: i64 = NO_WAY
        self.occupied = False
        self._outlook = outlook
        self._field = field
        self._vacant_only = vacant_only
        self._least: i64 = FINE * NO_WAY
        position, here, surveyor = outlook.position, outlook.here, outlook.almanac.surveyor
        for direction in range(i64(SIDES)):
            onward = position.board.beside(here, direction)
            if onward != NOWHERE:
                self._weigh(Verb.STEP, direction, onward, surveyor.step(here, onward))
        if here == position.tileset.airlock:
            for way in range(i64(HERE + 1)):
                if way_out(position, way) != NOWHERE:
                    self._weigh(
                        Verb.LEAVE, way, way_out(position, way), surveyor.step(outlook.kiln, way_out(position, way))
                    )
        elif field.at(position.tileset.airlock) < NO_WAY and can_dock_from(position, here):
            self._weigh(Verb.DOCK, 0, position.tileset.airlock, surveyor.step(here, outlook.kiln))
        if has_exits(position, here):
            for far in exits(position, here):
                self._weigh(Verb.GATE, far, far, 1)

    def _weigh(self, verb: i64, thing: i64, space: i64, toll: i64) -> None:
        outlook = self._outlook
        position, left = (
            outlook.position,
            self._field.at(space) if verb == Verb.DOCK else outlook.cost(self._field, space),
        )
        cost = FINE * (toll + left) + (0 if verb == Verb.GATE else NOT_A_GATE)
        if cost >= self._least:
            return
        occupied = position.ship_at(space) != NOBODY
        cost += CROWDED * i64(occupied) + NOTHING_TO_TAKE * i64(not position.has_token(space))
        cost += NOT_A_PORT * i64(not position.tileset.holds(space, Feature.PORT))
        if cost < self._least and not (occupied and self._vacant_only):
            self.verb, self.thing, self.space, self.left = verb, thing, space, left
            self.occupied, self._least = occupied, cost


def fly(outlook: Outlook, errand: Errand, choice: Choice) -> i64:
    """The next move on the way, or `NO_MOVE` if there is none to make this turn."""
    position, captain = outlook.position, outlook.captain
    leg, passing = Leg(outlook, errand.field, False), position.is_passing(captain)
    if leg.occupied and leg.left == 0 and errand.verb != Verb.STEP and not passing:
        if leg.verb == Verb.STEP and (errand.site != NOWHERE or errand.aim == Aim.DRAW):
            if captain.movement < REACH_COST:
                return gain_movement(outlook, REACH_COST, choice)
            if choice.move(Verb.REACH, leg.thing) != NO_MOVE:
                return choice.move(Verb.REACH, leg.thing)
        if not _has_vacancy_beside(outlook, errand.field, leg.space):
            return NO_MOVE
    if leg.occupied and captain.movement < 2:
        around = Leg(outlook, errand.field, True)
        if captain.movement > 0 and (passing or around.left < errand.cost) and outlook.coast < 2:
            leg = around
        else:
            return gain_movement(outlook, max(errand.cost, 2), choice)
    if leg.verb == NONE:
        return NO_MOVE
    if captain.movement == 0:
        return gain_movement(outlook, errand.cost + i64(errand.verb == Verb.GATE or errand.verb == Verb.TIGRIS), choice)
    if outlook.scope == 1 and position.happenings and is_doomed(outlook, leg.space) and not passing:
        return NO_MOVE
    return choice.move(leg.verb, leg.thing)


def _has_vacancy_beside(outlook: Outlook, field: Field, space: i64) -> bool:
    for direction in range(i64(SIDES)):
        onward = outlook.position.board.beside(space, direction)
        vacant = onward != NOWHERE and field.at(onward) == 0 and outlook.position.ship_at(onward) == NOBODY
        if vacant and outlook.almanac.surveyor.step(space, onward) == 1:
            return True
    return False


def gain_movement(outlook: Outlook, needed: i64, choice: Choice) -> i64:
    """Impulse is free and exact, so it is kept for the last few steps before a stop."""
    impulse, engine = choice.move(Verb.IMPULSE), choice.best_use(outlook.captain)
    if impulse != NO_MOVE and (needed <= outlook.coast or engine == NO_MOVE or outlook.captain.movement > 0):
        return impulse
    return engine


def escape(outlook: Outlook, choice: Choice) -> i64:
    """One safe step off a great comet's line, or the movement for it; or `NO_MOVE`."""
    position, here = outlook.position, outlook.here
    if position.happenings and is_doomed(outlook, here):
        best: i64 = NONE
        least: i64 = NO_WAY
        for direction in range(i64(SIDES)):
            onward = position.board.beside(here, direction)
            if onward != NOWHERE and position.ship_at(onward) == NOBODY and not is_doomed(outlook, onward):
                cost = 2 * outlook.almanac.surveyor.step(here, onward) - i64(
                    position.tileset.holds(onward, Feature.PORT)
                )
                if cost < least:
                    best, least = direction, cost
        if best != NONE:
            return choice.move(Verb.STEP, best) if outlook.captain.movement else gain_movement(outlook, 1, choice)
    return NO_MOVE
