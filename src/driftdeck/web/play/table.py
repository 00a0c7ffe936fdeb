"""A table's page and socket, and what can be done with it as a whole."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import cast

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from driftdeck.bots import LEVELS
from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Record, record_text
from driftdeck.games import terms_of
from driftdeck.tables.live.amendments import require_host
from driftdeck.tables.live.presence import Visit
from driftdeck.tables.live.table import LiveTable
from driftdeck.tables.opening import open_rematch
from driftdeck.tables.refusals import NoSuchTable, StorageFailed, TooMany
from driftdeck.tables.service import Tables
from driftdeck.web.play.messages import HIDDEN_PING, PING
from driftdeck.web.play.participant import Participant
from driftdeck.web.play.session import Session
from driftdeck.web.play.tabs import Tab, Tabs
from driftdeck.web.play.wire import Wire
from driftdeck.web.render.qr import qr_code
from driftdeck.web.render.rendering import drawings, page
from driftdeck.web.render.screen import Frame
from driftdeck.web.server import bodies, requests
from driftdeck.web.server.guard import COOKIE
from driftdeck.web.server.requests import TableInAddress, TablesOfServer, browser_of, limits_of, site_of

router = APIRouter(prefix="/t/{table_id}")

CLOSED_FOR_GOOD = 4404  # tells the client not to reconnect
TOO_MANY = 4429  # tells it to wait before it does
RELOAD_SECONDS = 4.0  # how long someone whose socket has closed still counts as connected
NO_COOKIE = (
    "This browser blocks cookies, and a seat is kept by one, so you can only watch. Allow them here, and reload."
)


@router.get("")
async def table_page(request: Request, tables: TablesOfServer, table: TableInAddress, watch: bool = False) -> Response:
    tab = _tabs_of(request).fresh((table.id, browser_of(request, table)))
    frame, parts = _session(request, tables, table, tab, watch).frame(), table.match.parts
    context = {"watch": watch, "online": table.room.online, "invitation": requests.invitation(request, table.id)}
    context["profile"] = requests.profile_of(request)
    if table.room.started:
        goal = table.room.challenge
        context |= {
            "goal": goal,
            "fresh": goal and all(seat != goal.seat for seat, _ in table.match.moves[goal.opened :]),
        }
        return board_page("table.html", table.id, table.match, frame, **context)
    context |= {"builder": parts.presenter.builder(), "terms": terms_of(parts), "local": site_of(request).local}
    return page(
        "room.html", id=table.id, box=parts.box, frame=frame, art=drawings(parts.game, []), levels=LEVELS, **context
    )


@router.get("/rules")
async def rules(table: TableInAddress) -> HTMLResponse:
    return page("rules.html", box=table.match.parts.box, parts=table.match.parts)


@router.get("/qr.svg")
def invitation_code(request: Request, table: TableInAddress) -> Response:
    return Response(qr_code(requests.invitation(request, table.id)), media_type="image/svg+xml")


@router.delete("")
async def delete_table(request: Request, tables: TablesOfServer, table: TableInAddress) -> dict[str, str]:
    require_host(table.room, browser_of(request, table))
    await tables.delete(table)
    return {"url": "/"}


@router.post("/rematch")
async def rematch(
    request: Request, tables: TablesOfServer, table: TableInAddress, same_deal: bool = False
) -> dict[str, str]:
    limits_of(request).tables.spend(request.scope)
    return {"url": f"/t/{await open_rematch(tables, table, browser_of(request, table), same_deal)}"}


@router.get("/record")
async def download(request: Request, table: TableInAddress) -> Response:
    return await record_file(table.id, table.record(browser_of(request, table)))


@router.websocket("/socket")
async def socket(socket: WebSocket, table_id: str, tables: TablesOfServer, watch: bool = False, tab: str = "") -> None:
    """A page gives as `tab` the id that its last socket's first frame had, or any word if it has had none."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            table = await tables.look(table_id)
            holder = browser_of(socket, table)
            with tables.attending(table, holder, RELOAD_SECONDS) as visit:
                kept = _tabs_of(socket).resume((table.id, holder), tab) if tab else Tab((table.id, holder))
                greeting: Frame = {"tab": kept.id} if tab else {}
                if tab and not (watch or COOKIE in socket.cookies or holder in table.room.members):
                    watch, greeting["notice"] = True, NO_COOKIE
                await _attend(socket, table, _session(socket, tables, table, kept, watch), kept, visit, greeting)
        except (BadInput, StorageFailed) as error:
            await socket.send_json({"error": str(error)})
            await socket.close({TooMany: TOO_MANY, StorageFailed: 1000}.get(type(error), CLOSED_FOR_GOOD))


async def record_file(table_id: str, record: Record) -> Response:
    text = await asyncio.to_thread(record_text, record)
    return requests.attachment(f"{record.game}-{table_id[:6]}.json", text, "application/json")


def board_page(template: str, table_id: str, match: Match, frame: Frame, **context: object) -> HTMLResponse:
    macros = drawings(match.game, [])
    sprites, layout = macros.sprites(), getattr(macros, "layout", None)
    context |= {"box": match.parts.box, "parts": match.parts, "full_width": getattr(macros, "full_width", False)}
    return page(template, id=table_id, frame=frame, sprites=sprites, layout=layout, **context)


def _tabs_of(connection: HTTPConnection) -> Tabs:
    return cast(Tabs, connection.app.state.tabs)


def _session(connection: HTTPConnection, tables: Tables, table: LiveTable, tab: Tab, watch: bool) -> Session:
    participant = Participant(table, tables.presence, browser_of(connection, table), watch)
    return Session(table, participant, tab, requests.invitation(connection, table.id), site_of(connection).local)


async def _attend(
    socket: WebSocket, table: LiveTable, session: Session, tab: Tab, visit: Visit, greeting: Frame
) -> None:
    """Answers each message with a frame or an error, and sends a frame after anyone else's change."""
    changed, wire = table.watch(), Wire()
    owed = [greeting] if greeting else []  # what the next frame is to carry besides, such as answers

    async def answer(message: object) -> Frame:
        try:
            return await session.handle(message)
        except (BadInput, StorageFailed) as error:
            return {"error": str(error)}

    async def push() -> None:
        while await changed.wait() and not table.deleted:
            async with session.moving:
                changed.clear()
                frame = session.frame()
            if owed or session.is_news(frame):
                answers = {key: value for each in owed for key, value in each.items()}
                owed.clear()
                await socket.send_text(wire.write(frame | answers))
        raise NoSuchTable

    async def listen() -> None:
        while (received := await socket.receive())["type"] == "websocket.receive":
            ack: Frame = {}
            try:
                message = bodies.parse_json(received.get("text") or "")
                if isinstance(message, dict) and isinstance(number := message.pop("number", None), int):
                    ack = {"ack": number}
                limits_of(socket).requests.spend(socket.scope)
                if message in (PING, HIDDEN_PING):
                    visit.set_hidden(message == HIDDEN_PING)
                    await socket.send_json({"pong": True})
                    continue
                work = partial(answer, message)
                reply = await (tab.once(ack["ack"], work) if greeting and ack else work()) | ack
                if "error" in reply:
                    await socket.send_json(reply)
                    continue
                owed.append(reply)
                changed.set()  # an uncovered hand or a repeated move changes nothing at the table, but needs its answer
            except (BadInput, StorageFailed) as error:
                await socket.send_json({"error": str(error), **ack})

    tasks = [asyncio.create_task(push()), asyncio.create_task(listen())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()
