"""Orders for the whole army, repeating them, and turns and games with nothing left in them."""

import pytest

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.engine.parts import parts_of
from driftdeck.tables.live.seating import name_seats, with_setups
from tests.games.dead_space.positions import FLAGS, load, next_round, position, side, unit
from tests.games.dead_space.rules.test_maps import GAP, on_maps
from tests.games.dead_space.ui.test_table import gesture
from tests.support.playing import new_match, play_on

PRESENTER = parts_of(load()).presenter


def test_advance_fires_where_it_can_and_otherwise_heads_for_the_enemy():
    state = position("ramskren h40, ramskren h10, ramskren a10", "squid-scooter h52")
    gesture(state, "unit:0:3", "space:a11", "advance")

    assert [unit(state, 0, number)["space"] for number in (1, 2, 3)] == ["h46", "h18", "a11"]
    assert unit(state, 1, 1)["damage"] == 3
    with pytest.raises(driftdeck.BadInput, match="No unit is left to advance"):
        gesture(state, "advance")


def test_advance_takes_the_flag_and_runs_it_home():
    state = position("ramskren h80", game=load(FLAGS))
    gesture(state, "advance")
    gesture(next_round(state), "advance")

    assert side(state, 1)["flag"] == {"space": "h79", "carrier": 1}


def test_no_order_for_the_whole_army_takes_a_cheap_unit_off_its_site():
    state = position("ramskren e10, ramskren a11", "squid-scooter e17", game=on_maps(GAP))
    gesture(state, "unit:1:1", "confirm")
    with pytest.raises(driftdeck.BadInput, match="holds a site"):
        gesture(state, "advance")

    assert (unit(state, 0, 1)["space"], unit(state, 1, 1)["damage"]) == ("e10", 3)


def test_fire_moves_nobody_takes_every_shot_and_keeps_to_a_group():
    state = position("twin-viper h40, militia g44, militia h10", "ramskren h48", factions=("Rebels", "Scaarroth"))
    gesture(state, "group", "unit:0:1", "unit:0:3", "fire")

    assert (unit(state, 1, 1)["damage"], unit(state, 0, 3)["space"]) == (4, "h10")


def test_repeat_gives_last_turns_orders_again_and_finds_another_target():
    state = position("ramskren h40, ramskren a10", "squid-scooter h45, militia h47")
    with pytest.raises(driftdeck.BadInput, match="last orders"):
        gesture(state, "repeat")
    selection = gesture(state, "unit:0:1", "unit:1:1", "advance")
    for _ in range(2):
        selection = gesture(next_round(state), "repeat", selection=PRESENTER.controls().lasting(selection))

    assert [each["number"] for each in side(state, 1)["units"]] == [0]
    assert unit(state, 0, 2)["space"] == "h27"


def test_one_press_deploys_a_unit_or_plays_an_event():
    state = position(hand="ramskren fytratom bone-plating sandstorm", credits=60)
    gesture(state, "quick:ramskren", "quick:fytratom")
    with pytest.raises(driftdeck.BadInput, match="cannot be picked"):
        gesture(state, "quick:bone-plating")
    gesture(state, "quick:sandstorm")

    assert (unit(state, 0, 1)["space"], state.view(0)["lines"][2], state.view(0)["hand"]) == (
        "h8",
        [0],
        ["bone-plating"],
    )


def test_in_company_a_turn_is_idle_only_if_a_spectator_can_tell():
    unaffordable, empty = position(hand="ramskren"), position()

    assert [PRESENTER.is_idle(unaffordable.view(seat)) for seat in (0, None)] == [True, False]
    assert PRESENTER.is_idle(empty.view(None))


def penniless(kinds):
    """A game in which the first player's opening hand is all too dear."""
    dear = "4 Kestrel Gunship; 4 Thistle Launcher; 4 The Last Word; 4 Twin Viper; 4 Repulsor Tank; 4 Forward Battery"
    seats = with_setups(load(), name_seats(kinds), [f"{dear}; 4 Ore Refinery; 4 Orbital Lance", None])
    return Match(load(), seats, 1)


def test_a_turn_with_nothing_in_it_passes_itself_against_a_bot_but_not_against_a_person(server):
    table = server.table_of(penniless(["human", "greedy"]))
    with server.socket(table) as socket:
        assert "the turn passes" in socket.regions["status"]
        socket.wait_until(lambda: "Round 2" in socket.regions["clock"])
    assert server.stored_moves(table)[0] == (0, "end turn")

    with server.socket(server.table_of(penniless(["human", "human"]))) as socket:
        assert [each["move"] for each in socket.ask(type="uncover", seat=0)["offer"]["buttons"]] == ["end turn"]


def test_only_a_side_that_is_outgunned_and_outearned_is_lost():
    horde = "kestrel-gunship h20, kestrel-gunship h30, the-last-word h40, squid-scooter h50"
    routed, armed = (next_round(position(own, horde, turn=13)) for own in ("", "ul-maarg h9"))

    assert [PRESENTER.is_lost(routed.view(None), seat) for seat in (0, 1)] == [True, False]
    assert not PRESENTER.is_lost(armed.view(None), 0)


def test_a_beaten_player_is_offered_resignation(server):
    def is_beaten(match):
        return (
            match.state.to_act() == [0]
            and len(match.state.legal(0)) > 1
            and PRESENTER.is_lost(match.state.view(None), 0)
        )

    match = new_match(load(pack="skirmish"), 1, ["human", "greedy"])
    with server.socket(server.table_of(match)) as socket:
        assert "Resign" not in socket.regions["status"]
    while not is_beaten(match):
        match.play(0, "end turn")
        play_on(match, until=lambda match: match.state.to_act() == [0])
    with server.socket(server.table_of(match)) as socket:
        assert "Resign" in socket.regions["status"]
