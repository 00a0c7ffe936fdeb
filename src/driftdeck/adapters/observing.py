"""Views as arrays of one fixed shape."""

from array import array
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftdeck.adapters.hashing import Hashed
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Game
from driftdeck.engine.observation import UNBOUNDED, Feature, Location, Shape
from driftdeck.engine.parts import parts_of

Observation = NDArray[np.float32]


class Features(Mapping[str, Feature]):
    """A game's features by name, in the order in which they lie in an observation."""

    def __init__(self, game: Game) -> None:
        self._parts = parts_of(game)
        part = self._parts.box.part("observation")
        shape: Shape = Hashed() if part is None else part.features(self._parts.rules)
        found: list[Feature] = []
        self._write = shape.lay_out(Location(found))
        self._by_name = {feature.name: feature for feature in found}
        if len(self._by_name) < len(found):
            raise BadInput(
                f"Two of {self._parts.box.title}'s features have one name. Is a view's key called 'present'?"
            )
        sizes = [feature.stop - feature.start for feature in found]
        self.size: int = sum(sizes)
        self.low: Observation = np.repeat([feature.low for feature in found], sizes).astype(np.float32)
        self.high: Observation = np.repeat([feature.high for feature in found], sizes).astype(np.float32)

    def encode(self, view: dict[str, Any]) -> Observation:
        """A fresh array, from `state.view(seat)` alone."""
        cells = array("f", [0]) * self.size
        try:
            self._write(cells, view, 0)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            cause = f"there is no place for {error}" if isinstance(error, KeyError) else error
            raise BadInput(f"The view does not fit the features of {self._parts.box.title}: {cause}.") from error
        return np.frombuffer(cells, np.float32)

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
        return Features, (self._parts.game,)

    def __str__(self) -> str:
        rows = ["| Feature | Cells | Axes | Values | Meaning |", "|---|---|---|---|---|"]
        for name, each in self.items():
            axes = ", ".join(f"{axis.name} ({len(axis)})" for axis in each.axes)
            rows.append(f"| {name} | {each.start}:{each.stop} | {axes} | {_values(each)} | {each.meaning} |")
        return "\n".join(rows)


def _values(feature: Feature) -> str:
    if feature.codes is not None:
        return f"{feature.codes.name} code"
    if feature.high < UNBOUNDED:
        return f"{feature.low} to {feature.high}"
    return f"from {feature.low}" if feature.low > -UNBOUNDED else "any"
