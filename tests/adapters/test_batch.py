import copy
import multiprocessing

import gymnasium
import numpy as np
import psutil
import pytest
from gymnasium.vector import AutoresetMode

import driftdeck
from driftdeck.engine.box import Box
from driftdeck.system.workers import WorkerLost
from tests.adapters.games import every_game, id_of, short

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

PLUNDER = "driftdeck/PlanetPlunder-v1"


def drawn(masks, chance):
    return (chance.random(masks.shape) * masks).argmax(axis=1)


def assert_same(ours, theirs):
    """An info's value counts only in the rows that its `_key` marks."""
    if isinstance(ours, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    elif isinstance(ours, dict):
        assert ours.keys() == theirs.keys()
        for key, value in ours.items():
            rows = slice(None) if key.startswith("_") or isinstance(value, dict) else theirs[f"_{key}"]
            assert_same(*[each[key] if isinstance(value, dict) else each[key][rows] for each in (ours, theirs)])
    else:
        assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape)
        assert all(map(np.array_equal, ours, theirs))


def play_side_by_side(batch, singles, steps, mistakes=0.01):
    """Gives how many games ended."""
    chance, endings = np.random.default_rng(0), 0
    assert_same(answer := batch.reset(seed=5), singles.reset(seed=5))
    for _ in range(steps):
        actions = drawn(answer[-1]["action_mask"] | (chance.random((batch.num_envs, 1)) < mistakes), chance)
        assert_same(answer := batch.step(actions), singles.step(actions))
        over = answer[2] | answer[3]
        endings += over.sum()
        if over.any() and batch.metadata["autoreset_mode"] is AutoresetMode.DISABLED:
            answer, theirs = (each.reset(options={"reset_mask": over}) for each in (batch, singles))
            assert_same(answer[0], theirs[0])
    return endings


def pair(env_id, mode=AutoresetMode.NEXT_STEP, **keywords):
    singles = gymnasium.make_vec(env_id, 3, "sync", {"autoreset_mode": mode}, **keywords)
    return gymnasium.make_vec(env_id, 3, autoreset_mode=mode, **keywords), singles


@every_game
@pytest.mark.parametrize("opponents", ["random", None])
def test_a_batch_plays_the_games_that_single_environments_do(name, opponents):
    batch, singles = pair(id_of(name), opponents=opponents, shaping=0.5, **short(name, 2))

    assert type(batch).__module__.startswith("driftdeck")
    assert (batch.observation_space, batch.action_space) == (singles.observation_space, singles.action_space)
    assert play_side_by_side(batch, singles, 50) > 0


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("opponents", [["greedy", "casual", "search:iterations=2"], None])
def test_it_does_so_in_every_autoreset_mode(mode, opponents):
    batch, singles = pair(PLUNDER, mode, opponents=opponents, round_limit=1)

    assert batch.metadata["autoreset_mode"] is mode
    assert play_side_by_side(batch, singles, 40, 0.05) > 3


def test_it_does_so_for_a_game_that_declares_no_features(monkeypatch):
    monkeypatch.setattr(Box, "part", lambda self, name: None)

    assert play_side_by_side(*pair(PLUNDER, opponents="random", round_limit=1), 10) > 0


@pytest.mark.slow
def test_workers_play_the_same_games_and_a_lost_one_is_reported():
    before, keywords = set(multiprocessing.active_children()), {"autoreset_mode": "SameStep", "round_limit": 2}
    shared, alone = (gymnasium.make_vec(PLUNDER, 5, workers=workers, **keywords) for workers in (2, 0))
    workers = set(multiprocessing.active_children()) - before

    assert play_side_by_side(shared, alone, 40) > 5
    assert_keeps_what_it_gave(shared)
    psutil.Process(min(each.pid for each in workers)).kill()
    with pytest.raises(WorkerLost):
        shared.reset()
    assert [each.is_alive() for each in workers] == [False, False]


