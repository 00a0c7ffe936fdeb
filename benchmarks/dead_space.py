"""Dead Space's balance in each mode, with the ready armies. Seeded, so every figure reproduces exactly.

Each faction plays first in half of the games, and a draw counts as half a win.
"""

import argparse
import statistics

import driftdeck
from driftdeck.lab.simulate import Run, simulate
from driftdeck.lab.tally import win_interval

GOALS = {"destroy": "base destroyed", "capture-the-flag": "flag captured", "money-bags": "target reached"}
FACTIONS = ["Rebels", "Scaarroth"]


def share(count: float, games: int) -> str:
    low, high = win_interval(count, games)
    return f"{count:g} ({count / games:.1%}, {low:.1%} to {high:.1%})"


def against(game: driftdeck.Game, bots: list[str], games: int, seed: int) -> float:
    """The first bot's wins, over both factions and both seats."""
    halves = [(FACTIONS, games // 2, seed), (FACTIONS[::-1], games - games // 2, seed + 1)]
    return sum(simulate(Run(game, bots, count, own_seed, armies)).wins_by_bot[0] for armies, count, own_seed in halves)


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
    parser.add_argument("--search", type=int, default=0, metavar="GAMES", help="also play search against greedy")
    arguments = parser.parse_args()
    games, seed = arguments.games, arguments.seed
    print(f"{games} games a figure, seed {seed}: count (share, 95% interval)\n")
    print(
        "| Mode | Greedy beats random | Greedy games ended by the goal | Median rounds | Rebels win | First seat wins |"
    )
    print("|---|---|---|---:|---|---|")
    loaded = {mode: driftdeck.load("dead-space", pack=arguments.pack, mode=mode) for mode in GOALS}
    for mode, game in loaded.items():
        cells = [share(against(game, ["greedy", "random"], games, seed), games), *self_play(game, games, seed)]
        print(f"| `{mode}` | {' | '.join(cells)} |", flush=True)
    for mode, game in loaded.items() if arguments.search else ():
        wins = against(game, ["search", "greedy"], arguments.search, seed)
        print(f"`{mode}`: search beats greedy in {share(wins, arguments.search)} of {arguments.search}", flush=True)


if __name__ == "__main__":
    main()
