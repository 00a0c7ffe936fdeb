from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    """How a game ended. Several `winners` share the win. `capped` means that a round limit ended it."""

    winners: list[int]
    scores: list[int]
    reason: str
    capped: bool
