"""How a person builds a private set-up, such as an army, before a game. Provisional.

A set-up that is built here is plain text, so that it can be saved, shared and given on the command line.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from driftdeck.engine.presentation.controls import Region


@dataclass(frozen=True)
class Review:
    """`caption` says only what a rival may know. `counts` are by item, and a set-up with `problems` is refused."""

    caption: str
    counts: dict[str, int]
    problems: list[str]
    summary: Region


class Builder(ABC):
    noun: str  # what a set-up is called
    default: str  # what a seat without one gets

    @abstractmethod
    def presets(self) -> dict[str, str]:
        """Ready set-ups to start from, by name."""

    @abstractmethod
    def catalogue(self) -> Region:
        """Everything that can be added."""

    @abstractmethod
    def edit(self, text: str, item: str, change: int) -> str:
        """The set-up with more or fewer of one item."""

    @abstractmethod
    def review(self, text: str) -> Review: ...
