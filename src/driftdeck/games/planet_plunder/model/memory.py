# compiled
"""What one player has seen go into hidden places, so that samples keep it there (PP-14, PP-18, PP-23)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.model.deck import Card, Cards

Place = i64  # a rival's seat, or one of these
DRAW_PILE: Final = -2
SOME_RIVAL: Final = -1  # in a rival's hand, on top of the cards known to be in a particular one
SHARED_PLACES: Final = 2


@final
@mypyc_attr(acyclic=True)
class Memory:
    """For each place and card, how many are certainly there. There may be more."""

    def __init__(self, counts: vec[i64], cards: vec[i64], kind_count: i64) -> None:
        self.counts = counts
        self.cards = cards  # for each place, the set of cards with a count above 0
        self.kind_count = kind_count

    def cards_in(self, place: Place) -> Cards:
        return self.cards[place + SHARED_PLACES]

    def count(self, place: Place, card: Card) -> i64:
        return self.counts[(place + SHARED_PLACES) * self.kind_count + card]

    def set_count(self, place: Place, card: Card, count: i64) -> None:
        row = place + SHARED_PLACES
        self.counts[row * self.kind_count + card] = count
        if count > 0:
            self.cards[row] |= only(card)
        else:
            self.cards[row] &= ~only(card)

    def saw_enter(self, place: Place, card: Card, count: i64) -> None:
        self.set_count(place, card, self.count(place, card) + count)

    def saw_leave(self, place: Place, card: Card) -> None:
        if has(self.cards_in(place), card):
            self._forget(place, only(card))
        elif place >= 0 and has(self.cards_in(SOME_RIVAL), card):
            self._forget(SOME_RIVAL, only(card))

    def rival_drew(self) -> None:
        """The unseen card could have been any of those known to be in the pile."""
        cards = self.cards_in(DRAW_PILE)
        if cards:
            self._forget(DRAW_PILE, cards)

    def rival_took(self, thief: Seat, victim: Seat, victim_held: i64) -> None:
        """One rival took an unseen card from another. If the victim held only one kind, it was that."""
        cards = self.cards_in(victim)
        while cards:
            card = first(cards)
            cards = rest(cards)
            self.saw_enter(thief if self.count(victim, card) == victim_held else i64(SOME_RIVAL), card, 1)
            self.saw_leave(victim, card)

    def listed(self, place: Place) -> list[int]:
        known: list[int] = []
        for card in range(self.kind_count):
            known.extend([int(card)] * self.count(place, card))
        return known

    def copy(self) -> "Memory":
        return Memory(self.counts[:], self.cards[:], self.kind_count)

    def _forget(self, place: Place, cards: Cards) -> None:
        """One of each of these, which must be known to be there."""
        row, counts, known = place + SHARED_PLACES, self.counts, self.cards_in(place)
        while cards:
            card = first(cards)
            cards = rest(cards)
            counts[row * self.kind_count + card] -= 1
            known ^= i64(counts[row * self.kind_count + card] == 0) << card
        self.cards[row] = known


def blank_memory(players: i64, kind_count: i64) -> Memory:
    places = players + SHARED_PLACES
    return Memory(zeros(places * kind_count), zeros(places), kind_count)
