"""The Workshop's runs: the balance lab in a browser."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, cast

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.responses import FileResponse, RedirectResponse
from pydantic import Field, StrictInt

from driftdeck.bots import LEVELS
from driftdeck.bots.makers import refuse_import
from driftdeck.engine.dice import choose_seed
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Game
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import record_text
from driftdeck.engine.parts import parts_of
from driftdeck.engine.validation import validate
from driftdeck.games import changes_in, find_box
from driftdeck.lab.running.run import Run
from driftdeck.lab.store.manifest import FILE, Manifest, read_manifest
from driftdeck.lab.store.replays import record_in
from driftdeck.lab.workshop import COMPARISON, REPORT, Kind, Study, Workshop, problem_in, study_in
from driftdeck.people import library
from driftdeck.system.files import data_folder
from driftdeck.tables import opening
from driftdeck.tables.live.seating import HUMAN, check_budget, name_seats
from driftdeck.tables.refusals import TooBig
from driftdeck.tables.store.room import Room
from driftdeck.tables.store.storage import Store
from driftdeck.web.render.rendering import render
from driftdeck.web.server import workshops
from driftdeck.web.server.bodies import ShortText, read_form
from driftdeck.web.server.limits import MOST_MESSAGE_BYTES
from driftdeck.web.server.people import TOO_LONG
from driftdeck.web.server.requests import TablesOfServer, browser_of, limits_of, site_of

MOST_GAMES = 10_000_000
FEWEST_AUDIT_GAMES = 8
QUICK_SHARE = 5  # a quick look plays a fifth of the games


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.workshops = workshops.Workshops(data_folder() / "workshop", app.state.site.local)
    yield
    await asyncio.to_thread(app.state.workshops.close)


def _workshop(request: Request) -> Workshop:
    return cast(Workshop, request.app.state.workshops.of(browser_of(request)))


async def _limit(request: Request) -> None:
    """As `LIMITED`, but a new run may bring a whole pack."""
    if request.method != "GET" and not site_of(request).local:
        limits_of(request).changes.spend(request.scope)
    if (
        request.url.path != f"{workshops.HOME}/runs"
        and int(request.headers.get("content-length", 0)) > MOST_MESSAGE_BYTES
    ):
        raise HTTPException(413, TOO_LONG)


async def _count_run(request: Request) -> None:
    if not site_of(request).local:
        limits_of(request).runs.spend(request.scope)
        await asyncio.to_thread(request.app.state.workshops.sweep)


def most_games(request: Request) -> int:
    return MOST_GAMES if site_of(request).local else workshops.MOST_GAMES


router = APIRouter(prefix=workshops.HOME, lifespan=_lifespan, dependencies=[Depends(_limit)])
WorkshopOfServer = Annotated[Workshop, Depends(_workshop)]
Version = Annotated[StrictInt, Field(ge=1, le=10**9)]


def _own_run(run_id: str, workshop: WorkshopOfServer) -> None:
    workshop.path_of(run_id)


COUNTED = [Depends(_own_run), Depends(_count_run)]


class NewRun(opening.GameChoice):
    """`name` is a saved pack's, in place of `pack`. An audit's `games` are a card's, and matchups' a pair's."""

    game: str
    seats: Annotated[list[ShortText], Field(max_length=20)]
    games: Annotated[StrictInt, Field(ge=1, le=MOST_GAMES)] | None = None
    kind: Kind = "simulate"
    quick: bool = False
    name: ShortText = ""
    version: Version | None = None
    against: Version | None = None  # for a comparison; by default, the bundled pack


@router.get("/runs")
def runs(game: str, workshop: WorkshopOfServer) -> dict[str, Any]:
    """The game's runs as HTML, and the job in progress, which may be another game's."""
    busy, job = workshop.busy, workshop.job  # read first, so that a job which has ended has written its page
    listed = [_described(path, manifest) for path, manifest in workshop.runs() if manifest.game == game]
    progress = job and {"stage": job.stage, "done": job.done, "total": job.total}
    return {"html": render("workshop/runs.html", runs=listed, job=job, busy=busy), "job": progress if busy else None}


