from collections import Counter

import pytest

from driftdeck import IllegalMove
from tests.games.space_bastards.positions import ACTIONS, PLANETS, RACES, deciding, each, load, offered, on, whole
from tests.support.playing import moves, new_match, play, play_on


def open_planets(state):
    return list(state.view(None)["planets"])


def pass_until_placement_ends(state):
    """Returns who named what."""
    named = []
    while (view := state.view(None))["phase"] != "stationing":
        (seat,) = view["to_act"]
        if view["phase"] == "naming":
            play(state, seat, moves(state, seat)[0])
            continue
        if not named or named[-1][1:] != (view["planet"], view["lap"]):
            named.append((seat, view["planet"], view["lap"]))
        play(state, seat, "pass")
    return named


@pytest.mark.rule("SB-1", "SB-2")
def test_everyone_starts_with_five_coins_eight_cards_and_six_of_each_race():
    state = load(5).new(0)

    assert each(state, "coins") == [5] * 5
    assert each(state, "unplaced") == [dict.fromkeys(RACES, 2)] * 5
    assert each(state, "supply") == [dict.fromkeys(RACES, 4)] * 5
    assert {f"choose {action}" for action in ACTIONS} <= offered(load(quick_start=True).new(0))


@pytest.mark.rule("SB-5", "SB-6")
@pytest.mark.parametrize(("players", "closed"), [(2, 5), (3, 3), (4, 2), (5, 2)])
def test_random_planets_are_closed_for_the_whole_game(players, closed):
    deals = [load(players).new(seed).view(None)["closed"] for seed in range(60)]
    assert {len(deal) for deal in deals} == {closed}
    assert {planet for deal in deals for planet in deal} == set(PLANETS)

    with pytest.raises(IllegalMove, match="SB-5"):
        play(load(players).new(0), 0, f"name {deals[0][0]}")
    assert play_on(new_match(load(players), 0)).state.view(None)["closed"] == deals[0]


@pytest.mark.rule("SB-7", "SB-8", "SB-6a")
def test_a_named_planet_takes_one_creature_of_each_race_whatever_its_colour():
    state = load().new(0)
    planet, other = open_planets(state)[:2]
    play(state, 0, f"name {planet}", "place spud")

    assert offered(state, 1) == {f"place {race}" for race in RACES if race != "spud"}
    play(state, 1, "pass")
    play(state, 2, "place sluggie")
    assert [on(state, planet, seat) for seat in range(3)] == [{"spud": 1}, {}, {"sluggie": 1}]
    assert deciding(state) == (1, "naming")
    assert f"name {planet}" not in offered(state, 1)
    play(state, 1, f"name {other}")
    assert deciding(state) == (1, "placing")


@pytest.mark.rule("SB-7")
def test_a_player_places_at_most_two_of_a_race():
    state = load(2).new(0)
    while sum(on(state, planet, 0).get("spud", 0) for planet in open_planets(state)) < 2 or deciding(state) != (
        0,
        "placing",
    ):
        seat = state.to_act()[0]
        play(state, seat, "place spud" if deciding(state) == (0, "placing") else moves(state, seat)[0])

    with pytest.raises(IllegalMove, match="placed all"):
        play(state, 0, "place spud")


@pytest.mark.rule("SB-8", "SB-8a")
def test_there_are_two_laps_with_the_naming_rotating_and_the_unplaced_go_back_to_supply():
    state = load(4).new(0)
    named = pass_until_placement_ends(state)

    assert [planet for _, planet, _ in named] == open_planets(state) * 2
    assert [seat for seat, _, _ in named] == [0, 1, 2, 3] * 5
    assert each(state, "supply") == [dict.fromkeys(RACES, 6)] * 4


@pytest.mark.rule("SB-8")
def test_placement_ends_as_soon_as_nobody_could_place():
    saved = load().new(0).to_dict()
    for seat, player in enumerate(saved["position"]["players"]):
        player["supply"], player["unplaced"] = dict.fromkeys(RACES, 6), {}
        if seat == 0:
            player["supply"]["spud"], player["unplaced"] = 5, {"spud": 1}
    state = load().from_dict(saved)
    play(state, 0, moves(state, 0)[0], "place spud")

    assert deciding(state) == (2, "stationing")


@pytest.mark.rule("SB-9", "SB-10")
def test_race_cards_are_dealt_after_the_placement_two_different_ones_to_each_relation():
    assert load().new(0).view(None)["relations"] == {}
    deals = [load(2, quick_start=True).new(seed).view(None) for seed in range(40)]

    for view in deals:
        assert list(view["relations"]) == ACTIONS[:7]
        assert all(left != right for left, right in view["relations"].values())
        assert sum(view["spares"].values()) == 6
        dealt = Counter(race for pair in view["relations"].values() for race in pair)
        assert dealt + Counter(view["spares"]) == dict.fromkeys(RACES, 4)
    assert {view["relations"]["war"][0] for view in deals} == set(RACES)


@pytest.mark.rule("SB-11")
def test_ships_are_placed_in_reverse_order_and_may_share_a_planet():
    state = load().new(0)
    pass_until_placement_ends(state)
    planet = open_planets(state)[3]
    free = state.view(None)["planets"][planet]["free_cells"]
    for seat in (2, 1, 0):
        assert offered(state, seat) == {f"station at {each}" for each in open_planets(state)}
        play(state, seat, f"station at {planet}")

    assert each(state, "ship") == [planet] * 3
    assert state.view(None)["planets"][planet]["free_cells"] == free
    assert deciding(state) == (0, 1, 2, "choosing")


@pytest.mark.rule("SB-8b")
def test_a_quick_start_opens_at_round_one_with_a_lawful_placement():
    state = load(4, quick_start=True).new(3)

    assert (state.view(None)["round"], None in each(state, "ship")) == (1, False)
    for planet in state.view(None)["planets"].values():
        assert max(sum(map(Counter, planet["living"]), Counter()).values(), default=1) == 1
    for player in whole(state)["players"]:
        assert 4 <= min(player["supply"].values()) <= sum(player["supply"].values()) < 25


@pytest.mark.rule("SB-1a")
@pytest.mark.parametrize("eggs", [[1, 0], [0, 0, 0], [0, 1, 1, 1], [0, 1, 1, 1, 0]])
def test_the_least_favoured_seats_start_with_an_egg(eggs):
    assert each(load(len(eggs)).new(0), "eggs") == eggs
    for without in ({"head_start": False}, {"rules_version": 1}):
        assert not any(each(load(len(eggs), **without).new(0), "eggs"))
