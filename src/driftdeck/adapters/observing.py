"""Views as arrays of one fixed shape."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from driftdeck.adapters.layout import Layout, Observation
from driftdeck.adapters.writing import Writer
from driftdeck.engine.errors import BadInput, quote, whole_number
from driftdeck.engine.game import Game
from driftdeck.engine.observation import UNBOUNDED, Feature, as_planes


class Features(Mapping[str, Feature]):
    """A game's features by name, in the order in which they lie in an observation."""

    def __init__(self, game: Game, *, observer_first: bool = False, scaled: bool = False, planes: bool = False) -> None:
        self._layout = layout = Layout(game, observer_first, scaled, planes)
        self._by_name = {feature.name: as_planes(feature) if planes else feature for feature in layout.features}
        self.size: int = layout.size
        bounds = np.array([(feature.low, feature.high) for feature in layout.features], float).T
        slopes, units = layout.scales
        low, high = np.repeat(bounds / (slopes * abs(bounds) + units), layout.sizes, axis=1).astype(np.float32)
        self.low: Observation = low
        self.high: Observation = high

    def encode(self, view: dict[str, Any]) -> Observation:
        """A fresh array, from `state.view(seat)` alone."""
        if not self._layout.observer_first and not self._layout.scaled:
            return self._layout.cells_of(view)
        writer = writer_for(self)
        writer.observe_view(view, 0)
        return writer.pour_observations(np.zeros(self.size, np.float32))

    def moves(self, seat: SupportsIndex) -> NDArray[np.int32]:
        """The game's move for each of that seat's actions."""
        number, moves = whole_number(seat, "seat"), self._layout.moves
        if not 0 <= number < len(moves):
            raise BadInput(f"There is no seat {quote(number)}: seats run from 0 to {len(moves) - 1}.")
        return np.array(moves[number])

    def split(self, observation: Observation) -> dict[str, Observation]:
        """Each feature in its own shape, sharing the observation's memory. A batch keeps its leading axes."""
        if observation.shape[-1:] != (self.size,):
            raise BadInput(f"An observation of this game has {self.size} cells, not the shape {observation.shape}.")
        batch = observation.shape[:-1]
        return {name: observation[..., f.start : f.stop].reshape(batch + f.shape) for name, f in self.items()}

    def __getitem__(self, name: str) -> Feature:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)

    def __reduce__(self) -> tuple[Any, ...]:
        game, observer_first, scaled, planes = self._layout.__reduce__()[1]
        return partial(Features, observer_first=observer_first, scaled=scaled, planes=planes), (game,)

    def __str__(self) -> str:
        rows = ["| Feature | Cells | Axes | Values | Meaning |", "|---|---|---|---|---|"]
        for name, each in self.items():
            axes = ", ".join(f"{axis.name} ({len(axis)})" for axis in each.axes)
            rows.append(f"| {name} | {each.start}:{each.stop} | {axes} | {_values(each)} | {each.meaning} |")
        return "\n".join(rows)


def writer_for(features: Features) -> Writer:
    return Writer(features._layout)


def _values(feature: Feature) -> str:
    if feature.codes is not None:
        return f"{feature.codes.name} code"
    if feature.high < UNBOUNDED:
        return f"{feature.low} to {feature.high}"
    return f"from {feature.low}" if feature.low > -UNBOUNDED else "any"
