"""Packs' pictures. Each is stored once, by its hash, counts in the quota of whoever uses it, and goes with the last."""

import json
from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Connection, delete, func, insert, literal, select
from sqlalchemy.dialects import postgresql, sqlite

from driftdeck.people import quota
from driftdeck.tables.store.schema import packs, picture_owners, pictures
from driftdeck.tables.store.storage import Store


def load_pictures(store: Store, hashes: Iterable[str]) -> dict[str, bytes]:
    """Those that are here."""
    with store.reading() as connection:
        query = select(pictures.c.hash, pictures.c.data).where(pictures.c.hash.in_(set(hashes)))
        return {row.hash: row.data for row in connection.execute(query)}


def keep_for_tables(store: Store, owner: str, used: Collection[str], new: Mapping[str, bytes]) -> None:
    """The pictures of a pack that is uploaded but not saved. They stay until their owner needs the room."""
    with store.changing(owner) as connection:
        keep_pictures(connection, owner, used, new)
        quota.check_quota(connection, owner)


def keep_pictures(connection: Connection, owner: str, used: Collection[str], new: Mapping[str, bytes]) -> None:
    """`used` may also name pictures that are stored already, or nowhere."""
    adding = (postgresql if connection.dialect.name == "postgresql" else sqlite).insert(pictures)
    for each in sorted(new.keys() & set(used)):
        connection.execute(adding.values(hash=each, data=new[each]).on_conflict_do_nothing())
    claims = select(literal(owner), pictures.c.hash, func.length(pictures.c.data))
    claims = claims.where(pictures.c.hash.in_(set(used) - _owned(connection, owner)))
    connection.execute(insert(picture_owners).from_select(["owner", "hash", "size"], claims))
    if quota.bytes_kept(connection, owner) > quota.MOST_BYTES:
        release_pictures(connection, owner, _owned(connection, owner) - set(used))


def in_packs(connection: Connection, owner: str) -> set[str]:
    query = select(packs.c.content).where(packs.c.owner == owner, packs.c.content.contains('"art":{'))
    return {each for content in connection.scalars(query) for each in json.loads(content).get("art", {}).values()}


def release_pictures(connection: Connection, owner: str, hashes: set[str]) -> None:
    """Those of them that none of the owner's saved packs has."""
    unused = picture_owners.c.hash.in_(hashes - in_packs(connection, owner))
    connection.execute(delete(picture_owners).where(picture_owners.c.owner == owner, unused))
    quota.delete_unowned_pictures(connection)


def _owned(connection: Connection, owner: str) -> set[str]:
    return set(connection.scalars(select(picture_owners.c.hash).where(picture_owners.c.owner == owner)))
