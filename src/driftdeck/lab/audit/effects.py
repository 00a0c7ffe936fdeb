"""Each gift's effect on the win rate, with further games for those that may yet prove outliers."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import NormalDist

import numpy as np

from driftdeck.engine.giving import Gift
from driftdeck.lab.analysis.statistics import ALPHA
from driftdeck.lab.running.gifts import DEALS_A_BLOCK, Arm, play_arms
from driftdeck.lab.running.rows import Array
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner

Play = Callable[[Sequence[Arm], range], Array]  # shares of the win: a row for each arm, a column for each deal

LOOKS = 3  # each has twice the deals of the last, for half as many gifts
STRONG, WEAK, FAIR, UNCLEAR = "too strong", "too weak", "fair", "unclear"


@dataclass(frozen=True)
class Effect:
    value: float
    reach: float  # half of the interval
    games: int

    def verdict(self, margin: float) -> str:
        if abs(self.value) - self.reach > margin:
            return STRONG if self.value > 0 else WEAK
        return FAIR if abs(self.value) + self.reach < margin else UNCLEAR

    def interval(self) -> dict[str, float]:
        return {"effect": self.value, "low": max(self.value - self.reach, -1), "high": min(self.value + self.reach, 1)}


def play_on(runner: Runner, run: Run, progress: Progress, arms: Sequence[Arm], deals: range) -> Array:
    """A `Play`, for whole blocks of deals."""
    shares = np.zeros((len(arms), len(deals)))
    blocks = range(deals.start // DEALS_A_BLOCK, deals.stop // DEALS_A_BLOCK)
    for ((start, rows),) in runner.share(partial(play_arms, arms), [run], [blocks]):
        shares[:, start - deals.start : start - deals.start + len(rows)] = np.transpose(rows)
        progress(len(rows) * len(arms))
    return shares


def whole_blocks(deals: int) -> int:
    return max(1, math.ceil(deals / DEALS_A_BLOCK)) * DEALS_A_BLOCK


def planned_games(gifts: Sequence[Gift], games: int) -> int:
    """The most that `measure` plays."""
    first = whole_blocks(games // 2)
    further = sum(_room(gifts, look) * first << look - 1 for look in range(1, LOOKS))
    return len(gifts) * first + further + len({gift.group for gift in gifts}) * (first << LOOKS - 1)


def measure(play: Play, gifts: Sequence[Gift], games: int, margin: float) -> dict[Gift, Effect]:
    """`games` is for each gift, on average.

    The error rate is shared between every gift and every look that it might get. So the intervals all hold together,
    19 times in 20, whichever gifts are chosen to go on.
    """
    first = whole_blocks(games // 2)
    z = NormalDist().inv_cdf(1 - ALPHA / 2 / len(gifts) / LOOKS)
    groups = list(dict.fromkeys(gift.group for gift in gifts))
    without = dict(zip(groups, play([(group, None) for group in groups], range(first << LOOKS - 1)), strict=True))
    shares = dict.fromkeys(gifts, np.zeros(0))
    effects: dict[Gift, Effect] = {}
    playing, done = list(gifts), 0
    for look in range(LOOKS):
        deals = range(done, done := first << look)
        for gift, more in zip(playing, play([(gift.group, gift) for gift in playing], deals), strict=True):
            shares[gift] = np.concatenate([shares[gift], more])
            effects[gift] = effect_of(shares[gift], without[gift.group], z)
        unclear = [gift for gift in playing if effects[gift].verdict(margin) == UNCLEAR]
        playing = sorted(unclear, key=lambda gift: -abs(effects[gift].value))[: _room(gifts, look + 1)]
        if not playing:
            break
    return effects


def effect_of(given: Array, without: Array, z: float) -> Effect:
    """`without` has the same deals as `given`, and perhaps more, which correct for the luck of the first ones.

    This is the regression estimator of double sampling. Where both have the same deals, it is the mean gap in a pair.
    """
    count, most = len(given), len(without)
    paired = without[:count]
    gaps, spread = given - paired, paired - paired.mean()
    slope = float(gaps @ spread / (spread @ spread)) if spread.any() else 0.0
    value = gaps.mean() + slope * (without.mean() - paired.mean())
    variance = np.var(gaps - slope * spread, ddof=2) * (1 / count - 1 / most) + np.var(gaps, ddof=1) / most
    unseen = (z / count) ** 2 / 2  # as in Wilson's interval: a few games that agree do not show that all would
    return Effect(float(np.clip(value, -1, 1)), z * math.sqrt(variance + unseen), count)


def _room(gifts: Sequence[Gift], look: int) -> int:
    return math.ceil(len(gifts) / (1 << look))
