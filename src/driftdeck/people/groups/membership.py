"""Groups and their members. The earliest member is the organiser."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from driftdeck.engine.errors import BadInput, quote
from driftdeck.people.quota import MOST_GROUPS, WEIGHED, delete_unowned_pictures
from driftdeck.tables.refusals import Forbidden, NotFound, TooBig
from driftdeck.tables.store.schema import group_members, groups
from driftdeck.tables.store.storage import TABLE_ID, Store

MOST_MEMBERS = 50
NO_SUCH_GROUP = "There is no such group. Its organiser may have replaced the link."


@dataclass(frozen=True)
class Group:
    """`link` is in its address. `members` has each one's name by profile, the earliest first."""

    id: str
    link: str
    name: str
    chat: str | None
    site: str
    members: dict[str, str]

    @property
    def organiser(self) -> str:
        return next(iter(self.members), "")

    def require_member(self, profile: str) -> None:
        if profile not in self.members:
            raise Forbidden("Only the group's members can do that.")

    def require_organiser(self, profile: str) -> None:
        if profile != self.organiser:
            raise Forbidden("Only the group's organiser can do that.")


def create_group(store: Store, name: str, profile: str, own_name: str) -> str:
    """Its link."""
    group_id, link = secrets.token_hex(16), new_link()
    with store.changing(profile) as connection:
        connection.execute(insert(groups).values(id=group_id, link=link, name=name, site=""))
        _add_member(connection, group_id, profile, own_name)
    return link


def find_group(store: Store, link: str) -> Group:
    with store.reading() as connection:
        return _one(connection, groups.c.link == (link if TABLE_ID.fullmatch(link) else ""))


def groups_of(store: Store, profile: str) -> list[Group]:
    theirs = select(group_members.c.group_id).where(group_members.c.profile == profile)
    with store.reading() as connection:
        return _read(connection, groups.c.id.in_(theirs))


def join_group(store: Store, group: Group, profile: str, name: str) -> None:
    """For a member, it changes their name there."""
    with _changing(store, group, profile) as (connection, now):
        if any(each != profile and known.casefold() == name.casefold() for each, known in now.members.items()):
            raise BadInput(f"Someone in this group is called {quote(name)}. Choose another name.")
        if profile in now.members:
            connection.execute(update(group_members).where(_member(group, profile)).values(name=name))
        elif len(now.members) >= MOST_MEMBERS:
            raise TooBig(f"This group has {MOST_MEMBERS} members, which is the most.")
        else:
            _add_member(connection, group.id, profile, name)


def remove_member(store: Store, group: Group, by: str, name: str) -> None:
    """Anyone may leave, and the organiser may remove anyone. A group goes with its last member."""
    with _changing(store, group) as (connection, now):
        profile = next((each for each, known in now.members.items() if known == name), None)
        if profile != by:
            now.require_organiser(by)
        if profile is None:
            raise NotFound(f"Nobody in this group is called {quote(name)}.")
        connection.execute(delete(group_members).where(_member(group, profile)))
        delete_empty_groups(connection)


def change_group(store: Store, group: Group, **columns: str | None) -> None:
    with store.changing(group.id) as connection:
        connection.execute(update(groups).where(groups.c.id == group.id).values(columns))


def delete_group(store: Store, group: Group) -> None:
    """Its tables play on, and its members keep their results."""
    with store.changing(group.id) as connection:
        connection.execute(delete(group_members).where(group_members.c.group_id == group.id))
        delete_empty_groups(connection)


def delete_empty_groups(connection: Connection) -> None:
    empty = list(connection.scalars(select(groups.c.id).where(groups.c.id.not_in(select(group_members.c.group_id)))))
    for column in (*(table.c.owner for table in WEIGHED), groups.c.id) if empty else ():
        connection.execute(delete(column.table).where(column.in_(empty)))
    delete_unowned_pictures(connection)


def new_link() -> str:
    return secrets.token_urlsafe(16)


@contextmanager
def _changing(store: Store, group: Group, *profiles: str) -> Iterator[tuple[Connection, Group]]:
    with store.changing(group.id, *profiles) as connection:
        yield connection, _one(connection, groups.c.id == group.id)


def _member(group: Group, profile: str) -> ColumnElement[bool]:
    return (group_members.c.group_id == group.id) & (group_members.c.profile == profile)


def _add_member(connection: Connection, group_id: str, profile: str, name: str) -> None:
    if (connection.scalar(select(func.count()).where(group_members.c.profile == profile)) or 0) >= MOST_GROUPS:
        raise TooBig(f"A profile may be in {MOST_GROUPS} groups. Leave one first.")
    row = {"group_id": group_id, "profile": profile, "name": name, "joined_at": time.time()}
    connection.execute(insert(group_members).values(row))


def _one(connection: Connection, wanted: ColumnElement[bool]) -> Group:
    if not (found := _read(connection, wanted)):
        raise NotFound(NO_SUCH_GROUP)
    return found[0]


def _read(connection: Connection, wanted: ColumnElement[Any]) -> list[Group]:
    query = select(groups, group_members.c.profile, group_members.c.name.label("member")).join(group_members)
    found: dict[str, Group] = {}
    for row in connection.execute(query.where(wanted).order_by(group_members.c.joined_at)):
        group = found.setdefault(row.id, Group(row.id, row.link, row.name, row.chat, row.site, {}))
        group.members[row.profile] = row.member
    return sorted(found.values(), key=lambda group: group.name.casefold())
