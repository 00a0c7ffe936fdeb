"""A person, on any of their devices. Here and in the rest of `people`, a function that takes the store blocks."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, select, update

from driftdeck.tables.store.schema import devices, profiles
from driftdeck.tables.store.storage import Store

FIND = (
    select(devices.c.profile, profiles.c.name)
    .outerjoin(profiles, profiles.c.id == devices.c.profile)
    .where(devices.c.id == bindparam("device"))
)


@dataclass(frozen=True)
class Profile:
    """`id` is the holder of the person's seats and results. `device` is the hash of the token that they came with."""

    id: str
    name: str  # empty until they give one
    device: str
    stored: bool = False


def find_profile(store: Store, device: str) -> Profile:
    """A token that no profile lists has its own: release 1's cookies keep their seats, and a visit stores nothing."""
    with store.reading() as connection:
        row = connection.execute(FIND, {"device": device}).first()
    return Profile(row.profile, row.name or "", device, row.name is not None) if row else Profile(device, "", device)


def rename(store: Store, profile: str, name: str) -> None:
    with store.changing(profile) as connection:
        change_profile(connection, profile, name=name)


def change_profile(connection: Connection, profile: str, **columns: object) -> None:
    """Stores the profile and its first device, if they were not yet."""
    if connection.scalar(select(profiles.c.id).where(profiles.c.id == profile)) is None:
        connection.execute(insert(profiles).values(id=profile, name=""))
        if not connection.scalar(
            select(devices.c.id).where((devices.c.profile == profile) | (devices.c.id == profile))
        ):
            connection.execute(insert(devices).values(id=profile, profile=profile, label="", seen_at=time.time()))
    if columns:
        connection.execute(update(profiles).where(profiles.c.id == profile).values(columns))
