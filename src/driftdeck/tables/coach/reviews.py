"""A finished game's review, in words."""

from dataclasses import dataclass

from driftdeck.bots.review import FEWEST_WORLDS, SMALLEST_MISTAKE, Finding, Point, conclude
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.story import log_lines
from driftdeck.engine.presenter import Names
from driftdeck.tables.coach.lines import Line
from driftdeck.tables.coach.reasons import reason_to_prefer

FEWEST_SHOWN = 3  # decisions: doubts make up the number where there are fewer mistakes
REASON_SECONDS = 0.5  # for each of them


@dataclass(frozen=True)
class Moment:
    """A decision at which search liked another move. `when` is the log's latest heading."""

    finding: Finding
    when: str
    played: str
    better: str
    reason: str


@dataclass(frozen=True)
class Report:
    """`doubts` are the largest differences that noise could explain, so they are no mistakes.

    `hurried` counts the decisions that were measured in too few worlds to be called mistakes.
    """

    examined: int
    hurried: int
    chances: list[Point]
    mistakes: list[Moment]
    doubts: list[Moment]


def report(match: Match, seat: int, findings: list[Finding], effort: float = 1.0) -> Report:
    review = conclude(match, seat, findings)
    mistakes = review["mistakes"]
    others = [each for each in findings if each["loss"] >= SMALLEST_MISTAKE and each not in mistakes]
    doubts = sorted(others, key=lambda each: -each["loss"])[: max(0, FEWEST_SHOWN - len(mistakes))]
    again, moments = Match(match.game, match.seats, match.seed), {}
    for finding in sorted(mistakes + doubts, key=lambda each: each["number"]):
        again.follow(match.moves[len(again.moves) : finding["number"]], [])
        moments[finding["number"]] = _moment(again, seat, finding, effort)
    return Report(
        review["examined"],
        sum(each["worlds"] < FEWEST_WORLDS for each in findings),
        review["chances"],
        [moments[each["number"]] for each in mistakes],
        [moments[each["number"]] for each in doubts],
    )


def _moment(match: Match, seat: int, finding: Finding, effort: float) -> Moment:
    usual = match.parts.rules.search_goal
    seen, names, goal = match.state.seen_by(seat), Names(match.names, seat), finding.get("goal", usual)
    played, better = (match.state.parse(seat, str(notation)) for notation in (finding["played"], finding["better"]))
    sequels = [Line([played], each) for each in sorted({usual, goal})]
    reason = reason_to_prefer(seen, names, Line([better], goal), sequels, REASON_SECONDS, effort)
    when = next((line.text for line in reversed(log_lines(match, seat)) if line.heading), "")
    label = match.parts.presenter.label
    return Moment(finding, when, label(seen, played, names), label(seen, better, names), reason)
