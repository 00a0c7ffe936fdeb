# compiled
"""Observations and masks as lists of the cells that are not 0, which NumPy then pours into arrays."""

from typing import Any, Final, final

import numpy as np
from librt.vecs import extend, vec
from mypy_extensions import i32, i64

from driftdeck.adapters.layout import TURN_ORDER, Layout, Mask, Observation
from driftdeck.engine.errors import IllegalMove, quote
from driftdeck.engine.game import State, legal_moves
from driftdeck.engine.observation.sheet import Sheet

# Looked up once, as a single environment's step is mostly these calls.
INDEX: Final[Any] = np.dtype(np.int64)
REAL: Final[Any] = np.dtype(np.float64)
CELL: Final[Any] = np.dtype(np.float32)
FLAG: Final[Any] = np.dtype(np.int8)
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
        self._sheet = Sheet(features, layout.size)
        self._tells_seat = self._sheet.has(TURN_ORDER)
        self._features = _vec(np.repeat(np.arange(len(features), dtype=np.int32), layout.sizes))
        self._order = _vec(layout.order)
        self._actions, self._moves = _vec(layout.actions), _vec(layout.moves)
        self._code_starts, self._codes = vec[i64](layout.codes[0]), vec[float](layout.codes[1])
        self._slopes, self._units = vec[float](layout.scales[0]), vec[float](layout.scales[1])
        self._cells, self._values, self._offers = vec[i64]([0]), vec[float]([0.0]), vec[i64]([0])
        self._cell_count: i64 = 0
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
        self._encoder(state, seat, self._sheet)
        if self._tells_seat:
            self._sheet.at(TURN_ORDER)
            self._sheet.one_of(seat)
        self._transform(seat, row)

    def observe_view(self, view: dict[str, Any], row: i64) -> None:
        cells = self._layout.cells_of(view)
        for cell in cells.nonzero()[0].tolist():
            self._sheet.put(cell, cells.item(cell))
        self._transform(view.get("seat") or 0 if self._tells_seat else 0, row)

    def offer(self, state: State, seat: i64, row: i64) -> None:
        moves, count = legal_moves(state, seat), self._offer_count
        while count + moves.count > len(self._offers):
            self._offers = extend(self._offers, self._offers[:])
        offers, actions, width = self._offers, self._actions, self._move_count
        for index in range(moves.count):
            offers[count + index] = row * width + i64(actions[seat * width + moves.at(index)])
        self._offer_count = count + moves.count

    def pour_observations(self, flat: Observation) -> Observation:
        """Into an array that is 0 in the rows that were written."""
        count, self._cell_count = self._cell_count, 0
        flat[array_of(self._cells, INDEX, count)] = array_of(self._values, REAL, count).astype(CELL)
        return flat

    def pour_masks(self, flat: Mask) -> Mask:
        count, self._offer_count = self._offer_count, 0
        flat[array_of(self._offers, INDEX, count)] = 1
        return flat

    def forget(self) -> None:
        """Drops what a step that failed has left unpoured."""
        self._transform(0, 0)
        self._cell_count = self._offer_count = 0

    def _transform(self, seat: i64, row: i64) -> None:
        """Empties the sheet."""
        sheet, count = self._sheet, self._cell_count
        while count + sheet.count > len(self._cells):
            self._cells, self._values = extend(self._cells, self._cells[:]), extend(self._values, self._values[:])
        written, filled, cells, values = sheet.cells, sheet.filled, self._cells, self._values
        features, order, code_starts = self._features, self._order, self._code_starts
        slopes, units, size = self._slopes, self._units, self._size
        for index in range(sheet.count):
            cell = filled[index]
            feature, value = i64(features[cell]), written[cell]
            written[cell] = 0.0
            codes = code_starts[seat * len(units) + feature]
            if codes:
                value = self._codes[codes + int(value)]
            cells[count + index] = row * size + i64(order[seat * size + cell])
            values[count + index] = value / (slopes[feature] * abs(value) + units[feature])
        self._cell_count = count + sheet.count
        sheet.count = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return Writer, (self._layout,)


def _vec(table: Any) -> vec[i32]:
    return vec[i32](table.ravel())
