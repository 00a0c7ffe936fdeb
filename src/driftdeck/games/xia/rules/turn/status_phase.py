# compiled
"""The Status Phase (XIA-2.6). A destroyed ship has only its title, In Demand and event steps (XIA-9.4)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import MARKERS, Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, Feature
from driftdeck.games.xia.rules.cargo.trade import mark_demand
from driftdeck.games.xia.rules.events import draw_event, is_event_due
from driftdeck.games.xia.rules.handlers import NOT_NOW, Step
from driftdeck.games.xia.rules.missions.deck import show_drawn
from driftdeck.games.xia.rules.ship.damage import spread_ice
from driftdeck.games.xia.rules.titles import claim_titles, reveal_titles

TOO_MANY: Final = Refusal("XIA-3.3", "You have 4 markers, and each costs 1 energy to arm.")


@final
class Status(Step):
    """Step 1."""

    def run(self, drift: Drift, task: Task) -> None:
        drift.push(Do.TITLES, task.ship)
        if drift.is_afloat(task.ship) and drift.captains[task.ship].hold.ice:
            spread_ice(drift, drift.captains[task.ship])


@final
class Titles(Step):
    """Steps 2 to 4."""

    def run(self, drift: Drift, task: Task) -> None:
        captain = drift.captains[task.ship]
        claim_titles(drift, captain)
        if drift.victor == NOBODY:
            reveal_titles(drift, captain)
        if drift.is_afloat(task.ship):
            captain.exhausted, captain.impulse = 0, True
            captain.hold.marked = 0
        drift.push(Do.DEMAND, task.ship)
        drift.push(Do.ARM, task.ship)


def most_armed(captain: Captain) -> i64:
    return min(MARKERS - captain.armed, captain.energy)


@final
class Arm(Step):
    """Step 5. At a starport it is free, so all are armed."""

    def asks(self, drift: Drift, task: Task) -> bool:
        captain = drift.captains[task.ship]
        return most_armed(captain) > 0 and not drift.atlas.holds(captain.space, Feature.PORT)

    def run(self, drift: Drift, task: Task) -> None:
        captain = drift.captains[task.ship]
        if drift.atlas.holds(captain.space, Feature.PORT):
            self._arm(drift, captain, MARKERS - captain.armed, 0)

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        for count in range(most_armed(captain) + 1):
            menu.add(Verb.ARM, count)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return NOT_NOW if verb != Verb.ARM else None if thing <= most_armed(captain) else TOO_MANY

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        self._arm(drift, captain, thing, thing)

    def _arm(self, drift: Drift, captain: Captain, count: i64, cost: i64) -> None:
        captain.armed += count
        captain.energy -= cost
        if count and drift.log is not None:
            drift.tell("armed", ship=captain.index, markers=count, cost=cost)


@final
class Demand(Step):
    """Step 6, and the start of step 7."""

    def run(self, drift: Drift, task: Task) -> None:
        mark_demand(drift)
        show_drawn(drift, drift.captains[task.ship])
        drift.push(Do.EVENTS, task.ship)
        drift.push(Do.KEEP_MISSIONS, task.ship)


@final
class Events(Step):
    """Step 8."""

    def run(self, drift: Drift, task: Task) -> None:
        if is_event_due(drift, drift.captains[task.ship]):
            drift.stack.append(task)
            draw_event(drift, task.ship)


STEPS: Final[list[Step]] = [
    Status(Do.STATUS, True),
    Titles(Do.TITLES, True),
    Arm(Do.ARM),
    Demand(Do.DEMAND, True),
    Events(Do.EVENTS, True),
]
