"""Seats each of a game's cheap tricks against `search`. None may win more than 1.2 times par."""

import argparse
import secrets
from importlib import import_module
from importlib.util import find_spec

from strength import chosen_tables, contest, wins_cells

import driftdeck
from driftdeck.system.workers import usable_cores

TIMES_PAR = 1.2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="names, or the titles of rows")
    parser.add_argument("--trick", action="append", help="only this one")
    parser.add_argument("--against", default="search")
    parser.add_argument("--rules-version", type=int)
    parser.add_argument("--pack")
    parser.add_argument("--share", type=float, default=0.5, help="of the usual number of games")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--workers", type=int, default=usable_cores())
    arguments = parser.parse_args()
    print(
        f"Seed {arguments.seed}\n\n| Game | Trick | Games | Wins | 95% interval | Bound |\n|---|---|---:|---:|---|---:|"
    )
    for table in chosen_tables(arguments.games):
        module = f"_tricks.{table.name.replace('-', '_')}"
        game = driftdeck.load(table.name, None, arguments.pack, rules_version=arguments.rules_version, **table.options)
        games = game.players * max(1, round(table.games * arguments.share / game.players))
        for trick in import_module(module).TRICKS if find_spec(module) else []:
            if trick.__name__ in (arguments.trick or [trick.__name__]):
                spec = f"python:{module}:{trick.__name__}"
                tally = contest(game, spec, arguments.against, games, arguments.seed, arguments.workers)
                cells = f"{wins_cells(tally)} | {TIMES_PAR / game.players:.0%}"
                print(f"| `{table.title}` | {trick.__name__} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
