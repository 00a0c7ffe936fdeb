"""Packs in the lobby: download the bundled one to edit, and upload one to play with."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from driftdeck.games import bundled_pack, changes_in, find_box, named_pack, read_pack
from driftdeck.lab.trial import try_out
from driftdeck.packs import limits
from driftdeck.packs.reading import Files, Pack
from driftdeck.packs.writing import workbook_bytes
from driftdeck.people.pictures import keep_for_tables
from driftdeck.web.server.bodies import read_body
from driftdeck.web.server.requests import TablesOfServer, attachment, limits_of, profile_of

router = APIRouter(prefix="/packs/{game}")

WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@router.get("")
async def download(game: str, tables: TablesOfServer) -> Response:
    name = find_box(game).name
    return attachment(f"{name}.xlsx", await tables.chores.read(_workbook, name), WORKBOOK_TYPE)


@router.get("/{name}")
async def named(game: str, name: str, tables: TablesOfServer) -> dict[str, Any]:
    """One of the game's further packs, as an upload of it would be answered."""
    return await tables.chores.read(_named, game, name)


@router.post("")
async def upload(game: str, request: Request, tables: TablesOfServer, file: str = "The file") -> dict[str, Any]:
    """Only its pictures are kept: the page sends the content back with the table that is to use it."""
    limits_of(request).tables.spend(request.scope)
    raw = await read_body(request, limits.MOST_FILE_BYTES, limits.too_big("The file"))
    answer, pictures = await tables.chores.read(_tried, game, file, raw)
    if pictures:
        await asyncio.to_thread(keep_for_tables, tables.store, profile_of(request).id, list(pictures), pictures)
    return answer


def _workbook(game: str) -> bytes:
    pack = bundled_pack(game)
    return workbook_bytes(pack.box, pack.content)


def _named(game: str, name: str) -> dict[str, Any]:
    return described(named_pack(find_box(game), name))


def _tried(game: str, file: str, raw: bytes) -> tuple[dict[str, Any], dict[str, bytes]]:
    pack = read_pack(Files(file, raw), game)
    try_out(pack.box, pack.content)
    return described(pack), pack.pictures


def described(pack: Pack) -> dict[str, Any]:
    older = [f"This pack plays {pack.box.older_rules}."] if pack.box.older_rules else []
    return {
        "content": pack.content.model_dump(mode="json"),
        "rules_version": pack.box.rules_version,
        "options": pack.box.option_schemas(pack.content),
        "changes": changes_in(pack.box, pack.content),
        "notices": [*older, *pack.notices],
    }
