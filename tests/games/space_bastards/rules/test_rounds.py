from itertools import permutations

import pytest

from driftdeck import IllegalMove
from tests.games.space_bastards.positions import (
    acting,
    choose,
    deciding,
    each,
    finish_round,
    load,
    offered,
    on,
    position,
    single_cards,
)
from tests.support.playing import new_match, play, play_on


@pytest.mark.rule("SB-12", "SB-14", "SB-14a", "SB-34")
def test_the_track_has_twelve_rounds_three_for_ships_and_three_scorings():
    state, rounds = position({"brine": {0: "spud"}}), []
    while state.to_act():
        view = state.view(None)
        finish_round(state)
        rounds.append((view["round"], view["phase"], view["first_player"], each(state, "vp")[0]))

    assert [number for number, *_ in rounds] == list(range(1, 13))
    assert [number for number, phase, *_ in rounds if phase != "choosing"] == [3, 7, 11]
    assert [first for _, _, first, _ in rounds] == [0, 1, 2, 2, 0, 1, 2, 2, 0, 1, 2, 2]
    assert [vp for *_, vp in rounds] == [0, 0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6]


@pytest.mark.rule("SB-13", "SB-14")
@pytest.mark.parametrize(("option", "then"), [(True, (0, "loading")), (False, (0, 1, 2, "choosing"))])
def test_ships_move_after_the_actions_unless_the_option_is_off(option, then):
    assert deciding(choose(position(game=load(ships_after_actions=option)), "war", "war", "war")) == then


@pytest.mark.rule("SB-15", "SB-16", "SB-4")
def test_a_second_action_is_paid_for_at_the_reveal_and_never_refunded():
    state = position(coins={0: 3, 1: 1})
    assert not [move for move in offered(state, 1) if " and " in move]
    with pytest.raises(IllegalMove, match="SB-16"):
        play(state, 0, "pass")

    play(state, 0, "choose food and war")
    assert (each(state, "coins")[0], each(state, "used")[0], each(state, "chosen")[0]) == (3, [], None)
    assert state.view(0)["players"][0]["chosen"] == ["war", "food"]
    assert state.to_act() == [1, 2]

    choose(state)
    assert (each(state, "coins")[0], each(state, "used")[0]) == (1, ["war", "food"])


@pytest.mark.rule("SB-16", "SB-35")
def test_a_used_card_returns_only_after_a_scoring():
    state = finish_round(acting("war"))
    finish_round(choose(state, "food", "war", "war"))
    finish_round(state)
    assert len(single_cards(state, 0)) == 6
    with pytest.raises(IllegalMove, match="card is used"):
        play(state, 0, "choose war")

    assert len(single_cards(finish_round(state), 0)) == 8


@pytest.mark.rule("SB-15", "SB-16")
def test_unlocked_cards_lie_face_up_for_the_round_and_then_return():
    state = acting("war", game=load(lock_used_cards=False))
    assert each(state, "used")[0] == ["war"]

    assert each(finish_round(state), "used") == [[], [], []]
    assert "choose war" in offered(state)


@pytest.mark.rule("SB-15")
def test_sealed_choices_give_one_state_in_every_order_of_arrival():
    start = load(5, quick_start=True).new(1)
    cards = ["love and war", "war", "trade and migration", "love", "food and replacement"]
    ends = []
    for order in permutations(range(5)):
        state = start.clone()
        for seat in order:
            play(state, seat, f"choose {cards[seat]}")
        ends.append(state.to_dict())

    assert ends == [ends[0]] * 120
    assert [player["coins"] for player in ends[0]["position"]["players"]] == [3, 5, 3, 5, 3]


@pytest.mark.rule("SB-17")
def test_actions_resolve_down_the_column_and_then_in_turn_order():
    living = {"old-smoky": dict.fromkeys(range(3), "toadling spud cactusoid")}
    state = choose(position(living, first=1, coins={0: 2, 2: 2}), "love and trade", "trade", "war and trade")
    order = []
    while state.view(None)["action"]:
        order.append(deciding(state))
        play(state, order[-1][0], "pass")

    assert order == [(0, "love"), (2, "war"), (1, "trade"), (2, "trade"), (0, "trade")]


