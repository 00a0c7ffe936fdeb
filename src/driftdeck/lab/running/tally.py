"""What a batch of games gives back: counts, which add up exactly in any order, or rows."""

import math
from dataclasses import dataclass

DIGEST_MODULUS = 1 << 64
Z_95 = 1.959964
MOST_FAILURES_KEPT = 20


@dataclass(frozen=True, order=True)
class Failure:
    """A game that raised. If a move did, it is the last of `moves`."""

    number: int
    error: str
    moves: list[int]


@dataclass(frozen=True)
class Tally:
    """Wins are counted in shares, `whole_win` to a game, so that a shared win splits with no rounding.

    `choices` counts the decisions that had more than one legal move. Games that raised are counted in `failed`
    and nowhere else, and `failures` has the first few.
    """

    games: int
    decisions: int
    choices: int
    capped: int
    whole_win: int
    shares_by_seat: list[int]
    shares_by_bot: list[int]
    digest: int
    failed: int = 0
    failures: tuple[Failure, ...] = ()

    @classmethod
    def empty(cls, players: int) -> "Tally":
        return cls(0, 0, 0, 0, math.factorial(players), [0] * players, [0] * players, 0)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.decisions + other.decisions,
            self.choices + other.choices,
            self.capped + other.capped,
            self.whole_win,
            [mine + theirs for mine, theirs in zip(self.shares_by_seat, other.shares_by_seat, strict=True)],
            [mine + theirs for mine, theirs in zip(self.shares_by_bot, other.shares_by_bot, strict=True)],
            (self.digest + other.digest) % DIGEST_MODULUS,
            self.failed + other.failed,
            tuple(sorted(self.failures + other.failures)[:MOST_FAILURES_KEPT]),
        )

    @property
    def wins_by_seat(self) -> list[float]:
        return [shares / self.whole_win for shares in self.shares_by_seat]

    @property
    def wins_by_bot(self) -> list[float]:
        return [shares / self.whole_win for shares in self.shares_by_bot]


@dataclass(frozen=True)
class RawRows:
    """Some games' rows, as they travel from a worker, which so needs neither NumPy nor Polars. See `Rows`."""

    numbers: range
    endings: list[str]
    digests: list[int]
    errors: dict[int, str]
    columns: dict[str, bytes]


def win_interval(wins: float, games: float) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate."""
    if not games:
        return 0.0, 1.0
    rate, spread = wins / games, Z_95**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    reach = Z_95 * math.sqrt(rate * (1 - rate) / games + spread / (4 * games)) / (1 + spread)
    return max(0.0, centre - reach), min(1.0, centre + reach)
