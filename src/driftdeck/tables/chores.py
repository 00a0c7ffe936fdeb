"""Work that would hold up every table: replaying games, and reading packs and records.

It has processes of its own, so that no bot waits for it.
"""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from driftdeck.system.workers import MOST_WAIT_SECONDS, WorkerLost, WorkerPool
from driftdeck.tables.refusals import Unfinished

T = TypeVar("T")

SECONDS = 60.0
SECONDS_A_MOVE = 0.002  # several times what the slowest game takes uncompiled, so that no game is too long to open
FEW_MOVES = 100  # which are replayed sooner than they could be sent to a worker


class Chores:
    def __init__(self, size: int) -> None:
        self._workers = WorkerPool(size, ["driftdeck.games"])
        self._uploads = asyncio.Semaphore(size // 2)  # the others are kept for the games that are already here

    def close(self) -> None:
        self._workers.close()

    async def run(self, job: Callable[..., T], *arguments: object, moves: int = 0) -> T:
        """`moves` is how many the job may have to play, which lengthens its deadline."""
        try:
            return await self._workers.run(SECONDS + moves * SECONDS_A_MOVE, job, *arguments)
        except (TimeoutError, WorkerLost):
            raise Unfinished from None

    async def replay(self, moves: int, job: Callable[..., T], *arguments: object) -> T:
        """For a job that plays `moves` moves of a stored game. It must share no `Game` with a table."""
        if moves <= FEW_MOVES:
            return await asyncio.to_thread(job, *arguments)
        return await self.run(job, *arguments, moves=moves)

    async def read(self, job: Callable[..., T], *arguments: object, moves: int = 0) -> T:
        """For a job on what a client has sent."""
        try:
            await asyncio.wait_for(self._uploads.acquire(), MOST_WAIT_SECONDS)
        except TimeoutError:
            raise Unfinished from None
        try:
            return await self.run(job, *arguments, moves=moves)
        finally:
            self._uploads.release()
