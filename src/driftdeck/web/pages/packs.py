"""Packs in the lobby: download the bundled one to edit, and upload one to play with."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from driftdeck.engine.errors import BadInput
from driftdeck.games import bundled_pack, changes_in, find_box, named_pack, read_pack
from driftdeck.lab.trial import try_out
from driftdeck.packs import limits
from driftdeck.packs.reading import Files, Pack
from driftdeck.packs.writing import workbook_bytes
from driftdeck.system.workers import WorkerLost
from driftdeck.web.server.requests import TablesOfServer, attachment, limits_of, read_body

router = APIRouter(prefix="/packs/{game}")

WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
TRIAL_SECONDS = 60.0


@router.get("")
def download(game: str) -> Response:
    pack = bundled_pack(game)
    return attachment(f"{pack.box.name}.xlsx", workbook_bytes(pack.box, pack.content), WORKBOOK_TYPE)


@router.get("/{name}")
def named(game: str, name: str) -> dict[str, Any]:
    """One of the game's further packs, as an upload of it would be answered."""
    return _described(named_pack(find_box(game), name))


@router.post("")
async def upload(game: str, request: Request, tables: TablesOfServer, file: str = "The file") -> dict[str, Any]:
    """Nothing is kept: the page sends the content back with the table that is to use it."""
    limits_of(request).tables.spend(request.scope)
    raw = await read_body(request, limits.MOST_FILE_BYTES, limits.too_big("The file"))
    pack = await asyncio.to_thread(lambda: read_pack(Files(file, raw), game))
    try:
        await tables.workers.run(TRIAL_SECONDS, try_out, pack.box, pack.content)
    except (TimeoutError, WorkerLost):
        raise BadInput("The pack reads well, but its trial games did not finish. The server may be busy.") from None
    return _described(pack)


def _described(pack: Pack) -> dict[str, Any]:
    older = [f"This pack plays {pack.box.older_rules}."] if pack.box.older_rules else []
    return {
        "content": pack.content.model_dump(mode="json"),
        "rules_version": pack.box.rules_version,
        "changes": changes_in(pack.box, pack.content),
        "notices": [*older, *pack.notices],
    }
