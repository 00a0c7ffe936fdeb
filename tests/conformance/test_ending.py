import random

import pytest

from driftdeck.engine.story import ending_of
from driftdeck.lab.simulate import Run, simulate
from tests.support.playing import new_match, play_on, random_decisions

MOST_DECISIONS = 500_000


@pytest.mark.parametrize("choose", [random.Random(0).choice, min, max], ids=["random", "first", "last"])
def test_fault_17_every_game_ends(game, choose):
    for seed in range(5):
        state = game.new(seed)
        for _ in range(MOST_DECISIONS):
            if not state.to_act():
                break
            assert state.result() is None
            seat = state.to_act()[0]
            state.apply(seat, choose(state.legal(seat)))

        result = state.result()
        assert result.reason
        assert len(result.scores) == game.players
        assert set(result.winners) <= set(range(game.players))


def test_fault_15_an_empty_supply_wedges_nothing(game, kit):
    states = kit.starved(game)
    assert states
    for starved in states:
        seat = starved.to_act()[0]
        for move in starved.legal(seat):
            state = starved.clone()
            state.apply(seat, move)
            game.from_dict(state.to_dict())
            list(random_decisions(state))
            kit.check_components(game, state)


def test_many_random_games_raise_nothing(game):
    assert simulate(Run(game, ["random"] * game.players, 200, seed=1)).games == 200


def test_the_end_screen_accounts_for_every_point(game):
    match = play_on(new_match(game, 1))
    for standing in ending_of(match, None).standings:
        assert sum(part.points for part in standing.parts) == standing.score


def test_resigning_ends_the_game_at_any_moment(game):
    length = len(play_on(new_match(game, 1)).moves)
    for moves in (0, min(7, length - 1), length // 2):
        match = new_match(game, 1, ["human"] * game.players)
        play_on(match, "greedy", until=lambda match, moves=moves: len(match.moves) == moves)
        match.commit(match.prepare_resignation(0, None))

        assert 0 not in match.state.result().winners
        assert ending_of(match, 0).verdict == "You resigned."
        assert game.from_dict(match.state.to_dict()).view(0) == match.state.view(0)
