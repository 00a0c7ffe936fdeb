# compiled
"""A reusable list of move numbers, so that a playout allocates nothing to ask what is legal."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, rest

MoveNumber = i64

FIRST_CAPACITY: Final = 32
LARGEST_SET: Final = 62
FEW: Final = 4
LONGEST_TO_INSERT: Final = 40  # up to here, sorting native integers beats sorting a list


@final
@mypyc_attr(acyclic=True)
class MoveList:
    def __init__(self) -> None:
        self.slots = zeros(FIRST_CAPACITY)
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def add(self, move: MoveNumber) -> None:
        if self.count == len(self.slots):
            self._grow()
        self.slots[self.count] = move
        self.count += 1

    def add_each(self, start: MoveNumber, offsets: i64) -> None:
        """Adds the moves that lie a set of offsets (see `bits`) after `start`."""
        slots, count = self.slots, self.count
        while offsets:
            if count == len(slots):
                self._grow()
                slots = self.slots
            slots[count] = start + first(offsets)
            count += 1
            offsets = rest(offsets)
        self.count = count

    def add_few(self, start: MoveNumber, offsets: i64) -> None:
        """As `add_each`, and quicker where the set has a few, whose number the processor would guess wrong."""
        if self.count + FEW > len(self.slots):
            self._grow()
        count, left = self.count, i64(FEW)
        while left:
            move = start + first(offsets | 1 << LARGEST_SET - 1)
            self.slots[count] = move
            count += i64(offsets != 0)
            offsets &= offsets - 1
            left -= 1
        self.count = count
        if offsets:
            self.add_each(start, offsets)

    def at(self, index: i64) -> MoveNumber:
        return self.slots[index]

    def holds(self, move: MoveNumber) -> bool:
        index: i64 = 0
        while index < self.count and self.slots[index] != move:
            index += 1
        return index < self.count

    def listed(self) -> list[int]:
        """A fresh list, ascending."""
        copy, is_short = self.slots[: self.count], self.count <= LONGEST_TO_INSERT
        if is_short:
            _sort_by_insertion(copy)
        moves: list[int] = [move for move in copy]  # noqa: C416 (compiled, this is quicker than list)
        if not is_short:
            moves.sort()
        return moves

    def _grow(self) -> None:
        self.slots = extend(self.slots, zeros(len(self.slots)))


def _sort_by_insertion(moves: vec[i64]) -> None:
    for index in range(i64(1), i64(len(moves))):
        move, place = moves[index], index
        while place > 0 and moves[place - 1] > move:
            moves[place] = moves[place - 1]
            place -= 1
        moves[place] = move
