# compiled
"""The two shapes that every rule takes: a handler for a task of the game's, and an action that a captain chooses."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import VERBS, Menu
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Task

NOT_NOW: Final = Refusal("XIA-2.2", "Another question must be answered first.")


class Handler:
    """Handles one kind of task. A task whose ship is off the map is dropped, unless its handler `outlives` the ship.

    While a handler `asks`, its task stays on top of the stack. It is taken off before `run` or `answer`.
    """

    def __init__(self, kind: i64, outlives: bool = False) -> None:
        self.kind = kind
        self.outlives = outlives

    def follow(self, position: XiaPosition, task: Task) -> None:
        """As `position.then`, for a rule that does nothing more but queue. It spares the stack if it can."""
        lives = self.outlives or position.is_afloat(task.ship)
        if not position.is_unhindered() or (lives and self.asks(position, task)):
            position.then(task)
        elif lives:
            self.run(position, task)

    def asks(self, position: XiaPosition, task: Task) -> bool:
        """Whether the task's captain has something to decide. It changes nothing."""
        return False

    def run(self, position: XiaPosition, task: Task) -> None:
        """What happens if there is nothing to decide, or the captain passes."""

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        """Adds exactly the moves that `why_not` allows."""

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        """Any legal move but a pass."""


class Question(Handler):
    """A task that always asks."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return True


class Cue:
    """What can be seen at a glance in the Action Phase, as sets. Below them are the `Feature`s of the hexes at hand."""

    MOVEMENT: Final = 1 << 16
    FRONTIER: Final = 1 << 17
    NEIGHBOUR: Final = 1 << 18  # another ship, one hex away
    AT_THE_KILN: Final = 1 << 19  # in it, or within a hex
    GATE: Final = 1 << 20  # or a spawn point, during any event
    WEAPON: Final = 1 << 21
    CARGO: Final = 1 << 22
    MISSION: Final = 1 << 23
    LOOSE_CUBE: Final = 1 << 24
    ABILITY: Final = 1 << 25  # one that is not exhausted, or a beacon


class Action:
    """One verb of the Action Phase or the Starport Phase, which takes things from 0 to `things - 1`.

    One whose things vary has an `offer` of its own. A `standard` action wipes unspent movement (XIA-2.3).
    It is never legal without all of its `cues`, which are no rules, but spare a list of moves from asking.
    """

    def __init__(self, verb: i64, things: i64 = 1, standard: bool = False, cues: i64 = 0) -> None:
        self.verb = verb
        self.things = things
        self.standard = standard
        self.cues = cues

    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        """What forbids it whatever the thing. `why_not` and `offer` are asked only if nothing does."""
        return None

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return None

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        for thing in range(self.things):
            self.consider(position, captain, thing, menu)

    def consider(self, position: XiaPosition, captain: Captain, thing: i64, menu: Menu) -> None:
        if self.why_not(position, captain, thing) is None:
            menu.add(self.verb, thing)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        raise NotImplementedError


def by_verb(actions: list[Action]) -> vec[Action | None]:
    found = {int(action.verb): action for action in actions}
    return vec[Action | None]([found.get(verb) for verb in range(len(VERBS))])
