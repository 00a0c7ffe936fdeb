"""Draws a match for one screen, from one seat's view and events, and works out what changed since last time."""

from typing import Any

from driftdeck.engine.match import Match
from driftdeck.engine.presenter import Names, Region
from driftdeck.engine.story import ending_of, log_lines
from driftdeck.tables.seating import level_of
from driftdeck.web.rendering import drawings, part

Frame = dict[str, Any]

MOST_FLIGHTS = 16


class Screen:
    """Remembers what it last sent, so that each frame carries only the difference."""

    def __init__(self) -> None:
        self._regions: dict[str, str] = {}
        self._story: object = None
        self._events_told = 0

    def frame(
        self,
        match: Match,
        reader: int | None,
        story: object,
        shared: dict[str, str],
        selected: dict[str, Region] | None = None,
    ) -> Frame:
        """`shared` holds the regions that are not the game's, and `selected` those that a selection redraws.

        The log starts afresh whenever `story` changes.
        """
        macros = drawings(match.game, seat_labels(match))
        regions = {**shared, **board_regions(match, reader, macros, selected or {})}
        changed = {name: html for name, html in regions.items() if self._regions.get(name) != html}
        afresh = self._story != (reader, story)
        start = 0 if afresh else self._events_told
        self._regions, self._story, self._events_told = regions, (reader, story), len(match.events)
        return {
            "regions": changed,
            "log": {"afresh": afresh, "html": part("log")(log_lines(match, reader, start))},
            "flights": [] if afresh else flights(match, reader, start, macros),
        }


def seat_labels(match: Match) -> list[dict[str, str]]:
    return [{"name": name, "badge": level_of(match.bot_at(seat))} for seat, name in enumerate(match.names)]


def board_regions(match: Match, reader: int | None, macros: Any, selected: dict[str, Region]) -> dict[str, str]:
    regions = match.game._presenter.regions(match.state.view(reader), Names(match.names, reader)) | selected
    return {name: getattr(macros, region.macro)(**region.arguments) for name, region in regions.items()}


def flights(match: Match, reader: int | None, start: int, macros: Any) -> list[dict[str, str]]:
    presenter = match.game._presenter
    found = [flight for event in match.events[start:] for flight in presenter.flights(event.seen_by(reader))]
    return [
        {"html": macros.piece(flight.face), "source": flight.source, "target": flight.target}
        for flight in found[-MOST_FLIGHTS:]
    ]


def prompt_of(match: Match, reader: int | None) -> str:
    if ending := ending_of(match, reader):
        return f"{ending.headline}. {ending.verdict}"
    return match.game._presenter.prompt(match.state.view(reader), Names(match.names, reader))
