"""Plays the seats that need no person, at a pace that people can follow."""

import asyncio
import hashlib
from collections.abc import Mapping
from contextlib import suppress

from driftdeck.engine.errors import BadInput
from driftdeck.tables.live import LiveTable
from driftdeck.tables.storage import StorageFailed
from driftdeck.tables.thinking import Thinkers

# Seconds from a question to a bot's answer.
PAUSES = {"relaxed": 1.9, "normal": 1.1, "quick": 0.4}
DEFAULT_PACE = "normal"
# A bot thinks inside the pause, never after it. Otherwise a slow answer would show that it held a card to answer with.
THINKING_SHARE = 0.6
RETRY_SECONDS = 2.0


class Autoplay:
    """Runs from its creation until `stop`."""

    def __init__(self, table: LiveTable, thinkers: Thinkers, pauses: Mapping[str, float]) -> None:
        self._table = table
        self._thinkers = thinkers
        self._pauses = pauses
        self._saving: asyncio.Task[None] | None = None
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        """Lets a move that is being stored finish."""
        self._task.cancel()
        await asyncio.gather(*filter(None, (self._task, self._saving)), return_exceptions=True)

    async def _run(self) -> None:
        changed = self._table.watch()
        try:
            while await changed.wait():
                changed.clear()
                seats = filter(self._table.plays_itself, self._table.match.state.to_act())
                await asyncio.gather(*map(self._play, seats))
        finally:
            self._table.unwatch(changed)

    async def _play(self, seat: int) -> None:
        table, pause = self._table, self._pauses[self._table.pace]
        decision, state, spec = table.decision(seat), table.match.state, table.match.bot_at(seat)
        pause *= table.match.game._presenter.tempo(state.view(None))
        if spec is None:
            move = await asyncio.sleep(pause, state.legal(seat)[0])
        else:
            # The bot's dice owe nothing to the game's, which it must not learn.
            seed = int.from_bytes(hashlib.sha256(f"{table.id} {decision}".encode()).digest()[:8])
            thought = self._thinkers.choose(spec, seed, state.seen_by(seat), pause * THINKING_SHARE)
            move, _ = await asyncio.gather(thought, asyncio.sleep(pause))
        self._saving = asyncio.create_task(table.move(seat, decision, state.notation(seat, move)))
        try:
            with suppress(BadInput):  # an undo or a resignation came first, and has woken the loop
                await asyncio.shield(self._saving)
        except StorageFailed as error:
            table.trouble = f"{error} Trying again."
            table.wake()
            await asyncio.sleep(RETRY_SECONDS)
