"""Ways to play a game through the public interface."""

import random
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import driftdeck
from driftdeck.engine.match import Match
from driftdeck.tables.seating import name_seats

ROOT = Path(__file__).parents[2]


def kit_of(game):
    """What the conformance suite needs to know about one game: see docs/architecture.md."""
    return import_module(f"tests.games.{game.name.replace('-', '_')}.kit")


def moves(state, seat):
    return [state.notation(seat, move) for move in state.legal(seat)]


def play(state, seat, *notations):
    for notation in notations:
        state.apply(seat, state.parse(seat, notation))


def random_decisions(state, seed=0):
    """Yields each (seat, move) of a random game, and plays it when asked for the next."""
    chance = random.Random(seed)
    while state.to_act():
        seat = chance.choice(state.to_act())
        move = chance.choice(state.legal(seat))
        yield seat, move
        state.apply(seat, move)


def moments(game, count, seed=0):
    """Copies of a random game at about `count` decisions, spread over all of it and over every kind of move."""
    state = game.new(seed)
    every = [(state.notation(seat, move).split()[0], state.clone()) for seat, move in random_decisions(state, seed)]
    return [state for _, state in every[:: max(1, len(every) // count)]] + list(dict(every).values())


def new_match(game, seed=0, kinds=None):
    return Match(game, name_seats(kinds or ["greedy"] * game.players), seed)


def play_on(match, spec="greedy", until=lambda match: False, seed=0):
    player = driftdeck.bot(spec, seed=seed)
    while not match.over and not until(match):
        seat = match.state.to_act()[0]
        match.play(seat, match.state.notation(seat, player.choose(match.state.seen_by(seat))))
    return match


def find_match(game, kinds, wanted):
    """The first position of a greedy game, over the first seeds, that is `wanted`."""
    for seed in range(500):
        if wanted(match := play_on(new_match(game, seed, kinds), until=wanted)):
            return match
    raise AssertionError("No such position came up.")


def command(*arguments, typed="", env=None, cwd=None):
    line = [sys.executable, "-m", "driftdeck", *map(str, arguments)]
    return subprocess.run(line, input=typed, capture_output=True, text=True, env=env, cwd=cwd, timeout=300)
