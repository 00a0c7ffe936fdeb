"""What the rules report: events as they run, for logs, animation and statistics, and at the end a result."""

from dataclasses import dataclass, field
from typing import Any

Facts = dict[str, Any]


@dataclass(frozen=True)
class Event:
    """Everyone learns `kind` and `facts`; only the seats in `audience` learn `secrets`.

    `reveals` marks an event after which nothing can be undone. Any use of the dice counts as one without the mark.
    """

    kind: str
    facts: Facts
    audience: tuple[int, ...] = ()
    secrets: Facts = field(default_factory=dict)
    reveals: bool = False

    def seen_by(self, seat: int | None) -> Facts:
        """The event as that seat, or a spectator, knows it. JSON-ready."""
        return {"kind": self.kind, **self.facts, **(self.secrets if seat in self.audience else {})}


@dataclass(frozen=True)
class Result:
    """How a game ended. Several `winners` share the win. `capped` means that a round limit ended it."""

    winners: list[int]
    scores: list[int]
    reason: str
    capped: bool
