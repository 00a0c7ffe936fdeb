"""Turns a refusal into a response."""

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response

from driftdeck.engine.errors import BadInput
from driftdeck.tables import refusals
from driftdeck.web.render.rendering import render

EXPLAINED = (
    BadInput,
    refusals.StorageFailed,
    refusals.CoachFailed,
    refusals.Unfinished,
    HTTPException,
    RequestValidationError,
)
STATUSES: dict[type[Exception], int] = {
    refusals.UnknownToken: 401,
    refusals.Forbidden: 403,
    refusals.NoSuchTable: 404,
    refusals.NotFound: 404,
    refusals.TooLate: 409,
    refusals.TooBig: 413,
    refusals.TooMany: 429,
    refusals.StorageFailed: 503,
    refusals.CoachFailed: 503,
    refusals.Unfinished: 503,
}


def explain(request: HTTPConnection, error: Exception) -> Response:
    """A page for someone who followed a link, and JSON for a program."""
    status, message, headers = STATUSES.get(type(error), 422), str(error), {}
    if isinstance(error, HTTPException):
        status, message = error.status_code, "There is no such page." if error.detail == "Not Found" else error.detail
    elif isinstance(error, RequestValidationError):
        message = " ".join(f"In the address, {each['loc'][-1]}: {each['msg']}." for each in error.errors())
    elif isinstance(error, refusals.TooMany):
        headers["Retry-After"] = str(error.retry_seconds)
    elif isinstance(error, refusals.UnknownToken):
        headers["WWW-Authenticate"] = "Bearer"
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
        return HTMLResponse(render("error.html", message=message), status, headers)
    return JSONResponse({"error": message}, status, headers)
