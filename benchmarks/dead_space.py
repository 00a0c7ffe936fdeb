"""Dead Space's balance in each mode, among greedy bots with the ready armies. Seeded, so it reproduces exactly.

Each faction plays first in half of the games, and a draw counts as half a win.
"""

import argparse
import statistics

import driftdeck
from driftdeck.lab.running.tally import win_interval

GOALS = {"destroy": "base destroyed", "capture-the-flag": "flag captured", "money-bags": "target reached"}
FACTIONS = ["Rebels", "Scaarroth"]


def share(count: float, games: int) -> str:
    low, high = win_interval(count, games)
    return f"{count:g} ({count / games:.1%}, {low:.1%} to {high:.1%})"


def self_play(game: driftdeck.Game, games: int, seed: int) -> list[str]:
    greedy = driftdeck.bot("greedy", seed)
    rounds, by_goal, first_seat, first_faction = [], 0, 0.0, 0.0
    for number in range(games):
        armies = FACTIONS[::-1] if number % 2 else FACTIONS
        state = game.new(seed * games + number, armies)
        while seats := state.to_act():
            state.apply(seats[0], greedy.choose(state.seen_by(seats[0])))
        result = state.result()
        rounds.append(state.view(None)["round"])
        by_goal += result.reason == GOALS[game.options["mode"]]
        first_seat += (0 in result.winners) / len(result.winners)
        first_faction += (armies.index(FACTIONS[0]) in result.winners) / len(result.winners)
    return [
        share(by_goal, games),
        f"{statistics.median(rounds):g}",
        share(first_faction, games),
        share(first_seat, games),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2028)
    parser.add_argument("--pack")
    arguments = parser.parse_args()
    games, seed = arguments.games, arguments.seed
    print(f"{games} games a figure, seed {seed}: count (share, 95% interval)\n")
    print("| Mode | Games ended by the goal | Median rounds | Rebels win | First seat wins |")
    print("|---|---|---:|---|---|")
    for mode in GOALS:
        game = driftdeck.load("dead-space", pack=arguments.pack, mode=mode)
        print(f"| `{mode}` | {' | '.join(self_play(game, games, seed))} |", flush=True)


if __name__ == "__main__":
    main()
