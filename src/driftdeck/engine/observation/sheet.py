# compiled
"""What a game's `encoding.py` writes on: the cells of its features, straight from a position.

`at` goes to a feature by name. Each call after it fills one feature and moves on to the next, in the order in which
`observation.py` declares them. Only cells that are not 0 are written.
"""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, rest
from driftdeck.engine.observation import Feature, place_of


@final
class Sheet:
    """The first `count` of `filled` are the cells that have been written."""

    def __init__(self, features: list[Feature], size: int) -> None:
        self.cells = vec[float]([0.0] * size)
        self.filled = zeros(size)
        self.count: i64 = 0
        self._features = features
        self._numbers = {feature.name: number for number, feature in enumerate(features)}
        self._starts = vec[i64]([feature.start for feature in features] + [size])
        shapes = [(1, 1, *feature.shape) for feature in features]
        self._widths, self._heights = vec[i64]([each[-1] for each in shapes]), vec[i64]([each[-2] for each in shapes])
        self._feature: i64 = 0
        self._entry: i64 = 0

    def has(self, name: str) -> bool:
        return name in self._numbers

    def at(self, name: str, entry: i64 = 0) -> None:
        """`entry` counts through the axes of each `Each` around the feature."""
        self._feature = self._numbers[name]
        self._entry = entry

    def within(self, name: str, entry: i64, place: i64) -> None:
        """Goes to one place of the feature's last axis, for features that are a number at each."""
        self.at(name)
        self._entry = entry * self._widths[self._feature] + place

    def skip(self) -> None:
        self._feature += 1

    def number(self, value: i64) -> None:
        if value:
            self._write(self._entry, value)
        self._feature += 1

    def flag(self, value: bool) -> None:
        self.number(i64(value))

    def code(self, place: i64) -> None:
        """None is -1, here and in the next two."""
        self.number(place + 1)

    def maybe(self, value: i64) -> None:
        """Both `present` and the number."""
        self.flag(value != -1)
        self.number(i64(0) if value == -1 else value)

    def one_of(self, place: i64) -> None:
        if place != -1:
            self.add(place, 1)
        self._feature += 1

    def named(self, label: str) -> None:
        self.one_of(place_of(self._features[self._feature].axes[-1], label))

    def members(self, places: i64) -> None:
        """A set: see `bits`."""
        while places:
            self.add(first(places), 1)
            places = rest(places)
        self._feature += 1

    def counts(self, places: list[int]) -> None:
        for place in places:
            self.add(place, 1)
        self._feature += 1

    def numbers(self, values: vec[i64]) -> None:
        for place in range(i64(len(values))):
            self.add(place, values[place])
        self._feature += 1

    def add(self, place: i64, amount: i64) -> None:
        """Adds to one place of the last axis, and stays on the feature."""
        if amount:
            self._write(self._entry * self._widths[self._feature] + place, amount)

    def pair(self, row: i64, place: i64, amount: i64) -> None:
        """The same for the last two axes."""
        if amount:
            feature = self._feature
            self._write((self._entry * self._heights[feature] + row) * self._widths[feature] + place, amount)

    def put(self, cell: i64, amount: float) -> None:
        before = self.cells[cell]
        self.cells[cell] = before + amount
        if before == 0.0:
            self.filled[self.count] = cell
            self.count += 1

    def _write(self, offset: i64, amount: i64) -> None:
        cell = self._starts[self._feature] + offset
        if cell >= self._starts[self._feature + 1]:
            raise ValueError(self._overflow())
        self.put(cell, float(amount))

    def _overflow(self) -> str:
        return f"The position has more than there is room for in {self._features[self._feature].name}."
