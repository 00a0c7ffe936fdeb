"""Says why one move is better than another, from what differs between the lines that follow them.

A difference is told only if it stands out of the noise, and in words that are no surer than it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from driftdeck.bots.race import standard_error
from driftdeck.engine.game import Seen
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presentation.outcomes import Outcome
from driftdeck.engine.presenter import Names
from driftdeck.tables.coach.lines import Line, Rehearsal

REASON_WORLDS = 120
ERRORS = 2.4  # standard errors: more than usual, since many outcomes are looked at
LEAST_AMOUNT = 0.6  # that is told as about 1
ALWAYS, USUALLY, OFTEN = 0.97, 0.65, 0.3
SELDOM = 0.34  # of how often the other line has it
AT_ONCE = 2.0  # what a move does by itself is this much more telling
SECOND_SHARE = 0.25  # of the main difference, for another to be worth a mention
TRIFLE = 0.01  # of a game: a lighter outcome is told only if lines differ in it
ALIKE = "Nothing stands out between the lines that the coach played out."


@dataclass(frozen=True)
class Reason:
    """`against` is the label of the move that it was compared with, if any."""

    text: str
    against: str = ""


@dataclass(frozen=True)
class Difference:
    """An outcome's mean amount in the line that it favours, and in the other. It is `steady` if luck has no part."""

    outcome: Outcome
    own: float
    other: float
    steady: bool
    at_once: bool

    @property
    def size(self) -> float:
        return abs(self.own - self.other) * self.outcome.weight * (AT_ONCE if self.at_once else 1)


def reasons_for(seen: Seen, names: Names, lines: Sequence[Line], seconds: float, effort: float) -> list[Reason]:
    """One for each line. The first is the best, and is set against the rest, and then against doing nothing."""
    presenter, taken = parts_of(seen.game).presenter, {line.moves[0] for line in lines}
    usual = parts_of(seen.game).rules.search_goal
    idle = [Line([each.move], usual) for each in presenter.picks(seen, names).buttons if each.move not in taken][-1:]
    if len(lines) == 1:  # search had no second choice, so any other move will do to show what this one is for
        rest = [move for move in seen.legal() if move not in taken and Line([move], usual) not in idle]
        idle += [Line([move], usual) for move in dict.fromkeys(rest[:1] + rest[-1:])]
    rehearsal, best = Rehearsal(seen, names), lines[0]
    rehearsal.play([*lines, *idle], round(effort * REASON_WORLDS), seconds)
    first = Reason(_either_way(rehearsal, lines))
    for other in [*lines[1:], *idle]:
        merits = _merits(rehearsal, best, other)
        if other in idle:  # what the rest of the turn does is no credit to this move
            merits = [each for each in merits if each.at_once or each.outcome.who]
        if merits:
            first = Reason(_praise(merits, "this"), presenter.label(seen, other.moves[0], names))
            break
    return [first, *(Reason(_weigh_up(rehearsal, line, best)) for line in lines[1:])]


def reason_to_prefer(
    seen: Seen, names: Names, better: Line, played: Sequence[Line], seconds: float, effort: float
) -> str:
    """Only what holds against every way of going on from the move played."""
    rehearsal = Rehearsal(seen, names)
    rehearsal.play([better, *played], round(effort * REASON_WORLDS), seconds)
    merits, *others = (_merits(rehearsal, better, line) for line in played)
    merits = [each for each in merits if all(each.outcome in [one.outcome for one in rest] for rest in others)]
    return _praise(merits, "the coach's move") if merits else ""


def _merits(rehearsal: Rehearsal, line: Line, other: Line) -> list[Difference]:
    """The gains that the line has more of, and the threats that it has less of, the most telling first."""
    found = []
    for key, outcome in rehearsal.outcomes.items():
        more, less = (other.amounts(key), line.amounts(key)) if outcome.who else (line.amounts(key), other.amounts(key))
        gaps = [one - another for one, another in zip(more, less, strict=True)]
        gap, doubt = fmean(gaps), max(map(abs, gaps))
        if gap > ERRORS * standard_error(more, less, doubt) and (gap >= LEAST_AMOUNT or not outcome.count):
            if _is_outdone(rehearsal, outcome, other):
                continue
            at_once = key in (other if outcome.who else line).at_once
            means = fmean(line.amounts(key)), fmean(other.amounts(key))
            found.append(Difference(outcome, *means, min(gaps) == max(gaps), at_once))
    return sorted(found, key=lambda each: -each.size)


