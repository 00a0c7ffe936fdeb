"""What a registered id gives a learner, and that it never changes."""

import random
from hashlib import blake2b

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import driftdeck
from driftdeck.adapters import Features
from driftdeck.adapters.gymnasium import env as make_env
from driftdeck.games import BUNDLED
from tests.adapters.games import every_game, id_of, moments, short
from tests.support.commands import cli as cli
from tests.support.playing import ROOT

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# An id's digest is for good. To change an observation, add a keyword that the ids leave off.
IDS = {
    "driftdeck/PlanetPlunder-v1": "4b6c8516e792",
    "driftdeck/SpaceShipped-v1": "eb629a7e72cf",
    "driftdeck/SpaceShipped-v2": "5b2d4c87b65f",
    "driftdeck/SpaceBastards-v1": "28c5396f54e6",
    "driftdeck/SpaceBastards-v2": "323fcd1c9487",
    "driftdeck/DeadSpace-v1": "a98f30be1045",
    "driftdeck/DeadSpace-v2": "acf0a9d0aef6",
    "driftdeck/Xia-v1": "c916a9a511e3",
    "driftdeck/Xia-v2": "f7d90d4f0daa",
}
# As release 1's own build gives them.
RELEASE_1 = {
    "planet-plunder": "166232940b46",
    "spaceshipped": "2e4da34449e1",
    "space-bastards": "62f015158d15",
    "dead-space": "c3a3a8f68e08",
    "xia": "0a4318504c54",
}


def digest_of(env, steps=300):
    """Of the bounds, and all that random play is given."""
    chance, (observation, info) = random.Random(0), env.reset(seed=1)
    digest = blake2b(env.observation_space.low.tobytes() + env.observation_space.high.tobytes(), digest_size=6)
    for _ in range(steps):
        legal = np.flatnonzero(info["action_mask"]).tolist()
        digest.update(observation.tobytes() + info["action_mask"].tobytes())
        observation, reward, terminated, truncated, info = env.step(legal[int(chance.random() * len(legal))])
        digest.update(observation.tobytes() + repr((reward, terminated, truncated, info["seat"])).encode())
        if terminated or truncated:
            observation, info = env.reset()
    return digest.hexdigest()


@pytest.mark.filterwarnings("ignore:.*is out of date")
def test_every_game_and_rules_version_has_an_id_that_is_fixed():
    ids = [spec.id for spec in gymnasium.registry.values() if spec.kwargs.get("name") in BUNDLED]

    assert {each: digest_of(gymnasium.make(each, opponents=None)) for each in ids} == IDS


def test_release_1_s_call_gives_release_1_s_arrays():
    assert {name: digest_of(make_env(name, "random", rules_version=1)) for name in BUNDLED} == RELEASE_1


@every_game
def test_gymnasium_s_own_check_passes(name):
    check_env(gymnasium.make(id_of(name), opponents="random").unwrapped, skip_render_check=True)


@every_game
def test_forced_moves_are_played_and_shaping_adds_the_change_in_score(name):
    env = gymnasium.make(id_of(name), opponents="random", shaping=0.25, **short(name, 4)).unwrapped
    (_, info), player, rewards = env.reset(seed=2), driftdeck.bot("greedy", 0), 0
    actions, scores = env.features.moves(env.seat).argsort(), env.game_state._rules.scores(env.game_state._position)
    while "result" not in info:
        assert np.flatnonzero(info["action_mask"]).tolist() == sorted(actions[env.game_state.legal(env.seat)])
        assert info["action_mask"].sum() > 1
        _, reward, *_, info = env.step(actions[player.choose(env.game_state.seen_by(env.seat))])
        rewards += reward
    winners, gain = info["result"].winners, info["result"].scores[env.seat] - scores[env.seat]

    assert rewards == pytest.approx((2 / len(winners) - 1 if env.seat in winners else -1) + 0.25 * gain)


def test_the_observer_comes_first_and_the_rest_follow_in_turn_order():
    game = driftdeck.load("planet-plunder")
    view, plain, turned = moments(game, 4)[1].view(3), Features(game), Features(game, observer_first=True)
    before, after = (each.split(each.encode(view)) for each in (plain, turned))

    assert (after["seat"].tolist(), after["turn_order"].tolist()) == ([1, 0, 0, 0], [0, 0, 0, 1])
    for name, feature in plain.items():
        seats = [dimension for dimension, axis in enumerate(feature.axes) if axis.name == "seat"]
        assert np.array_equal(after[name], np.roll(before[name], 1, seats) if seats else before[name])


@pytest.mark.parametrize(
    ("name", "action", "move"),
    [
        ("planet-plunder", "trade mars for eris from 3", "trade mars for eris from 0"),
        ("xia", "attack 1", "attack 2"),
        ("xia", "attack merchant", "attack merchant"),
    ],
)
def test_an_action_counts_seats_from_the_observer(name, action, move):
    game = driftdeck.load(name, 4)
    state, features = game.new(0), Features(game, observer_first=True)

    assert state.notation(1, features.moves(1)[state.parse(0, action)]) == move
    assert features.moves(0).tolist() == sorted(features.moves(1)) == list(range(game.move_count))
    with pytest.raises(driftdeck.BadInput, match="no seat 4"):
        features.moves(4)


def test_a_board_is_a_plane_that_each_side_sees_from_its_own_edge():
    game = driftdeck.load("dead-space", round_limit=4)
    state, features = moments(game, 1)[0], Features(game, observer_first=True, planes=True)
    first, second = (features.split(features.encode(state.view(seat)))["board.units"] for seat in (0, 1))
    spaces = [unit["space"] for unit in state.view(0)["players"][0]["units"]]

    assert [axis.name for axis in features["board.units"].axes] == ["seat", "row", "column"]
    assert {f"{chr(ord('a') + column)}{row + 1}" for row, column in np.argwhere(first[0])} == set(spaces) != set()
    assert np.array_equal(second, first[::-1, ::-1])


@pytest.mark.slow
def test_the_example_s_trained_policy_takes_a_seat(cli, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/ppo")
    spec = "python:plunder_ppo:Player"
    best, _ = cli(f"arena planet-plunder --bots random,{spec} --games 4 --seed 1 --workers 1 --json").json["ratings"]

    assert (best["bot"], best["failures"], best["win_rate"]) == (spec, 0, 0.5)
