"""Turns a refusal into a response."""

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response

from driftdeck.engine.errors import BadInput
from driftdeck.tables.refusals import (
    CoachFailed,
    Forbidden,
    NoSuchTable,
    StorageFailed,
    TooBig,
    TooLate,
    TooMany,
    UnknownToken,
)
from driftdeck.web.render.rendering import page

EXPLAINED = (BadInput, StorageFailed, CoachFailed, HTTPException, RequestValidationError)
STATUSES: dict[type[Exception], int] = {
    UnknownToken: 401,
    Forbidden: 403,
    NoSuchTable: 404,
    TooLate: 409,
    TooBig: 413,
    TooMany: 429,
    StorageFailed: 503,
    CoachFailed: 503,
}


def explain(request: HTTPConnection, error: Exception) -> Response:
    """A page for someone who followed a link, and JSON for a program."""
    status, message, headers = STATUSES.get(type(error), 422), str(error), {}
    if isinstance(error, HTTPException):
        status, message = error.status_code, "There is no such page." if error.detail == "Not Found" else error.detail
    elif isinstance(error, RequestValidationError):
        message = " ".join(f"In the address, {each['loc'][-1]}: {each['msg']}." for each in error.errors())
    elif isinstance(error, TooMany):
        headers["Retry-After"] = str(error.retry_seconds)
    elif isinstance(error, UnknownToken):
        headers["WWW-Authenticate"] = "Bearer"
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
        return HTMLResponse(page("error.html", message=message), status, headers)
    return JSONResponse({"error": message}, status, headers)
