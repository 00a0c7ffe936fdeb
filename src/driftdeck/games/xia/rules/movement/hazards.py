# compiled
"""The d20 of a border or of gathering, and the shields and thrusters that soften it (XIA-6.1, XIA-6.2, XIA-10.6)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import ROLLS, Deed, Gear, Harm, Power, Roll
from driftdeck.games.xia.rules.fame import did
from driftdeck.games.xia.rules.handlers import Step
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


def weather(drift: Drift, ship: i64, purpose: i64) -> bool:
    """Resolves the d20 just rolled, and says whether it was safe. A bonus counts only towards that (XIA-13.1a)."""
    deadly = is_deadly(purpose)
    safe = drift.rolled + bonus(drift, ship, purpose) > (HIGHEST_FATAL if deadly else HIGHEST_HARM)
    if drift.log is not None:
        drift.tell("hazard", ship=ship, purpose=ROLLS[purpose], safe=safe)
    if not safe:
        if deadly:
            destroy(drift, drift.ships[ship], ROLLS[purpose])
        else:
            drift.push(Do.BLOCK, ship, amount=min(drift.rolled, HIGHEST_HARM), detail=harm_of(purpose))
    return safe


@final
class Block(Step):
    """Shields, one by one, against `amount` of the `Harm` in `detail`."""

    def asks(self, drift: Drift, task: Task) -> bool:
        return drift.is_captain(task.ship) and can_use(drift.captains[task.ship], Gear.SHIELD)

    def run(self, drift: Drift, task: Task) -> None:
        amount = task.amount
        if not drift.is_captain(task.ship) and drift.npc(task.ship).card.defence:
            roll(drift, task.ship, drift.npc(task.ship).card.defence, Roll.SHIELD)
            amount = _cancel(drift, task)
        if amount:
            drift.push(Do.EVADE, task.ship, amount=amount, detail=task.detail)

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        offer_uses(captain, Gear.SHIELD, menu)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.PASS else why_not_use(captain, Gear.SHIELD, verb, thing)

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        drift.push(Do.BLOCKED, task.ship, amount=task.amount, detail=task.detail)
        use_now(drift, captain, verb, thing, Roll.SHIELD)


@final
class Blocked(Step):
    def run(self, drift: Drift, task: Task) -> None:
        left = _cancel(drift, task)
        if left:
            drift.push(Do.BLOCK, task.ship, amount=left, detail=task.detail)


def _cancel(drift: Drift, task: Task) -> i64:
    blocked = min(drift.rolled, task.amount)
    if drift.log is not None:
        drift.tell("blocked", ship=task.ship, amount=blocked, left=task.amount - blocked)
    did(drift, task.ship, Deed.BLOCK, blocked)
    return task.amount - blocked


@final
class Evade(Interrupt):
    """Evasive Thrusters, against what got past the shields. The fields are those of a `Wound`."""

    def asks(self, drift: Drift, task: Task) -> bool:
        return task.detail != Harm.ENERGY and super().asks(drift, task)

    def run(self, drift: Drift, task: Task) -> None:
        hurt(drift, drift.ships[task.ship], task.amount, task.detail, task.other)

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        spend_power(drift, captain, self.power)
        drift.push(Do.EVADED, task.ship, other=task.other, amount=task.amount, detail=task.detail)
        roll_test(drift, task.ship)


@final
class Evaded(Step):
    def run(self, drift: Drift, task: Task) -> None:
        amount = task.amount // 2 if passed_test(drift, task.ship, Power.EVASIVE_THRUSTERS) else task.amount
        hurt(drift, drift.ships[task.ship], amount, task.detail, task.other)


STEPS: Final[list[Step]] = [
    Block(Do.BLOCK),
    Blocked(Do.BLOCKED),
    Evade(Do.EVADE, Power.EVASIVE_THRUSTERS),
    Evaded(Do.EVADED),
]
