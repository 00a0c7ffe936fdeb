"""The trained policy as a Driftdeck bot. It needs only NumPy."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from driftdeck.adapters import Features
from plunder_ppo.inputs import Inputs

WEIGHTS = Path(__file__).with_name("weights.npz")


class Player:
    """Plays the action that the network scores highest."""

    games = ("planet-plunder",)

    def __init__(self, seed):
        """It leaves nothing to chance."""

    def choose(self, seen):
        features, inputs = _eyes(seen.game)
        moves = features.moves(seen.seat)  # the move that each action stands for
        actions = moves.argsort()[seen.legal()]
        values = inputs.of(features.encode(seen.view())[None], np.zeros_like(actions), actions)
        *hidden, (last, _) = _layers()
        for weights, biases in hidden:
            values = np.maximum(values @ weights.T + biases, 0)
        return moves[actions[np.argmax(values @ last.T)]]


@lru_cache(maxsize=8)
def _eyes(game):
    features = Features(game, observer_first=True, scaled=True, planes=True)  # as the registered ids have them
    return features, Inputs(game, features)


@cache
def _layers():
    with np.load(WEIGHTS) as saved:
        arrays = list(saved.values())
    return list(zip(arrays[::2], arrays[1::2], strict=True))
