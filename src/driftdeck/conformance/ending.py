"""Every game ends, and says how."""

import random
from collections.abc import Callable

import pytest

from driftdeck.conformance.cases import Case
from driftdeck.conformance.playing import MOST_DECISIONS, new_match, play_on, random_decisions
from driftdeck.engine.game import Game
from driftdeck.engine.history.story import ending_of
from driftdeck.games import load
from driftdeck.lab.simulate import Run, simulate

STYLES = ["random", "first", "last"]
MANY_GAMES = 200
MANY_DECISIONS = 400_000


@pytest.mark.parametrize("style", STYLES)
def test_every_game_ends(case: Case, style: str) -> None:
    for seed in range(5 if case.is_usual else 3):
        _play_out(case.game, style, seed)


@pytest.mark.parametrize("style", STYLES)
def test_a_game_with_no_option_set_ends(usual: Case, style: str) -> None:
    """At its full length, which the kit's options spare the other tests."""
    _play_out(load(usual.name), style, 5)


def _play_out(game: Game, style: str, seed: int) -> None:
    choosers: dict[str, Callable[[list[int]], int]] = {"random": random.Random(seed).choice, "first": min, "last": max}
    state = game.new(seed)
    for _ in range(MOST_DECISIONS):
        if not state.to_act():
            break
        assert state.result() is None
        seat = state.to_act()[0]
        state.apply(seat, choosers[style](state.legal(seat)))

    result = state.result()
    assert result is not None
    assert result.reason
    assert len(result.scores) == game.players
    assert set(result.winners) <= set(range(game.players))
    assert game.from_dict(state.to_dict()).result() == result


def test_an_empty_supply_wedges_nothing(case: Case) -> None:
    game = case.game
    states = case.from_kit("starved")(game)
    assert states
    for starved in states:
        seat = starved.to_act()[0]
        for move in starved.legal(seat):
            state = starved.clone()
            state.apply(seat, move)
            game.from_dict(state.to_dict())
            list(random_decisions(state))
            game.from_dict(state.to_dict())
            if hasattr(case.kit, "check_components"):
                case.kit.check_components(game, state)


def test_many_random_games_raise_nothing(case: Case) -> None:
    games = decisions = 0
    while games < MANY_GAMES and decisions < case.share(MANY_DECISIONS):
        tally = simulate(Run(case.game, ["random"] * case.game.players, 10, seed=games))
        assert tally.games == 10
        games, decisions = games + tally.games, decisions + tally.decisions


def test_the_end_screen_accounts_for_every_point(case: Case) -> None:
    ending = ending_of(play_on(new_match(case.game, 1)), None)

    assert ending is not None
    for standing in ending.standings:
        assert sum(part.points for part in standing.parts) == standing.score


def test_resigning_ends_the_game_at_any_moment(case: Case) -> None:
    game = case.game
    moves = play_on(new_match(game, 1)).moves
    for played in (0, min(7, len(moves) - 1), len(moves) // 2):
        match = new_match(game, 1, ["human"] * game.players)
        for seat, notation in moves[:played]:
            match.play(seat, notation)
        match.commit(match.prepare_resignation(0, None))
        result, ending = match.state.result(), ending_of(match, 0)

        assert result is not None
        assert 0 not in result.winners
        assert ending is not None
        assert ending.verdict == "You resigned."
        assert game.from_dict(match.state.to_dict()).view(0) == match.state.view(0)
