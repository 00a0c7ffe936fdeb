"""Plays many games between bots, seating them in every order."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner, Work, local_runner, no_progress
from driftdeck.lab.running.tally import Tally

if TYPE_CHECKING:
    from driftdeck.lab.running.rows import Rows

__all__ = ["Run", "count", "simulate"]

FactionWins = dict[str, tuple[float, int]]  # each faction's wins, and the seats that it had


def simulate(run: Run, workers: int = 1, progress: Progress = no_progress) -> Tally:
    """Raises whatever a game raises. One worker plays in this process."""
    run.bots()  # refuses a bad name before any worker starts
    with local_runner(min(workers, run.games)) as runner:
        return _add_up(runner, Run.play, run, progress)


def count(runner: Runner, run: Run, progress: Progress = no_progress) -> Tally:
    """Goes on past a game that raises, which becomes one of the tally's failures."""
    return _add_up(runner, Run.count, run, progress)


def factions_by_lot(run: Run) -> list[str]:
    """The game's factions, if chance picks one for any seat."""
    if not run.parts.box.takes_setups or all(run.all_setups()):
        return []
    return next((each.names for each in run.measures().counts if (each.kind, each.key) == ("things", "factions")), [])


def played_rows(runner: Runner, run: Run, progress: Progress = no_progress) -> Iterator["Rows"]:
    from driftdeck.lab.running.rows import Rows

    for (played,) in runner.share(Run.record, [run], [range(run.games)]):
        yield Rows.of(played, run.game.players)
        progress(len(played.numbers))


def count_factions(run: Run, batches: Iterable["Rows"]) -> tuple[Tally, FactionWins]:
    """Like `count`, for a run that has `factions_by_lot`."""
    import numpy as np

    names, total = factions_by_lot(run), Tally.empty(run.game.players)
    wins, seats = np.zeros(len(names)), np.zeros(len(names), int)
    for rows in batches:
        led = rows["things.factions"] > 0
        total += rows.tally()
        wins += np.einsum("gs,gsn->n", rows.wins, led)
        seats += led.sum((0, 1))
    return total, {name: (float(wins[at]), int(seats[at])) for at, name in enumerate(names) if seats[at]}


def _add_up(runner: Runner, work: Work[Tally], run: Run, progress: Progress) -> Tally:
    total = Tally.empty(run.game.players)
    for (tally,) in runner.share(work, [run], [range(run.games)]):
        total += tally
        progress(tally.games + tally.failed)
    return total
