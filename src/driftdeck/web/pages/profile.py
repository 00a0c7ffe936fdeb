"""A person's own page: their name, devices, notices and belongings; and joining a device to a profile."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import AfterValidator, StrictBool, StringConstraints

from driftdeck.engine.errors import BadInput
from driftdeck.engine.validation import Model, Name, printable
from driftdeck.people import belongings, devices, library, quota, setups
from driftdeck.people.leaving import leave_for_good
from driftdeck.people.notices import push
from driftdeck.people.notices.services import check_push_address
from driftdeck.people.profiles import rename
from driftdeck.tables.store.storage import Store
from driftdeck.web.render.qr import qr_code
from driftdeck.web.render.rendering import page, render
from driftdeck.web.server.bodies import ShortText
from driftdeck.web.server.guard import COOKIE
from driftdeck.web.server.people import LIMITED, read_message
from driftdeck.web.server.requests import (
    TablesOfServer,
    attachment,
    device_label,
    limits_of,
    own_address,
    profile_of,
    site_of,
)

router = APIRouter(prefix="/profile", dependencies=LIMITED)


class NewName(Model):
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=40), AfterValidator(printable)]


class NewToken(Model):
    name: Name


class Code(Model):
    code: ShortText
    confirmed: StrictBool = False


@router.get("")
def profile_page(request: Request, tables: TablesOfServer) -> HTMLResponse:
    store, profile, site = tables.store, profile_of(request), site_of(request)
    with store.reading() as connection:
        used = quota.bytes_kept(connection, profile.id)
    packs = library.list_packs(store, profile.id)
    return page(
        "home/profile.html",
        profile=profile,
        devices=_devices(request, store),
        recovery_at=devices.recovery_made_at(store, profile.id),
        link_minutes=devices.LINK_MINUTES,
        packs=[library.list_versions(store, profile.id, pack.game, pack.name) for pack in packs],
        lists=setups.list_setups(store, profile.id),
        used=used,
        most=quota.MOST_BYTES,
        local=site.local,
    )


@router.get("/live")
def live(request: Request, tables: TablesOfServer) -> dict[str, str]:
    return {"devices": render("home/devices.html", devices=_devices(request, tables.store))}


@router.post("/name")
async def set_name(request: Request, tables: TablesOfServer) -> dict[str, str]:
    wanted = await read_message(request, NewName, "Your profile")
    await asyncio.to_thread(rename, tables.store, profile_of(request).id, wanted.name)
    return {"name": wanted.name}


@router.post("/link")
def make_link(request: Request, tables: TablesOfServer) -> dict[str, str]:
    """The code is in the fragment, which reaches no log, and which a chat's preview of the link does not use up."""
    code = devices.make_link(tables.store, profile_of(request).id)
    link = f"{own_address(request)}/profile/join#{code}"
    return {"code": code, "link": link, "qr": qr_code(link)}


@router.post("/recovery")
def make_recovery_code(request: Request, tables: TablesOfServer) -> dict[str, str]:
    return {"code": devices.make_recovery_code(tables.store, profile_of(request).id)}


@router.post("/tokens")
async def make_token(request: Request, tables: TablesOfServer) -> dict[str, str]:
    limits_of(request).tables.spend(request.scope)
    label = f"Program: {(await read_message(request, NewToken, 'The program')).name}"
    return {"token": await asyncio.to_thread(devices.make_token, tables.store, profile_of(request).id, label)}


@router.get("/join")
async def join_page() -> HTMLResponse:
    return page("home/join.html")


@router.post("/join")
async def join(request: Request, tables: TablesOfServer) -> dict[str, Any]:
    """Until it is `confirmed`, it only says what it would do."""
    limits_of(request).codes.spend(request.scope)
    given, visitor = await read_message(request, Code, "The code"), profile_of(request)
    if COOKIE not in request.cookies:
        raise BadInput("This browser blocks cookies, and a profile is kept by one. Allow them here, and reload.")
    if not given.confirmed:
        joining = await asyncio.to_thread(devices.read_code, tables.store, visitor, given.code)
        return {"name": joining.name, "brings_things": joining.brings_things}
    changed = await asyncio.to_thread(devices.join, tables.store, visitor, given.code, device_label(request))
    await tables.follow([visitor.device], changed)
    return {"url": "/"}


@router.delete("/devices/{handle}")
async def remove_device(request: Request, tables: TablesOfServer, handle: str) -> dict[str, str]:
    device, changed = await asyncio.to_thread(devices.remove_device, tables.store, profile_of(request).id, handle)
    await tables.follow([device], changed)
    return {"url": "/profile"}


@router.get("/push")
def push_key(request: Request, tables: TablesOfServer) -> dict[str, Any]:
    """With no key, this server sends no notices. `on` is whether this device gets them."""
    key = push.public_key(tables.store) if site_of(request).push_to else None
    return {"key": key, "on": _devices(request, tables.store)[0].gets_notices}


@router.post("/push")
async def subscribe(request: Request, tables: TablesOfServer) -> dict[str, bool]:
    subscription = await read_message(request, push.Subscription, "The subscription")
    check_push_address(subscription.endpoint, site_of(request).push_to)
    await asyncio.to_thread(push.subscribe, tables.store, profile_of(request), subscription)
    return {"on": True}


@router.delete("/push")
def unsubscribe(request: Request, tables: TablesOfServer) -> dict[str, bool]:
    push.subscribe(tables.store, profile_of(request), None)
    return {"on": False}


@router.get("/export")
def export(request: Request, tables: TablesOfServer) -> Response:
    limits_of(request).exports.spend(request.scope)
    content = belongings.export_profile(tables.store, profile_of(request))
    return attachment("driftdeck-profile.zip", content, "application/zip")


@router.delete("")
async def delete_profile(request: Request, tables: TablesOfServer) -> dict[str, str]:
    await leave_for_good(tables, profile_of(request).id)
    if site_of(request).has_workshop:
        await asyncio.to_thread(request.app.state.workshops.forget, profile_of(request).id)
    return {"url": "/"}


def _devices(request: Request, store: Store) -> list[devices.Device]:
    devices.note_visit(store, profile_of(request), device_label(request))
    return devices.list_devices(store, profile_of(request), device_label(request))
