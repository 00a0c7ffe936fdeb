"""A profile's devices, and the codes that add one: a link that works once, and a recovery code."""

import re
import secrets
import time
from dataclasses import dataclass

from sqlalchemy import Connection, func, insert, select, update

from driftdeck.people import belongings
from driftdeck.people.profiles import Profile, change_profile
from driftdeck.people.quota import MOST_DEVICES
from driftdeck.tables.refusals import Forbidden, NotFound, TooBig, TooLate
from driftdeck.tables.store.schema import devices, profiles
from driftdeck.tables.store.storage import Store
from driftdeck.tables.store.tokens import holder_of, new_token

LINK_MINUTES = 15
LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, of which no two look alike
LOOKALIKES = str.maketrans("OIL", "011")
LINK_GROUPS, RECOVERY_GROUPS = 3, 6  # of four letters, or 20 bits
HANDLE_LETTERS = 16
SEEN_SECONDS = 3600  # between notes of a device's visits
WRONG_CODE = (
    f"That code opens no profile. A link works once, for {LINK_MINUTES} minutes, and a recovery code until it is "
    "replaced."
)


@dataclass(frozen=True)
class Device:
    """`handle` names it in an address."""

    handle: str
    label: str
    seen_at: float
    gets_notices: bool
    is_this: bool


@dataclass(frozen=True)
class Joining:
    """What a code would do. A device brings its profile's things along only if no other device is left with them."""

    profile: str
    name: str
    brings_things: bool


def list_devices(store: Store, profile: Profile, label: str) -> list[Device]:
    """This one first. A profile that is not stored has only this one, which is called `label`."""
    query = select(devices).where(devices.c.profile == profile.id).order_by(devices.c.seen_at.desc())
    with store.reading() as connection:
        found = [
            Device(
                row.id[:HANDLE_LETTERS], row.label or "A browser", row.seen_at, bool(row.push), row.id == profile.device
            )
            for row in connection.execute(query)
        ]
    only = Device(profile.device[:HANDLE_LETTERS], label, time.time(), False, True)
    return sorted(found, key=lambda device: not device.is_this) or [only]


def note_visit(store: Store, profile: Profile, label: str) -> None:
    """Writes at most once an hour, and only for a device that is stored."""
    this = (devices.c.id == profile.device) & (devices.c.profile == profile.id)
    with store.reading() as connection:
        row = connection.execute(select(devices).where(this)).first()
    if row and (not row.label or row.seen_at < time.time() - SEEN_SECONDS):
        with store.changing() as connection:
            connection.execute(update(devices).where(this).values(label=row.label or label, seen_at=time.time()))


def make_link(store: Store, profile: str) -> str:
    """Its code. It replaces the profile's earlier link."""
    code = _new_code(LINK_GROUPS)
    with store.changing(profile) as connection:
        change_profile(connection, profile, link=_hash_of(code), link_until=time.time() + LINK_MINUTES * 60)
    return code


def make_recovery_code(store: Store, profile: str) -> str:
    code = _new_code(RECOVERY_GROUPS)
    with store.changing(profile) as connection:
        change_profile(connection, profile, recovery=_hash_of(code), recovery_at=time.time())
    return code


def recovery_made_at(store: Store, profile: str) -> float | None:
    with store.reading() as connection:
        made_at: float | None = connection.scalar(select(profiles.c.recovery_at).where(profiles.c.id == profile))
    return made_at


def make_token(store: Store, profile: str, label: str) -> str:
    """For a program, which is then one more device."""
    token = new_token()
    with store.changing(profile) as connection:
        change_profile(connection, profile)
        _add(connection, profile, holder_of(token), label)
    return token


def read_code(store: Store, visitor: Profile, code: str) -> Joining:
    with store.reading() as connection:
        return _read_code(connection, visitor, code)


def join(store: Store, visitor: Profile, code: str, label: str) -> list[str]:
    """Makes the visitor's device one of the code's profile. Gives the tables that it has changed."""
    wanted = read_code(store, visitor, code).profile
    with store.changing(wanted, visitor.id) as connection:
        joining = _read_code(connection, visitor, code)
        if joining.profile != wanted:
            raise Forbidden(WRONG_CODE)
        connection.execute(update(profiles).where(profiles.c.link == _hash_of(code)).values(link=None))
        _add(connection, wanted, visitor.device, label)
        if not joining.brings_things:
            return []
        change_profile(connection, wanted, name=joining.name or visitor.name)
        return belongings.hand_over(connection, visitor.id, wanted)


def remove_device(store: Store, profile: str, handle: str) -> tuple[str, list[str]]:
    """Ends the links that it may have made, too. Gives the device, and the tables that had such a link."""
    with store.changing(profile) as connection:
        own = list(connection.scalars(select(devices.c.id).where(devices.c.profile == profile)))
        device = next((each for each in own if each[:HANDLE_LETTERS] == handle), None)
        if device is None:
            raise NotFound("Your profile has no such device. It may have been removed already.")
        if len(own) == 1:
            raise TooLate("That is the profile's only device. To be rid of both, delete the profile.")
        belongings.cast_off(connection, device)
        change_profile(connection, profile, link=None)
        return device, belongings.end_private_links(connection, profile)


def _read_code(connection: Connection, visitor: Profile, code: str) -> Joining:
    hashed = _hash_of(code)
    fits = (profiles.c.recovery == hashed) | (profiles.c.link == hashed) & (profiles.c.link_until > time.time())
    row = connection.execute(select(profiles).where(fits)).first()
    if row is None:
        raise Forbidden(WRONG_CODE)
    if row.id == visitor.id:
        raise TooLate("This device has that profile already. Use the code on the other one.")
    others = select(devices.c.id).where(devices.c.profile == visitor.id, devices.c.id != visitor.device)
    return Joining(row.id, row.name, connection.scalar(others) is None)


def _add(connection: Connection, profile: str, device: str, label: str) -> None:
    if (connection.scalar(select(func.count()).where(devices.c.profile == profile)) or 0) >= MOST_DEVICES:
        raise TooBig(f"A profile may have {MOST_DEVICES} devices. Remove one first.")
    row = {"profile": profile, "label": label, "seen_at": time.time()}
    if not connection.execute(update(devices).where(devices.c.id == device).values(row)).rowcount:
        connection.execute(insert(devices).values(id=device, **row))


def _new_code(groups: int) -> str:
    return "-".join("".join(secrets.choice(LETTERS) for _ in range(4)) for _ in range(groups))


def _hash_of(code: str) -> str:
    """The same however it is typed, and for a whole link that is pasted."""
    return holder_of("code " + re.sub("[^0-9A-Z]", "", code.rpartition("#")[2].upper()).translate(LOOKALIKES))
