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
        self.cards[row] = self.cards[row] & ~only(card) | i64(count > 0) << card

    def saw_enter(self, place: Place, card: Card, count: i64) -> None:
        self.set_count(place, card, self.count(place, card) + count)

    def saw_leave(self, place: Place, card: Card) -> None:
        if place >= 0 and not has(self.cards_in(place), card):
            place = SOME_RIVAL
        count = self.count(place, card)
        self.set_count(place, card, count - i64(count > 0))

    def rival_drew(self) -> None:
        """The unseen card could have been any of those known to be in the pile."""
        row = DRAW_PILE + SHARED_PLACES
        cards = known = self.cards[row]
        while cards:
            card = first(cards)
            cards = rest(cards)
            left = self.counts[row * self.kind_count + card] - 1
            self.counts[row * self.kind_count + card] = left
            known ^= i64(left == 0) << card
        self.cards[row] = known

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


def blank_memory(players: i64, kind_count: i64) -> Memory:
    places = players + SHARED_PLACES
    return Memory(zeros(places * kind_count), zeros(places), kind_count)
