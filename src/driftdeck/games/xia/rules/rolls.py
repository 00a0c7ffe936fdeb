# compiled
"""A ship's own dice: re-rolls, natural 20s, and the tests of abilities (XIA-15.2, XIA-13.3).

To wait for a roll, push the task that reads `drift.rolled`, then call `roll`.
"""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import D6, D20, NONE, NOWHERE, POWERS, ROLLS, Deed, Power, Roll, Source
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import NOT_NOW, Step
from driftdeck.games.xia.rules.modifiers import bonus

LOWEST_PASS: Final = 8
NOT_READY: Final = Refusal("XIA-13.3", "You lack that ability or its energy, or it is exhausted.")
NO_SUCH_CARD: Final = Refusal("XIA-12.2", "That needs a completed mission of the kind that is being rolled for.")


def table_d6(drift: Drift) -> i64:
    """A die that is no ship's own."""
    return drift.dice.below(D6) + 1


def roll(drift: Drift, ship: i64, sides: i64, purpose: i64) -> None:
    drift.rolled = drift.dice.below(sides) + 1
    if drift.log is not None:
        drift.tell("rolled", ship=ship, sides=sides, value=drift.rolled, purpose=ROLLS[purpose])
    if drift.is_captain(ship):
        captain = drift.captains[ship]
        could_improve = drift.rolled < sides or purpose == Roll.RAM
        if could_improve and (_has_tac_x(captain) or _spare_card(drift, captain, purpose) != NONE):
            drift.push(Do.REROLL, ship, amount=sides, detail=purpose)
        else:
            _keep(drift, captain, sides)


def spend_power(drift: Drift, captain: Captain, power: i64) -> None:
    cost = captain.power_cost(power)
    captain.energy -= cost
    captain.exhausted |= only(power)
    if drift.log is not None:
        drift.tell("ability", ship=captain.index, ability=POWERS[power], cost=cost)
    did(drift, captain.index, Deed.ABILITY)


def roll_test(drift: Drift, ship: i64) -> None:
    roll(drift, ship, D20, Roll.TEST)


def passed_test(drift: Drift, ship: i64, power: i64) -> bool:
    passed = drift.rolled + bonus(drift, ship, Roll.TEST) >= LOWEST_PASS
    if drift.log is not None:
        drift.tell("tested", ship=ship, ability=POWERS[power], passed=passed)
    return passed


def _keep(drift: Drift, captain: Captain, sides: i64) -> None:
    if sides == D20 and drift.rolled == D20 and not (drift.catalogue.luck_cap and has(drift.lucky, captain.index)):
        drift.lucky |= only(captain.index)
        gain_fame(drift, captain, 1, Source.LUCK)


def _has_tac_x(captain: Captain) -> bool:
    return captain.space != NOWHERE and captain.can_use(Power.TAC_X)


def _spare_card(drift: Drift, captain: Captain, purpose: i64) -> i64:
    """A completed mission of the kind that is being rolled for (XIA-12.2)."""
    if purpose == Roll.MISSION:
        missions = drift.catalogue.missions
        for task in drift.stack:
            if task.kind == Do.MISSION_ROLLED:
                for card in captain.completed:
                    if missions[card].kind == missions[task.detail].kind:
                        return card
    return NONE


class Interrupt(Step):
    """Asks whether to use one ability, at its trigger."""

    def __init__(self, kind: i64, power: i64) -> None:
        super().__init__(kind)
        self.power = power

    def asks(self, drift: Drift, task: Task) -> bool:
        return drift.is_captain(task.ship) and drift.captains[task.ship].can_use(self.power)

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        menu.add(Verb.POWER, self.power)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.PASS or (verb == Verb.POWER and thing == self.power) else NOT_NOW


@final
class Reroll(Step):
    """`amount` is the die's sides, and `detail` its `Roll`."""

    def asks(self, drift: Drift, task: Task) -> bool:
        return True

    def run(self, drift: Drift, task: Task) -> None:
        _keep(drift, drift.captains[task.ship], task.amount)

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        if _has_tac_x(captain):
            menu.add(Verb.POWER, Power.TAC_X)
        if _spare_card(drift, captain, task.detail) != NONE:
            menu.add(Verb.REDO)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb == Verb.POWER and thing == Power.TAC_X:
            return None if _has_tac_x(captain) else NOT_READY
        if verb == Verb.REDO:
            return NO_SUCH_CARD if _spare_card(drift, captain, task.detail) == NONE else None
        return None if verb == Verb.PASS else NOT_NOW

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.POWER:
            spend_power(drift, captain, Power.TAC_X)
        else:
            card: int = _spare_card(drift, captain, task.detail)
            captain.completed = [each for each in captain.completed if each != card]
            drift.discards = sorted([*drift.discards, card])
            if drift.log is not None:
                drift.tell("redone", ship=captain.index, mission=card)
        roll(drift, captain.index, task.amount, task.detail)


STEPS: Final[list[Step]] = [Reroll(Do.REROLL)]
