import copy
import random
import re
import runpy
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import driftdeck
from driftdeck.adapters.gymnasium import env as make_env
from driftdeck.engine.box import Box
from tests.adapters.games import edited_pack, every_game, short
from tests.support.playing import ROOT

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def play_out(env, seed):
    env.reset(seed=seed)
    player = driftdeck.bot("greedy", 0)
    while True:
        _, reward, terminated, truncated, info = env.step(player.choose(env.game_state.seen_by(env.seat)))
        if terminated or truncated:
            return reward, terminated, truncated, info
        assert reward == 0


@every_game
def test_gymnasium_s_own_check_passes(name):
    check_env(make_env(name))


def test_it_passes_for_a_game_that_declares_no_features(monkeypatch):
    monkeypatch.setattr(Box, "part", lambda self, name: None)
    check_env(make_env("planet-plunder"))


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("edited", [False, True], ids=["bundled", "edited"])
def test_masks_are_the_legal_moves_and_looking_changes_nothing(name, edited, tmp_path):
    options = {"pack": edited_pack(name, tmp_path) if edited else None, **short(name, 6)}
    env, unwatched, chance = make_env(name, render_mode="ansi", **options), make_env(name, **options), random.Random(0)
    observation, info = env.reset(seed=4)
    unwatched.reset(seed=4)
    for _ in range(40):
        legal = env.game_state.legal(info["seat"])
        if not legal:
            break
        assert np.flatnonzero(env.action_masks()).tolist() == np.flatnonzero(info["action_mask"]).tolist() == legal
        assert np.array_equal(observation, env.features.encode(env.game_state.sample(env.seat, 1).view(env.seat)))
        assert env.render().strip()
        observation, *_, info = env.step(move := chance.choice(legal))
        unwatched.step(move)

    assert env.game_state.to_dict() == unwatched.game_state.to_dict()


@every_game
def test_a_capped_game_is_a_truncation(name):
    env = make_env(name, **short(name, 1))
    reward, terminated, truncated, info = play_out(env, 2)
    result = env.game_state.result()

    assert result.capped or not short(name)
    assert (terminated, truncated, info["result"], info["illegal"]) == (not result.capped, result.capped, result, False)
    assert (reward > -1) == (env.seat in result.winners)


@pytest.mark.slow
def test_wins_and_losses_terminate_and_every_seat_is_drawn():
    env = make_env("planet-plunder")
    endings = [play_out(env, seed) for seed in range(16)]

    assert {ending[:3] for ending in endings} == {(1, True, False), (-1, True, False)}
    assert {info["seat"] for *_, info in endings} == {0, 1, 2, 3}
    assert all((reward == 1) == (info["result"].winners == [info["seat"]]) for reward, *_, info in endings)


@pytest.mark.parametrize("action", [-1, 10**9, 2.5, None, "end turn", np.array([2.0]), np.array([2, 2])])
def test_what_is_no_action_raises_and_the_episode_goes_on(action):
    env = make_env("planet-plunder", seat=0)
    _, info = env.reset(seed=1)
    with pytest.raises(driftdeck.IllegalMove):
        env.step(action)

    assert not env.step(np.array([info["action_mask"].argmax()]))[-1]["illegal"]


@pytest.mark.parametrize("action", [0, np.array([0])])
def test_an_illegal_action_ends_the_episode_as_a_loss(action):
    env = make_env("planet-plunder", seat=0)
    before, _ = env.reset(seed=1)
    after, reward, terminated, truncated, info = env.step(action)

    assert (reward, terminated, truncated, info["illegal"]) == (-1, True, False, True)
    assert info["refusal"]
    assert np.array_equal(before, after)
    assert env.action_masks().all()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(2)


def test_each_opponent_takes_its_seat_and_may_be_your_own_policy():
    class Last:
        seats = set()  # noqa: RUF012

        def choose(self, seen):
            self.seats.add(seen.seat)
            return np.array(seen.legal()[-1:])

    *_, info = play_out(make_env("planet-plunder", ["random", Last(), "search:iterations=2"], seat=1, round_limit=2), 0)

    assert (info["seat"], Last.seats) == (1, {2})


def test_a_fixed_seat_can_be_changed_between_episodes():
    env = make_env("planet-plunder", "random", seat=0)
    env.seat = np.int64(2)
    with pytest.raises(driftdeck.BadInput, match="no seat 4"):
        env.seat = 4

    assert np.array_equal(env.reset(seed=1)[0], make_env("planet-plunder", "random", seat=2).reset(seed=1)[0])


def test_a_copy_plays_on_against_a_bot_of_your_own():
    env = make_env("planet-plunder", "python:tests.bots.own_bots:Mine", seat=0)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    for each in (env, twin):
        while each.game_state.view(0)["round"] < 2:
            each.step(each.game_state.legal(0)[0])

    assert twin.game_state.to_dict() == env.game_state.to_dict()


def test_set_ups_reach_the_game():
    env = make_env("dead-space", setups=["Scaarroth", "Scaarroth"])
    env.reset(seed=0)

    assert [side["faction"] for side in env.game_state.view(None)["players"]] == ["Scaarroth"] * 2


def test_it_runs_in_a_vector_and_can_be_made_from_its_spec():
    spec = make_env("planet-plunder", "random", round_limit=1).spec
    envs = gymnasium.vector.SyncVectorEnv([lambda: gymnasium.make(spec)] * 2)
    _, info = envs.reset(seed=1)
    truncations = 0
    for _ in range(30):
        *_, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        truncations += truncated.sum()
        assert not info["illegal"].any()
        assert info["action_mask"].any(axis=1).all()

    assert truncations > 1


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"opponents": "gredy"}, "Did you mean 'greedy'"),
        ({"opponents": ["greedy"]}, "has 3 opponents, and the list has 1"),
        ({"opponents": 3}, "3 is neither"),
        ({"seat": 4}, "no seat 4"),
    ],
)
def test_a_mistake_is_named_at_once(keywords, message):
    with pytest.raises(driftdeck.BadInput, match=message):
        make_env("planet-plunder", **keywords)


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["release-1"], indirect=True)
def test_the_training_example_learns_and_is_release_1s_unchanged(edition, monkeypatch, capsys):
    assert (edition / "examples/train_policy.py").read_bytes() == (ROOT / "examples/train_policy.py").read_bytes()
    monkeypatch.setattr(sys, "argv", ["train_policy.py", "--games", "160", "--test-games", "40"])
    runpy.run_path(str(edition / "examples/train_policy.py"), run_name="__main__")
    printed = capsys.readouterr().out
    untrained, trained = map(float, re.findall(r"rained: won ([\d.]+)% of 40 games", printed))

    assert trained > untrained
