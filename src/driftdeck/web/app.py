"""The web application."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from driftdeck import __version__
from driftdeck.games import find_box, game_names
from driftdeck.people.notices.calling import Caller
from driftdeck.tables.service import Tables
from driftdeck.web.api import people
from driftdeck.web.api import routes as api
from driftdeck.web.pages import (
    alone,
    builder,
    coach,
    groups,
    library,
    lobby,
    packs,
    printing,
    profile,
    replay,
    workshop,
    workshop_packs,
)
from driftdeck.web.play import table
from driftdeck.web.play.tabs import Tabs
from driftdeck.web.server.errors import EXPLAINED, explain
from driftdeck.web.server.guard import Guard
from driftdeck.web.server.identities import Identities
from driftdeck.web.server.limits import Limits
from driftdeck.web.server.site import Site

# Python takes types from the Windows registry, where other programs change them, and a browser obeys a wrong one.
STATIC_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}

# FastAPI takes half a second to ready the routes that are included in something, so every app shares these.
ROUTES, WITH_WORKSHOP = APIRouter(), APIRouter()
for module in (api, people):
    ROUTES.include_router(module.router)
for module in (profile, library, printing, groups, alone, lobby, packs, builder, table, replay, coach):
    ROUTES.include_router(module.router, include_in_schema=False)
WITH_WORKSHOP.routes.extend(ROUTES.routes)
for module in (workshop, workshop_packs):
    WITH_WORKSHOP.include_router(module.router, include_in_schema=False)


def create_app(tables: Tables, site: Site) -> FastAPI:
    router = WITH_WORKSHOP if site.has_workshop else ROUTES

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        tables.start()
        app.state.caller = Caller(tables, site.push_to, site.chat_to, site.public_url)
        calling = asyncio.create_task(app.state.caller.run())
        async with router.lifespan_context(app):
            yield
        calling.cancel()
        tables.close()

    # FastAPI's own documentation pages load their scripts from another site.
    app = FastAPI(title="Driftdeck", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.tables, app.state.site, app.state.limits = tables, site, Limits(site)
    app.state.tabs, app.state.identities = Tabs(), Identities(tables)
    app.add_middleware(Guard, site=site, limits=app.state.limits)

    @app.get("/health", responses=api.refusals(503))
    async def health() -> dict[str, str]:
        """Answers 200 while the server can read its database."""
        await asyncio.to_thread(tables.store.revisions, [])
        return {"status": "ok", "version": __version__}

    @app.get("/service-worker.js", include_in_schema=False)
    async def service_worker() -> FileResponse:
        """It is in charge of the pages below its own address."""
        return FileResponse(Path(__file__).parent / "static/home/service-worker.js")

    app.routes.extend(router.routes)
    for suffix, kind in STATIC_TYPES.items():
        mimetypes.add_type(kind, suffix)
    for name in game_names():
        app.mount(f"/static/games/{name}", StaticFiles(directory=find_box(name).folder / "static"))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for error in EXPLAINED:
        app.add_exception_handler(error, explain)
    return app
