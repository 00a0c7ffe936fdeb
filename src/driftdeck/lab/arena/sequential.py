"""Wald's sequential test of two bots, in which a deal is one sample."""

import math
from dataclasses import dataclass

FALSE_ALARM = 0.025  # for each bot
MISS = 0.05
BETTER, NO_BETTER = math.log((1 - MISS) / FALSE_ALARM), math.log(MISS / (1 - FALSE_ALARM))


@dataclass
class SequentialTest:
    """Tests, for each bot, a lead of `margin` in win rate against none. The variance is estimated as it goes."""

    margin: float
    samples: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, lead: float) -> None:
        self.samples += 1
        self.total += lead
        self.squares += lead * lead

    def verdict(self) -> int | None:
        """1 if the first bot is better, -1 if the second, 0 if neither leads by the margin, None if it is too soon."""
        # One deviation of a whole win more than was seen, so that a few deals that agree settle nothing.
        variance = (self.squares - self.total**2 / self.samples + 1) / self.samples
        odds = {side: self.margin * (side * self.total - self.samples * self.margin / 2) / variance for side in (1, -1)}
        leader = max(odds, key=lambda side: odds[side])
        return leader if odds[leader] >= BETTER else 0 if odds[leader] <= NO_BETTER else None
