"""Where a server is, and so whom it trusts."""

import ipaddress
import socket
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from driftdeck.engine.errors import BadInput, quote

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
REQUESTS_A_MINUTE = 6000
TABLES_AN_HOUR = 120


@dataclass(frozen=True)
class Site:
    host: str = "127.0.0.1"
    public_url: str | None = None  # as `check_public_url` gives it
    requests_a_minute: int = REQUESTS_A_MINUTE
    tables_an_hour: int = TABLES_AN_HOUR
    push_to: tuple[str, ...] = ()  # the services that it may post to, as `people.notices.services` gives them
    chat_to: tuple[str, ...] = ()
    workshop: bool = False  # open to others

    @property
    def has_workshop(self) -> bool:
        return self.local or self.workshop

    @property
    def local(self) -> bool:
        """Only the person at this machine can reach it. Behind a proxy, a server on loopback is not local."""
        return self.host in LOOPBACK_NAMES and self.public_url is None

    def answers_to(self, name: str | None) -> bool:
        """Any other name may be another site's, pointed here so that its pages can read this one's."""
        if name in LOOPBACK_NAMES:
            return True
        return not self.local and (name in self._names or _is_address(name or ""))

    def address_for_friends(self, scheme: str, netloc: str) -> str:
        """The start of an invitation, for someone who reached the server by `netloc`."""
        asked = urlsplit(f"//{netloc}")
        if self.public_url is None and not self.local and asked.hostname in LOOPBACK_NAMES:
            netloc = socket.gethostname() + (f":{asked.port}" if asked.port else "")
        return self.public_url or f"{scheme}://{netloc}"

    @cached_property
    def _names(self) -> set[str | None]:
        machine = socket.gethostname().lower()
        public = {urlsplit(self.public_url).hostname} if self.public_url else set()
        return {self.host.lower(), machine, f"{machine.partition('.')[0]}.local", *public}


def check_public_url(text: str) -> str:
    """The address as a browser gives it in `Origin`."""
    try:
        url = urlsplit(text.lower())
        usual = url.port == {"http": 80, "https": 443}.get(url.scheme)
        if url.scheme in ("http", "https") and url.hostname and not (url.path.strip("/") or url.query or url.username):
            return f"{url.scheme}://{url.netloc.rpartition(':')[0] if usual else url.netloc}"
    except ValueError:
        pass
    raise BadInput(f"The public URL must be like https://games.example, with no path, not {quote(text)}.")


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
