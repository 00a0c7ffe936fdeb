"""`random` and `greedy` games a second on version 1's rules, beside release 1's build in the same run.

Each build plays the same deals in a process of its own, in short rounds that alternate. Only the processor time of the
games counts, and start-up does not. The ratio is the median of the rounds', with their middle half beside it.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles

from _commits import RELEASE_1, installed

import driftdeck

ROUND_SECONDS = 0.15

Build = subprocess.Popen[str]


def start(*python: str | Path) -> Build:
    line = [*python, Path(__file__).with_name("_timed.py")]
    return subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def play(build: Build, name: str, bot: str, games: int) -> tuple[float, int]:
    """The seconds that the games took, and the digest of their moves."""
    print(json.dumps([name, bot, games]), file=build.stdin, flush=True)
    if not (answer := build.stdout.readline()):
        raise SystemExit(f"{build.args[0]} could not play {name}.")
    return tuple(json.loads(answer))


def measure(today: Build, release: Build, name: str, bot: str, rounds: int) -> list[str]:
    games = 4
    while (took := play(release, name, bot, games)[0]) < ROUND_SECONDS / 4:
        games *= 3
    games = max(8, round(games * ROUND_SECONDS / took))
    same = play(today, name, bot, games)[1] == play(release, name, bot, games)[1]
    speeds = [[games / play(build, name, bot, games)[0] for build in (today, release)] for _ in range(rounds)]
    low, ratio, high = quantiles(ours / theirs for ours, theirs in speeds)
    cells = [f"`{name}`", f"`{bot}`", *(f"{median(each):,.0f}" for each in zip(*speeds, strict=True))]
    return [*cells, f"{ratio:.2f}", f"{low:.2f} to {high:.2f}", "yes" if same else "no"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=driftdeck.game_names())
    parser.add_argument("--bots", nargs="+", default=["random", "greedy"])
    parser.add_argument("--rounds", type=int, default=15, choices=range(2, 1001), metavar="2..1000")
    parser.add_argument("--python", type=Path, help="one that has release 1 installed already")
    arguments = parser.parse_args()
    with start(sys.executable) as today, start(arguments.python or installed(RELEASE_1), "-E") as release:
        print("| Game | Seats | Games a second | Release 1's | Ratio | Middle half | The same games |")
        print("|---|---|---:|---:|---:|---:|---|")
        for name in arguments.games:
            for bot in arguments.bots:
                print("|", " | ".join(measure(today, release, name, bot, arguments.rounds)), "|", flush=True)


if __name__ == "__main__":
    main()
