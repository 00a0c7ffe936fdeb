"""What the routes about profiles, packs and groups share, on the pages and in the API."""

import asyncio
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Query, Request
from pydantic import Field, StrictInt

from driftdeck.engine.validation import M, Model
from driftdeck.people import library
from driftdeck.people.groups.membership import Group, find_group
from driftdeck.tables.service import Tables
from driftdeck.web.server.bodies import check_sent, parse_json, read_body, read_form
from driftdeck.web.server.limits import MOST_MESSAGE_BYTES
from driftdeck.web.server.requests import TablesOfServer, limits_of

TOO_LONG = "The request is over 64 KB."

PackName = Annotated[str, Query(description="The pack's name.")]
PackVersion = Annotated[int | None, Query(ge=1, le=10**9, description="By default the latest.")]


class PackBody(Model):
    pack: dict[str, Any] = Field(description="The content, as a record holds it.")
    rules_version: StrictInt = 1


async def _limit(request: Request) -> None:
    """A route that takes more than a message is a PUT, and states its own limit."""
    if request.method != "GET":
        limits_of(request).changes.spend(request.scope)
    if request.method != "PUT" and int(request.headers.get("content-length", 0)) > MOST_MESSAGE_BYTES:
        raise HTTPException(413, TOO_LONG)


LIMITED = [Depends(_limit)]


async def _group(tables: TablesOfServer, link: str) -> Group:
    return await asyncio.to_thread(find_group, tables.store, link)


GroupInAddress = Annotated[Group, Depends(_group)]


async def read_message(request: Request, model: type[M], what: str) -> M:
    return check_sent(model, parse_json(await read_body(request, MOST_MESSAGE_BYTES, TOO_LONG)), what)


async def save_sent_pack(request: Request, tables: Tables, owner: str, game: str, name: str) -> library.SavedPack:
    limits_of(request).tables.spend(request.scope)
    sent = await read_form(request, PackBody, "The request")
    pack = await tables.chores.read(library.pack_of, game, sent.rules_version, sent.pack)
    return await asyncio.to_thread(library.save_pack, tables.store, owner, name, pack)
