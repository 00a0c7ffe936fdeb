# compiled
"""A row of cards, packed into integers so that a position copies quickly."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import only

NO_PLACE: Final = -1  # what the rest of the game calls `NOTHING`
CARD_BITS: Final = 5
CARD_MASK: Final = 31
WORD_CARDS: Final = 12  # as many as fit in a native integer
LAST_OFFSET: Final = (WORD_CARDS - 1) * CARD_BITS


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Row:
    """Places count from the left, from 0. `cards` is the set (see `bits`) of those in the row.

    `packed` has the first 12 cards. `beyond`, which is slower, has any more that a large deck brings.
    """

    def __init__(self, packed: i64, beyond: int, size: i64, cards: i64) -> None:
        self.packed = packed
        self.beyond = beyond
        self.size = size
        self.cards = cards

    def at(self, place: i64) -> i64:
        if place >= WORD_CARDS:
            return self._beyond_at(place)
        return (self.packed >> (place * CARD_BITS)) & CARD_MASK

    def place_of(self, number: i64) -> i64:
        """SS-35: cards count from the right, and from the left if negative. `NO_PLACE` if the row has no such one."""
        place = self.size - number if number >= 0 else -number - 1
        return place if 0 <= place < self.size else i64(NO_PLACE)

    def exchange(self, place: i64, other: "Row", other_place: i64) -> None:
        """Two cards change places. The `other` row may be this one."""
        card, other_card = self.at(place), other.at(other_place)
        self.put(place, other_card)
        other.put(other_place, card)
        self.cards ^= only(card) ^ only(other_card)
        other.cards ^= only(card) ^ only(other_card)

    def put(self, place: i64, card: i64) -> None:
        """Writes over a place. The caller keeps `cards` true."""
        change = self.at(place) ^ card
        if place < WORD_CARDS:
            self.packed ^= change << (place * CARD_BITS)
        else:
            self.beyond ^= int(change) << int((place - WORD_CARDS) * CARD_BITS)

    def add_left(self, card: i64) -> None:
        if self.size >= WORD_CARDS:
            self._spill()
        self.packed = (self.packed << CARD_BITS) | card
        self.size += 1
        self.cards |= only(card)

    def take(self, place: i64) -> i64:
        card = self.at(place)
        if place < WORD_CARDS:
            offset = place * CARD_BITS
            self.packed = (self.packed & (only(offset) - 1)) | ((self.packed >> (offset + CARD_BITS)) << offset)
        if self.size > WORD_CARDS:
            self._close_gap_beyond(place)
        self.size -= 1
        self.cards &= ~only(card)
        return card

    def take_right(self) -> i64:
        return self.take(self.size - 1)

    def remove(self, card: i64) -> None:
        """The gap closes (SS-17)."""
        place: i64 = 0
        while self.at(place) != card:
            place += 1
        self.take(place)

    def copy(self) -> "Row":
        return Row(self.packed, self.beyond, self.size, self.cards)

    def listed(self) -> list[int]:
        return [self.at(place) for place in range(self.size)]

    def _beyond_at(self, place: i64) -> i64:
        return i64((self.beyond >> int((place - WORD_CARDS) * CARD_BITS)) & CARD_MASK)

    def _spill(self) -> None:
        self.beyond = (self.beyond << CARD_BITS) | int(self.packed >> LAST_OFFSET)
        self.put(WORD_CARDS - 1, 0)

    def _close_gap_beyond(self, place: i64) -> None:
        if place < WORD_CARDS:
            self.put(WORD_CARDS - 1, self.at(WORD_CARDS))
        offset = int(max(place - WORD_CARDS, i64(0)) * CARD_BITS)
        self.beyond = (self.beyond & ((1 << offset) - 1)) | ((self.beyond >> (offset + CARD_BITS)) << offset)


def empty_row() -> Row:
    return Row(0, 0, 0, 0)


def row_of(cards: list[int]) -> Row:
    row = empty_row()
    for card in reversed(cards):
        row.add_left(card)
    return row
