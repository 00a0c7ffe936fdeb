"""Ways to play a game through the public interface."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

from driftdeck.conformance.playing import moments as moments
from driftdeck.conformance.playing import new_match as new_match
from driftdeck.conformance.playing import play_on as play_on
from driftdeck.conformance.playing import random_decisions as random_decisions

ROOT = Path(__file__).parents[2]


def kit_named(name):
    """What the conformance suite needs to know about one game: see docs/adding-a-game.md."""
    return import_module(f"tests.games.{name.replace('-', '_')}.kit")


def kit_of(game):
    return kit_named(game.name)


def moves(state, seat):
    return [state.notation(seat, move) for move in state.legal(seat)]


def play(state, seat, *notations):
    for notation in notations:
        state.apply(seat, state.parse(seat, notation))


def find_match(game, kinds, wanted):
    """The first position of a greedy game, over the first seeds, that is `wanted`."""
    for seed in range(500):
        if wanted(match := play_on(new_match(game, seed, kinds), until=wanted)):
            return match
    raise AssertionError("No such position came up.")


def command(*arguments, typed="", env=None, cwd=None):
    line = [sys.executable, "-m", "driftdeck", *map(str, arguments)]
    return subprocess.run(line, input=typed, capture_output=True, text=True, env=env, cwd=cwd, timeout=300)
