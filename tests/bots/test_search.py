import math
import pickle

import pytest

import driftdeck
from driftdeck.bots.nested import NESTED_EFFORT
from driftdeck.bots.playouts import Playouts
from driftdeck.bots.simple import decide, hurry
from driftdeck.engine.features import Features, Network, odds
from driftdeck.engine.game import legal_moves, position_in
from driftdeck.engine.parts import parts_of
from driftdeck.engine.rules import ENDLESS
from driftdeck.lab.simulate import Run, simulate
from tests.bots.toy import Doors, start
from tests.support.playing import moments, new_match, play_on

both_searches = pytest.mark.parametrize("tree", [True, False], ids=["tree", "race"])


def choice(rules, spec="search", seed=1):
    return driftdeck.bot(spec, seed).choose(start(rules).seen_by(0))


@both_searches
def test_search_finds_the_best_of_many_moves(tree):
    rules = Doors(lambda doors: 90 if doors == [7] else 30, doors=10, tree=tree)

    assert [choice(rules, "search:iterations=600", seed) for seed in range(5)] == [7] * 5


@both_searches
def test_search_keeps_to_the_greedy_move_when_nothing_is_better(tree):
    assert choice(Doors(lambda doors: 100, doors=4, tree=tree)) == 0


@both_searches
def test_a_goal_finds_what_single_steps_cannot_and_is_dropped_once_reached(tree):
    def percent(doors):
        return 100 if doors == [1] * 9 + [0] else 40 if doors[0] == 0 else 0

    assert choice(Doors(percent, steps=10, tree=tree)) == 0
    assert choice(Doors(percent, steps=10, tree=tree, has_goal=True)) == 1


@both_searches
def test_a_games_own_goal_is_the_usual_plan_and_follows_every_other_move(tree):
    def with_goal(percent):
        rules = Doors(percent, steps=10, doors=3, tree=tree, has_goal=True)
        rules.search_goal = 0
        return choice(rules)

    assert with_goal(lambda doors: 100) == 1
    assert with_goal(lambda doors: 100 if doors[:5] == [2, 1, 1, 1, 1] else 0) == 2


def test_a_large_budget_finds_a_move_that_greedy_would_not_follow_up_where_the_game_asks_for_that():
    rules = Doors(lambda doors: 100 if doors == [2, 1] else 40 if doors[0] == 0 else 0, steps=2, doors=3, tree=False)
    rules.search_iterations = 10
    assert choice(rules, "expert") == 0

    rules.needs_follow_up = lambda position: True
    assert (choice(rules, "search"), choice(rules, "expert")) == (0, 2)


def test_only_a_large_budget_looks_past_the_usual_turns():
    rules = Doors(lambda doors: 100 if doors[0] else 0, steps=3, tree=False)
    rules.clock, rules.estimate = lambda position: len(position.doors), lambda position, seat: 0.5
    rules.search_turns, rules.search_far = 2, 201
    assert (choice(rules, "search"), choice(rules, "expert")) == (0, 1)

    rules.search_turns = 1
    assert choice(rules, "expert") == 0
    rules.search_far_turns = 3
    assert choice(rules, "expert") == 1


def test_a_large_budget_that_keeps_its_worlds_chooses_alike_each_time_that_it_is_asked_in_a_turn():
    rules = Doors(lambda doors: 50, doors=4, tree=False)
    rules.search_far = rules.search_iterations
    assert len({choice(rules, seed=seed) for seed in range(8)}) > 1

    rules.search_far_keeps_worlds = True
    assert len({choice(rules, seed=seed) for seed in range(8)}) == 1


def test_a_tree_stops_early_only_when_the_choice_is_settled():
    def samples(*percents):
        rules = Doors(lambda doors: percents[doors[0]])
        choice(rules, "search")
        return rules.samples

    assert samples(100, 100) < 100 < samples(50, 0) < 150


def test_a_long_head_start_does_not_end_a_race_before_it_is_run():
    rules = Doors(lambda doors: 90 if doors[0] else 50, tree=False)
    rules.search_head_start = 1.5

    assert sum(choice(rules, "search", seed) for seed in range(10)) >= 8


@both_searches
def test_search_keeps_to_its_budget_and_a_table_raises_only_the_default(tree):
    def worlds(spec, at_a_table):
        rules, player = Doors(lambda doors: 50, doors=8, tree=tree), driftdeck.bot(spec, 1)
        if at_a_table:
            hurry(player, 1e6)
        seen = start(rules).seen_by(0)
        pickle.loads(pickle.dumps(player)).choose(seen)
        return rules.samples - 1

    assert 0 < worlds("search:iterations=200", True) == worlds("search", False) <= 200 < worlds("search", True)
    assert worlds("search", True) < worlds("expert", True) == worlds("expert", False)


