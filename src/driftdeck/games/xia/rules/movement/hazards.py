# compiled
"""The d20 of a border or of gathering, and the shields and thrusters that soften it (XIA-6.1, XIA-6.2, XIA-10.6)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import ROLLS, Deed, Gear, Harm, Power, Roll
from driftdeck.games.xia.rules.fame import did
from driftdeck.games.xia.rules.handlers import Handler
from driftdeck.games.xia.rules.modifiers import bonus
from driftdeck.games.xia.rules.rolls import Interrupt, passed_test, roll, roll_test, spend_power
from driftdeck.games.xia.rules.ship.damage import hurt
from driftdeck.games.xia.rules.ship.destruction import destroy
from driftdeck.games.xia.rules.ship.outfits import can_use, offer_uses, use_now, why_not_use

HIGHEST_HARM: Final = 10
HIGHEST_FATAL: Final = 3


def is_deadly(purpose: i64) -> bool:
    return purpose == Roll.DEBRIS or purpose == Roll.SALVAGE


def harm_of(purpose: i64) -> i64:
    if purpose == Roll.NEBULA or purpose == Roll.HARVEST:
        return Harm.ENERGY
    return Harm.ICE if purpose == Roll.ICE or purpose == Roll.QUARRY or purpose == Roll.EXCAVATE else Harm.DAMAGE


def weather(position: XiaPosition, ship: i64, purpose: i64) -> bool:
    """Resolves the d20 just rolled, and says whether it was safe. A bonus counts only towards that (XIA-13.1a)."""
    deadly = is_deadly(purpose)
    safe = position.rolled + bonus(position, ship, purpose) > (HIGHEST_FATAL if deadly else HIGHEST_HARM)
    if position.log is not None:
        position.tell("hazard", ship=ship, purpose=ROLLS[purpose], safe=safe)
    if not safe:
        if deadly:
            destroy(position, position.ships[ship], ROLLS[purpose])
        else:
            position.push(Do.BLOCK, ship, amount=min(position.rolled, HIGHEST_HARM), detail=harm_of(purpose))
    return safe


@final
class Block(Handler):
    """Shields, one by one, against `amount` of the `Harm` in `detail`."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return position.is_captain(task.ship) and can_use(position.captains[task.ship], Gear.SHIELD)

    def run(self, position: XiaPosition, task: Task) -> None:
        amount = task.amount
        if not position.is_captain(task.ship) and position.npc(task.ship).card.defence:
            roll(position, task.ship, position.npc(task.ship).card.defence, Roll.SHIELD)
            amount = _cancel(position, task)
        if amount:
            position.push(Do.EVADE, task.ship, amount=amount, detail=task.detail)

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        offer_uses(captain, Gear.SHIELD, menu)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.PASS else why_not_use(captain, Gear.SHIELD, verb, thing)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        position.push(Do.BLOCKED, task.ship, amount=task.amount, detail=task.detail)
        use_now(position, captain, verb, thing, Roll.SHIELD)


@final
class Blocked(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        left = _cancel(position, task)
        if left:
            position.push(Do.BLOCK, task.ship, amount=left, detail=task.detail)


def _cancel(position: XiaPosition, task: Task) -> i64:
    blocked = min(position.rolled, task.amount)
    if position.log is not None:
        position.tell("blocked", ship=task.ship, amount=blocked, left=task.amount - blocked)
    did(position, task.ship, Deed.BLOCK, blocked)
    return task.amount - blocked


@final
class Evade(Interrupt):
    """Evasive Thrusters, against what got past the shields. The fields are those of a `Wound`."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return task.detail != Harm.ENERGY and super().asks(position, task)

    def run(self, position: XiaPosition, task: Task) -> None:
        hurt(position, position.ships[task.ship], task.amount, task.detail, task.other)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        spend_power(position, captain, self.power)
        position.push(Do.EVADED, task.ship, other=task.other, amount=task.amount, detail=task.detail)
        roll_test(position, task.ship)


@final
class Evaded(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        amount = task.amount // 2 if passed_test(position, task.ship, Power.EVASIVE_THRUSTERS) else task.amount
        hurt(position, position.ships[task.ship], amount, task.detail, task.other)


HANDLERS: Final[list[Handler]] = [
    Block(Do.BLOCK),
    Blocked(Do.BLOCKED),
    Evade(Do.EVADE, Power.EVASIVE_THRUSTERS),
    Evaded(Do.EVADED),
]
