"""Some games' rows, as NumPy columns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftdeck.lab.running.tally import MOST_FAILURES_KEPT, Failure, RawRows, Tally

Array = NDArray[Any]

SINGLES = ("decisions", "choices", "rounds", "lead_changes")
PER_SEAT = ("bots", "won", "scores")
STAGES = 9  # in `leaders`: after each tenth of the game


@dataclass(frozen=True)
class Rows:
    """Most columns have an entry for each game, then for each seat, then for each name.

    Three kinds run on from game to game: `moves`, by `decisions`; `curve.*`, by `rounds`; and `map.*`, by `marks.*`.
    A game that raised has an entry in `errors`, its moves, and nothing else.
    """

    players: int
    columns: dict[str, Array]
    errors: dict[int, str]

    @classmethod
    def of(cls, played: RawRows, players: int) -> "Rows":
        games = len(played.numbers)
        columns: dict[str, Array] = {
            "number": np.arange(played.numbers.start, played.numbers.stop),
            "ending": np.array(played.endings, object),
            "digest": np.array(played.digests, np.uint64),
        }
        for name, raw in played.columns.items():
            values: Array = np.frombuffer(raw, np.int32)
            if name.startswith(("things.", "totals.")):
                values = values.reshape(games, players, -1)
            elif name.startswith("curve."):
                values = values.reshape(-1, players)
            elif name in (*PER_SEAT, "leaders"):
                values = values.reshape(games, -1)
            columns[name] = values.astype(bool) if name in ("won", "capped") else values
        return cls(players, columns, played.errors)

    @classmethod
    def joined(cls, parts: Sequence["Rows"]) -> "Rows":
        columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0].columns}
        return cls(parts[0].players, columns, {n: error for part in parts for n, error in part.errors.items()})

    def __getitem__(self, name: str) -> Array:
        return self.columns[name]

    def __len__(self) -> int:
        return len(self["number"])

    @property
    def size(self) -> int:
        return sum(column.nbytes for column in self.columns.values())

    @cached_property
    def ended(self) -> Array:
        """Which games did not raise."""
        return ~np.isin(self["number"], list(self.errors))

    @cached_property
    def decided(self) -> Array:
        """Which games ended by the rules, and not by a round limit."""
        mask: Array = self.ended & ~self["capped"]
        return mask

    @cached_property
    def wins(self) -> Array:
        """Each seat's share of each game's win."""
        shares: Array = self["won"] / np.maximum(1, self["won"].sum(1, keepdims=True))
        return shares

    def by_bot(self, by_seat: Array) -> Array:
        """A column with an entry for each seat, reordered to have one for each bot of the line-up."""
        return np.take_along_axis(by_seat, self["bots"].argsort(1), 1)

    def moves_of(self, number: int) -> list[int]:
        index = int(np.flatnonzero(self["number"] == number)[0])
        start = int(self["decisions"][:index].sum())
        return [int(move) for move in self["moves"][start : start + self["decisions"][index]]]

    def tally(self) -> Tally:
        whole_win = math.factorial(self.players)
        shares = self["won"] * (whole_win // np.maximum(1, self["won"].sum(1, keepdims=True)))
        failed = sorted(self.errors)[:MOST_FAILURES_KEPT]
        return Tally(
            games=int(self.ended.sum()),
            decisions=int(self["decisions"][self.ended].sum()),
            choices=int(self["choices"].sum()),
            capped=int(self["capped"].sum()),
            whole_win=whole_win,
            shares_by_seat=shares.sum(0).tolist(),
            shares_by_bot=self.by_bot(shares).sum(0).tolist(),
            digest=int(self["digest"].sum()),
            failed=len(self.errors),
            failures=tuple(
                Failure(n, self.errors[n], self.moves_of(n) if "moves" in self.columns else []) for n in failed
            ),
        )