def _is_outdone(rehearsal: Rehearsal, gain: Outcome, other: Line) -> bool:
    """Selling Ore for 6M is no merit beside selling it for 8M."""
    return bool(gain.about and not gain.who) and any(
        rival.about == gain.about
        and not rival.who
        and rival.weight > gain.weight
        and fmean(other.amounts(key)) >= OFTEN
        for key, rival in rehearsal.outcomes.items()
    )


def _praise(merits: list[Difference], subject: str) -> str:
    gain = next((each for each in merits if not each.outcome.who), None)
    threats = [each for each in merits if each.outcome.who]
    if gain and gain.outcome.settles and gain.own >= ALWAYS:
        for threat in threats:
            if threat.outcome.about == gain.outcome.about and not threat.own:
                return f"{_gain(gain, subject)} before {threat.outcome.who} can {threat.outcome.short}."
    told = [each for each in (gain, *threats[:1]) if each and each.size >= SECOND_SHARE * merits[0].size]
    if told == threats[:1] and subject != "this":
        return f"After the move played, {_threat(told[0])}."
    return " ".join(f"{_gain(each, subject) if each is gain else _spared(each)}." for each in told)


def _weigh_up(rehearsal: Rehearsal, line: Line, best: Line) -> str:
    merits, drawbacks = _merits(rehearsal, line, best)[:1], _merits(rehearsal, best, line)[:1]
    told = [f"{_lessened(each) if each.outcome.who else _gain(each, 'this')}." for each in merits]
    for each in drawbacks:
        if each.outcome.who:
            lead = "After this," if not merits else "But" if merits[0].outcome.who else "But after this,"
            told.append(f"{lead} {_threat(each)}.")
        else:
            told.append(f"{'But the' if merits else 'The'} first {_achieves(each)}.")
    return " ".join(told) or "Nothing stands out between this and the first."


def _either_way(rehearsal: Rehearsal, lines: Sequence[Line]) -> str:
    shared = [
        outcome
        for key, outcome in rehearsal.outcomes.items()
        if not (outcome.who or outcome.count or key in rehearsal.already)
        and outcome.weight >= TRIFLE
        and all(fmean(line.amounts(key)) >= ALWAYS for line in lines)
    ]
    if not shared:
        return ALIKE
    deed = _third_person(max(shared, key=lambda each: each.weight).deed)
    return f"There is little between these: each line {deed}." if len(lines) > 1 else f"Played on, this {deed}."


def _gain(gain: Difference, subject: str) -> str:
    return f"{opening(subject) if gain.at_once else f'Played on, {subject}'} {_achieves(gain)}"


def _achieves(gain: Difference) -> str:
    deed = gain.outcome.deed
    if gain.outcome.count:
        return _third_person(_counted(gain))
    if gain.own >= ALWAYS and gain.other <= USUALLY:
        return _third_person(deed)
    if gain.other > SELDOM * gain.own:
        return f"is likelier to {deed}"
    return f"usually {_third_person(deed)}" if gain.own >= USUALLY else f"may {deed}"


def _spared(threat: Difference) -> str:
    is_stark = threat.outcome.count or threat.own <= SELDOM * threat.other
    return f"Otherwise {_threat(threat)}" if is_stark else _lessened(threat)


def _lessened(threat: Difference) -> str:
    who = threat.outcome.who
    if threat.outcome.count:
        return f"After this, {who} would {_counted(threat, less=True)}"
    return f"After this, {who} {'are' if who == 'you' else 'is'} less likely to {threat.outcome.deed}"


def _threat(threat: Difference) -> str:
    """As it stands in the line that has more of it."""
    who, deed = threat.outcome.who, threat.outcome.deed
    if threat.outcome.count:
        return f"{who} would {_counted(threat)}"
    if threat.own > SELDOM * threat.other:
        return f"{who} {'are' if who == 'you' else 'is'} likelier to {deed}"
    chances = ((ALWAYS, "would"), (USUALLY, "would probably"), (OFTEN, "may well"), (0, "might"))
    return f"{who} {next(words for least, words in chances if threat.other >= least)} {deed}"


def _counted(difference: Difference, less: bool = False) -> str:
    assert difference.outcome.count
    amount = difference.outcome.count(round(abs(difference.own - difference.other)))
    if less:
        amount += " less"
    elif difference.own and difference.other:
        number, space, unit = amount.partition(" ")
        amount = f"{number} more{space}{unit}"
    return difference.outcome.deed.replace("{}", amount if difference.steady else f"about {amount}", 1)


def _third_person(deed: str) -> str:
    verb, space, rest = deed.partition(" ")
    return f"{verb}{'es' if verb.endswith(('s', 'sh', 'ch', 'o')) else 's'}{space}{rest}"
