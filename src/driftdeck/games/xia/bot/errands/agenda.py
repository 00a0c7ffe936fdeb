# compiled
"""Errands: a place to go, and a move to make there. The best is the one that earns the most for each step.

An errand's worth does not change on the way, so the one in hand only gets better, and gives way only to a shorter one.
That is why a bot with no memory does not dither.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.games.xia.bot.situation import Situation
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Space
from driftdeck.games.xia.model.tolls import NO_WAY
from driftdeck.games.xia.rules.movement.fields import DistanceField

HALT: Final = 3  # the steps that are usually lost by stopping for a standard action
FAVOUR: Final = 3  # what search's goal has its rate multiplied by
LONGEST_SEQUEL: Final = 45
SCALE: Final = 16


class Aim:
    """The kinds of errand."""

    PORT: Final = 0
    TOKEN: Final = 1
    EXPLORE: Final = 2
    GATE: Final = 3
    NEED: Final = 4
    SELL: Final = 5
    BUY: Final = 6
    EXCHANGE: Final = 7
    COLLECT: Final = 8
    GATHER: Final = 9
    DIG: Final = 10
    SIFT: Final = 11
    DRAW: Final = 12
    MISSION: Final = 13
    HUNT: Final = 14
    RESCUE: Final = 15
    STUNT: Final = 16
    TOUR: Final = 17
    POSE: Final = 18
    KIT: Final = 19  # this and the next are no errands, but goals for search while setting up
    SHIP: Final = 20


AIMS: Final = 32


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Errand:
    """`goal` is its number for search. `site` is its one hex, which can also be acted on from afar, or `NOWHERE`.

    The verb `STEP` means that entering is all there is to do, and `END` that the turn should end there.
    """

    def __init__(self, goal: i64, field: DistanceField, site: i64, cost: i64, verb: i64, thing: i64, rate: i64) -> None:
        self.goal = goal
        self.aim = goal % AIMS
        self.field = field
        self.site = site
        self.cost = cost
        self.verb = verb
        self.thing = thing
        self.rate = rate


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Agenda:
    """Keeps the `best` errand that it is told of, and the best `other` than staying somewhere.

    If `every` is a list, it keeps them all. Tell it `where` an errand leads, and then `offer` the errand.
    """

    def __init__(self, situation: Situation, favoured: i64 = NONE, every: list[Errand] | None = None) -> None:
        self.situation = situation
        self.favoured = favoured
        self.is_favoured_listed = False
        self.best: Errand | None = None
        self.other: Errand | None = None
        self.every = every
        self.cost: i64 = NO_WAY
        self._field: DistanceField | None = None
        self._site: Space = NOWHERE

    def where(self, field: DistanceField) -> bool:
        """Whether there is a way."""
        self._field, self._site = field, NOWHERE
        self.cost = self.situation.cost(field, self.situation.here)
        return self.cost < NO_WAY

    def at(self, site: i64) -> bool:
        """`where`, for one hex."""
        self.where(self.situation.to(site))
        self._site = site
        if site == self.situation.position.reach:
            self.cost = 0
        return self.cost < NO_WAY

    def may_pay(self, site: i64, worth: i64, gain: i64 = 0, sequel: i64 = -HALT) -> bool:
        """False for an errand or a leg that would not be kept even if the way were clear, so that none is sought."""
        other, situation = self.other, self.situation
        if other is None or self.every is not None or self.favoured != NONE or site == situation.position.reach:
            return True
        return _leg_rate(worth, gain, self._time(situation.least_cost(situation.here, site)), sequel) > other.rate

    def offer(self, aim: i64, about: i64, worth: i64, verb: i64, thing: i64 = 0) -> None:
        self._note(about * AIMS + aim, worth * SCALE // self._time(self.cost), verb, thing, False)

    def offer_leg(self, aim: i64, about: i64, worth: i64, gain: i64, sequel: i64, verb: i64, thing: i64 = 0) -> None:
        self._note(about * AIMS + aim, _leg_rate(worth, gain, self._time(self.cost), sequel), verb, thing, False)

    def offer_stay(self, aim: i64, about: i64, worth: i64, verb: i64) -> None:
        """It takes the rest of the turn, however near it is."""
        self._note(about * AIMS + aim, worth * SCALE // (max(self.cost, self.situation.scope) + HALT), verb, 0, True)

    def _time(self, cost: i64) -> i64:
        return cost + HALT if cost else 1 + min(self.situation.captain.movement, HALT - 1)

    def _note(self, goal: i64, rate: i64, verb: i64, thing: i64, stays: bool) -> None:
        if goal == self.favoured:
            rate *= FAVOUR
            self.is_favoured_listed = True
        best, other, field = self.best, self.other, self._field
        if rate <= 0 or field is None or (other is not None and rate <= other.rate and self.every is None):
            return
        errand = Errand(goal, field, self._site, self.cost, verb, thing, rate)
        if self.every is not None:
            self.every.append(errand)
        if best is None or rate > best.rate:
            self.best = errand
        if not stays and (other is None or rate > other.rate):
            self.other = errand


def _leg_rate(worth: i64, gain: i64, time: i64, sequel: i64) -> i64:
    """For the first part of a trip that is `worth` so much after `sequel` more steps, of which this part adds `gain`.

    It may be taken as the start of that trip, or on the way to something else.
    """
    rate = worth * SCALE // (time + sequel + HALT)
    if sequel < LONGEST_SEQUEL:
        rate = max(rate, gain * SCALE * (LONGEST_SEQUEL - sequel) // (2 * LONGEST_SEQUEL * time))
    return rate
