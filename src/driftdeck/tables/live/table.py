"""A table in play: who must decide what, and the moves, undos and resignations that answer."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import State
from driftdeck.engine.history.guide import Guide
from driftdeck.engine.history.match import Match, outcome_of
from driftdeck.engine.history.record import Record, Resignation
from driftdeck.tables.live import clocks
from driftdeck.tables.live.guides import OFF_THE_PATH, guide_of
from driftdeck.tables.live.synced import SyncedTable
from driftdeck.tables.refusals import Forbidden, TooLate
from driftdeck.tables.store.room import Note, Progress, Room, StoredMove
from driftdeck.tables.store.storage import Change, Store, Stored

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Amendment:
    """A change to the room, and what everyone is told. If it changes who plays `seats`, those are asked afresh."""

    room: Room | None = None
    note: Note | None = None
    seats: Sequence[int] = ()


class LiveTable(SyncedTable):
    """In each change, `by` is the holder who asks for it, or None for the server itself."""

    def __init__(self, store: Store, stored: Stored, match: Match | None = None) -> None:
        super().__init__(store, stored, match)
        self.troubles: dict[int, str] = {}  # by seat, what is wrong with its bot, while that lasts

    @property
    def shared_screen(self) -> bool:
        return not self.room.online and self.room.several_people

    @property
    def hints_allowed(self) -> bool:
        return self.room.hints or not self.room.several_people

    @property
    def can_end_by_resigning(self) -> bool:
        """Online, one person does not end a game that two others are still playing."""
        return not self.room.online or len(self.match.people()) <= 2

    @property
    def due(self) -> bool:
        """Whether a person is waiting, perhaps far away, for a move that the server makes."""
        return self._due(self.room, self.progress, self.match.state)

    @property
    def is_unwound(self) -> bool:
        """It was opened full, so no change has yet started its clocks. Any amendment will."""
        return bool(self.room.clock and self.room.started and not self.progress.banks)

    @property
    def guide(self) -> Guide | None:
        """The guide, while it is followed."""
        is_followed = self.room.guided and not self.match.resignations
        guide = guide_of(self.match.game.name, self.room.lesson) if is_followed else None
        return guide if guide and guide.fits(self.match) and not guide.is_outgrown(self.match) else None

    def now(self) -> float:
        """The uptime, by which its clocks go."""
        return self.store.uptime.now()

    def scripted_move(self, seat: int) -> str | None:
        guide = self.guide
        return guide.next_move(self.match, seat) if guide else None

    def can_undo(self, seat: int) -> bool:
        return self.match.can_undo(seat) and not self._is_at_the_guides_start()

    def _is_at_the_guides_start(self) -> bool:
        guide = self.guide
        return guide is not None and len(self.match.moves) <= len(guide.opening)

    def to_act(self) -> list[int]:
        return self.progress.to_act if self.room.started else []

    def bot_at(self, seat: int) -> str | None:
        return self.match.bot_at(seat) or self.room.chairs[seat].stand_in

    def asks_a_person(self, seat: int | None) -> bool:
        return seat is not None and seat in self.to_act() and self.bot_at(seat) is None

    def decision(self, seat: int) -> str:
        """Names the seat's present question. It is never reused, and other seats' sealed choices do not change it."""
        return _decision(seat, self.progress)

    def plays_itself(self, seat: int) -> bool:
        """A bot's seat, or a lone person's who can only decline to react. With company that would show their hand."""
        if self.bot_at(seat) is not None or self.is_idle(seat):
            return True
        return not self.room.online and self.match.people() == [seat] and self.match.can_only_pass(seat)

    def is_idle(self, seat: int) -> bool:
        """The seat can only end its turn, and has nothing to undo. With company, a spectator must be able to tell."""
        match = self.match
        if seat not in self.to_act() or len(match.state.legal(seat)) != 1 or match.can_undo(seat) or self.guide:
            return False
        return match.parts.presenter.is_idle(match.state.view(seat if match.people() == [seat] else None))

    def is_reacting(self, seat: int) -> bool:
        return self.match.parts.rules.pass_move in self.match.state.legal(seat)

    def will_pass(self, seat: int) -> bool:
        """Whether the table passes for a person who lets its pause run out. It does so whatever they hold."""
        chair = self.room.chairs[seat]
        return chair.auto_pass and chair.considering != self.decision(seat) and self.is_reacting(seat)

    def own_seat(self, holder: str) -> int:
        """The seat that a replay or a review opens at: the holder's, or else the first person's."""
        people = (number for number, seat in enumerate(self.room.seats) if seat.bot is None)
        seat = self.room.seat_of(holder)
        return next(people, 0) if seat is None else seat

    def record_is_open(self, holder: str) -> bool:
        people = self.match.people()
        if not self.room.started:
            return False
        if self.match.over or not people:
            return True
        if self.room.daily:  # a branch would try out the cards and dice to come
            return False
        return self.room.holds(holder, people[0]) and (self.progress.uploaded or not self.room.several_people)

    @property
    def seats_to_replay_as(self) -> list[int]:
        """While someone is playing, stepping back through the game does not show them a rival's secrets."""
        playing = [] if self.match.over or self.progress.uploaded else self.match.people()
        return playing or list(range(self.match.game.players))

    def require_record(self, holder: str) -> None:
        if not self.record_is_open(holder):
            raise Forbidden(
                "The record shows every hand, so it is sealed until the people at this table have finished."
            )

    def record(self, holder: str) -> Record:
        self.require_record(holder)
        return self.match.record()

    async def move(self, seat: int, decision: str, notation: str, by: str | None = None) -> None:
        """Repeating an accepted move changes nothing, so a double click or a retry acts once."""
        await self.chain(seat, decision, [notation], by)

    async def chain(self, seat: int, decision: str, notations: Sequence[str], by: str | None = None) -> None:
        """Makes the moves of one gesture, as far as the first roll, reveal or question to another seat."""
        async with self._lock:
            known = self.revision
            try:
                for number, notation in enumerate(notations):
                    made = await self._attempt(
                        partial(self._make, StoredMove(seat, notation, decision, number > 0), by)
                    )
                    if not (made and self.match.may_chain(seat)):
                        break
                    decision = self.decision(seat)
            finally:
                if self.revision != known:
                    self.wake()

    async def undo(self, seat: int, decision: str, by: str | None = None) -> None:
        """Takes back a move, or all the moves of a gesture."""

        async def take_back() -> None:
            self._require(seat, decision, by)
            if self._is_at_the_guides_start():
                raise BadInput("Nothing to undo: the guide begins here.")
            earlier, count = self.match.states_to_undo_to(seat), 1
            while count < len(earlier) and self._played[-count].chained:
                count += 1
            state, left = earlier[-count], len(self.match.moves) - count
            progress = self._progress(seat, state).but(move_count=left, undos=self.progress.undos + 1)
            progress = self._wound(self.room, progress, state, undo=True)
            await self._write(Change(progress, self._due(self.room, progress, state), undo=True))
            for _ in range(count):
                self.match.undo(seat)

        await self._apply(take_back)

    async def resign(self, seat: int, decision: str, bot: str | None, by: str | None = None) -> None:
        """The decision need only name the seat, since a rival's move may cross the request on its way."""

        async def leave() -> None:
            self._require(seat, self.decision(seat) if decision.startswith(f"{seat}-") else decision, by)
            if bot is None and not self.can_end_by_resigning:
                raise BadInput("Others are still playing, so you can resign only by leaving your seat to a bot.")
            prepared = self.match.prepare_resignation(seat, bot)
            assert isinstance(prepared.action, Resignation)
            progress = self._progress(seat, prepared.state).but(
                resignations=[*self.match.resignations, prepared.action]
            )
            progress = self._wound(self.room, progress)
            await self._write(Change(progress, self._due(self.room, progress, prepared.state)))
            self.match.commit(prepared)

        await self._apply(leave)

    async def amend(self, decide: Callable[["LiveTable"], Amendment]) -> None:
        """`decide` checks the table as it stands. It is asked again if another process changes that first."""

        async def change() -> None:
            amendment = decide(self)
            room, progress, state = amendment.room or self.room, self.progress, self.match.state
            if room == self.room and amendment.note is None and not self.is_unwound:
                return
            if room.started and not self.room.started:
                state = Match(self.match.game, room.seats, self.match.seed).state
            questions = [count + (seat in amendment.seats) for seat, count in enumerate(progress.questions)]
            progress = self._wound(room, progress.but(questions=questions, to_act=state.to_act()))
            await self._write(Change(progress, self._due(room, progress, state), amendment.room, note=amendment.note))
            if amendment.note and amendment.note.name is None:
                log.info("Table %.6s: %s", self.id, amendment.note.text)

        await self._apply(change)

    async def _make(self, move: StoredMove, by: str | None) -> bool:
        """False if it had been made already."""
        seat, earlier = move.seat, self._answers.get(move.decision)
        self._require_holder(seat, by)
        if earlier and move.decision and (earlier.seat, earlier.notation) == (seat, _plain(move.notation)):
            return False
        self._require(seat, move.decision, by)
        if seat not in self.to_act():
            raise TooLate("The game is over." if self.match.over else "It is not your decision.")
        prepared = self.match.prepare(seat, move.notation)
        if by is not None and self.scripted_move(seat) not in (None, prepared.action):
            raise BadInput(OFF_THE_PATH)
        progress = self._progress(seat, prepared.state).but(move_count=len(self.match.moves) + 1)
        if (goal := self.room.challenge) and progress.result and not progress.resignations:
            moves = [*self.match.moves, (seat, str(prepared.action))]
            progress = progress.but(stars=goal.earned(prepared.state, moves))
        progress = self._wound(self.room, progress, prepared.state)
        played = StoredMove(seat, str(prepared.action), move.decision, move.chained)
        await self._write(Change(progress, self._due(self.room, progress, prepared.state), move=played))
        self.match.commit(prepared)
        return True

    def _require_holder(self, seat: int, by: str | None) -> None:
        if by is not None and not self.room.holds(by, seat):
            raise Forbidden("That seat is not yours.")

    def _require(self, seat: int, decision: str, by: str | None) -> None:
        self._require_holder(seat, by)
        if not self.room.started:
            raise TooLate("The game has not started: it begins when every seat is taken.")
        if by is not None and self.bot_at(seat) is not None:
            raise TooLate("A bot is playing your seat.")
        if decision != self.decision(seat):
            raise TooLate

    def _progress(self, actor: int, after: State) -> Progress:
        """A seat other than the actor's keeps its question only if it was to act before, with the same moves."""
        before, to_act, questions = self.match.state, after.to_act(), list(self.progress.questions)
        for seat in {actor, *to_act}:
            questions[seat] += seat == actor or before.legal(seat) != after.legal(seat)
        return self.progress.but(questions=questions, to_act=to_act, result=outcome_of(after), uploaded=False)

    def _wound(self, room: Room, progress: Progress, after: State | None = None, undo: bool = False) -> Progress:
        """With its clocks started and stopped. `after` is the state that a move or an undo leads to."""
        if not (room.clock and room.started):
            return progress
        gained = clocks.gains(self.match.state, after, undo) if after and room.clock.gain else {}
        return progress.but(banks=clocks.wound(room.clock, room, progress, gained, self.now()))

    def _due(self, room: Room, progress: Progress, state: State) -> bool:
        if not (room.online and room.started):
            return False
        people, passing = clocks.playing(room, progress), self.match.parts.rules.pass_move

        def passes(seat: int) -> bool:
            chair = room.chairs[seat]
            return chair.auto_pass and chair.considering != _decision(seat, progress) and passing in state.legal(seat)

        return bool(people) and any(seat not in people or passes(seat) for seat in progress.to_act)


def _decision(seat: int, progress: Progress) -> str:
    return _decision_id(seat, progress.questions[seat])


@lru_cache(8192)
def _decision_id(seat: int, question: int) -> str:
    return f"{seat}-{hashlib.sha256(f'{seat} {question}'.encode()).hexdigest()[:16]}"


def _plain(notation: str) -> str:
    return " ".join(notation.lower().split())
