"""Intervals and tests. The seats of one game are not independent, so every variance is taken over whole games."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from driftdeck.lab.running.rows import Array
from driftdeck.lab.running.tally import Z_95, win_interval

ALPHA = 0.05
POWER = 0.8
FEWEST_GAMES = 30  # on each side of a gap, below which it is not tested


@dataclass(frozen=True)
class Estimate:
    """`value` is `count / of`, with its 95% interval. With nothing to count, those three are None."""

    count: float
    of: int
    value: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Gap:
    """A difference, with its 95% interval and standard error. `p` is not yet corrected."""

    value: float
    low: float
    high: float
    error: float
    p: float

    def beyond(self, usual: float) -> "Gap":
        """By how much it exceeds a figure that is taken as known."""
        value = self.value - usual
        return Gap(value, self.low - usual, self.high - usual, self.error, p_value(value, self.error))


class Moments:
    """All that is needed of any number of games to estimate, for each of some names, two ratios and their gap."""

    def __init__(self, names: int, is_rate: bool) -> None:
        self.is_rate = is_rate
        self._sums = np.zeros((names, 4))
        self._products = np.zeros((names, 4, 4))
        self._games = np.zeros((names, 2))

    def add(self, top: Array, bottom: Array, other_top: Array, other_bottom: Array) -> None:
        """Each has a row for each game, and a column for each name or one for all."""
        parts = np.empty((len(self._sums), 4, len(top)))
        for index, part in enumerate((top, bottom, other_top, other_bottom)):
            parts[:, index] = part.T
        self._sums += parts.sum(2)
        self._products += np.einsum("nig,njg->nij", parts, parts)
        self._games += (parts[:, 1::2] > 0).sum(2)

    def estimate(self, name: int, side: int = 0) -> Estimate:
        count, of = map(float, self._sums[name, 2 * side : 2 * side + 2])
        if not of:
            return Estimate(0, 0, None, None, None)
        value, games = count / of, float(self._games[name, side])
        weights = [1 / of, -value / of]
        variance = self._variance(name, [0, 0, *weights] if side else [*weights, 0, 0])
        if self.is_rate:
            # Wilson's, on fewer trials where the seats of a game tend to agree.
            trials = max(games, min(of, value * (1 - value) / variance)) if variance else games
            low, high = win_interval(min(value, 1) * trials, trials)
        elif games > 1:
            reach = _student(games - 1) * math.sqrt(variance * games / (games - 1))
            low, high = value - reach, value + reach
        else:
            return Estimate(count, round(of), value, None, None)
        return Estimate(count, round(of), value, low, high)

    def gap(self, name: int) -> Gap | None:
        """The first ratio less the second. The test is a score test, which for paired wins is McNemar's."""
        if self._games[name].min() < FEWEST_GAMES:
            return None
        top, bottom, other_top, other_bottom = map(float, self._sums[name])

        def error(one: float, other: float) -> float:
            return math.sqrt(self._variance(name, [1 / bottom, -one / bottom, -1 / other_bottom, other / other_bottom]))

        one, other, pooled = top / bottom, other_top / other_bottom, (top + other_top) / (bottom + other_bottom)
        value, spread = one - other, error(one, other)
        return Gap(value, value - Z_95 * spread, value + Z_95 * spread, spread, p_value(value, error(pooled, pooled)))

    def _variance(self, name: int, weights: Sequence[float]) -> float:
        vector = np.array(weights)
        variance = float(vector @ self._products[name] @ vector)
        rounding = 1e-12 * float(np.abs(vector) @ np.abs(self._products[name]) @ np.abs(vector))
        return variance if variance > rounding else 0.0


def rate(count: float, of: int) -> Estimate:
    """Of independent trials."""
    return Estimate(count, of, count / of, *win_interval(count, of)) if of else Estimate(0, 0, None, None, None)


def p_value(value: float, error: float) -> float:
    if not error:
        return 1.0 if abs(value) < 1e-9 else 0.0
    return math.erfc(abs(value) / error / math.sqrt(2))


def holm(p_values: Sequence[float]) -> list[float]:
    """Corrected so that the chance of any false finding is at most the threshold, however the tests are related."""
    corrected, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = corrected[index] = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
    return corrected


def games_to_tell(gap: Gap, games: int, tests: int) -> int | None:
    """How many games would show a true gap of this size four times in five. None for no gap."""
    if abs(gap.value) < 1e-9:
        return None
    normal = NormalDist()
    needed = games * ((normal.inv_cdf(1 - ALPHA / 2 / tests) + normal.inv_cdf(POWER)) * gap.error / gap.value) ** 2
    return math.ceil(max(needed, 1.5 * games))


def log_odds(count: float, of: float) -> float:
    return math.log((count + 0.5) / (of - count + 0.5))


def _student(freedom: float) -> float:
    """The 97.5th percentile of Student's t."""
    if freedom > 1000:  # within a thousandth, and SciPy is slow to load
        return Z_95
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 0.975))
