"""Steps a second from Python with random players, beside EnvPool's Backgammon and OpenSpiel's Crazy Eights.

A batch has 64 games on one thread, and makes an observation and a mask for each at every step. Its steps are the
learner's alone, with the opponents' moves and the dealing on the clock. Each batch is timed twice: its `step` alone,
and the whole loop, in which NumPy draws a legal action from every mask.

One game at a time, a step is a decision by a player. Each loop asks who acts, lists the legal moves, picks one with
`random.choice` and plays it. Dealing and OpenSpiel's chance nodes are on the clock, and are not steps, as our draws are
not. PettingZoo and Gymnasium build an observation and a mask at each step. Gymnasium's steps are the learner's alone.

Crazy Eights is stepped in two ways. "Weighed" draws from `chance_outcomes()` with OpenSpiel's own sampler, as a loop
for any game must. "Uniform" picks a chance outcome as it picks a move, which is quicker, and right only because this
game's outcomes are equally likely.

Time is CPU time, or a batch's wall time if that is less, as EnvPool plays on a second thread while the first waits.
Batches take turns, and their totals are reported. For the rest, rounds alternate, and the median is reported.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import envpool
import numpy as np
import pyspiel
from gymnasium import make_vec, registry

import driftdeck
from driftdeck.adapters import Features, gymnasium, openspiel, pettingzoo

ENVS = 64
TURNS = 50  # short ones, so that a busy spell of the machine slows every batch alike

chance, draws = random.Random(1), np.random.default_rng(1)
Episode = Callable[[], int]  # plays a game, and gives its steps


def direct(game: driftdeck.Game) -> int:
    state, steps, choice = game.new(chance.getrandbits(64)), 0, chance.choice
    while seats := state.to_act():
        state.apply(seats[0], choice(state.legal(seats[0])))
        steps += 1
    return steps


def spiel(game: pyspiel.Game, weighs: bool = False, observes: bool = False) -> int:
    state, steps, choice = game.new_initial_state(), 0, chance.choice
    terminal = int(pyspiel.PlayerId.TERMINAL)
    while (player := state.current_player()) != terminal:
        if player >= 0:
            steps += 1
            if observes:
                state.observation_tensor(player)
        elif weighs:
            state.apply_action(pyspiel.sample_action(state.chance_outcomes(), chance.random())[0])
            continue
        state.apply_action(choice(state.legal_actions()))
    return steps


def zoo(env: pettingzoo.AECEnv) -> int:
    env.reset(seed=chance.getrandbits(64))
    steps = 0
    while True:
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return steps
        env.step(chance.choice(observation["action_mask"].nonzero()[0].tolist()))
        steps += 1


def gym(env: gymnasium.SeatEnv) -> int:
    _, info = env.reset(seed=chance.getrandbits(64))
    steps, terminated, truncated = 0, False, False
    while not (terminated or truncated):
        _, _, terminated, truncated, info = env.step(chance.choice(info["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps


def rate(episode: Episode, seconds: float) -> float:
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        steps += episode()
    return steps / spent


def clocks() -> np.ndarray:
    return np.array([time.process_time(), time.perf_counter()])


class Timed:
    """A batch that plays on from one turn to the next. A step in which it only deals a game again is not counted."""

    def __init__(self, batch: Any, mask: str) -> None:
        self.batch, self.key = batch, mask
        observations, info = batch.reset()
        self.cells, self.masks = observations[0].size, info[mask]
        self.steps, self.stepping, self.looping = 0, np.zeros(2), np.zeros(2)

    def play(self, seconds: float) -> None:
        began, width = clocks(), self.masks.shape[1]
        while (spent := clocks() - began).min() < seconds:
            legal = np.flatnonzero(self.masks.view(bool))
            ends = legal.searchsorted(width * np.arange(ENVS + 1))
            actions = legal.take(ends[:-1] + (draws.random(ENVS) * np.diff(ends)).astype(int), mode="clip") % width
            before = time.process_time(), time.perf_counter()
            *_, terminated, truncated, info = self.batch.step(actions)
            self.stepping += time.process_time() - before[0], time.perf_counter() - before[1]
            self.steps, self.masks = self.steps + ENVS - np.count_nonzero(terminated | truncated), info[self.key]
        self.looping += spent

    def rates(self) -> list[float]:
        return [self.steps / self.stepping.min(), self.steps / self.looping.min()]


def print_batches(names: list[str], seconds: float) -> None:
    peer = Timed(envpool.make("Backgammon-v1", env_type="gymnasium", num_envs=ENVS, num_threads=1), "legal_action_mask")
    batches = {f"EnvPool {envpool.__version__} `Backgammon-v1`": peer}
    newest = {spec.kwargs["name"]: env_id for env_id, spec in registry.items() if spec.namespace == "driftdeck"}
    for name in names:
        batches[f"`{newest[name]}`"] = Timed(make_vec(newest[name], ENVS, opponents="random"), "action_mask")
    for _ in range(TURNS):
        for each in batches.values():
            each.play(seconds / TURNS)
    print(
        "| Batch | Cells observed | Actions | Steps a second | To Backgammon | With drawing actions | To Backgammon |"
    )
    print(f"|---|{'---:|' * 6}")
    for title, each in batches.items():
        rates = [f"{own:,.0f} | {own / peers:.2f}" for own, peers in zip(each.rates(), peer.rates(), strict=True)]
        print(f"| {title} | {each.cells:,} | {each.masks.shape[1]:,} | {' | '.join(rates)} |")
    print()


def ways_to_play(name: str) -> dict[str, Episode]:
    spiel_game = pyspiel.load_game(f"driftdeck_{name.replace('-', '_')}")
    return {
        "`legal` and `apply`": partial(direct, driftdeck.load(name)),
        "PettingZoo": partial(zoo, pettingzoo.env(name)),
        "Gymnasium": partial(gym, gymnasium.env(name, "random")),
        "OpenSpiel": partial(spiel, spiel_game),
        "OpenSpiel with tensors": partial(spiel, spiel_game, observes=True),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=driftdeck.game_names())
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.25, help="for each measurement")
    parser.add_argument("--batch-seconds", type=float, default=2, help="for each batch")
    arguments = parser.parse_args()
    subprocess.run([sys.executable, "-m", "driftdeck", "--version"], check=True)
    print_batches(arguments.games, arguments.batch_seconds)
    openspiel.register()

    eights = pyspiel.load_game("crazy_eights")
    peers = {"weighed": partial(spiel, eights, weighs=True), "uniform": partial(spiel, eights)}
    table = {"peer": peers, **{name: ways_to_play(name) for name in arguments.games}}
    measured = {name: {way: [] for way in ways} for name, ways in table.items()}
    for _ in range(arguments.rounds):
        for name, ways in table.items():
            for way, episode in ways.items():
                measured[name][way].append(rate(episode, arguments.seconds))

    medians = {name: [statistics.median(rates) for rates in ways.values()] for name, ways in measured.items()}
    peer_rates = medians.pop("peer")
    for way, peer in zip(peers, peer_rates, strict=True):
        print(f"OpenSpiel {pyspiel.__version__} `crazy_eights`, {way}: {peer:,.0f} steps a second")
    ways = list(table[arguments.games[0]])
    print(f"\n| Game | Cells observed | {' | '.join(ways)} | First column to weighed | To uniform |")
    print(f"|---|{'---:|' * (1 + len(ways) + len(peers))}")
    for name, rates in medians.items():
        cells = [*(f"{each:,.0f}" for each in rates), *(f"{rates[0] / peer:.2f}" for peer in peer_rates)]
        print(f"| `{name}` | {Features(driftdeck.load(name)).size:,} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
