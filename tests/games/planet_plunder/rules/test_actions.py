"""The action cards, and the Just Say No exchange."""

from collections import Counter

import pytest

from driftdeck import IllegalMove
from tests.games.planet_plunder.positions import hand, load, position, sets, whole
from tests.support.playing import moves, play

AIMED = {
    "attack": "attack mars of 1",
    "steal": "steal mars from 1",
    "trade": "trade venus for mars from 1",
    "planet-capture": "capture mars from 1",
    "take-a-card": "take a card from 1",
}
EVERY_ACTION = " ".join(AIMED) + " shield"


def refusing_rule(state, seat, notation):
    with pytest.raises(IllegalMove) as refusal:
        play(state, seat, notation)
    return refusal.value.rule


@pytest.mark.rule("PP-11")
def test_an_action_needs_a_target_and_a_banked_set_is_none():
    state = position(hands={0: EVERY_ACTION}, banks={0: "venus", 1: "mars"})

    assert moves(state, 0) == ["end turn"]
    assert refusing_rule(state, 0, "attack mars of 1") == "PP-11"


@pytest.mark.rule("PP-11")
def test_your_own_sets_are_no_target():
    state = position(hands={0: " ".join(AIMED)}, tables={0: "mars mars, venus"})

    assert moves(state, 0) == ["end turn"]


@pytest.mark.rule("PP-12")
def test_shields_go_on_your_own_sets_stack_and_move_one_at_a_time():
    state = position(hands={0: "shield"}, tables={0: "venus, mars shield", 1: "earth"}, banks={0: "pluto"})
    assert moves(state, 0) == ["end turn", "shield venus", "shield mars", "move shield from mars to venus"]

    play(state, 0, "shield mars")
    assert sets(state, 0) == "venus, mars shield shield"

    play(state, 0, "move shield from mars to venus")
    assert (sets(state, 0), state.view(0)["plays_left"]) == ("venus shield, mars shield", 1)


@pytest.mark.rule("PP-13")
def test_a_shield_stops_steal_trade_and_capture():
    tables = {0: "earth, saturn shield", 1: "mars mars shield, venus venus"}
    state = position(hands={0: "steal trade planet-capture"}, tables=tables)

    aimed = [move for move in moves(state, 0) if move.endswith("from 1")]
    assert aimed == ["steal venus from 1", "capture venus from 1", "trade earth for venus from 1"]
    assert refusing_rule(state, 0, "steal mars from 1") == "PP-13"
    assert refusing_rule(state, 0, "trade saturn for venus from 1") == "PP-13"


@pytest.mark.rule("PP-13")
def test_a_shielded_set_still_receives_areas():
    state = position(hands={0: "steal trade"}, tables={0: "earth, saturn shield", 1: "earth shield, saturn, mars"})
    play(state, 0, "steal saturn from 1", "trade earth for mars from 1")

    assert (sets(state, 0), sets(state, 1)) == ("mars, saturn saturn shield", "earth earth shield")


@pytest.mark.rule("PP-14")
def test_an_attack_discards_one_shield_or_else_returns_one_area_to_the_pile():
    state = position(hands={0: "attack attack"}, tables={1: "venus venus, mars mars shield shield"}, pile="earth")
    shields = state.view(0)["discards"].count("shield")
    play(state, 0, "attack mars of 1")
    assert sets(state, 1) == "venus venus, mars mars shield"
    assert (state.view(0)["discards"].count("shield"), whole(state)["draw_pile"]) == (shields + 1, ["earth"])

    play(state, 0, "attack venus of 1")
    assert (sets(state, 1), whole(state)["draw_pile"]) == ("venus, mars mars shield", ["venus", "earth"])


@pytest.mark.rule("PP-15")
def test_a_stolen_area_goes_to_the_table():
    state = position(hands={0: "steal"}, tables={1: "mars mars"})
    play(state, 0, "steal mars from 1")

    assert (sets(state, 0), sets(state, 1), hand(state, 0)) == ("mars", "mars", [])


@pytest.mark.rule("PP-16")
def test_a_trade_swaps_one_table_area_for_one_of_another_planet():
    state = position(hands={0: "trade earth"}, tables={0: "saturn saturn", 1: "mars mars, saturn"})
    assert [move for move in moves(state, 0) if "trade" in move] == ["trade saturn for mars from 1"]

    play(state, 0, "trade saturn for mars from 1")
    assert (sets(state, 0), sets(state, 1)) == ("mars, saturn", "mars, saturn saturn")


@pytest.mark.rule("PP-17")
def test_planet_capture_takes_a_set_of_several_that_lacks_exactly_one():
    state = position(
        hands={0: "planet-capture"}, tables={1: "venus, mars mars, jupiter jupiter, saturn saturn saturn, pluto"}
    )
    assert moves(state, 0) == ["end turn", "capture mars from 1", "capture saturn from 1"]

    play(state, 0, "capture saturn from 1")
    assert (sets(state, 0), sets(state, 1)) == ("saturn saturn saturn", "venus, mars mars, jupiter jupiter, pluto")


