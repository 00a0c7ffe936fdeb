"""What a report draws and does not test: the spread of lengths, curves, heat maps, and games worth a look."""

from collections import Counter
from typing import Any

import numpy as np

from driftdeck.lab.analysis.statistics import FEWEST_GAMES, Estimate, rate
from driftdeck.lab.running.rows import Array, Rows
from driftdeck.lab.running.tally import Z_95
from driftdeck.lab.store.manifest import Legend

LONGEST_CURVE = 300  # rounds
THINNEST_TAIL = 0.02  # a curve stops where less than this share of its games is still being played


class Distributions:
    def __init__(self, legend: Legend) -> None:
        self.legend = legend
        self.lengths: Counter[int] = Counter()
        self.lead_changes: Counter[int] = Counter()
        self.capped_wins: Any = 0
        self.maps = {each.key: np.zeros(each.width * each.height, np.int64) for each in legend.maps}
        # For winners and then the rest, for each round: games, and the sum and sum of squares of their values.
        self._curves = {each.key: np.zeros((2, 3, LONGEST_CURVE)) for each in legend.of_kind("curve")}
        self._examples: dict[str, tuple[int, int]] = {}

    def add(self, rows: Rows) -> None:
        decided = rows.decided
        self.lengths.update(rows["rounds"][decided].tolist())
        self.lead_changes.update(rows["lead_changes"][decided].tolist())
        self.capped_wins += rows.wins[rows["capped"]].sum(0)
        for key, grid in self.maps.items():
            grid += np.bincount(rows[f"map.{key}"][np.repeat(decided, rows[f"marks.{key}"])], minlength=len(grid))
        self._add_curves(rows)
        self._note("The shortest", rows, decided, rows["decisions"])
        self._note("The longest", rows, decided, -rows["decisions"])
        self._note("The most lead changes", rows, decided & (rows["lead_changes"] > 0), -rows["lead_changes"])
        self._note("One that met the round limit", rows, rows["capped"], rows["number"])

    def examples(self) -> list[dict[str, Any]]:
        return [{"name": name, "number": self._examples[name][1]} for name in sorted(self._examples, reverse=True)]

    def length_at(self, share: float) -> int:
        """The length that this share of games do not exceed."""
        lengths = sorted(self.lengths)
        so_far = np.cumsum([self.lengths[length] for length in lengths])
        return lengths[int(np.searchsorted(so_far, share * so_far[-1]))]

    def curve(self, key: str) -> list[dict[str, Any]]:
        winners, rest = self._curves[key]
        rounds = np.flatnonzero(winners[0] + rest[0] >= max(1, THINNEST_TAIL * (winners[0, 0] + rest[0, 0])))
        return [{"name": int(n) + 1, "winners": _mean(winners[:, n]), "rest": _mean(rest[:, n])} for n in rounds]

    def _add_curves(self, rows: Rows) -> None:
        rounds = rows["rounds"]
        game = np.repeat(np.arange(len(rows)), rounds)
        place = np.arange(len(game)) - (np.cumsum(rounds) - rounds)[game]
        for side, seats in enumerate((rows["won"], ~rows["won"])):
            kept = (rows.decided & seats.any(1))[game] & (place < LONGEST_CURVE)
            weights = (seats / np.maximum(1, seats.sum(1, keepdims=True)))[game[kept]]
            for key, sums in self._curves.items():
                values = np.einsum("rs,rs->r", rows[f"curve.{key}"][kept], weights)
                for power in range(3):
                    sums[side, power] += np.bincount(place[kept], values**power, LONGEST_CURVE)

    def _note(self, name: str, rows: Rows, among: Array, ranks: Array) -> None:
        if among.any():
            least = ranks[among].min()
            best = (int(least), int(rows["number"][among & (ranks == least)].min()))
            self._examples[name] = min(best, self._examples.get(name, best))


def spread(counts: Counter[int]) -> list[dict[str, Any]]:
    games = counts.total()
    return [{"name": value, "rate": rate(counts[value], games)} for value in sorted(counts)]


def _mean(sums: Array) -> Estimate:
    games, total, squares = map(float, sums)
    if games < FEWEST_GAMES:
        return Estimate(total, int(games), total / games if games else None, None, None)
    value = total / games
    reach = Z_95 * (max(0.0, squares / games - value**2) / (games - 1)) ** 0.5
    return Estimate(total, int(games), value, value - reach, value + reach)
