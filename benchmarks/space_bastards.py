"""Space Bastards among greedy bots, at every player count: the seats, the winners' points and the actions."""

import argparse
from collections import Counter
from collections.abc import Callable

import driftdeck
from driftdeck.bots.simple import decide
from driftdeck.engine.bits import first
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.tally import win_interval


def follow(game: driftdeck.Game, seed: int) -> Counter:
    """One game's chosen actions by id, how many of them came to nothing, and its winners' VP."""
    rules, player, moves, log = parts_of(game).rules, driftdeck.bot("greedy", seed + 1), MoveList(), []
    position = rules.new(seeded_dice(seed), [None] * game.players, log)
    while position.to_act:
        seat = first(position.to_act)
        moves.clear()
        rules.list_moves(position, seat, moves)
        rules.play(position, seat, decide(player, rules, position, seat, moves))
    counts = Counter(card for event in log if event.kind == "revealed" for card in event.facts["cards"])
    counts["chosen"] = counts.total()
    carrying = False  # a Migration comes to nothing until it lands a creature
    for event in log:
        if event.kind in ("no-target", "declined", "migrating"):
            counts["nothing"] += 1
            carrying = event.kind == "migrating"
        elif carrying and event.kind == "disembarked" and event.facts["migrating"]:
            counts["nothing"] -= 1
            carrying = False
    for winner in (each for each in position.players if position.winners >> each.seat & 1):
        counts.update({"VP": winner.vp(), "not majorities": winner.diplomacy_vp + winner.coin_vp})
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="at each player count, for the seats")
    parser.add_argument("--followed", type=int, default=500, help="at each player count, for the other figures")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    parser.add_argument("--rules-version", type=int)
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args()
    games = [driftdeck.load("space-bastards", count, rules_version=asked.rules_version) for count in asked.players]
    seeds = range(asked.seed, asked.seed + 2 * asked.followed, 2)
    totals = [sum((follow(game, seed) for seed in seeds), Counter()) for game in games]

    def row(title: str, cell: Callable[[int], str], target: str) -> None:
        print(f"| {title} | {' | '.join(map(cell, range(len(games))))} | {target} |", flush=True)

    def shares(title: str, part: str, whole: str, target: str) -> None:
        row(title, lambda column: f"{totals[column][part] / totals[column][whole]:.1%}", target)

    row("Players", lambda column: str(games[column].players), "Target")
    print(f"|---|{'---:|' * len(games)}---|")
    shares("Winners' VP from Diplomacy and coins", "not majorities", "VP", "at least 15%")
    for action in parts_of(games[0]).rules.board.action_ids:
        shares(f"Choices: {action.title()}", action, "chosen", "6% to 25%")
    shares("Choices that came to nothing", "nothing", "chosen", "at most 10%")

    runs = [Run(game, ["greedy"] * game.players, asked.games, asked.seed) for game in games]
    wins = [run.play(range(asked.games)).wins_by_seat for run in runs]
    for seat in range(max(asked.players)):
        cells = [won(by_seat[seat], asked.games) if seat < len(by_seat) else "" for by_seat in wins]
        row(f"Seat {seat} wins", cells.__getitem__, "within 3 points of even")


def won(wins: float, games: int) -> str:
    low, high = win_interval(wins, games)
    return f"{wins / games:.1%} ± {50 * (high - low):.1f}"


if __name__ == "__main__":
    main()
