"""A table's page and socket, and what can be done with it as a whole."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import HTMLResponse

from driftdeck.engine.errors import BadInput
from driftdeck.engine.match import Match
from driftdeck.engine.record import record_text
from driftdeck.tables.live import LiveTable
from driftdeck.tables.storage import NoSuchTable, StorageFailed
from driftdeck.web.rendering import drawings, page, rules_html
from driftdeck.web.requests import TablesOfServer, parse_json
from driftdeck.web.screen import Frame
from driftdeck.web.visitor import Visitor

router = APIRouter(prefix="/t/{table_id}")

CLOSED_FOR_GOOD = 4404  # tells the client not to reconnect


@router.get("")
async def table_page(table_id: str, tables: TablesOfServer, watch: bool = False) -> HTMLResponse:
    table = await tables.look(table_id)
    return board_page("table.html", table.id, table.match, Visitor(table, watch).frame(), watch=watch)


@router.delete("")
async def delete_table(table_id: str, tables: TablesOfServer) -> dict[str, str]:
    await tables.delete(table_id)
    return {"url": "/"}


@router.post("/rematch")
async def rematch(table_id: str, tables: TablesOfServer, same_deal: bool = False) -> dict[str, str]:
    return {"url": f"/t/{await tables.rematch(table_id, same_deal)}"}


@router.get("/record")
async def download(table_id: str, tables: TablesOfServer) -> Response:
    record = (await tables.look(table_id)).record()
    disposition = f'attachment; filename="{record.game}-{table_id[:6]}.json"'
    return Response(record_text(record), media_type="application/json", headers={"Content-Disposition": disposition})


@router.websocket("/socket")
async def socket(socket: WebSocket, table_id: str, tables: TablesOfServer, watch: bool = False) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with tables.visit(table_id) as table:
                await _attend(socket, table, Visitor(table, watch))
        except BadInput as error:
            await socket.send_json({"error": str(error)})
            await socket.close(CLOSED_FOR_GOOD)
        except StorageFailed as error:
            await socket.send_json({"error": str(error)})
            await socket.close()


def board_page(template: str, table_id: str, match: Match, frame: Frame, **context: object) -> HTMLResponse:
    game = match.game
    macros = drawings(game, [])
    sprites, layout = macros.sprites(), getattr(macros, "layout", None)
    rules = rules_html(game.name)
    return HTMLResponse(
        page(template, id=table_id, box=game._box, frame=frame, sprites=sprites, layout=layout, rules=rules, **context)
    )


async def _attend(socket: WebSocket, table: LiveTable, visitor: Visitor) -> None:
    """Answers each message with a frame or an error, and sends a frame after anyone else's change."""
    changed = table.watch()

    async def push() -> None:
        while await changed.wait():
            changed.clear()
            await socket.send_json(visitor.frame())

    pushing = asyncio.create_task(push())
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            try:
                await visitor.handle(parse_json(message.get("text") or ""))
            except NoSuchTable:
                raise
            except (BadInput, StorageFailed) as error:
                await socket.send_json({"error": str(error)})
            else:
                changed.set()  # an uncovered hand or a repeated move changes nothing at the table, but needs its answer
    finally:
        table.unwatch(changed)
        pushing.cancel()
