"""A stored table in memory. Every change is stored before it is made here, and so before anyone is shown it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar
from weakref import WeakSet

from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.match import Match
from driftdeck.games import match_of
from driftdeck.tables.refusals import NoSuchTable, Outdated, StorageFailed
from driftdeck.tables.store.room import Note, Room, StoredMove
from driftdeck.tables.store.storage import MOST_NOTES, Change, News, Store, Stored

T = TypeVar("T")


class SyncedTable:
    def __init__(self, store: Store, stored: Stored, match: Match | None = None) -> None:
        """`match` is the stored record's, if that has been replayed already."""
        self.id = stored.id
        self.match: Match = match or match_of(stored.record)  # nobody sees it until the room has started
        self.revision, self.room, self.progress = stored.news.revision, stored.news.room, stored.news.progress
        self.notes = stored.news.notes
        self.deleted = False
        self.store = store
        self._played = stored.news.moves
        self._answers = {move.decision: move for move in self._played}
        self._lock = asyncio.Lock()
        self._watchers: WeakSet[asyncio.Event] = WeakSet()

    def watch(self) -> asyncio.Event:
        """An event that is set now and after every change, for as long as the caller keeps it."""
        changed = asyncio.Event()
        changed.set()
        self._watchers.add(changed)
        return changed

    def wake(self) -> None:
        for changed in self._watchers:
            changed.set()

    async def refresh(self, revision: int | None = None) -> None:
        """Follows what other processes have stored, unless `revision` is known already. Never fails."""
        async with self._lock:
            if revision is None or revision > self.revision:
                with suppress(NoSuchTable, StorageFailed):
                    await self._catch_up()

    async def _apply(self, change: Callable[[], Awaitable[None]]) -> None:
        async with self._lock:
            await self._attempt(change)
        self.wake()

    async def _attempt(self, change: Callable[[], Awaitable[T]]) -> T:
        """Checks and makes a change, and does both again if the table had moved on elsewhere. Hold the lock."""
        while True:
            try:
                return await change()
            except Outdated:
                if not await self._catch_up():
                    raise StorageFailed("The database has gone back in time. Restart the server.") from None
            except BadInput:
                if not (self.store.shared and await self._catch_up()):
                    raise

    async def _write(self, change: Change) -> None:
        """The caller then brings the match into line, with no `await` in between."""
        change = self._with_turns_timed(change)
        await asyncio.to_thread(self.store.write, self.id, self.revision, change)
        self.revision += 1
        self.progress = change.progress
        self._enter(change.room or self.room)
        self._remember(change.progress.move_count - bool(change.move), [change.move] if change.move else [])
        self._hear({self.revision: change.note} if change.note else {})

    def _with_turns_timed(self, change: Change) -> Change:
        """A turn lasts while the table waits for its seat, or until the seat's own move asks everyone afresh."""
        room, to_act, asked = change.room or self.room, change.progress.to_act, self.progress.asked
        if not (room.online and room.started) or asked.keys() == set(to_act):
            return change
        mover = change.move.seat if change.move and set(to_act) - asked.keys() else None
        asked = {seat: asked[seat] if seat in asked and seat != mover else time.time() for seat in to_act}
        return replace(change, progress=change.progress.but(asked=asked))

    async def _catch_up(self) -> bool:
        try:
            news = await asyncio.to_thread(self.store.news, self.id, self.revision)
        except NoSuchTable:
            self.deleted = True
            self.wake()
            raise
        if news is not None:
            self._follow(news)
            self.wake()
        return news is not None

    def _follow(self, news: News) -> None:
        self._enter(news.room)
        match, kept = self.match, news.progress.move_count - len(news.moves)
        while len(match.moves) > kept:
            match.undo(match.moves[-1][0])
        resignations = news.progress.resignations[len(match.resignations) :]
        match.follow([(move.seat, move.notation) for move in news.moves], resignations)
        self.revision, self.progress = news.revision, news.progress
        self._remember(kept, news.moves)
        self._hear(news.notes)

    def _enter(self, room: Room) -> None:
        if room.started and not self.room.started:  # only now is every set-up known
            self.match = Match(self.match.game, room.seats, self.match.seed)
        self.room, self.match.seats = room, room.seats

    def _remember(self, kept: int, added: list[StoredMove]) -> None:
        for move in self._played[kept:]:
            self._answers.pop(move.decision, None)
        self._played[kept:] = added
        self._answers.update((move.decision, move) for move in added)

    def _hear(self, notes: dict[int, Note]) -> None:
        if notes:
            self.notes = dict([*self.notes.items(), *notes.items()][-MOST_NOTES:])
