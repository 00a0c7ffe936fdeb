"""A group's tables, and its next game."""

import asyncio

from sqlalchemy import select

from driftdeck.engine.history.match import Match
from driftdeck.people.groups.membership import Group
from driftdeck.tables.live.seating import starting_from
from driftdeck.tables.live.table import Amendment
from driftdeck.tables.opening import open_table
from driftdeck.tables.refusals import NotFound, TooLate
from driftdeck.tables.service import Tables
from driftdeck.tables.store.room import Chair, Note, Room
from driftdeck.tables.store.schema import deals, group_tables, tables
from driftdeck.tables.store.storage import Store, Summary, summary_of

MOST_LISTED = 30


def tables_of(store: Store, group: Group, finished: bool, most: int = MOST_LISTED) -> list[Summary]:
    """The latest played first."""
    query = select(tables, deals.c.game).join(deals).join(group_tables, group_tables.c.table_id == tables.c.id)
    query = query.where(group_tables.c.group_id == group.id, tables.c.finished == finished)
    with store.reading() as connection:
        return [summary_of(row) for row in connection.execute(query.order_by(tables.c.updated_at.desc()).limit(most))]


def last_game(store: Store, group: Group) -> Summary | None:
    """The one that a next game would follow."""
    finished = tables_of(store, group, finished=True, most=1)
    return finished[0] if finished else None


async def open_next_game(server: Tables, group: Group, by: str, after: str | None = None) -> str:
    """The last game again, or that at the table `after`, with its players seated and the next of them first.

    The seat of someone who is not in the group is left open. A game has one next, however many ask for it.
    """
    last = await asyncio.to_thread(last_game, server.store, group)
    table = await server.look(after or last.id) if last else None
    if table is None or table.room.group != group.id:
        raise NotFound("This group has no such finished game to follow.")
    if not table.match.over:
        raise TooLate("The next game waits for the end of this one.")
    if table.room.rematch is None:
        room = _again(table.room, group, by)
        made = await open_table(server, Match(table.match.game, room.seats), room)
        news = Note(f"{group.members[by]} has started the group's next game.")
        await table.amend(lambda now: Amendment() if now.room.rematch else Amendment(now.room.but(rematch=made), news))
        if table.room.rematch != made:
            await asyncio.to_thread(server.store.delete, made)
    return (await server.look(str(table.room.rematch))).id  # so that a bot that plays first does not wait for a visitor


def _again(last: Room, group: Group, host: str) -> Room:
    first = 1 % len(last.seats)
    room = Room.for_guests(host, starting_from(last.seats, first), last.pace)
    for number, (seat, chair) in enumerate(zip(room.seats, starting_from(last.chairs, first), strict=True)):
        if chair.holder in group.members:
            room = room.with_chair(number, Chair(holder=chair.holder, auto_pass=chair.auto_pass))
        elif not seat.bot:
            room = room.with_chair(number, Chair(), seat.model_copy(update={"setup": None}))
    return room.but(started=room.is_full, hints=last.hints, clock=last.clock, keep_days=last.keep_days, group=group.id)
