"""For a board too big to offer every move at once: the server follows what a player has selected. Provisional.

A selection belongs to one seat in one browser tab, and changes nothing in the game.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from driftdeck.engine.game import Seen
from driftdeck.engine.presentation.english import Names

Path = tuple[str, ...]  # a series of picks

CANCEL = "cancel"  # the pick that the Escape key sends


@dataclass(slots=True)
class Region:
    """A part of the table, drawn by a macro of the game's `templates/table.html`."""

    macro: str
    arguments: dict[str, Any]


@dataclass
class Panel:
    """What a selection shows. `regions` replace those of the same id, and the three lists hold `data-pick` names.

    The `lit` are what to pick next, the `playable` could start a move, and the `picked` are selected.
    A pick in `warnings` is sent only once the player has read its warning and confirmed.
    """

    hint: str
    regions: dict[str, Region] = field(default_factory=dict)
    lit: list[str] = field(default_factory=list)
    playable: list[str] = field(default_factory=list)
    picked: list[str] = field(default_factory=list)
    warnings: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Gesture:
    """What one pick does: a chain of moves, which may be empty, and the selection that follows.

    The table stops the chain at the first roll or reveal, or when another seat must decide. Undo takes it all back.
    """

    selection: Path = ()
    moves: tuple[str, ...] = ()


class Controls(ABC):
    @abstractmethod
    def panel(self, seen: Seen, selection: Path, names: Names) -> Panel:
        """The selection may name things that have since left the table."""

    @abstractmethod
    def gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture:
        """`pick` is any text that a browser sent. Raises `BadInput` with the reason why it does nothing."""

    def sequel(self, seen: Seen, selection: Path) -> Gesture | None:
        """What follows the seat's own move with no further pick, even after a roll. Asked again while it has moves."""
        return None

    def lasting(self, selection: Path) -> Path:
        """What is left of a selection when the decision changes other than by a gesture."""
        return ()
