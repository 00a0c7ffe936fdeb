# compiled
"""The bot that looks ahead, by whichever search its game asks for."""

import time
from typing import Any, Final, final

from mypy_extensions import i64, u64

from driftdeck.bots.nested import NESTED_EFFORT, run_heats
from driftdeck.bots.playouts import Plan, Playouts, agree, habit_of
from driftdeck.bots.race import run_race
from driftdeck.bots.simple import Bot
from driftdeck.bots.tree import grow_tree
from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules

HARD_SHARE: Final = 0.2  # of Expert's budget, at a table


def search(playouts: Playouts, iterations: i64, deadline: float) -> list[Plan]:
    """Plans, best first. `deadline` is by `time.monotonic`."""
    if agree(playouts.plans):
        return [playouts.habit]
    if playouts.rules.search_tree:
        return grow_tree(playouts, iterations, deadline)
    return run_race(playouts, iterations, deadline)


@final
class SearchBot(Bot):
    """Without `iterations`, it has a `share` of Expert's, and at least the game's default."""

    def __init__(self, dice: Dice, iterations: int | None, seconds: float, share: float = 0.0) -> None:
        super().__init__(dice)
        self._iterations = iterations
        self._seconds = seconds
        self._share = share

    def _hurry(self, seconds: float) -> None:
        """At a table the time passes anyway, so a bot that was given no budget makes use of it."""
        self._seconds = min(self._seconds, seconds)
        self._share = max(self._share, HARD_SHARE)

    def __reduce__(self) -> tuple[Any, ...]:
        return SearchBot, (self._dice, self._iterations, self._seconds, self._share)

    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        deadline = time.monotonic() + self._seconds
        share: i64 = int(self._share * float(rules.search_iterations * rules.expert_effort))
        iterations: i64 = max(rules.search_iterations, share) if self._iterations is None else self._iterations
        if iterations == 1:
            return habit_of(rules, position, seat, moves, self._dice.word()).move
        is_far = iterations >= rules.search_far
        seed = u64(rules.clock(position)) if is_far and rules.search_far_keeps_worlds else self._dice.word()
        playouts = Playouts(rules, position, seat, moves, seed)
        if is_far:
            playouts.turns = rules.search_far_turns or 2 * playouts.turns
        effort = iterations // rules.search_iterations
        if effort >= NESTED_EFFORT and rules.needs_follow_up(position) and not agree(playouts.plans):
            return run_heats(playouts, effort, deadline)[0].move
        return search(playouts, iterations, deadline)[0].move
