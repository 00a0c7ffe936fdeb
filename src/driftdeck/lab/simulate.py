"""Plays many games between bots, seating them in every order."""

from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner, Work, local_runner, no_progress
from driftdeck.lab.running.tally import Tally

__all__ = ["Run", "count", "simulate"]


def simulate(run: Run, workers: int = 1, progress: Progress = no_progress) -> Tally:
    """Raises whatever a game raises. One worker plays in this process."""
    run.bots()  # refuses a bad name before any worker starts
    with local_runner(min(workers, run.games)) as runner:
        return _add_up(runner, Run.play, run, progress)


def count(runner: Runner, run: Run, progress: Progress = no_progress) -> Tally:
    """Goes on past a game that raises, which becomes one of the tally's failures."""
    return _add_up(runner, Run.count, run, progress)


def _add_up(runner: Runner, work: Work[Tally], run: Run, progress: Progress) -> Tally:
    total = Tally.empty(run.game.players)
    for (tally,) in runner.share(work, [run], [range(run.games)]):
        total += tally
        progress(tally.games + tally.failed)
    return total
