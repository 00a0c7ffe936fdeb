"""Deletes a profile without holding up the games that it was in."""

import asyncio
from contextlib import suppress
from functools import partial

from driftdeck.engine.errors import BadInput
from driftdeck.people.belongings import delete_profile
from driftdeck.tables.live.amendments import vacate
from driftdeck.tables.live.seating import TAKES_OVER
from driftdeck.tables.live.table import Amendment, LiveTable
from driftdeck.tables.service import Tables
from driftdeck.tables.store.room import Chair, Note


async def leave_for_good(tables: Tables, profile: str) -> None:
    for each in await asyncio.to_thread(tables.store.summaries, profile, one_screen_too=False, finished=False):
        if len(each.room.members) > 1:
            with suppress(BadInput):  # the table has gone, or its game is no longer installed
                await (await tables.look(each.id)).amend(partial(_stand_up, tables, profile))
    await tables.follow(*await asyncio.to_thread(delete_profile, tables.store, profile))


def _stand_up(tables: Tables, profile: str, table: LiveTable) -> Amendment:
    room, seat = table.room, table.room.seat_of(profile)
    if seat is None:
        return Amendment()
    if not room.started:
        return vacate(table, profile, seat, None, tables.presence)
    news = Note(f"{room.seats[seat].name} left, and a bot plays on.")
    return Amendment(room.with_chair(seat, Chair(stand_in=TAKES_OVER)), news, [seat])
