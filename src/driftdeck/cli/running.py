"""What the commands that play many games share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from driftdeck.cli.arguments import game_and_seats
from driftdeck.cli.setups import read_setups
from driftdeck.engine.dice import choose_seed
from driftdeck.engine.errors import BadInput

if TYPE_CHECKING:
    from driftdeck.lab.running.run import Run
    from driftdeck.lab.running.runners import Runner


def run_of(
    game: str,
    seats: str | None,
    games: int,
    seed: int | None,
    pack: Path | None,
    options: list[str] | None,
    setups: list[str] | None,
    rules_version: int | None,
) -> "Run":
    from driftdeck.bots import spec_of
    from driftdeck.lab.running.run import Run

    loaded, bots = game_and_seats(game, seats, "greedy", pack, options, rules_version)
    run = Run(loaded, [spec_of(each) for each in bots], games, choose_seed(seed), read_setups(loaded, setups))
    run.bots()  # refuses a bad name before any worker starts
    return run


@contextmanager
def runner_for(workers: int | None, cluster: str | None, games: int) -> Iterator["Runner"]:
    from driftdeck.lab.running.cluster import connect
    from driftdeck.lab.running.runners import local_runner
    from driftdeck.system.workers import usable_cores

    if workers is not None and cluster is not None:
        raise BadInput("Give --workers or --cluster, not both: a cluster has workers of its own.")
    with local_runner(min(workers or usable_cores(), games)) if cluster is None else connect(cluster) as runner:
        yield runner


@contextmanager
def progress_bar(title: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    with stages(done) as (begin, advance):
        begin(title, total)
        yield advance


@contextmanager
def stages(done: int = 0) -> Iterator[tuple[Callable[[str, int], None], Callable[[int], None]]]:
    """A progress bar, as a function that starts it afresh with a title and a total, and one that advances it."""
    if not sys.stderr.isatty():
        yield lambda title, total: None, lambda games: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("")
        yield (
            lambda title, total: progress.reset(task, description=title, total=total, completed=done),
            lambda games: progress.advance(task, games),
        )
