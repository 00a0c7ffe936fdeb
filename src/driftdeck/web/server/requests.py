"""What the routes need from a request."""

import json
from typing import Annotated, cast

from fastapi import Depends, HTTPException, Request, Response
from starlette.requests import HTTPConnection

from driftdeck.engine.errors import BadInput
from driftdeck.engine.validation import M, validate
from driftdeck.packs.limits import MOST_FILE_BYTES
from driftdeck.tables.live.table import LiveTable
from driftdeck.tables.service import Tables
from driftdeck.web.server.limits import Limits
from driftdeck.web.server.site import Site


async def tables_of(connection: HTTPConnection) -> Tables:
    return cast(Tables, connection.app.state.tables)


async def _table(connection: HTTPConnection, table_id: str) -> LiveTable:
    return await (await tables_of(connection)).look(table_id)


TablesOfServer = Annotated[Tables, Depends(tables_of)]
TableInAddress = Annotated[LiveTable, Depends(_table)]


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)


def limits_of(connection: HTTPConnection) -> Limits:
    return cast(Limits, connection.app.state.limits)


def browser_of(connection: HTTPConnection, table: LiveTable | None = None) -> str:
    """The holder that a page's request stands for. On a local server, any browser is host of a one-screen table."""
    if table is not None and not table.room.online and site_of(connection).local:
        return table.room.host
    return cast(str, connection.state.holder)


def invitation(connection: HTTPConnection, table_id: str) -> str:
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return f"{site_of(connection).address_for_friends(scheme, connection.headers['host'])}/t/{table_id}"


async def read_body(request: Request, most_bytes: int, too_big: str) -> bytes:
    """Refuses a body that is too long as soon as that is known."""
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise HTTPException(413, too_big)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise HTTPException(413, too_big)
    return bytes(body)


async def read_form(request: Request, model: type[M], what: str) -> M:
    """A page's JSON, which may bring a pack's content."""
    return validate(model, parse_json(await read_body(request, MOST_FILE_BYTES, "The request is too long.")), what)


def attachment(name: str, content: str | bytes, media_type: str) -> Response:
    return Response(content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput("The message is not valid JSON.") from None
