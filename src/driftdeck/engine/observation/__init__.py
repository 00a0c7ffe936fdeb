"""How a game lays its view out as numbers. Provisional: it may change between releases.

A game's `observation.py` has a function `features(rules)`, which returns a `Shape` that mirrors the view: `Fields` for
a dict with fixed keys, `Each` for a list or a dict by id, and a leaf for each value. Every leaf becomes one named
array, with an axis for each `Each` around it. Whatever the view leaves out stays 0. A view that holds more than its
shape has room for is an error, so nothing is dropped unseen. `sheet` writes the same cells from a position.
"""

import math
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

UNBOUNDED = 1_000_000_000
USUAL = 10  # for a number that has no bound, and names no usual size

Cells: TypeAlias = "array[float]"
# Takes the cells, a part of the view, and which entry of the surrounding axes it is.
Writer = Callable[[Cells, Any, int], None]
Turn = Callable[[int, int], int]  # from an observer and a place, to where that observer finds it


class Axis:
    """What one dimension runs over: ids as the view spells them, or a count of places from 0.

    `turn` reorders it to put the observer first, as an axis called `seat` does unasked. `grid` gives the rows and
    columns of a board whose spaces it lists.
    """

    def __init__(
        self, name: str, labels: Iterable[Hashable] | int, turn: Turn | None = None, grid: tuple["Axis", ...] = ()
    ) -> None:
        self.name = name
        self.labels = tuple(dict.fromkeys(range(labels) if isinstance(labels, int) else labels))
        self._places = {label: place for place, label in enumerate(self.labels)}
        self._turn = turn or (clockwise(len(self)) if name == "seat" else None)
        self._grid = grid

    def __len__(self) -> int:
        return len(self.labels)

    def __repr__(self) -> str:
        return f"<Axis {self.name}: {len(self)}>"


def clockwise(players: int) -> Turn:
    """For an axis that begins with the seats. Any places after them stay put."""
    return lambda observer, place: (place - observer) % players if place < players else place


def places_of(axis: Axis) -> dict[Hashable, int]:
    return axis._places


def turned(axis: Axis, observer: int) -> list[int]:
    """Where the observer finds each place."""
    places = range(len(axis))
    return [axis._turn(observer, place) for place in places] if axis._turn else list(places)


@dataclass(frozen=True)
class Feature:
    """One named array, which lies flat in the observation from `start` to `stop`. `codes` is set for a `Code`.

    Scaling divides it by its bound or, if it has a `usual` size, makes `x` into `x / (abs(x) + usual)`.
    """

    name: str
    meaning: str
    axes: tuple[Axis, ...]
    low: int
    high: int
    start: int
    codes: Axis | None = None
    usual: int = 0

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.axes))

    @property
    def stop(self) -> int:
        return self.start + math.prod(self.shape)


def as_planes(feature: Feature) -> Feature:
    """The same cells, with each board in its rows and columns."""
    return replace(feature, axes=tuple(each for axis in feature.axes for each in axis._grid or [axis]))


@dataclass(frozen=True)
class Location:
    """Where in the view a shape stands. All the locations of one layout add to one list of `features`."""

    features: list[Feature]
    path: tuple[str, ...] = ()
    axes: tuple[Axis, ...] = ()

    def at(self, key: str) -> "Location":
        return Location(self.features, (*self.path, key), self.axes)

    def along(self, axis: Axis) -> "Location":
        return Location(self.features, self.path, (*self.axes, axis))

    def claim(self, meaning: str, low: int, high: int, codes: Axis | None = None, usual: int = 0) -> int:
        """Adds a feature, and gives its first cell. Gymnasium wants a range even where a pack leaves only one value."""
        start = self.features[-1].stop if self.features else 0
        name, usual = ".".join(self.path), usual or (USUAL if high == UNBOUNDED else 0)
        self.features.append(Feature(name, meaning, self.axes, low, max(high, low + 1), start, codes, usual))
        return start


class Shape(ABC):
    @abstractmethod
    def lay_out(self, location: Location) -> Writer: ...


@dataclass(frozen=True)
class Number(Shape):
    """A number as it stands."""

    meaning: str
    most: int = UNBOUNDED
    least: int = 0
    usual: int = 0

    def lay_out(self, location: Location) -> Writer:
        start = location.claim(self.meaning, self.least, self.most, usual=self.usual)

        def write(cells: Cells, value: Any, entry: int) -> None:
            cells[start + entry] = value

        return write


