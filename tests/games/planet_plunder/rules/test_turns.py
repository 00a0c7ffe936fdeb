"""The cards, the set-up, a turn, banking and the end."""

from collections import Counter

import pytest

import driftdeck
from driftdeck.games.planet_plunder.content import ACTION_NAMES
from driftdeck.tables.live.seating import name_seats, starting_from
from tests.games.planet_plunder.positions import ACTIONS, SIZES, hand, load, position, sets, whole
from tests.support.playing import moves, new_match, play, random_decisions


def dealt_cards(state):
    return Counter(whole(state)["draw_pile"] + [card for player in whole(state)["players"] for card in player["hand"]])


@pytest.mark.rule("PP-1", "PP-4")
def test_each_player_has_a_different_one_of_twelve_secret_planets():
    deals = [[player["secret"] for player in whole(load("planet-plunder").new(seed))["players"]] for seed in range(100)]

    assert all(len(set(deal)) == 4 for deal in deals)
    assert {deal[0] for deal in deals} == set(SIZES)


@pytest.mark.rule("PP-4")
def test_only_its_owner_knows_a_secret_planet():
    one, other = position(secrets="earth mars eris"), position(secrets="earth venus eris")

    assert [one.view(seat) == other.view(seat) for seat in (0, 1, 2, None)] == [True, False, True, True]


@pytest.mark.rule("PP-2", "PP-3")
def test_the_deck_has_35_areas_and_43_actions():
    assert (sum(SIZES.values()), sum(ACTIONS.values())) == (35, 43)
    assert dealt_cards(load("planet-plunder").new(1)) == Counter(SIZES | ACTIONS)


@pytest.mark.rule("PP-5")
@pytest.mark.parametrize("players", [3, 4])
def test_five_shuffled_cards_are_dealt_to_each(players):
    game = load("planet-plunder", players)
    view = game.new(1).view(None)

    assert [player["hand_size"] for player in view["players"]] == [5 + 2] + [5] * (players - 1)
    assert view["draw_pile"] == 78 - 5 * players - 2
    assert len({tuple(hand(game.new(seed), 1)) for seed in range(20)}) == 20


@pytest.mark.rule("PP-6")
def test_the_host_names_the_first_seat_or_it_is_drawn_by_lot():
    seats = name_seats(["human"] * 3, ["Ann", "Bo", "Cy"])

    assert load("planet-plunder").new(1).to_act() == [0]
    assert [seat.name for seat in starting_from(seats, 2)] == ["Cy", "Ann", "Bo"]
    assert {starting_from(seats, None)[0].name for _ in range(200)} == {"Ann", "Bo", "Cy"}


@pytest.mark.rule("PP-7")
@pytest.mark.parametrize(("held", "after"), [(0, 2), (5, 7), (6, 7), (7, 7)])
def test_a_turn_opens_with_two_cards_up_to_seven(held, after):
    state = position(hands={1: "attack " * held})
    play(state, 0, "end turn")

    assert len(hand(state, 1)) == after


@pytest.mark.rule("PP-8")
def test_a_turn_has_at_most_three_plays_of_any_kind():
    state = position(hands={0: "mars shield venus"}, tables={0: "earth"})
    play(state, 0, "place mars", "shield mars")
    assert state.to_act() == [0]

    play(state, 0, "move shield from mars to earth")
    assert state.to_act() == [1]


@pytest.mark.rule("PP-8")
def test_a_turn_may_have_no_play_and_turns_go_round():
    state = position(hands={0: "mars"})
    for seat in (0, 1, 2):
        play(state, seat, "end turn")

    assert (state.to_act(), state.view(0)["round"], state.view(0)["plays_left"]) == ([0], 2, 3)


@pytest.mark.rule("PP-9")
def test_placed_areas_join_their_planet_and_others_stay_in_hand():
    state = position(hands={0: "mars venus saturn"}, tables={0: "earth, mars, jupiter, pluto"})
    play(state, 0, "place mars", "place venus")

    assert sets(state, 0) == "venus, earth, mars mars, jupiter, pluto"
    assert hand(state, 0) == ["saturn"]
    assert moves(state, 0) == ["end turn", "place saturn"]


@pytest.mark.rule("PP-10")
def test_used_actions_lie_face_up_and_become_the_new_draw_pile():
    state = position(hands={0: "attack"}, tables={1: "mars shield"})
    play(state, 0, "attack mars of 1")
    assert sorted(state.view(None)["discards"]) == ["attack", "shield"]

    state = position(pile="mars")
    discards = len(state.view(None)["discards"])
    play(state, 0, "end turn")
    assert "mars" in hand(state, 1)
    assert (len(hand(state, 1)), state.view(None)["discards"], state.view(None)["draw_pile"]) == (2, [], discards - 1)


