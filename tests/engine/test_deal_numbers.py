"""A deal's two spellings."""

import random

import pytest

import driftdeck
from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.deal_numbers import read_deal, spell_deal


def test_every_deal_has_13_characters_that_are_no_decimal_and_read_back():
    chance = random.Random(0)
    for seed in [0, 1, 2**60, 2**64 - 1, *(chance.getrandbits(chance.randint(1, 64)) for _ in range(2000))]:
        spelt = spell_deal(seed)
        assert len(spelt) == 13
        assert spelt[0].isalpha()
        assert read_deal(spelt) == read_deal(spelt.lower()) == read_deal(str(seed)) == seed


@pytest.mark.parametrize("typed", ["aO0o0OOO0OiLu", " A000-0000\u00a00011V\n", "\uff2100000000011V"])
def test_look_alikes_and_gaps_are_forgiven(typed):
    assert read_deal(typed) == read_deal("A00000000011V") == 1024 + 32 + 27


def test_13_digits_are_a_decimal():
    assert read_deal("1234567890123") == 1234567890123


@pytest.mark.parametrize("typed", ["", "A0000000000", "A0000000000000", "Z000000000000", "l234567890123", "1.5"])
def test_anything_else_is_refused(typed):
    with pytest.raises(BadInput, match="13 letters and digits"):
        read_deal(typed)


@pytest.mark.parametrize("seed", [-5, 2**70 + 3])
def test_a_seed_beyond_64_bits_is_spelt_as_the_deal_that_it_gives(seed):
    game = driftdeck.load("spaceshipped")
    assert game.new(read_deal(spell_deal(seed))).to_dict() == game.new(seed).to_dict()
