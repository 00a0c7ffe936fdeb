"""The cells of titles, events and missions, in words."""

import re
from functools import lru_cache

from driftdeck.engine.presentation.english import opening
from driftdeck.games.xia.content.vocabulary import VOCABULARY
from driftdeck.packs.effects.wording import Wording

WORDING = Wording(VOCABULARY)
THEY = re.compile(r"\b(they|their)\b")
HOLDERS_OWN = ("objective", "skill", "term")  # the kinds of cell that speak to one captain


@lru_cache(maxsize=1000)
def clauses(cell: str, kind: str) -> tuple[str, ...]:
    """Each is a sentence with neither its capital nor its full stop."""
    said = [WORDING.call(call, kind) for call in VOCABULARY.parse(cell, kind)]
    if kind in HOLDERS_OWN:
        return tuple(re.sub(r"\bthey\b", "you", re.sub(r"\b(their|a captain's)\b", "your", each)) for each in said)
    whom = "for each captain, " if kind == "rule" else "for the captain who drew this, "
    return tuple(whom + each if THEY.search(each.partition("captain")[0]) else each for each in said)


def sentences(cell: str, kind: str) -> str:
    return " ".join(f"{opening(each)}." for each in clauses(cell, kind))
