# compiled
"""An unordered heap of things that differ only by kind: a hand, a shuffled pile, a supply."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import only
from driftdeck.engine.dice import Dice


@final
@mypyc_attr(acyclic=True)
class Bag:
    """`size` is how many things it holds, and `kinds` the set (see `bits`) of kinds of which it holds any.

    A bag has no order, so it has none to leak: the top of a shuffled pile is decided when it is drawn.
    """

    def __init__(self, counts: vec[i64], size: i64, kinds: i64) -> None:
        self.counts = counts
        self.size = size
        self.kinds = kinds

    def count(self, kind: i64) -> i64:
        return self.counts[kind]

    def add(self, kind: i64, amount: i64) -> None:
        if amount > 0:
            self.counts[kind] += amount
            self.size += amount
            self.kinds |= only(kind)

    def remove(self, kind: i64, amount: i64) -> None:
        left = self.counts[kind] - amount
        self.counts[kind] = left
        self.size -= amount
        if left == 0:
            self.kinds &= ~only(kind)

    def remove_all(self, kind: i64) -> i64:
        """Returns how many there were."""
        amount = self.counts[kind]
        self.remove(kind, amount)
        return amount

    def add_all(self, other: "Bag") -> None:
        for kind in range(i64(len(self.counts))):
            self.add(kind, other.counts[kind])

    def clear(self) -> None:
        for kind in range(i64(len(self.counts))):
            self.counts[kind] = 0
        self.size = 0
        self.kinds = 0

    def draw(self, dice: Dice) -> i64:
        """Removes one thing at random and returns its kind. The bag must not be empty."""
        place = dice.below(self.size)
        kind: i64 = 0
        for count in self.counts:
            place -= count
            if place < 0:
                break
            kind += 1
        self.remove(kind, 1)
        return kind

    def copy(self) -> "Bag":
        return Bag(self.counts[:], self.size, self.kinds)

    def listed(self) -> list[int]:
        """Each thing's kind, in rising order."""
        things: list[int] = []
        for kind in range(len(self.counts)):
            things.extend([kind] * self.counts[kind])
        return things


def zeros(length: i64) -> vec[i64]:
    return vec[i64]([0] * length)


def empty_bag(kind_count: i64) -> Bag:
    return Bag(zeros(kind_count), 0, 0)


def full_bag(counts: list[int]) -> Bag:
    bag = empty_bag(len(counts))
    for kind, count in enumerate(counts):
        bag.add(kind, count)
    return bag
