"""Narrowing by side, kind, tag and distance, as in `count(friends, Troop, within(3))` and `friends(Troop, within(3))`.

A game supplies the sides, and one `OneOf` of its kinds and tags whose `or_call` is a kind that holds `WITHIN`.
"""

from dataclasses import dataclass

from driftdeck.packs.effects.calls import Argument, Call
from driftdeck.packs.effects.words import Number, OneOf, Word

MOST_FILTERS = 4

WITHIN = Word("within", (Number("n", 0, 99),), "Only those within n spaces.", says="within {0:# space(s)}")


@dataclass(frozen=True)
class Targets:
    """Those of the `side` that are all of the `names`, and `within` that distance if there is one."""

    side: str
    names: tuple[str, ...]
    within: int | None


def narrowed(side: str, filters: OneOf, help: str) -> Word:
    """The word for a side with filters in its brackets."""
    return Word(side, (filters,), help, extra=MOST_FILTERS - 1)


def targets_in(*arguments: Argument) -> Targets:
    """From a side alone, a side with brackets, or the arguments of a count: a side and then its filters."""
    side, *filters = arguments
    if isinstance(side, Call):
        return targets_in(side.word, *side.arguments)
    distances = [each.number(0) for each in filters if isinstance(each, Call)]
    return Targets(str(side), tuple(each for each in filters if isinstance(each, str)), min(distances, default=None))
