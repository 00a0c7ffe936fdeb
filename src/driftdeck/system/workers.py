"""Runs slow jobs in other processes: compiled code holds the interpreter, so a thread would stall its program."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor, wait
from functools import partial
from importlib import import_module
from typing import Self, TypeVar

from pebble import ProcessExpired, ProcessPool

T = TypeVar("T")

MOST_WAIT_SECONDS = 30.0  # for a worker to start, or to come free
WATCH_SECONDS = 0.1
START_METHOD = "spawn"  # forking a program that has threads can deadlock


class WorkerLost(Exception):
    """A job's process was killed, or its pool was closed."""


class WorkerPool:
    """Up to `size` processes, started as they are needed, which never outlive this program.

    A job is a function of a module. Each process first imports `preload`, which counts against no deadline.
    """

    def __init__(self, size: int, preload: Sequence[str] = ()) -> None:
        self.size = size
        # A Pebble pool starts all of its processes at once, and fails as a whole, so each process has one to itself.
        context = multiprocessing.get_context(START_METHOD)
        self._new_worker = partial(ProcessPool, 1, initializer=_start_worker, initargs=[preload], context=context)
        self._idle = [self._new_worker() for _ in range(size)]
        self._callers = ThreadPoolExecutor(size)
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def warm_up(self) -> None:
        """Starts a worker now, so that the first job is as prompt as the rest."""
        for worker in self._idle[-1:]:
            _ = worker.active  # asking starts it

    def submit(self, job: Callable[..., T], *arguments: object, seconds: float | None = None) -> Future[T]:
        """The future raises what the job raises, `WorkerLost`, or `TimeoutError` once the job has run for `seconds`."""
        return self._callers.submit(self._call, job, arguments, seconds)

    async def run(self, seconds: float, job: Callable[..., T], *arguments: object) -> T:
        """Awaits `submit`. Waiting too long for a worker is a `TimeoutError` too."""
        future = self.submit(job, *arguments, seconds=seconds)
        return await asyncio.wait_for(asyncio.wrap_future(future), MOST_WAIT_SECONDS + seconds)

    def close(self) -> None:
        """Ends the workers now, without waiting for what they are doing."""
        self._closed = True
        self._callers.shutdown(cancel_futures=True)
        _end(*self._idle)

    def _call(self, job: Callable[..., T], arguments: Sequence[object], seconds: float | None) -> T:
        worker = self._idle.pop()  # the last one used, so that no more are started than are busy at once
        try:
            if not worker.active:
                _end(worker)
                worker = self._new_worker()
            future = worker.schedule(job, arguments, timeout=seconds)
            while not wait([future], WATCH_SECONDS).done:
                if self._closed or not worker.active:  # Pebble then leaves the future waiting for ever
                    raise WorkerLost
            return future.result()
        except (ProcessExpired, BrokenExecutor):
            _end(worker)  # it may have left half a message in its pipe
            raise WorkerLost from None
        finally:
            self._idle.append(worker)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end(*workers: ProcessPool) -> None:
    for worker in workers:
        worker.stop()  # type: ignore[no-untyped-call]
    for worker in workers:
        worker.join()


def _start_worker(preload: Sequence[str]) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Pebble's handler would have to wait for compiled code to return
    threading.Thread(target=_follow_parent, daemon=True).start()
    for module in preload:
        import_module(module)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
