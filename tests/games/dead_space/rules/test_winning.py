"""The three ways to win, and the ends that need no winner."""

import pytest

from driftdeck.lab.simulate import Run, simulate
from tests.games.dead_space.positions import FLAGS, MONEY, do, load, next_round, position, refused, side, unit


def flag(state, seat):
    return tuple(side(state, seat)["flag"].values())


@pytest.mark.rule("DS-18")
def test_destroying_the_base_wins():
    assert do(position("ramskren h82", side1={"base_damage": 16}), "pick 1", "at 0").result() is None

    result = do(position("ramskren h82", side1={"base_damage": 18}), "pick 1", "at 0").result()
    assert (result.winners, result.scores, result.reason, result.capped) == ([0], [20, 0], "base destroyed", False)


@pytest.mark.rule("DS-19")
def test_a_flag_is_taken_and_brought_home_by_stopping_next_to_each_base():
    state = do(position("ramskren h82", game=load(FLAGS)), "pick 1", "to g87")
    assert flag(state, 1) == ("h88", None)
    assert flag(do(state, "pick 1", "to h87"), 1) == ("h87", 1)
    assert flag(do(state, "pick 1", "to h86"), 1) == ("h86", 1)
    assert side(do(position("ramskren h82"), "pick 1", "to h87"), 1)["flag"] is None

    home = position("ramskren h6, ramskren g6", game=load(FLAGS), side1={"flag": "h6", "flag_carrier": 1})
    assert do(home, "pick 2", "to g1", "pick 1", "to h3").result() is None
    assert (do(home, "pick 1", "to h2").result().winners, home.result().reason) == ([0], "flag captured")


@pytest.mark.rule("DS-19")
def test_a_dying_carrier_drops_the_flag_for_either_side_to_reach():
    carried = {"flag": "h50", "flag_carrier": 1}
    state = position("jritek-fighter h50, ramskren h44", "kestrel-gunship h56", game=load(FLAGS), side1=carried)
    do(state, "end turn", "pick 1", "at 1")

    assert flag(state, 1) == ("h50", None)
    assert flag(do(state.clone(), "pick 1", "to h51"), 1) == ("h88", None)
    assert flag(do(state, "end turn", "pick 2", "to h49"), 1) == ("h49", 2)


@pytest.mark.rule("DS-20")
def test_money_bags_is_won_at_the_count_with_kept_credits():
    units = (
        "hoard-gullet a1, hoard-gullet b1, "
        + ", ".join(f"ore-refinery {c}2" for c in "abcd")
        + ", marrow-well a3, marrow-well b3, fytratom c3, fytratom d3"
    )

    assert next_round(position(units, credits=99, game=load(MONEY))).result() is None
    result = next_round(position(units, credits=100, game=load(MONEY))).result()
    assert (result.winners, result.scores[0], result.reason) == ([0], 300, "target reached")
    assert next_round(position(units, credits=100)).result() is None


@pytest.mark.rule("DS-20")
def test_a_low_target_is_not_reached_before_both_sides_have_had_a_turn():
    old, new = (do(load(MONEY, target=50, rules_version=version).new(1), "end turn") for version in (1, 2))
    assert (old.result().winners, new.result()) == ([1], None)  # the second seat's bonus alone would win

    lowest = do(load(MONEY, target=1).new(1), "end turn")
    assert lowest.result() is None
    assert do(lowest, "end turn").result().winners == [0]


@pytest.mark.rule("DS-20")
def test_money_earned_adds_up_income_but_not_what_was_kept():
    state = position("hoard-gullet a1", credits=50, game=load(MONEY, money="earned", target=100), side0={"earned": 30})

    assert side(next_round(state), 0)["earned"] == 65
    assert (next_round(state).result().winners, state.result().scores[0]) == ([0], 100)


@pytest.mark.rule("DS-21")
def test_outside_destroy_a_ruined_base_pays_nothing_and_still_marks_home():
    ruin = {"base_damage": 19}
    state = position(
        "ramskren h72", "militia h80", game=load(FLAGS), side0={"flag": "h80", "flag_carrier": 1}, side1=ruin
    )
    next_round(do(state, "pick 1", "to g79"))
    do(state, "pick 1", "to g83", "pick 1", "at 0", "pick 1", "to g79", "end turn")

    assert (unit(state, 1, 0)["damage"], side(state, 1)["credits"]) == (20, 0)
    assert refused(do(state.clone(), "end turn"), "pick 1", "to g83", "pick 1", "at 0") == "DS-21"
    assert do(state, "pick 1", "to h87").result().winners == [1]


@pytest.mark.rule("DS-22")
@pytest.mark.parametrize(
    ("mode", "ahead", "scores"),
    [
        ("destroy", {"base_damage": 3}, [20, 17]),
        (FLAGS, {"flag": "g80"}, [7, 0]),
        (MONEY, {"base_damage": 3}, [30, 27]),
    ],
)
def test_after_the_last_round_the_modes_own_measure_decides(mode, ahead, scores):
    state = do(position(game=load(mode, round_limit=2), side1=ahead), "end turn")
    assert state.result() is None

    result = do(state, "end turn").result()
    assert (result.winners, result.scores, result.capped) == ([0], scores, True)


@pytest.mark.rule("DS-22")
def test_the_game_ends_once_neither_side_has_a_card_or_a_unit_that_moves():
    result = do(position("fytratom a1", pile=""), "end turn").result()
    assert (result.winners, result.reason, result.capped) == ([0, 1], "armies spent", False)
    assert do(position("ramskren a1", pile=""), "end turn").result() is None
    assert do(position(hand="ul-maarg", pile=""), "end turn").result() is None


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["destroy", FLAGS, MONEY])
def test_greedy_beats_random_by_the_modes_own_goal(mode):
    tally = simulate(Run(load(mode), ["greedy", "random"], 20, seed=5))

    assert tally.wins_by_bot[0] >= 19
    assert tally.capped <= 2
