"""Plays the seats that need no person, at a pace that people can follow."""

import asyncio
import pickle
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from driftdeck.bots import is_built_in
from driftdeck.engine.errors import BadInput, quote
from driftdeck.system.workers import WorkerPool
from driftdeck.tables.bots.sending import Parcel
from driftdeck.tables.bots.thinking import Thought, choose
from driftdeck.tables.live.table import Amendment, LiveTable
from driftdeck.tables.refusals import StorageFailed
from driftdeck.tables.store.room import PAUSES, Note

# A bot thinks inside the pause, never after it. Otherwise a slow answer would show that it held a card to answer with.
THINKING_SHARE = 0.6
EXPERT_SLOWNESS, EXPERT_LONGEST = 3, 3.3  # times the pause, and seconds
UNPACED_THINKING_SECONDS = 2.0
AUTO_PASS_SECONDS = 5.0
RETRY_SECONDS = 2.0


@dataclass
class Timing:
    pauses: Mapping[str, float] = field(default_factory=lambda: PAUSES)
    auto_pass: float = AUTO_PASS_SECONDS


class Autoplay:
    """Runs from its creation until `stop`. It plays while the table is `attended`, or a person is waiting for it."""

    def __init__(self, table: LiveTable, workers: WorkerPool, timing: Timing, attended: Callable[[], bool]) -> None:
        self._table = table
        self._workers = workers
        self._timing = timing
        self._attended = attended
        self._answering: dict[str, asyncio.Task[None]] = {}  # by decision
        self._failures: dict[int, str] = {}  # by seat, at its latest choice
        self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        for task in (self._task, *self._answering.values()):
            task.cancel()

    @cached_property
    def _game(self) -> bytes:
        return pickle.dumps(self._table.match.game)

    async def _run(self) -> None:
        table = self._table
        changed = table.watch()
        while await changed.wait() and not table.deleted:
            changed.clear()
            seats = table.to_act() if self._attended() or table.due else []
            wanted = {table.decision(seat): seat for seat in seats if table.plays_itself(seat) or table.will_pass(seat)}
            for decision in self._answering.keys() - wanted.keys():
                self._answering.pop(decision).cancel()
            for decision in wanted.keys() - self._answering.keys():
                self._answering[decision] = asyncio.create_task(self._answer(wanted[decision], decision))

    async def _answer(self, seat: int, decision: str) -> None:
        table, state = self._table, self._table.match.state
        if decision != table.decision(seat) or seat not in table.to_act():
            return
        thought = await self._think(seat)
        # Shielded, so that a move that is being stored is also made in memory.
        while not await asyncio.shield(self._play(seat, decision, state.notation(seat, thought.move), thought.failure)):
            await asyncio.sleep(RETRY_SECONDS)

    async def _think(self, seat: int) -> Thought:
        table, parts, state = self._table, self._table.match.parts, self._table.match.state
        spec, pauses = table.bot_at(seat), self._timing.pauses
        # Even the instant pace pauses at a reaction, where the time taken could tell what a bot holds.
        pause = pauses[table.room.pace] or (pauses["quick"] if table.is_reacting(seat) else 0.0)
        pause *= parts.presenter.tempo(state.view(None))
        if spec is None and table.is_idle(seat):
            await asyncio.sleep(pauses[table.room.pace])
            return Thought(state.legal(seat)[0])
        if spec is None:
            await asyncio.sleep(self._timing.auto_pass if table.room.online else pause)
            return Thought(parts.rules.pass_move)
        if scripted := table.scripted_move(seat):
            await asyncio.sleep(pause)
            return Thought(state.parse(seat, scripted))
        if spec == "expert":
            pause = min(EXPERT_SLOWNESS * pause, EXPERT_LONGEST)
        seconds = pause * THINKING_SHARE or UNPACED_THINKING_SECONDS
        # The bot's dice owe nothing to the game's, which it must not learn.
        thinking = choose(self._workers, spec, secrets.randbits(64), Parcel(self._game, state.seen_by(seat)), seconds)
        forced = len(state.legal(seat)) == 1  # the bot is then not asked, which mends nothing
        thought, _ = await asyncio.gather(thinking, asyncio.sleep(pause))
        if not forced:
            self._failures[seat] = thought.failure
        return Thought(thought.move, self._failures.get(seat, ""))

    async def _play(self, seat: int, decision: str, notation: str, failure: str) -> bool:
        """False if it is worth trying again."""
        table = self._table
        spec = table.bot_at(seat)
        own = "" if spec is None or is_built_in(spec) else f" {quote(spec)}"
        who = f"The bot{own} in {table.match.names[seat]}'s seat"
        trouble = failure and f"{who} {failure}, so a simpler one moved for it."
        try:
            if self._show(seat, trouble) and trouble:
                await table.amend(lambda _: Amendment(note=Note(trouble)))
            with suppress(BadInput):  # an undo, a person or another process came first
                await table.move(seat, decision, notation)
        except StorageFailed as error:
            self._show(seat, f"{error} The bots keep trying.")
            table.wake()
            return False
        return True

    def _show(self, seat: int, trouble: str) -> bool:
        """True if that is news."""
        earlier = self._table.troubles.pop(seat, "")
        if trouble:
            self._table.troubles[seat] = trouble
        return trouble != earlier
