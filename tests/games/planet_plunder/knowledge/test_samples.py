"""What a seat has seen stays where it was seen in every sample."""

import pytest

from driftdeck import BadInput
from tests.games.planet_plunder.positions import load, position, whole
from tests.support.playing import play


def samples(state, seat):
    return [whole(state.sample(seat, seed)) for seed in range(100)]


def always_holds(state, viewer, holder, card):
    return all(card in table["players"][holder]["hand"] for table in samples(state, viewer))


def after_losing_a_shield(thiefs_hand=""):
    state = position(hands={0: f"take-a-card {thiefs_hand}", 1: "shield", 2: "take-a-card"}, tables={0: "mars"})
    play(state, 0, "take a card from 1")
    play(state, 1, "allow")
    return state


def test_a_card_taken_from_you_stays_in_that_hand_until_one_like_it_is_played():
    state = after_losing_a_shield("earth venus")
    assert state.view(1)["players"][0]["known_cards"] == ["shield"]
    assert not always_holds(state, 2, 0, "shield")

    play(state, 0, "place earth")
    assert always_holds(state, 1, 0, "shield")

    play(state, 0, "shield mars")
    assert not always_holds(state, 1, 0, "shield")


@pytest.mark.parametrize(("thiefs_hand", "certain"), [("", True), ("earth", False)])
def test_a_known_card_may_be_taken_on_by_another_rival(thiefs_hand, certain):
    state = after_losing_a_shield(thiefs_hand)
    play(state, 0, "end turn")
    play(state, 1, "end turn")
    play(state, 2, "take a card from 0")
    play(state, 0, "allow")

    assert always_holds(state, 1, 2, "shield") == certain
    assert all("shield" in table["players"][0]["hand"] + table["players"][2]["hand"] for table in samples(state, 1))


def test_an_area_seen_going_into_the_pile_is_there_until_a_rival_draws():
    state = position(hands={0: "attack", 2: "earth venus ceres"}, tables={1: "pluto", 2: "pluto"})
    play(state, 0, "attack pluto of 1")
    assert all("pluto" in table["draw_pile"] for table in samples(state, 0))

    play(state, 0, "end turn")
    assert not all("pluto" in table["draw_pile"] for table in samples(state, 0))


def test_cards_unseen_when_the_pile_ran_out_stay_in_rivals_hands():
    state = position(hands={2: "pluto pluto"}, pile="earth")
    play(state, 0, "end turn")

    assert not any("pluto" in table["draw_pile"] for table in samples(state, 0))


def test_no_rival_has_already_won_in_a_sample():
    state = position(banks={1: "jupiter mars", 2: "earth"})
    secrets = [[player["secret"] for player in table["players"]] for table in samples(state, 0)]

    assert not {each[1] for each in secrets} & {"jupiter", "mars", "ceres"}
    assert "earth" in {each[2] for each in secrets}


def test_a_sample_holds_no_rivals_memory():
    state = after_losing_a_shield()

    assert whole(state)["players"][1]["memory"] == {"hand 0": ["shield"]}
    assert whole(state.sample(2, 0))["players"][1]["memory"] == {}


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda table: table["draw_pile"].append("mars"), "4 of 'mars', and the pack 3"),
        (lambda table: table["draw_pile"].append("vulcan"), r"at draw_pile\[\d+]: 'vulcan' is not a card"),
        (lambda table: table["players"].pop(), "players: should have 3 entries"),
        (lambda table: table.update(turn=1), "wrong seat"),
        (lambda table: table.update(plays_left=9), "count of plays"),
        (lambda table: table.update(round="x"), "round: should be a valid integer"),
        (lambda table: table["players"][0].update(memory={"hand 1": ["mars"]}), "remembers a card where it is not"),
        (lambda table: table["players"][0].update(secret="uranus"), "share a secret planet"),
    ],
)
def test_an_impossible_state_is_refused(edit, cause):
    saved = position().to_dict()
    edit(saved["position"])

    with pytest.raises(BadInput, match=cause):
        load("planet-plunder", 3).from_dict(saved)
