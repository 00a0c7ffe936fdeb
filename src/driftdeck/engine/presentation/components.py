"""What a game lays on a real table. Provisional.

A game's `printing.py` has `components(content, constants)`, where `constants` are its presenter's, and `PICTURED`,
the tables whose rows may have their own art. Its `templates/print.html` draws them, and `static/print.css` sizes them.
"""

from dataclasses import dataclass
from typing import Any, Literal

from driftdeck.engine.presentation.controls import Region

POKER = (63.5, 88.9)

Kind = Literal["card", "board", "token"]


@dataclass(frozen=True)
class Component:
    """`size` is in millimetres. `table` and `row` say where the pack defines it.

    One with no copies is only for the gallery, as the other side of a card is. A `shaped` one is cut along its outline.
    """

    group: str
    name: str
    front: Region
    back: Region | None = None
    copies: int = 1
    table: str = ""
    row: str = ""
    kind: Kind = "card"
    size: tuple[float, float] = POKER
    shaped: bool = False


def side(macro: str, /, **arguments: Any) -> Region:
    return Region(macro, arguments)


def token(group: str, name: str, front: Region, copies: int, across: float, back: Region | None = None) -> Component:
    return Component(group, name, front, back, copies, kind="token", size=(across, across))
