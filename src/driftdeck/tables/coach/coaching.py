"""Runs hints and reviews in the workers, a second or two at a time, and leaves half of the workers to the bots."""

import asyncio
import logging
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from driftdeck.bots.coach import HINT_SECONDS
from driftdeck.bots.review import REVIEW_SECONDS, Finding, examine, pieces
from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.record import Record
from driftdeck.engine.presenter import Names
from driftdeck.games import match_of
from driftdeck.system.workers import WorkerPool
from driftdeck.tables.chores import Chores
from driftdeck.tables.coach.advice import Advice, advise
from driftdeck.tables.coach.reviews import Report, report
from driftdeck.tables.live.table import LiveTable
from driftdeck.tables.refusals import CoachFailed, Forbidden, TooLate, TooMany

T = TypeVar("T")

JOB_SECONDS = 15.0  # after which a hint, or a piece of a review, is ended
MOST_HINTS, MOST_REVIEWS = 8, 4  # under way or waiting, for each worker that they may use
MOST_KEPT = 100  # finished hints, and finished reviews

log = logging.getLogger(__name__)


@dataclass
class Budget:
    hint_seconds: float = HINT_SECONDS
    review_seconds: float = REVIEW_SECONDS
    effort: float = 1.0


@dataclass(frozen=True)
class Reviewing:
    """`done` runs from 0 to 1."""

    done: float
    report: Report | None


class Coach:
    def __init__(self, workers: WorkerPool, chores: Chores) -> None:
        self.budget = Budget()
        self._workers = workers
        self._chores = chores
        self._share = workers.size // 4  # for hints, and as many again for reviews
        self._hinting, self._reviewing = asyncio.Semaphore(self._share), asyncio.Semaphore(self._share)
        self._hints: dict[tuple[str, str], asyncio.Task[Advice]] = {}  # by table and decision
        self._reviews: dict[tuple[str, int], asyncio.Task[Report]] = {}  # by table and seat
        self._done: dict[tuple[str, int], float] = {}

    def close(self) -> None:
        for task in (*self._hints.values(), *self._reviews.values()):
            task.cancel()

    async def hint(self, table: LiveTable, decision: str, holder: str, charge: Callable[[], None]) -> Advice:
        """Asking again gives the same answer. `charge` is called before any new work, and may refuse it."""
        seat, key = _seat_to_advise(table, decision, holder), (table.id, decision)
        if key not in self._hints or _has_failed(self._hints[key]):
            _make_room(self._hints, MOST_HINTS * self._share, "hints")
            charge()
            self._hints[key] = _watched(asyncio.create_task(self._advise(table, seat, decision)))
        advice = await asyncio.shield(self._hints[key])
        _seat_to_advise(table, decision, holder)
        return advice

    def review(self, table: LiveTable, seat: int, charge: Callable[[], None]) -> Reviewing:
        """Starts the review, or says how far it is. One that failed says so once, and can then be started again."""
        check_reviewable(table, seat)
        key = (table.id, seat)
        if key not in self._reviews:
            _make_room(self._reviews, MOST_REVIEWS * self._share, "reviews")
            charge()
            self._reviews[key] = _watched(asyncio.create_task(self._review(key, table.match.record())))
        task = self._reviews[key]
        if _has_failed(task):
            del self._reviews[key]
        return Reviewing(1.0, task.result()) if task.done() else Reviewing(self._done.get(key, 0.0), None)

    async def _advise(self, table: LiveTable, seat: int, decision: str) -> Advice:
        async with self._hinting:
            if decision != table.decision(seat) or seat not in table.to_act():
                raise TooLate
            seen, names = table.match.state.seen_by(seat), Names(table.match.names, seat)
            return await self._run(advise, seen, names, self.budget.hint_seconds, self.budget.effort)

    async def _review(self, key: tuple[str, int], record: Record) -> Report:
        seat, moves = key[1], len(record.moves)
        work = await self._chores.replay(moves, _pack_pieces, record, seat, self.budget)
        findings: list[Finding] = []
        try:
            for number, piece in enumerate(work, start=1):
                async with self._reviewing:
                    findings += await self._run(_examine_packed, piece)
                self._done[key] = number / len(work)
            return await self._chores.replay(moves, _report, record, seat, findings, self.budget.effort)
        finally:
            self._done.pop(key, None)

    async def _run(self, job: Callable[..., T], *arguments: object) -> T:
        try:
            return await self._workers.run(JOB_SECONDS, job, *arguments)
        except Exception as error:
            log.warning("The coach failed: %r.", error)
            cause = "ran out of time" if isinstance(error, TimeoutError) else "failed"
            raise CoachFailed(f"The coach {cause}. The game is unharmed: try again.") from None


def check_reviewable(table: LiveTable, seat: int) -> None:
    if not (table.room.started and table.match.over):
        raise Forbidden("A review waits for the end of the game.")
    if not 0 <= seat < table.match.game.players:
        raise BadInput(f"There is no such seat: seats run from 0 to {table.match.game.players - 1}.")


def _pack_pieces(record: Record, seat: int, budget: Budget) -> list[bytes]:
    """They only pass through the server, which would otherwise restore every position in them."""
    return [pickle.dumps(piece) for piece in pieces(match_of(record), seat, budget.review_seconds, budget.effort)]


def _examine_packed(piece: bytes) -> list[Finding]:
    return examine(pickle.loads(piece))


def _report(record: Record, seat: int, findings: list[Finding], effort: float) -> Report:
    return report(match_of(record), seat, findings, effort)


def _seat_to_advise(table: LiveTable, decision: str, holder: str) -> int:
    own = [seat for seat in table.match.people() if table.room.holds(holder, seat)]
    if not own:
        raise Forbidden("Hints are for the people who are playing.")
    if not table.hints_allowed:
        raise Forbidden("With other people at the table, hints are off until the host allows them for everyone.")
    for seat in own:
        if decision == table.decision(seat) and table.asks_a_person(seat):
            return seat
    raise TooLate


def _make_room(tasks: dict[Any, asyncio.Task[T]], most_running: int, what: str) -> None:
    finished = [key for key, task in tasks.items() if task.done()]
    if len(tasks) - len(finished) >= most_running:
        raise TooMany(f"The coach is busy with other {what}. Try again in a moment.")
    for key in finished[:-MOST_KEPT]:
        del tasks[key]


def _has_failed(task: asyncio.Task[T]) -> bool:
    return task.done() and task.exception() is not None


def _watched(task: asyncio.Task[T]) -> asyncio.Task[T]:
    """A failure that nobody comes back for is not reported as overlooked."""
    task.add_done_callback(lambda _: task.cancelled() or task.exception())
    return task
