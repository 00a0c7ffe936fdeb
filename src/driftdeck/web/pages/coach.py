"""The coach's routes: a hint during a game, and a review after it."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from driftdeck.bots.coach import Z_95
from driftdeck.bots.review import FEWEST_WORLDS
from driftdeck.engine.history.story import ending_of
from driftdeck.tables.coach.coaching import check_reviewable
from driftdeck.web.render.graph import graph_of
from driftdeck.web.render.rendering import page, part
from driftdeck.web.server.requests import TableInAddress, TablesOfServer, browser_of, limits_of

router = APIRouter(prefix="/t/{table_id}")

TEMPLATE = "coach.html"


@router.post("/hint")
async def hint(request: Request, tables: TablesOfServer, table: TableInAddress, decision: str) -> dict[str, Any]:
    charge = partial(limits_of(request).hints.spend, request.scope)
    advice = await tables.coach.hint(table, decision, browser_of(request, table), charge)
    return {
        "html": part("hint", TEMPLATE)(advice, rough=advice.worlds < FEWEST_WORLDS),
        "options": [
            {
                "moves": [shown.move for shown in option.moves],
                "picks": [pick for shown in option.moves for pick in shown.picks],
            }
            for option in advice.options
        ],
    }


@router.get("/review")
async def review_page(request: Request, table: TableInAddress, seat: int | None = None) -> HTMLResponse:
    match, seat = table.match, table.own_seat(browser_of(request, table)) if seat is None else seat
    check_reviewable(table, seat)
    context = {"box": match.parts.box, "names": match.names, "ending": ending_of(match, None)}
    return page("review.html", id=table.id, seat=seat, **context)


@router.post("/review")
async def review(request: Request, tables: TablesOfServer, table: TableInAddress, seat: int) -> dict[str, Any]:
    """The page asks until there is `html`."""
    reviewing = tables.coach.review(table, seat, partial(limits_of(request).reviews.spend, request.scope))
    if (report := reviewing.report) is None:
        return {"done": reviewing.done}
    replay, graph = f"/t/{table.id}/replay?seat={seat}", graph_of(report.chances, len(table.match.moves))
    return {"done": 1.0, "html": part("review", TEMPLATE)(report, graph, replay, Z_95)}
