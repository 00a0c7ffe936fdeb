# compiled
"""The d20 of a border or of gathering, and the shields and thrusters that soften it (XIA-6.1, XIA-6.2, XIA-10.6)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import ROLLS, Deed, Gear, Harm, Power, Roll, ShipId
from driftdeck.games.xia.rules import tasks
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


def resolve_hazard(position: XiaPosition, ship: ShipId, purpose: i64) -> bool:
    """Resolves the d20 just rolled, and says whether it was safe. A bonus counts only towards that (XIA-13.1a)."""
    deadly = is_deadly(purpose)
    safe = position.rolled + bonus(position, ship, purpose) > (HIGHEST_FATAL if deadly else HIGHEST_HARM)
    if position.log is not None:
        position.tell("hazard", ship=ship, purpose=ROLLS[purpose], safe=safe)
    if not safe:
        if deadly:
            destroy(position, position.ships[ship], ROLLS[purpose])
        else:
            position.then(tasks.block(ship, points=min(position.rolled, HIGHEST_HARM), harm=harm_of(purpose)))
    return safe


class Block(Handler):
    """Shields, one by one, against `points` of a `Harm`."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return position.is_captain(task.ship) and can_use(position.captains[task.ship], Gear.SHIELD)

    def run(self, position: XiaPosition, task: Task) -> None:
        amount = task.points
        if not position.is_captain(task.ship) and position.npc(task.ship).card.defence:
            roll(position, task.ship, position.npc(task.ship).card.defence, Roll.SHIELD)
            amount = _cancel(position, task)
        if amount:
            position.then(tasks.evade(task.ship, points=amount, harm=task.harm))

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        offer_uses(captain, Gear.SHIELD, menu)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.PASS else why_not_use(captain, Gear.SHIELD, verb, thing)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        use_now(position, captain, verb, thing, Roll.SHIELD)
        position.then(tasks.blocked(task.ship, points=task.points, harm=task.harm))


class Blocked(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        left = _cancel(position, task)
        if left:
            position.then(tasks.block(task.ship, points=left, harm=task.harm))


def _cancel(position: XiaPosition, task: Task) -> i64:
    blocked = min(position.rolled, task.points)
    if position.log is not None:
        position.tell("blocked", ship=task.ship, amount=blocked, left=task.points - blocked)
    did(position, task.ship, Deed.BLOCK, blocked)
    return task.points - blocked


class Evade(Interrupt):
    """Evasive Thrusters, against what got past the shields."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return task.harm != Harm.ENERGY and super().asks(position, task)

    def run(self, position: XiaPosition, task: Task) -> None:
        hurt(position, position.ships[task.ship], task.points, task.harm, task.attacker)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        spend_power(position, captain, self.power)
        roll_test(position, task.ship)
        position.then(tasks.evaded(task.ship, points=task.points, harm=task.harm, attacker=task.attacker))


class Evaded(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        amount = task.points // 2 if passed_test(position, task.ship, Power.EVASIVE_THRUSTERS) else task.points
        hurt(position, position.ships[task.ship], amount, task.harm, task.attacker)
