# compiled
"""What a game's `encoding.py` writes on: the cells of its features, straight from a position.

`at` goes to a feature by name. Each call after it fills one feature and moves on to the next, in the order in which
`observation.py` declares them. Only cells that are not 0 are noted, and only `tally` may come to a cell twice.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from driftdeck.engine.bag import Bag
from driftdeck.engine.bits import first, rest
from driftdeck.engine.observation import Feature, places_of

# A key is a feature's number times this, plus a place among its cells.
FEATURE_BITS: Final = 32
NEXT_FEATURE: Final = 1 << FEATURE_BITS
PLACE_MASK: Final = NEXT_FEATURE - 1


@final
class Sheet:
    """The first `count` of `keys` and `values` are the cells noted. This observation's begin at `start`."""

    def __init__(self, features: list[Feature]) -> None:
        self.keys, self.values = vec[i64]([0]), vec[float]([0.0])
        self.start: i64 = 0
        self.count: i64 = 0
        self._size: i64 = features[-1].stop
        self._numbers = {feature.name: number for number, feature in enumerate(features)}
        self._places = [places_of(feature.axes[-1]) if feature.axes else {} for feature in features]
        shapes = [(1, 1, *feature.shape) for feature in features]
        self._widths, self._heights = vec[i64]([each[-1] for each in shapes]), vec[i64]([each[-2] for each in shapes])
        self._feature: i64 = 0
        self._entry: i64 = 0
        self._last_name = ""
        self._last_number: i64 = 0

    def begin(self) -> None:
        self.count = self.start
        while self.count + self._size > len(self.keys):
            self.keys, self.values = extend(self.keys, self.keys[:]), extend(self.values, self.values[:])

    def has(self, name: str) -> bool:
        return name in self._numbers

    def at(self, name: str, entry: i64 = 0) -> None:
        """`entry` counts through the axes of each `Each` around the feature. The same name again is quickest."""
        if name is not self._last_name:
            self._last_number = self._numbers[name]
            self._last_name = name
        self._feature = self._last_number
        self._entry = entry

    def within(self, name: str, entry: i64, place: i64) -> None:
        """Goes to one place of the feature's last axis, for features that are a number at each."""
        self.at(name, entry)
        self._entry = self._first_place() + place

    def skip(self) -> None:
        self._feature += 1

    def number(self, value: i64) -> None:
        if value:
            self.note((self._feature << FEATURE_BITS) + self._entry, float(value))
        self._feature += 1

    def flag(self, value: bool) -> None:
        if value:
            self.note((self._feature << FEATURE_BITS) + self._entry, 1.0)
        self._feature += 1

    def code(self, place: i64) -> None:
        """None is -1, here and in the next two."""
        self.number(place + 1)

    def maybe(self, value: i64) -> None:
        """Both `present` and the number."""
        self.flag(value != -1)
        self.number(i64(0) if value == -1 else value)

    def one_of(self, place: i64) -> None:
        if place != -1:
            self.note(self._first_key() + place, 1.0)
        self._feature += 1

    def named(self, label: str) -> None:
        self.one_of(self._places[self._feature][label])

    def members(self, places: i64) -> None:
        """A set: see `bits`."""
        while places:
            self.note(self._first_key() + first(places), 1.0)
            places = rest(places)
        self._feature += 1

    def bag(self, bag: Bag) -> None:
        kinds = bag.kinds
        while kinds:
            self.note(self._first_key() + first(kinds), float(bag.count(first(kinds))))
            kinds = rest(kinds)
        self._feature += 1

    def counts(self, places: list[int]) -> None:
        for place in places:
            self.tally(place)
        self._feature += 1

    def numbers(self, values: vec[i64]) -> None:
        for place in range(i64(len(values))):
            self.put(place, values[place])
        self._feature += 1

    def put(self, place: i64, value: i64) -> None:
        """Fills one place of the last axis, and stays on the feature."""
        if value:
            self.note(self._first_key() + place, float(value))

    def pair(self, row: i64, place: i64, value: i64) -> None:
        """The same for the last two axes."""
        if value:
            feature = self._feature
            offset = (self._entry * self._heights[feature] + row) * self._widths[feature] + place
            self.note((feature << FEATURE_BITS) + offset, float(value))

    def tally(self, place: i64) -> None:
        """Adds 1 to a place of the last axis, and stays on the feature."""
        key, index = self._first_key() + place, self.count - 1
        while index >= self.start and self.keys[index] >> FEATURE_BITS == self._feature:
            if self.keys[index] == key:
                self.values[index] += 1.0
                return
            index -= 1
        self.note(key, 1.0)

    def note(self, key: i64, value: float) -> None:
        count = self.count
        self.keys[count] = key
        self.values[count] = value
        self.count = count + 1

    def _first_place(self) -> i64:
        feature = self._feature
        return self._entry * self._widths[feature]

    def _first_key(self) -> i64:
        return (self._feature << FEATURE_BITS) + self._first_place()
