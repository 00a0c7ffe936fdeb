import numpy as np
import pytest

from benchmarks._network import Moments, fit
from driftdeck.engine.features import BIAS, STAGE, Features, Network

NAMES = ["fleet", "fuel", BIAS, STAGE]


def moments_of(players, count=4000):
    """Only a seat whose fleet and fuel match can win, which no weighted sum can tell."""
    dice, seats = np.random.default_rng(1), max(2, players)
    stages, values = dice.random(count, np.float32), np.ones((count, seats, len(NAMES)), np.float32)
    values[..., :2], values[..., 3] = dice.uniform(-1, 1, (count, seats, 2)), stages[:, None]
    values[:, players:] = 0
    misfit = np.abs(values[..., 0] - values[..., 1])
    misfit[:, players:] = 0.6
    shares = np.eye(seats, dtype=np.float32)[misfit.argmin(axis=1)]
    return Moments(np.arange(count), np.full(count, players), stages, values, shares)


def chance(network, moments, row):
    seats = [Features(network) for _ in range(moments.players[row])]
    for features, (fleet, fuel, *_) in zip(seats, moments.values[row].tolist(), strict=False):
        features.stage = float(moments.stages[row])
        features.add("fleet", fleet)
        features.add("fuel", fuel)
    return network.chance(seats, 0)


@pytest.mark.parametrize("players", [1, 3])
def test_the_integer_network_judges_as_the_fitted_one_does_and_better_than_a_sum(players):
    moments = moments_of(players)
    learner, plain = (fit(NAMES, moments, hidden, passes=20, trust=1.0, decay=0.0) for hidden in (16, 0))
    network = Network(learner.weights())

    assert learner.loss(moments) < 0.75 * plain.loss(moments)
    assert [chance(network, moments, row) for row in range(50)] == pytest.approx(
        learner.chances(moments)[:50, 0], abs=0.02
    )


def test_no_value_is_too_large():
    network = Network({"fleet": (9.0, 9.0)})
    seats = [Features(network), Features(network)]
    seats[0].add("fleet", 1e300)

    assert network.chance(seats, 0) == pytest.approx(1)
