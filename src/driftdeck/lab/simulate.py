"""Plays many games between bots, rotating them through the seats."""

from collections.abc import Callable

from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Crew, Progress, hire, no_progress
from driftdeck.lab.running.tally import Tally

__all__ = ["Run", "count", "simulate"]


def simulate(run: Run, workers: int = 1, progress: Progress = no_progress) -> Tally:
    """Raises whatever a game raises. One worker plays in this process."""
    run.bots()  # refuses a bad name before any worker starts
    with hire(min(workers, run.games)) as crew:
        return _add_up(crew, Run.play, run, progress)


def count(crew: Crew, run: Run, progress: Progress = no_progress) -> Tally:
    """Goes on past a game that raises, which becomes one of the tally's failures."""
    return _add_up(crew, Run.count, run, progress)


def _add_up(crew: Crew, work: Callable[[Run, range], Tally], run: Run, progress: Progress) -> Tally:
    total = Tally.empty(run.game.players)
    for (tally,) in crew.share(work, [run], [range(run.games)]):
        total += tally
        progress(tally.games + tally.failed)
    return total
