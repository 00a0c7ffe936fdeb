"""Where a batch's games are played: in this process, or shared among others that write into the same memory."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from driftdeck.adapters import common
from driftdeck.adapters.episodes import REWARDS, Batch, Episode
from driftdeck.adapters.observing import Features, writer_for
from driftdeck.engine.errors import BadInput
from driftdeck.system.workers import WorkerLost

Seeds = dict[int, int | None]  # by row
LOST = 'A worker of the batch has stopped. If it never began, make the batch under `if __name__ == "__main__":`.'


class Arrays(NamedTuple):
    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    outcomes: NDArray[np.float64]


class Plan(NamedTuple):
    """`episode` makes one game of the batch."""

    episode: Callable[[], Episode]
    features: Features
    players: int
    move_count: int

    def columns(self) -> list[tuple[int, Any]]:
        """The width and type of each of the `Arrays`."""
        return [(self.features.size, np.float32), (self.move_count, np.int8), (REWARDS + self.players, np.float64)]


class Shard:
    """Some games in this process. With `copy`, each answer is written into new arrays."""

    def __init__(self, plan: Plan, count: int, copy: bool) -> None:
        self._batch = Batch([plan.episode() for _ in range(count)], writer_for(plan.features))
        self._shapes = [((count, width), kind) for width, kind in plan.columns()]
        self._copy = copy
        self.arrays = self._blank()

    def deal(self, seeds: Seeds, shown: list[int]) -> dict[int, Any]:
        """Writes only the rows that are `shown`."""
        if self._copy and len(shown) == len(self.arrays.masks):
            self.arrays = self._blank()
        self._batch.deal(self.arrays, seeds, shown)
        return {}

    def step(self, actions: list[int]) -> dict[int, Any]:
        if self._copy:
            self.arrays = self._blank()
        else:
            self.arrays.observations.fill(0)
            self.arrays.masks.fill(0)
        return self._batch.step(self.arrays, actions)

    def texts(self) -> dict[int, Any]:
        return {row: common.text_of(each.state, each.seat) for row, each in enumerate(self._batch.episodes)}

    def hand_over(self) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        return self.arrays.observations, self.arrays.masks

    def close(self) -> None:
        """There is nothing to release."""

    def _blank(self) -> Arrays:
        return Arrays(*[np.zeros(shape, kind) for shape, kind in self._shapes])


class Shards:
    """A `Shard` in each of some processes, which end when their pipes close. It answers as one `Shard` does."""

    def __init__(self, plan: Plan, count: int, copy: bool, workers: int) -> None:
        try:
            message = multiprocessing.reduction.ForkingPickler.dumps(plan)
        except Exception as error:
            raise BadInput(f"An opponent cannot be sent to the workers: {error}") from error
        spawn = multiprocessing.get_context("spawn")  # forking a program that has threads can deadlock
        memory = [spawn.RawArray("b", count * width * np.dtype(kind).itemsize) for width, kind in plan.columns()]
        self.arrays = _arrays_in(memory, plan, slice(None))
        self._copy = copy
        self._spans = [range(*ends) for ends in pairwise(count * each // workers for each in range(workers + 1))]
        self._pipes: list[Any] = []
        self._processes = []
        for span in self._spans:
            ours, theirs = spawn.Pipe()
            self._pipes.append(ours)
            self._processes.append(spawn.Process(target=_serve, args=(theirs, memory, span), daemon=True))
            self._processes[-1].start()
            theirs.close()
        self._owing = list(self._pipes)
        with self._watching():
            for pipe in self._pipes:
                pipe.send_bytes(message)
        self._gather()

    def deal(self, seeds: Seeds, shown: list[int]) -> dict[int, Any]:
        def share(span: range) -> tuple[Seeds, list[int]]:
            own = {row - span.start: seed for row, seed in seeds.items() if row in span}
            return own, [row - span.start for row in shown if row in span]

        return self._ask("deal", share)

    def step(self, actions: list[int]) -> dict[int, Any]:
        return self._ask("step", lambda span: [actions[span.start : span.stop]])

    def texts(self) -> dict[int, Any]:
        return self._ask("texts", lambda span: [])

    def hand_over(self) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        observations, masks, _ = self.arrays
        return (observations.copy(), masks.copy()) if self._copy else (observations, masks)

    def close(self) -> None:
        for pipe, process in zip(self._pipes, self._processes, strict=True):
            pipe.close()
            process.terminate()
            process.join()

    def _ask(self, method: str, arguments: Callable[[range], Any]) -> dict[int, Any]:
        with self._watching():
            while self._owing:  # answers to a call that was interrupted
                self._owing[0].recv()
                del self._owing[0]
            for pipe, span in zip(self._pipes, self._spans, strict=True):
                pipe.send((method, arguments(span)))
                self._owing.append(pipe)
        return self._gather()

    def _gather(self) -> dict[int, Any]:
        answers: dict[int, Any] = {}
        for span in self._spans:
            with self._watching():
                answer = self._owing[0].recv()
            del self._owing[0]
            if isinstance(answer, Exception):
                raise answer
            answers |= {span[row]: value for row, value in answer.items()}
        return answers

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError):
            self.close()
            raise WorkerLost(LOST) from None


def _arrays_in(memory: list[Any], plan: Plan, rows: slice) -> Arrays:
    columns = zip(memory, plan.columns(), strict=True)
    return Arrays(*[np.frombuffer(block, kind).reshape(-1, width)[rows] for block, (width, kind) in columns])


def _serve(pipe: Connection, memory: list[Any], span: range) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    shard = None
    while True:
        answer: Any = {}
        try:
            if shard is None:
                shard = Shard(plan := pipe.recv(), len(span), copy=False)
                shard.arrays = _arrays_in(memory, plan, slice(span.start, span.stop))
            else:
                method, arguments = pipe.recv()
                answer = getattr(shard, method)(*arguments)
        except Exception as error:
            answer = error
        try:
            pipe.send(answer)
        except ConnectionError:  # the parent has gone
            return
