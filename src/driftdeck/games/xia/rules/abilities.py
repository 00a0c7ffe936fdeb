# compiled
"""XIA-13.3: paying for, aiming and testing an ability, and those that interrupt another ship's move."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Once, XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Op, Power
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.combat import CEASEFIRE
from driftdeck.games.xia.rules.handlers import NOT_NOW, Action, Handler, Question
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.arrival import Way
from driftdeck.games.xia.rules.movement.borders import cross
from driftdeck.games.xia.rules.powers import ABILITIES, NO_TARGET, SENTRY_RANGE, TRIGGERED, ships_in_sight
from driftdeck.games.xia.rules.rolls import NOT_READY, Interrupt, passed_test, roll_test, spend_power

STRANDED: Final = Refusal("XIA-3.5", "A stranded ship has only impulse and minor actions.")
NO_RECALL: Final = Refusal("XIA-13.3", "Only a ship with Recall has a beacon.")
BEACON_DROPPED: Final = Refusal("XIA-1.9", "A beacon is dropped once a turn, on a new hex.")


def _set_off(position: XiaPosition, captain: Captain, power: i64, target: i64) -> None:
    spend_power(position, captain, power)
    if ABILITIES[power].tested:
        roll_test(position, captain.index)
        position.then(tasks.tested(captain.index, power=power, target=target))
    else:
        ABILITIES[power].resolve(position, captain, target)


def let_go(position: XiaPosition, captain: Captain) -> None:
    if captain.towed_by != NOBODY:
        captain.towed_by, captain.tow_steps = NOBODY, 0
        if position.log is not None:
            position.tell("let_go", ship=captain.index)


class UsePower(Action):
    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        if not captain.can_use(thing):
            return NOT_READY
        if ABILITIES[thing].attacks:
            if captain.is_stranded():
                return STRANDED
            if in_force(position, Op.CEASEFIRE) is not None:
                return CEASEFIRE
        return ABILITIES[thing].why_not(position, captain)

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        powers = captain.powers & ~(captain.exhausted | TRIGGERED)
        while powers:
            self.consider(position, captain, first(powers), menu)
            powers = rest(powers)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        if ABILITIES[thing].attacks:
            captain.movement = 0
        if ABILITIES[thing].aim == NONE:
            _set_off(position, captain, thing, NONE)
        else:
            position.then(tasks.aim(captain.index, power=thing))


class DropBeacon(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if not has(captain.powers, Power.RECALL):
            return NO_RECALL
        return BEACON_DROPPED if has(position.once, Once.BEACON) or captain.beacon == captain.space else None

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        position.once |= only(Once.BEACON)
        captain.beacon = captain.space
        if position.log is not None:
            position.tell("beacon", ship=captain.index, space=captain.space)


class Aim(Question):
    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        ability = ABILITIES[task.power]
        for target in ability.targets(position, captain):
            menu.add(ability.aim, target)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        ability = ABILITIES[task.power]
        return (
            NOT_NOW if verb != ability.aim else None if int(thing) in ability.targets(position, captain) else NO_TARGET
        )

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        _set_off(position, captain, task.power, thing)


class Tested(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        if passed_test(position, task.ship, task.power):
            ABILITIES[task.power].resolve(position, position.captains[task.ship], task.target)


class PowerRolled(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        ABILITIES[task.power].rolled(position, position.captains[task.ship], task.target)


class Sentry(Interrupt):
    """`victim` has just taken a step."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        if not super().asks(position, task) or in_force(position, Op.CEASEFIRE) is not None:
            return False
        return int(task.victim) in ships_in_sight(position, position.captains[task.ship], SENTRY_RANGE)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        _set_off(position, captain, self.power, task.victim)


class Follow(Handler):
    """The harpooned ship has left `space`. The line parts unless that is a vacant neighbour."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        captain = position.captains[task.ship]
        beside = position.board.range(captain.space, task.space) == 1
        return captain.towed_by != NOBODY and beside and position.ship_at(task.space) == NOBODY

    def run(self, position: XiaPosition, task: Task) -> None:
        let_go(position, position.captains[task.ship])

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        menu.add(Verb.FOLLOW)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.PASS or verb == Verb.FOLLOW else NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        captain.tow_steps -= 1
        if captain.tow_steps == 0:
            captain.towed_by = NOBODY
        cross(position, captain, task.space, Way.FOLLOW)


class Shove(Handler):
    """Shockwave's push."""

    def run(self, position: XiaPosition, task: Task) -> None:
        ship = position.ships[task.ship]
        space = position.board.beside(ship.space, task.direction)
        if space != NOWHERE and position.ship_at(space) == NOBODY:
            cross(position, ship, space, Way.PUSH)