@pytest.mark.rule("PP-18")
def test_take_a_card_is_random_and_seen_only_by_the_two():
    taken, third_views = Counter(), []
    for seed in range(200):
        state = position(hands={0: "take-a-card", 1: "mars mars mars steal"}, seed=seed)
        play(state, 0, "take a card from 1")
        play(state, 1, "allow")
        taken.update(hand(state, 0))
        third_views.append((state.view(2), state.view(None)))
        assert len(hand(state, 1)) == 3

    assert taken.total() == 200
    assert 30 < taken["steal"] < 70
    assert all(views == third_views[0] for views in third_views)


@pytest.mark.rule("PP-18a")
def test_take_a_card_finds_nothing_in_a_hand_emptied_by_a_no():
    state = position(hands={0: "take-a-card just-say-no", 1: "just-say-no"})
    play(state, 0, "take a card from 1")
    play(state, 1, "just say no")
    play(state, 0, "just say no")

    assert (hand(state, 0), state.to_act(), state.view(0)["pending"]) == ([], [0], None)


@pytest.mark.rule("PP-19")
@pytest.mark.parametrize(("others", "after"), [(0, 2), (5, 7), (6, 7)])
def test_draw_two_keeps_to_the_hand_limit(others, after):
    state = position(hands={0: "draw-two " + "attack " * others})
    play(state, 0, "draw two")

    assert (len(hand(state, 0)), state.view(0)["discards"]) == (after, ["draw-two"])


@pytest.mark.rule("PP-20")
@pytest.mark.parametrize(("card", "action"), AIMED.items())
def test_just_say_no_cancels_an_action_and_spends_its_play(card, action):
    state = position(hands={0: card, 1: "just-say-no earth"}, tables={0: "venus", 1: "mars mars"})
    play(state, 0, action)
    play(state, 1, "just say no")

    assert (sets(state, 0), sets(state, 1), hand(state, 0), hand(state, 1)) == ("venus", "mars mars", [], ["earth"])
    assert sorted(state.view(0)["discards"]) == sorted([card, "just-say-no"])
    assert (state.to_act(), state.view(0)["plays_left"]) == ([0], 2)


@pytest.mark.rule("PP-20")
def test_just_say_no_is_only_an_answer():
    assert refusing_rule(position(hands={0: "just-say-no"}), 0, "just say no") == "PP-20"


@pytest.mark.rule("PP-20")
@pytest.mark.parametrize("plays_left", [3, 1])
@pytest.mark.parametrize("noes", range(5))
def test_after_a_chain_of_noes_the_turn_goes_on(noes, plays_left):
    hands = {0: "steal just-say-no just-say-no earth", 2: "just-say-no just-say-no earth"}
    state = position(hands=hands, tables={2: "mars"}, plays_left=plays_left)
    play(state, 0, "steal mars from 2")
    for answer, seat in zip(["just say no"] * noes + ["allow"], [2, 0] * 3, strict=False):
        assert state.to_act() == [seat]
        play(state, seat, answer)

    view = state.view(None)
    assert sets(state, 0) == ("" if noes % 2 else "mars")
    assert (view["pending"], view["discards"].count("just-say-no")) == (None, noes)
    assert (state.to_act(), view["plays_left"]) == (([0], 2) if plays_left == 3 else ([1], 3))


@pytest.mark.rule("PP-20")
def test_without_counter_no_the_first_no_is_final():
    game = load("planet-plunder", 3, counter_no=False)
    state = position(game=game, hands={0: "steal just-say-no", 1: "just-say-no"}, tables={1: "mars"})
    play(state, 0, "steal mars from 1")
    play(state, 1, "just say no")

    assert (sets(state, 1), moves(state, 0)) == ("mars", ["end turn"])


@pytest.mark.rule("PP-21")
@pytest.mark.parametrize(
    ("held", "answers"), [("just-say-no", ["allow", "just say no"]), ("earth", ["allow"]), ("", [])]
)
def test_a_target_with_any_card_is_asked(held, answers):
    state = position(hands={0: "steal", 1: held}, tables={1: "mars"})
    play(state, 0, "steal mars from 1")

    assert moves(state, 1) == answers
    assert sets(state, 0) == ("" if answers else "mars")


@pytest.mark.rule("PP-21a")
def test_an_attacker_with_any_card_is_asked_to_counter():
    state = position(hands={0: "steal earth", 1: "just-say-no"}, tables={1: "mars"})
    play(state, 0, "steal mars from 1")
    play(state, 1, "just say no")

    assert moves(state, 0) == ["allow"]