@pytest.mark.rule("SB-18", "SB-18a")
def test_a_useless_or_declined_card_is_used_and_cannot_be_enhanced():
    useless = acting("war", coins={0: 5})
    declined = acting("war", {"brine": {0: "cactusoid", 1: "spud"}}, coins={0: 5})
    play(declined, 0, "pass")

    for state in (useless, declined):
        assert (deciding(state), each(state, "used")[0], each(state, "coins")[0]) == ((1, "replacement"), ["war"], 5)


@pytest.mark.rule("SB-18")
def test_targets_are_those_of_the_moment_and_coins_just_earned_can_enhance():
    living = {"brine": {0: "toadling*3", 1: "cactusoid*2 spud"}}
    state = choose(position(living, game=load(rules_version=1), coins={0: 2}), "trade and mutation", "love")
    play(state, 1, "breed toadling with 0 on brine")
    play(state, 0, "trade with 1")
    assert deciding(state) == (0, "mutation")
    assert "mutate toadling of 1 on brine" in offered(state)

    play(state, 0, "mutate toadling of 1 on brine", "mutate sluggie of 1 on brine")
    assert each(state, "coins")[0] == 0


@pytest.mark.rule("SB-32", "SB-6")
def test_a_ship_flies_one_open_planet_after_actions_and_three_in_a_ship_round():
    closed = ["brine", "pip", "rustbucket"]
    after_actions = choose(position(closed=closed), "war", "war", "war")

    assert offered(after_actions) == {"fly to old-smoky", "fly to wobble"}
    assert offered(position(closed=closed, number=3)) == {
        f"fly to {planet}" for planet in ("old-smoky", "mildew", "gloam", "wobble", "shiver", "big-sulk")
    }


@pytest.mark.rule("SB-32")
def test_ships_go_by_most_vp_then_turn_order():
    state = choose(position(game=load(4), first=2, vp={1: 3, 0: 1, 3: 1}), "war", "war", "war", "war")
    order = []
    while state.view(None)["round"] == 1:
        order += state.to_act()
        play(state, order[-1], "pass")

    assert order == [1, 3, 0, 2]


@pytest.mark.rule("SB-32", "SB-3")
def test_a_ship_embarks_what_fits_then_flies_once_then_disembarks_what_fits():
    living = {"grubble": {0: "sluggie toadling cactusoid spud", 1: "toadling"}, "brine": {0: "spud", 1: "sluggie*3"}}
    state = position(living, number=3)
    play(state, 0, "embark sluggie from grubble")
    embarking = {move for move in offered(state) if move.startswith("embark")}
    assert embarking == {"embark toadling from grubble", "embark spud from grubble"}

    play(state, 0, "embark spud from grubble", "fly to brine")
    assert offered(state) == {"disembark spud"}
    play(state, 0, "disembark spud")
    assert (on(state, "brine", 0), each(state, "hold")[0]) == ({"spud": 2}, {"sluggie": 1})
    assert deciding(state) == (1, "loading")


@pytest.mark.rule("SB-32")
def test_a_ship_that_has_disembarked_cannot_fly():
    state = position(number=3, hold={0: "spud*2"})
    play(state, 0, "disembark spud")

    assert offered(state) == {"disembark spud"}


@pytest.mark.rule("SB-33")
def test_passengers_stay_aboard_take_no_part_and_their_owner_plays_on():
    aboard = {"hold": {1: "spud toadling"}, "number": 4}
    for action in ("war", "love"):
        assert deciding(acting(action, {"grubble": {0: "cactusoid toadling"}}, **aboard)) == (1, "replacement")
    state = acting("mutation", {"grubble": {0: "toadling"}}, **aboard)
    assert offered(state) == {"mutate toadling of 0 on grubble"}

    finish_round(state)
    assert (each(state, "vp"), each(state, "hold")[1]) == ([1, 0, 0], {"toadling": 1, "spud": 1})
    assert state.to_act() == [0, 1, 2]


