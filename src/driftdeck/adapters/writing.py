# compiled
"""Observations and masks as lists of the cells that are not 0, which NumPy then pours into arrays."""

from typing import Any, Final, final

import numpy as np
from librt.vecs import extend, vec
from mypy_extensions import i32, i64

from driftdeck.adapters.layout import TURN_ORDER, Layout, Mask, Observation
from driftdeck.engine.errors import BadInput, IllegalMove, quote
from driftdeck.engine.game import State, legal_moves
from driftdeck.engine.observation.sheet import FEATURE_BITS, PLACE_MASK, Sheet

# Looked up once, as a single environment's step is mostly these calls.
INDEX: Final[Any] = np.dtype(np.int64)
REAL: Final[Any] = np.dtype(np.float64)
CELL: Final[Any] = np.dtype(np.float32)
FLAG: Final[Any] = np.dtype(np.int8)
LEGAL: Final[Any] = np.ones((), FLAG)
array_of: Final[Any] = np.frombuffer
_zeros: Final[Any] = np.zeros


@final
class Writer:
    """Every adapter's way from a state to arrays, and the one place where cells are turned and scaled."""

    def __init__(self, layout: Layout) -> None:
        features = layout.features
        self._layout = layout
        self._encoder: Any = layout.encoder
        self._size: i64 = layout.size
        self._move_count: i64 = layout.game.move_count
        self._sheet = Sheet(features)
        self._tells_seat = self._sheet.has(TURN_ORDER)
        self._starts = vec[i64]([feature.start for feature in features] + [layout.size])
        self._order = _vec(layout.order)
        self._actions, self._moves = _vec(layout.actions), _vec(layout.moves)
        self._code_starts, self._codes = vec[i64](layout.codes[0]), vec[float](layout.codes[1])
        self._slopes, self._units = vec[float](layout.scales[0]), vec[float](layout.scales[1])
        self._cells, self._values = vec[i64]([0]), vec[float]([0.0])
        self._cell_count: i64 = 0
        self._offers = vec[i64]([0])
        self._offer_count: i64 = 0

    def move(self, seat: i64, action: int) -> i64:
        if not 0 <= action < int(self._move_count):
            raise IllegalMove(f"There is no move {quote(action)}: moves run from 0 to {self._move_count - 1}.")
        return i64(self._moves[seat * self._move_count + action])

    def observation(self, state: State, seat: i64) -> Observation:
        self.observe(state, seat, 0)
        return self.pour_observations(_zeros(self._size, CELL))

    def mask(self, state: State, seat: i64) -> Mask:
        self.offer(state, seat, 0)
        return self.pour_masks(_zeros(self._move_count, FLAG))

    def observe(self, state: State, seat: i64, row: i64) -> None:
        if self._encoder is None:
            self.observe_view(state.view(seat), row)
            return
        self._sheet.begin()
        self._encoder(state, seat, self._sheet)
        if self._tells_seat:
            self._sheet.at(TURN_ORDER)
            self._sheet.one_of(seat)
        self._transform(seat, row, vec[float]())

    def observe_view(self, view: Any, row: i64) -> None:
        cells = self._layout.cells_of(view)
        filled, starts = cells.nonzero()[0], array_of(self._starts, INDEX)
        features = starts.searchsorted(filled, "right") - 1
        self._sheet.begin()
        keys = (features << FEATURE_BITS) + filled - starts[features]
        for key in keys.tolist():
            self._sheet.note(key, 0)
        self._transform(view.get("seat") or 0 if self._tells_seat else 0, row, vec[float](cells[filled].tolist()))

    def offer(self, state: State, seat: i64, row: i64) -> None:
        moves, count = legal_moves(state, seat), self._offer_count
        while count + moves.count > len(self._offers):
            self._offers = extend(self._offers, self._offers[:])
        offers, actions, width = self._offers, self._actions, self._move_count
        slots, first_cell, first_action = moves.slots, row * width, seat * width
        for index in range(moves.count):
            offers[count + index] = first_cell + i64(actions[first_action + slots[index]])
        self._offer_count = count + moves.count

    def pour_observations(self, flat: Observation) -> Observation:
        """Into an array that is 0 in the rows that were written."""
        count, self._cell_count = self._cell_count, 0
        flat[array_of(self._cells, INDEX, count)] = array_of(self._values, REAL, count).astype(CELL)
        return flat

    def pour_masks(self, flat: Mask) -> Mask:
        count, self._offer_count = self._offer_count, 0
        flat[array_of(self._offers, INDEX, count)] = LEGAL
        return flat

    def forget(self) -> None:
        """Drops what a step that failed has left unpoured."""
        self._cell_count = self._offer_count = 0

    def _transform(self, seat: i64, row: i64, given: vec[float]) -> None:
        """Places the sheet's cells in a flat batch, and scales them. A view's values are `given`: not all are whole."""
        notes, count, done = self._sheet.notes, self._sheet.count >> 1, self._cell_count
        while done + count > len(self._cells):
            self._cells, self._values = extend(self._cells, self._cells[:]), extend(self._values, self._values[:])
        cells, values, starts, order = self._cells, self._values, self._starts, self._order
        code_starts, slopes, units = self._code_starts, self._slopes, self._units
        first_cell, first_turn, first_code = row * self._size, seat * self._size, seat * len(units)
        for index in range(count):
            key = notes[2 * index]
            value = given[index] if len(given) else float(notes[2 * index + 1])
            feature = key >> FEATURE_BITS
            cell = starts[feature] + (key & PLACE_MASK)
            if cell >= starts[feature + 1]:
                raise self._overflow(feature)
            codes = code_starts[first_code + feature]
            if codes:
                value = self._codes[codes + int(value)]
            cells[done + index] = first_cell + i64(order[first_turn + cell])
            values[done + index] = value / (slopes[feature] * abs(value) + units[feature])
        self._cell_count = done + count

    def _overflow(self, feature: i64) -> BadInput:
        return BadInput(f"The position has more than there is room for in {self._layout.features[feature].name}.")

    def __reduce__(self) -> tuple[Any, ...]:
        return Writer, (self._layout,)


def _vec(table: Any) -> vec[i32]:
    return vec[i32](table.ravel())
