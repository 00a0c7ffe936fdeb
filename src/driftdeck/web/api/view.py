"""A table as the HTTP API tells it to one token."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from driftdeck.engine.history.story import line_of
from driftdeck.engine.presenter import Names
from driftdeck.tables.live.presence import Presence
from driftdeck.tables.live.table import LiveTable
from driftdeck.web.api.models import SeatNow
from driftdeck.web.play.participant import describe_banks, describe_seats

CURSOR = r"^[0-9]{1,9}(\.[0-9]{1,9})?$"
MOST_CHAT_LINES = 50
EVENTS_AT_ONCE = 500  # worded before other requests get a turn


@dataclass(frozen=True)
class Cursor:
    """How many log entries a client has, and how many undos there had been. A bare count takes no notice of undos."""

    entries: int
    undos: int | None

    @classmethod
    def read(cls, text: str) -> "Cursor":
        entries, _, undos = text.partition(".")
        return cls(int(entries), int(undos) if undos else None)

    @classmethod
    def at(cls, table: LiveTable) -> "Cursor":
        return cls(len(table.match.events) if table.room.started else 0, table.progress.undos)

    def holds_for(self, now: "Cursor") -> bool:
        return self.entries <= now.entries and self.undos in (None, now.undos)


async def wait_for_news(table: LiveTable, holder: str, since: Cursor | None, seconds: float) -> None:
    """Until the holder must decide, loses their seat, or the game ends.

    With a cursor, or for someone with no seat, anything new in the log, the chat or the seats ends the wait too.
    """
    seat, said = table.room.seat_of(holder), next(reversed(table.notes), 0)
    cursor = since or (Cursor.at(table) if seat is None else None)

    def has_news() -> bool:
        if table.deleted or table.match.over or table.asks_a_person(seat) or table.room.seat_of(holder) != seat:
            return True
        if cursor is None:
            return False
        now = Cursor.at(table)
        return cursor.entries != now.entries or not cursor.holds_for(now) or next(reversed(table.notes), 0) != said

    changed = table.watch()
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while await changed.wait() and not has_news():
                changed.clear()


async def describe(table: LiveTable, presence: Presence, holder: str, since: Cursor | None) -> dict[str, Any]:
    match, room, now = table.match, table.room, Cursor.at(table)
    seat = room.seat_of(holder)
    reader = seat if seat in match.people() else None
    start, names = since.entries if since and since.holds_for(now) else 0, Names(match.names, reader)
    reply: dict[str, Any] = {
        "id": table.id,
        "game": match.game.name,
        "rules_version": match.game.rules_version,
        "options": match.game.options,
        "status": "waiting" if not room.started else "over" if match.over else "playing",
        "seats": [{key: each[key] for key in SeatNow.model_fields} for each in describe_seats(table, presence)],
        "seat": seat,
        "to_act": table.to_act(),
        "view": match.state.view(reader) if room.started else None,
        "log": [],
        "log_start": start,
        "cursor": f"{now.entries}.{now.undos}",
        "result": table.progress.result and table.progress.result.model_dump(),
        "chat": [vars(note) for note in list(table.notes.values())[-MOST_CHAT_LINES:]],
        "pace": room.pace,
        "hints": table.hints_allowed,
        "clock": room.clock and {**room.clock.model_dump(), **describe_banks(table), "paused": room.paused},
        "keep_days": room.keep_days,
        "rematch": room.rematch,
    }
    if seat is not None and table.asks_a_person(seat):
        moves = [match.state.notation(seat, move) for move in match.state.legal(seat)]
        reply |= {"decision": table.decision(seat), "moves": moves}
    if seat is not None and table.bot_at(seat) is None and table.can_undo(seat):
        reply["undo"] = table.decision(seat)
    for number, event in enumerate(match.events[start : now.entries], start=1):  # last, since play goes on meanwhile
        line = line_of(match, event, names)
        reply["log"].append({**event.seen_by(reader), "text": line and line.text})
        if number % EVENTS_AT_ONCE == 0:
            await asyncio.sleep(0)
    return reply
