"""Finds the cards whose triggers could set each other off without end, for `pack check` to name."""

from collections.abc import Iterable, Iterator

from driftdeck.engine.errors import quote
from driftdeck.engine.presentation.english import join
from driftdeck.packs.effects.calls import Calls, every_call
from driftdeck.packs.effects.triggers import DEEPEST_CHAIN
from driftdeck.packs.effects.vocabulary import Vocabulary
from driftdeck.packs.effects.words import WHEN, Nested


def loop_notes(vocabulary: Vocabulary, cards: Iterable[tuple[str, Calls]]) -> Iterator[str]:
    """A sentence for each loop, from each card's name and cell. A trigger with a limit ends a loop, so is in none."""
    links = [
        (name, call.calls(0)[0].word, raised)
        for name, calls in cards
        for call in every_call(calls)
        if call.word == WHEN.name and len(call.arguments) < len(WHEN.parameters)
        for raised in _raised(vocabulary, call.calls(1), "effect")
    ]
    leads_to = {event: {event} for _, cause, raised in links for event in (cause, raised)}
    steps = {(cause, raised) for _, cause, raised in links}
    for _ in leads_to:
        for cause, raised in steps:
            leads_to[cause] |= leads_to[raised]
    loops: dict[frozenset[str], dict[str, None]] = {}
    for name, cause, raised in links:
        if cause in leads_to[raised]:
            loops.setdefault(frozenset(leads_to[cause]), {})[quote(name)] = None
    for names in loops.values():
        whom = "each other" if len(names) > 1 else "itself"
        yield f"{join(list(names))} could set {whom} off again and again. A chain of triggers stops at {DEEPEST_CHAIN}"


def _raised(vocabulary: Vocabulary, calls: Calls, kind: str) -> Iterator[str]:
    for call in calls:
        word = vocabulary.kinds[kind][call.word]
        yield from word.raises
        for index in range(len(call.arguments)):
            if isinstance(parameter := word.parameter(index), Nested):
                yield from _raised(vocabulary, call.calls(index), parameter.kind)
