"""Plays many games between bots, rotating them through the seats."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from functools import reduce
from typing import Any

from driftdeck.bots import bot
from driftdeck.engine.dice import seed_word
from driftdeck.engine.game import Game
from driftdeck.lab.batch import play_batch
from driftdeck.lab.tally import Tally
from driftdeck.lab.workers import running_pool

BATCH_SECONDS = 0.25  # long enough to hide the cost of handing work over, short enough for progress and Ctrl-C
FASTEST_GROWTH = 8


@dataclass(frozen=True)
class Run:
    """The same run gives the same tally with any number of workers, unless a bot's budget is in seconds."""

    game: Game
    seats: Sequence[str]
    games: int
    seed: int
    setups: Sequence[Any] = ()  # one for each of `seats`, or none at all

    def play(self, numbers: range) -> tuple[Tally, float]:
        """Those games' tally, and the seconds that they took."""
        began = time.perf_counter()
        bots = [bot(spec, seed=0) for spec in self.seats]
        setups = list(self.setups) or [None] * len(bots)
        tally = play_batch(self.game._rules, bots, setups, seed_word(self.seed), numbers.start, numbers.stop)
        return tally, time.perf_counter() - began


class _Batches:
    """Hands out game numbers in batches, sized from how fast earlier ones went."""

    def __init__(self, games: int, workers: int) -> None:
        self._left = range(games)
        self._workers = workers
        self._size = 1

    def take(self) -> range:
        size = max(1, min(self._size, len(self._left) // self._workers))
        batch, self._left = self._left[:size], self._left[size:]
        return batch

    def took(self, games: int, seconds: float) -> None:
        self._size = int(games * min(FASTEST_GROWTH, BATCH_SECONDS / max(seconds, 1e-9)))


def simulate(run: Run, workers: int = 1, progress: Callable[[int], object] = lambda games: None) -> Tally:
    """`progress` is told the size of each batch that ends. One worker plays in this process."""
    for spec in run.seats:
        bot(spec, seed=0)  # refuses a bad name before any worker starts
    workers = min(workers, run.games)
    batches = _Batches(run.games, workers)

    def tallies() -> Iterator[Tally]:
        for tally, seconds in _play_here(run, batches) if workers == 1 else _play_in_pool(run, batches, workers):
            batches.took(tally.games, seconds)
            progress(tally.games)
            yield tally

    return reduce(Tally.__add__, tallies())


def _play_here(run: Run, batches: _Batches) -> Iterator[tuple[Tally, float]]:
    while numbers := batches.take():
        yield run.play(numbers)


def _play_in_pool(run: Run, batches: _Batches, workers: int) -> Iterator[tuple[Tally, float]]:
    with running_pool(workers) as pool:
        playing: set[Future[tuple[Tally, float]]] = set()
        while True:
            while len(playing) < 2 * workers and (numbers := batches.take()):
                playing.add(pool.submit(run.play, numbers))
            if not playing:
                return
            done, playing = wait(playing, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
