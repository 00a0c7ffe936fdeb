"""What a presenter makes of a line that the coach played out, so that it can say why a move is good. Provisional."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from driftdeck.engine.events import Facts


@dataclass(frozen=True)
class Playout:
    """One line, in one imagined world, as the seat would know it: its view before and after, and the events between."""

    seat: int
    before: dict[str, Any]
    events: list[Facts]
    after: dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    """Something that came of a line. `deed` begins with a plain verb: "bank Mars".

    With no `who` it is the move's doing, and good. Otherwise it is what "you", "Vega" or "the Enemy" did or suffered,
    and bad. `weight` says how much it matters, where 1 is a whole game.

    A deed that is counted has `{}` for its `amount`, which `count` words, and its weight is for each one.
    Of two gains that are `about` one thing, the weightier makes the other no merit. One that `settles` the thing
    forestalls a threat to it, which is then called by its `short` deed: "steal it".
    """

    deed: str
    weight: float
    who: str = ""
    amount: float = 1
    count: Callable[[int], str] | None = None
    about: str = ""
    settles: bool = False
    short: str = ""