class Signed(Number):
    def __init__(self, meaning: str, most: int = UNBOUNDED, usual: int = 0) -> None:
        super().__init__(meaning, most, -most, usual)


class Flag(Number):
    def __init__(self, meaning: str) -> None:
        super().__init__(meaning, 1)


@dataclass(frozen=True)
class OneOf(Shape):
    """An id, as a 1 at its place. None is all 0."""

    axis: Axis
    meaning: str

    def lay_out(self, location: Location) -> Writer:
        start, places, width = location.along(self.axis).claim(self.meaning, 0, 1), self.axis._places, len(self.axis)

        def write(cells: Cells, value: Any, entry: int) -> None:
            if value is not None:
                cells[start + entry * width + places[value]] = 1

        return write


@dataclass(frozen=True)
class Code(Shape):
    """An id, as its place counted from 1, where a `OneOf` would be too wide. None is 0."""

    axis: Axis
    meaning: str

    def lay_out(self, location: Location) -> Writer:
        start, places = location.claim(self.meaning, 0, len(self.axis), self.axis), self.axis._places

        def write(cells: Cells, value: Any, entry: int) -> None:
            if value is not None:
                cells[start + entry] = places[value] + 1

        return write


@dataclass(frozen=True)
class Counts(Shape):
    """A list of ids whose order says nothing, as how many it has of each. By default it is a set."""

    axis: Axis
    meaning: str
    most: int = 1
    usual: int = 0

    def lay_out(self, location: Location) -> Writer:
        start = location.along(self.axis).claim(self.meaning, 0, self.most, usual=self.usual)
        places, width = self.axis._places, len(self.axis)

        def write(cells: Cells, value: Any, entry: int) -> None:
            first = start + entry * width
            for label in value:
                cells[first + places[label]] += 1

        return write


class Fields(Shape):
    """A dict with the keys of any `parts`, and these. One that it lacks is taken as None."""

    def __init__(self, /, *parts: "Fields", **shapes: Shape) -> None:
        self.shapes: dict[str, Shape] = {key: shape for part in parts for key, shape in part.shapes.items()} | shapes

    def lay_out(self, location: Location) -> Writer:
        writers = [(key, shape.lay_out(location.at(key))) for key, shape in self.shapes.items()]
        keys = frozenset(self.shapes)

        def write(cells: Cells, value: Any, entry: int) -> None:
            if not keys.issuperset(value):
                raise KeyError(".".join((*location.path, str(next(key for key in value if key not in keys)))))
            for key, writer in writers:
                writer(cells, value.get(key), entry)

        return write


@dataclass(frozen=True)
class Each(Shape):
    """A dict by the axis's ids, or a list along it. If an entry can be all 0, a `Maybe` tells it from a missing one."""

    axis: Axis
    shape: Shape

    def lay_out(self, location: Location) -> Writer:
        writer, places, width = self.shape.lay_out(location.along(self.axis)), self.axis._places, len(self.axis)

        def write(cells: Cells, value: Any, entry: int) -> None:
            if isinstance(value, dict):
                for label, item in value.items():
                    writer(cells, item, entry * width + places[label])
                return
            if len(value) > width:
                raise ValueError(f"{'.'.join(location.path)} has {len(value)} entries, and room for {width}")
            for place, item in enumerate(value, entry * width):
                writer(cells, item, place)

        return write


@dataclass(frozen=True)
class Maybe(Shape):
    """Something that may be None or missing. It adds the flag `present`, whose `meaning` this is."""

    meaning: str
    shape: Shape

    def lay_out(self, location: Location) -> Writer:
        start, writer = location.at("present").claim(self.meaning, 0, 1), self.shape.lay_out(location)

        def write(cells: Cells, value: Any, entry: int) -> None:
            if value is not None:
                cells[start + entry] = 1
                writer(cells, value, entry)

        return write


@dataclass(frozen=True)
class Via(Shape):
    """A value that `convert` first rearranges, losing nothing, to fit `shape`. None stays all 0."""

    convert: Callable[[Any], Any]
    shape: Shape

    def lay_out(self, location: Location) -> Writer:
        convert, writer = self.convert, self.shape.lay_out(location)

        def write(cells: Cells, value: Any, entry: int) -> None:
            if value is not None:
                writer(cells, convert(value), entry)

        return write