@router.post("/runs")
async def start(request: Request, workshop: WorkshopOfServer, tables: TablesOfServer) -> dict[str, str]:
    wanted = await read_form(request, NewRun, "The new run")
    for spec in wanted.seats:
        refuse_import(spec)
        if not site_of(request).local:
            check_budget(spec)
    if (wanted.games or 0) > most_games(request):
        raise TooBig(f"On this server, a run has at most {most_games(request):,} games.")
    wanted, study = await asyncio.to_thread(_from_library, tables.store, browser_of(request), wanted)
    game = await wanted.set_up(tables, wanted.game, len(wanted.seats))
    run = await asyncio.to_thread(_run_of, wanted, game)
    await _count_run(request)
    await asyncio.to_thread(workshop.start, run, study)
    return {}


def _from_library(store: Store, owner: str, wanted: NewRun) -> tuple[NewRun, Study]:
    if not wanted.name:
        return wanted, Study(kind=wanted.kind)
    rules_version, content = library.read_content(store, owner, wanted.game, wanted.name, wanted.version)
    version = wanted.version or library.list_versions(store, owner, wanted.game, wanted.name)[0].version
    against = None
    if wanted.kind == "compare" and wanted.against:
        earlier = library.load_pack(store, owner, wanted.game, wanted.name, wanted.against)
        against = earlier.under(find_box(wanted.game, rules_version)).content.model_dump(mode="json")
    study = Study(
        kind=wanted.kind, name=wanted.name, version=version, against=against, against_version=wanted.against or 0
    )
    return wanted.model_copy(update={"pack": content, "rules_version": rules_version}), study


def _run_of(wanted: NewRun, game: Game) -> Run:
    from driftdeck.lab.analysis.matchups import pair_names, sides_of
    from driftdeck.lab.running.gifts import giving_of

    seats, games, parts = ["greedy"] * game.players, wanted.games, parts_of(game)
    share = QUICK_SHARE if wanted.quick else 1
    if wanted.kind == "audit":
        usual = giving_of(parts, "audit").games
        games = max(FEWEST_AUDIT_GAMES, games or usual // share)
    elif wanted.kind == "matchups":
        each = games or sides_of(parts).duels // share
        games = (each + each % 2) * len(pair_names(parts))
    elif games is None:
        raise BadInput("The new run needs a number of games.")
    else:
        seats = wanted.seats
    run = Run(game, seats, games, choose_seed(None))
    run.bots()  # refuses a bad name
    return run


@router.post("/cancel")
def cancel(workshop: WorkshopOfServer) -> dict[str, str]:
    workshop.cancel()
    return {}


@router.post("/runs/{run_id}/resume", dependencies=COUNTED)
def resume(run_id: str, workshop: WorkshopOfServer) -> dict[str, str]:
    workshop.resume(run_id)
    return {}


@router.post("/runs/{run_id}/comparison", dependencies=COUNTED)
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
    limits_of(request).tables.spend(request.scope)
    record = await tables.chores.run(record_in, workshop.path_of(run_id), number)
    text = await asyncio.to_thread(record_text, record)
    table_id = await opening.open_record(tables, browser_of(request), text.encode())
    return RedirectResponse(f"/t/{table_id}/replay", 303)


@router.post("/runs/{run_id}/table")
async def sit_down(run_id: str, request: Request, workshop: WorkshopOfServer, tables: TablesOfServer) -> dict[str, str]:
    """In the first seat, against the run's other bots."""
    limits_of(request).tables.spend(request.scope)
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
        "study": study_in(path),
        "problem": problem_in(path),
        "games": manifest.games,
        "seats": [LEVELS.get(spec, spec) for spec in manifest.seats],
        "changes": changes,
        "began": began,
        "reported": (path / REPORT).exists(),
        "compared": (path / COMPARISON).exists(),
    }
