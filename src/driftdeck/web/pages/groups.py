"""A group's page. To someone who has its link and is not a member, it is an invitation."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import StringConstraints

from driftdeck.engine.validation import Model, Name
from driftdeck.games import game_names
from driftdeck.people import library
from driftdeck.people.groups import membership, playing, standings
from driftdeck.people.groups.membership import Group
from driftdeck.people.notices.chat import chat_at
from driftdeck.people.notices.services import MOST_ADDRESS_LETTERS, check_chat_address
from driftdeck.people.profiles import rename
from driftdeck.tables.store.storage import Store
from driftdeck.web.pages import thumbnails
from driftdeck.web.pages.history import saved_games
from driftdeck.web.pages.shelf import shelf
from driftdeck.web.render.qr import qr_code
from driftdeck.web.render.rendering import page, render
from driftdeck.web.server.people import LIMITED, GroupInAddress, read_message
from driftdeck.web.server.requests import TablesOfServer, limits_of, own_address, profile_of, site_of

router = APIRouter(dependencies=LIMITED)

GAMES_SHOWN = 20
REGIONS = ("tables", "standings", "history", "members", "packs")


class Member(Model):
    member: Name


class NewGroup(Member):
    name: Name


class GroupName(Model):
    name: Name


class Chat(Model):
    address: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MOST_ADDRESS_LETTERS)]


@router.post("/groups")
async def create(request: Request, tables: TablesOfServer) -> dict[str, str]:
    limits_of(request).tables.spend(request.scope)
    wanted, profile = await read_message(request, NewGroup, "The group"), profile_of(request)
    link = await asyncio.to_thread(membership.create_group, tables.store, wanted.name, profile.id, wanted.member)
    return await _entered(request, tables.store, link, wanted.member)


@router.get("/g/{link}")
def group_page(request: Request, tables: TablesOfServer, group: GroupInAddress, game: str = "") -> HTMLResponse:
    """`game` is the one whose standings and history are shown."""
    profile, site = profile_of(request), site_of(request)
    if profile.id not in group.members:
        return page("home/invitation.html", group=group, profile=profile)
    invitation = f"{own_address(request)}/g/{group.link}"
    context = _as_it_stands(tables.store, group, profile.id, game)
    context |= {"invitation": invitation, "qr": qr_code(invitation), "local": site.local, "chat_to": site.chat_to}
    return page(
        "home/group.html", profile=profile, own_packs=library.list_packs(tables.store, profile.id), **context, **shelf()
    )


@router.get("/g/{link}/live")
async def live(request: Request, tables: TablesOfServer, group: GroupInAddress, game: str = "") -> dict[str, str]:
    def regions() -> dict[str, str]:
        context = _as_it_stands(tables.store, group, profile, game)
        return {name: render("home/group_regions.html", region=name, **context) for name in REGIONS}

    group.require_member(profile := profile_of(request).id)
    await thumbnails.redraw(tables, await asyncio.to_thread(playing.tables_of, tables.store, group, finished=False))
    return await asyncio.to_thread(regions)


@router.post("/g/{link}/members")
async def join(request: Request, tables: TablesOfServer, group: GroupInAddress) -> dict[str, str]:
    name = (await read_message(request, Member, "Your name")).member
    await asyncio.to_thread(membership.join_group, tables.store, group, profile_of(request).id, name)
    return await _entered(request, tables.store, group.link, name)


@router.delete("/g/{link}/members")
def remove(request: Request, tables: TablesOfServer, group: GroupInAddress, name: str) -> dict[str, str]:
    profile = profile_of(request).id
    membership.remove_member(tables.store, group, profile, name)
    return {"url": "/" if group.members.get(profile) == name else f"/g/{group.link}"}


@router.post("/g/{link}/next")
async def next_game(
    request: Request, tables: TablesOfServer, group: GroupInAddress, after: str | None = None
) -> dict[str, str]:
    group.require_member(profile := profile_of(request).id)
    limits_of(request).tables.spend(request.scope)
    return {"url": f"/t/{await playing.open_next_game(tables, group, profile, after)}"}


@router.post("/g/{link}/name")
async def set_name(request: Request, tables: TablesOfServer, group: GroupInAddress) -> dict[str, str]:
    group.require_organiser(profile_of(request).id)
    name = (await read_message(request, GroupName, "The group")).name
    await asyncio.to_thread(membership.change_group, tables.store, group, name=name)
    return {"url": f"/g/{group.link}"}


@router.post("/g/{link}/link")
def replace_link(request: Request, tables: TablesOfServer, group: GroupInAddress) -> dict[str, str]:
    group.require_organiser(profile_of(request).id)
    membership.change_group(tables.store, group, link=(link := membership.new_link()))
    return {"url": f"/g/{link}"}


@router.post("/g/{link}/chat")
async def set_chat(request: Request, tables: TablesOfServer, group: GroupInAddress) -> dict[str, str]:
    """It greets the chat, so that the organiser sees whether the address is right."""
    group.require_organiser(profile_of(request).id)
    limits_of(request).codes.spend(request.scope)
    allowed, site = site_of(request).chat_to, own_address(request)
    address = check_chat_address((await read_message(request, Chat, "The chat")).address, allowed)
    await asyncio.to_thread(chat_at, address, allowed)
    await asyncio.to_thread(membership.change_group, tables.store, group, chat=address, site=site)
    request.app.state.caller.post(address, f"The notices of {group.name} will be posted here.", site)
    return {"url": f"/g/{group.link}"}


@router.delete("/g/{link}/chat")
def end_chat(request: Request, tables: TablesOfServer, group: GroupInAddress) -> dict[str, str]:
    group.require_organiser(profile_of(request).id)
    membership.change_group(tables.store, group, chat=None)
    return {"url": f"/g/{group.link}"}


@router.delete("/g/{link}")
def delete(request: Request, tables: TablesOfServer, group: GroupInAddress) -> dict[str, str]:
    group.require_organiser(profile_of(request).id)
    membership.delete_group(tables.store, group)
    return {"url": "/"}


async def _entered(request: Request, store: Store, link: str, name: str) -> dict[str, str]:
    if not profile_of(request).name:
        await asyncio.to_thread(rename, store, profile_of(request).id, name)
    return {"url": f"/g/{link}"}


def _as_it_stands(store: Store, group: Group, profile: str, game: str) -> dict[str, Any]:
    history = [each for each in standings.history_of(store, group) if each.game in game_names()]
    played = [name for name in game_names() if any(each.game == name for each in history)]
    history = [each for each in history if game not in played or each.game == game]
    last = playing.last_game(store, group)
    return {
        "group": group,
        "own_name": group.members[profile],
        "organising": profile == group.organiser,
        "open_tables": saved_games(store, playing.tables_of(store, group, finished=False), profile),
        "last": saved_games(store, [last] if last and not last.room.rematch else [], profile),
        "played": played,
        "chosen": game if game in played else "",
        "standings": standings.standings_of(group, history),
        "history": history[: -GAMES_SHOWN - 1 : -1],
        "saved_packs": [pack for pack in library.list_packs(store, group.id) if pack.game in game_names()],
    }
