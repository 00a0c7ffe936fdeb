"""Shares a run's games out in batches: to this process, to worker processes or to a cluster."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from driftdeck.lab.run import Run
from driftdeck.system.workers import WorkerLost, WorkerPool

T = TypeVar("T")
Work = Callable[[Run, range], T]

BATCH_SECONDS = 0.25  # long enough to hide the cost of handing work over, short enough for progress and Ctrl-C
FASTEST_GROWTH = 8
WATCH_SECONDS = 0.25


class Stopped(Exception):
    """A run could not go on, through no mistake of the user's."""


def do(work: Work[T], runs: Sequence[Run], numbers: range) -> tuple[list[T], int, float]:
    """The same games of each run, with how many that is and the seconds that they took."""
    began = time.perf_counter()
    return [work(run, numbers) for run in runs], len(numbers), time.perf_counter() - began


class _Batches:
    """Hands out game numbers in batches, sized from how fast earlier ones went."""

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


class Crew:
    """This process alone."""

    def share(self, work: Work[T], runs: Sequence[Run], wanted: Sequence[range]) -> Iterator[list[T]]:
        """For each batch, in any order, what `work` gives for those games of every run."""
        batches = _Batches(wanted)
        for results, games, seconds in self._play(work, runs, batches):
            batches.took(games, seconds)
            yield results

    def _play(self, work: Work[T], runs: Sequence[Run], batches: _Batches) -> Iterator[tuple[list[T], int, float]]:
        while numbers := batches.take(1):
            yield do(work, runs, numbers)


class Hands(Crew):
    """Other processes."""

    def size(self) -> int:
        raise NotImplementedError

    def submit(self, work: Work[T], runs: Sequence[Run], numbers: range) -> Future[Any]:
        """The future of `do`."""
        raise NotImplementedError

    def watch(self) -> None:
        """Is called while batches are awaited, and may raise to stop the run."""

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


class Processes(Hands):
    """`watch` lets another thread stop the run at once, however long a batch takes."""

    def __init__(self, pool: WorkerPool, watch: Callable[[], None] | None) -> None:
        self._pool, self._watch = pool, watch

    def size(self) -> int:
        return self._pool.size

    def submit(self, work: Work[T], runs: Sequence[Run], numbers: range) -> Future[Any]:
        return self._pool.submit(do, work, runs, numbers)

    def watch(self) -> None:
        if self._watch:
            self._watch()


@contextmanager
def hire(workers: int, cluster: str | None = None, watch: Callable[[], None] | None = None) -> Iterator[Crew]:
    """One worker is this process, unless there is something to `watch`."""
    if cluster is not None:
        from driftdeck.lab.cluster import connect

        with connect(cluster) as crew:
            yield crew
    elif workers == 1 and watch is None:
        yield Crew()
    else:
        try:
            with WorkerPool(workers) as pool:
                yield Processes(pool, watch)
        except WorkerLost:
            raise Stopped("A worker process was killed, perhaps for want of memory.") from None
