"""Every table of one server. A table stays in memory while it is in use, and for a minute more."""

import asyncio
import logging
import secrets
import time
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from driftdeck.games import match_of
from driftdeck.system.workers import WorkerPool, usable_cores
from driftdeck.tables.bots.autoplay import Autoplay, Timing
from driftdeck.tables.bots.thinking import needs_worker
from driftdeck.tables.chores import FEW_MOVES, Chores
from driftdeck.tables.coach.coaching import Coach
from driftdeck.tables.live import absences
from driftdeck.tables.live.guides import guide_of
from driftdeck.tables.live.presence import TRUSTED_SECONDS, Presence, Visit
from driftdeck.tables.live.table import Amendment, LiveTable
from driftdeck.tables.refusals import NoSuchTable, StorageFailed, Unfinished
from driftdeck.tables.store.listener import Listener
from driftdeck.tables.store.room import Note
from driftdeck.tables.store.storage import Store

FEWEST_WORKERS, MOST_WORKERS = 4, 16
WORKERS_IMPORT = ("driftdeck.bots", "driftdeck.games")
SWEEP_SECONDS = 2.0
IDLE_SECONDS = 60.0
AWAY_SECONDS = 120.0  # for which players wait at a table without its host before one has the host's powers
EXPIRY_SECONDS = 600.0  # between looks for finished tables to delete
MOST_DEADLINES = 200  # looked at in one sweep
SOONEST_SWEEP_SECONDS = 0.05
ORPHAN_SECONDS = 10.0  # after which a bot's move that another process owes is made here

log = logging.getLogger(__name__)


@dataclass
class _Open:
    table: LiveTable
    autoplay: Autoplay
    used_at: float
    hosted_at: float  # when its host was last here, or nobody was waiting for them


