# compiled
"""A row of cards, packed into one integer so that a position copies quickly."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.spaceshipped.model.pieces import Card, Cards

CARD_BITS: Final = 4
CARD_MASK: Final = 15


@final
class Row:
    """Places count from the left, from 0. `cards` is the set (see `bits`) of those in the row."""

    def __init__(self, packed: i64, size: i64, cards: Cards) -> None:
        self._packed = packed
        self.size = size
        self.cards = cards

    def at(self, place: i64) -> Card:
        return (self._packed >> (place * CARD_BITS)) & CARD_MASK

    def add_left(self, card: Card) -> None:
        self._packed = (self._packed << CARD_BITS) | card
        self.size += 1
        self.cards |= only(card)

    def take_right(self) -> Card:
        return self._take(self.size - 1)

    def remove(self, card: Card) -> None:
        """The gap closes (SS-17)."""
        place: i64 = 0
        while self.at(place) != card:
            place += 1
        self._take(place)

    def copy(self) -> "Row":
        return Row(self._packed, self.size, self.cards)

    def listed(self) -> list[int]:
        return [self.at(place) for place in range(self.size)]

    def _take(self, place: i64) -> Card:
        card = self.at(place)
        offset = place * CARD_BITS
        left = self._packed & (only(offset) - 1)
        self._packed = left | ((self._packed >> (offset + CARD_BITS)) << offset)
        self.size -= 1
        self.cards &= ~only(card)
        return card


def empty_row() -> Row:
    return Row(0, 0, 0)
