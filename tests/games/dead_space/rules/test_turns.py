"""The board, the count, buying and the order of a turn."""

import pytest

import driftdeck
from driftdeck.engine.parts import parts_of
from tests.games.dead_space.positions import (
    FLAGS,
    do,
    load,
    next_round,
    offered,
    position,
    refused,
    rows,
    side,
    unit,
    whole,
    with_cards,
)  # fmt: skip


def count(state, seat=0):
    return {item: credits for item, credits in side(state, seat)["count"].items() if credits}


def test_the_rulebooks_worked_example():
    state = position(
        "ramskren h24, jritek-fighter f12, jritek-fighter j12, fytratom c3",
        "squid-scooter h49, lotus-mine f60, lotus-mine h60, lotus-mine j60",
        hand="tridka-laser-turret sandstorm briohn-cannon",
        game=load(FLAGS),
        pile="retgik",
        turn=4,
    )
    do(state, "end turn")
    assert (side(state, 0)["credits"], count(state)) == (55, {"base": 20, "lines": 30, "produced": 5})
    assert "retgik" in state.view(0)["hand"]

    assert side(do(state, "buy retgik", "to d20"), 0)["credits"] == 30
    assert side(do(state, "buy briohn-cannon", "on 1"), 0)["credits"] == 0
    assert unit(state, 0, 1)["attack"] == 6

    do(state, "pick 5", "on 1", "pick 1", "to h32")
    assert (unit(state, 0, 1)["anchor"], unit(state, 0, 1)["steps_left"]) == (5, 0)
    assert not any(each["has_target"] for each in side(state, 0)["units"])
    assert "pick 1" not in offered(state)
    assert "play sandstorm" in offered(state)
    assert "sandstorm" in do(state, "end turn").view(0)["hand"]


@pytest.mark.rule("DS-1", "DS-2", "DS-3")
def test_the_board_is_eleven_lines_of_eight_rows_and_fifteen_columns():
    state = position("ramskren a8, ramskren o9, ramskren h41", "militia h49, militia h80")
    names = [state.notation(0, move) for move in range(load().move_count)]

    assert state.view(None)["lines"] == [[0], [0], [], [], [], [0], [1], [], [], [1], [1]]
    assert {name[3:] for name in names if name.startswith("to ")} == {
        f"{column}{row}" for column in "abcdefghijklmno" for row in range(1, 89)
    }
    titles = ["BaseLine", "LastLine", "BackLine", "DefenseLine", "NeutralLine"]
    assert parts_of(load()).presenter.constants()["line_names"] == [*titles, "Centre", *titles[::-1]]


@pytest.mark.rule("DS-3")
def test_width_and_depth_are_settings_and_the_quick_pack_is_three_deep():
    assert unit(driftdeck.load("dead-space", pack="quick").new(0), 1, 0)["space"] == "h33"
    assert unit(with_cards(width=5, line_depth=2).new(0), 1, 0)["space"] == "c22"


@pytest.mark.rule("DS-5")
def test_a_base_has_defence_20_and_does_nothing():
    state = position(theirs="militia h3")

    assert [(unit(state, seat, 0)["space"], unit(state, seat, 0)["defence"]) for seat in (0, 1)] == [
        ("h1", 20),
        ("h88", 20),
    ]
    assert refused(state, "pick 0") == "DS-5"


@pytest.mark.rule("DS-7")
def test_the_named_cards_have_their_printed_figures():
    cards = parts_of(load()).presenter.constants()["cards"]
    printed = {
        "ramskren": "Vehicle-3/8/6/8", "jritek-fighter": "Troop-1/3/4/8", "fytratom": "Structure-12",
        "tridka-laser-turret": "Outpost-3/9/8", "retgik": "Outpost-0/8/0", "squid-scooter": "Vehicle-2/6/10/8",
    }  # fmt: skip

    lines = {name: f"{cards[name].kind}-{'/'.join(map(str, cards[name].stats.values()))}" for name in printed}
    assert lines == printed
    costs = [cards[name].cost for name in ("tridka-laser-turret", "retgik", "briohn-cannon", "sandstorm")]
    assert costs == [50, 25, 30, 0]
    turret = unit(position("tridka-laser-turret a1"), 0, 1)
    assert [turret[stat] for stat in ("attack", "defence", "range", "movement")] == [3, 9, 8, 0]


@pytest.mark.rule("DS-9")
def test_the_opening_hand_is_four_and_there_is_no_limit():
    state = load().new(1)
    assert [side(state, seat)["hand_size"] for seat in (0, 1)] == [4 + 1, 4]
    assert state.view(None)["hand"] is None

    for _ in range(20):
        next_round(state)
    assert side(state, 0)["hand_size"] == 25


@pytest.mark.rule("DS-10")
def test_the_second_player_has_extra_credits_once():
    state = with_cards(second_bonus_destroy=17).new(1)
    totals = [side(state, 0)["credits"]]
    totals += [side(do(state, "end turn"), seat)["credits"] for seat in (1, 0, 1)]

    assert totals == [30, 47, 30, 30]


@pytest.mark.rule("DS-11")
def test_credits_are_counted_afresh_unless_a_card_keeps_them():
    assert side(next_round(position(credits=70)), 0)["credits"] == 30
    assert count(next_round(position("hoard-gullet a1", credits=70)))["kept"] == 50
    assert count(next_round(position("hoard-gullet a1", credits=20)))["kept"] == 20
    assert count(next_round(position("hoard-gullet a1, hoard-gullet b1, hoard-gullet c1", credits=200)))["kept"] == 100
    assert count(next_round(position("fytratom a1, marrow-well a17"))) == {"base": 20, "lines": 20, "produced": 20}


