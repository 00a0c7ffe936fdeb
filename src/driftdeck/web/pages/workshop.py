"""The Workshop page: the balance lab in a browser, on a local server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, cast

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from pydantic import Field, StrictInt

from driftdeck.bots import LEVELS
from driftdeck.bots.makers import refuse_import
from driftdeck.engine.dice import choose_seed
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import record_text
from driftdeck.engine.validation import validate
from driftdeck.games import bundled_pack, changes_in, find_box, game_names, named_packs
from driftdeck.lab.running.run import Run
from driftdeck.lab.store.manifest import FILE, Manifest, read_manifest
from driftdeck.lab.store.replays import record_in
from driftdeck.lab.workshop import COMPARISON, REPORT, Workshop
from driftdeck.packs import limits
from driftdeck.system.files import data_folder
from driftdeck.tables import opening
from driftdeck.tables.live.seating import HUMAN, name_seats
from driftdeck.tables.store.room import Room
from driftdeck.web.render.rendering import page, render
from driftdeck.web.server.bodies import ShortText, read_form
from driftdeck.web.server.requests import TablesOfServer, browser_of

HOME = "/workshop"
MOST_GAMES = 10_000_000


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    workshop = Workshop(data_folder() / "workshop", HOME, lambda run_id, number: f"{HOME}/runs/{run_id}/games/{number}")
    app.state.workshop = workshop
    yield
    await asyncio.to_thread(workshop.cancel)


def _workshop(request: Request) -> Workshop:
    return cast(Workshop, request.app.state.workshop)


router = APIRouter(prefix=HOME, lifespan=_lifespan)
WorkshopOfServer = Annotated[Workshop, Depends(_workshop)]


class NewRun(opening.GameChoice):
    game: str
    seats: Annotated[list[ShortText], Field(max_length=20)]
    games: Annotated[StrictInt, Field(ge=1, le=MOST_GAMES)]


@router.get("")
def workshop_page(game: str | None = None) -> HTMLResponse:
    if game is not None and game not in game_names():
        raise HTTPException(404, f"There is no game called {quote(game)}.")
    box = find_box(game or game_names()[0])
    return page(
        "workshop.html",
        box=box,
        boxes=[find_box(name) for name in game_names()],
        packs=list(named_packs(box)),
        options=box.option_schemas(bundled_pack(box.name).content),
        levels=LEVELS,
        most_games=MOST_GAMES,
        most_pack_bytes=limits.MOST_FILE_BYTES,
        pack_too_big=limits.too_big("The file"),
    )


@router.get("/runs")
def runs(game: str, workshop: WorkshopOfServer) -> dict[str, Any]:
    """The game's runs as HTML, and the job in progress, which may be another game's."""
    busy, job = workshop.busy, workshop.job  # read first, so that a job which has ended has written its page
    listed = [_described(path, manifest) for path, manifest in workshop.runs() if manifest.game == game]
    progress = job and {"stage": job.stage, "done": job.done, "total": job.total}
    return {"html": render("workshop_runs.html", runs=listed, job=job, busy=busy), "job": progress if busy else None}


@router.post("/runs")
async def start(request: Request, workshop: WorkshopOfServer, tables: TablesOfServer) -> dict[str, str]:
    wanted = await read_form(request, NewRun, "The new run")
    game = await wanted.set_up(tables, wanted.game, len(wanted.seats))
    for spec in wanted.seats:
        refuse_import(spec)
    run = Run(game, wanted.seats, wanted.games, choose_seed(None))
    run.bots()  # refuses a bad name
    await asyncio.to_thread(workshop.start, run)
    return {}


@router.post("/cancel")
def cancel(workshop: WorkshopOfServer) -> dict[str, str]:
    workshop.cancel()
    return {}


@router.post("/runs/{run_id}/resume")
def resume(run_id: str, workshop: WorkshopOfServer) -> dict[str, str]:
    workshop.resume(run_id)
    return {}


@router.post("/runs/{run_id}/comparison")
def compare(run_id: str, workshop: WorkshopOfServer) -> dict[str, str]:
    workshop.compare(run_id)
    return {}


@router.delete("/runs/{run_id}")
def delete(run_id: str, workshop: WorkshopOfServer) -> dict[str, str]:
    workshop.delete(run_id)
    return {}


@router.get("/runs/{run_id}/report")
def report(run_id: str, workshop: WorkshopOfServer) -> FileResponse:
    return _page_at(workshop.path_of(run_id) / REPORT)


@router.get("/runs/{run_id}/comparison")
def comparison(run_id: str, workshop: WorkshopOfServer) -> FileResponse:
    return _page_at(workshop.path_of(run_id) / COMPARISON)


@router.get("/runs/{run_id}/games/{number}")
async def watch(
    run_id: str, number: int, request: Request, workshop: WorkshopOfServer, tables: TablesOfServer
) -> RedirectResponse:
    record = await tables.chores.run(record_in, workshop.path_of(run_id), number)
    text = await asyncio.to_thread(record_text, record)
    table_id = await opening.open_record(tables, browser_of(request), text.encode())
    return RedirectResponse(f"/t/{table_id}/replay", 303)


@router.post("/runs/{run_id}/table")
async def sit_down(run_id: str, request: Request, workshop: WorkshopOfServer, tables: TablesOfServer) -> dict[str, str]:
    """In the first seat, against the run's other bots."""
    run = await asyncio.to_thread(lambda: read_manifest(workshop.path_of(run_id)).run())
    seats = name_seats([HUMAN, *run.seats[1:]])
    room = Room.for_one_screen(browser_of(request), seats)
    return {"url": f"/t/{await opening.open_table(tables, Match(run.game, seats), room)}"}


def _page_at(path: Path) -> FileResponse:
    if not path.is_file():
        raise HTTPException(404, "That page has not been written yet.")
    return FileResponse(path, media_type="text/html")


def _described(path: Path, manifest: Manifest) -> dict[str, Any]:
    changes, began = ["a pack from another version of Driftdeck"], ""
    with suppress(BadInput, OSError):
        began = f"{datetime.fromtimestamp((path / FILE).stat().st_mtime):%d %b, %H:%M}"
        box = find_box(manifest.game, manifest.rules_version)
        changes = changes_in(box, validate(box.content_model, manifest.pack, "The pack"))
        changes += [f"version {box.rules_version} of the rules"] if box.older_rules else []
    return {
        "id": path.name,
        "games": manifest.games,
        "seats": [LEVELS.get(spec, spec) for spec in manifest.seats],
        "changes": changes,
        "began": began,
        "reported": (path / REPORT).exists(),
        "compared": (path / COMPARISON).exists(),
    }
