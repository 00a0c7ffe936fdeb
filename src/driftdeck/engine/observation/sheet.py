# compiled
"""What a game's `encoding.py` writes on: the cells of its features, straight from a position.

`at` goes to a feature by name. Each call after it fills one feature and moves on to the next, in the order in which
`observation.py` declares them. Only cells that are not 0 are noted, and only `tally` may come to a cell twice.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from driftdeck.engine.bag import Bag, zeros
from driftdeck.engine.bits import first, rest
from driftdeck.engine.observation import Feature, places_of

# A key is a feature's number times this, plus a place among its cells.
FEATURE_BITS: Final = 32
NEXT_FEATURE: Final = 1 << FEATURE_BITS
PLACE_MASK: Final = NEXT_FEATURE - 1


@final
class Sheet:
    """The first `count` of `notes` are one observation: a key, then its value, for each cell noted."""

    def __init__(self, features: list[Feature]) -> None:
        self.notes = vec[i64]([0])
        while len(self.notes) < 2 * features[-1].stop:
            self.notes = extend(self.notes, self.notes[:])
        self.count: i64 = 0
        self._numbers = {feature.name: number for number, feature in enumerate(features)}
        self._places = [places_of(feature.axes[-1]) if feature.axes else {} for feature in features]
        shapes = [(1, 1, *feature.shape) for feature in features]
        self._widths, self._heights = vec[i64]([each[-1] for each in shapes]), vec[i64]([each[-2] for each in shapes])
        self._feature: i64 = 0
        self._entry: i64 = 0
        # From each feature, the name that `at` was last given, and its number.
        self._next_names: list[object] = [None] * (len(features) + 1)
        self._next_numbers = zeros(len(features) + 1)

    def begin(self) -> None:
        self.count = self._feature = 0

    def has(self, name: str) -> bool:
        return name in self._numbers

    def at(self, name: str, entry: i64 = 0) -> None:
        """`entry` counts through the axes of each `Each` around the feature."""
        here = self._feature
        if name is not self._next_names[here]:
            self._next_numbers[here] = self._numbers[name]
            self._next_names[here] = name
        self._feature = self._next_numbers[here]
        self._entry = entry

    def within(self, name: str, entry: i64, place: i64) -> None:
        """Goes to one place of the feature's last axis, for features that are a number at each."""
        self.at(name, entry)
        self._entry = self._first_place() + place

    def skip(self) -> None:
        self._feature += 1

    def number(self, value: i64) -> None:
        if value:
            self.note((self._feature << FEATURE_BITS) + self._entry, value)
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
            self.note(self._first_key() + place, 1)
        self._feature += 1

    def named(self, label: str) -> None:
        self.one_of(self._places[self._feature][label])

    def members(self, places: i64) -> None:
        """A set: see `bits`."""
        key = self._first_key()
        while places:
            self.note(key + first(places), 1)
            places = rest(places)
        self._feature += 1

    def bag(self, bag: Bag) -> None:
        key, kinds = self._first_key(), bag.kinds
        while kinds:
            self.note(key + first(kinds), bag.count(first(kinds)))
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
            self.note(self._first_key() + place, value)

    def pair(self, row: i64, place: i64, value: i64) -> None:
        """The same for the last two axes."""
        if value:
            feature = self._feature
            offset = (self._entry * self._heights[feature] + row) * self._widths[feature] + place
            self.note((feature << FEATURE_BITS) + offset, value)

    def tally(self, place: i64) -> None:
        """Adds 1 to a place of the last axis, and stays on the feature."""
        key, index = self._first_key() + place, self.count - 2
        while index >= 0 and self.notes[index] >> FEATURE_BITS == self._feature:
            if self.notes[index] == key:
                self.notes[index + 1] += 1
                return
            index -= 2
        self.note(key, 1)

    def note(self, key: i64, value: i64) -> None:
        notes, count = self.notes, self.count
        notes[count] = key
        notes[count + 1] = value
        self.count = count + 2

    def _first_place(self) -> i64:
        feature = self._feature
        return self._entry * self._widths[feature]

    def _first_key(self) -> i64:
        return (self._feature << FEATURE_BITS) + self._first_place()
