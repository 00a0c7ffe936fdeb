"""What a presenter is given, and gives back, for the end screen. Provisional."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from driftdeck.engine.events import Facts, Result
from driftdeck.engine.presentation.controls import Region


@dataclass(frozen=True)
class Course:
    """A finished game. `events` and `scores` have an entry for the deal, and then one for each move.

    The events are as the reader knows them. `views` has every seat's last, since the record is now open to all.
    """

    events: list[list[Facts]]
    scores: list[list[int]]
    views: list[dict[str, Any]]
    result: Result

    def follow(self, start: Any, step: Callable[[Any, Facts], Any]) -> list[Any]:
        """A value at each entry. `step` gives it anew after one event."""
        values, value = [], start
        for events in self.events:
            for event in events:
                value = step(value, event)
            values.append(value)
        return values

    def total(self, amount: Callable[[Facts], float]) -> list[float]:
        """A running total at each entry."""
        return list(accumulate(sum(map(amount, events)) for events in self.events))

    def rounds(self, key: str = "round") -> list[int]:
        """The round of each entry, from the events that have one under `key`."""
        return self.follow(0, lambda number, event: event.get(key, number))


@dataclass(frozen=True)
class Lane:
    """A line of the graph, with a value for each entry of the course. One that is no seat's has a `label`."""

    values: Sequence[float]
    seat: int | None = None
    label: str = ""


@dataclass(frozen=True)
class Reveal:
    """What a seat had kept to itself."""

    title: str
    text: str
    pictures: Sequence[Region] = ()


@dataclass(frozen=True)
class Finale:
    """The race is run by `lanes`, which count `title`, towards `goal`. `shading` lies behind it, on its own scale.

    A turning point is told by the log's line for an event of one of the kinds in `deeds`. A gap in the scores is
    counted in `unit`. `closeness` replaces the sentence on that gap, and `reveals` are by seat.
    """

    lanes: Sequence[Lane]
    title: str = "Score"
    unit: tuple[str, str] = ("point", "points")
    goal: float | None = None
    rounds: Sequence[int] = ()
    round_name: str = "Round"
    deeds: Sequence[str] = ()
    shading: Sequence[Lane] = ()
    shading_title: str = ""
    closeness: str = ""
    reveals: dict[int, Reveal] = field(default_factory=dict)


def lanes_of(rows: Iterable[Sequence[float]]) -> list[Lane]:
    """A lane for each seat, from rows such as a course's scores."""
    return [Lane(values, seat) for seat, values in enumerate(zip(*rows, strict=True))]
