"""Bots think in worker processes: compiled code holds the interpreter, so a thread would stall the server."""

import asyncio
import logging
from concurrent.futures import BrokenExecutor

from driftdeck.bots import bot
from driftdeck.engine.state import Seen
from driftdeck.lab.workers import Pool, usable_cores

GRACE_SECONDS = 20.0  # beyond a bot's budget: for a worker to start, or to finish with another table
STAND_IN = "greedy"
MOST_WORKERS = 4

log = logging.getLogger(__name__)


def think(spec: str, seed: int, seen: Seen, seconds: float) -> int:
    player = bot(spec, seed)
    player._hurry(seconds)
    return player.choose(seen)


class Thinkers:
    def __init__(self) -> None:
        self._pool: Pool | None = None

    def warm_up(self) -> None:
        """Starts a worker now, so that the first bot move is as prompt as the rest."""
        try:
            self._running().submit(usable_cores)
        except BrokenExecutor:  # a worker died while idle: the next move starts a new pool
            self.close()

    async def choose(self, spec: str, seed: int, seen: Seen, seconds: float) -> int:
        """Always a legal move: if the bot fails, the greedy policy stands in for it."""
        try:
            thought = asyncio.wrap_future(self._running().submit(think, spec, seed, seen, seconds))
            move = await asyncio.wait_for(thought, seconds + GRACE_SECONDS)
            if move not in seen.legal():
                raise ValueError(f"move {move} is not legal")
        except Exception as error:
            log.warning("The bot %r failed (%r), so %s chose its move.", spec, error, STAND_IN)
            if isinstance(error, BrokenExecutor | TimeoutError):
                self.close()
            return think(STAND_IN, seed, seen, seconds)
        return move

    def close(self) -> None:
        if self._pool is not None:
            self._pool.stop()
            self._pool = None

    def _running(self) -> Pool:
        self._pool = self._pool or Pool(min(usable_cores(), MOST_WORKERS))
        return self._pool
