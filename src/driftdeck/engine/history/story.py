"""A match in words, as one seat or a spectator may read it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from driftdeck.engine.events import Event
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Resignation
from driftdeck.engine.presenter import Line, Names, ScorePart


@dataclass(frozen=True)
class Standing:
    seat: int
    name: str
    score: int
    won: bool
    parts: list[ScorePart]


@dataclass(frozen=True)
class Ending:
    headline: str
    verdict: str
    standings: list[Standing]


def log_lines(match: Match, reader: int | None, start: int = 0) -> list[Line]:
    """The log from event number `start` on."""
    names = Names(match.names, reader)
    return [line for event in match.events[start:] if (line := line_of(match, event, names))]


def line_of(match: Match, event: Event, names: Names) -> Line | None:
    """None for an event that the log leaves out."""
    facts = event.seen_by(names.reader)
    if event.kind == "resigned":
        outcome = ", and a bot took the seat" if facts["replaced"] else ""
        return Line(f"{names.subject(facts['seat'])} resigned{outcome}.", facts["seat"])
    if event.kind == "ended":
        finishers = final_names(names.names, match.resignations, names.reader)
        return Line(_headline(facts["winners"], finishers), heading=True)
    line = match.parts.presenter.line(facts, names)
    if line and names.reader is not None and match.parts.presenter.befalls(facts, names.reader):
        return replace(line, to_reader=True)
    return line


def ending_of(match: Match, reader: int | None) -> Ending | None:
    result = match.state.result()
    if result is None:
        return None
    presenter, view = match.parts.presenter, match.state.view(reader)
    names = final_names(match.names, match.resignations, reader)
    standings = [
        Standing(seat, name, result.scores[seat], seat in result.winners, presenter.score_parts(view, seat))
        for seat, name in enumerate(names.names)
    ]
    standings.sort(key=lambda standing: (not standing.won, -standing.score))
    quitter = next((each.seat for each in match.resignations if each.bot is None), None)
    if quitter is not None:
        return Ending("Game over", f"{names.subject(quitter)} resigned.", standings)
    cause = presenter.cause([event.seen_by(reader) for event in match.events], names)
    return Ending(_headline(result.winners, names), f"{presenter.verdict(result, names)} {cause}".rstrip(), standings)


def final_names(names: Sequence[str], resignations: Iterable[Resignation], reader: int | None = None) -> Names:
    """Who finished the game. Whatever a bot made of a resigned seat is the bot's, and not its player's."""
    left = {each.seat for each in resignations if each.bot is not None}
    finishers = [f"{name}'s replacement" if seat in left else name for seat, name in enumerate(names)]
    return Names(finishers, None if reader in left else reader)


def _headline(winners: list[int], names: Names) -> str:
    if not winners:
        return f"{names.subject(0)} lost" if len(names.names) == 1 else "Nobody won"
    return f"{names.several(winners)} {'won' if len(winners) == 1 else 'shared the win'}"
