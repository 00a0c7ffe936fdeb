# compiled
"""A seat's strength, as a weighted sum of named features. `scripts/bench fit` finds the weights by self-play."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Final, final

# By feature: its weight as a game opens, and as it ends.
Weights = dict[str, tuple[float, float]]

SQUARINGS: Final = 10
STEEPEST: Final = 30.0


@final
class Features:
    """What `Rules.describe` fills in. Set `stage` first: from 0 as the game opens to 1 as it ends, alike for all seats.

    A feature that has no weight counts for nothing. `values` is None except while weights are being fitted.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.stage = 0.0
        self.strength = 0.0
        self.values: dict[str, float] | None = None

    def add(self, name: str, value: float) -> None:
        if value == 0.0:
            return
        if name in self.weights:
            early, late = self.weights[name]
            self.strength += value * (early + (late - early) * self.stage)
        if self.values is not None:
            self.values[name] = self.values.get(name, 0.0) + value


@cache
def read_weights(package: str) -> dict[str, Weights]:
    """The package's `weights.toml`, by the options that each set was fitted with."""
    tables = tomllib.loads((files(package) / "weights.toml").read_text("utf-8"))
    return {key: {name: (early, late) for name, (early, late) in table.items()} for key, table in tables.items()}


def odds(lead: float) -> float:
    """Close to `exp(lead)`, in arithmetic that every platform rounds alike."""
    power = 1.0 + min(abs(lead), STEEPEST) / float(1 << SQUARINGS)
    for _ in range(SQUARINGS):
        power *= power
    return power if lead >= 0.0 else 1.0 / power
