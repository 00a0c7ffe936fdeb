"""The lobby's builder of private set-ups. The server keeps nothing: each request brings the whole draft."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Game
from driftdeck.engine.presenter import Region
from driftdeck.engine.validation import Model, validate
from driftdeck.games import bundled_pack
from driftdeck.packs import limits
from driftdeck.web.rendering import drawings
from driftdeck.web.requests import parse_json, read_body

router = APIRouter()


class Draft(Model):
    text: str = ""
    item: str | None = None
    change: Annotated[int, Field(ge=-1, le=1)] = 0
    opening: bool = False  # the page has no catalogue yet
    options: dict[str, Any] = Field(default_factory=dict)
    pack: dict[str, Any] | None = None


@router.post("/setups/{name}")
async def review(name: str, request: Request) -> dict[str, Any]:
    body = await read_body(request, limits.MOST_FILE_BYTES, "The request is too long.")
    draft = validate(Draft, parse_json(body), "The set-up")
    bundled = bundled_pack(name)
    content = bundled.content if draft.pack is None else validate(bundled.box.content_model, draft.pack, "The pack")
    game = Game(bundled.box, None, content, draft.options)
    builder = game._presenter.builder()
    if builder is None:
        raise BadInput(f"{bundled.box.title} has no private set-up.")
    macros = drawings(game, [])

    def drawn(region: Region) -> str:
        return str(getattr(macros, region.macro)(**region.arguments))

    text = draft.text if draft.item is None else builder.edit(draft.text, draft.item, draft.change)
    found = builder.review(text)
    reply = {"text": text, "caption": found.caption, "counts": found.counts, "problems": found.problems}
    opening = {"catalogue": drawn(builder.catalogue()), "presets": builder.presets()} if draft.opening else {}
    return {**reply, "summary": drawn(found.summary), **opening}
