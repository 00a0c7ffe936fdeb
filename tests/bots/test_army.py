"""The turn that search plans for a whole army in Dead Space, and what no bot there stoops to."""

import pytest

import driftdeck
from tests.bots.test_money_bags import turn
from tests.games.dead_space.positions import FLAGS, MONEY, do, load, position, unit

SCOOTERS_SIDE = ("Rebels", "Scaarroth")


def row(state, number):
    return int(unit(state, 0, number)["space"][1:])


def test_a_unit_steps_in_fires_and_steps_back_out_of_reach():
    state = position("squid-scooter h30", "vorrak-brute h41", factions=SCOOTERS_SIDE)
    turn(state)
    scooter, brute = unit(state, 0, 1), unit(state, 1, 1)

    assert brute["damage"] == scooter["attack"]
    assert 41 - row(state, 1) + abs(ord(scooter["space"][0]) - ord("h")) > brute["range"] + brute["movement"]


def test_two_units_gang_up_on_the_enemy_that_they_can_kill_together():
    state = position(
        "squid-scooter g30, squid-scooter i30", "ramskren g36, ramskren i37 damage=4", factions=SCOOTERS_SIDE
    )
    turn(state)

    assert unit(state, 1, 2) is None
    assert unit(state, 1, 1)["damage"] == 0


def test_it_takes_the_flag_and_turns_for_home_in_one_move():
    state = position("comet-bike h83", game=load(FLAGS), factions=SCOOTERS_SIDE)
    turn(state)

    assert state.view(None)["players"][1]["flag"]["carrier"] == 1
    assert row(state, 1) < 83


@pytest.mark.parametrize(("raider", "goes_forward"), [("corsair a60", True), ("corsair h28", False)])
def test_it_builds_forward_only_where_no_enemy_can_reach(raider, goes_forward):
    state = position(theirs=raider, hand="marrow-well", credits=90, game=load(MONEY))
    turn(state)

    assert (row(state, 1) > 8) == goes_forward


@pytest.mark.parametrize("spec", ["casual", "greedy", "search"])
def test_no_bot_puts_an_upgrade_on_its_sun_farm(spec):
    def start(more):
        return position(f"sun-farm a1, chop-shop b1{more}", hand="hot-rounds", credits=60, factions=SCOOTERS_SIDE)

    def choices(state):
        return {state.notation(0, driftdeck.bot(spec, seed).choose(state.seen_by(0))) for seed in range(30)}

    assert choices(start("")) == {"end turn"}
    assert choices(do(start(", militia h5"), "grant 2")) == {"on 3"}
