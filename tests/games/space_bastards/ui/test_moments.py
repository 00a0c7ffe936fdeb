"""What is shown over the board: the reveal, and the scoring."""

from itertools import pairwise

import pytest

from driftdeck.engine.presenter import Names
from driftdeck.games.space_bastards.ui.drawing import rings_of
from tests.games.space_bastards.positions import load
from tests.support.playing import new_match, play_on


def moments_by_move(match):
    bounds = pairwise([*match.first_event_of_move, len(match.events)])
    moves = [[event.seen_by(0) for event in match.events[start:end]] for start, end in bounds]
    return [match.parts.presenter.moments(events, Names(match.names, 0)) for events in moves]


@pytest.mark.parametrize("players", [2, 5])
def test_every_point_but_diplomacys_flies_to_its_owner_and_each_rounds_cards_turn_over_together(players):
    match = play_on(new_match(load(players, quick_start=True), 3))
    by_move, view = moments_by_move(match), match.state.view(0)
    moments = [moment for shown in by_move for moment in shown]

    for seat, player in enumerate(view["players"]):
        flown = sum(int(points.text) for moment in moments for points in moment.points if points.seat == seat)
        assert flown == player["vp"] - player["vp_from"]["diplomacy"] > 0
    scorings = [spots for shown in by_move if (spots := [moment.spot for moment in shown if moment.spot])]
    assert len(scorings) == 3
    for spots in scorings:
        assert spots == [spot for planet in view["planets"] if (spot := f"world:{planet}") in spots]
    reveals = [moment.picture.arguments["hands"] for moment in moments if moment.picture.macro == "reveal"]
    assert [len(hands) for hands in reveals] == [players] * 9


@pytest.mark.parametrize("planets", [2, 7, 9, 10, 16])
def test_each_ring_has_a_spot_of_its_own_for_every_planet(planets):
    for ring in rings_of(planets).values():
        assert len(set(ring.spots)) == planets
        assert all(1 <= row <= ring.rows and 1 <= column <= ring.columns for row, column in ring.spots)