@pytest.mark.parametrize("spec", ["search:seconds=60", "casual"])
def test_one_move_is_played_without_thought(spec):
    rules = Doors(lambda doors: 50, doors=1)

    assert choice(rules, spec) == 0
    assert rules.samples == 1  # the one in `seen_by`


def test_easy_slips_but_does_not_throw_a_game_away():
    harmless, fatal = Doors(lambda doors: 100), Doors(lambda doors: 0 if doors[0] else 100)

    assert {choice(harmless, "casual", seed) for seed in range(30)} == {0, 1}
    assert {choice(fatal, "casual", seed) for seed in range(30)} == {0}


def test_easy_never_does_better_than_greedy_by_its_glances():
    rules = Doors(lambda doors: 100 if doors[0] else 0)

    assert {choice(rules, "casual", seed) for seed in range(30)} == {0}


def test_easy_seldom_strays_from_a_shortlist_and_never_for_a_detour():
    def strays(steps):
        rules = Doors(lambda doors: 100, steps=steps, shortlists=True)
        return sum(choice(rules, "casual", seed) for seed in range(120))

    assert 0 < strays(1) < 24
    assert strays(2) == 0  # `greedy` would take door 0 next


@pytest.mark.slow
def test_easy_expert_and_every_plan_are_alike_in_twins(game, monkeypatch):
    """Also when handed the whole position, as in `simulate`."""
    rules = parts_of(game).rules
    monkeypatch.setattr(rules, "search_iterations", 1 if game.name == "space-bastards" else rules.search_iterations)
    monkeypatch.setattr(rules, "expert_effort", NESTED_EFFORT if game.name == "space-bastards" else 2)
    monkeypatch.setattr(rules, "search_far", 1 if rules.search_far < ENDLESS else ENDLESS)
    for number, state in enumerate(moments(game, 15)):
        seat, found = state.to_act()[0], []
        for twin in (state, state.sample(seat, 1)):
            moves = legal_moves(twin, seat)
            plans = [(plan.move, plan.goal) for plan in Playouts(rules, position_in(twin), seat, moves, 1).plans]
            bots = [driftdeck.bot(spec, number) for spec in ("casual", "expert")]
            found.append(([decide(bot, rules, position_in(twin), seat, moves) for bot in bots], plans))

        assert found[0] == found[1]
        assert {*found[0][0], *(move for move, _ in found[0][1])} <= set(state.legal(seat))


@pytest.mark.slow
def test_every_goal_plays_only_legal_moves_and_easy_finishes_a_game(game):
    for state in moments(game, 3):
        rules, seat = parts_of(game).rules, state.to_act()[0]
        for goal in rules.goals(position_in(state), seat):
            world = state.sample(seat, goal)
            for _ in range(150):
                if seat not in world.to_act():
                    break
                move = rules.pursue(
                    position_in(world), seat, goal, legal_moves(world, seat), position_in(world).dice.copy()
                )
                if move < 0:
                    break
                world.apply(seat, move)

    assert simulate(Run(game, ["casual"] + ["greedy"] * (game.players - 1), 1, seed=1)).games == 1


def test_estimates_are_chances_and_every_feature_has_been_fitted(game):
    rules = parts_of(game).rules
    for moves in (5, 30, 120):
        state = play_on(new_match(game), until=lambda match: len(match.moves) >= moves).state  # noqa: B023
        if not state.to_act():
            break
        features = Features(Network({}))
        features.values = {}
        for seat in range(game.players):
            rules.describe(position_in(state), seat, features)

            assert 0 <= rules.estimate(position_in(state), seat) <= 1
        assert 0 <= features.stage <= 1
        assert set(features.values) <= set(rules.weights)


def test_a_weight_moves_from_its_early_to_its_late_value():
    network = Network({"fleet": (1.0, 3.0)})
    features = Features(network)
    features.stage = 0.25
    features.add("fleet", 2.0)
    features.add("not fitted yet", 9.0)

    assert network.chance([features], 0) == pytest.approx(1 / (1 + math.exp(-3)), rel=0.001)
    assert [odds(lead) for lead in (-3.0, 0.0, 2.0)] == pytest.approx([math.exp(-3), 1, math.exp(2)], rel=0.01)
    assert 0 < odds(-1e9) < odds(1e9) < math.inf
