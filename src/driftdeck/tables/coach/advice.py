"""Puts the coach's moves in a table's terms: their words, and what to pick for them. It works from `Seen` alone."""

from contextlib import suppress
from dataclasses import dataclass, replace

from driftdeck.bots.coach import hint, hint_and_goals
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, stand_in
from driftdeck.engine.history.match import try_move
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presentation.controls import Controls
from driftdeck.engine.presenter import Names, Path
from driftdeck.tables.coach.lines import Line
from driftdeck.tables.coach.reasons import Reason, reasons_for

SEQUEL_SHARE = 0.2  # of a hint's budget, for each move that is only the first half of a gesture
REASON_SHARE = 0.6  # likewise, for the lines that are played out to find its reasons
MOST_PICKS_TRIED = 200


@dataclass(frozen=True)
class Shown:
    """A legal move. It has no `picks` if it is made by a button."""

    move: str
    label: str
    picks: Path


@dataclass(frozen=True)
class Suggestion:
    """`moves` is one move, or the two that make one gesture. The figures are those of the first."""

    moves: list[Shown]
    chance: float
    noise: float
    worse: bool


@dataclass(frozen=True)
class Advice:
    """`reasons` has one for each option."""

    options: list[Suggestion]
    reasons: list[Reason]
    worlds: int


def advise(seen: Seen, names: Names, seconds: float, effort: float) -> Advice:
    (found, goals), options = hint_and_goals(seen, seconds, 0, effort), []
    presenter, lines = parts_of(seen.game).presenter, []
    warned = presenter.picks(seen, names).warnings  # such a move waits for its warning, and not for a second half
    for each, goal in zip(found["moves"], goals, strict=True):
        move = each["move"]
        moves, made = [show(seen, move, names)], [move]
        if purpose := presenter.purpose(seen, move, goal, names):
            moves = [replace(moves[0], label=f"{moves[0].label}, {purpose}")]
        is_half = move not in warned and _only_selects(seen, _path_of(seen, move, names))
        if is_half and (after := _quietly_after(seen, move)):
            sequel = hint(after, seconds * SEQUEL_SHARE, effort=effort * SEQUEL_SHARE)["moves"][0]
            moves.append(show(after, sequel["move"], names))
            made.append(sequel["move"])
        lines.append(Line(made, goal))
        options.append(Suggestion(moves, each["chance"], each["noise"], each["worse"]))
    return Advice(options, reasons_for(seen, names, lines, seconds * REASON_SHARE, effort), found["worlds"])


def show(seen: Seen, move: int, names: Names) -> Shown:
    presenter, notation = parts_of(seen.game).presenter, stand_in(seen).notation(seen.seat, move)
    path = presenter.landmarks(seen, move)
    if not path and (path := _path_of(seen, move, names)) and (controls := presenter.controls()):
        path = _on_the_board(controls, seen, names, notation, path)
    return Shown(notation, presenter.label(seen, move, names), path)


def _path_of(seen: Seen, move: int, names: Names) -> Path:
    paths = parts_of(seen.game).presenter.picks(seen, names).paths
    return next((path for path, each in paths.items() if each == move), ())


def _on_the_board(controls: Controls, seen: Seen, names: Names, notation: str, path: Path) -> Path:
    """Controls may light something else for a move than its path names."""
    lit = controls.panel(seen, (), names).lit
    for pick in [] if path[0] in lit else lit[:MOST_PICKS_TRIED]:
        with suppress(BadInput):
            if controls.gesture(seen, (), pick).moves == (notation,):
                return (pick,)
    return path


def _only_selects(seen: Seen, path: Path) -> bool:
    """Whether the browser waits for another pick before it makes this move, as when a piece has yet to be sent."""
    if len(path) == 1 and (controls := parts_of(seen.game).presenter.controls()):
        with suppress(BadInput):
            return not controls.gesture(seen, (), path[0]).moves
    return False


def _quietly_after(seen: Seen, move: int) -> Seen | None:
    """The seat's next decision, if it follows at once, with no roll or reveal."""
    state, _, revealed = try_move(stand_in(seen), seen.seat, move)
    return None if revealed or state.to_act() != [seen.seat] else state.seen_by(seen.seat)
