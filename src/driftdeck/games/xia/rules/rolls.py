# compiled
"""A ship's own dice: re-rolls, natural 20s, and the tests of abilities (XIA-15.2, XIA-13.3).

To wait for a roll, call `roll`, and then queue the task that reads `position.rolled`.
"""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Card, Deed, Power, Roll, ShipId, Source
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import NOT_NOW, Handler, Question
from driftdeck.games.xia.rules.modifiers import bonus

LOWEST_PASS: Final = 8
NOT_READY: Final = Refusal("XIA-13.3", "You lack that ability or its energy, or it is exhausted.")
NO_SUCH_CARD: Final = Refusal("XIA-12.2", "That needs a completed mission of the kind that is being rolled for.")


def neutral_d6(position: XiaPosition) -> i64:
    """A die that is no ship's own."""
    return position.dice.below(terms.D6) + 1


def roll(position: XiaPosition, ship: ShipId, sides: i64, purpose: i64) -> None:
    position.rolled = position.dice.below(sides) + 1
    if position.log is not None:
        position.tell("rolled", ship=ship, sides=sides, value=position.rolled, purpose=terms.ROLLS[purpose])
    if position.is_captain(ship):
        captain = position.captains[ship]
        could_improve = position.rolled < sides or purpose == Roll.RAM
        if could_improve and (_has_tac_x(captain) or _spare_card(position, captain, purpose) != NONE):
            position.first(tasks.reroll(ship, sides=sides, purpose=purpose))
        else:
            _keep(position, captain, sides)


def spend_power(position: XiaPosition, captain: Captain, power: i64) -> None:
    cost = captain.power_cost(power)
    captain.energy -= cost
    captain.exhausted |= only(power)
    if position.log is not None:
        position.tell("ability", ship=captain.index, ability=terms.POWERS[power], cost=cost)
    did(position, captain.index, Deed.ABILITY)


def roll_test(position: XiaPosition, ship: ShipId) -> None:
    roll(position, ship, terms.D20, Roll.TEST)


def passed_test(position: XiaPosition, ship: ShipId, power: i64) -> bool:
    passed = position.rolled + bonus(position, ship, Roll.TEST) >= LOWEST_PASS
    if position.log is not None:
        position.tell("tested", ship=ship, ability=terms.POWERS[power], passed=passed)
    return passed


def _keep(position: XiaPosition, captain: Captain, sides: i64) -> None:
    capped = position.catalogue.luck_cap and has(position.lucky, captain.index)
    if sides == terms.D20 and position.rolled == terms.D20 and not capped:
        position.lucky |= only(captain.index)
        gain_fame(position, captain, 1, Source.LUCK)


def _has_tac_x(captain: Captain) -> bool:
    return captain.space != NOWHERE and captain.can_use(Power.TAC_X)


def _spare_card(position: XiaPosition, captain: Captain, purpose: i64) -> Card:
    """A completed mission of the kind that is being rolled for (XIA-12.2)."""
    if purpose == Roll.MISSION:
        missions = position.catalogue.missions
        for task in position.stack:
            if task.kind == Do.MISSION_ROLLED:
                for card in captain.completed:
                    if missions[card].kind == missions[task.card].kind:
                        return card
    return NONE


class Interrupt(Handler):
    """Asks whether to use one ability, at its trigger."""

    def __init__(self, kind: i64, power: i64) -> None:
        super().__init__(kind)
        self.power = power

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return position.is_captain(task.ship) and position.captains[task.ship].can_use(self.power)

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        menu.add(Verb.POWER, self.power)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.PASS or (verb == Verb.POWER and thing == self.power) else NOT_NOW


class Reroll(Question):
    def run(self, position: XiaPosition, task: Task) -> None:
        _keep(position, position.captains[task.ship], task.sides)

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        if _has_tac_x(captain):
            menu.add(Verb.POWER, Power.TAC_X)
        if _spare_card(position, captain, task.purpose) != NONE:
            menu.add(Verb.REDO)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb == Verb.POWER and thing == Power.TAC_X:
            return None if _has_tac_x(captain) else NOT_READY
        if verb == Verb.REDO:
            return NO_SUCH_CARD if _spare_card(position, captain, task.purpose) == NONE else None
        return None if verb == Verb.PASS else NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.POWER:
            spend_power(position, captain, Power.TAC_X)
        else:
            card: int = _spare_card(position, captain, task.purpose)
            captain.completed = [each for each in captain.completed if each != card]
            position.discards = sorted([*position.discards, card])
            if position.log is not None:
                position.tell("redone", ship=captain.index, mission=card)
        roll(position, captain.index, task.sides, task.purpose)
