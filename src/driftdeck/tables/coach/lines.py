"""Plays lines out side by side in the same imagined worlds, and notes what comes of each. It works from `Seen`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from driftdeck.bots.playouts import Plan, Playouts
from driftdeck.engine.bits import first, has
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.game import Seen, legal_moves, position_in, rules_of, stand_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import Names
from driftdeck.engine.rules import NO_GOAL, Position

FEWEST_WORLDS = 4  # which are played however little time there is
MOST_ANSWERS = 8  # of the rivals, that still count as part of a move
WIN = 2.0  # outweighs whatever brought it about

Key = tuple[str, str]  # an outcome's `who` and `deed`


@dataclass
class Line:
    """One move, or the two of a gesture, and then a goal. `worlds` has each outcome's amount in each world.

    `at_once` are the outcomes that the move itself brings, before the seat decides anything more.
    """

    moves: Sequence[int]
    goal: int = NO_GOAL
    worlds: list[dict[Key, float]] = field(default_factory=list)
    at_once: set[Key] = field(default_factory=set)

    def amounts(self, key: Key) -> list[float]:
        return [world.get(key, 0.0) for world in self.worlds]


class Rehearsal:
    """`outcomes` has one of each kind that has come about. `already` are those that hold before any move."""

    def __init__(self, seen: Seen, names: Names) -> None:
        state = stand_in(seen)
        self._seat, self._names, self._before = seen.seat, names, seen.view()
        self._rules, self._presenter = rules_of(state), parts_of(seen.game).presenter
        moves = legal_moves(state, seen.seat)
        self._playouts = Playouts(self._rules, position_in(state), seen.seat, moves, seeded_dice(1).word())
        self.outcomes: dict[Key, Outcome] = {}
        self.already = self._tally(self._after(position_in(state), ()))

    def play(self, lines: Sequence[Line], worlds: int, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        for number in range(max(FEWEST_WORLDS, worlds)):
            if number >= FEWEST_WORLDS and time.monotonic() > deadline:
                break
            world = self._playouts.world(number)
            for line in lines:
                played = self._after(world, line.moves[:-1])
                self._playouts.play(played, number, Plan(line.moves[-1], line.goal), None)
                line.worlds.append(self._tally(played))
                if number < FEWEST_WORLDS:
                    line.at_once |= self._at_once(world, line)

    def _after(self, world: Position, moves: Sequence[int]) -> Position:
        position = self._rules.copy(world)
        position.log = []
        for move in moves:
            self._rules.play(position, self._seat, move)
        return position

    def _at_once(self, world: Position, line: Line) -> set[Key]:
        rules, position, dice = self._rules, self._after(world, line.moves), seeded_dice(0)
        for _ in range(MOST_ANSWERS):
            if not position.to_act or has(position.to_act, self._seat) or rules.clock(position) != rules.clock(world):
                break
            rival, moves = first(position.to_act), MoveList()
            rules.list_moves(position, rival, moves)
            rules.play(position, rival, rules.greedy(position, rival, moves, dice))
        return {key for key, amount in self._tally(position).items() if amount > self.already.get(key, 0)}

    def _tally(self, position: Position) -> dict[Key, float]:
        events = [event.seen_by(self._seat) for event in position.log or ()]
        playout = Playout(self._seat, self._before, events, self._rules.view(position, self._seat))
        found = list(self._presenter.outcomes(playout, self._names))
        if not position.to_act:
            won = has(position.winners, self._seat)
            found.append(Outcome("win the game", WIN) if won else Outcome("lose the game", WIN, "you"))
        amounts: dict[Key, float] = {}
        for outcome in found:
            key = outcome.who, outcome.deed
            self.outcomes.setdefault(key, outcome)
            amounts[key] = amounts.get(key, 0.0) + outcome.amount if outcome.count else 1.0
        return amounts
