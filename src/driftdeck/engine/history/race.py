"""A finished match as a race: who led when, where it turned, and how close it was."""

from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from driftdeck.engine.events import Event, Result
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.story import final_names, line_of
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presentation.finale import Course, Finale, Lane
from driftdeck.engine.presenter import Names
from driftdeck.engine.rules import RESIGNED

MOST_TURNING_POINTS = 3
LONG_LEAD = 0.2  # over the winner, as a share of the race's length
# By the runner-up's gap, likewise.
MARGINS = ((0.1, "A photo finish"), (0.25, "A close game"), (0.55, "A clear win"), (float("inf"), "A runaway"))


@dataclass(frozen=True)
class TurningPoint:
    """It came with the last of `moves` moves. `deed` is the log's line for it."""

    moves: int
    lane: Lane
    title: str
    when: str
    deed: str


@dataclass(frozen=True)
class Race:
    """`margin` is a few words on how close it was, and `closeness` says more."""

    finale: Finale
    turning_points: list[TurningPoint]
    margin: str
    closeness: str


def race_of(match: Match, reader: int | None) -> Race | None:
    """None until the game is over."""
    result = match.state.result()
    if result is None:
        return None
    names = final_names(match.names, match.resignations, reader)
    events = [match.events[first:end] for first, end in pairwise([0, *match.first_event_of_move, len(match.events)])]
    course = Course(
        [[event.seen_by(reader) for event in each] for each in events],
        [*match.scores_before_move, result.scores],
        [match.state.view(seat) for seat in range(match.game.players)],
        result,
    )
    finale = match.parts.presenter.finale(course, names)
    leaders = _leaders(finale)
    turning_points = []
    for moves, (lane, title) in sorted(_turns(finale, leaders, result, names).items()):
        began = _round_of(events[moves], finale, moves) if finale.rounds else 0
        when = f"{finale.round_name} {began}" if began else f"Move {moves}"
        turning_points.append(TurningPoint(moves, lane, title, when, _deed(match, events[moves], finale, lane, names)))
    if result.reason == RESIGNED:
        return Race(finale, turning_points, "", "")
    closeness = f"{finale.closeness or _gap(finale, result, names)} {_lead_changes(finale, leaders, result, names)}"
    return Race(finale, turning_points, _margin(finale, result), closeness.strip())


def _leaders(finale: Finale) -> list[Lane | None]:
    """Who is alone in front, at each entry."""
    rows = zip(*(lane.values for lane in finale.lanes), strict=True)
    return [finale.lanes[row.index(max(row))] if row.count(max(row)) == 1 else None for row in rows]


def _winner(finale: Finale, result: Result) -> Lane | None:
    """Where no seat won, that is the game's own lane, if it has one and that reached the goal."""
    foes = [lane for lane in finale.lanes if lane.seat is None and lane.values[-1] == finale.goal]
    won = [lane for lane in finale.lanes if lane.seat in result.winners] or foes
    return won[0] if len(won) == 1 and len(finale.lanes) > 1 else None


def _length(finale: Finale) -> float:
    return max(1, finale.goal or 0, *(lane.values[-1] for lane in finale.lanes))


def _name(lane: Lane, names: Names) -> str:
    return opening(lane.label) if lane.seat is None else names.subject(lane.seat)


def _turns(finale: Finale, leaders: list[Lane | None], result: Result, names: Names) -> dict[int, tuple[Lane, str]]:
    """By the number of moves made, the most telling first."""
    winner, last = _winner(finale, result), len(leaders) - 1
    gains = [
        (after - before, moves, lane)
        for lane in finale.lanes
        for moves, (before, after) in enumerate(pairwise(lane.values), start=1)
        if after > before
    ]
    found: list[tuple[int, Lane, str]] = []
    if winner is not None and leaders[last] is winner:
        since = max((moves for moves, leader in enumerate(leaders) if leader is not winner), default=-1) + 1
        found.append((since, winner, "{} went ahead for good" if since < last else "{} went ahead at the very end"))
    far = [(moves, lane) for _, moves, lane in gains if lane.values[moves] >= _length(finale) / 2]
    leads = [(lane.values[moves] - winner.values[moves], moves, lane) for moves, lane in far if winner]
    if leads and (widest := max(leads, key=lambda each: each[0]))[0] >= LONG_LEAD * _length(finale):
        found.append((*widest[1:], "{} looked like winning"))
    if gains:
        leap = max(gains, key=lambda each: each[0])
        if leap[0] > min(gain for gain, _, _ in gains):
            found.append((*leap[1:], "{} made the biggest leap"))
        found += [(moves, lane, "{} finished it") for _, moves, lane in gains if moves == last and lane is winner]
        _, moves, lane = min(gains, key=lambda each: (each[1], -each[0]))
        found += [(moves, lane, "{} took an early lead")] * (leaders[moves] is lane)
    turns: dict[int, tuple[Lane, str]] = {}
    for moves, lane, title in found:
        if moves and len(turns) < MOST_TURNING_POINTS:
            turns.setdefault(moves, (lane, title.format(_name(lane, names))))
    return turns


def _round_of(events: list[Event], finale: Finale, moves: int) -> int:
    """A move that opens the next round may score before that, or after."""
    before = takewhile(lambda event: event.kind not in finale.deeds, events)
    opened = any(event.facts.get("round") == finale.rounds[moves] for event in before)
    return finale.rounds[moves if opened else moves - 1]


def _deed(match: Match, events: list[Event], finale: Finale, lane: Lane, names: Names) -> str:
    telling = [event for event in events if event.kind in finale.deeds or not finale.deeds]
    lines = [line for event in telling if (line := line_of(match, event, names)) and not line.heading]
    return " ".join([line.text for line in lines if line.seat == lane.seat][:2] or [line.text for line in lines][:1])


def _margin(finale: Finale, result: Result) -> str:
    winner = _winner(finale, result)
    if winner is None:
        return "A dead heat" if len(result.winners) > 1 else ""
    best = max(lane.values[-1] for lane in finale.lanes if lane is not winner)
    return next(words for share, words in MARGINS if (winner.values[-1] - best) / _length(finale) <= share)


def _gap(finale: Finale, result: Result, names: Names) -> str:
    losers = {seat: score for seat, score in enumerate(result.scores) if seat not in result.winners}
    if not losers or not result.winners:
        return ""
    gap = result.scores[result.winners[0]] - max(losers.values())
    chasers = names.several([seat for seat, score in losers.items() if score == max(losers.values())])
    if gap > 0:
        return f"{chasers} finished {gap:,} {finale.unit[gap > 1]} behind."
    return "" if gap else f"{chasers} finished level, and lost the tie."


def _lead_changes(finale: Finale, leaders: list[Lane | None], result: Result, names: Names) -> str:
    changes = len(list(groupby(filter(None, leaders), id))) - 1
    if changes > 0:
        return f"The lead changed hands {('once', 'twice')[changes - 1] if changes < 3 else f'{changes} times'}."
    winner = _winner(finale, result)
    return f"{_name(winner, names)} never trailed." if winner and all(x in (None, winner) for x in leaders) else ""
