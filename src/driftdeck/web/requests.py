"""What the routes need from a request."""

import json
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from starlette.requests import HTTPConnection

from driftdeck.engine.errors import BadInput
from driftdeck.tables.service import Tables

MOST_MESSAGE_BYTES = 64_000


def _tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


TablesOfServer = Annotated[Tables, Depends(_tables)]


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


def parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput("The message is not valid JSON.") from None
