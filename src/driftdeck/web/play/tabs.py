"""What the server remembers of a browser's tabs, so that a dropped connection or a reload loses nothing."""

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine
from copy import copy
from dataclasses import dataclass, field

from driftdeck.engine.presenter import Path
from driftdeck.tables.refusals import TooLate
from driftdeck.web.play.bookmark import Bookmark
from driftdeck.web.render.screen import Frame

MOST_TABS = 2000
MOST_ANSWERS = 32  # for each tab


@dataclass
class Tab:
    """It outlasts a socket. `owner` is the table's id and the holder."""

    owner: tuple[str, str]
    selections: dict[int, tuple[str, Path]] = field(default_factory=dict)  # by seat, with the decision it was made for
    bookmark: Bookmark = field(default_factory=Bookmark)
    uncovered: int | None = None
    unread: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    used_at: float = field(default_factory=time.monotonic)
    _answers: dict[int, asyncio.Task[Frame]] = field(default_factory=dict)

    async def once(self, number: int, work: Callable[[], Coroutine[None, None, Frame]]) -> Frame:
        """A message that comes again gets its first answer. Its work is finished even if its socket goes."""
        self.used_at = time.monotonic()
        if number not in self._answers:
            if number < max(self._answers, default=number):
                raise TooLate
            self._answers[number] = asyncio.create_task(work())
            if len(self._answers) > MOST_ANSWERS:
                del self._answers[min(self._answers)]
        return await asyncio.shield(self._answers[number])


class Tabs:
    def __init__(self) -> None:
        self._tabs: dict[str, Tab] = {}

    def fresh(self, owner: tuple[str, str]) -> Tab:
        """It starts with what its owner last selected and read at this table, and with every hand covered."""
        earlier = [tab for tab in self._tabs.values() if tab.owner == owner]
        last = max(earlier, key=lambda tab: tab.used_at, default=Tab(owner))
        return Tab(owner, dict(last.selections), copy(last.bookmark))

    def resume(self, owner: tuple[str, str], tab_id: str) -> Tab:
        """The tab with this id or, if that is unknown here, a fresh one with another."""
        if (tab := self._tabs.get(tab_id)) and tab.owner == owner:
            return tab
        tab = self.fresh(owner)
        self._tabs[tab.id] = tab
        if len(self._tabs) > MOST_TABS:
            del self._tabs[min(self._tabs.values(), key=lambda each: each.used_at).id]
        return tab
