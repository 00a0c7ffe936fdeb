"""Whose token a request has."""

import asyncio

from driftdeck.people.profiles import Profile, find_profile
from driftdeck.tables.refusals import StorageFailed
from driftdeck.tables.service import Tables

MOST_REMEMBERED = 20_000


class Identities:
    """Always asks the database. Only while that fails does its last answer stand, so that open tables can be read."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._last: dict[str, tuple[Profile, asyncio.Event]] = {}  # the event is set if it may be out of date

    async def find(self, device: str) -> Profile:
        moved = self._tables.watch_device(device)
        try:
            profile = await asyncio.to_thread(find_profile, self._tables.store, device)
        except StorageFailed:
            if device not in self._last or self._last[device][1].is_set():
                raise
            return self._last[device][0]
        self._last.pop(device, None)
        self._last[device] = profile, moved
        if len(self._last) > MOST_REMEMBERED:
            del self._last[next(iter(self._last))]
        return profile
