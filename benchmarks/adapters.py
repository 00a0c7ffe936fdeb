"""Steps a second from Python with random players, beside OpenSpiel's Crazy Eights stepped in the same way.

A step is a decision by a player. Each loop asks who acts, lists the legal moves, picks one with `random.choice` and
plays it. Dealing and OpenSpiel's chance nodes are on the clock, and are not steps, as our draws are not.

Crazy Eights is stepped in two ways. "Weighed" draws from `chance_outcomes()` with OpenSpiel's own sampler, as a loop
for any game must. "Uniform" picks a chance outcome as it picks a move, which is quicker, and right only because this
game's outcomes are equally likely.

PettingZoo and Gymnasium build an observation and a mask at each step. Gymnasium's steps are the learner's alone, with
the bots' moves on the clock. Time is CPU time. Rounds alternate, and the median is reported.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import pyspiel

import driftdeck
from driftdeck.adapters import gymnasium, openspiel, pettingzoo

chance = random.Random(1)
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
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=1, help="for each measurement")
    arguments = parser.parse_args()
    subprocess.run([sys.executable, "-m", "driftdeck", "--version"], check=True)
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
    print(f"\n| Game | {' | '.join(ways)} | First column to weighed | To uniform |")
    print(f"|---|{'---:|' * (len(ways) + len(peers))}")
    for name, rates in medians.items():
        cells = [*(f"{each:,.0f}" for each in rates), *(f"{rates[0] / peer:.2f}" for peer in peer_rates)]
        print(f"| `{name}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
