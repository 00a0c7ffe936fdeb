# compiled
"""A reusable list of move numbers, so that a playout allocates nothing to ask what is legal."""

from typing import Final, final

from librt.vecs import append
from mypy_extensions import i64

from driftdeck.engine.bag import zeros

FIRST_CAPACITY: Final = 32


@final
class MoveList:
    def __init__(self) -> None:
        self.slots = zeros(FIRST_CAPACITY)
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def add(self, move: i64) -> None:
        if self.count == len(self.slots):
            self.slots = append(self.slots, move)
        else:
            self.slots[self.count] = move
        self.count += 1

    def at(self, index: i64) -> i64:
        return self.slots[index]

    def holds(self, move: i64) -> bool:
        index: i64 = 0
        while index < self.count and self.slots[index] != move:
            index += 1
        return index < self.count

    def listed(self) -> list[int]:
        """A fresh list, ascending."""
        moves: list[int] = [self.slots[index] for index in range(self.count)]
        moves.sort()
        return moves
