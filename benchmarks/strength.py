"""The ladder: each level in one seat, against the level below in the rest, with every deal played from every seat.

A row stops by the sequential test of par against twice the target's lead, so that the target lies between the two.
Each run draws a fresh seed and prints it, and `--seed` reproduces a run exactly.
"""

import argparse
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean, stdev

import driftdeck
from driftdeck.lab.arena.deals import deals
from driftdeck.lab.arena.sequential import SequentialTest
from driftdeck.lab.running.runners import Runner
from driftdeck.lab.running.tally import Z_95, Tally, win_interval
from driftdeck.lab.simulate import Run, simulate
from driftdeck.system.workers import WorkerPool, usable_cores

LADDER = ["random", "casual", "greedy", "search", "expert"]
TIMES_PAR, PLANET_PLUNDERS_TOP, SOLO_LEAD = 1.3, 1.15, 0.05
MOST_DEALS = 2000
VERDICTS = {1: "met", 0: "missed", -1: "missed", None: "undecided"}


@dataclass(frozen=True)
class Table:
    """`games` is the usual number to play with `search`."""

    name: str
    games: int
    options: dict[str, object] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return " ".join([self.name, *(f"{name}={value}" for name, value in self.options.items())])

    def load(self) -> driftdeck.Game:
        return driftdeck.load(self.name, **self.options)


TABLES = [
    Table("planet-plunder", 400),
    Table("spaceshipped", 400),
    Table("space-bastards", 200),
    Table("dead-space", 60, {"mode": "destroy"}),
    Table("dead-space", 60, {"mode": "capture-the-flag"}),
    Table("dead-space", 60, {"mode": "money-bags"}),
    Table("xia", 100, {"fame_target": 5}),
]


def chosen_tables(names: list[str]) -> list[Table]:
    """Those of registered games, by name or title. A game that has no table of its own gets a plain one."""
    return [
        table
        for name in names or driftdeck.game_names()
        for table in [each for each in TABLES if name in (each.name, each.title)] or [Table(name, 100)]
    ]


def contest(game: driftdeck.Game, bot: str, rival: str, games: int, seed: int, workers: int = 1) -> Tally:
    return simulate(Run(game, [bot] + [rival] * (game.players - 1), games, seed), workers)


def wins_cells(tally: Tally) -> str:
    wins = tally.wins_by_bot[0]
    low, high = win_interval(wins, tally.games)
    return f"{tally.games:,} | {round(wins, 1):g} ({wins / tally.games:.1%}) | {low:.1%} to {high:.1%}"


def results(game: driftdeck.Game, bot: str, rival: str, seed: int) -> Iterator[tuple[float, float]]:
    """For one deal after another: the bot's rate of wins, and par, which alone is the rival's on that deal."""
    tables = [[bot] + [rival] * (game.players - 1)] if game.players > 1 else [[bot], [rival]]
    for deal in range(MOST_DEALS):
        ((meeting,),) = deals(Runner(), Run(game, [], 1, seed * MOST_DEALS + deal), tables, 1)
        if failures := meeting[bot].failures + meeting[rival].failures:
            raise SystemExit(f"A bot {next(iter(failures))}.")
        yield meeting[bot].rate, 1 / game.players if game.players > 1 else meeting[rival].rate


def climb(table: Table, bot: str, rival: str, seed: int) -> str:
    game, played = table.load(), []
    times = PLANET_PLUNDERS_TOP if (table.name, bot) == ("planet-plunder", "expert") else TIMES_PAR
    lead = (times - 1) / game.players if game.players > 1 else SOLO_LEAD
    test = SequentialTest(2 * lead)
    for rate, par in results(game, bot, rival, seed):
        played.append((rate, par))
        test.add(rate - par)
        if test.verdict() is not None:
            break
    rate, par = (fmean(each) for each in zip(*played, strict=True))
    reach = Z_95 * stdev(rate - par for rate, par in played) / len(played) ** 0.5
    cells = [f"{len(played) * game.players:,}", f"{rate:.1%} ± {reach:.1%}", f"{par + lead:.1%}"]
    return f"| `{table.title}` | `{bot}` | `{rival}` | {' | '.join(cells)} | {VERDICTS[test.verdict()]} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", help="names, or the titles of rows. By default, every registered game")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--bot", action="append", help="only this bot's rows")
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}\n\n| Game | Bot | Against | Games | Wins | Target | Verdict |")
    print("|---|---|---|---:|---:|---:|---|")
    rungs = [(bot, rival) for rival, bot in pairwise(LADDER) if bot in (arguments.bot or LADDER)]
    with WorkerPool(arguments.workers) as pool:
        rows = [
            pool.submit(climb, table, bot, rival, arguments.seed)
            for table in chosen_tables(arguments.games)
            for bot, rival in rungs
        ]
        for row in rows:
            print(row.result(), flush=True)


if __name__ == "__main__":
    main()
