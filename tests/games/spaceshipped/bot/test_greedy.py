"""The lab's verdicts rest on `greedy` making sense of cards that it has not been told about."""

import pytest

import driftdeck
from benchmarks.spaceshipped import CLEARLY, better_upgrades, gap, greedy_wins
from tests.games.spaceshipped.positions import (
    GAMBLE,
    LIFEBOAT,
    PREMIUM,
    SWAP,
    TAX,
    bundled_pack,
    game_with,
    meeting,
    position,
)
from tests.support.playing import new_match, play_on

GREEDY = driftdeck.bot("greedy")
BUNDLED = driftdeck.load("spaceshipped")

# The tax is only ever a drawback, so it comes with something to pay for.
CARDS = {
    "gamble": (f"each_turn(choose({GAMBLE}, nothing))", {"kind": "rolled"}),
    "tax": (f"price(resources, sell, 4); each_turn({TAX})", {"kind": "routine", "name": "Silver Tongues"}),
    "premium": (PREMIUM, {"kind": "triggered"}),
    "lifeboat": (LIFEBOAT, {"kind": "triggered"}),
    "swap": (f"each_turn(choose({SWAP}, nothing))", {"kind": "swapped"}),
}


def choice(state):
    return state.notation(0, GREEDY.choose(state.seen_by(0)))


def games_with(abilities, cost, use):
    """Of 24, those in which the card was bought, and those in which it was used."""
    game = game_with(bundled_pack(), Silver_Tongues={"abilities": abilities, "cost": cost})
    events = [play_on(new_match(game, seed)).events for seed in range(24)]
    wanted = [{"kind": "bought-upgrade", "card": "silver-tongues"}, use]
    return [sum(any(facts.items() <= each.seen_by(0).items() for each in told) for told in events) for facts in wanted]


@pytest.mark.slow
@pytest.mark.parametrize("card", CARDS)
def test_a_new_card_is_bought_and_used_when_cheap(card):
    abilities, use = CARDS[card]
    bought, used = games_with(abilities, 0, use)

    assert bought >= 4
    assert used >= 2


@pytest.mark.parametrize("card", CARDS)
def test_a_new_card_is_passed_over_when_dear_though_it_could_be_paid_for(card):
    def at(cost):
        game = game_with(pilots={"abilities": CARDS[card][0], "cost": cost})
        return choice(position(game, upgrade_row="pilots", wealth=25, closed=["ice", "ore", "crystal"]))

    assert (at(0), at(20)) == ("install pilots", "end turn")


@pytest.mark.parametrize(
    ("abilities", "bought"),
    [(PREMIUM, True), (LIFEBOAT, True), (f"each_turn({TAX})", False), ("when(sell(any), damage_hull(1))", False)],
)
def test_a_card_that_only_harms_is_refused_even_as_a_gift(abilities, bought):
    game = game_with(pilots={"abilities": abilities, "cost": 0})
    state = position(game, upgrade_row="pilots", wealth=8, closed=["ice", "ore"])

    assert choice(state) == ("install pilots" if bought else "end turn")


@pytest.mark.parametrize(
    ("effects", "for_it", "against_it"),
    [
        (f"choose({GAMBLE}, nothing)", {"installed": "skiff rookies aegis", "condition": 5}, {"condition": 1}),
        (f"choose({TAX}, wealth(-3))", {"wealth": 12}, {"wealth": 20}),
        (f"choose({SWAP}, nothing)", {"resource_row": "barge gem1 cooks"}, {"resource_row": "gem1 barge cooks"}),
        ("choose(damage_shields(3), wealth(-1))", {"condition": 3}, {}),
        ("choose(damage_hull(2), wealth(-9))", {"wealth": 20}, {"wealth": 20, "condition": 2}),
    ],
)
def test_an_option_is_weighed_in_the_position_at_hand(effects, for_it, against_it):
    assert [choice(meeting(effects, **fields)) for fields in (for_it, against_it)] == ["choose 1", "choose 2"]


@pytest.mark.slow
def test_a_great_gift_of_an_assay_lens_clearly_raises_the_wins():
    gift = game_with(bundled_pack(), Assay_Lens={"cost": 1, "abilities": "price(crystal, buy, -12)"})

    assert gap(greedy_wins(gift, 700, 1), greedy_wins(BUNDLED, 700, 1), 700) > CLEARLY


@pytest.mark.slow
def test_no_cheaper_or_stronger_upgrade_clearly_lowers_the_wins():
    """This finds only a gross fault. `scripts/bench spaceshipped` plays enough games to find a small one."""
    before = greedy_wins(BUNDLED, 150, 1)
    gaps = {
        (name, change): gap(greedy_wins(game, 150, 1), before, 150) for name, change, game in better_upgrades(BUNDLED)
    }

    assert len(gaps) == 26
    assert {key: each for key, each in gaps.items() if each < -CLEARLY} == {}


def test_a_good_card_is_given_up_if_it_has_the_last_crystal():
    game = game_with(gem1={"abilities": "each_turn(wealth(1))"}, gem4={"item": "Ice"})
    fields = {"installed": "skiff rookies gem1", "upgrade_row": "basic", "condition": 3, "captured": "gem2"}
    fields |= {"enemy": 3, "closed": ["ice", "ore"]}

    assert choice(position(game, cargo="gem3", **fields)) == "install basic"
    assert choice(position(game, **fields)) == "end turn"
