"""Every table of one server. A table is in memory, and its bots move, only while someone is looking at it."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

from driftdeck.engine.match import Match
from driftdeck.engine.record import parse_record
from driftdeck.games import match_of
from driftdeck.tables.autoplay import DEFAULT_PACE, PAUSES, Autoplay
from driftdeck.tables.live import LiveTable
from driftdeck.tables.seating import check_bots, starting_from
from driftdeck.tables.storage import Store, Summary
from driftdeck.tables.thinking import Thinkers


@dataclass
class _Open:
    table: LiveTable
    autoplay: Autoplay
    visitors: int = 0


class Tables:
    def __init__(self, store: Store, pauses: Mapping[str, float] = PAUSES) -> None:
        self._store = store
        self._pauses = pauses
        self._thinkers = Thinkers()
        self._open: dict[str, _Open] = {}

    async def create(self, match: Match, pace: str = DEFAULT_PACE) -> str:
        return await asyncio.to_thread(self._store.create, match.record(), pace)

    async def upload(self, raw: bytes) -> str:
        """Checks a record, and keeps it as a table to step through or play on."""
        match = await asyncio.to_thread(lambda: match_of(parse_record(raw)))
        check_bots(match)
        return await asyncio.to_thread(self._store.create, match.record(), DEFAULT_PACE, uploaded=True)

    async def rematch(self, table_id: str, same_deal: bool = False) -> str:
        """The same players, pack and options, with the next player first. Only a solo game can keep its deal."""
        table = await self.look(table_id)
        game = table.match.game
        seats = starting_from(table.match.seats, 1 % game.players)
        return await self.create(Match(game, seats, table.match.deal_number if same_deal else None), table.pace)

    async def summaries(self) -> list[Summary]:
        return await asyncio.to_thread(self._store.summaries)

    async def delete(self, table_id: str) -> None:
        await asyncio.to_thread(self._store.delete, table_id)
        if entry := self._open.pop(table_id, None):
            await entry.autoplay.stop()

    async def look(self, table_id: str) -> LiveTable:
        """The table as it stands, to read."""
        if entry := self._open.get(table_id):
            return entry.table
        return await asyncio.to_thread(lambda: LiveTable(self._store, self._store.load(table_id)))

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[LiveTable]:
        """The table, to play at or watch."""
        table = await self.look(table_id)
        if table_id not in self._open:
            self._thinkers.warm_up()
            self._open[table_id] = _Open(table, Autoplay(table, self._thinkers, self._pauses))
        entry = self._open[table_id]
        entry.visitors += 1
        try:
            yield entry.table
        finally:
            entry.visitors -= 1
            if entry.visitors == 0 and self._open.get(table_id) is entry:
                del self._open[table_id]
                await entry.autoplay.stop()

    def close(self) -> None:
        self._thinkers.close()
        self._store.close()
