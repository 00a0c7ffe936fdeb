# compiled
"""The order of a turn and of a round (XIA-2.1, XIA-1.9)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Seat, leaders
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import LooseCube
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, NOWHERE, Stage
from driftdeck.games.xia.rules.abilities import let_go
from driftdeck.games.xia.rules.events import age_events
from driftdeck.games.xia.rules.handlers import Handler
from driftdeck.games.xia.rules.missions.active import set_stage
from driftdeck.games.xia.rules.ship.spawning import roll_spawn

FAME_REACHED: Final = "fame"
ROUND_LIMIT: Final = "round limit"
FAME_OUTRANKS: Final = 1 << 40  # any number of credits


def autopilot_steps(position: XiaPosition) -> i64:
    return 4 if position.players == 2 else 2


def best_placed(position: XiaPosition, excluded: Seat = NOBODY) -> i64:
    """The set of seats with the most fame, and among them the most credits."""
    return leaders([captain.fame * FAME_OUTRANKS + captain.credits for captain in position.captains], excluded)


def _age_cubes(position: XiaPosition, captain: Captain) -> None:
    """XIA-10.7, XIA-10.7a: as the captain's turn begins."""
    cubes: list[LooseCube] = []
    for cube in position.loose_cubes:
        if position.catalogue.close_loops and cube.dropper != captain.index:
            cubes.append(cube)
        elif not position.catalogue.close_loops or captain.space == NOWHERE:
            cubes.append(LooseCube(cube.space, cube.kind))
    gone = len(position.loose_cubes) - len(cubes)
    position.loose_cubes = cubes
    if gone and position.log is not None:
        position.tell("cubes_dispersed", ship=captain.index, count=gone)


def _give_head_start(position: XiaPosition, captain: Captain) -> None:
    """XIA-1.5b."""
    captain.movement = position.catalogue.head_starts[captain.index]
    if captain.movement and position.log is not None:
        position.tell("head_start", ship=captain.index, movement=int(captain.movement))


class Turn(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        seat, captain = task.ship, position.captains[task.ship]
        self._start_afresh(position, captain)
        if position.log is not None:
            position.tell("turn", ship=seat, round=position.round, benched=captain.benched)
        if position.loose_cubes and any(cube.dropper != NOBODY for cube in position.loose_cubes):
            _age_cubes(position, captain)
        let_go(position, captain)
        if captain.space == NOWHERE:
            roll_spawn(position, seat)
        elif position.round == 1:
            _give_head_start(position, captain)
        if not captain.benched:
            position.then(Task(Do.ACTIONS, seat))
        captain.benched = False
        position.then(Task(Do.LAND, seat))
        position.then(Task(Do.STATUS, seat))
        for npc in position.npcs:
            if npc.runner == seat:
                position.then(Task(Do.NPC_TURN, npc.index))
        position.then(Task(Do.AFTER_TURN, seat))

    def _start_afresh(self, position: XiaPosition, captain: Captain) -> None:
        position.turn = captain.index
        position.actions = position.once = position.lucky = position.drawn_at = 0
        position.deeds_before = captain.deeds[:]
        for other in position.captains:
            other.movement = 0
        for contract in captain.contracts:
            if contract.stage == Stage.FAILED:
                set_stage(captain, contract.card, Stage.REVEALED)


class AfterTurn(Handler):
    """Auto-Pilots fly."""

    def run(self, position: XiaPosition, task: Task) -> None:
        for captain in reversed(position.captains):
            if has(captain.autopilot, task.ship):
                captain.autopilot &= ~only(task.ship)
                captain.movement = autopilot_steps(position)
                position.then(Task(Do.AUTOPILOT, captain.index))
        END_TURN.follow(position, Task(Do.END_TURN, task.ship))


class EndTurn(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        if position.events:
            age_events(position)
        NEXT_TURN.follow(position, Task(Do.NEXT_TURN, task.ship))


class NextTurn(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        seat = (task.ship + 1) % position.players
        if seat == 0:
            if position.round == position.catalogue.round_limit:
                position.finish(best_placed(position), ROUND_LIMIT, True)
                return
            position.round += 1
        TURN.follow(position, Task(Do.TURN, seat))


TURN: Final = Turn(Do.TURN, outlives=True)
END_TURN: Final = EndTurn(Do.END_TURN, outlives=True)
NEXT_TURN: Final = NextTurn(Do.NEXT_TURN, outlives=True)
