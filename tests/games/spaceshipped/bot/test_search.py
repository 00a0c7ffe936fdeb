"""What search weighs and how it judges a position, and what Easy may slip into."""

import driftdeck
from driftdeck.engine.game import legal_moves, position_in, rules_of
from tests.games.spaceshipped.positions import game_with, meeting, position


def among(chooser, state):
    return [state.notation(0, move) for move in chooser(position_in(state), 0, legal_moves(state, 0)).listed()]


def chance(state):
    return rules_of(state).estimate(position_in(state), 0)


def test_search_weighs_one_card_of_a_good_and_no_purchase_that_does_damage():
    def purchases(wealth):
        state = position(game_with(rules_version=1), resource_row="pilots tug pod gem1", wealth=wealth)
        return [move for move in among(rules_of(state).shortlist, state) if move.startswith("buy")]

    assert purchases(3) == ["buy ice on pilots"]
    assert purchases(-1) == []


def test_easy_may_pass_over_a_small_gain_but_not_a_large_one():
    def slips(gain):
        state = meeting(f"choose(nothing, {gain})")
        return among(rules_of(state).slips, state)

    assert slips("peek(resources, 1)") == ["choose 1", "choose 2"]
    assert slips("wealth(1)") == ["choose 2"]


def test_a_chance_rises_with_wealth_and_condition():
    poor, battered = position(wealth=-2), position(wealth=-2, condition=1)

    assert chance(battered) < chance(poor) < chance(position(wealth=10))


def test_a_chance_does_not_depend_on_which_unseen_colony_is_where():
    state = driftdeck.load("spaceshipped").new(3)
    chooser = driftdeck.bot("greedy")
    while position_in(state).turn < 4:
        state.apply(0, chooser.choose(state.seen_by(0)))

    assert len({chance(state.sample(0, seed)) for seed in range(5)}) == 1
