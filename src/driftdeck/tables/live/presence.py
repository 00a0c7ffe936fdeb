"""Who is connected to each table, through this process or another. None of it is stored."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from driftdeck.tables.refusals import TooMany

MOST_SPECTATORS = 40  # connections to one table through one process
MOST_EACH = 8  # of one player or host, counted apart so that spectators cannot shut them out
TRUSTED_SECONDS = 30.0  # how long another process's word holds unless it is repeated
MARK_LENGTH = 16  # enough of a holder to tell it from others
HIDDEN_SECONDS = 60.0  # in the background, after which a tab's person is no longer looking


@dataclass(eq=False)
class Visit:
    """One connection to a table."""

    mark: str
    hidden_since: float | None = None

    def set_hidden(self, hidden: bool) -> None:
        self.hidden_since = (self.hidden_since or time.monotonic()) if hidden else None

    @property
    def is_looking(self) -> bool:
        return self.hidden_since is None or time.monotonic() - self.hidden_since < HIDDEN_SECONDS


@dataclass(frozen=True)
class _Word:
    """What another process last said of a table."""

    present: Collection[str]
    looking: Collection[str]
    until: float


class Presence:
    """`changed` is called with a table's id, and whether the change was in this process."""

    def __init__(self, changed: Callable[[str, bool], None]) -> None:
        self._changed = changed
        self._connections: dict[str, list[Visit]] = {}
        self._lingering: dict[str, dict[str, float]] = {}  # until when each still counts as here
        self._elsewhere: dict[str, dict[str, _Word]] = {}  # by table, then by process

    def here(self, table_id: str) -> set[str]:
        return {*(visit.mark for visit in self._connections.get(table_id, ())), *self._lingering.get(table_id, ())}

    def looking_here(self, table_id: str) -> set[str]:
        visits = self._connections.get(table_id, ())
        return {*(visit.mark for visit in visits if visit.is_looking), *self._lingering.get(table_id, ())}

    def is_looking(self, table_id: str, holder: str) -> bool:
        elsewhere = (word.looking for word in self._elsewhere.get(table_id, {}).values())
        return holder[:MARK_LENGTH] in self.looking_here(table_id).union(*elsewhere)

    def tables(self) -> set[str]:
        return {*self._connections, *self._lingering}

    def has(self, table_id: str, holder: str) -> bool:
        return bool(holder) and holder[:MARK_LENGTH] in self.everyone(table_id)

    def spectators(self, table_id: str, members: Collection[str]) -> int:
        return len(self.everyone(table_id) - {holder[:MARK_LENGTH] for holder in members})

    @contextmanager
    def connected(self, table_id: str, holder: str, members: Collection[str], linger: float) -> Iterator[Visit]:
        """The holder counts as present for `linger` seconds more, which covers a reload or the gap between polls."""
        mark, before = holder[:MARK_LENGTH], self.here(table_id)
        visits = self._connections.get(table_id, [])
        marks = [visit.mark for visit in visits]
        if holder in members and marks.count(mark) >= MOST_EACH:
            raise TooMany(f"You have this table open {MOST_EACH} times, which is the most. Close one.")
        watching = len(marks) - sum(marks.count(each[:MARK_LENGTH]) for each in members)
        if holder not in members and watching >= MOST_SPECTATORS:
            raise TooMany(f"This table has {MOST_SPECTATORS} spectators, which is the most.")
        self._connections.setdefault(table_id, visits).append(visit := Visit(mark))
        self._report(table_id, before)
        try:
            yield visit
        finally:
            before = self.here(table_id)
            visits.remove(visit)
            if not visits:
                del self._connections[table_id]
            if linger:
                self._lingering.setdefault(table_id, {})[mark] = time.monotonic() + linger
            self._report(table_id, before)

    def hear(self, table_id: str, process: str, present: Collection[str], looking: Collection[str]) -> None:
        before = self.everyone(table_id)
        self._elsewhere.setdefault(table_id, {})[process] = _Word(present, looking, time.monotonic() + TRUSTED_SECONDS)
        if self.everyone(table_id) != before:
            self._changed(table_id, False)

    def expire(self) -> None:
        now = time.monotonic()
        for table_id, marks in list(self._lingering.items()):
            before = self.here(table_id)
            self._lingering[table_id] = {mark: until for mark, until in marks.items() if until > now}
            if not self._lingering[table_id]:
                del self._lingering[table_id]
            self._report(table_id, before)
        for table_id, processes in list(self._elsewhere.items()):
            for process in [process for process, word in processes.items() if word.until <= now]:
                del processes[process]
                self._changed(table_id, False)
            if not processes:
                del self._elsewhere[table_id]

    def everyone(self, table_id: str) -> set[str]:
        return self.here(table_id).union(*(word.present for word in self._elsewhere.get(table_id, {}).values()))

    def _report(self, table_id: str, before: set[str]) -> None:
        if self.here(table_id) != before:
            self._changed(table_id, True)
