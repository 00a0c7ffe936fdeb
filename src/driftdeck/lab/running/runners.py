"""Shares a run's games out in batches: to this process, to worker processes or to a cluster."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from driftdeck.engine.errors import Stopped
from driftdeck.lab.running.run import Run
from driftdeck.system.workers import WorkerLost, WorkerPool

T = TypeVar("T")
Work = Callable[[Run, range], T]
Progress = Callable[[int], object]  # told the size of each batch that ends

BATCH_SECONDS = 0.25  # long enough to hide the cost of handing work over, short enough for progress and Ctrl-C
FASTEST_GROWTH = 8
WATCH_SECONDS = 0.25


def no_progress(games: int) -> None:
    pass


def run_batch(work: Work[T], runs: Sequence[Run], numbers: range) -> tuple[list[T], int, float]:
    """The same games of each run, with how many that is and the seconds that they took."""
    began = time.perf_counter()
    return [work(run, numbers) for run in runs], len(numbers), time.perf_counter() - began


class _Batches:
    """Gives out game numbers in batches, sized from how fast earlier ones went."""

    def __init__(self, wanted: Sequence[range]) -> None:
        self._left = deque(each for each in wanted if each)
        self._count = sum(map(len, wanted))
        self._size = 1

    def take(self, workers: int) -> range:
        if not self._left:
            return range(0)
        size = max(1, min(self._size, self._count // workers))
        numbers = self._left.popleft()
        if numbers[size:]:
            self._left.appendleft(numbers[size:])
        self._count -= len(numbers[:size])
        return numbers[:size]

    def took(self, games: int, seconds: float) -> None:
        self._size = int(games * min(FASTEST_GROWTH, BATCH_SECONDS / max(seconds, 1e-9)))


class Runner:
    """Plays in this process."""

    def share(self, work: Work[T], runs: Sequence[Run], wanted: Sequence[range]) -> Iterator[list[T]]:
        """For each batch, in any order, what `work` gives for those games of every run."""
        batches = _Batches(wanted)
        for results, games, seconds in self._play(work, runs, batches):
            batches.took(games, seconds)
            yield results

    def _play(self, work: Work[T], runs: Sequence[Run], batches: _Batches) -> Iterator[tuple[list[T], int, float]]:
        while numbers := batches.take(1):
            yield run_batch(work, runs, numbers)


@dataclass
class ParallelRunner(Runner):
    """Plays in other processes.

    `submit` gives the future of `run_batch`. `watch` is called while batches are awaited, however long they take,
    and may raise to stop the run.
    """

    size: Callable[[], int]
    submit: Callable[[Work[Any], Sequence[Run], range], Future[Any]]
    watch: Callable[[], None]

    def _play(self, work: Work[T], runs: Sequence[Run], batches: _Batches) -> Iterator[tuple[list[T], int, float]]:
        playing: set[Future[Any]] = set()
        while True:
            size = self.size()
            while len(playing) < 2 * size and (numbers := batches.take(size)):
                playing.add(self.submit(work, runs, numbers))
            if not playing:
                return
            done, playing = wait(playing, WATCH_SECONDS, FIRST_COMPLETED)
            for future in sorted(done, key=lambda each: each.cancelled() or each.exception() is not None):
                yield future.result()
            self.watch()


@contextmanager
def local_runner(workers: int, watch: Callable[[], None] | None = None) -> Iterator[Runner]:
    """One worker is this process, unless there is something to `watch`."""
    if workers == 1 and watch is None:
        yield Runner()
        return
    try:
        with WorkerPool(workers) as pool:
            yield ParallelRunner(lambda: workers, partial(pool.submit, run_batch), watch or (lambda: None))
    except WorkerLost:
        raise Stopped("A worker process was killed, perhaps for want of memory.") from None
