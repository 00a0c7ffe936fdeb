"""Packs' own pictures, and a saved pack's sheets to print."""

import asyncio
import re
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from driftdeck.engine.content import PICTURE_HASH
from driftdeck.games import bundled_pack, find_box
from driftdeck.people import library
from driftdeck.people.pictures import load_pictures
from driftdeck.tables.store.storage import Store
from driftdeck.web.pages.library import Owner
from driftdeck.web.printing.sheets import Choices, Paper, sheets_page
from driftdeck.web.server.people import LIMITED, PackVersion
from driftdeck.web.server.requests import TablesOfServer, attachment, limits_of

router = APIRouter()

Kept = tuple[int, object]  # a rules version, and content


@router.get("/static/art/{picture_hash}.webp")
def picture(request: Request, tables: TablesOfServer, picture_hash: str) -> Response:
    """Whoever knows its hash has seen the pack."""
    if not re.fullmatch(PICTURE_HASH, picture_hash):
        return Response(status_code=404)
    tag = {"ETag": f'"{picture_hash}"'}
    if request.headers.get("if-none-match") == tag["ETag"]:
        return Response(status_code=304, headers=tag)
    raw = load_pictures(tables.store, [picture_hash]).get(picture_hash)
    return Response(raw, media_type="image/webp", headers=tag) if raw else Response(status_code=404)


@router.get("/library/{game}/print", dependencies=LIMITED)
async def sheets(
    request: Request,
    tables: TablesOfServer,
    owner: Owner,
    game: str,
    name: str = "",
    version: PackVersion = None,
    since: Annotated[int | None, Query(ge=0, le=10**9, description="A version, or 0 for the bundled pack.")] = None,
    paper: Paper = "a4",
    low_ink: bool = False,
    shop: bool = False,
    backs: bool = True,
) -> Response:
    """A download, since a page of this site may not have its scripts and pictures inside it."""
    limits_of(request).tables.spend(request.scope)
    kept = await asyncio.to_thread(_content, tables.store, owner, game, name, version)
    earlier = None
    if since is not None:
        earlier = await asyncio.to_thread(_content, tables.store, owner, game, name if since else "", since, kept[0])
    pictures = await asyncio.to_thread(load_pictures, tables.store, kept[1].get("art", {}).values())
    page = await tables.chores.read(_page, game, kept, Choices(paper, low_ink, shop, backs), pictures, earlier)
    return attachment(f"{find_box(game).name}-print.html", page, "text/html")


def _content(
    store: Store, owner: str, game: str, name: str, version: int | None, rules_version: int | None = None
) -> tuple[int, Any]:
    """With no `name`, that of the pack which is bundled with those rules."""
    if name:
        return library.read_content(store, owner, game, name, version)
    pack = bundled_pack(game, rules_version)
    return pack.box.rules_version, pack.content.model_dump(mode="json")


def _page(game: str, kept: Kept, choices: Choices, pictures: dict[str, bytes], earlier: Kept | None) -> str:
    since = library.pack_of(game, *earlier) if earlier else None
    return sheets_page(library.pack_of(game, *kept), choices, pictures, since)
