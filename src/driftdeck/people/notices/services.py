"""The services that the operator lets the server post to. Users supply the addresses, so every other is refused.

An address is held to a plain form first, which no library can read as having another host.
"""

import re
from collections.abc import Sequence

from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.presenter import join

BROWSERS_SERVICES = (
    "https://fcm.googleapis.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
WITH_FIXED_HOST = ("discord://", "slack://", "tgram://")  # what follows is a key, and Apprise knows where to post
MOST_ADDRESS_LETTERS = 2000

HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?"
PUSH_SERVICE = re.compile(rf"https?://(?:\*\.)?{HOST}")
CHAT_SERVICE = re.compile(rf"[a-z0-9]+://{HOST}")
PUSH_ADDRESS = re.compile(rf"(https?://{HOST})/[\w.~%:/?=&+-]*", re.ASCII)
# It has no query, with which Apprise could be told to read a file, fetch a page or follow a redirect.
CHAT_ADDRESS = re.compile(r"([a-z0-9]+://)(?:[\w.:~-]+@)?([\w.:-]+)(?:/[\w-][\w.:~-]*)+/?", re.ASCII)
WEBHOOKS = {"https://discord.com/api/webhooks/": "discord://", "https://hooks.slack.com/services/": "slack://"}


def push_services(given: Sequence[str]) -> tuple[str, ...]:
    """From the operator's flags. With none, the browsers' own."""
    wanted = [each.lower().rstrip("/") for each in given if each != "none"]
    for each in wanted:
        if not PUSH_SERVICE.fullmatch(each):
            raise BadInput(f"A push service is like https://push.example or https://*.push.example, not {quote(each)}.")
    return tuple(wanted) if given else BROWSERS_SERVICES


def chat_services(given: Sequence[str]) -> tuple[str, ...]:
    for each in given:
        if each not in WITH_FIXED_HOST and not CHAT_SERVICE.fullmatch(each):
            raise BadInput(
                f"A chat service is {', '.join(WITH_FIXED_HOST)}, or an Apprise scheme with a host, such as "
                f"mmosts://chat.example, not {quote(each)}."
            )
    return tuple(given)


def check_push_address(address: str, allowed: Sequence[str]) -> None:
    found = PUSH_ADDRESS.fullmatch(address)
    patterns = (re.escape(each).replace(r"\*", "[a-z0-9.-]+") for each in allowed)
    if not (found and any(re.fullmatch(pattern, found[1]) for pattern in patterns)):
        raise BadInput("This server's operator does not let it post to this browser's push service.")


def check_chat_address(address: str, allowed: Sequence[str]) -> str:
    """Gives it as Apprise takes it."""
    if not allowed:
        raise BadInput("This server's operator does not let it post to chats.")
    for start, scheme in WEBHOOKS.items():
        address = scheme + address.removeprefix(start) if address.startswith(start) else address
    if not (found := CHAT_ADDRESS.fullmatch(address)):
        raise BadInput("The chat's address should be a webhook's, or an Apprise URL with a path and no ? or #.")
    if found[1] not in allowed and found[1] + found[2] not in allowed:
        raise BadInput(f"This server's operator lets it post only to {join(list(allowed))}.")
    return address
