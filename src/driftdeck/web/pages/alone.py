"""The page of the daily deals and the challenges."""

import asyncio

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse

from driftdeck.engine.errors import unknown
from driftdeck.engine.history.challenge import MOST_BYTES, Challenge, parse_challenge
from driftdeck.games import game_names
from driftdeck.people.alone import challenges, daily
from driftdeck.tables.opening import open_table
from driftdeck.tables.service import Tables
from driftdeck.tables.store.room import Room
from driftdeck.web.pages.shelf import shelf
from driftdeck.web.render.rendering import page
from driftdeck.web.server.bodies import read_body
from driftdeck.web.server.people import LIMITED, TOO_LONG
from driftdeck.web.server.requests import TablesOfServer, limits_of, profile_of

router = APIRouter(prefix="/alone", dependencies=LIMITED)


@router.get("")
def alone(request: Request, tables: TablesOfServer) -> HTMLResponse:
    profile, day = profile_of(request), daily.today()
    tries = daily.tries_of(tables.store, profile.id)
    todays = {name: attempt for (when, name), attempt in tries.items() if when == day}
    return page(
        "home/alone.html",
        games=shelf()["games"],
        profile=profile,
        day=day,
        streak=daily.streak_of(tries, day),
        tries=todays,
        yardsticks={name: daily.yardstick(day, name) for name, attempt in todays.items() if attempt.won is not None},
        challenges={name: challenges.challenges_of(name) for name in game_names()},
        stars=challenges.best_stars(tables.store, profile.id),
    )


@router.post("/daily/{game}")
async def play_daily(request: Request, tables: TablesOfServer, game: str) -> dict[str, str]:
    """Goes on with an unfinished first try. Any later one is practice."""
    profile, day = profile_of(request), daily.today()
    first = (await asyncio.to_thread(daily.tries_of, tables.store, profile.id)).get((day, game))
    if first and first.table and first.won is None:
        return {"url": f"/t/{first.table}"}
    limits_of(request).tables.spend(request.scope)
    match = await asyncio.to_thread(daily.daily_match, day, game, profile.name)
    room = Room.for_one_screen(profile.id, match.seats).but(daily=not first, practice=bool(first))
    table = opened = await open_table(tables, match, room)
    if not first:
        table = await asyncio.to_thread(daily.count_try, tables.store, profile.id, day, game, opened)
    if table != opened:  # a second press came at the same time
        await asyncio.to_thread(tables.store.delete, opened)
    return {"url": f"/t/{table}"}


@router.post("/challenges/{game}")
async def play_challenge(request: Request, tables: TablesOfServer, game: str, name: str = "") -> dict[str, str]:
    if name not in (known := challenges.challenges_of(game)):
        raise HTTPException(404, unknown("challenge", name, known))
    return await _open(request, tables, known[name], name)


@router.post("/challenges")
async def play_own_challenge(request: Request, tables: TablesOfServer) -> dict[str, str]:
    return await _open(request, tables, parse_challenge(await read_body(request, MOST_BYTES, TOO_LONG)))


async def _open(request: Request, tables: Tables, challenge: Challenge, name: str = "") -> dict[str, str]:
    limits_of(request).tables.spend(request.scope)
    profile = profile_of(request)
    pack = await asyncio.to_thread(challenges.own_pack, tables.store, profile.id, challenge)
    match = await asyncio.to_thread(challenges.opening_match, challenge, profile.name, pack)
    room = Room.for_one_screen(profile.id, match.seats).but(practice=True, challenge=challenge.goal(name))
    return {"url": f"/t/{await open_table(tables, match, room)}"}
