"""The lobby's builder of private set-ups. The server keeps nothing: each request brings the whole draft."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Game
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Region
from driftdeck.engine.validation import whole_characters
from driftdeck.tables.opening import GameChoice
from driftdeck.web.render.rendering import drawings
from driftdeck.web.server.bodies import read_form
from driftdeck.web.server.requests import TablesOfServer

router = APIRouter()


class Draft(GameChoice):
    text: str = ""
    item: str | None = None
    change: Annotated[int, Field(ge=-1, le=1)] = 0
    opening: bool = False  # the page has no catalogue yet
    table: str | None = None  # a waiting room, whose options and pack apply instead


@router.post("/setups/{name}")
async def review(name: str, request: Request, tables: TablesOfServer) -> dict[str, Any]:
    draft = await read_form(request, Draft, "The set-up")
    if draft.table is None:
        game = await draft.set_up(tables, name, None)
    else:
        game = (await tables.look(draft.table)).match.game
    return await asyncio.to_thread(_review, game, draft)  # a builder is plain Python, and refuses long text at once


def _review(game: Game, draft: Draft) -> dict[str, Any]:
    builder = parts_of(game).presenter.builder()
    if builder is None:
        raise BadInput(f"{parts_of(game).box.title} has no private set-up.")
    whole_characters(draft.text)
    macros = drawings(game, [])

    def drawn(region: Region) -> str:
        return str(getattr(macros, region.macro)(**region.arguments))

    text = draft.text if draft.item is None else builder.edit(draft.text, draft.item, draft.change)
    found = builder.review(text)
    reply = {"text": text, "caption": found.caption, "counts": found.counts, "problems": found.problems}
    opening = {"catalogue": drawn(builder.catalogue()), "presets": builder.presets()} if draft.opening else {}
    return {**reply, "summary": drawn(found.summary), **opening}
