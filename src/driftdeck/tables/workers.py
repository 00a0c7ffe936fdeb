"""Runs a server's slow jobs in other processes: compiled code holds the interpreter, so a thread would stall it."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import Any, TypeVar

from driftdeck.lab.workers import Pool, usable_cores

T = TypeVar("T")

FEWEST_WORKERS, MOST_WORKERS = 4, 16
QUEUE_SECONDS = 0.3  # how long a job waits for a busy worker before another is started
MOST_WAIT_SECONDS = 30.0  # for a worker to start, or to come free


class Workers:
    """Each process is a pool of its own, so that ending one that overruns disturbs no other job."""

    def __init__(self) -> None:
        self.most = min(max(usable_cores(), FEWEST_WORKERS), MOST_WORKERS)
        self._pools: set[Pool] = set()
        self._idle: asyncio.Queue[Pool] = asyncio.LifoQueue()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._starting = False

    def warm_up(self) -> None:
        """Starts a worker now, so that the first job is as prompt as the rest."""
        if not self._pools:
            self._add()

    async def run(self, seconds: float, job: Callable[..., T], *arguments: object) -> T:
        """`job` is a function of a module. Raises what it raises, `BrokenExecutor`, or `TimeoutError`."""
        async with asyncio.timeout(MOST_WAIT_SECONDS):
            pool = await self._take()
        # Shielded, so that the worker comes back even if nobody wants the answer any more.
        return await asyncio.shield(self._keep(self._use(pool, seconds, job, arguments)))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        while self._pools:
            self._pools.pop().stop()

    async def _take(self) -> Pool:
        while True:
            self.warm_up()
            with suppress(TimeoutError):
                async with asyncio.timeout(QUEUE_SECONDS):
                    return await self._idle.get()
            self._add()

    def _add(self) -> None:
        if not self._starting and len(self._pools) < self.most:
            self._starting, pool = True, Pool(1)
            self._pools.add(pool)
            started = self._keep(self._use(pool, MOST_WAIT_SECONDS, _get_ready, ()))
            started.add_done_callback(lambda _: setattr(self, "_starting", False))

    async def _use(self, pool: Pool, seconds: float, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        try:
            return await asyncio.wait_for(asyncio.wrap_future(pool.submit(job, *arguments)), seconds)
        except (BrokenExecutor, TimeoutError):
            self._pools.discard(pool)
            await asyncio.to_thread(pool.stop)
            raise
        finally:
            if pool in self._pools:
                self._idle.put_nowait(pool)

    def _keep(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            task.exception()  # so that a failure that nobody waits for is not reported as overlooked


def _get_ready() -> None:
    """Imports what most jobs need, so that it does not count against the first one's deadline."""
    import driftdeck.bots
    import driftdeck.games  # noqa: F401
