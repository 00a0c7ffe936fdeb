"""The packs that a profile or a group keeps, and a profile's saved set-ups."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import AfterValidator, Field

from driftdeck.engine.validation import Model, Name
from driftdeck.games import find_box
from driftdeck.packs.writing import workbook_bytes
from driftdeck.people import library, quota, setups
from driftdeck.people.groups.membership import find_group
from driftdeck.web.pages.packs import WORKBOOK_TYPE, described
from driftdeck.web.server.bodies import read_form
from driftdeck.web.server.guard import COOKIE
from driftdeck.web.server.people import LIMITED, PackVersion, save_sent_pack
from driftdeck.web.server.requests import TablesOfServer, attachment, profile_of

router = APIRouter(dependencies=LIMITED)

ListText = Annotated[str, Field(max_length=setups.MOST_LETTERS), AfterValidator(lambda text: text.replace("\0", ""))]


class SavedList(Model):
    name: Name
    text: ListText | None  # None deletes it


class BrowsersLists(Model):
    lists: Annotated[list[tuple[Name, ListText]], Field(max_length=quota.MOST_SETUPS)]


def _owner(request: Request, tables: TablesOfServer, group: str = "") -> str:
    """With a group's link, its house packs are meant. Any member adds one, and the organiser deletes it."""
    profile = profile_of(request).id
    if not group:
        return profile
    found = find_group(tables.store, group)
    (found.require_organiser if request.method == "DELETE" else found.require_member)(profile)
    return found.id


Owner = Annotated[str, Depends(_owner)]


@router.get("/library/{game}")
async def read_pack(tables: TablesOfServer, owner: Owner, game: str, name: str, version: PackVersion = None) -> Any:
    """As an upload of it would be answered."""
    kept = await asyncio.to_thread(library.read_content, tables.store, owner, game, name, version)
    return await tables.chores.read(_described, game, *kept)


@router.get("/library/{game}/workbook")
async def workbook(tables: TablesOfServer, owner: Owner, game: str, name: str, version: PackVersion = None) -> Response:
    kept = await asyncio.to_thread(library.read_content, tables.store, owner, game, name, version)
    return attachment(f"{find_box(game).name}.xlsx", await tables.chores.read(_workbook, game, *kept), WORKBOOK_TYPE)


@router.put("/library/{game}")
async def save_pack(request: Request, tables: TablesOfServer, owner: Owner, game: str, name: str) -> library.SavedPack:
    return await save_sent_pack(request, tables, owner, game, name)


@router.delete("/library/{game}")
def delete_pack(tables: TablesOfServer, owner: Owner, game: str, name: str) -> dict[str, bool]:
    library.delete_pack(tables.store, owner, game, name)
    return {"ok": True}


@router.get("/lists/{game}")
def read_lists(request: Request, tables: TablesOfServer, game: str) -> list[tuple[str, str]]:
    found = setups.list_setups(tables.store, profile_of(request).id)
    return [(name, text) for each, name, text in found if each == game]


@router.put("/lists/{game}")
async def save_list(request: Request, tables: TablesOfServer, game: str) -> list[tuple[str, str]]:
    sent, owner = await read_form(request, SavedList, "The list"), profile_of(request).id
    await asyncio.to_thread(setups.save_setup, tables.store, owner, find_box(game).name, sent.name, sent.text)
    return await asyncio.to_thread(read_lists, request, tables, game)


@router.put("/lists/{game}/from-browser")
async def adopt_lists(request: Request, tables: TablesOfServer, game: str) -> dict[str, bool]:
    """Those that release 1 kept in the browser's storage. The page forgets its own once they are `kept`."""
    sent, owner = await read_form(request, BrowsersLists, "The saved lists"), profile_of(request).id
    if kept := COOKIE in request.cookies:
        await asyncio.to_thread(setups.adopt_setups, tables.store, owner, find_box(game).name, sent.lists)
    return {"kept": kept}


def _described(game: str, rules_version: int, content: object) -> dict[str, Any]:
    return described(library.pack_of(game, rules_version, content))


def _workbook(game: str, rules_version: int, content: object) -> bytes:
    pack = library.pack_of(game, rules_version, content)
    return workbook_bytes(pack.box, pack.content)