@pytest.mark.rule("DS-11a")
def test_a_line_pays_only_the_side_that_is_alone_in_it():
    assert count(next_round(position("ramskren a20, ramskren b20, ramskren a30")))["lines"] == 30
    assert count(next_round(position("ramskren a20, ramskren a30", "militia o25")))["lines"] == 20
    assert "lines" not in count(next_round(position(theirs="militia o8")))


@pytest.mark.rule("DS-11b")
def test_the_base_pays_what_it_has_left_and_every_kill_pays_once():
    state = position("ramskren h20, tridka-laser-turret a20", "militia h22, militia a24", side0={"base_damage": 7})
    do(state, "pick 1", "at 1", "end turn", "pick 2", "at 2", "end turn")

    assert (count(state)["base"], count(state)["kills"]) == (13, 10)
    assert "kills" not in count(next_round(state))


@pytest.mark.rule("DS-12")
def test_one_card_is_drawn_unless_a_card_says_more_and_an_empty_pile_gives_none():
    assert side(next_round(position()), 0)["hand_size"] == 1
    assert side(next_round(position("brood-pit a1")), 0)["hand_size"] == 2
    assert side(next_round(position("ramskren a1", pile="")), 0)["hand_size"] == 0


@pytest.mark.rule("DS-13")
def test_each_kind_of_unit_starts_on_its_own_lines():
    state = position(hand="ramskren jritek-fighter fytratom retgik burrower", credits=100)

    assert rows(offered(state, "buy ramskren")) == rows(offered(state, "buy jritek-fighter")) == set(range(1, 9))
    assert rows(offered(state, "buy fytratom")) == {*range(1, 9), *range(17, 25)}
    assert rows(offered(state, "buy retgik")) == rows(offered(state, "buy burrower")) == set(range(1, 33))
    assert [refused(state, "buy ramskren", f"to {space}") for space in ("g1", "i1", "h2", "h9")] == ["DS-13"] * 4


@pytest.mark.rule("DS-13")
def test_the_second_player_places_from_the_far_edge_and_never_past_the_centre():
    state = position(turn=4, side1={"hand": ["militia", "forward-battery"], "credits": 100})

    assert rows(offered(state, "buy militia")) == set(range(81, 89))
    assert rows(offered(state, "buy forward-battery")) == set(range(41, 89))
    assert refused(state, "buy militia", "to h87") == "DS-13"


@pytest.mark.rule("DS-13")
def test_units_are_bought_while_credits_last_and_act_at_once():
    state = position(hand="ramskren ramskren ramskren", credits=65)
    do(state, "buy ramskren", "to a8", "buy ramskren", "to b8")

    assert refused(state, "buy ramskren") == "DS-13"
    assert "to a16" in offered(state, "pick 1")


@pytest.mark.rule("DS-14")
def test_upgrades_stack_and_are_discarded_with_their_unit():
    state = position("jritek-fighter h20", "kestrel-gunship h28", "briohn-cannon briohn-cannon", 60)
    do(state, "buy briohn-cannon", "on 1", "buy briohn-cannon", "on 1")
    assert (unit(state, 0, 1)["attack"], side(state, 0)["credits"]) == (7, 0)

    do(state, "end turn", "pick 1", "at 1")
    assert sorted(side(state, 0)["discards"]) == ["briohn-cannon", "briohn-cannon", "jritek-fighter"]
    assert refused(position(hand="briohn-cannon", credits=60), "buy briohn-cannon") == "DS-14"


@pytest.mark.rule("DS-14", "DS-29")
def test_a_building_sells_one_marker_each_turn():
    state = do(
        position("ramskren h20", hand="carapace-vat", credits=100), "buy carapace-vat", "to a1", "grant 2", "on 1"
    )

    assert (unit(state, 0, 1)["defence"], unit(state, 0, 1)["markers"], side(state, 0)["credits"]) == (10, 1, 50)
    assert refused(state, "grant 2") == "DS-14"
    assert unit(do(next_round(state), "grant 2", "on 1"), 0, 1)["defence"] == 12


@pytest.mark.rule("DS-16")
def test_an_event_is_paid_for_applied_and_discarded():
    state = do(position(hand="hatching hatching", credits=15), "play hatching")

    assert (side(state, 0)["credits"], side(state, 0)["hand_size"], side(state, 0)["discards"]) == (5, 3, ["hatching"])
    assert "play hatching" not in offered(state)


@pytest.mark.rule("DS-17")
def test_a_step_once_left_is_closed_but_buying_and_upgrading_mix():
    state = position("ramskren h20, ramskren a20", hand="fytratom fytratom bone-plating sandstorm", credits=100)

    assert "buy fytratom" in offered(state, "buy fytratom", "to a1", "buy bone-plating", "on 1")
    assert refused(state, "pick 1", "to h21", "buy fytratom") == "DS-17"
    assert refused(state, "pick 1", "to h21", "buy bone-plating") == "DS-17"
    assert refused(state, "play sandstorm", "pick 2") == "DS-17"
    assert refused(state, "pick 1", "end turn") == "DS-17"


@pytest.mark.rule("DS-30")
def test_a_seat_without_an_army_gets_the_other_faction_by_lot():
    def factions(state):
        return tuple(player["faction"] for player in whole(state)["players"])

    assert {factions(load().new(seed)) for seed in range(20)} == {("Rebels", "Scaarroth"), ("Scaarroth", "Rebels")}
    assert {factions(load().new(seed, [None, "rebels"])) for seed in range(20)} == {("Scaarroth", "Rebels")}
