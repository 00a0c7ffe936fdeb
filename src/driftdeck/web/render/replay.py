"""Draws the moments of a table's game, each from a state that is near it and a page that showed another."""

import asyncio
import re
from copy import copy
from weakref import WeakKeyDictionary

from markupsafe import Markup

from driftdeck.engine.game import State
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.story import log_lines
from driftdeck.engine.presenter import Names
from driftdeck.tables.coach.advice import show
from driftdeck.tables.live.table import LiveTable
from driftdeck.web.render.redrawing import macros_for
from driftdeck.web.render.screen import MOST_EVENTS, Frame, Screen, prompt_of, seat_labels
from driftdeck.web.render.staging import flights, moments

STRIDE = 32  # moves between the states that are kept
LINE = re.compile(r"<li.*?</li>\s*", re.DOTALL)


class Page:
    """One reader's screen, and all that its frames have added up to."""

    def __init__(self, events: int) -> None:
        self._screen = Screen()
        self._regions: dict[str, str] = {}
        self._lines: list[str] = []
        self._first_event, self._events = max(0, events - MOST_EVENTS), events

    def reaches(self, events: int) -> bool:
        """Whether going there leaves a log of about the usual length, for less work than starting afresh."""
        return not (self._first_event and events < self._first_event + MOST_EVENTS // 2) and (
            events - self._events <= MOST_EVENTS
        )

    def whole(self, match: Match, reader: int | None) -> Frame:
        frame = self._screen.frame(match, reader, {})
        log, self._events = frame["log"], len(match.events)
        kept = 0 if log["afresh"] else len(self._lines) - log["drop"]
        self._lines[kept:] = LINE.findall(log["html"])
        self._regions |= frame["regions"]
        html = Markup("".join(self._lines))
        return frame | {"regions": dict(self._regions), "log": {"afresh": True, "drop": 0, "html": html}}


class Replay:
    """It holds until a move is undone, since a game otherwise only grows."""

    def __init__(self, match: Match, undos: int) -> None:
        self.undos = undos
        self._shown = copy(match)  # at the moment that was last drawn
        self._states = [match.game.new(match.seed, [seat.setup for seat in match.seats])]
        self._pages: dict[int | None, Page] = {}

    async def frame(self, match: Match, at: int, reader: int | None, instead: str) -> Frame:
        """After `at` moves. `instead` is a move to set beside the reader's next, or is empty."""
        following, firsts = match.moves[at : at + 1], match.first_event_of_move
        past = {
            "seats": match.seats,
            "moves": match.moves[:at],
            "first_event_of_move": firsts[:at],
            "events": match.events[: firsts[at] if following else None],
            "resignations": [each for each in match.resignations if each.after <= at],
        }
        state = await self._state_after(match.moves[:at]) if following else match.state
        shown = self._shown
        vars(shown).update(past, state=state)  # only now, since another request may have come meanwhile
        if reader not in self._pages or not self._pages[reader].reaches(len(shown.events)):
            self._pages[reader] = Page(len(shown.events))
        frame = self._pages[reader].whole(shown, reader) | _last_move(shown, reader)
        frame["instead"] = {"text": "", "picks": ()}
        if instead and reader is not None and following and following[0][0] == reader:
            frame["instead"] = _comparison(shown, reader, following[0][1], instead)
        return frame

    async def _state_after(self, moves: list[tuple[int, str]]) -> State:
        states, last = self._states, len(moves) // STRIDE
        while len(states) <= last:
            states.append(_played(states[-1], moves[(len(states) - 1) * STRIDE : len(states) * STRIDE]))
            await asyncio.sleep(0)  # other tables play on
        return _played(states[last], moves[last * STRIDE :])


_replays: WeakKeyDictionary[LiveTable, Replay] = WeakKeyDictionary()


async def frame_at(table: LiveTable, at: int, reader: int | None, instead: str) -> Frame:
    if table not in _replays or _replays[table].undos != table.progress.undos:
        _replays[table] = Replay(table.match, table.progress.undos)
    return await _replays[table].frame(table.match, at, reader, instead)


def _played(state: State, moves: list[tuple[int, str]]) -> State:
    state = state.clone()
    for seat, notation in moves:
        state.apply(seat, state.parse(seat, notation))
    return state


def _last_move(match: Match, reader: int | None) -> Frame:
    start, macros = (match.first_event_of_move or [len(match.events)])[-1], macros_for(match, seat_labels(match))
    return {
        "prompt": prompt_of(match, reader),
        "flights": flights(match, reader, start, macros),
        "moments": moments(match, Names(match.names, reader), start, macros),
        "undone": False,
        "latest": " ".join(line.text for line in log_lines(match, reader, start) if not line.heading),
    }


def _comparison(match: Match, seat: int, played: str, instead: str) -> Frame:
    state, names = match.state, Names(match.names, seat)
    state.clone().apply(seat, state.parse(seat, instead))  # refuses one that is not legal
    old, new = (show(state.seen_by(seat), state.parse(seat, each), names) for each in (played, instead))
    text = f"Played: {old.label.rstrip('.')}. The coach's move: {new.label.rstrip('.')}."
    return {"text": text, "picks": new.picks}
