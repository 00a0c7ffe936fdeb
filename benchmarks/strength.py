"""The ladder: how often one bot beats a table of another, with seats rotated.

Each run draws a fresh seed and prints it, and `--seed` reproduces a run exactly. Rows of one game share their deals.
"""

import argparse
import secrets
import time
from dataclasses import dataclass, field

import driftdeck
from driftdeck.lab.running.tally import Tally, win_interval
from driftdeck.lab.simulate import Run, simulate
from driftdeck.system.workers import usable_cores

SPARRING = "search:iterations=10"  # an opponent that does not play as search expects


@dataclass(frozen=True)
class Table:
    """`games` and `target` are for `search` against `greedy`. A solo game's target is in points above `greedy`."""

    name: str
    games: int
    target: int
    options: dict[str, object] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return " ".join([self.name, *(f"{name}={value}" for name, value in self.options.items())])

    def load(self) -> driftdeck.Game:
        return driftdeck.load(self.name, **self.options)


TABLES = [
    Table("planet-plunder", 400, 42),
    Table("spaceshipped", 400, 15),
    Table("space-bastards", 200, 45),
    Table("dead-space", 60, 70, {"mode": "destroy"}),
    Table("dead-space", 60, 70, {"mode": "capture-the-flag"}),
    Table("dead-space", 60, 70, {"mode": "money-bags"}),
    Table("xia", 100, 40, {"fame_target": 5}),
]
# The bot, its opponents, and the table's count of games times this.
RUNGS = [
    ("casual", "greedy", 2),
    ("greedy", "random", 5),
    ("greedy", "greedy", 5),
    ("search", "greedy", 1),
    ("search", SPARRING, 1),
]


def chosen_tables(names: list[str]) -> list[Table]:
    """Those of registered games. A game that has no table of its own gets a plain one."""
    return [
        table
        for name in names or driftdeck.game_names()
        for table in [each for each in TABLES if each.name == name] or [Table(name, 100, 0)]
    ]


def contest(game: driftdeck.Game, bot: str, rival: str, games: int, seed: int, workers: int = 1) -> Tally:
    return simulate(Run(game, [bot] + [rival] * (game.players - 1), games, seed), workers)


def wins_cells(tally: Tally) -> str:
    wins = tally.wins_by_bot[0]
    low, high = win_interval(wins, tally.games)
    return f"{tally.games:,} | {round(wins, 1):g} ({wins / tally.games:.1%}) | {low:.1%} to {high:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, every registered game")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--bot", action="append", help="only this bot's rows")
    parser.add_argument("--against", action="append", help="only the rows against this bot")
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}\n")
    print("| Game | Bot | Against | Games | Wins | 95% interval | Target | Capped | Seconds |")
    print("|---|---|---|---:|---:|---|---:|---:|---:|")
    for table in chosen_tables(arguments.games):
        game = table.load()
        for bot, rival, times in RUNGS:
            solo = game.players == 1
            wanted = bot in (arguments.bot or [bot]) and rival in (arguments.against or [rival])
            if not wanted or (solo and rival != "greedy"):
                continue
            began = time.perf_counter()
            tally = contest(game, bot, rival, table.games * (1 if solo else times), arguments.seed, arguments.workers)
            seconds, target = time.perf_counter() - began, ""
            if (bot, rival) == ("search", "greedy") and table.target:
                par = contest(game, rival, rival, table.games, arguments.seed).wins_by_bot[0] if solo else 0
                target = f"{table.target + 100 * par / table.games:.3g}%"
            against = "the same deals" if solo else f"{game.players - 1} `{rival}`"
            print(
                f"| `{table.title}` | `{bot}` | {against} | {wins_cells(tally)} | {target} | {tally.capped} "
                f"| {seconds:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
