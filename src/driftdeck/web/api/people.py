"""The API of a profile: its tables, packs and groups. It takes a token that the profile's page makes for a program."""

import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from driftdeck.games import game_names
from driftdeck.people import library
from driftdeck.people.alone import daily
from driftdeck.people.groups import membership, playing, standings
from driftdeck.people.groups.standings import PlayedGame, Standing
from driftdeck.people.profiles import Profile
from driftdeck.tables.refusals import UnknownToken
from driftdeck.tables.store.storage import Summary
from driftdeck.web.api.models import Done
from driftdeck.web.api.routes import REFUSALS, Bearer, refusals, takes
from driftdeck.web.server.people import LIMITED, GroupInAddress, PackBody, PackName, PackVersion, save_sent_pack
from driftdeck.web.server.requests import TablesOfServer, invitation, limits_of

router = APIRouter(
    prefix="/api", dependencies=LIMITED, responses=refusals(*REFUSALS), generate_unique_id_function=lambda it: it.name
)


class ListedTable(BaseModel):
    id: str
    game: str
    status: Literal["waiting", "playing"]
    players: list[str | None] = Field(description="By seat. Null for an open one.")
    seat: int | None = Field(description="The profile's, at an online table.")
    to_act: list[int]
    asked_at: float | None = Field(description="Unix time, since which the table has waited for a person.")


class ListedGroup(BaseModel):
    link: str
    name: str


class Daily(BaseModel):
    date: datetime.date = Field(description="In UTC.")
    deals: dict[str, str] = Field(description="Each game's deal number, in decimal.")


class ProfileNow(BaseModel):
    name: str
    tables: list[ListedTable] = Field(description="The unfinished ones.")
    packs: list[library.SavedPack]
    groups: list[ListedGroup]


class GroupNow(BaseModel):
    name: str
    members: list[str] = Field(description="The organiser first.")
    tables: list[ListedTable]
    packs: list[library.SavedPack]
    standings: list[Standing]
    history: list[PlayedGame] = Field(description="The earliest first.")


class NextGame(BaseModel):
    id: str
    url: str


async def _profile(bearer: Bearer) -> Profile:
    if not bearer.stored:
        raise UnknownToken("This needs a profile's token, which its page makes, sent as Authorization: Bearer TOKEN.")
    return bearer


Own = Annotated[Profile, Depends(_profile)]


@router.get("/profile")
def read_profile(tables: TablesOfServer, profile: Own) -> ProfileNow:
    store = tables.store
    return ProfileNow(
        name=profile.name,
        tables=[_listed(each, profile) for each in store.summaries(profile.id, one_screen_too=False, finished=False)],
        packs=library.list_packs(store, profile.id),
        groups=[ListedGroup(link=each.link, name=each.name) for each in membership.groups_of(store, profile.id)],
    )


@router.get("/packs/{game}")
def read_pack(tables: TablesOfServer, profile: Own, game: str, name: PackName, version: PackVersion = None) -> PackBody:
    """The reply's two keys are those that a new table takes."""
    rules_version, content = library.read_content(tables.store, profile.id, game, name, version)
    return PackBody(pack=content, rules_version=rules_version)


@router.put("/packs/{game}", openapi_extra=takes(PackBody))
async def save_pack(
    request: Request, tables: TablesOfServer, profile: Own, game: str, name: PackName
) -> library.SavedPack:
    """Adds a version, unless the latest is the same."""
    return await save_sent_pack(request, tables, profile.id, game, name)


@router.delete("/packs/{game}")
def delete_pack(tables: TablesOfServer, profile: Own, game: str, name: PackName) -> Done:
    library.delete_pack(tables.store, profile.id, game, name)
    return Done()


@router.get("/groups/{link}")
def read_group(tables: TablesOfServer, profile: Own, group: GroupInAddress) -> GroupNow:
    """For a member."""
    group.require_member(profile.id)
    history = standings.history_of(tables.store, group)
    return GroupNow(
        name=group.name,
        members=list(group.members.values()),
        tables=[_listed(each, profile) for each in playing.tables_of(tables.store, group, finished=False)],
        packs=library.list_packs(tables.store, group.id),
        standings=standings.standings_of(group, history),
        history=history,
    )


@router.post("/groups/{link}/next")
async def next_game(
    request: Request,
    tables: TablesOfServer,
    profile: Own,
    group: GroupInAddress,
    after: Annotated[str | None, Query(description="A finished table's id. By default the group's latest.")] = None,
) -> NextGame:
    """For a member. Asking again gives the same table."""
    group.require_member(profile.id)
    limits_of(request).tables.spend(request.scope)
    table_id = await playing.open_next_game(tables, group, profile.id, after)
    return NextGame(id=table_id, url=invitation(request, table_id))


def _listed(table: Summary, profile: Profile) -> ListedTable:
    room, vacant = table.room, table.room.open_seats()
    return ListedTable(
        id=table.id,
        game=table.game,
        status="playing" if room.started else "waiting",
        players=[None if number in vacant else seat.name for number, seat in enumerate(room.seats)],
        seat=room.seat_of(profile.id),
        to_act=table.progress.to_act if room.started else [],
        asked_at=table.waiting_since() if table.awaited() else None,
    )


@router.get("/daily")
def daily_deals() -> Daily:
    """Today's deals, which are the same on every server. It takes no token."""
    day = daily.today()
    return Daily(date=day, deals={name: str(daily.deal_of(day, name)) for name in game_names()})
