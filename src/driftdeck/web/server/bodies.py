"""Reads what a client sends. Each limit is checked before the work that it bounds."""

import json
import math
from typing import Annotated

from fastapi import HTTPException, Request
from pydantic import Field
from starlette.requests import ClientDisconnect

from driftdeck.engine.errors import BadInput
from driftdeck.engine.validation import HALF_CHARACTER, M, Place, dotted, validate
from driftdeck.packs.limits import MOST_FILE_BYTES

MOST_VALUES = 50_000  # several times what the largest pack has
MOST_DEPTH = 32

ShortText = Annotated[str, Field(max_length=200)]


async def read_body(request: Request, most_bytes: int, too_big: str) -> bytes:
    """Refuses a body that is too long as soon as that is known."""
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise HTTPException(413, too_big)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                raise HTTPException(413, too_big)
    except ClientDisconnect:
        raise HTTPException(400, "The connection closed before the request was whole.") from None
    return bytes(body)


async def read_form(request: Request, model: type[M], what: str) -> M:
    """A page's JSON, which may bring a pack's content."""
    raw = await read_body(request, MOST_FILE_BYTES, "The request is too long.")
    if sum(map(raw.count, b",[{")) > MOST_VALUES:
        raise HTTPException(413, f"The request has over {MOST_VALUES:,} values.")
    return check_sent(model, parse_json(raw), what)


def parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput("The message is not valid JSON.") from None


def check_sent(model: type[M], data: object, what: str) -> M:
    """Beside the model's own checks, refuses what Python reads from JSON and could not store or send back."""
    _check_value(data, (), what)
    return validate(model, data, what)


def _check_value(value: object, place: Place, what: str) -> None:
    if len(place) > MOST_DEPTH:
        raise BadInput(f"{what} is nested over {MOST_DEPTH} deep.")
    cause = ""
    if isinstance(value, dict):
        _check_value("".join(value), place, what)
        for key, each in value.items():
            _check_value(each, (*place, key), what)
    elif isinstance(value, list):
        for index, each in enumerate(value):
            _check_value(each, (*place, index), what)
    elif isinstance(value, str) and not value.isascii() and HALF_CHARACTER.search(value):
        cause = "holds half of a character, such as a cut emoji. Delete that"
    elif isinstance(value, float) and not math.isfinite(value):
        cause = "is not a finite number"
    if cause:
        raise BadInput(f"{what}: {dotted(place) or 'it'} {cause}.")
