"""Hints: the best few moves and their winning chances, from what one seat knows and the same search as the bot's.

Search picks the moves, and they are then measured in worlds that it did not use, since the winner of a search owes
some of its score to luck.
"""

import time
from statistics import NormalDist, fmean
from typing import TypedDict

from driftdeck.bots.playouts import Plan, Playouts
from driftdeck.bots.race import standard_error
from driftdeck.bots.search import search
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, legal_moves, position_in, rules_of, stand_in

HINT_SECONDS = 1.0
HINT_EFFORT = 50  # times the game's default budget
HINT_MOVES = 3
HINT_WORLDS = 2000
Z_95 = NormalDist().inv_cdf(0.975)
DOUBT = 1.0  # a whole win's deviation is counted beside those seen, so that a few worlds that agree prove nothing


class Suggestion(TypedDict):
    """`chance` is within `noise` of what endless search would find, 19 times in 20.

    `worse` is true if it trails the first move by more than the noise between the two.
    """

    move: int
    notation: str
    chance: float
    noise: float
    worse: bool


class Hint(TypedDict):
    """`moves` has at least one, best first. Each was played on in `worlds` samples."""

    moves: list[Suggestion]
    worlds: int


class Study:
    """One decision, with half of `seconds` to search and the rest to measure."""

    def __init__(self, seen: Seen, seconds: float, seed: int) -> None:
        began = time.monotonic()
        self._halfway, self._deadline = began + seconds / 2, began + seconds
        state, dice = stand_in(seen), seeded_dice(seed)
        moves = legal_moves(state, seen.seat)
        if moves.count == 0:
            raise BadInput(f"Seat {seen.seat} has nothing to decide.")
        self._searched, self._fresh = (
            Playouts(rules_of(state), position_in(state), seen.seat, moves, dice.word()) for _ in range(2)
        )

    def best_plans(self, effort: float) -> list[Plan]:
        """One for each move worth weighing, best first. `effort` multiplies the game's default budget."""
        iterations = max(1, round(effort * int(self._searched.rules.search_iterations)))
        by_move: dict[int, Plan] = {}
        for plan in search(self._searched, iterations, self._halfway):
            by_move.setdefault(plan.move, plan)
        return list(by_move.values())

    def measure(self, plans: list[Plan], worlds: int) -> list[list[float]]:
        """For each plan, its share of the win in each world: as many as there is time for, and at least one."""
        rows = [self._fresh.compare(plans, 0)]
        while len(rows) < worlds and time.monotonic() < self._deadline:
            rows.append(self._fresh.compare(plans, len(rows)))
        return [list(column) for column in zip(*rows, strict=True)]


def hint(seen: Seen, seconds: float = HINT_SECONDS, seed: int = 0, effort: float = 1.0) -> Hint:
    """JSON-ready. `effort` scales the work; if it is done within `seconds`, asking again gives the same answer."""
    return hint_and_goals(seen, seconds, seed, effort)[0]


def hint_and_goals(seen: Seen, seconds: float, seed: int, effort: float) -> tuple[Hint, list[int]]:
    """With the goal that each of its moves sets out on."""
    study = Study(seen, seconds, seed)
    plans = study.best_plans(effort * HINT_EFFORT)[:HINT_MOVES]
    results = study.measure(plans, round(effort * HINT_WORLDS))
    ranked = sorted(zip(plans, results, strict=True), key=lambda pair: -fmean(pair[1]))
    best = ranked[0][1]
    suggestions = [
        Suggestion(
            move=plan.move,
            notation=stand_in(seen).notation(seen.seat, plan.move),
            chance=fmean(shares),
            noise=noise_of(shares),
            worse=fmean(best) - fmean(shares) > Z_95 * error_between(best, shares),
        )
        for plan, shares in ranked
    ]
    return Hint(moves=suggestions, worlds=len(best)), [plan.goal for plan, _ in ranked]


def error_between(ones: list[float], others: list[float]) -> float:
    """The standard error of the difference between two plans that met the same worlds."""
    return standard_error(ones, others, DOUBT)


def noise_of(shares: list[float]) -> float:
    """Half the width of the 95% interval of their mean."""
    return min(1.0, Z_95 * error_between(shares, [0.0] * len(shares)))
