"""Posts to a group's chat, through Apprise."""

import logging
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sqlalchemy import update

from driftdeck.engine.errors import BadInput
from driftdeck.people.notices.services import check_chat_address
from driftdeck.tables.store.schema import groups
from driftdeck.tables.store.storage import Store

if TYPE_CHECKING:
    from apprise import Apprise

GONE = re.compile(r"error=(404|410)\b")  # Apprise gives a status only in its log
MARKUP = str.maketrans({"@": "@\u200b", "<": "\u2039", ">": "\u203a", "[": "(", "]": ")"})

log = logging.getLogger(__name__)
logging.getLogger("apprise").propagate = False  # its warnings may quote an address, which is a secret


def chat_at(address: str, allowed: Sequence[str]) -> "Apprise":
    """Checks the address, and connects to nothing."""
    from apprise import Apprise, AppriseAsset

    asset = AppriseAsset(app_id="Driftdeck", app_desc="Driftdeck", http_redirects=False, async_mode=False)
    asset.image_url_mask = asset.image_url_logo = ""
    service = Apprise.instantiate(check_chat_address(address, allowed), asset=asset)
    if service is None:
        raise BadInput("That is not a whole address for its service. Copy it again.")
    return Apprise(service, asset=asset)


def post(store: Store, address: str, text: str, link: str, allowed: Sequence[str]) -> None:
    """`text` has users' names in it, which must mention nobody and hide no link."""
    with chat_at(address, allowed).notify(f"{text.translate(MARKUP)} {link}", body_format="text") as result:
        if result:
            return
        gone = any(GONE.search(entry.message) for entry in result.logs())
    if gone:
        with store.changing() as connection:
            connection.execute(update(groups).where(groups.c.chat == address).values(chat=None))
    else:
        log.warning("A notice to a group's chat at %s:// failed.", address.partition(":")[0])
