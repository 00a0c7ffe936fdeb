# compiled
"""A hand, draw pile or discard pile. Unlike the engine's `Bag`, it holds any number of kinds of card."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.dice import Dice
from driftdeck.games.dead_space.model.cards import CardNumber


@final
@mypyc_attr(acyclic=True)
class Pile:
    """Card numbers in rising order. It has no order of its own to leak: the top is decided when it is drawn."""

    def __init__(self, slots: vec[i64], size: i64) -> None:
        self.slots = slots
        self.size = size

    def at(self, index: i64) -> CardNumber:
        return self.slots[index]

    def repeats_at(self, index: i64) -> bool:
        return index > 0 and self.slots[index] == self.slots[index - 1]

    def holds(self, card: CardNumber) -> bool:
        return self._index(card) < self.size

    def add(self, card: CardNumber) -> None:
        if self.size == len(self.slots):
            self.slots = append(self.slots, card)
        index = self.size
        while index > 0 and self.slots[index - 1] > card:
            self.slots[index] = self.slots[index - 1]
            index -= 1
        self.slots[index] = card
        self.size += 1

    def remove(self, card: CardNumber) -> None:
        self._take(self._index(card))

    def draw(self, dice: Dice) -> CardNumber:
        """Removes one card at random. The pile must not be empty."""
        return self._take(dice.below(self.size))

    def copy(self) -> "Pile":
        return Pile(self.slots[: self.size], self.size)

    def listed(self) -> list[int]:
        return [self.slots[index] for index in range(self.size)]

    def _index(self, card: CardNumber) -> i64:
        index: i64 = 0
        while index < self.size and self.slots[index] != card:
            index += 1
        return index

    def _take(self, index: i64) -> CardNumber:
        card = self.slots[index]
        self.size -= 1
        for later in range(index, self.size):
            self.slots[later] = self.slots[later + 1]
        return card


def pile_of(cards: list[int]) -> Pile:
    return Pile(vec[i64](sorted(cards)), len(cards))


def empty_pile() -> Pile:
    return Pile(vec[i64](), 0)
