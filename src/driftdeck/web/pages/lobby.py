"""The lobby: start a game, resume one, open a record, read the rules."""

import asyncio
import os
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from driftdeck.bots import LEVELS
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.game import Game
from driftdeck.engine.history import record
from driftdeck.engine.history.deal_numbers import read_deal
from driftdeck.engine.history.match import Match
from driftdeck.engine.parts import make_game
from driftdeck.engine.validation import Model
from driftdeck.games import find_box, game_names, named_pack
from driftdeck.people.devices import note_visit
from driftdeck.people.groups.membership import find_group, groups_of
from driftdeck.people.groups.playing import tables_of
from driftdeck.people.library import list_packs
from driftdeck.tables import opening
from driftdeck.tables.live.guides import guided_match
from driftdeck.tables.live.seating import HUMAN, check_budget, name_seats, starting_from, with_setups
from driftdeck.tables.store.room import DEFAULT_PACE, Clock, Room, check_pace
from driftdeck.tables.store.storage import Store
from driftdeck.web.pages import thumbnails
from driftdeck.web.pages.history import history_of
from driftdeck.web.pages.shelf import GUEST, shelf
from driftdeck.web.render.rendering import page, render
from driftdeck.web.server.bodies import ShortText, read_body, read_form
from driftdeck.web.server.requests import TablesOfServer, browser_of, device_label, limits_of, profile_of, site_of

router = APIRouter()

LIVE_REGIONS = ("resume", "groups", "finished")
MOST_PICTURED = 24
USUAL_LEVELS = ("casual", "greedy", "search", "expert")

PageNumber = Annotated[int, Query(ge=1, le=10**6)]


class NewSeat(Model):
    kind: ShortText
    name: ShortText = ""
    setup: Any = None


class NewTable(opening.GameChoice):
    game: str
    seats: Annotated[list[NewSeat], Field(max_length=20)]
    first: int | None = 0  # None draws lots
    pace: str = DEFAULT_PACE
    clock: Clock | None = None
    seed: ShortText = ""
    named_pack: ShortText = ""  # one of the game's own, in place of `pack`
    group: ShortText = ""  # the link of the group whose table it is

    def game_for(self, name: str, players: int | None) -> Game:
        if not self.named_pack:
            return super().game_for(name, players)
        pack = named_pack(find_box(name, self.rules_version), self.named_pack)
        return make_game(pack.box, players, pack.content, self.options)


@router.get("/")
def lobby(request: Request, tables: TablesOfServer, finished: PageNumber = 1) -> HTMLResponse:
    """`finished` is which page of the finished games to list."""
    profile = profile_of(request)
    note_visit(tables.store, profile, device_label(request))
    return page(
        "lobby.html",
        **shelf(),
        **_lists(request, tables.store, finished),
        profile=profile,
        saved_packs=list_packs(tables.store, profile.id),
        levels={kind: LEVELS[kind] for kind in USUAL_LEVELS},
        has_workshop=site_of(request).has_workshop,
        build=_news_of_the_build(),
        most_record_bytes=record.MOST_BYTES,
        record_too_big=record.TOO_BIG,
    )


@router.get("/lobby/live")
async def live(request: Request, tables: TablesOfServer, finished: PageNumber = 1) -> dict[str, str]:
    """The parts of the lobby that other people change."""

    def regions() -> dict[str, str]:
        lists = _lists(request, tables.store, finished)
        return {name: render("home/lobby_regions.html", region=name, **lists) for name in LIVE_REGIONS}

    own = await asyncio.to_thread(tables.store.summaries, browser_of(request), site_of(request).local, finished=False)
    await thumbnails.redraw(tables, own[:MOST_PICTURED])
    return await asyncio.to_thread(regions)


@router.get("/rules/{game}")
def rules(game: str) -> HTMLResponse:
    if game not in game_names():
        raise HTTPException(404, f"There is no game called {quote(game)}.")
    return page("rules.html", box=find_box(game), parts=None)


@router.post("/tables")
async def new_table(request: Request, tables: TablesOfServer) -> dict[str, str]:
    limits_of(request).tables.spend(request.scope)
    wanted = await read_form(request, NewTable, "The new table")
    game = await wanted.set_up(tables, wanted.game, len(wanted.seats))
    kinds, pace = [seat.kind for seat in wanted.seats], check_pace(wanted.pace)
    for kind in kinds:
        check_budget(kind)
    seats = name_seats([HUMAN if kind == GUEST else kind for kind in kinds], [seat.name for seat in wanted.seats])
    seats = with_setups(game, seats, [None if seat.kind == GUEST else seat.setup for seat in wanted.seats])
    by_lot = wanted.first is None and GUEST in kinds
    order = starting_from(range(game.players), 0 if by_lot else wanted.first)
    kinds, seats = [kinds[each] for each in order], [seats[each] for each in order]
    if GUEST not in kinds:
        room = Room.for_one_screen(browser_of(request), seats, pace)
    elif kinds.count(HUMAN) > 1:
        raise BadInput("With friends online, this screen has one seat. Make the other people friends online too.")
    else:
        room = Room.for_guests(browser_of(request), seats, pace, kinds.index(HUMAN) if HUMAN in kinds else None)
        room = room.but(by_lot=by_lot)
    room = room.but(clock=wanted.clock)
    if wanted.group:
        group = await asyncio.to_thread(find_group, tables.store, wanted.group)
        group.require_member(browser_of(request))
        if not room.online:
            raise BadInput("A group's table needs a seat for a friend online.")
        room = room.but(group=group.id)
    seed = _seed(wanted.seed.strip(), alone=not (room.online or room.several_people))
    return {"url": f"/t/{await opening.open_table(tables, Match(game, seats, seed), room)}"}


@router.post("/tables/guided/{game}")
async def new_guided_table(
    request: Request, tables: TablesOfServer, game: str, name: str = "", lesson: str = ""
) -> dict[str, str]:
    limits_of(request).tables.spend(request.scope)
    match = await asyncio.to_thread(guided_match, game, name, lesson)
    room = Room.for_one_screen(browser_of(request), match.seats).but(guided=True, lesson=lesson, practice=True)
    return {"url": f"/t/{await opening.open_table(tables, match, room)}"}


@router.post("/records")
async def open_record(request: Request, tables: TablesOfServer) -> dict[str, str]:
    limits_of(request).tables.spend(request.scope)
    raw = await read_body(request, record.MOST_BYTES, record.TOO_BIG)
    return {"url": f"/t/{await opening.open_record(tables, browser_of(request), raw)}/replay"}


def _lists(request: Request, store: Store, finished: int) -> dict[str, Any]:
    holder = browser_of(request)
    return {
        "history": history_of(store, holder, site_of(request).local, finished),
        "finished_page": finished,
        "groups": [(group, tables_of(store, group, finished=False)) for group in groups_of(store, holder)],
        "holder": holder,
    }


def _news_of_the_build() -> str | None:
    """While `scripts/run` compiles the engine behind this process, it names the folder that the build will be."""
    if not (folder := os.environ.get("DRIFTDECK_BUILD")):
        return None
    if Path(folder).exists():
        return "The faster engine is ready, and will be used from the next start."
    if Path(f"{folder}.failed").exists():
        return "The faster engine could not be compiled: the terminal says why. Every game still plays."
    return "A faster engine is compiling in the background, for the next start. Every game plays meanwhile."


def _seed(text: str, alone: bool) -> int | None:
    if not text:
        return None
    if not alone:
        raise BadInput(
            "A deal number would tell whoever chose it every hand, so it is only for one person against bots."
        )
    return read_deal(text)
