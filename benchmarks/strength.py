"""How often one bot beats a table of another, with seats rotated. Seeded, so every figure reproduces exactly."""

import argparse

import driftdeck
from driftdeck.lab.simulate import Run, simulate
from driftdeck.lab.tally import win_interval
from driftdeck.lab.workers import usable_cores

# game, bot, opponents, games
LADDER = [
    ("planet-plunder", "greedy", "random", 2000),
    ("planet-plunder", "greedy", "greedy", 2000),
    ("planet-plunder", "search:iterations=1000", "greedy", 400),
    ("space-bastards", "greedy", "random", 1000),
    ("space-bastards", "greedy", "greedy", 1000),
    ("space-bastards", "search:iterations=100", "greedy", 100),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=driftdeck.game_names())
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    print("| Game | Bot | Against | Games | Wins | 95% interval | Capped |\n|---|---|---|---:|---:|---|---:|")
    for name, contender, opponent, games in LADDER:
        if name in arguments.games:
            game = driftdeck.load(name)
            rivals = [opponent] * (game.players - 1)
            tally = simulate(Run(game, [contender, *rivals], games, arguments.seed), usable_cores())
            wins = tally.wins_by_bot[0]
            low, high = win_interval(wins, games)
            print(
                f"| `{name}` | `{contender}` | {len(rivals)} `{opponent}` | {games:,} | {wins / games:.1%} "
                f"| {low:.1%} to {high:.1%} | {tally.capped} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
