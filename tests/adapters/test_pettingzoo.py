import copy
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import driftdeck
from driftdeck.adapters.pettingzoo import env as make_env
from driftdeck.engine.box import Box
from tests.adapters.games import edited_pack, every_game, moments, short

# PettingZoo excuses its own card games from these by name: a dict with a mask, and no move once the game is over.
pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)


def play_out(env, choose):
    """Each agent's last word: its reward, whether it was terminated, whether it was truncated, and its info."""
    endings = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, info = env.last(observe=False)
        if terminated or truncated:
            endings[agent] = reward, terminated, truncated, info
        env.step(None if agent in endings else choose(env.game_state, env.possible_agents.index(agent)))
    return [endings[agent] for agent in env.possible_agents]


def greedy(state, seat):
    return driftdeck.bot("greedy", 0).choose(state.seen_by(seat))


@every_game
def test_pettingzoo_s_own_checks_pass(name):
    api_test(make_env(name, **short(name)), num_cycles=200)
    seed_test(lambda: make_env(name, **short(name)), num_cycles=20)


def test_they_pass_for_a_game_that_declares_no_features(monkeypatch):
    monkeypatch.setattr(Box, "part", lambda self, name: None)
    api_test(make_env("planet-plunder", round_limit=2))


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("edited", [False, True], ids=["bundled", "edited"])
def test_masks_are_the_legal_moves_and_looking_changes_nothing(name, edited, tmp_path):
    env = make_env(name, render_mode="ansi", pack=edited_pack(name, tmp_path) if edited else None, **short(name, 6))
    env.reset(seed=3)
    unwatched, chance = env.game.new(3), random.Random(3)
    for selected in env.agent_iter(120):
        if not unwatched.to_act():
            break
        mover = unwatched.to_act()[0]
        assert selected == f"player_{mover}"
        for seat, agent in enumerate(env.agents):
            seen = env.observe(agent)
            assert np.flatnonzero(seen["action_mask"]).tolist() == (unwatched.legal(seat) if seat == mover else [])
            seen["observation"][:] = seen["action_mask"][:] = 0
        assert env.render().strip()
        move = chance.choice(unwatched.legal(mover))
        env.step(np.int64(move))
        unwatched.apply(mover, move)

    assert env.game_state.to_dict() == unwatched.to_dict()


@pytest.mark.slow
@every_game
def test_twins_look_alike_to_a_seat_and_differ_to_the_secret_s_owner(name):
    env = make_env(name, render_mode="ansi").unwrapped
    env.reset(seed=0)

    def received(state, seat):
        env.game_state, env.agent_selection = state, f"player_{seat}"
        return [array.tobytes() for array in env.observe(env.agent_selection).values()], env.render()

    for state in moments(env.game, 12, most=400)[1:]:
        for seat in range(env.game.players):
            twin, rival = state.sample(seat, 1), (seat + 1) % env.game.players

            assert received(twin, seat) == received(state, seat)
            if twin.view(rival) != state.view(rival):
                assert received(twin, rival)[0][0] != received(state, rival)[0][0]


@every_game
def test_rewards_follow_the_result_and_a_capped_game_is_a_truncation(name):
    env = make_env(name, **short(name, 1))
    env.reset(seed=1)
    endings, result = play_out(env, greedy), env.game_state.result()

    assert result.capped or not short(name)
    for seat, (reward, terminated, truncated, info) in enumerate(endings):
        assert reward == pytest.approx(2 / len(result.winners) - 1 if seat in result.winners else -1)
        assert (terminated, truncated, info) == (not result.capped, result.capped, {"result": result})


def test_a_won_game_is_a_termination():
    env = make_env("planet-plunder", players=3)
    env.reset(seed=1)

    assert sorted(ending[:3] for ending in play_out(env, greedy)) == [(-1, True, False)] * 2 + [(1, True, False)]


def test_a_seed_settles_later_resets_and_no_seed_deals_afresh():
    def deals(seed):
        env = make_env("planet-plunder")
        return [(env.reset(seed=each), env.game_state.to_dict()["dice"])[1] for each in (seed, None, None)]

    assert deals(np.int64(5)) == deals(5)
    assert len({*deals(5), *deals(6), *deals(None), *deals(None)}) == 12


def test_an_illegal_action_is_refused_and_changes_nothing():
    env = make_env("planet-plunder")
    env.reset(seed=1)
    before = env.game_state.to_dict()
    for action in (env.observe("player_0")["action_mask"].argmin(), -1, 10**9, None, "end turn"):
        with pytest.raises(driftdeck.IllegalMove):
            env.step(action)

    assert (env.game_state.to_dict(), env.agent_selection) == (before, "player_0")


def test_an_action_may_be_a_batch_of_one():
    env = make_env("planet-plunder")
    env.reset(seed=1)
    plain = env.game.new(1)
    plain.apply(0, move := plain.legal(0)[0])
    env.step(np.array([move]))

    assert env.game_state.to_dict() == plain.to_dict()


def test_a_copy_plays_on_by_itself_and_human_mode_prints(capsys):
    env = make_env("planet-plunder", render_mode="human", round_limit=1).unwrapped
    env.reset(seed=1)
    play_out(copy.deepcopy(env), greedy)

    assert env.game_state.to_dict() == env.game.new(1).to_dict()
    assert "Player 1" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"render_mode": "rgb_array"}, "Unknown render mode 'rgb_array'"),
        ({"players": 9}, "3 or 4 players"),
        ({"round_limt": 2}, "Did you mean 'round_limit'"),
        ({"setups": ["x"] * 4}, "no private set-up"),
    ],
)
def test_a_mistake_is_named_at_once(keywords, message):
    with pytest.raises(driftdeck.BadInput, match=message):
        make_env("planet-plunder", **keywords)
