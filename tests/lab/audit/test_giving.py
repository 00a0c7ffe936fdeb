"""What each game gives, and how reports name armies, bots and seats."""

from collections import Counter

import pytest

import driftdeck
from driftdeck.engine.bits import has
from driftdeck.engine.dice import dice_from_word
from driftdeck.engine.parts import parts_of
from driftdeck.lab.running.gifts import giving_of, play_arms
from driftdeck.lab.running.run import Run


def pairs(name, version, seat, **options):
    """Each gift, with the deal that has it and the one that has not."""
    giving = giving_of(parts_of(driftdeck.load(name, rules_version=version, **options)), "audit")
    for seed, gift in enumerate(giving.gifts):
        deals = (giving.deal(dice_from_word(seed), dice_from_word(99), seat, gift.group, each) for each in (gift, None))
        yield gift, *deals


@pytest.mark.parametrize("version", [1, 2])
def test_a_dead_space_card_ousts_others_and_changes_nothing_else(version):
    def cards(position, seat):
        return Counter(position.sides[seat].hand.listed() + position.sides[seat].pile.listed())

    for gift, given, without in pairs("dead-space", version, 1):
        assert cards(given, 0) == cards(without, 0)
        assert cards(given, 1).total() == cards(without, 1).total()
        assert cards(given, 1)[gift.number] >= 4
        assert set(cards(given, 1) - cards(without, 1)) <= {gift.number}
        assert gift.group in ("Neutral", given.catalogue.factions[given.sides[1].faction])


def test_a_secret_planet_stays_one_players_and_an_action_is_in_hand():
    for gift, given, without in pairs("planet-plunder", 1, 2):
        player = given.players[2]
        assert len({each.secret for each in given.players}) == 4
        assert player.hand.size == without.players[2].hand.size
        assert player.hand.count(gift.number) if gift.kind == "Action" else player.secret == gift.number


@pytest.mark.parametrize("version", [1, 2])
def test_an_upgrade_is_installed_and_no_card_is_lost(version):
    rules = parts_of(driftdeck.load("spaceshipped", rules_version=version)).rules
    for gift, given, _ in pairs("spaceshipped", version, 0):
        assert has(given.loadout.cards, gift.number)
        assert min(map(given.upgrade_price, range(given.deck.size))) > given.deck.wealth_max
        rules.check(given)
    usual = rules.new(dice_from_word(1), [], None)
    assert max(map(usual.upgrade_price, range(usual.deck.size))) < usual.deck.wealth_max


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_a_captain_has_the_ship_or_outfit_and_an_engine(version):
    for gift, given, _ in pairs("xia", version, 1, players=2):
        captain = given.captains[1]
        fitted = [placement.outfit.name for placement in captain.hold.layout.placements]
        if gift.kind == "Outfit":
            assert (gift.name in fitted) == bool(captain.hull().placements(given.catalogue.outfits[gift.number]))
        else:
            assert captain.hull().name == gift.name
        assert any(name.startswith("Engine") for name in fitted)
        assert given.captains[0].hull() is not captain.hull()


@pytest.mark.slow
def test_a_card_that_no_army_holds_wins_when_it_is_broken(cli, pack):
    cards = "name,faction,kind,cost,attack,defence,range,movement\nDoom,Rebels,Vehicle,0,99,99,99,99\n"
    with pytest.warns(UserWarning, match="is added"):
        game = driftdeck.load("dead-space", pack=pack("doom", "rules_version = 2\nopening_hand = 20", cards=cards))
    doom = giving_of(parts_of(game), "audit").gifts[-1]

    assert play_arms([(doom.group, doom)], Run(game, ["greedy"] * 2, 4, 1), range(1)) == (0, [[1.0]] * 4)


@pytest.mark.slow
def test_simulate_speaks_of_armies_levels_and_players(cli):
    arguments = "simulate dead-space --pack quick --option round_limit=2 --games 4 --seats normal,casual"
    named = cli(arguments, ["--setup", "0=Rebel Ghost Cell", "--setup", "1=Scaarroth"]).out
    by_lot = cli(arguments, "--seed 1").out

    assert all(label in named for label in ("Rebel Ghost Cell, Normal", "Scaarroth, Easy", "First player"))
    assert "greedy" not in named
    assert "Rebels" in by_lot
    assert cli(arguments, "--seed 1 --out kept").out == by_lot
    assert cli(arguments, "--seed 1 --json").json["digest"] in by_lot
