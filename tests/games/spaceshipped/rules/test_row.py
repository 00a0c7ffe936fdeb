"""A packed row behaves as a list does, on both sides of the length at which its packing changes."""

import random

import pytest

from driftdeck.engine.bits import gathered
from driftdeck.games.spaceshipped.model.row import empty_row


@pytest.mark.parametrize("length", [3, 12, 13, 30])
def test_a_row_keeps_its_order(length):
    chance, row, cards = random.Random(length), empty_row(), []
    for _ in range(100):
        while len(cards) < length:
            cards.insert(0, chance.choice([card for card in range(30) if card not in cards]))
            row.add_left(cards[0])
        one, other = chance.sample(range(length), 2)
        row.exchange(one, row, other)
        cards[one], cards[other] = cards[other], cards[one]
        row.remove(cards.pop(chance.randrange(length)))

        assert row.take_right() == cards.pop()
        assert (row.copy().listed(), row.cards) == (cards, gathered(cards))
