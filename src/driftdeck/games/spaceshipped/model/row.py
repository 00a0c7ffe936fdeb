# compiled
"""A row of cards, packed into one integer so that a position copies quickly."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card, Cards

CARD_BITS: Final = 5
CARD_MASK: Final = 31


@final
class Row:
    """Places count from the left, from 0. `cards` is the set (see `bits`) of those in the row.

    `packed` is an `int`, which is native up to 12 cards and grows by itself after that.
    """

    def __init__(self, packed: int, size: i64, cards: Cards) -> None:
        self.packed = packed
        self.size = size
        self.cards = cards

    def at(self, place: i64) -> Card:
        return i64((self.packed >> int(place * CARD_BITS)) & CARD_MASK)

    def place_of(self, number: i64) -> i64:
        """SS-35: cards count from the right, and from the left if negative. `NOTHING` if the row has no such place."""
        place = self.size - number if number >= 0 else -number - 1
        return place if 0 <= place < self.size else i64(NOTHING)

    def exchange(self, place: i64, other: "Row", other_place: i64) -> None:
        """Two cards change places. The `other` row may be this one."""
        card, other_card = self.at(place), other.at(other_place)
        self.packed ^= int(card ^ other_card) << int(place * CARD_BITS)
        other.packed ^= int(card ^ other_card) << int(other_place * CARD_BITS)
        self.cards ^= only(card) ^ only(other_card)
        other.cards ^= only(card) ^ only(other_card)

    def add_left(self, card: Card) -> None:
        self.packed = (self.packed << CARD_BITS) | int(card)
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
        return Row(self.packed, self.size, self.cards)

    def listed(self) -> list[int]:
        return [self.at(place) for place in range(self.size)]

    def _take(self, place: i64) -> Card:
        card = self.at(place)
        offset = int(place * CARD_BITS)
        left = self.packed & ((1 << offset) - 1)
        self.packed = left | ((self.packed >> (offset + CARD_BITS)) << offset)
        self.size -= 1
        self.cards &= ~only(card)
        return card


def empty_row() -> Row:
    return Row(0, 0, 0)
