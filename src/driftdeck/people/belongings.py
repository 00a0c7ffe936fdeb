"""All that the database has under a profile's id: handing it to another profile, exporting it, and deleting it."""

import base64
import io
import itertools
import json
import secrets
import zipfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Column, Connection, delete, select, update

from driftdeck.engine.history.record import record_text
from driftdeck.packs.art import ART, file_name
from driftdeck.people import quota
from driftdeck.people.groups.membership import delete_empty_groups, groups_of
from driftdeck.people.pictures import load_pictures
from driftdeck.people.profiles import Profile, change_profile
from driftdeck.tables.refusals import NoSuchTable, TooLate
from driftdeck.tables.store import schema
from driftdeck.tables.store.room import Room
from driftdeck.tables.store.schema import devices, members, profiles, tables
from driftdeck.tables.store.storage import Store, list_members

# Every column that holds a profile's id, but for those of its devices and its seats.
PERSONAL: tuple[Column[Any], ...] = (
    schema.results.c.holder,
    schema.dailies.c.holder,
    schema.packs.c.owner,
    schema.picture_owners.c.owner,
    schema.setups.c.owner,
    schema.group_members.c.profile,
)
MOST_EXPORTED_RECORDS = 500
NAME_LETTERS = 34  # of 40, which leaves room for a number


def hand_over(connection: Connection, old: str, new: str) -> list[str]:
    """Gives the tables that it has changed. Where both have something of one name, both are kept."""

    def reseated(room: Room, finished: bool) -> Room:
        if room.seat_of(old) is None or room.seat_of(new) is None:
            return _with_holder(room, old, new)
        if finished:
            return _with_holder(room, old, _unused_id())
        raise TooLate("This device and that profile each have a seat in one unfinished game. Finish or leave it first.")

    changed = _change_rooms(connection, old, reseated)
    for column in PERSONAL:
        if column.primary_key:
            _make_way(connection, column, old, new)
        connection.execute(update(column.table).where(column == old).values({column: new}))
    connection.execute(delete(profiles).where(profiles.c.id == old))
    quota.check_quota(connection, new)
    return changed


def cast_off(connection: Connection, device: str) -> None:
    """Gives the device an empty profile of its own."""
    row = {"profile": _unused_id(), "label": "", "seen_at": 0, "push": None}
    connection.execute(update(devices).where(devices.c.id == device).values(row))


def end_private_links(connection: Connection, profile: str) -> list[str]:
    def unlinked(room: Room, _: bool) -> Room:
        return room.but(links={holder: key for holder, key in room.links.items() if holder != profile})

    return _change_rooms(connection, profile, unlinked)


def delete_profile(store: Store, profile: str) -> tuple[list[str], list[str]]:
    """A table that others share stays, and one of them is its host. Gives the devices and the changed tables."""

    def without_them(room: Room, _: bool) -> Room | None:
        others = [each for each in (room.host, *(chair.holder for chair in room.chairs)) if each not in ("", profile)]
        return _with_holder(room.but(host=others[0]), profile, _unused_id()) if others else None

    with store.changing(profile) as connection:
        change_profile(connection, profile)
        changed = _change_rooms(connection, profile, without_them)
        for column in (*PERSONAL, profiles.c.id):
            connection.execute(delete(column.table).where(column == profile))
        delete_empty_groups(connection)
        own = list(connection.scalars(select(devices.c.id).where(devices.c.profile == profile)))
        for device in own:
            cast_off(connection, device)
    return own, changed


def export_profile(store: Store, profile: Profile) -> bytes:
    """A zip file. It has no token or code, and no record of a game in play, which would show every hand."""
    summaries = store.summaries(profile.id, one_screen_too=False)
    data: dict[str, Any] = {"name": profile.name, "groups": [group.name for group in groups_of(store, profile.id)]}
    data["tables"] = [
        {"id": each.id, "game": each.game, "players": [seat.name for seat in each.room.seats]}
        | {"seat": each.room.seat_of(profile.id), "result": each.progress.result and each.progress.result.model_dump()}
        for each in summaries
    ]
    with store.reading() as connection:
        query = select(devices.c.label, devices.c.seen_at).where(devices.c.profile == profile.id)
        data["devices"] = [dict(row) for row in connection.execute(query).mappings()]
        for column in PERSONAL:
            query = select(*(each for each in column.table.c if each is not column)).where(column == profile.id)
            data[column.table.name] = [dict(row) for row in connection.execute(query).mappings()]
    for pack in data["packs"]:
        pack["content"] = json.loads(pack["content"])
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        text = json.dumps(data, indent=1, ensure_ascii=False, default=lambda raw: base64.b64encode(raw).decode())
        archive.writestr("profile.json", text)
        for picture_hash, raw in load_pictures(store, (each["hash"] for each in data["picture_owners"])).items():
            archive.writestr(f"{ART}/{file_name(picture_hash)}", raw)
        for table in [each for each in summaries if each.progress.result][:MOST_EXPORTED_RECORDS]:
            with suppress(NoSuchTable):
                archive.writestr(f"records/{table.id}.json", record_text(store.load(table.id).record))
    return file.getvalue()


def _change_rooms(connection: Connection, holder: str, change: Callable[[Room, bool], Room | None]) -> list[str]:
    """`change` is also told whether the game is over, and deletes the table with None.

    No table is loaded. One that is in memory follows the new revision, as it does another process's.
    """
    theirs = tables.c.id.in_(select(members.c.table_id).where(members.c.holder == holder))
    query = select(tables.c.id, tables.c.room, tables.c.finished).where(theirs).order_by(tables.c.id)
    changed = []
    for table_id, stored, finished in connection.execute(query.with_for_update()).all():
        room, this = change(before := Room(**stored), finished), tables.c.id == table_id
        if room == before:
            continue
        changed.append(table_id)
        if room is None:
            connection.execute(delete(tables).where(this))
        else:
            values = {"room": room.model_dump(mode="json"), "revision": tables.c.revision + 1}
            connection.execute(update(tables).where(this).values(values))
            list_members(connection, table_id, room)
    return changed


def _with_holder(room: Room, old: str, new: str) -> Room:
    """Wherever the room has it."""
    return Room(**json.loads(room.model_dump_json().replace(f'"{old}"', f'"{new}"')))


def _make_way(connection: Connection, column: Column[Any], old: str, new: str) -> None:
    """A row of the old profile that has the key of one of the new's is renamed or, having no name, dropped."""
    table = column.table
    keys = [each for each in table.primary_key if each is not column and each.name != "version"]
    olds, news = ({*map(tuple, connection.execute(select(*keys).where(column == owner)))} for owner in (old, new))
    taken = {value for key in olds | news for value in key}
    for key in olds & news:
        same = [column == old, *(each == value for each, value in zip(keys, key, strict=True))]
        if keys[-1].name == "name":
            numbered = (f"{key[-1][:NAME_LETTERS]} ({number})" for number in itertools.count(2))
            taken.add(name := next(each for each in numbered if each not in taken))
            connection.execute(update(table).where(*same).values(name=name))
        else:
            connection.execute(delete(table).where(*same))


def _unused_id() -> str:
    return secrets.token_hex(32)
