"""The web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from driftdeck.engine.errors import BadInput
from driftdeck.games import find_box, game_names
from driftdeck.tables.live import Secret
from driftdeck.tables.service import Tables
from driftdeck.tables.storage import NoSuchTable, StorageFailed
from driftdeck.web import builder, lobby, packs, replay, table, workshop
from driftdeck.web.guard import Guard
from driftdeck.web.rendering import page

STATUSES: dict[type[Exception], int] = {NoSuchTable: 404, Secret: 403, StorageFailed: 503}


def create_app(tables: Tables, local: bool = True) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        tables.close()

    app = FastAPI(title="Driftdeck", lifespan=lifespan, openapi_url=None)
    app.state.tables = tables
    app.add_middleware(Guard, local=local)
    for module in (lobby, packs, builder, table, replay):
        app.include_router(module.router)
    if local:
        app.include_router(workshop.router)
    for name in game_names():
        app.mount(f"/static/games/{name}", StaticFiles(directory=find_box(name).folder / "static"))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for error in (BadInput, StorageFailed, HTTPException, RequestValidationError):
        app.add_exception_handler(error, _explain)
    return app


def _explain(request: Request, error: Exception) -> Response:
    """A page for someone who followed a link, and JSON for the client."""
    status, message = STATUSES.get(type(error), 422), str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, "There is no such page." if error.detail == "Not Found" else error.detail
    elif isinstance(error, RequestValidationError):
        message = " ".join(f"In the address, {each['loc'][-1]}: {each['msg']}." for each in error.errors())
    if "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(page("error.html", message=message), status)
    return JSONResponse({"error": message}, status)
