# compiled
"""A row of cards, packed into integers so that a position copies quickly."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card, Cards

CARD_BITS: Final = 5
CARD_MASK: Final = 31
WORD_CARDS: Final = 12  # as many as fit in a native integer
LAST_OFFSET: Final = (WORD_CARDS - 1) * CARD_BITS


@final
class Row:
    """Places count from the left, from 0. `cards` is the set (see `bits`) of those in the row.

    `packed` has the first 12 cards. `beyond`, which is slower, has any more that a large deck brings.
    """

    def __init__(self, packed: i64, beyond: int, size: i64, cards: Cards) -> None:
        self.packed = packed
        self.beyond = beyond
        self.size = size
        self.cards = cards

    def at(self, place: i64) -> Card:
        if place >= WORD_CARDS:
            return self._beyond_at(place)
        return (self.packed >> (place * CARD_BITS)) & CARD_MASK

    def place_of(self, number: i64) -> i64:
        """SS-35: cards count from the right, and from the left if negative. `NOTHING` if the row has no such place."""
        place = self.size - number if number >= 0 else -number - 1
        return place if 0 <= place < self.size else i64(NOTHING)

    def exchange(self, place: i64, other: "Row", other_place: i64) -> None:
        """Two cards change places. The `other` row may be this one."""
        card, other_card = self.at(place), other.at(other_place)
        self.put(place, other_card)
        other.put(other_place, card)
        self.cards ^= only(card) ^ only(other_card)
        other.cards ^= only(card) ^ only(other_card)

    def put(self, place: i64, card: Card) -> None:
        """Writes over a place. The caller keeps `cards` true."""
        change = self.at(place) ^ card
        if place < WORD_CARDS:
            self.packed ^= change << (place * CARD_BITS)
        else:
            self.beyond ^= int(change) << int((place - WORD_CARDS) * CARD_BITS)

    def add_left(self, card: Card) -> None:
        if self.size >= WORD_CARDS:
            self.beyond = (self.beyond << CARD_BITS) | int(self.packed >> LAST_OFFSET)
            self.put(WORD_CARDS - 1, 0)
        self.packed = (self.packed << CARD_BITS) | card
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
        return Row(self.packed, self.beyond, self.size, self.cards)

    def listed(self) -> list[int]:
        return [self.at(place) for place in range(self.size)]

    def _beyond_at(self, place: i64) -> Card:
        return i64((self.beyond >> int((place - WORD_CARDS) * CARD_BITS)) & CARD_MASK)

    def _take(self, place: i64) -> Card:
        card = self.at(place)
        if self.size > WORD_CARDS:
            for later in range(place, self.size):
                self.put(later, self.at(later + 1))
        else:
            offset = place * CARD_BITS
            left = self.packed & (only(offset) - 1)
            self.packed = left | ((self.packed >> (offset + CARD_BITS)) << offset)
        self.size -= 1
        self.cards &= ~only(card)
        return card


def empty_row() -> Row:
    return Row(0, 0, 0, 0)
