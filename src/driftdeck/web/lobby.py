"""The lobby: start a game, resume one, open a record, read the rules."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from driftdeck.bots import LEVELS
from driftdeck.engine import record
from driftdeck.engine.box import AnyBox
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.game import Game
from driftdeck.engine.match import Match
from driftdeck.engine.presenter import counted, join
from driftdeck.engine.validation import Model, validate
from driftdeck.games import bundled_pack, find_box, game_names, load, named_packs
from driftdeck.packs import limits
from driftdeck.tables.autoplay import DEFAULT_PACE, PAUSES
from driftdeck.tables.seating import HUMAN, level_of, name_seats, starting_from, with_setups
from driftdeck.tables.storage import Summary
from driftdeck.web.rendering import drawings, page, rules_html
from driftdeck.web.requests import TablesOfServer, parse_json, read_body
from driftdeck.web.visitor import check_pace

router = APIRouter()

AGES = ((86400, "day"), (3600, "hour"), (60, "minute"))


class NewSeat(Model):
    kind: str
    name: str = ""
    setup: Any = None


class NewTable(Model):
    game: str
    seats: Annotated[list[NewSeat], Field(max_length=20)]
    first: int | None = 0  # None draws lots
    options: dict[str, Any] = Field(default_factory=dict)
    pack: dict[str, Any] | None = None  # the content that an upload gave back
    pace: str = DEFAULT_PACE
    seed: str = ""


@router.get("/")
async def lobby(tables: TablesOfServer) -> HTMLResponse:
    installed = game_names()
    saved = [_saved_game(summary) for summary in await tables.summaries() if summary.game in installed]
    return HTMLResponse(
        page(
            "lobby.html",
            games=[_game_on_shelf(find_box(name)) for name in installed],
            unfinished=[game for game in saved if not game["outcome"]],
            finished=[game for game in saved if game["outcome"]],
            kinds={HUMAN: "Person", **{kind: f"{level} bot" for kind, level in LEVELS.items()}},
            paces=PAUSES,
            default_pace=DEFAULT_PACE,
            most_record_bytes=record.MOST_BYTES,
            record_too_big=record.TOO_BIG,
            most_pack_bytes=limits.MOST_FILE_BYTES,
            pack_too_big=limits.too_big("The file"),
        )
    )


@router.get("/rules/{game}")
def rules(game: str) -> HTMLResponse:
    if game not in game_names():
        raise HTTPException(404, f"There is no game called {quote(game)}.")
    return HTMLResponse(page("rules.html", box=find_box(game), rules=rules_html(game)))


@router.post("/tables")
async def new_table(request: Request, tables: TablesOfServer) -> dict[str, str]:
    body = await read_body(request, limits.MOST_FILE_BYTES, "The request is too long.")
    wanted = validate(NewTable, parse_json(body), "The new table")
    bundled = bundled_pack(wanted.game)
    content = bundled.content if wanted.pack is None else validate(bundled.box.content_model, wanted.pack, "The pack")
    game = Game(bundled.box, len(wanted.seats), content, wanted.options)
    seats = name_seats([seat.kind for seat in wanted.seats], [seat.name for seat in wanted.seats])
    seats = with_setups(game, seats, [seat.setup for seat in wanted.seats])
    seed = _seed(wanted.seed.strip(), people=sum(seat.bot is None for seat in seats))
    match = Match(game, starting_from(seats, wanted.first), seed)
    return {"url": f"/t/{await tables.create(match, check_pace(wanted.pace))}"}


@router.post("/records")
async def open_record(request: Request, tables: TablesOfServer) -> dict[str, str]:
    table_id = await tables.upload(await read_body(request, record.MOST_BYTES, record.TOO_BIG))
    return {"url": f"/t/{table_id}/replay"}


def _seed(text: str, people: int) -> int | None:
    if not text:
        return None
    if people > 1:
        raise BadInput(
            "A deal number would tell whoever chose it every hand, so it is only for one person against bots."
        )
    try:
        return int(text)
    except ValueError:
        raise BadInput(f"The deal number must be a whole number, not {quote(text)}.") from None


def _game_on_shelf(box: AnyBox) -> dict[str, Any]:
    return {
        "box": box,
        "players": _player_counts(box.player_counts),
        "drawings": drawings(load(box.name), []),
        "packs": list(named_packs(box.name)),
        "builder": load(box.name)._presenter.builder(),
        "options": box.options_model.model_json_schema()["properties"],
    }


def _player_counts(counts: tuple[int, ...]) -> str:
    if len(counts) == 1:
        return "Solo" if counts == (1,) else f"{counts[0]} players"
    return f"{counts[0]} {'or' if len(counts) == 2 else 'to'} {counts[-1]} players"


def _saved_game(summary: Summary) -> dict[str, Any]:
    names = [seat.name + (f" ({level_of(seat.bot)})" if seat.bot else "") for seat in summary.seats]
    winners = summary.result and join([summary.seats[seat].name for seat in summary.result.winners])
    age = time.time() - summary.updated_at
    return {
        "id": summary.id,
        "title": find_box(summary.game).title,
        "players": join(names),
        "moves": summary.move_count,
        "outcome": summary.result and (f"{winners} won" if winners else "Lost" if len(names) == 1 else "Nobody won"),
        "when": next((f"{counted(int(age // size), unit)} ago" for size, unit in AGES if age >= size), "just now"),
    }
