"""Where things lie on the table: tokens on their grids, and planets round the ring. A cell is 100 units wide."""

import math
from dataclasses import dataclass
from functools import lru_cache

from driftdeck.games.space_bastards.model.packing import Packer
from driftdeck.games.space_bastards.model.race_counts import from_list
from driftdeck.packs.shapes import Cells, aligned, cells_of, rotations, size_of

# The shape that each look is drawn to fill. On any other shape, its portrait stands in the first cell.
DRAWN_SHAPES = {"toad": "#", "potato": "##", "cactus": "#/#/#", "toucan": "##/#.", "slug": "##/##"}
CELL = 100
INSET = 17  # from a cell's edge to the path of a token's outline, which a thick stroke rounds off
WIDEST_GLOBE = 5.8  # cells
GRIDS_KEPT = 256

Creature = tuple[int, str, bool, int]  # the first four fields of its `Token`


@dataclass(frozen=True)
class Outline:
    """A race's shape in one rotation. `pose` turns its drawing to match, or is None where only a portrait fits."""

    number: int
    cells: Cells
    height: int
    width: int
    path: str
    pose: str | None


@dataclass(frozen=True)
class Token:
    """`row` and `column` are those of its first cell. `number` tells it from the owner's others of its kind there."""

    seat: int
    race: str
    dead: bool
    number: int
    row: int
    column: int
    cells: Cells


@dataclass(frozen=True)
class DrawnGrid:
    """A grid with its tokens. `globe` is the width, in cells, of a planet that suits it.

    Where space is short, ships wait in its top right corner, or its top left if the grid `fills_corner`.
    """

    path: str
    height: int
    width: int
    globe: float
    fills_corner: bool
    tokens: list[Token]


@dataclass(frozen=True)
class Ring:
    """The planets round the edge of a grid. `spots` has the row and column of each."""

    rows: int
    columns: int
    spots: list[tuple[int, int]]


def outlines_of(shape: Cells, look: str) -> dict[Cells, Outline]:
    return {cells: _outline(number, cells, look) for number, cells in enumerate(rotations(shape))}


def _outline(number: int, cells: Cells, look: str) -> Outline:
    boxes = []
    for row, column in cells:
        wide, tall = (row, column + 1) in cells, (row + 1, column) in cells
        spans = [(1 + wide, 1), (1, 1 + tall)] + [(2, 2)] * (wide and tall and (row + 1, column + 1) in cells)
        for across, down in dict.fromkeys(spans):
            width, height = across * CELL - 2 * INSET, down * CELL - 2 * INSET
            boxes.append(f"M{column * CELL + INSET} {row * CELL + INSET}h{width}v{height}h-{width}z")
    height, width = size_of(cells)
    poses = rotations(cells_of(DRAWN_SHAPES[look]))
    pose = None
    if cells in poses:
        turns = poses.index(cells)
        x, y = [(0, 0), (width, 0), (width, height), (0, height)][turns]
        pose = f"translate({x * CELL} {y * CELL}) rotate({90 * turns})"
    return Outline(number, cells, height, width, "".join(boxes), pose)


@lru_cache(maxsize=GRIDS_KEPT)
def lay_out(packer: Packer, by_race: tuple[tuple[Creature, ...], ...]) -> DrawnGrid:
    layout = packer.layout(from_list([len(creatures) for creatures in by_race]))
    tokens = [
        Token(*creature, *cells[0], aligned(cells))
        for creatures, spots in zip(by_race, layout, strict=True)
        for creature, cells in zip(creatures, spots, strict=True)
    ]
    height, width = size_of(packer.grid)
    globe = max(min(math.sqrt(len(packer.grid)) * 1.33, WIDEST_GLOBE), max(height, width) + 0.6)
    path = "".join(f"M{column * CELL + 5} {row * CELL + 5}h90v90h-90z" for row, column in packer.grid)
    return DrawnGrid(path, height, width, round(globe, 2), (0, width - 1) in packer.grid, tokens)


def rings_of(planets: int) -> dict[str, Ring]:
    """For a large screen, an upright phone and a phone on its side."""
    half = math.ceil(planets / 2)
    return {
        "wide": _ring(planets, max(3, half - 2), 4),
        "tall": _ring(planets, max(4, half - 1), 3),
        "flat": _ring(planets, 2, half),
    }


def _ring(planets: int, rows: int, columns: int) -> Ring:
    """Clockwise, and evenly spread."""
    edge = [(1, column) for column in range(1, columns + 1)] + [(row, columns) for row in range(2, rows)]
    edge += [(rows + 1 - row, columns + 1 - column) for row, column in edge]
    return Ring(rows, columns, [edge[math.ceil(n * len(edge) / planets)] for n in range(planets)])
