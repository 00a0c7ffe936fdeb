"""Today's `search` in one seat, against that of another commit in the rest, at equal processor time.

The other commit thinks in a process of its own. Today's iterations are adjusted after every deal, so that a seat of
either side takes the same time over the whole run (alone, over a choice). Each deal is played with today's bot in every
seat, and is one sample of the interval. Alone, both play each deal.
"""

import argparse
import json
import secrets
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev

from _commits import installed
from _rival import Side, load
from strength import Table, chosen_tables

from driftdeck.engine.parts import parts_of
from driftdeck.lab.running.tally import Z_95

CATCHING_UP = 1.3  # a correction goes this much too far, to make up for the deals before it
SEEDS_A_RUN = 1_000_000


@dataclass
class Clock:
    choices: int = 0
    seconds: float = 0.0

    def note(self, moves: list[int], choices: int, seconds: float) -> list[int]:
        self.choices += choices
        self.seconds += seconds
        return moves


class Duel:
    def __init__(self, table: Table, process: subprocess.Popen[str], arguments: argparse.Namespace) -> None:
        version = {} if arguments.rules_version == 1 else {"rules_version": arguments.rules_version}
        self.theirs = json.dumps({"name": table.name, **table.options, **version})  # release 1 knows no versions
        self.ours = json.dumps({"name": table.name, **table.options, "rules_version": arguments.rules_version})
        self.players, self.process, self.rival = load(self.ours).players, process, arguments.rival
        self.our_clock, self.their_clock = Clock(), Clock()

    def play(self, seed: int, spec: str, seats: list[int]) -> list[float]:
        """Each seat's share of the win, with today's bot in `seats`."""
        side, others = Side(self.ours, seed, spec, seats), [each for each in range(self.players) if each not in seats]
        print(json.dumps({"new": [self.theirs, seed, self.rival, others]}), file=self.process.stdin)
        moves = self.our_clock.note(*side.play_on([]))
        while side.state.to_act():
            print(json.dumps(moves), file=self.process.stdin, flush=True)
            replies = self.their_clock.note(*json.loads(self.process.stdout.readline()))
            moves = self.our_clock.note(*side.play_on(replies))
            if not replies:
                raise SystemExit("The two commits do not play these rules alike.")
        winners = side.state.result().winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.players)]

    def costs(self, deals: int) -> tuple[float, float]:
        """Today's seconds and the rival's: for a seat in a game or, alone, for a choice."""
        ours, theirs = self.our_clock, self.their_clock
        if self.players == 1:
            return ours.seconds / ours.choices, theirs.seconds / theirs.choices
        return ours.seconds / deals / self.players, theirs.seconds / deals / self.players / (self.players - 1)


def measure(table: Table, process: subprocess.Popen[str], arguments: argparse.Namespace) -> None:
    duel, rates, pars, budgets = Duel(table, process, arguments), [], [], []
    count = max(2, round(table.games * arguments.share / duel.players))
    iterations = float(arguments.iterations or parts_of(load(duel.ours)).rules.search_iterations)
    for deal in range(count):
        seed, spec = arguments.seed * SEEDS_A_RUN + 2 * deal, f"search:iterations={max(1, round(iterations))}"
        rates.append(fmean(duel.play(seed, spec, [seat])[seat] for seat in range(duel.players)))
        pars.append(duel.play(seed, spec, [])[0] if duel.players == 1 else 1 / duel.players)
        budgets.append(iterations)
        ours, theirs = duel.costs(deal + 1)
        iterations = min(2 * iterations, max(iterations / 2, fmean(budgets) * (theirs / ours) ** CATCHING_UP))
    reach = Z_95 * stdev(rate - par for rate, par in zip(rates, pars, strict=True)) / count**0.5
    cells = [f"`{table.title}`", f"{count * duel.players:,}", f"{fmean(rates):.1%} ± {reach:.1%}", f"{fmean(pars):.1%}"]
    cells += [f"{fmean(budgets):.0f}", f"{ours * 1000:.3g}", f"{theirs * 1000:.3g}"]
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commit")
    parser.add_argument("games", nargs="*", help="names, or the titles of rows")
    parser.add_argument("--rules-version", type=int, default=1, help="one that both commits have")
    parser.add_argument("--rival", default="search", help="the other commit's bot, which sets the time")
    parser.add_argument("--iterations", type=int, help="today's, for the first deal")
    parser.add_argument("--python", type=Path, help="one that has that commit installed already")
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10_000))
    arguments = parser.parse_args()
    line = [arguments.python or installed(arguments.commit), "-E", Path(__file__).with_name("_rival.py")]
    print(f"Seed {arguments.seed}\n\n| Game | Games | Today wins | Par | Iterations | Today's ms | The rival's ms |")
    print("|---|---:|---:|---:|---:|---:|---:|")
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for table in chosen_tables(arguments.games):
            measure(table, process, arguments)


if __name__ == "__main__":
    main()
