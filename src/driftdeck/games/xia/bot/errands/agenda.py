# compiled
"""Errands: a place to go, and a move to make there. The best is the one that earns the most for each step.

An errand's worth does not change on the way, so the one in hand only gets better, and gives way only to a shorter one.
That is why a bot with no memory does not dither.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import gathered, has, only
from driftdeck.games.xia.bot.knacks import AIMS, BY_AIM, Aim, Knack
from driftdeck.games.xia.bot.situation import Situation
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Space
from driftdeck.games.xia.model.tolls import NO_WAY
from driftdeck.games.xia.rules.movement.fields import DistanceField

HALT: Final = 3  # the steps that are usually lost by stopping for a standard action
FAVOUR: Final = 4  # what search's goal has its rate multiplied by
LONGEST_SEQUEL: Final = 45
SCALE: Final = 16
FINE: Final = 10  # an errand's time is in steps, times this
WASTE: Final = 3  # the time that the veteran counts for each point of movement that is wiped
IN_PASSING: Final = gathered([Aim.TOKEN, Aim.GATE, Aim.NEED, Aim.COLLECT, Aim.DRAW, Aim.STUNT, Aim.TOUR])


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
        self.aims: i64 = 0  # the set of those that have been offered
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

    def may_pay(self, aim: i64, site: i64, worth: i64, gain: i64 = 0, sequel: i64 = NONE, within: i64 = 0) -> bool:
        """False for an errand or a leg that would not be kept even if the way were clear, so that none is sought.

        It is done `within` so many hexes of the site.
        """
        other, situation = self.other, self.situation
        if other is None or self.every is not None or self.favoured % AIMS == aim or site == situation.position.reach:
            return True
        rate = self._rate(aim, worth, gain, max(situation.least_cost(situation.here, site) - within, 0), sequel)
        return situation.style.scaled(BY_AIM + aim, rate) > other.rate

    def offer(self, aim: i64, about: i64, worth: i64, verb: i64, thing: i64 = 0) -> None:
        self._note(aim, about, self._rate(aim, worth, 0, self.cost, NONE), verb, thing, False)

    def offer_leg(self, aim: i64, about: i64, worth: i64, gain: i64, sequel: i64, verb: i64, thing: i64 = 0) -> None:
        """The first part of a trip that is `worth` so much after `sequel` more steps, of which this part adds `gain`.

        It may be taken as the start of that trip, or on the way to something else.
        """
        self._note(aim, about, self._rate(aim, worth, gain, self.cost, sequel), verb, thing, False)

    def offer_stay(self, aim: i64, about: i64, worth: i64, verb: i64) -> None:
        """It takes the rest of the turn, however near it is."""
        self._note(aim, about, worth * SCALE // (max(self.cost, self.situation.scope) + HALT), verb, 0, True)

    def _rate(self, aim: i64, worth: i64, gain: i64, cost: i64, sequel: i64) -> i64:
        style, time = self.situation.style, self._time(aim, cost)
        if sequel == NONE:
            return worth * SCALE * FINE // time
        rate = worth * SCALE * FINE // (time + style.scaled(Knack.SEQUEL, FINE * (sequel + HALT)))
        if sequel < LONGEST_SEQUEL:
            share = style.scaled(Knack.ON_THE_WAY, gain) * SCALE * FINE * (LONGEST_SEQUEL - sequel)
            rate = max(rate, share // (2 * LONGEST_SEQUEL * time))
        return rate

    def _time(self, aim: i64, cost: i64) -> i64:
        style, movement = self.situation.style, self.situation.captain.movement
        if not style.is_veteran:
            return FINE * (cost + HALT if cost else 1 + min(movement, HALT - 1))
        if has(IN_PASSING, aim):
            return FINE * (1 + cost) + style.scaled(Knack.PASSING_HALT, FINE * i64(cost > 0))
        coast, pace = self.situation.coast, self.situation.pace
        wiped = movement - cost if cost <= movement else coast - cost if cost <= coast else pace - (cost - movement)
        if cost > coast:  # it depends on dice
            wiped = max(wiped, pace // 2)
        waste = min(style.scaled(Knack.WASTE, WASTE * FINE), i64(FINE * FINE)) * wiped // FINE
        return FINE * (1 + cost) + waste + style.scaled(Knack.HALT, FINE * i64(cost > movement))

    def _note(self, aim: i64, about: i64, rate: i64, verb: i64, thing: i64, stays: bool) -> None:
        goal, best, other, field = about * AIMS + aim, self.best, self.other, self._field
        rate = self.situation.style.scaled(BY_AIM + aim, rate) * (FAVOUR if goal == self.favoured else 1)
        self.aims |= only(aim)
        if rate <= 0 or field is None or (other is not None and rate <= other.rate and self.every is None):
            return
        errand = Errand(goal, field, self._site, self.cost, verb, thing, rate)
        if self.every is not None:
            self.every.append(errand)
        if best is None or rate > best.rate:
            self.best = errand
        if not stays and (other is None or rate > other.rate):
            self.other = errand
