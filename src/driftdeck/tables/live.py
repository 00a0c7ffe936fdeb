"""A table in play. Every change is stored before it is made in memory, and so before anyone is shown it."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from driftdeck.engine.errors import BadInput
from driftdeck.engine.match import Match, outcome_of
from driftdeck.engine.record import Record, Resignation
from driftdeck.games import match_of
from driftdeck.tables.storage import Outdated, Store, Stored


class TooLate(BadInput):
    def __init__(self) -> None:
        super().__init__("The game has moved on since that was offered.")


class Secret(BadInput):
    def __init__(self) -> None:
        super().__init__("The record shows every hand, so it is sealed until the people at this table have finished.")


class LiveTable:
    def __init__(self, store: Store, stored: Stored) -> None:
        self.id = stored.id
        self.trouble = ""  # why the bots cannot move, while that lasts
        self._store = store
        self._lock = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()
        self._accepted: dict[int, tuple[str, str]] = {}
        self._become(stored)

    @property
    def shared_screen(self) -> bool:
        return sum(seat.bot is None for seat in self.match.seats) > 1

    @property
    def record_is_open(self) -> bool:
        return self.match.over or self._uploaded or not self.shared_screen or not self.match.people()

    @property
    def seats_to_replay_as(self) -> list[int]:
        """While someone is playing, stepping back through the game does not show them a rival's secrets."""
        playing = [] if self.match.over or self._uploaded else self.match.people()
        return playing or list(range(self.match.game.players))

    def record(self) -> Record:
        if not self.record_is_open:
            raise Secret
        return self.match.record()

    def decision(self, seat: int) -> str:
        """Names the seat's present question. It is never reused, and other seats' moves do not change it."""
        question = f"{seat} {self.undos} {self.match.moves_by_seat[seat]}"
        return hashlib.sha256(question.encode()).hexdigest()[:16]

    def plays_itself(self, seat: int) -> bool:
        """A bot's seat, or a lone person's who can only decline to react. With company that would show their hand."""
        if self.match.bot_at(seat) is not None:
            return True
        return self.match.people() == [seat] and self.match.can_only_pass(seat)

    async def move(self, seat: int, decision: str, notation: str) -> None:
        """Repeating the latest accepted move changes nothing, so a double click acts once."""
        async with self._changing():
            if self._accepted.get(seat) == (decision, notation):
                return
            self._require(seat, decision)
            await self._make(seat, notation)
            self._accepted[seat] = (decision, notation)
            self._advance()

    async def chain(self, seat: int, decision: str, notations: Sequence[str]) -> None:
        """Makes the moves of one gesture, as far as the first roll, reveal or question to another seat."""
        async with self._changing():
            self._require(seat, decision)
            await self._make(seat, notations[0])
            try:
                for notation in notations[1:]:
                    if not self.match.can_undo(seat) or seat not in self.match.state.to_act():
                        break
                    await self._make(seat, notation)
                    self._chained.add(len(self.match.moves))
            finally:
                self._advance()

    async def undo(self, seat: int, decision: str) -> None:
        """Takes back a move, or all the moves of a gesture."""
        async with self._changing():
            self._require(seat, decision)
            self.match.check_undo(seat)
            while await self._take_back(seat) and self.match.can_undo(seat):
                pass
            self._advance()

    async def resign(self, seat: int, decision: str, bot: str | None) -> None:
        async with self._changing():
            self._require(seat, decision)
            step = self.match.prepare_resignation(seat, bot)
            assert isinstance(step.action, Resignation)
            every = [*self.match.resignations, step.action]
            await asyncio.to_thread(
                self._store.set_resignations, self.id, self._revision, every, outcome_of(step.state)
            )
            self.match.commit(step)
            self._revision += 1
            self._advance()

    async def set_pace(self, pace: str) -> None:
        await asyncio.to_thread(self._store.set_pace, self.id, pace)
        self.pace = pace
        self.wake()

    def watch(self) -> asyncio.Event:
        """An event that is set now and after every change."""
        changed = asyncio.Event()
        changed.set()
        self._watchers.add(changed)
        return changed

    def unwatch(self, changed: asyncio.Event) -> None:
        self._watchers.discard(changed)

    def wake(self) -> None:
        for changed in self._watchers:
            changed.set()

    def _become(self, stored: Stored) -> None:
        self.match: Match = match_of(stored.record)
        self.pace = stored.pace
        self.undos = stored.undos
        self._uploaded = stored.uploaded
        self._revision = stored.revision
        self._chained: set[int] = set()  # the numbers of moves that followed another in one gesture

    def _require(self, seat: int, decision: str) -> None:
        if decision != self.decision(seat):
            raise TooLate

    async def _make(self, seat: int, notation: str) -> None:
        step = self.match.prepare(seat, notation)
        number, end = len(self.match.moves) + 1, outcome_of(step.state)
        await asyncio.to_thread(self._store.add_move, self.id, self._revision, number, (seat, str(step.action)), end)
        self.match.commit(step)
        self._revision += 1

    async def _take_back(self, seat: int) -> bool:
        """True if the move was not the first of its gesture."""
        number = len(self.match.moves)
        await asyncio.to_thread(self._store.remove_move, self.id, self._revision, number)
        self.match.undo(seat)
        self.undos += 1
        self._revision += 1
        chained = number in self._chained
        self._chained.discard(number)
        return chained

    def _advance(self) -> None:
        self._uploaded = False
        self.trouble = ""
        self.wake()

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except Outdated:
                self._become(await asyncio.to_thread(self._store.load, self.id))
                self.wake()
                raise TooLate from None