@pytest.mark.rule("PP-10", "PP-19a")
def test_with_both_piles_empty_nothing_is_drawn(pack):
    (pack / "planets.csv").write_text("name,areas,colour,look\n" + "".join(f"{n},4,#ffffff,moon\n" for n in "ABCD"))
    (pack / "actions.csv").write_text("card,count\n" + "".join(f"{n},{4 * (n == 'Draw Two')}\n" for n in ACTION_NAMES))
    game = driftdeck.load("planet-plunder", 4, pack)
    state = next(state for seed in range(50) if "draw-two" in hand(state := game.new(seed), 0))
    assert (len(hand(state, 0)), state.view(0)["draw_pile"]) == (5, 0)

    play(state, 0, "draw two")
    assert (len(hand(state, 0)), state.view(0)["discards"]) == (4, ["draw-two"])

    list(random_decisions(state))
    assert state.result() is not None


@pytest.mark.rule("PP-22")
def test_a_complete_set_is_banked_at_once_and_that_is_no_play():
    state = position(hands={0: "mars"}, tables={0: "mars mars"})
    play(state, 0, "place mars")

    assert (sets(state, 0), state.view(None)["players"][0]["bank"]) == ("", ["mars"])
    assert state.view(0)["plays_left"] == 2


@pytest.mark.rule("PP-22")
def test_a_set_is_banked_on_a_rivals_turn_too():
    state = position(hands={0: "trade"}, tables={0: "pluto", 1: "pluto, mars"})
    play(state, 0, "trade pluto for mars from 1")

    assert state.view(None)["players"][1]["bank"] == ["pluto"]


@pytest.mark.rule("PP-23")
def test_shields_on_a_banked_set_go_into_the_draw_pile():
    state = position(hands={0: "pluto"}, tables={0: "pluto shield shield, mars shield"}, pile="earth")
    discards = state.view(0)["discards"]
    play(state, 0, "place pluto")

    assert sorted(whole(state)["draw_pile"]) == ["earth", "shield", "shield"]
    assert (sets(state, 0), state.view(0)["discards"]) == ("mars shield", discards)


@pytest.mark.rule("PP-24")
def test_only_banked_sets_score_and_the_bonus_is_hidden_until_the_end():
    game = load("planet-plunder", 3, round_limit=1)
    state = position(
        game=game, banks={0: "jupiter", 1: "mars"}, tables={0: "saturn saturn"}, secrets="jupiter eris mars"
    )

    def points(reader):
        return [player["points"] for player in state.view(reader)["players"]]

    assert (points(0), points(1), points(2), points(None)) == ([6, 3, 0], [4, 3, 0], [4, 3, 0], [4, 3, 0])

    for seat in (0, 1, 2):
        play(state, seat, "end turn")
    assert points(None) == state.result().scores == [6, 3, 0]


@pytest.mark.rule("PP-24", "PP-25")
@pytest.mark.parametrize(
    ("bank", "secret", "wins"),
    [("jupiter mars", "ceres", True), ("earth mars", "ceres", False), ("eris mars", "pluto", True)],
)
def test_nine_points_win_at_once_with_or_without_the_bonus(bank, secret, wins):
    state = position(hands={0: "pluto"}, tables={0: "pluto"}, banks={0: bank}, secrets=f"{secret} uranus neptune")
    play(state, 0, "place pluto")

    assert state.result() == (driftdeck.Result([0], [9, 0, 0], "target", capped=False) if wins else None)


@pytest.mark.rule("PP-25")
@pytest.mark.parametrize(("own_bank", "winner"), [("jupiter mars", 1), ("mars", 0)])
def test_a_trade_that_takes_both_to_nine_is_won_by_its_player(own_bank, winner):
    tables, banks = {0: "eris, pluto", 1: "eris, pluto"}, {0: "saturn earth", 1: own_bank}
    state = position(hands={1: "trade"}, tables=tables, banks=banks, turn=1)
    play(state, 1, "trade eris for pluto from 0")

    assert state.result().winners == [winner]


@pytest.mark.rule("PP-26")
@pytest.mark.parametrize(("banks", "winners"), [({1: "mars", 2: "pluto"}, [1]), ({0: "earth", 2: "mars"}, [0, 2])])
def test_after_round_100_the_most_points_win(banks, winners):
    state = position(banks=banks, round=100, turn=1)
    play(state, 1, "end turn")
    assert state.result() is None

    play(state, 2, "end turn")
    assert (state.result().winners, state.result().capped, state.to_act()) == (winners, True, [])


@pytest.mark.rule("PP-27")
def test_a_resignation_with_no_bot_is_won_by_the_best_of_the_others():
    match = new_match(load("planet-plunder", 3), kinds=["human"] * 3)
    match.state = position(banks={0: "jupiter", 1: "pluto", 2: "mars"})
    match.commit(match.prepare_resignation(0, None))

    assert match.state.result() == driftdeck.Result([2], [4, 2, 3], "resigned", capped=False)


def test_the_packs_settings_are_the_rules(pack):
    settings = "starting_hand=2\nhand_limit=9\ndraw_per_turn=4\nplays_per_turn=1\nsecret_bonus=5\ntarget=2"
    (pack / "pack.toml").write_text(f"format=1\n{settings}")
    state = driftdeck.load("planet-plunder", 3, pack).new(1)

    assert [player["hand_size"] for player in state.view(None)["players"]] == [6, 2, 2]
    assert state.view(None)["plays_left"] == 1
    list(random_decisions(state))
    assert sum(len(player["bank"]) for player in state.view(None)["players"]) == 1
