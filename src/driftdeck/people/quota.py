"""How much one profile, or one group, may keep."""

from sqlalchemy import Connection, delete, func, select

from driftdeck.tables.refusals import TooBig
from driftdeck.tables.store.schema import packs, picture_owners, pictures, setups

MOST_BYTES = 20_000_000
MOST_PACKS = 100
MOST_VERSIONS = 20  # of each pack; the oldest goes when one more is saved
MOST_SETUPS = 200
MOST_DEVICES = 20
MOST_GROUPS = 20
WEIGHED = (packs, picture_owners, setups)  # each has an `owner` and a `size`


def bytes_kept(connection: Connection, owner: str) -> int:
    sums = (select(func.sum(table.c.size)).where(table.c.owner == owner) for table in WEIGHED)
    return sum(connection.scalar(query) or 0 for query in sums)


def delete_unowned_pictures(connection: Connection) -> None:
    connection.execute(delete(pictures).where(pictures.c.hash.not_in(select(picture_owners.c.hash))))


def check_quota(connection: Connection, owner: str) -> None:
    """Call it last in a `Store.changing` that adds something, which a refusal then takes back."""
    names = select(packs.c.game, packs.c.name).where(packs.c.owner == owner).distinct().subquery()
    lists = select(func.count()).where(setups.c.owner == owner)
    for used, most, what in (
        (bytes_kept(connection, owner), MOST_BYTES, f"{MOST_BYTES / 1e6:g} MB"),
        (connection.scalar(select(func.count()).select_from(names)), MOST_PACKS, f"{MOST_PACKS} packs"),
        (connection.scalar(lists), MOST_SETUPS, f"{MOST_SETUPS} saved lists"),
    ):
        if (used or 0) > most:
            raise TooBig(f"A profile or a group may keep {what}, so nothing was saved. Delete something first.")
