"""Picks out what a designer should hear first.

Every test of one report is corrected together, by Holm's method. What passes, and is large enough to matter, is
ranked by the change in the odds of winning that its interval supports. A correlation counts for much less.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import median

from driftdeck.engine.presenter import join
from driftdeck.lab.analysis import wording
from driftdeck.lab.analysis.metrics import Figures
from driftdeck.lab.analysis.statistics import ALPHA, Estimate, Gap, holm, log_odds
from driftdeck.lab.running.tally import Z_95, Tally
from driftdeck.lab.store.manifest import CountsEntry, Manifest

EFFECT, CORRELATION, COUNT = "effect", "correlation", "count"

LEAST_EFFECT = 0.02
LEAST_CORRELATION = 0.10  # beyond what is usual in its table
CORRELATION_WEIGHT = 0.9  # so that one of 40 points ranks with an effect of about 7, near even odds
NEARLY_ALL = 0.95  # the few who lacked what nearly all had mostly had short games, which says nothing of the thing
FEWEST_PEERS = 3
MOST_CAPPED = 0.02
LEAST_USE = 0.02
UNUSED_WEIGHT = 0.02
MOST_NAMED = 6


@dataclass(frozen=True)
class Finding:
    """`table` and `subject` say which row it is about. `p` is corrected."""

    table: str
    subject: str
    evidence: str
    title: str
    text: str
    p: float | None
    weight: float


@dataclass(frozen=True)
class _Test:
    table: str
    subject: str
    gap: Gap
    word: Callable[[float], Finding | None]  # given the corrected p


class Findings:
    """`p` has the corrected p-value of every test, by table and subject."""

    def __init__(self, manifest: Manifest, figures: Figures, tally: Tally) -> None:
        self._manifest, self._figures = manifest, figures
        tests = [*self._seats(), *(test for each in manifest.measures.of_kind("things") for test in self._things(each))]
        corrected = holm([test.gap.p for test in tests])
        self.p = {(test.table, test.subject): p for test, p in zip(tests, corrected, strict=True)}
        found = [test.word(p) for test, p in zip(tests, corrected, strict=True) if p < ALPHA]
        self.ranked = sorted([*filter(None, found), *self._counts(tally)], key=lambda each: -each.weight)

    def is_by_lot(self, entry: CountsEntry) -> bool:
        """A set-up goes round with its bot, so with unequal bots what it brings is not left to chance."""
        manifest = self._manifest
        return entry.by_lot and (len(set(manifest.seats)) == 1 or all(each is None for each in manifest.setups))

    def usual_gap(self, entry: CountsEntry) -> float:
        """Winners do more of most things, so a correlation is judged against the middle one of its table."""
        gaps = [gap.value for gap in self._gaps(entry).values()]
        return 0.0 if self.is_by_lot(entry) or len(gaps) < FEWEST_PEERS else median(gaps)

    def _gaps(self, entry: CountsEntry) -> dict[int, Gap]:
        gaps = {index: self._figures.gap(f"{entry.column}.wins", index) for index in range(len(entry.names))}
        return {index: gap for index, gap in gaps.items() if gap}

    def _seats(self) -> Iterator[_Test]:
        for seat, name in enumerate(self._figures.names["seats"]):
            if gap := self._figures.gap("seats", seat):
                yield _Test("seats", name, gap, partial(self._word_seat, seat, name, gap))

    def _word_seat(self, seat: int, name: str, gap: Gap, p: float) -> Finding | None:
        players = self._manifest.players
        if abs(gap.value) * (1 - 1 / players) < LEAST_EFFECT or (players == 2 and gap.value < 0):
            return None
        won, rest = self._figures.estimate("seats", seat), self._figures.rest("seats", seat)
        title = f"The {name.lower()} is {'favoured' if gap.value > 0 else 'at a disadvantage'}"
        even = (won.count + rest.count) / (won.of + rest.of)
        text = f"They win {wording.share(won)}, where an even share is {even:.1%}."
        return Finding("seats", name, EFFECT, title, text, p, _weight(won, rest, gap))

    def _things(self, entry: CountsEntry) -> Iterator[_Test]:
        usual, gaps = self.usual_gap(entry), self._gaps(entry)
        for index, gap in gaps.items():
            word = partial(self._word_thing, entry, index, gaps, usual)
            yield _Test(entry.key, entry.names[index], gap.beyond(usual) if usual else gap, word)

    def _word_thing(
        self, entry: CountsEntry, index: int, gaps: dict[int, Gap], usual: float, p: float
    ) -> Finding | None:
        key, name, gap = f"{entry.column}.wins", entry.names[index], gaps[index]
        had, lacked, excess = self._figures.estimate(key, index), self._figures.rest(key, index), gap.beyond(usual)
        if len(gaps) == 2 and abs(sum(each.value for each in gaps.values())) < 1e-9 and gap.value < 0:
            return None  # one of two sides: the other tells the same story
        who = f"Players who {entry.phrase.replace('{}', name)}"
        text = f"They won {wording.share(had)}. Those who might have, and did not, won {wording.share(lacked)}."
        if self.is_by_lot(entry):
            if abs(gap.value) < LEAST_EFFECT:
                return None
            title = f"{who} win {'more' if gap.value > 0 else 'less'}"
            text += f" Chance decided who did, so the gap of {wording.change(gap)} is its effect."
            return Finding(entry.key, name, EFFECT, title, text, p, _weight(had, lacked, gap))
        if abs(excess.value) < LEAST_CORRELATION or excess.value * gap.value <= 0:
            return None
        if had.of > NEARLY_ALL * (had.of + lacked.of):
            return None
        title = f"{who} win unusually {'often' if excess.value > 0 else 'seldom'}"
        text += (
            f" The gap is {wording.change(gap)}, where {wording.signed(usual)} is usual. This correlation "
            "may be a cause of winning, or only a sign of it."
        )
        weight = CORRELATION_WEIGHT * max(0.0, abs(excess.value) * _sureness(excess) - LEAST_CORRELATION)
        return Finding(entry.key, name, CORRELATION, title, text, p, weight)

    def _counts(self, tally: Tally) -> Iterator[Finding]:
        if tally.failed:
            first = tally.failures[0]
            text = f"They are in no figure here. The first is game {first.number}: {first.error}"
            yield Finding("failures", "", COUNT, f"{wording.games(tally.failed)} raised an error", text, None, 1e9)
        capped = self._figures.estimate("capped")
        if (capped.low or 0) > MOST_CAPPED:
            text = f"{wording.share(capped)} of games met the round limit. They are kept out of every other figure."
            yield Finding("endings", "", COUNT, "Some games do not end", text, None, 3 * (capped.low or 0))
        for entry in self._manifest.measures.of_kind("things"):
            uses = [self._figures.estimate(f"{entry.column}.use", index) for index in range(len(entry.names))]
            rare = [(name, use) for name, use in zip(entry.names, uses, strict=True) if (use.high or 1) < LEAST_USE]
            if rare and not entry.by_lot:
                named = [f"{name}, {wording.share(use)}" for name, use in rare[:MOST_NAMED]]
                named += [f"{len(rare) - MOST_NAMED} more"] * (len(rare) > MOST_NAMED)
                text = f"Of the players who might have, these bots hardly ever did: {join(named)}."
                yield Finding(entry.key, rare[0][0], COUNT, f"{entry.title}: seldom", text, None, UNUSED_WEIGHT)


def _sureness(gap: Gap) -> float:
    """The share of a gap that is left at the near end of its interval."""
    return max(0.0, 1 - Z_95 * gap.error / abs(gap.value))


def _weight(had: Estimate, lacked: Estimate, gap: Gap) -> float:
    everyone = log_odds(had.count + lacked.count, had.of + lacked.of)
    return abs(log_odds(had.count, had.of) - everyone) * _sureness(gap)
