"""Draws a match for one screen, from one seat's view and events, and works out what changed since last time."""

from collections.abc import Collection
from functools import lru_cache
from itertools import groupby
from typing import Any

from driftdeck.engine.events import Event
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.story import ending_of, line_of
from driftdeck.engine.presenter import Line, Names, Region, View
from driftdeck.tables.live.seating import level_of
from driftdeck.web.render.redrawing import SharedMacros, macros_for
from driftdeck.web.render.rendering import part
from driftdeck.web.render.staging import flights, moments

Frame = dict[str, Any]

MOST_EVENTS = 5000  # worded when a log starts afresh, while every other table waits
FEW_LINES = 12
LEFT_OUT = Line("Earlier moves are left out here. The replay has them.")


class Screen:
    """Remembers what it last sent, so that each frame carries only the difference."""

    def __init__(self) -> None:
        self._regions: dict[str, str] = {}
        self._board: dict[str, Region] = {}
        self._macros: SharedMacros | None = None
        self._names: Names | None = None
        self._told: list[Event] = []
        self._made_a_line = bytearray()  # for each event told
        self._threads: list[str] = []  # likewise

    def frame(
        self,
        match: Match,
        reader: int | None,
        shared: dict[str, str],
        selected: dict[str, Region] | None = None,
        stood_in_for: Collection[int] = (),
        view: View | None = None,
    ) -> Frame:
        """`shared` holds the regions that are not the game's, and `selected` those that a selection redraws.

        The log starts afresh whenever the reader or a name changes. After an undo, it says how many lines to `drop`.
        `view` saves building the reader's again.
        """
        macros, names = macros_for(match, seat_labels(match, stood_in_for)), Names(match.names, reader)
        presenter, view = match.parts.presenter, view or match.state.view(reader)
        latest_first = (event.seen_by(reader) for event in reversed(match.events))
        board = presenter.regions(view, names) | presenter.aftermath(latest_first, view) | (selected or {})
        earlier, self._board = self._board if macros is self._macros else {}, board
        regions = shared | {
            name: macros[region.macro](**region.arguments)
            for name, region in board.items()
            if (was := earlier.get(name)) is not region and was != region
        }
        changed = {name: html for name, html in regions.items() if self._regions.get(name) != html}
        self._regions.update(changed)
        afresh = self._names != names
        true = self._still_true(match.events)
        undone = true < len(self._told)
        staged = [] if self._names is None or undone else moments(match, names, true, macros)
        start = self._skip_oldest(match.events) if afresh else true
        first = self._start_of_thread(match, names, start)
        drop = 0 if afresh else sum(self._made_a_line[first:])
        lines = [LEFT_OUT if afresh and start else None, *self._tell(match, names, first)]
        self._macros, self._names = macros, names
        html = _logged(list(filter(None, lines))) if any(lines) else ""
        return {
            "regions": changed,
            "log": {"afresh": afresh, "drop": drop, "html": html},
            "since": self._since(match, reader),
            "flights": [] if afresh else flights(match, reader, start, macros),
            "moments": staged,
            "undone": undone,
        }

    def _skip_oldest(self, events: list[Event]) -> int:
        """Where a fresh log starts. The events before that count as told, with no line."""
        start = max(0, len(events) - MOST_EVENTS)
        self._told, self._threads, self._made_a_line = events[:start], [""] * start, bytearray(start)
        return start

    def _start_of_thread(self, match: Match, names: Names, start: int) -> int:
        """A thread that has grown, or been partly undone, is told again from its first event."""
        if start == 0 or not (thread := self._threads[start - 1]):
            return start
        coming = [line.thread for event in match.events[start : start + 1] if (line := line_of(match, event, names))]
        if thread in coming + self._threads[start : start + 1]:
            while start and self._threads[start - 1] == thread:
                start -= 1
        return start

    def _tell(self, match: Match, names: Names, start: int) -> list[Line | None]:
        """A line or None for each event from `start` on. A thread's one line belongs to its last event."""
        events = match.events[start:]
        lines = [line_of(match, event, names) for event in events]
        threads = [line.thread if line else "" for line in lines]
        for thread, group in groupby(range(len(events)), threads.__getitem__):
            if thread and len(run := list(group)) > 1:
                whole = match.parts.presenter.retell([events[each].seen_by(names.reader) for each in run], names)
                lines[run[0] : run[-1] + 1] = [*[None] * (len(run) - 1), whole]
        self._told[start:], self._threads[start:] = events, threads
        self._made_a_line[start:] = [line is not None for line in lines]
        return lines

    def _since(self, match: Match, reader: int | None) -> list[int] | None:
        """How many lines of the log follow the start of the reader's last move, and how many its end."""
        if reader is None:
            return None
        passing = match.parts.rules.pass_move
        declined = (reader, match.state.notation(reader, passing)) if passing >= 0 else None
        for number in reversed(range(len(match.moves))):
            if match.moves[number][0] == reader and match.moves[number] != declined:
                bounds = [*match.first_event_of_move[number : number + 2], len(match.events)][:2]
                return [self._made_a_line.count(1, bound) for bound in bounds]
        return None

    def _still_true(self, events: list[Event]) -> int:
        """How many of the events told have not been undone."""
        count = min(len(self._told), len(events))
        while count and self._told[count - 1] is not events[count - 1]:
            count -= 1
        return count


def _logged(lines: list[Line]) -> str:
    """The lines of one move are mostly the same on every screen but the mover's."""
    return _few_logged(*lines) if len(lines) <= FEW_LINES else part("log")(lines)


@lru_cache(64)
def _few_logged(*lines: Line) -> str:
    return part("log")(lines)


def seat_labels(match: Match, stood_in_for: Collection[int] = ()) -> list[dict[str, str]]:
    return [
        {"name": name, "badge": "Bot" if seat in stood_in_for else level_of(match.bot_at(seat))}
        for seat, name in enumerate(match.names)
    ]


def prompt_of(match: Match, reader: int | None, view: View | None = None) -> str:
    if ending := ending_of(match, reader):
        return f"{ending.headline}. {ending.verdict}"
    return match.parts.presenter.prompt(view or match.state.view(reader), Names(match.names, reader))
