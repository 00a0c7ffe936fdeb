"""A refit that is not yet made. It is kept in the selection, so the game knows nothing of it."""

import json
from dataclasses import astuple, dataclass, replace
from zlib import crc32

from driftdeck.engine.presenter import Path, View
from driftdeck.games.xia.model.terms import NONE

DRAFTING, KEPT = "drafting", "kept"

Placed = tuple[int, int]  # an outfit or a kind of cargo, and its place as in a move


@dataclass(frozen=True)
class HeldPiece:
    """The selected piece. It has a `place` if it is on the hold. One that is `held` may be put on top of cargo."""

    is_cargo: bool
    kind: int
    turn: int = 0
    place: int = NONE
    held: bool = True


@dataclass(frozen=True)
class Draft:
    """`opener` is the move that starts the refit, if it has not started. Cargo of one kind is in the order taken."""

    opener: str
    outfits: tuple[Placed, ...]
    cargo: tuple[Placed, ...]
    hand: HeldPiece | None = None

    def written(self) -> Path:
        return DRAFTING, json.dumps(astuple(self))

    def kept(self, view: View) -> Path:
        """As it is confirmed at this moment, in case that is undone."""
        return KEPT, _stamp(view), *replace(self, hand=None).written()


def revived(kept: Path, view: View) -> Path:
    return kept[2:] if kept[1] == _stamp(view) else ()


def _stamp(view: View) -> str:
    return str(crc32(json.dumps(view, sort_keys=True).encode()))


def draft_in(selection: Path) -> Draft | None:
    if selection[:1] != (DRAFTING,):
        return None
    opener, outfits, cargo, hand = json.loads(selection[1])
    return Draft(opener, tuple(map(tuple, outfits)), tuple(map(tuple, cargo)), hand and HeldPiece(*hand))
