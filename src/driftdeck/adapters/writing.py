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
        self._transform(seat, row)

    def observe_view(self, view: Any, row: i64) -> None:
        cells = self._layout.cells_of(view)
        filled, starts = cells.nonzero()[0], array_of(self._starts, INDEX)
        features = starts.searchsorted(filled, "right") - 1
        self._sheet.begin()
        keys = (features << FEATURE_BITS) + filled - starts[features]
        for key, value in zip(keys.tolist(), cells[filled].tolist(), strict=True):
            self._sheet.note(key, value)
        self._transform(view.get("seat") or 0 if self._tells_seat else 0, row)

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
        sheet = self._sheet
        count, sheet.start, sheet.count = sheet.count, 0, 0
        flat[array_of(sheet.keys, INDEX, count)] = array_of(sheet.values, REAL, count).astype(CELL)
        return flat

    def pour_masks(self, flat: Mask) -> Mask:
        count, self._offer_count = self._offer_count, 0
        flat[array_of(self._offers, INDEX, count)] = LEGAL
        return flat

    def forget(self) -> None:
        """Drops what a step that failed has left unpoured."""
        self._sheet.start = self._sheet.count = self._offer_count = 0

    def _transform(self, seat: i64, row: i64) -> None:
        """Makes the last observation's keys into places in a flat batch, and scales its values."""
        sheet, starts, order, code_starts = self._sheet, self._starts, self._order, self._code_starts
        keys, values, slopes, units = sheet.keys, sheet.values, self._slopes, self._units
        first_cell, first_turn, first_code = row * self._size, seat * self._size, seat * len(units)
        for index in range(sheet.start, sheet.count):
            key, value = keys[index], values[index]
            feature = key >> FEATURE_BITS
            cell = starts[feature] + (key & PLACE_MASK)
            if cell >= starts[feature + 1]:
                raise self._overflow(feature)
            codes = code_starts[first_code + feature]
            if codes:
                value = self._codes[codes + int(value)]
            keys[index] = first_cell + i64(order[first_turn + cell])
            values[index] = value / (slopes[feature] * abs(value) + units[feature])
        sheet.start = sheet.count

    def _overflow(self, feature: i64) -> BadInput:
        return BadInput(f"The position has more than there is room for in {self._layout.features[feature].name}.")

    def __reduce__(self) -> tuple[Any, ...]:
        return Writer, (self._layout,)


def _vec(table: Any) -> vec[i32]:
    return vec[i32](table.ravel())
