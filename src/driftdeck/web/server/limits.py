"""How much one client may ask of a server."""

import ipaddress
import math
import time
from functools import lru_cache

from starlette.types import Scope

from driftdeck.tables.refusals import TooMany
from driftdeck.web.server.site import Site

MOST_MESSAGE_BYTES = 64_000
HINTS_A_MINUTE = 30
REVIEWS_AN_HOUR = 60
RUNS_AN_HOUR = 30
PREVIEWS_A_MINUTE = 300
MOST_CLIENTS = 50_000  # remembered at once


class Allowance:
    """Each client may use `most` at once, and regains them evenly over `seconds`."""

    def __init__(self, most: int, seconds: int, what: str) -> None:
        self._most, self._rate, self._what = most, most / seconds, what
        self._left: dict[str, tuple[float, float]] = {}  # and when; the longest silent first

    def spend(self, scope: Scope) -> None:
        client, now = _client((scope.get("client") or [""])[0]), time.monotonic()
        left, then = self._left.pop(client, (self._most, now))
        left = min(self._most, left + (now - then) * self._rate)
        self._left[client] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > MOST_CLIENTS:
            del self._left[next(iter(self._left))]
        if left < 1:
            wait = math.ceil((1 - left) / self._rate)
            raise TooMany(f"This server allows each client {self._most:,} {self._what}. Try again in {wait} s.", wait)


class Limits:
    def __init__(self, site: Site) -> None:
        self.requests = Allowance(site.requests_a_minute, 60, "requests a minute")
        self.tables = Allowance(site.tables_an_hour, 3600, "new tables or uploads an hour")
        self.hints = Allowance(HINTS_A_MINUTE, 60, "hints a minute")
        self.reviews = Allowance(REVIEWS_AN_HOUR, 3600, "reviews an hour")
        self.runs = Allowance(RUNS_AN_HOUR, 3600, "runs an hour")
        self.previews = Allowance(PREVIEWS_A_MINUTE, 60, "drawings of cards a minute")
        self.changes = Allowance(math.ceil(site.requests_a_minute / 50), 60, "changes to profiles and groups a minute")
        self.codes = Allowance(math.ceil(site.tables_an_hour / 2), 3600, "tries of a code or a chat's address an hour")
        self.exports = Allowance(math.ceil(site.tables_an_hour / 12), 3600, "exports an hour")


@lru_cache(1024)
def _client(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    try:
        six = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(six.ipv4_mapped or ipaddress.IPv6Network((int(six), 64), strict=False))
