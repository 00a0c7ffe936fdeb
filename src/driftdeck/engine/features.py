# compiled
"""A seat's chance of winning, from named features, by a small network. `scripts/bench fit` finds the weights.

It counts in integers, so that a seeded game is the same on every platform.
"""

import sys
import tomllib
from functools import cache
from importlib.resources import files
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros

# By feature: its own weight as a game opens, and as it ends, and then its weight in each hidden unit, if there are any.
Weights = dict[str, tuple[float, ...]]
DIRECT: Final = 2
# The rows that are no game's features. A hidden unit takes in its share of what it sums to for the average rival.
BIAS: Final = "(bias)"
STAGE: Final = "(stage)"
RIVALS: Final = "(rivals)"
OUTPUT: Final = "(output)"

ONE: Final = 1024  # what 1.0 is, in weights and values alike
LARGEST: Final = 10_000.0  # a feature's value stops here, so that no pack can overflow a sum
SQUARINGS: Final = 10
STEEPEST: Final = 30.0


def _whole(value: float) -> i64:
    return int((LARGEST if value > LARGEST else -LARGEST if value < -LARGEST else value) * float(ONE))


@final
class Row:
    """A dict would box a `vec`, and every look at it would unbox it again."""

    def __init__(self, weights: tuple[float, ...]) -> None:
        self.weights = vec[i64]([_whole(weight) for weight in weights])


@final
class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.width: i64 = max([len(row) for row in weights.values()], default=DIRECT)
        self.rows = {sys.intern(name): Row(row) for name, row in weights.items()}  # so that constants match at a glance

    def chance(self, seats: list["Features"], seat: i64) -> float:
        """Each seat's odds grow exponentially with its strength. A lone seat's rival has none."""
        together = zeros(self.width)
        for features in seats:
            features.add(BIAS, 1.0)
            features.add(STAGE, features.stage)
            sums = features.sums
            for unit in range(i64(DIRECT), self.width):
                together[unit] += sums[unit]
        rivals: i64 = len(seats) - 1
        mine = self._strength(seats[seat], together, rivals)
        against = odds(-mine) if rivals == 0 else 0.0
        for rival in range(rivals + 1):
            if rival != seat:
                against += odds(self._strength(seats[rival], together, rivals) - mine)
        return 1.0 / (1.0 + against)

    def _strength(self, features: "Features", together: vec[i64], rivals: i64) -> float:
        sums, stage = features.sums, _whole(features.stage)
        total = sums[0] * (ONE - stage) + sums[1] * stage
        if self.width > DIRECT:
            shares, outputs = self.rows[RIVALS].weights, self.rows[OUTPUT].weights
            each = ONE // rivals if rivals else i64(0)
            for unit in range(i64(DIRECT), self.width):
                level = sums[unit] + (together[unit] - sums[unit]) * each // ONE * shares[unit] // ONE
                total += max(level, i64(0)) * outputs[unit]
        return float(total) / float(ONE * ONE * ONE)


@final
@mypyc_attr(acyclic=True)
class Features:
    """What `Rules.describe` fills in. Set `stage` too: from 0 as the game opens to 1 as it ends, alike for all seats.

    A feature that has no weight counts for nothing. `values` is None except while weights are being fitted.
    """

    def __init__(self, network: Network) -> None:
        self._rows = network.rows
        self.stage = 0.0
        self.sums = zeros(network.width)
        self.values: dict[str, float] | None = None

    def add(self, name: str, value: float) -> None:
        if value != 0.0:
            self._add(name, value)

    def _add(self, name: str, value: float) -> None:
        row = self._rows.get(name)
        if row is not None:
            sums, weights, amount = self.sums, row.weights, _whole(value)
            for unit in range(min(i64(len(sums)), i64(len(weights)))):  # which spares the checks of each index
                sums[unit] += weights[unit] * amount
        if self.values is not None:
            self.values[name] = self.values.get(name, 0.0) + value


@cache
def read_weights(package: str) -> dict[str, Weights]:
    """The package's `weights.toml`, by the options that each set was fitted with."""
    tables = tomllib.loads((files(package) / "weights.toml").read_text("utf-8"))
    return {key: {name: tuple(row) for name, row in table.items()} for key, table in tables.items()}


def odds(lead: float) -> float:
    """Close to `exp(lead)`, in arithmetic that every platform rounds alike."""
    power = 1.0 + min(abs(lead), STEEPEST) / float(1 << SQUARINGS)
    for _ in range(SQUARINGS):
        power *= power
    return power if lead >= 0.0 else 1.0 / power
