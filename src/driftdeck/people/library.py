"""Packs that are kept by owner, game and name, with their earlier versions. An owner is a profile or a group."""

import json
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, delete, insert, select

from driftdeck.engine.errors import quote
from driftdeck.engine.validation import Model, Name, validate
from driftdeck.games import find_box
from driftdeck.packs.reading import Pack
from driftdeck.people import pictures, quota
from driftdeck.tables.refusals import NotFound
from driftdeck.tables.store.schema import packs
from driftdeck.tables.store.storage import Store

MOST_NOTE_LETTERS = 200
LISTED = [packs.c[name] for name in ("game", "name", "version", "rules_version", "note", "size", "saved_at")]


class Named(Model):
    name: Name


@dataclass(frozen=True)
class SavedPack:
    """One version of a pack, without its content."""

    game: str
    name: str
    version: int
    rules_version: int
    note: str
    size: int
    saved_at: float


def save_pack(store: Store, owner: str, name: str, pack: Pack, note: str = "") -> SavedPack:
    """Adds a version, unless the latest is the same."""
    game, name, rules_version = pack.box.name, validate(Named, {"name": name}, "The pack").name, pack.box.rules_version
    content, same_name = pack.content.model_dump_json(), _called(owner, game, name)
    with store.changing(owner) as connection:
        latest = connection.execute(select(packs).where(same_name).order_by(packs.c.version.desc()).limit(1)).first()
        if latest and (latest.content, latest.rules_version) == (content, rules_version):
            saved = SavedPack(*(getattr(latest, column.name) for column in LISTED))
        else:
            version, size = latest.version + 1 if latest else 1, len(content.encode())
            saved = SavedPack(game, name, version, rules_version, note[:MOST_NOTE_LETTERS], size, time.time())
            connection.execute(insert(packs).values(owner=owner, content=content, **vars(saved)))
            connection.execute(delete(packs).where(same_name, packs.c.version <= version - quota.MOST_VERSIONS))
        pictures.keep_pictures(connection, owner, pack.content.art.values(), pack.pictures)
        quota.check_quota(connection, owner)
    return saved


def list_packs(store: Store, owner: str) -> list[SavedPack]:
    """The latest version of each, by game and name."""
    with store.reading() as connection:
        rows = connection.execute(select(*LISTED).where(packs.c.owner == owner).order_by(packs.c.version))
        latest = {(row.game, row.name): SavedPack(*row) for row in rows}
    return sorted(latest.values(), key=lambda pack: (pack.game, pack.name.casefold()))


def list_versions(store: Store, owner: str, game: str, name: str) -> list[SavedPack]:
    """The latest first."""
    query = select(*LISTED).where(_called(owner, game, name)).order_by(packs.c.version.desc())
    with store.reading() as connection:
        return [SavedPack(*row) for row in connection.execute(query)]


def read_content(store: Store, owner: str, game: str, name: str, version: int | None = None) -> tuple[int, Any]:
    """The rules version, and the content as a record holds it. By default, of the latest version."""
    query = select(packs.c.rules_version, packs.c.content).where(_called(owner, game, name))
    query = query.order_by(packs.c.version.desc()) if version is None else query.where(packs.c.version == version)
    with store.reading() as connection:
        row = connection.execute(query.limit(1)).first()
    if row is None:
        raise NotFound(f"No {'pack' if version is None else f'version {version}'} is saved as {quote(name)}.")
    return row.rules_version, json.loads(row.content)


def load_pack(store: Store, owner: str, game: str, name: str, version: int | None = None) -> Pack:
    return pack_of(game, *read_content(store, owner, game, name, version))


def pack_of(game: str, rules_version: int, content: object) -> Pack:
    """Checks the content, which is work for `Chores.read` if a client has sent it."""
    box = find_box(game, rules_version)
    return Pack(box, validate(box.content_model, content, "The pack"), [])


def delete_pack(store: Store, owner: str, game: str, name: str) -> None:
    """With all its versions. A table has its own copy, and plays on."""
    with store.changing(owner) as connection:
        used = pictures.in_packs(connection, owner)
        if not connection.execute(delete(packs).where(_called(owner, game, name))).rowcount:
            raise NotFound(f"No pack is saved as {quote(name)}.")
        pictures.release_pictures(connection, owner, used)


def _called(owner: str, game: str, name: str) -> ColumnElement[bool]:
    name = validate(Named, {"name": name}, "The pack").name
    return (packs.c.owner == owner) & (packs.c.game == find_box(game).name) & (packs.c.name == name)
