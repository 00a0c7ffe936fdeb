"""A review of one seat's game: its winning chances at each decision, and its costliest mistakes.

    findings = [finding for piece in pieces(match, seat) for finding in examine(piece)]
    review = conclude(match, seat, findings)

A piece pickles and holds only what the seat knew, so `examine` can run in a worker process, in any order.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import NotRequired, TypedDict

from driftdeck.bots.coach import Study, error_between, noise_of
from driftdeck.bots.playouts import Plan
from driftdeck.engine.game import Seen, checked_seat, rules_of, stand_in
from driftdeck.engine.history.match import Match

REVIEW_SECONDS = 30.0  # in all
PIECE_SECONDS = 1.0
SEARCH_EFFORT = 4
GRAPH_WORLDS = 150  # where search agrees with the move that was played
DISPUTE_WORLDS = 600
FEWEST_WORLDS = 30  # with fewer, the noise itself is too uncertain to call anything a mistake
FALSE_ALARMS = 0.05  # the most that the chance may be of noise causing any mistake at all in a review
SMALLEST_MISTAKE = 0.02
MOST_MISTAKES = 5


@dataclass(frozen=True)
class Decision:
    number: int
    seen: Seen
    played: int


@dataclass(frozen=True)
class Piece:
    """About a second's work at most. `seconds` is for each decision."""

    decisions: list[Decision]
    seconds: float
    effort: float


class Finding(TypedDict):
    """The decision that came after `number` moves of the record, so `Match.replay(game, record, number)` is its moment.

    `chance` is with the `better` move, if search found one, and otherwise with the one `played`. `loss` is what the
    played move gave up, and `error` the standard error of that. `goal` is what search's move set out on.
    """

    number: int
    played: str
    better: str | None
    goal: NotRequired[int]
    chance: float
    noise: float
    loss: float
    error: float
    worlds: int


class Point(TypedDict):
    number: int
    chance: float
    noise: float


class Review(TypedDict):
    """`chances` ends with the result, if the game is over. `mistakes` are the costliest first, and may be none."""

    seat: int
    examined: int
    chances: list[Point]
    mistakes: list[Finding]


def pieces(match: Match, seat: int, seconds: float = REVIEW_SECONDS, effort: float = 1.0) -> list[Piece]:
    """Every decision at which the seat had a choice, until it resigned. `effort` scales the work."""
    decisions = list(_decisions(match, seat))
    each = min(PIECE_SECONDS, seconds / max(1, len(decisions)))
    size = int(PIECE_SECONDS / max(each, PIECE_SECONDS / 100))
    return [Piece(decisions[start : start + size], each, effort) for start in range(0, len(decisions), size)]


def examine(piece: Piece) -> list[Finding]:
    """JSON-ready."""
    return [_examine(decision, piece.seconds, piece.effort) for decision in piece.decisions]


def conclude(match: Match, seat: int, findings: Iterable[Finding]) -> Review:
    """JSON-ready. The more decisions were examined, the further outside the noise a mistake must lie."""
    ordered = sorted(findings, key=lambda finding: finding["number"])
    chances = [Point(number=each["number"], chance=each["chance"], noise=each["noise"]) for each in ordered]
    result = match.state.result()
    if result is not None:
        won = seat in result.winners and _resigned_after(match, seat) is None
        chances.append(Point(number=len(match.moves), chance=1 / len(result.winners) if won else 0.0, noise=0.0))
    errors = NormalDist().inv_cdf(1 - FALSE_ALARMS / max(1, len(ordered)))
    mistakes = [
        each
        for each in ordered
        if each["worlds"] >= FEWEST_WORLDS and each["loss"] >= max(SMALLEST_MISTAKE, errors * each["error"])
    ]
    mistakes.sort(key=lambda finding: -finding["loss"])
    return Review(seat=seat, examined=len(ordered), chances=chances, mistakes=mistakes[:MOST_MISTAKES])


def _resigned_after(match: Match, seat: int) -> int | None:
    return next((each.after for each in match.resignations if each.seat == seat), None)


def _decisions(match: Match, seat: int) -> Iterator[Decision]:
    state = match.game.new(match.seed, [each.setup for each in match.seats])
    seat = checked_seat(state, seat)
    for number, (mover, notation) in enumerate(match.moves[: _resigned_after(match, seat)]):
        move = state.parse(mover, notation)
        if mover == seat and len(state.legal(seat)) > 1:
            yield Decision(number, state.seen_by(seat), move)
        state.apply(mover, move)


def _examine(decision: Decision, seconds: float, effort: float) -> Finding:
    state, seat = stand_in(decision.seen), decision.seen.seat
    study = Study(decision.seen, seconds, seed=decision.number)
    best = study.best_plans(effort * SEARCH_EFFORT)[0]
    if best.move == decision.played:
        ideal = actual = study.measure([best], round(effort * GRAPH_WORLDS))[0]
    else:
        # The played move may go on to the same goal, so that it is not blamed for what comes after it.
        sequels = [Plan(decision.played, goal) for goal in sorted({rules_of(state).search_goal, best.goal})]
        ideal, *played = study.measure([best, *sequels], round(effort * DISPUTE_WORLDS))
        actual = max(played, key=fmean)
        ideal = max(actual, ideal, key=fmean)
    return Finding(
        number=decision.number,
        played=state.notation(seat, decision.played),
        better=None if ideal is actual else state.notation(seat, best.move),
        goal=best.goal,
        chance=fmean(ideal),
        noise=noise_of(ideal),
        loss=fmean(ideal) - fmean(actual),
        error=error_between(ideal, actual),
        worlds=len(ideal),
    )
