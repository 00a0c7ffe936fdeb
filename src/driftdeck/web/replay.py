"""Steps through a table's record, from any seat."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from driftdeck.engine.errors import BadInput
from driftdeck.engine.match import Match
from driftdeck.engine.story import log_lines
from driftdeck.games import game_of
from driftdeck.tables.live import LiveTable
from driftdeck.web.rendering import drawings
from driftdeck.web.requests import TableInAddress, browser_of
from driftdeck.web.screen import Frame, Screen, flights, prompt_of, seat_labels
from driftdeck.web.table import board_page

router = APIRouter(prefix="/t/{table_id}/replay")

Count = Annotated[int, Query(ge=0)]
SPECTATOR = -1


@router.get("")
async def replay_page(request: Request, table: TableInAddress, at: Count = 0, seat: int | None = None) -> HTMLResponse:
    match = table.match
    if seat is None:
        seat = next((number for number, each in enumerate(match.seats) if each.bot is None), 0)
    frame = await _frame(table, browser_of(request, table), at, seat)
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
    )


@router.get("/frame")
async def replay_frame(request: Request, table: TableInAddress, at: Count, seat: int) -> Frame:
    return await _frame(table, browser_of(request, table), at, seat)


async def _frame(table: LiveTable, holder: str, at: int, seat: int) -> Frame:
    record = table.record(holder)
    if seat not in (SPECTATOR, *table.seats_to_replay_as):
        raise BadInput("This game cannot be seen from that seat. Until it ends, it can be seen only from your own.")
    reader = None if seat == SPECTATOR else seat
    match = await asyncio.to_thread(lambda: Match.replay(game_of(record), record, at))
    frame = Screen().frame(match, reader, None, {})
    frame["prompt"] = prompt_of(match, reader)
    frame["latest"] = ""
    if match.moves:
        start = match.first_event_of_move[-1]
        frame["flights"] = flights(match, reader, start, drawings(match.game, seat_labels(match)).piece)
        frame["latest"] = " ".join(line.text for line in log_lines(match, reader, start) if not line.heading)
    return frame
