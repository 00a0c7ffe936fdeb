# compiled
"""The Status Phase (XIA-2.6). A destroyed ship has only its title, In Demand and event steps (XIA-9.4)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import MARKERS, Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, Feature
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.trade import mark_demand
from driftdeck.games.xia.rules.events import draw_event, is_event_due
from driftdeck.games.xia.rules.handlers import NOT_NOW, Handler
from driftdeck.games.xia.rules.missions.deck import KEEP_MISSIONS, show_drawn
from driftdeck.games.xia.rules.ship.damage import spread_ice
from driftdeck.games.xia.rules.titles import claim_titles, reveal_titles

TOO_MANY: Final = Refusal("XIA-3.3", "You have 4 markers, and each costs 1 energy to arm.")


class Status(Handler):
    """Step 1."""

    def run(self, position: XiaPosition, task: Task) -> None:
        if position.is_afloat(task.ship) and position.captains[task.ship].hold.ice:
            spread_ice(position, position.captains[task.ship])
        TITLES.follow(position, Task(Do.TITLES, task.ship))


class Titles(Handler):
    """Steps 2 to 4."""

    def run(self, position: XiaPosition, task: Task) -> None:
        captain = position.captains[task.ship]
        claim_titles(position, captain)
        if position.victor == NOBODY:
            reveal_titles(position, captain)
        if position.is_afloat(task.ship):
            captain.exhausted, captain.impulse = 0, True
            captain.hold.marked = 0
        ARM.follow(position, Task(Do.ARM, task.ship))
        DEMAND.follow(position, Task(Do.DEMAND, task.ship))


def most_armed(captain: Captain) -> i64:
    return min(MARKERS - captain.armed, captain.energy)


class Arm(Handler):
    """Step 5. At a starport it is free, so all are armed."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        captain = position.captains[task.ship]
        return most_armed(captain) > 0 and not position.tileset.holds(captain.space, Feature.PORT)

    def run(self, position: XiaPosition, task: Task) -> None:
        captain = position.captains[task.ship]
        if position.tileset.holds(captain.space, Feature.PORT):
            self._arm(position, captain, MARKERS - captain.armed, 0)

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        for count in range(most_armed(captain) + 1):
            menu.add(Verb.ARM, count)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return NOT_NOW if verb != Verb.ARM else None if thing <= most_armed(captain) else TOO_MANY

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        self._arm(position, captain, thing, thing)

    def _arm(self, position: XiaPosition, captain: Captain, count: i64, cost: i64) -> None:
        captain.armed += count
        captain.energy -= cost
        if count and position.log is not None:
            position.tell("armed", ship=captain.index, markers=count, cost=cost)


class Demand(Handler):
    """Step 6, and the start of step 7."""

    def run(self, position: XiaPosition, task: Task) -> None:
        mark_demand(position)
        show_drawn(position, position.captains[task.ship])
        KEEP_MISSIONS.follow(position, tasks.keep_missions(task.ship))
        EVENTS.follow(position, Task(Do.EVENTS, task.ship))


class Events(Handler):
    """Step 8."""

    def run(self, position: XiaPosition, task: Task) -> None:
        if is_event_due(position, position.captains[task.ship]):
            draw_event(position, task.ship)
            position.then(task)


TITLES: Final = Titles(Do.TITLES, outlives=True)
ARM: Final = Arm(Do.ARM)
DEMAND: Final = Demand(Do.DEMAND, outlives=True)
EVENTS: Final = Events(Do.EVENTS, outlives=True)
