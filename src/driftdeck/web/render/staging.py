"""Draws what is seen to happen, from events as the reader knows them: flights and moments."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import asdict
from itertools import pairwise
from typing import Any

from driftdeck.engine.history.match import Match
from driftdeck.engine.presenter import Flight, Moment, Names
from driftdeck.web.render.redrawing import SharedMacros
from driftdeck.web.render.rendering import part

MOST_FLIGHTS = 16
MOST_MOMENTS = 24
TEMPLATE = "stage/moment.html"


def flights(match: Match, reader: int | None, start: int, macros: SharedMacros) -> list[dict[str, str]]:
    """Those of the events from number `start` on."""
    presenter = match.parts.presenter
    found = [flight for event in match.events[start:] for flight in presenter.flights(event.seen_by(reader))]
    return _drawn_flights(found[-MOST_FLIGHTS:], macros)


def moments(match: Match, names: Names, start: int, macros: SharedMacros) -> list[dict[str, Any]]:
    """The presenter is asked move by move, so that its answer does not depend on how many moves a frame brings."""
    firsts = match.first_event_of_move
    found: list[Moment] = []
    for first, end in pairwise([start, *firsts[bisect_right(firsts, start) :], len(match.events)]):
        if events := [event.seen_by(names.reader) for event in match.events[first:end]]:
            found += match.parts.presenter.moments(events, names)
    return [_drawn_moment(moment, macros) for moment in found[-MOST_MOMENTS:]]


def _drawn_moment(moment: Moment, macros: SharedMacros) -> dict[str, Any]:
    picture = macros[moment.picture.macro](**moment.picture.arguments) if moment.picture else ""
    return {
        "html": part("moment", TEMPLATE)(moment, picture),
        "spot": moment.spot,
        "flights": _drawn_flights(moment.flights, macros),
        "points": [{"html": part("points", TEMPLATE)(each), **asdict(each)} for each in moment.points],
        "seconds": moment.seconds,
    }


def _drawn_flights(found: Iterable[Flight], macros: SharedMacros) -> list[dict[str, str]]:
    """A game with no flights needs no `piece` macro."""
    return [{"html": macros["piece"](each.face), "source": each.source, "target": each.target} for each in found]