class Tables:
    def __init__(self, store: Store, timing: Timing | None = None, keep_days: int | None = None) -> None:
        """`keep_days` is how long a finished table is kept at most."""
        self.store = store
        self._keep_days = keep_days
        self._expire_at = 0.0
        self.workers = WorkerPool(min(max(usable_cores(), FEWEST_WORKERS), MOST_WORKERS), WORKERS_IMPORT)
        self.chores = Chores(self.workers.size)
        self.coach = Coach(self.workers, self.chores)
        self.presence = Presence(self._presence_changed)
        self._timing = timing or Timing()
        self._open: dict[str, _Open] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._unplayable: set[str] = set()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._process = secrets.token_hex(8)
        self._unannounced: set[str] = set()
        self._announcing = asyncio.Lock()
        self._listener: Listener | None = None
        self._devices: WeakKeyDictionary[asyncio.Event, str] = WeakKeyDictionary()

    def start(self) -> None:
        if self.store.shared:
            self._listener = Listener(self.store.engine, self._heard)
        self._spawn(self._keep_sweeping())

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for entry in self._open.values():
            entry.autoplay.stop()
        if self._listener:
            self._listener.stop()
        self.coach.close()
        self.workers.close()
        self.chores.close()
        self.store.close()

    async def look(self, table_id: str) -> LiveTable:
        """The table as it stands."""
        if entry := self._open.get(table_id):
            entry.used_at, table = self.store.uptime.wall(), entry.table
        else:
            if table_id not in self._loading:
                self._loading[table_id] = self._spawn(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        if self.store.shared:  # the caller may have heard from another process what has not yet reached this one
            await table.refresh()
        if table.deleted:
            raise NoSuchTable
        return table

    @contextmanager
    def attending(self, table: LiveTable, holder: str, linger: float) -> Iterator[Visit]:
        """Counts a connection to the table. `linger` is how long it still counts once it has closed."""
        game = table.match.game
        if not table.match.over and any(needs_worker(table.bot_at(seat), game) for seat in range(game.players)):
            self.workers.warm_up()
        with self.presence.connected(table.id, holder, table.room.members, linger if table.room.online else 0) as visit:
            yield visit

    async def delete(self, table: LiveTable) -> None:
        await asyncio.to_thread(self.store.delete, table.id)
        await table.refresh()
        await self._forget_deleted_rematches()

    def watch_device(self, device: str) -> asyncio.Event:
        """An event that is set when the device may have changed its profile, for as long as the caller keeps it."""
        changed = asyncio.Event()
        self._devices[changed] = device
        return changed

    async def follow(self, devices: Sequence[str], table_ids: Sequence[str]) -> None:
        """After the database has given these devices other profiles, and these tables other holders."""
        for device in devices:
            self._wake_device(device)
        for table in [self._open[each].table for each in table_ids if each in self._open]:
            await table.refresh()
        with suppress(StorageFailed):  # a process that has lost touch looks at every device when it is back
            await asyncio.to_thread(self.store.publish, [{"device": device} for device in devices])

    def _wake_device(self, device: str | None) -> None:
        for changed, watched in self._devices.items():
            if device in (watched, None):
                changed.set()

    async def _load(self, table_id: str) -> LiveTable:
        try:
            stored = await asyncio.to_thread(self.store.load, table_id)
            record, moves = stored.record, len(stored.record.moves)
            match = await self.chores.run(match_of, record, moves=moves) if moves > FEW_MOVES else None
            table = await asyncio.to_thread(LiveTable, self.store, stored, match)
            if table.room.clock:
                await asyncio.to_thread(self.store.beat)
            if table.is_unwound:
                await table.amend(lambda _: Amendment())
            if table.room.guided:  # a guide is played through when it is first wanted
                await asyncio.to_thread(guide_of, record.game, table.room.lesson)
        except Unfinished as error:
            raise StorageFailed(str(error)) from None
        finally:
            del self._loading[table_id]
        autoplay = Autoplay(table, self.workers, self._timing, lambda: bool(self.presence.here(table_id)))
        now = self.store.uptime.wall()
        self._open[table_id] = _Open(table, autoplay, now, now)
        if table.room.rematch:
            await self._forget_deleted_rematches()
        return table

    async def _keep_sweeping(self) -> None:
        orphan_seconds, repeat_at = 0.0, 0.0
        while True:
            self.presence.expire()
            if time.monotonic() >= repeat_at:
                repeat_at = time.monotonic() + TRUSTED_SECONDS / 3
                self._announce(self.presence.tables())
            await self._forget_deleted_rematches()
            pause = SWEEP_SECONDS
            with suppress(StorageFailed):
                pause = min(pause, await self.keep_time())
                await self._check_revisions()
                await self._resume(await asyncio.to_thread(self.store.overdue, orphan_seconds))
                orphan_seconds = ORPHAN_SECONDS
            await asyncio.sleep(pause)

    async def keep_time(self) -> float:
        """Does whatever has fallen due, at tables in memory or not. Returns the seconds until a clock next runs out."""
        now = self.store.uptime.wall()
        self._close_idle_tables(now)
        if now >= self._expire_at:
            await asyncio.to_thread(self.store.expire, self._keep_days)
            self._expire_at = now + EXPIRY_SECONDS
        for entry in list(self._open.values()):
            with suppress(NoSuchTable):
                await self._follow_presence(entry, now)
        return await self._run_clocks()

    async def _run_clocks(self) -> float:
        deadlines = await asyncio.to_thread(self.store.deadlines, MOST_DEADLINES + len(self._unplayable))
        if deadlines or any(entry.table.room.clock for entry in self._open.values()):
            await asyncio.to_thread(self.store.beat)
        now = self.store.uptime.now()
        late = [table_id for table_id, deadline in deadlines.items() if deadline <= now]
        await self._resume(late)
        for table in [self._open[table_id].table for table_id in late if table_id in self._open]:
            await table.refresh()
            with suppress(NoSuchTable):
                await table.amend(absences.time_out)
        coming = (deadline - self.store.uptime.now() for deadline in deadlines.values() if deadline > now)
        return max(min(coming, default=SWEEP_SECONDS), SOONEST_SWEEP_SECONDS)

    async def _follow_presence(self, entry: _Open, now: float) -> None:
        table, presence = entry.table, self.presence
        if not table.room.online or table.match.over:
            return
        if presence.has(table.id, table.room.host) or not presence.here(table.id):
            entry.hosted_at = now
        away = now - entry.hosted_at >= AWAY_SECONDS
        decide = partial(absences.follow_presence, presence=presence, host_is_away=away)
        if decide(table).room is not table.room:
            await table.amend(decide)

    def _close_idle_tables(self, now: float) -> None:
        for table_id, entry in list(self._open.items()):
            if not entry.table.deleted and (self.presence.here(table_id) or entry.table.due):
                entry.used_at = now
            elif entry.table.deleted or now - entry.used_at > IDLE_SECONDS:
                self._open.pop(table_id).autoplay.stop()

    async def _check_revisions(self) -> None:
        """Finds the changes that no message told of: one that was missed, or a commit whose answer was lost."""
        if tables := [entry.table for entry in self._open.values()]:
            revisions = await asyncio.to_thread(self.store.revisions, [table.id for table in tables])
            for table in tables:
                if revisions.get(table.id, table.revision + 1) > table.revision:
                    self._spawn(table.refresh(revisions.get(table.id)))

    async def _forget_deleted_rematches(self) -> None:
        """Their old tables then offer a new one."""
        linked = {rematch: entry.table for entry in self._open.values() if (rematch := entry.table.room.rematch)}
        if linked:
            with suppress(StorageFailed, NoSuchTable):
                for gone in linked.keys() - await asyncio.to_thread(self.store.revisions, list(linked)):
                    await linked[gone].amend(partial(_without_rematch, gone))

    async def _resume(self, table_ids: list[str]) -> None:
        for table_id in set(table_ids) - self._open.keys() - self._unplayable:
            try:
                await self.look(table_id)
            except StorageFailed:
                raise
            except Exception as error:  # such as a game that is no longer installed, which must not stop the others
                self._unplayable.add(table_id)
                log.warning("Table %.6s cannot be resumed: %s", table_id, error)

    def _heard(self, message: dict[str, Any] | None) -> None:
        if message is None:
            self._spawn(self._greet())
            self._wake_device(None)
        elif "device" in message:
            self._wake_device(message["device"])
        elif "revision" in message:
            if entry := self._open.get(message["table"]):
                self._spawn(entry.table.refresh(message["revision"]))
        elif message["process"] == self._process:
            return
        elif "present" in message:
            self.presence.hear(message["table"], message["process"], message["present"], message["looking"])
        else:
            self._announce(self.presence.tables())

    async def _greet(self) -> None:
        """Asks the other processes who is connected to them, and makes up for whatever was not heard."""
        self._announce(self.presence.tables())
        with suppress(StorageFailed):
            await asyncio.to_thread(self.store.publish, [{"process": self._process}])
            await self._check_revisions()

    def _presence_changed(self, table_id: str, here: bool) -> None:
        if entry := self._open.get(table_id):
            entry.table.wake()
        if here:
            self._announce({table_id})

    def _announce(self, table_ids: set[str]) -> None:
        if self.store.shared and table_ids:
            self._unannounced |= table_ids
            self._spawn(self._publish_presence())

    async def _publish_presence(self) -> None:
        async with self._announcing:
            table_ids, self._unannounced = self._unannounced, set()
            messages = [
                {"process": self._process, "table": each, "present": list(self.presence.here(each))}
                | {"looking": list(self.presence.looking_here(each))}
                for each in table_ids
            ]
            if messages:
                with suppress(StorageFailed):
                    await asyncio.to_thread(self.store.publish, messages)

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _without_rematch(gone: str, table: LiveTable) -> Amendment:
    if table.room.rematch != gone:
        return Amendment()
    return Amendment(table.room.but(rematch=None), Note("The rematch was deleted."))
