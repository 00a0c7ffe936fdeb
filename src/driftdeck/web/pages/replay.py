"""Steps through a table's record, from any seat, and plays on from any move."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from driftdeck.bots import LEVELS
from driftdeck.engine.errors import BadInput
from driftdeck.tables.live.table import LiveTable
from driftdeck.tables.opening import open_branch
from driftdeck.web.play.table import board_page
from driftdeck.web.render.replay import frame_at
from driftdeck.web.render.screen import Frame
from driftdeck.web.server.requests import TableInAddress, TablesOfServer, browser_of, limits_of

router = APIRouter(prefix="/t/{table_id}/replay")

Count = Annotated[int, Query(ge=0)]
SPECTATOR = -1


@router.get("")
async def replay_page(
    request: Request,
    table: TableInAddress,
    at: Count = 0,
    seat: int | None = None,
    instead: str = "",
) -> HTMLResponse:
    """`instead` is a move that a review prefers to the one that came next."""
    match, holder = table.match, browser_of(request, table)
    seat = table.own_seat(holder) if seat is None else seat
    frame = await _frame(table, holder, at, seat, instead)
    at = min(at, len(match.moves))
    return board_page(
        "replay.html",
        table.id,
        match,
        frame,
        at=at,
        seat=seat,
        last=len(match.moves),
        names={each: match.names[each] for each in table.seats_to_replay_as},
        over=match.over,
        players=match.game.players,
        levels=LEVELS,
    )


@router.get("/frame")
async def replay_frame(request: Request, table: TableInAddress, at: Count, seat: int) -> Frame:
    return await _frame(table, browser_of(request, table), at, seat)


@router.post("/branch")
async def branch(
    request: Request, tables: TablesOfServer, table: TableInAddress, at: Count, seat: int, rivals: str = ""
) -> dict[str, str]:
    """The new table holds every secret of the old, so it is only for someone who may have the record."""
    record = table.record(browser_of(request, table))
    if seat not in table.seats_to_replay_as:
        raise BadInput("This game cannot be played on from that seat. Until it ends, only your own will do.")
    limits_of(request).tables.spend(request.scope)
    own = table.room.seat_of(browser_of(request))
    if own is None:  # at one screen, whoever picks a person's seat is that person
        people = [number for number, each in enumerate(record.seats) if each.bot is None]
        own = people[0] if len(people) == 1 else seat
    return {"url": f"/t/{await open_branch(tables, record, browser_of(request), at, seat, rivals or None, own)}"}


async def _frame(table: LiveTable, holder: str, at: int, seat: int, instead: str = "") -> Frame:
    table.require_record(holder)
    if seat not in (SPECTATOR, *table.seats_to_replay_as):
        raise BadInput("This game cannot be seen from that seat. Until it ends, it can be seen only from your own.")
    reader = None if seat == SPECTATOR else seat
    return await frame_at(table, at, reader, instead)
