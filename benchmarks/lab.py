"""How `driftdeck simulate` scales, what `--out` costs, and how long a designer waits for a report.

Every figure is of the whole command by the wall clock, start-up included, with greedy bots. Rounds alternate, and the
median is reported. Memory is the peak resident size of a run on one worker, which plays in the command's own process.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import driftdeck

COMMAND = [sys.executable, "-m", "driftdeck"]
GAME = "planet-plunder"
PROBE_GAMES = 20


def run(*arguments: object) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    began = time.perf_counter()
    with subprocess.Popen([*COMMAND, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
        said = child.stderr.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(said.decode())
    return time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def simulate(game: str, games: int, workers: int, out: Path | None) -> tuple[float, float]:
    try:
        return run(
            "simulate", game, "--games", games, "--seed", 1, "--workers", workers, *(["--out", out] if out else [])
        )
    finally:
        if out:
            shutil.rmtree(out, ignore_errors=True)


def medians(rounds: int, *cases: tuple) -> list[tuple[float, float]]:
    taken = [[simulate(*case) for case in cases] for _ in range(rounds)]
    return [tuple(map(statistics.median, zip(*each, strict=True))) for each in zip(*taken, strict=True)]


def games_in(name: str, seconds: float) -> int:
    """About how many games one worker plays in that time."""
    from driftdeck.lab.running.run import Run

    game, games = driftdeck.load(name), PROBE_GAMES
    while True:
        began = time.process_time()
        Run(game, ["greedy"] * game.players, games, 0).play(range(games))
        if (took := time.process_time() - began) > 0.2:
            return max(PROBE_GAMES, int(float(f"{games * seconds / took:.1g}")))
        games *= 4


def scaling(games: int, rounds: int, folder: Path) -> None:
    print(
        f"| `{GAME}` | {games:,} games | Two workers | Ten times the games: time | Memory |\n|---|---:|---:|---:|---:|"
    )
    for title, out in (("`simulate`", None), ("`simulate --out`", folder / "run")):
        cases = (GAME, games, 1, out), (GAME, 10 * games, 1, out), (GAME, 10 * games, 2, out)
        (short, small), (long, big), (shared, _) = medians(rounds, *cases)
        ratios = f"{long / shared:.2f}x | {long / short:.1f}x | {big / small:.2f}x"
        print(f"| {title} | {short:.1f} s, {small:.0f} MB | {ratios} |", flush=True)


def cost_of_keeping(seconds: float, rounds: int, folder: Path) -> None:
    print("\n| Game | Games | Games a second | With `--out` | Speed kept |\n|---|---:|---:|---:|---:|")
    for name in driftdeck.game_names():
        games = games_in(name, seconds)
        (plain, _), (kept, _) = medians(rounds, (name, games, 1, None), (name, games, 1, folder / "run"))
        print(f"| `{name}` | {games:,} | {games / plain:,.0f} | {games / kept:,.0f} | {plain / kept:.0%} |", flush=True)


def turnaround(games: int, folder: Path) -> None:
    (folder / "mine").mkdir()
    (folder / "mine/planets.csv").write_text("name,areas\nMars,4\n")
    playing, _ = run(
        "simulate", GAME, "--pack", folder / "mine", "--games", games, "--seed", 1, "--out", folder / "run"
    )
    reporting, _ = run("report", folder / "run")
    megabytes = sum(path.stat().st_size for path in (folder / "run").glob("*.parquet")) / 1e6
    print(
        f"\nFrom an edited pack to a report of {games:,} games, on every core: {playing + reporting:.1f} s "
        f"(`simulate` {playing:.1f} s, `report` {reporting:.1f} s). The games take {megabytes:.0f} MB."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="The smaller size of the scaling runs.")
    parser.add_argument("--seconds", type=float, default=8, help="About how long each game is played for.")
    parser.add_argument("--report-games", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        scaling(arguments.games, arguments.rounds, Path(scratch))
        cost_of_keeping(arguments.seconds, arguments.rounds, Path(scratch))
        turnaround(arguments.report_games, Path(scratch))


if __name__ == "__main__":
    main()
