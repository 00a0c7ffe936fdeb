"""What the commands that play many games share."""

import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from driftdeck.cli.arguments import game_and_seats
from driftdeck.cli.setups import read_setups
from driftdeck.engine.errors import BadInput

if TYPE_CHECKING:
    from driftdeck.lab.crew import Crew
    from driftdeck.lab.run import Run
    from driftdeck.lab.tally import Tally

FAILED = 1
INTERRUPTED = 130


def run_of(
    game: str,
    seats: str | None,
    games: int,
    seed: int | None,
    pack: Path | None,
    options: list[str] | None,
    setups: list[str] | None,
) -> "Run":
    from driftdeck.engine.dice import choose_seed
    from driftdeck.lab.run import Run

    loaded, bots = game_and_seats(game, seats, "greedy", pack, options)
    run = Run(loaded, bots, games, choose_seed(seed), read_setups(loaded, setups))
    run.bots()  # refuses a bad name before any worker starts
    return run


@contextmanager
def crew_for(workers: int | None, cluster: str | None, games: int) -> Iterator["Crew"]:
    from driftdeck.lab.crew import hire
    from driftdeck.lab.workers import usable_cores

    if workers is not None and cluster is not None:
        raise BadInput("Give --workers or --cluster, not both: a cluster has workers of its own.")
    with hire(min(workers or usable_cores(), games), cluster) as crew:
        yield crew


@contextmanager
def stopping_politely() -> Iterator[None]:
    from driftdeck.lab.crew import Stopped

    try:
        yield
    except Stopped as cause:
        print(f"driftdeck: {cause}", file=sys.stderr)
        raise typer.Exit(FAILED) from None


@contextmanager
def progress_bar(title: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda games: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(title, total=total, completed=done)
        yield lambda games: progress.advance(task, games)


def shown(path: Path) -> str:
    """As it would be typed."""
    from driftdeck.lab.wording import printable

    return shlex.quote(printable(str(path)))


def tell_failures(run: "Run", tally: "Tally", folder: Path | None) -> list[dict[str, Any]]:
    """Writes the record of each game that raised, to the run's folder or else the data folder, and says where."""
    if not tally.failed:
        return []
    from driftdeck.engine.record import write_record
    from driftdeck.lab.replays import record_of
    from driftdeck.lab.wording import games, printable
    from driftdeck.tables.folders import data_folder

    print(f"{games(tally.failed)} raised an error, and counted towards nothing:", file=sys.stderr)
    home, told = (folder or data_folder()) / "failures", []
    for failure in tally.failures:
        record, _, move = record_of(run, failure.number, failure.moves)
        path = home / f"{run.game.name}-{run.game._fingerprint[:6]}-{record.seed}.json"
        try:
            home.mkdir(parents=True, exist_ok=True)
            write_record(path, record)
            saved, where = str(path), f"Its record is {path}"
        except (OSError, BadInput) as error:
            saved, where = None, f"Its record was not saved: {error}"
        when = f"after {len(record.moves)} moves" + (f", at {move!r}" if move else "")
        print(
            printable(f"  Game {failure.number}, seed {record.seed}, {when}: {failure.error}. {where}"), file=sys.stderr
        )
        told.append(
            {"number": failure.number, "seed": record.seed, "error": failure.error, "move": move, "record": saved}
        )
    if tally.failed > len(told):
        rest = "Each is in the folder, with its error." if folder else "--out keeps them all."
        print(f"  ... and {tally.failed - len(told):,} more. {rest}", file=sys.stderr)
    return told


def check_page(path: Path) -> None:
    """Before the work, so that none is wasted. Only a page that the lab wrote is replaced."""
    from driftdeck.lab.pages import SIGNATURE

    try:
        if not path.parent.is_dir():
            raise BadInput(f"{path} cannot be written: there is no folder {path.parent}.")
        if os.path.lexists(path):
            with path.open("rb") as file:
                if SIGNATURE.encode() not in file.read(500):
                    raise BadInput(f"{path} exists already, and was left as it is. Choose another name.")
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def write_file(path: Path, raw: bytes) -> None:
    from driftdeck.lab.files import put

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        put(path, raw)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
