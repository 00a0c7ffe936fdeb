"""Today's `search` in one seat, against that of another commit in the rest, at equal processor time.

The other commit thinks in a process of its own, and is sent only samples. A few trial deals set today's iterations so
that both take the same time over a choice; the table gives the times that they then took. Each deal is played with
today's bot in every seat, and is one sample of the interval. Alone, both play each deal.
"""

import argparse
import json
import random
import secrets
import subprocess
from pathlib import Path
from statistics import fmean, stdev

from _commits import installed
from strength import Table, chosen_tables

import driftdeck
from driftdeck.lab.arena.deals import Meeting, deals
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner
from driftdeck.lab.running.tally import Z_95

RIVAL = "python:__main__:Rival"
TRIALS, TRIAL_SHARE = 2, 0.1


class Rival:
    """The other commit's bot, as anyone's bot takes a seat."""

    process: subprocess.Popen[str]
    game: dict[str, object]
    spec: str
    seconds = 0.0

    def __init__(self, seed: int) -> None:
        self._seeds = random.Random(seed)

    def choose(self, seen: driftdeck.Seen) -> int:
        sample = seen.sample(0)
        saved = sample.to_dict()
        if saved["rules_version"] == 1:
            del saved["rules_version"]  # which release 1 does not know
        question = [json.dumps(self.game), saved, seen.seat, self.spec, self._seeds.getrandbits(64)]
        print(json.dumps(question), file=self.process.stdin, flush=True)
        move, seconds = json.loads(self.process.stdout.readline())
        Rival.seconds += seconds
        return sample.parse(seen.seat, move)


def meet(game: driftdeck.Game, today: str, count: int, seed: int) -> tuple[list[Meeting], float, float]:
    """Each deal's meeting, and the seconds that each side took over a choice."""
    Rival.seconds = 0.0
    tables = [[today] + [RIVAL] * (game.players - 1)] if game.players > 1 else [[today], [RIVAL]]
    meetings = [meeting for (meeting,) in deals(Runner(), Run(game, [], count, seed), tables, count)]
    if failures := [cause for each in meetings for cause in each[RIVAL].failures]:
        raise SystemExit(f"The other commit's bot {failures[0]}.")
    ours, theirs = (sum(each[bot].choices for each in meetings) for bot in (today, RIVAL))
    return meetings, sum(each[today].seconds for each in meetings) / ours, Rival.seconds / theirs


def measure(table: Table, arguments: argparse.Namespace) -> None:
    game = driftdeck.load(table.name, rules_version=arguments.rules_version, **table.options)
    Rival.game, Rival.spec = {"name": table.name, **table.options}, arguments.rival
    count = max(2, round(table.games * arguments.share / game.players))
    iterations = Run(game, [], 0, 0).parts.rules.search_iterations
    for trial in range(TRIALS):
        _, ours, theirs = meet(game, f"search:iterations={iterations}", max(1, round(count * TRIAL_SHARE)), trial)
        iterations = max(1, round(iterations * theirs / ours))
    meetings, ours, theirs = meet(game, today := f"search:iterations={iterations}", count, arguments.seed)
    rates = [each[today].rate for each in meetings]
    par = 1 / game.players if game.players > 1 else fmean(each[RIVAL].rate for each in meetings)
    leads = rates if game.players > 1 else [each[today].rate - each[RIVAL].rate for each in meetings]
    reach = Z_95 * stdev(leads) / count**0.5
    cells = [f"`{table.title}`", f"{count * game.players:,}", f"{fmean(rates):.1%} ± {reach:.1%}", f"{par:.1%}"]
    print("|", " | ".join([*cells, str(iterations), f"{ours * 1000:.2f}", f"{theirs * 1000:.2f}"]), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commit")
    parser.add_argument("games", nargs="*")
    parser.add_argument("--rules-version", type=int, default=1, help="one that both commits have")
    parser.add_argument("--rival", default="search", help="the other commit's bot, which sets the time")
    parser.add_argument("--python", type=Path, help="one that has that commit installed already")
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10_000))
    arguments = parser.parse_args()
    line = [arguments.python or installed(arguments.commit), "-E", Path(__file__).with_name("_rival.py")]
    print(f"Seed {arguments.seed}\n\n| Game | Games | Today wins | Par | Iterations | ms a choice | The rival's |")
    print("|---|---:|---:|---:|---:|---:|---:|")
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as Rival.process:
        for table in chosen_tables(arguments.games):
            measure(table, arguments)


if __name__ == "__main__":
    main()
