"""Space Bastards among greedy bots: how evenly the seats win, and how often each action takes effect."""

import argparse
from collections import Counter

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.lab.running.tally import win_interval
from driftdeck.tables.live.seating import name_seats

# The event that shows each action to have changed something. A Migration counts only if a creature travelled.
EFFECTS = {
    "Love": "born",
    "War": "killed",
    "Food": "ate",
    "Trade": "traded",
    "Diplomacy": "negotiated",
    "Migration": "disembarked",
    "Mutation": "mutated",
    "Replacement": "replaced",
}


def play(game: driftdeck.Game, seed: int) -> Match:
    match = Match(game, name_seats(["greedy"] * game.players), seed)
    player = driftdeck.bot("greedy", seed=seed + 1)
    while not match.over:
        seat = match.state.to_act()[0]
        match.play(seat, match.state.notation(seat, player.choose(match.state.seen_by(seat))))
    return match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    game, games = driftdeck.load("space-bastards", arguments.players), arguments.games

    wins, games_with = [0.0] * game.players, Counter()
    for number in range(games):
        match = play(game, arguments.seed + 2 * number)
        winners = match.state.result().winners
        for seat in winners:
            wins[seat] += 1 / len(winners)
        games_with.update({event.kind for event in match.events if event.facts.get("migrating", True)})

    print("| Seat | Wins | 95% interval |\n|---|---:|---|")
    for seat, won in enumerate(wins):
        low, high = win_interval(won, games)
        print(f"| {seat} | {won / games:.1%} | {low:.1%} to {high:.1%} |")
    print("\n| Action | Games in which it took effect |\n|---|---:|")
    for action, kind in EFFECTS.items():
        print(f"| {action} | {games_with[kind] / games:.1%} |")


if __name__ == "__main__":
    main()
