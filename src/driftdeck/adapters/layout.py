"""Where a game's features lie, and the tables that put the observer first and scale the cells."""

from array import array
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftdeck.adapters.hashing import Hashed
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.game import Game
from driftdeck.engine.observation import Axis, Feature, Location, OneOf, turned
from driftdeck.engine.parts import parts_of

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

TURN_ORDER = "turn_order"


class Layout:
    """The view's own features come first, so `planes` and `observer_first` move none of them."""

    def __init__(self, game: Game, observer_first: bool, scaled: bool, planes: bool) -> None:
        check_switches(observer_first=observer_first, scaled=scaled, planes=planes)
        self.game, self.observer_first, self.scaled, self.planes = game, observer_first, scaled, planes
        box, self._rules = parts_of(game).box, parts_of(game).rules
        self._part: Any = box.part("observation")
        self.encoder = getattr(box.part("encoding"), "encode", None)
        self.features: list[Feature] = []
        shapes = [self._part.features(self._rules) if self._part else Hashed()]
        if planes and (boards := getattr(self._part, "planes", None)):
            shapes.append(boards(self._rules))
        self._writers = [shape.lay_out(Location(self.features)) for shape in shapes]
        if any(self.turns(axis) is not None for feature in self.features for axis in feature.axes):
            place = OneOf(Axis("place", game.players), "The observer's seat, as the game counts them")
            write = place.lay_out(Location(self.features).at(TURN_ORDER))
            self._writers.append(lambda cells, view, entry: write(cells, view.get("seat"), entry))
        if len({feature.name for feature in self.features}) < len(self.features):
            raise BadInput(f"Two of {box.title}'s features have one name. Is a view's key called 'present'?")
        self.sizes = [feature.stop - feature.start for feature in self.features]
        self.size = sum(self.sizes)

    def cells_of(self, view: dict[str, Any]) -> Observation:
        """As they stand: neither turned nor scaled."""
        cells = array("f", [0]) * self.size
        try:
            for write in self._writers:
                write(cells, view, 0)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            cause = f"there is no place for {error}" if isinstance(error, KeyError) else error
            title = parts_of(self.game).box.title
            raise BadInput(f"The view does not fit the features of {title}: {cause}.") from error
        return np.frombuffer(cells, np.float32)

    def turns(self, axis: Axis) -> NDArray[np.intp] | None:
        """For each observer, where it finds each place. None if all find them where they are."""
        if not self.observer_first:
            return None
        places = np.array([turned(axis, seat) for seat in range(self.game.players)], np.intp)
        return None if (places == np.arange(len(axis))).all() else places

    @cached_property
    def order(self) -> NDArray[np.int32]:
        """For each observer, where each cell goes."""
        order = np.tile(np.arange(self.size, dtype=np.int32), (self.game.players, 1))
        for feature in self.features:
            for dimension, places in enumerate(map(self.turns, feature.axes)):
                for seat, row in enumerate(() if places is None else places):
                    cells = order[seat, feature.start : feature.stop].reshape(feature.shape)
                    cells[...] = cells.take(row, dimension)
        return order

    @cached_property
    def codes(self) -> tuple[list[int], list[float]]:
        """For each observer and feature, where its codes start in a table of what they become, or 0; and the table."""
        starts, table = [], [0.0]
        turns = [feature.codes and self.turns(feature.codes) for feature in self.features]
        for seat in range(self.game.players):
            for places in turns:
                starts.append(len(table) if isinstance(places, np.ndarray) else 0)
                table += [0.0, *(places[seat] + 1.0).tolist()] if isinstance(places, np.ndarray) else []
        return starts, table

    @cached_property
    def scales(self) -> tuple[list[float], list[float]]:
        """Each feature's slope and unit. A cell `x` becomes `x / (slope * abs(x) + unit)`."""
        slopes = [float(self.scaled and feature.usual > 0) for feature in self.features]
        return slopes, [float(f.usual or max(f.high, -f.low) if self.scaled else 1) for f in self.features]

    @cached_property
    def actions(self) -> NDArray[np.int32]:
        """For each observer, the action that stands for each move."""
        actions = np.tile(np.arange(self.game.move_count, dtype=np.int32), (self.game.players, 1))
        for name, axis in self._part.arguments(self._rules).items() if hasattr(self._part, "arguments") else ():
            if (places := self.turns(axis)) is not None:
                book = self._rules.book  # type: ignore[attr-defined]
                values = np.array([book.argument(move, name) for move in range(book.count)])
                # A verb has every combination of its arguments, so these rows differ in this argument alone.
                by_value = np.argsort(values, kind="stable")[(values < 0).sum() :].reshape(len(axis), -1)
                for seat, row in enumerate(places):
                    actions[seat, by_value] = actions[seat, by_value[row]]
        return actions

    @cached_property
    def moves(self) -> NDArray[np.int32]:
        """For each observer, the move that each action stands for."""
        return self.actions.argsort().astype(np.int32)

    def __reduce__(self) -> tuple[Any, ...]:
        return Layout, (self.game, self.observer_first, self.scaled, self.planes)


def check_switches(**switches: object) -> None:
    for name, value in switches.items():
        if not isinstance(value, int | np.bool_) or value not in (False, True):
            raise BadInput(f"{name} is True or False, not {quote(value)}.")
