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
WIDEST_GLOBE = 5.8  # cells: two such, of 32 px each, fit across a phone
RING_COLUMNS = 4
FEWEST_RING_ROWS = 3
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
    """A grid with its tokens. `globe` is the width, in cells, of a planet that suits it."""

    path: str
    height: int
    width: int
    globe: float
    tokens: list[Token]


@dataclass(frozen=True)
class RingSpot:
    """Grid lines on a wide screen, and on a narrow one, where the ring is two columns."""

    row: int
    column: int
    narrow_row: int
    narrow_column: int


@dataclass(frozen=True)
class Ring:
    rows: int
    narrow_rows: int
    spots: list[RingSpot]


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
    return DrawnGrid(path, height, width, round(globe, 2), tokens)


def ring_of(planets: int) -> Ring:
    """Clockwise, spread evenly round the edge of a grid."""
    half = math.ceil(planets / 2)
    rows, columns = max(FEWEST_RING_ROWS, half - RING_COLUMNS + 2), range(1, RING_COLUMNS + 1)
    edge = [(1, column) for column in columns] + [(row, RING_COLUMNS) for row in range(2, rows)]
    edge += [(rows + 1 - row, RING_COLUMNS + 1 - column) for row, column in edge]
    narrow = [(row, 2) for row in range(1, half + 1)] + [(row, 1) for row in range(planets - half, 0, -1)]
    spots = [RingSpot(*edge[math.ceil(n * len(edge) / planets)], *narrow[n]) for n in range(planets)]
    return Ring(rows, half, spots)
