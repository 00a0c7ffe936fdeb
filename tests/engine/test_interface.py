"""The public Python interface."""

import pickle

import numpy as np
import pytest

import driftdeck
from driftdeck import BadInput, IllegalMove
from driftdeck.engine.dice import Dice
from tests.support.playing import random_decisions

GAME = "planet-plunder"


def test_the_dice_are_splitmix64():
    dice = Dice(1234567)

    assert [dice.word() for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_any_integer_type_is_accepted():
    game = driftdeck.load(GAME, players=np.int8(3))
    state, plain = game.new(np.uint64(2**64 - 1)), game.new(2**64 - 1)
    state.apply(np.int64(0), np.int32(state.legal(np.uint8(0))[0]))
    plain.apply(0, plain.legal(0)[0])

    assert state.sample(np.int64(1), np.uint64(2**63)).to_dict() == plain.sample(1, 2**63).to_dict()


def test_every_seed_deals_its_own_game_and_none_is_unguessable():
    game = driftdeck.load(GAME)
    seeds = [0, 1, -1, 2**32, 2**64 - 1, 2**64, 2**64 + 1, 2**200, None, None]

    assert len({game.new(seed).to_dict()["dice"] for seed in seeds}) == len(seeds)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: driftdeck.load("planet-plunde"), "Unknown game 'planet-plunde'. Did you mean 'planet-plunder'"),
        (lambda: driftdeck.load(GAME, players=2), "is for 3 or 4 players, not 2"),
        (lambda: driftdeck.load(GAME, players="3"), "player count must be a whole number"),
        (lambda: driftdeck.load(GAME, counterno=False), "Did you mean 'counter_no'"),
        (lambda: driftdeck.load(GAME, round_limit=0), "round_limit: should be greater than or equal to 1, not 0"),
        (lambda: driftdeck.load(GAME).new(1.5), "seed must be a whole number"),
        (lambda: driftdeck.load(GAME).new(1, setups=["a"] * 4), "no private set-up"),
        (lambda: driftdeck.load(GAME).new(1).view(4), "no seat 4"),
        (lambda: driftdeck.load(GAME).new(1).legal(-1), "no seat -1"),
        (lambda: driftdeck.load(GAME).from_dict({}), "no format version"),
        (lambda: driftdeck.load(GAME, 3).from_dict(driftdeck.load(GAME, 4).new().to_dict()), "another player count"),
        (lambda: driftdeck.bot("gredy"), "Did you mean 'greedy'"),
        (lambda: driftdeck.bot("greedy:depth=2"), "takes no settings"),
        (lambda: driftdeck.bot("search:iteration=5"), "Did you mean 'iterations'"),
        (lambda: driftdeck.bot("search:iterations=0"), "whole number above 0"),
        (lambda: driftdeck.bot("search:seconds=nan"), "number above 0"),
        (lambda: driftdeck.bot("random").choose(driftdeck.load(GAME).new().seen_by(1)), "nothing to decide"),
    ],
)
def test_a_mistake_names_its_cause(call, message):
    with pytest.raises(BadInput, match=message):
        call()


@pytest.mark.parametrize(
    ("seat", "move", "message"),
    [(1, 2, "not seat 1's decision"), (9, 2, "no seat 9"), (0, "end turn", "whole number"), (0, -(2**80), "no move")],
)
def test_a_bad_move_is_an_illegal_move(seat, move, message):
    with pytest.raises(IllegalMove, match=message):
        driftdeck.load(GAME).new(1).apply(seat, move)


def test_parse_forgives_case_and_spaces_and_suggests_the_nearest():
    state = driftdeck.load(GAME).new(1)

    assert state.notation(0, state.parse(0, "  End   TURN ")) == "end turn"
    with pytest.raises(IllegalMove, match="Did you mean 'end turn'"):
        state.parse(0, "end trun")


def test_a_finished_game_takes_no_move():
    state = driftdeck.load(GAME).new(1)
    list(random_decisions(state))

    assert (state.to_act(), state.legal(0)) == ([], [])
    with pytest.raises(IllegalMove, match="game is over"):
        state.apply(0, 2)


def test_a_bot_is_given_a_snapshot_with_no_secret_in_it():
    state = driftdeck.load(GAME).new(1)
    seen, view = state.seen_by(0), state.view(0)

    assert [name for name in dir(seen) if not name.startswith("_")] == ["game", "legal", "sample", "seat", "view"]
    assert pickle.dumps(seen) == pickle.dumps(state.sample(0, 99).seen_by(0))
    with pytest.raises(TypeError, match="seen_by"):
        driftdeck.bot("greedy").choose(state)

    state.apply(0, state.parse(0, "end turn"))
    assert seen.view() == view


@pytest.mark.parametrize("spec", ["random", "greedy", "search:iterations=50"])
def test_a_pickled_bot_goes_on_as_it_would_have(spec):
    seen, player = driftdeck.load(GAME).new(1).seen_by(0), driftdeck.bot(spec, seed=3)
    other = pickle.loads(pickle.dumps(player))

    assert [player.choose(seen) for _ in range(5)] == [other.choose(seen) for _ in range(5)]


@pytest.mark.parametrize("spec", ["search", "search:seconds=0.05"])
def test_search_with_a_default_or_timed_budget_moves(spec):
    state = driftdeck.load(GAME).new(1)

    assert driftdeck.bot(spec).choose(state.seen_by(0)) in state.legal(0)
