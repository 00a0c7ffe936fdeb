"""Draws one moment of a record."""

from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Record
from driftdeck.engine.history.story import log_lines
from driftdeck.engine.presenter import Names
from driftdeck.games import game_of
from driftdeck.tables.coach.advice import show
from driftdeck.web.render.redrawing import macros_for
from driftdeck.web.render.screen import Frame, Screen, prompt_of, seat_labels
from driftdeck.web.render.staging import flights, moments


def frame_at(record: Record, at: int, reader: int | None, instead: str) -> Frame:
    """After `at` moves. `instead` is a move to set beside the reader's next, or is empty."""
    match = Match.replay(game_of(record), record, at)
    frame = Screen().frame(match, reader, {})
    frame["prompt"] = prompt_of(match, reader)
    frame["latest"] = ""
    if match.moves:
        start, macros = match.first_event_of_move[-1], macros_for(match, seat_labels(match))
        frame["flights"] = flights(match, reader, start, macros)
        frame["moments"] = moments(match, Names(match.names, reader), start, macros)
        frame["latest"] = " ".join(line.text for line in log_lines(match, reader, start) if not line.heading)
    frame["instead"] = {"text": "", "picks": ()}
    if instead and reader is not None and at < len(record.moves) and record.moves[at][0] == reader:
        frame["instead"] = _comparison(match, reader, record.moves[at][1], instead)
    return frame


def _comparison(match: Match, seat: int, played: str, instead: str) -> Frame:
    state, names = match.state, Names(match.names, seat)
    state.clone().apply(seat, state.parse(seat, instead))  # refuses one that is not legal
    old, new = (show(state.seen_by(seat), state.parse(seat, each), names) for each in (played, instead))
    text = f"Played: {old.label.rstrip('.')}. The coach's move: {new.label.rstrip('.')}."
    return {"text": text, "picks": new.picks}
