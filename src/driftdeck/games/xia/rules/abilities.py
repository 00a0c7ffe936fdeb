# compiled
"""XIA-13.3: paying for, aiming and testing an ability, and those that interrupt another ship's move."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift, Once
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Op, Power
from driftdeck.games.xia.rules.combat import CEASEFIRE
from driftdeck.games.xia.rules.handlers import NOT_NOW, Action, Step
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.arrival import Way
from driftdeck.games.xia.rules.movement.borders import cross
from driftdeck.games.xia.rules.powers import ABILITIES, NO_TARGET, SENTRY_RANGE, ships_in_sight
from driftdeck.games.xia.rules.rolls import NOT_READY, Interrupt, passed_test, roll_test, spend_power

STRANDED: Final = Refusal("XIA-3.5", "A stranded ship has only impulse and minor actions.")
NO_RECALL: Final = Refusal("XIA-13.3", "Only a ship with Recall has a beacon.")
BEACON_DROPPED: Final = Refusal("XIA-1.9", "A beacon is dropped once a turn, on a new hex.")


def _set_off(drift: Drift, captain: Captain, power: i64, target: i64) -> None:
    spend_power(drift, captain, power)
    if ABILITIES[power].tested:
        drift.push(Do.TESTED, captain.index, amount=target, detail=power)
        roll_test(drift, captain.index)
    else:
        ABILITIES[power].resolve(drift, captain, target)


def let_go(drift: Drift, captain: Captain) -> None:
    if captain.towed_by != NOBODY:
        captain.towed_by, captain.tow_steps = NOBODY, 0
        if drift.log is not None:
            drift.tell("let_go", ship=captain.index)


@final
class UsePower(Action):
    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        if not captain.can_use(thing):
            return NOT_READY
        if ABILITIES[thing].attacks:
            if captain.is_stranded():
                return STRANDED
            if in_force(drift, Op.CEASEFIRE) is not None:
                return CEASEFIRE
        return ABILITIES[thing].why_not(drift, captain)

    def offer(self, drift: Drift, captain: Captain, menu: Menu) -> None:
        powers = captain.powers & ~captain.exhausted
        while powers:
            self.consider(drift, captain, first(powers), menu)
            powers = rest(powers)

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        if ABILITIES[thing].attacks:
            captain.movement = 0
        if ABILITIES[thing].aim == NONE:
            _set_off(drift, captain, thing, NONE)
        else:
            drift.push(Do.AIM, captain.index, detail=thing)


@final
class DropBeacon(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if not has(captain.powers, Power.RECALL):
            return NO_RECALL
        return BEACON_DROPPED if has(drift.once, Once.BEACON) or captain.beacon == captain.space else None

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        drift.once |= only(Once.BEACON)
        captain.beacon = captain.space
        if drift.log is not None:
            drift.tell("beacon", ship=captain.index, space=captain.space)


@final
class Aim(Step):
    """`detail` is the `Power`, as in the next two."""

    def asks(self, drift: Drift, task: Task) -> bool:
        return True

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        ability = ABILITIES[task.detail]
        for target in ability.targets(drift, captain):
            menu.add(ability.aim, target)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        ability = ABILITIES[task.detail]
        return NOT_NOW if verb != ability.aim else None if int(thing) in ability.targets(drift, captain) else NO_TARGET

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        _set_off(drift, captain, task.detail, thing)


@final
class Tested(Step):
    """`amount` is the target, as in the next."""

    def run(self, drift: Drift, task: Task) -> None:
        if passed_test(drift, task.ship, task.detail):
            ABILITIES[task.detail].resolve(drift, drift.captains[task.ship], task.amount)


@final
class PowerRolled(Step):
    def run(self, drift: Drift, task: Task) -> None:
        ABILITIES[task.detail].rolled(drift, drift.captains[task.ship], task.amount)


@final
class Sentry(Interrupt):
    """`other` has just taken a step."""

    def asks(self, drift: Drift, task: Task) -> bool:
        if not super().asks(drift, task) or in_force(drift, Op.CEASEFIRE) is not None:
            return False
        return int(task.other) in ships_in_sight(drift, drift.captains[task.ship], SENTRY_RANGE)

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        _set_off(drift, captain, self.power, task.other)


@final
class Follow(Step):
    """The harpooned ship has left `space`. The line parts unless that is a vacant neighbour."""

    def asks(self, drift: Drift, task: Task) -> bool:
        captain = drift.captains[task.ship]
        beside = drift.chart.range(captain.space, task.space) == 1
        return captain.towed_by != NOBODY and beside and drift.ship_at(task.space) == NOBODY

    def run(self, drift: Drift, task: Task) -> None:
        let_go(drift, drift.captains[task.ship])

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        menu.add(Verb.FOLLOW)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return None if verb == Verb.PASS or verb == Verb.FOLLOW else NOT_NOW

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        captain.tow_steps -= 1
        if captain.tow_steps == 0:
            captain.towed_by = NOBODY
        cross(drift, captain, task.space, Way.FOLLOW)


@final
class Shove(Step):
    """Shockwave's push, in the direction in `amount`."""

    def run(self, drift: Drift, task: Task) -> None:
        ship = drift.ships[task.ship]
        space = drift.chart.beside(ship.space, task.amount)
        if space != NOWHERE and drift.ship_at(space) == NOBODY:
            cross(drift, ship, space, Way.PUSH)


ACTIONS: Final[list[Action]] = [UsePower(Verb.POWER), DropBeacon(Verb.BEACON)]
STEPS: Final[list[Step]] = [
    Aim(Do.AIM),
    Tested(Do.TESTED),
    PowerRolled(Do.POWER_ROLLED),
    Sentry(Do.SENTRY, Power.SENTRY_GUN),
    Follow(Do.FOLLOW),
    Shove(Do.SHOVE),
]
