"""Decisions a second with random players on one core, beside two peers measured in the same run.

Ours is the whole `driftdeck simulate` command by the wall clock, start-up included. A decision is a move by a player:
OpenSpiel's chance outcomes are not counted, nor are our draws and rolls. Every action of a Catanatron player counts,
rolling included. Rounds alternate, and the median is reported.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from importlib.metadata import version

import catanatron
import pyspiel

import driftdeck

COMMAND = [sys.executable, "-m", "driftdeck"]
SAMPLE_GAMES = 200


def ours(name: str, games: int) -> tuple[float, dict]:
    seats = ",".join(["random"] * driftdeck.load(name).players)
    arguments = ["simulate", name, "--seats", seats, "--games", str(games), "--seed", "1", "--workers", "1", "--json"]
    began = time.perf_counter()
    results = json.loads(subprocess.run([*COMMAND, *arguments], check=True, capture_output=True).stdout)
    return results["decisions"] / (time.perf_counter() - began), results


def crazy_eights(seconds: float) -> float:
    """OpenSpiel's game and its random bots, each game played wholly in C++ by one call."""
    game = pyspiel.load_game("crazy_eights")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    decisions, spent, seed = 0, 0.0, 0
    while spent < seconds:
        began = time.perf_counter()
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        spent += time.perf_counter() - began
        decisions += sum(step.player >= 0 for step in state.full_history())  # off the clock
        seed += 1
    return decisions / spent


def catan(seconds: float) -> float:
    """Catanatron's game and four of its random players."""
    decisions, spent, seed = 0, 0.0, 1
    while spent < seconds:
        began = time.perf_counter()
        game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
        game.play()
        spent += time.perf_counter() - began
        decisions += len(game.state.actions)
        seed += 1
    return decisions / spent


def games_for(name: str, seconds: float) -> int:
    """About how many games take that long. It takes several tries, because a short run is mostly start-up."""
    games = SAMPLE_GAMES
    while True:
        rate, results = ours(name, games)
        took = results["decisions"] / rate
        games = max(1, round(games * seconds / took))
        if took > seconds / 2:
            return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=driftdeck.game_names())
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=8, help="for each of our measurements")
    arguments = parser.parse_args()
    print(subprocess.run([*COMMAND, "--version"], check=True, capture_output=True, text=True).stdout)

    sizes = {name: games_for(name, arguments.seconds) for name in arguments.games}
    spiel_rates, catan_rates, rates, choices = [], [], {name: [] for name in sizes}, {}
    for _ in range(arguments.rounds):
        spiel_rates.append(crazy_eights(arguments.seconds / 4))
        catan_rates.append(catan(arguments.seconds / 4))
        for name, games in sizes.items():
            rate, results = ours(name, games)
            rates[name].append(rate)
            choices[name] = results["choices"] / results["decisions"]

    peers = [statistics.median(spiel_rates), statistics.median(catan_rates)]
    rows = [
        (f"OpenSpiel {pyspiel.__version__} `crazy_eights`", peers[0], ""),
        (f"Catanatron {version('catanatron')}", peers[1], ""),
        *((f"`{name}`", statistics.median(measured), f"{choices[name]:.0%}") for name, measured in rates.items()),
    ]
    print("| Game | Decisions a second | With a choice | Ratio to OpenSpiel | Ratio to Catanatron |")
    print("|---|---:|---:|---:|---:|")
    for title, rate, with_choice in rows:
        print(f"| {title} | {rate:,.0f} | {with_choice} | {rate / peers[0]:.2f} | {rate / peers[1]:.1f} |")


if __name__ == "__main__":
    main()
