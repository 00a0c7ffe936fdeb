"""Finds the turns that wait for someone who is not there, and calls them once.

It reads what has been stored, and sends from threads of its own, so that no move does any of its work.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import insert, or_, select, update

from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.story import final_names
from driftdeck.engine.presenter import counted, join
from driftdeck.games import find_box, game_names
from driftdeck.people.notices.chat import post
from driftdeck.people.notices.push import send_push
from driftdeck.tables.refusals import StorageFailed
from driftdeck.tables.service import Tables
from driftdeck.tables.store.schema import deals, devices, group_tables, groups, members, notices, tables
from driftdeck.tables.store.storage import Summary, summary_of

SWEEP_SECONDS = 2.0
GRACE_SECONDS = 3.0  # in which a move may be undone, or a player may be on the way to the table
START_SECONDS = 6.0  # in which open pages reconnect to a server that has restarted
LOOK_BACK_SECONDS = 3600.0  # at the start, for the turns that began as the server stopped
OVERLAP_SECONDS = 15.0  # a write is seen only once it commits, and another machine's clock may be behind
SENDERS = 8  # threads for pushes, and as many for chats
OPENED, ENDED = -2, -1  # in place of a seat

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Watched:
    """A table at which someone can be reached. `called` has the latest turn that each seat has been told of."""

    table: Summary
    chat: str | None
    site: str | None
    called: dict[int, float]
    subscriptions: list[tuple[str, str]]  # each with its profile


class Caller:
    def __init__(self, server: Tables, push_to: Sequence[str], chat_to: Sequence[str], site: str | None) -> None:
        self._server, self._store = server, server.store
        self._push_to, self._chat_to, self._site = push_to, chat_to, site
        self._pushing, self._posting = ThreadPoolExecutor(SENDERS), ThreadPoolExecutor(SENDERS)
        self._since = time.time() - LOOK_BACK_SECONDS
        self._undecided: set[str] = set()  # the tables at which someone may yet need calling

    async def run(self) -> None:
        try:
            await asyncio.sleep(START_SECONDS)
            while self._push_to or self._chat_to:
                with suppress(StorageFailed):
                    await self.sweep()
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            for pool in (self._pushing, self._posting):
                pool.shutdown(wait=False, cancel_futures=True)

    async def sweep(self) -> None:
        began, undecided = time.time(), set()
        for watched in await asyncio.to_thread(self._read, self._since, self._undecided):
            table = watched.table
            turns = {seat: turn for seat, turn in _turns(watched).items() if turn > watched.called.get(seat, -1)}
            ripe = {seat: turn for seat, turn in turns.items() if seat < 0 or self._is_away(table, seat, turn)}
            if len(ripe) < len(turns):
                undecided.add(table.id)
            if ripe and (seats := await asyncio.to_thread(self._claim, table, ripe)):
                self._call(watched, seats)
        self._since, self._undecided = began - OVERLAP_SECONDS, undecided

    def _is_away(self, table: Summary, seat: int, turn: float) -> bool:
        looking = self._server.presence.is_looking(table.id, table.room.chairs[seat].holder)
        return not looking and time.time() - turn >= GRACE_SECONDS

    def _read(self, since: float, also: Collection[str]) -> list[Watched]:
        subscribed = select(members.c.table_id, members.c.holder, devices.c.push)
        subscribed = subscribed.join(devices, devices.c.profile == members.c.holder).where(devices.c.push.is_not(None))
        query = (
            select(tables, deals.c.game, groups.c.chat, groups.c.site)
            .join(deals)
            .outerjoin(group_tables, group_tables.c.table_id == tables.c.id)
            .outerjoin(groups)
            .where(tables.c.online, ~tables.c.due, or_(tables.c.updated_at > since, tables.c.id.in_(also)))
            .where(groups.c.chat.is_not(None) | subscribed.where(members.c.table_id == tables.c.id).exists())
        )
        with self._store.reading() as connection:
            rows = (row for row in connection.execute(query) if row.game in game_names())
            found = {row.id: Watched(summary_of(row), row.chat, row.site, {}, []) for row in rows}
            if found:
                for row in connection.execute(select(notices).where(notices.c.table_id.in_(found))):
                    found[row.table_id].called[row.seat] = row.turn
                for row in connection.execute(subscribed.where(members.c.table_id.in_(found))):
                    found[row.table_id].subscriptions.append((row.holder, row.push))
        return list(found.values())

    def _claim(self, table: Summary, turns: dict[int, float]) -> list[int]:
        """The seats that are this process's to call. None, if the table has moved on."""
        own, unchanged = notices.c.table_id == table.id, tables.c.updated_at == table.updated_at
        with self._store.changing(table.id) as connection:
            if connection.scalar(select(tables.c.id).where(tables.c.id == table.id, unchanged)) is None:
                return []
            called = {row.seat: row.turn for row in connection.execute(select(notices).where(own))}
            seats = [seat for seat, turn in turns.items() if turn > called.get(seat, -1)]
            for seat in seats:
                if seat in called:
                    connection.execute(update(notices).where(own, notices.c.seat == seat).values(turn=turns[seat]))
                else:
                    connection.execute(insert(notices).values(table_id=table.id, seat=seat, turn=turns[seat]))
        return seats

    def _call(self, watched: Watched, seats: list[int]) -> None:
        """It says only what a spectator knows."""
        table, room, url = watched.table, watched.table.room, f"/t/{watched.table.id}"
        for seat in (seat for seat in seats if seat >= 0):
            rivals = join([each.name for number, each in enumerate(room.seats) if number != seat])
            notice = {"title": f"Your turn in {find_box(table.game).title}", "url": url}
            notice["body"] = f"With {rivals}." if rivals else ""
            for profile, stored in watched.subscriptions:
                if profile == room.chairs[seat].holder:
                    self._pushing.submit(
                        _try, partial(send_push, self._store, stored, notice, self._push_to, self._site)
                    )
        if watched.chat:
            self.post(watched.chat, _news(table, seats), f"{watched.site}{url}")

    def post(self, address: str, text: str, link: str) -> None:
        self._posting.submit(_try, partial(post, self._store, address, text, link, self._chat_to))


def _turns(watched: Watched) -> dict[int, float]:
    """What there is to tell of now: by seat, when the turn began."""
    room, progress = watched.table.room, watched.table.progress
    if progress.result or not room.started:
        return {ENDED if room.started else OPENED: 0.0} if watched.chat else {}
    reachable = {profile for profile, _ in watched.subscriptions}
    people = [seat for seat in watched.table.awaited() if watched.chat or room.chairs[seat].holder in reachable]
    return {seat: progress.asked.get(seat, 0.0) for seat in people}


def _news(table: Summary, seats: list[int]) -> str:
    room, result, title = table.room, table.progress.result, find_box(table.game).title
    if result:
        names = final_names([seat.name for seat in room.seats], table.progress.resignations)
        return f"{names.several(result.winners) or 'Nobody'} won {title}."
    if not room.started:
        invited = [seat.name for seat, chair in zip(room.seats, room.chairs, strict=True) if chair.invited]
        anyone = [counted(len(room.open_seats()), "more player")] if room.open_seats() else []
        return f"A table of {title} is waiting for {join(invited + anyone)}."
    return f"{join([room.seats[seat].name for seat in seats])}: it is your turn in {title}."


def _try(send: Callable[[], None]) -> None:
    try:
        send()
    except (BadInput, StorageFailed) as error:
        log.warning("A notice was not sent: %s", error)
    except Exception as error:  # its words may hold the address
        log.error("A notice failed: %s.", type(error).__name__)
