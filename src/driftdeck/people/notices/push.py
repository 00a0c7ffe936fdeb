"""Web Push: the server's key, the subscription of each device, and sending."""

import base64
import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Annotated, Self
from urllib.parse import urlsplit

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from pydantic import BaseModel, Field, model_validator
from sqlalchemy import insert, select, update

from driftdeck.people.notices.services import MOST_ADDRESS_LETTERS, check_push_address
from driftdeck.people.profiles import Profile, change_profile
from driftdeck.tables.store.schema import devices, server_keys
from driftdeck.tables.store.storage import Store

KEY_NAME = "web push"
TTL_SECONDS = 7 * 86400  # for which the service keeps a notice for a device that is asleep or off
PATIENCE_SECONDS = 10
GONE = (404, 410)

log = logging.getLogger(__name__)


class Keys(BaseModel):
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]

    @model_validator(mode="after")
    def _is_on_the_curve(self) -> Self:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), base64.urlsafe_b64decode(self.p256dh + "="))
        return self


class Subscription(BaseModel):
    """As a browser gives it. What else it says is dropped."""

    endpoint: Annotated[str, Field(max_length=MOST_ADDRESS_LETTERS)]
    keys: Keys


def private_key(store: Store) -> str:
    """Made when it is first wanted, by one process."""
    query = select(server_keys.c.value).where(server_keys.c.name == KEY_NAME)
    with store.reading() as connection:
        key = connection.scalar(query)
    if key is None:
        with store.changing(KEY_NAME) as connection:
            if (key := connection.scalar(query)) is None:
                key = _text(ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value.to_bytes(32))
                connection.execute(insert(server_keys).values(name=KEY_NAME, value=key))
    return str(key)


def public_key(store: Store) -> str:
    key = ec.derive_private_key(int.from_bytes(base64.urlsafe_b64decode(private_key(store) + "=")), ec.SECP256R1())
    return _text(
        key.public_key().public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
    )


def subscribe(store: Store, profile: Profile, subscription: Subscription | None) -> None:
    """For this device, and in place of its earlier one. None ends that."""
    text = subscription and subscription.model_dump_json()
    with store.changing(profile.id) as connection:
        change_profile(connection, profile.id)
        if text:  # a browser that has lost its cookie still has its subscription
            connection.execute(update(devices).where(devices.c.push == text).values(push=None))
        this = devices.c.id == profile.device, devices.c.profile == profile.id
        connection.execute(update(devices).where(*this).values(push=text))


def send_push(store: Store, stored: str, notice: dict[str, str], allowed: Sequence[str], site: str | None) -> None:
    """`stored` is the subscription. `site` is the public URL, by which a service can tell who is sending."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    subscription, own = json.loads(stored), urlsplit(site or "")
    check_push_address(subscription["endpoint"], allowed)  # the list may have changed since
    sender = f"https://{own.hostname}" if "." in (own.hostname or "") else "mailto:driftdeck@localhost"
    topic = hashlib.sha256(f"{stored} {notice['url']}".encode()).hexdigest()[:32]  # it replaces one that still waits
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                subscription,
                json.dumps(notice),
                Vapid.from_raw(private_key(store).encode()),
                {"sub": sender},
                timeout=PATIENCE_SECONDS,
                ttl=TTL_SECONDS,
                headers={"Topic": topic, "Urgency": "high"},
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as error:
            status = None if error.response is None else error.response.status_code
            if status in GONE:
                with store.changing() as connection:
                    connection.execute(update(devices).where(devices.c.push == stored).values(push=None))
            else:
                host = urlsplit(subscription["endpoint"]).hostname
                log.warning("A notice through %s failed: %s.", host, status or type(error).__name__)


def _text(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")