@pytest.mark.rule("SB-35")
@pytest.mark.parametrize(
    ("creatures", "vp"),
    [
        (["spud"], [5, 0, 0]),
        (["sluggie*2", "toadling*3", "spud"], [2, 5, 0]),
        (["spud", "cactusoid", "toadling"], [2, 5, 0]),
        (["cactusoid", "toucanosaur", "toadling"], [3, 3, 0]),
        (["spud", "spud", "spud"], [2, 2, 2]),
        (["spud", "sluggie", "spud"], [1, 5, 1]),
    ],
)
def test_majorities_go_by_creatures_then_cells_and_ties_divide(creatures, vp):
    living, dead = {"old-smoky": dict(enumerate(creatures))}, {"old-smoky": {2: "toadling*4"}}
    state = position(living, dead, game=load(rules_version=1), number=4)  # where the planet pays 5 and 2
    shown = state.view(None)["planets"]["old-smoky"]

    assert each(finish_round(state), "vp") == shown["would_score"] == vp
    assert state.view(None)["planets"]["old-smoky"] == shown


@pytest.mark.rule("SB-35")
def test_scoring_comes_after_the_ship_turns():
    state = choose(position(number=4, hold={2: "spud"}), "war", "war", "war")
    play(state, 0, "pass")
    play(state, 1, "pass")
    play(state, 2, "fly to brine", "disembark spud")

    assert each(state, "vp") == [0, 0, 2]


@pytest.mark.rule("SB-35a")
@pytest.mark.parametrize(
    ("table", "treaty"),
    [
        ({"players": 2}, 2),
        ({"players": 3}, 0),
        ({"players": 2, "treaties": False}, 0),
        ({"players": 2, "rules_version": 1}, 0),
    ],
)
def test_with_two_players_a_treaty_pays_only_the_actor_and_only_at_the_next_scoring(table, treaty):
    living = {"brine": {0: "spud toadling", 1: "toucanosaur cactusoid"}}
    start = position(living, game=load(**table), number=4, coins={0: 2})
    majorities = start.view(None)["planets"]["brine"]["would_score"]
    state = choose(start, "trade and diplomacy")
    play(state, 0, "trade with 1", "negotiate with 1")
    assert (each(state, "vp")[:2], each(state, "coins")[:2]) == ([1, 1], [1, 1])

    state = finish_round(state.game.from_dict(state.to_dict()))
    assert each(state, "vp")[:2] == [1 + majorities[0] + 2 * treaty, 1 + majorities[1]]
    assert not state.view(None)["players"][0].get("treaties")


@pytest.mark.rule("SB-35a")
def test_a_declined_action_earns_no_treaty():
    state = acting("diplomacy", {"brine": {0: "spud", 1: "toucanosaur"}}, game=load(2))
    play(state, 0, "pass")

    assert each(state, "treaties") == [[], []]


@pytest.mark.rule("SB-35b")
@pytest.mark.parametrize(("players", "first"), [(2, 2), (3, 2), (4, 2), (5, 3)])
def test_first_place_pays_more_with_five_players(players, first):
    state = position({"old-smoky": {0: "sluggie", 1: "spud"}}, game=load(players), number=4)

    assert each(finish_round(state), "vp")[:2] == [first, 1]


@pytest.mark.rule("SB-36", "SB-37")
@pytest.mark.parametrize(
    ("more", "scores", "winners", "reason"),
    [
        ({"vp": {0: 3, 1: 2}, "coins": {0: 4, 1: 10}, "eggs": {0: 9}}, [3, 4, 0], [1], "most VP"),
        ({"vp": {0: 3, 1: 2}, "coins": {0: 2, 1: 6, 2: 4}}, [3, 3, 0], [0], "most coins"),
        (
            {"living": {"brine": {0: "spud"}, "mildew": {1: "spud*2"}}, "hold": {0: "spud*3"}},
            [2, 2, 0],
            [1],
            "most creatures",
        ),
        ({"vp": {0: 1, 2: 1}}, [1, 0, 1], [0, 2], "shared"),
    ],
)
def test_the_end_exchanges_coins_and_breaks_ties(more, scores, winners, reason):
    result = finish_round(position(number=12, **more)).result()

    assert (result.scores, result.winners, result.reason) == (scores, winners, reason)


@pytest.mark.rule("SB-38")
def test_resigning_ends_the_game_with_no_further_scoring():
    match = play_on(new_match(load(), 1, ["human"] * 3), until=lambda match: match.state.view(None)["round"] == 7)
    before = each(match.state, "vp")
    leader = before.index(max(before))
    match.commit(match.prepare_resignation(leader, None))
    others = {seat: vp for seat, vp in enumerate(before) if seat != leader}

    assert match.state.result().scores == before
    assert match.state.result().winners == [seat for seat, vp in others.items() if vp == max(others.values())]
