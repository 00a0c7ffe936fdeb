# compiled
"""The order of a turn and of a round (XIA-2.1, XIA-1.9)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import leaders
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.records import Flotsam
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, NOWHERE, Stage
from driftdeck.games.xia.rules.abilities import let_go
from driftdeck.games.xia.rules.events import age_events
from driftdeck.games.xia.rules.handlers import Step
from driftdeck.games.xia.rules.missions.active import set_stage
from driftdeck.games.xia.rules.ship.spawning import roll_spawn

FAME_REACHED: Final = "fame"
ROUND_LIMIT: Final = "round limit"
FAME_OUTRANKS: Final = 1 << 40  # any number of credits


def autopilot_steps(drift: Drift) -> i64:
    return 4 if drift.players == 2 else 2


def best_placed(drift: Drift, excluded: i64 = NOBODY) -> i64:
    """The set of seats with the most fame, and among them the most credits."""
    return leaders([captain.fame * FAME_OUTRANKS + captain.credits for captain in drift.captains], excluded)


@final
class Turn(Step):
    def run(self, drift: Drift, task: Task) -> None:
        seat, captain = task.ship, drift.captains[task.ship]
        self._start_afresh(drift, captain)
        if drift.log is not None:
            drift.tell("turn", ship=seat, round=drift.round, benched=captain.benched)
        let_go(drift, captain)
        drift.push(Do.AFTER_TURN, seat)
        for npc in reversed(drift.npcs):
            if npc.runner == seat:
                drift.push(Do.NPC_TURN, npc.index)
        drift.push(Do.STATUS, seat)
        drift.push(Do.LAND, seat)
        if not captain.benched:
            drift.push(Do.ACTIONS, seat)
        captain.benched = False
        if captain.space == NOWHERE:
            roll_spawn(drift, seat)

    def _start_afresh(self, drift: Drift, captain: Captain) -> None:
        drift.turn = captain.index
        drift.actions = drift.once = drift.lucky = drift.drawn_at = 0
        drift.deeds_before = captain.deeds[:]
        for other in drift.captains:
            other.movement = 0
        if any(cube.dropper != NOBODY for cube in drift.flotsam):
            drift.flotsam = [Flotsam(cube.space, cube.kind) for cube in drift.flotsam]
        for contract in captain.contracts:
            if contract.stage == Stage.FAILED:
                set_stage(captain, contract.card, Stage.REVEALED)


@final
class AfterTurn(Step):
    """Auto-Pilots fly."""

    def run(self, drift: Drift, task: Task) -> None:
        drift.push(Do.END_TURN, task.ship)
        for captain in drift.captains:
            if has(captain.autopilot, task.ship):
                captain.autopilot &= ~only(task.ship)
                captain.movement = autopilot_steps(drift)
                drift.push(Do.AUTOPILOT, captain.index)


@final
class EndTurn(Step):
    def run(self, drift: Drift, task: Task) -> None:
        drift.push(Do.NEXT_TURN, task.ship)
        if drift.happenings:
            age_events(drift)


@final
class NextTurn(Step):
    def run(self, drift: Drift, task: Task) -> None:
        seat = (task.ship + 1) % drift.players
        if seat == 0:
            if drift.round == drift.catalogue.round_limit:
                drift.finish(best_placed(drift), ROUND_LIMIT, True)
                return
            drift.round += 1
        drift.push(Do.TURN, seat)


STEPS: Final[list[Step]] = [
    Turn(Do.TURN, True),
    AfterTurn(Do.AFTER_TURN, True),
    EndTurn(Do.END_TURN, True),
    NextTurn(Do.NEXT_TURN, True),
]
