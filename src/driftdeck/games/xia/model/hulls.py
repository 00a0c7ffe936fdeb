# compiled
"""The printed ships and outfits, and every way in which an outfit lies on a hold (XIA-3.1, XIA-3.7).

A hold is drawn on a *frame* of 9 by 9 squares, from `a1` to `i9`, with a margin of one. Its cells, and the squares
around them where Armor and Cargo Pods reach out, are its *spots*. Sets of spots are bits.
"""

from collections.abc import Mapping
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, gathered, only, rest, size
from driftdeck.games.xia.model.terms import NONE, Gear, Spots
from driftdeck.packs.shapes import cells_of

FRAME: Final = 9
SQUARES: Final = FRAME * FRAME
TURNS: Final = 8  # 0 to 3 quarter turns clockwise, then the same after mirroring left to right
MOST_SPOTS: Final = 61

Mark = tuple[int, int, str]  # row, column, and #, U, C or x


def square_name(square: int) -> str:
    return f"{'abcdefghi'[square % FRAME]}{square // FRAME + 1}"


def squares_of(grid: str) -> tuple[list[int], list[int]]:
    """A hold's cells, and the squares around them."""
    cells = [(row + 1) * FRAME + column + 1 for row, column in cells_of(grid)]
    near = {cell + down * FRAME + right for cell in cells for down in (-1, 0, 1) for right in (-1, 0, 1)}
    return cells, sorted(near - set(cells))


@final
class Outfit:
    def __init__(self, index: i64, slug: str, gear: i64, row: Mapping[str, Any]) -> None:
        self.index = index
        self.name: str = row["name"]
        self.slug = slug
        self.gear = gear
        self.shape: str = row["shape"]
        self.die: i64 = row["die"] or 0
        self.price: i64 = row["price"]
        self.resale: i64 = row["resale"]
        self.copies: i64 = row["copies"]
        self.is_mod = gear >= Gear.PIERCER
        self.covers = gear == Gear.PIERCER or gear == Gear.ENVIRO  # it lies on another outfit's use space

    def marks(self, turn: int) -> list[Mark]:
        """Its squares when turned, measured from its anchor: the first of them, in reading order, on the hold."""
        rows = enumerate(self.shape.split("/"))
        marks = [(row, column, mark) for row, text in rows for column, mark in enumerate(text) if mark != "."]
        if turn >= 4:
            marks = [(row, -column, mark) for row, column, mark in marks]
        for _ in range(turn % 4):
            marks = [(column, -row, mark) for row, column, mark in marks]
        top, left = min([(row, column) for row, column, mark in marks if mark != "x"])
        return sorted([(row - top, column - left, mark) for row, column, mark in marks])


@final
class Placement:
    """An outfit at one place of one hull. `place` is `anchor square * TURNS + turn`, as in a move."""

    def __init__(self, outfit: Outfit, place: i64, cells: i64, uses: i64, outside: i64) -> None:
        self.outfit = outfit
        self.gear = outfit.gear
        self.place = place
        self.cells = cells
        self.uses = uses
        self.outside = outside


@final
class Hull:
    """One of the printed ships. `square` and `spot` turn one numbering into the other."""

    def __init__(self, index: i64, slug: str, power: i64, row: Mapping[str, Any]) -> None:
        self.index = index
        self.name: str = row["name"]
        self.slug = slug
        self.tier: i64 = row["tier"]
        self.price: i64 = row["price"]
        self.impulse: i64 = row["impulse"]
        self.energy: i64 = row["energy"]
        self.power = power
        self.power_cost: i64 = row["ability_cost"]
        inside, around = squares_of(row["hold"])
        squares = inside + around
        self.cells: i64 = only(len(inside)) - 1
        self.square = vec[i64](squares)
        self.spot = vec[i64]([squares.index(each) if each in squares else NONE for each in range(SQUARES)])
        self.touching = vec[i64]([_touching(square, squares) for square in squares])
        self._placements: dict[int, list[Placement]] = {}

    def around(self, spots: Spots) -> Spots:
        """The spots that touch any of these edge to edge."""
        found: i64 = 0
        while spots:
            found |= self.touching[first(spots)]
            spots = rest(spots)
        return found

    def placements(self, outfit: Outfit) -> list[Placement]:
        """Each different way in which the outfit lies on the empty hold."""
        placements = self._placements.get(outfit.index)
        if placements is None:
            placements = self._placements[outfit.index] = self._find_placements(outfit)
        return placements

    def _find_placements(self, outfit: Outfit) -> list[Placement]:
        shapes = [outfit.marks(turn) for turn in range(TURNS)]
        placements: list[Placement] = []
        for anchor in range(size(self.cells)):
            for turn in range(TURNS):
                if shapes.index(shapes[turn]) == turn:
                    placement = self._placement(outfit, self.square[anchor], turn, shapes[turn])
                    if placement is not None:
                        placements.append(placement)
        return placements

    def _placement(self, outfit: Outfit, anchor: i64, turn: i64, marks: list[Mark]) -> Placement | None:
        cells: i64 = 0
        uses: i64 = 0
        outside: i64 = 0
        for down, right, mark in marks:
            row, column = anchor // FRAME + down, anchor % FRAME + right
            spot = self.spot[row * FRAME + column] if 0 <= row < FRAME and 0 <= column < FRAME else i64(NONE)
            if spot == NONE or (mark == "x") == bool(only(spot) & self.cells):
                return None
            if mark == "x":
                outside |= only(spot)
            else:
                cells |= only(spot)
            if mark == "U":
                uses |= only(spot)
        return Placement(outfit, anchor * TURNS + turn, cells, uses, outside)


def _touching(square: int, squares: list[int]) -> i64:
    row, column = divmod(square, FRAME)
    gaps = [abs(each // FRAME - row) + abs(each % FRAME - column) for each in squares]
    return gathered([spot for spot, gap in enumerate(gaps) if gap == 1])
