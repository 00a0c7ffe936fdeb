# compiled
"""Search over sampled worlds: plans are played side by side in one world after another, and those behind drop out.

It ends as soon as the rest agree on their first move, so a plain decision costs little.
"""

import math
import time
from typing import Final, final

from mypy_extensions import i64

from driftdeck.bots.playouts import Plan, Playouts, agree

LEAST_DOUBT: Final = 0.1
TRIFLE: Final = 0.002  # a plan that can gain no more than this on the leader drops out
CUT_SPACING: Final = 4  # the worlds between cuts grow by one in this many


@final
class Contender:
    def __init__(self, plan: Plan, head_start: float) -> None:
        self.plan = plan
        self.shares: list[float] = []
        self.total = head_start

    def may_pass(self, leader: "Contender", errors: float, doubt: float) -> bool:
        gap = (self.total - leader.total) / float(len(self.shares))
        return gap + errors * standard_error(self.shares, leader.shares, doubt) > TRIFLE


def run_race(playouts: Playouts, iterations: i64, deadline: float) -> list[Plan]:
    """The plans that ran, best first. An iteration is one plan in one world."""
    others = [Contender(plan, 0.0) for plan in playouts.plans if plan is not playouts.habit]
    running = [Contender(playouts.habit, playouts.rules.search_head_start), *others][:iterations]
    out: list[Contender] = []
    # After n worlds, keeping `allowance / n` contenders spends about the whole budget by the time two are left.
    allowance = float(iterations) / (1.0 + sum([1.0 / float(count) for count in range(3, len(running) + 1)]))
    errors = 1.0 + math.sqrt(math.sqrt(float(iterations) / float(len(running)))) / 2.0  # more budget, more patience
    # The widest gap in any world, so that a few worlds that agree settle nothing. Nor does a long head start alone.
    doubt = max(LEAST_DOUBT, playouts.rules.search_head_start / 2.0)
    worlds: i64 = 0
    next_cut: i64 = 1
    while len(running) <= iterations and not agree([contender.plan for contender in running]):
        world = playouts.world(worlds)
        shares: list[float] = []
        for contender in running:
            if math.isinf(deadline) or time.monotonic() <= deadline:
                its_own = world if len(shares) == len(running) - 1 else playouts.rules.copy(world)
                shares.append(playouts.play(its_own, worlds, contender.plan, None))
        if len(shares) < len(running):
            break
        for index, contender in enumerate(running):
            contender.shares.append(shares[index])
            contender.total += shares[index]
        doubt = max(doubt, max(shares) - min(shares))
        iterations -= len(running)
        worlds += 1
        if worlds == next_cut:
            next_cut += 1 + worlds // CUT_SPACING
            running = ranked(running)
            places = max(2, int(allowance / float(worlds)))
            kept = running[:1] + [each for each in running[1:places] if each.may_pass(running[0], errors, doubt)]
            out = [contender for contender in running if contender not in kept] + out
            running = kept
    return [contender.plan for contender in ranked(running) + out]


def standard_error(ones: list[float], others: list[float], doubt: float) -> float:
    """Of the mean difference between paired results, with one more deviation of `doubt` than was seen."""
    count = float(len(ones))
    total = squares = 0.0
    for index in range(len(ones)):
        gap = ones[index] - others[index]
        total += gap
        squares += gap * gap
    return math.sqrt(max(0.0, squares - total * total / count) + doubt * doubt) / count


def ranked(contenders: list[Contender]) -> list[Contender]:
    return sorted(contenders, key=_lag)


def _lag(contender: Contender) -> float:
    return -contender.total