def assert_keeps_what_it_gave(batch):
    chance, answers, copies = np.random.default_rng(0), [batch.reset(seed=1)], []
    for _ in range(20):
        *arrays, info = answers[-1]
        copies += [(each, each.copy()) for each in (*arrays, info["action_mask"], info["seat"])]
        answers.append(batch.step(drawn(info["action_mask"], chance)))
    batch.reset(options={"reset_mask": np.arange(batch.num_envs) == 0})

    assert all(np.array_equal(*each) for each in copies)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_no_array_is_overwritten_unless_that_is_asked_for(mode):
    assert_keeps_what_it_gave(gymnasium.make_vec(PLUNDER, 2, autoreset_mode=mode, round_limit=1))
    reusing, fresh = (gymnasium.make_vec(PLUNDER, 2, autoreset_mode=mode, copy=each) for each in (False, True))
    play_side_by_side(reusing, fresh, 10, 0.2)

    assert reusing.reset()[0] is reusing.reset()[0]


def test_a_copy_plays_on_by_itself():
    batch = gymnasium.make_vec(PLUNDER, 2, round_limit=1)
    answer, other = batch.reset(seed=1), copy.deepcopy(batch)
    for _ in range(10):
        actions = answer[-1]["action_mask"].argmax(axis=1)
        assert_same(answer := batch.step(actions), other.step(actions))


def test_in_self_play_the_caller_is_asked_for_every_seat_and_told_every_reward():
    batch, chance = gymnasium.make_vec(PLUNDER, 1, opponents=None), np.random.default_rng(0)
    (_, info), seats = batch.reset(seed=3), set()
    while "result" not in info:
        seats.add(mover := info["seat"][0])
        _, rewards, *_, info = batch.step(drawn(info["action_mask"], chance))

    assert seats == {0, 1, 2, 3}
    assert info["rewards"][0].tolist() == [1 if seat in info["result"][0].winners else -1 for seat in range(4)]
    assert rewards[0] == info["rewards"][0, mover]


@pytest.mark.parametrize("actions", [[2], [2, 2, 2], [2, -1], [2, 896], [2.0, 2.0], None, [[2], [2, 2]], [2, 10**30]])
def test_what_is_no_batch_of_actions_raises_and_every_game_goes_on(actions):
    batch, untouched = (gymnasium.make_vec(PLUNDER, 2) for _ in range(2))
    _, info = batch.reset(seed=1)
    untouched.reset(seed=[1, 2])
    with pytest.raises(driftdeck.IllegalMove):
        batch.step(actions)

    assert_same(*[each.step(info["action_mask"].argmax(axis=1)) for each in (batch, untouched)])


def test_it_must_be_open_and_dealt_and_an_opponent_s_error_asks_for_a_reset():
    class Failing:
        def choose(self, seen):
            return 1 // 0

    batch = gymnasium.make_vec(PLUNDER, 2, opponents=Failing(), seat=0)
    with pytest.raises(gymnasium.error.ResetNeeded):
        batch.step([2, 2])
    first = batch.reset(seed=1)
    with pytest.raises(ZeroDivisionError):
        batch.step([0, 2])
    with pytest.raises(gymnasium.error.ResetNeeded):
        batch.step([2, 2])
    assert_same(batch.reset(seed=1), first)
    batch.close()
    with pytest.raises(gymnasium.error.ClosedEnvironmentError):
        batch.reset()


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"num_envs": 0}, "runs from 1 to 16,384"),
        ({"num_envs": 10**9}, "runs from 1 to 16,384"),
        ({"workers": 3}, "runs from 0 to 2"),
        ({"autoreset_mode": "Samestep"}, "Did you mean 'SameStep'"),
        ({"scaled": "no"}, "scaled is True or False"),
        ({"shaping": float("nan")}, "one point of score"),
        ({"opponents": None, "seat": 1}, "plays every seat"),
        ({"opponents": "gredy"}, "Did you mean 'greedy'"),
        ({"round_limt": 2}, "Did you mean 'round_limit'"),
    ],
)
def test_a_mistake_is_named_at_once(keywords, message):
    with pytest.raises(driftdeck.BadInput, match=message):
        gymnasium.make_vec(PLUNDER, **{"num_envs": 2} | keywords)
