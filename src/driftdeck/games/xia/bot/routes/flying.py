# compiled
"""Flying an errand: the next step, and the engine or impulse that pays for it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.agenda import Errand
from driftdeck.games.xia.bot.errands.titles import in_comet_line
from driftdeck.games.xia.bot.knacks import Aim
from driftdeck.games.xia.bot.situation import Situation
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.moves import HERE, Verb
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Feature, Space
from driftdeck.games.xia.model.tolls import NO_WAY
from driftdeck.games.xia.rules.movement.fields import DistanceField
from driftdeck.games.xia.rules.movement.flying import REACH_COST, can_dock_from, exits, has_exits, way_out

# A step's cost is multiplied by `FINE`, which leaves room for these to break ties.
FINE: Final = 16
NOT_A_GATE: Final = 8  # a field counts on the best exit, so with that one taken a step aside would look as good
CROWDED: Final = 4
NOT_A_PORT: Final = 1
NOTHING_TO_TAKE: Final = 2


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class NextStep:
    """The best single step along a field, whether or not there is movement for it. `left` is the cost beyond it."""

    def __init__(self, situation: Situation, field: DistanceField, vacant_only: bool) -> None:
        self.verb: i64 = NONE
        self.thing: i64 = 0
        self.space: Space = NOWHERE
        self.left: i64 = NO_WAY
        self.occupied = False
        self._situation = situation
        self._field = field
        self._vacant_only = vacant_only
        self._least: i64 = FINE * NO_WAY
        position, here = situation.position, situation.here
        for direction in range(i64(SIDES)):
            onward = position.board.beside(here, direction)
            if onward != NOWHERE:
                self._weigh(Verb.STEP, direction, onward, situation.step_cost(here, onward))
        if here == position.tileset.airlock:
            for way in range(i64(HERE + 1)):
                outside = way_out(position, way)
                if outside != NOWHERE:
                    self._weigh(Verb.LEAVE, way, outside, situation.step_cost(situation.kiln, outside))
        elif field.docks and can_dock_from(position, here):
            self._weigh(Verb.DOCK, 0, position.tileset.airlock, situation.step_cost(here, situation.kiln))
        if has_exits(position, here):
            for far in exits(position, here):
                self._weigh(Verb.GATE, far, far, 1)

    def _weigh(self, verb: i64, thing: i64, space: Space, toll: i64) -> None:
        situation = self._situation
        position = situation.position
        if FINE * toll >= self._least:
            return
        left = self._field.at(space) if verb == Verb.DOCK else situation.cost(self._field, space)
        cost = FINE * (toll + left) + (0 if verb == Verb.GATE else NOT_A_GATE)
        if cost >= self._least:
            return
        occupied = position.ship_at(space) != NOBODY
        cost += CROWDED * i64(occupied) + NOTHING_TO_TAKE * i64(not position.has_token(space))
        cost += NOT_A_PORT * i64(not position.tileset.holds(space, Feature.PORT))
        if cost < self._least and not (occupied and self._vacant_only):
            self.verb, self.thing, self.space, self.left = verb, thing, space, left
            self.occupied, self._least = occupied, cost


def fly(situation: Situation, errand: Errand, choice: Choice) -> i64:
    """The next move on the way, or `NO_MOVE` if there is none to make this turn."""
    position, captain = situation.position, situation.captain
    step, passing = NextStep(situation, errand.field, False), position.is_passing(captain)
    if step.occupied and step.left == 0 and errand.verb != Verb.STEP and not passing:
        if step.verb == Verb.STEP and (errand.site != NOWHERE or errand.aim == Aim.DRAW):
            if captain.movement < REACH_COST:
                return gain_movement(situation, REACH_COST, choice)
            if choice.move(Verb.REACH, step.thing) != NO_MOVE:
                return choice.move(Verb.REACH, step.thing)
        if not _has_vacancy_beside(situation, errand.field, step.space):
            return NO_MOVE
    if step.occupied and captain.movement < 2:
        around = NextStep(situation, errand.field, True)
        if captain.movement > 0 and (passing or around.left < errand.cost) and situation.coast < 2:
            step = around
        else:
            return gain_movement(situation, max(errand.cost, 2), choice)
    if step.verb == NONE:
        return NO_MOVE
    if captain.movement == 0:
        by_gate = errand.verb == Verb.GATE or errand.verb == Verb.TIGRIS
        return gain_movement(situation, errand.cost + i64(by_gate), choice)
    if situation.scope == 1 and position.events and in_comet_line(situation, step.space) and not passing:
        return NO_MOVE
    return choice.move(step.verb, step.thing)


def _has_vacancy_beside(situation: Situation, field: DistanceField, space: Space) -> bool:
    for direction in range(i64(SIDES)):
        onward = situation.position.board.beside(space, direction)
        vacant = onward != NOWHERE and field.at(onward) == 0 and situation.position.ship_at(onward) == NOBODY
        if vacant and situation.step_cost(space, onward) == 1:
            return True
    return False


def gain_movement(situation: Situation, needed: i64, choice: Choice) -> i64:
    """Impulse is free and exact, so it is kept for the last few steps before a stop."""
    impulse, engine = choice.move(Verb.IMPULSE), choice.best_use(situation.captain)
    if impulse != NO_MOVE and (needed <= situation.coast or engine == NO_MOVE or situation.captain.movement > 0):
        return impulse
    return engine


def escape(situation: Situation, choice: Choice) -> i64:
    """One safe step off a great comet's line, or the movement for it; or `NO_MOVE`."""
    position, here = situation.position, situation.here
    if position.events and in_comet_line(situation, here):
        best: i64 = NONE
        least: i64 = NO_WAY
        for direction in range(i64(SIDES)):
            onward = position.board.beside(here, direction)
            if onward != NOWHERE and position.ship_at(onward) == NOBODY and not in_comet_line(situation, onward):
                cost = 2 * situation.step_cost(here, onward) - i64(position.tileset.holds(onward, Feature.PORT))
                if cost < least:
                    best, least = direction, cost
        if best != NONE:
            return choice.move(Verb.STEP, best) if situation.captain.movement else gain_movement(situation, 1, choice)
    return NO_MOVE
