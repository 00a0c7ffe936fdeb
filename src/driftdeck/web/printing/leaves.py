"""Where each piece lies on which page. Lengths are millimetres, from the corner of the area that is printed on."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from markupsafe import Markup

from driftdeck.engine.presentation.components import POKER
from driftdeck.web.printing.kit import Piece

WIDTH, HEIGHT = 3 * POKER[0], 3 * POKER[1]  # which leaves a quarter of an inch round a Letter page
SLACK = 0.01


@dataclass(frozen=True)
class Spot:
    """A rectangle to cut out. It shows `face` from the point (`left`, `top`) of it."""

    face: Markup
    x: float
    y: float
    width: float
    height: float
    left: float = 0
    top: float = 0


@dataclass
class Leaf:
    """One side of a sheet."""

    caption: str
    spots: list[Spot] = field(default_factory=list)


def two_sided(pieces: list[Piece]) -> Iterator[Leaf]:
    """Each front is followed by its back, mirrored for a sheet that is turned on its long edge."""
    for placed in _packed(pieces):
        yield _leaf(placed)
        backs = [
            Spot(each.back, WIDTH - x - each.width, y, each.width, each.height) for each, x, y in placed if each.back
        ]
        yield Leaf("Backs of the page before", backs)


def one_sided(pieces: list[Piece]) -> Iterator[Leaf]:
    yield from map(_leaf, _packed([each for each in pieces if fits_a_page(each)]))
    for piece in (each for each in pieces if not fits_a_page(each) for _ in range(each.copies)):
        rows, columns = math.ceil(piece.height / HEIGHT), math.ceil(piece.width / WIDTH)
        width, height = piece.width / columns, piece.height / rows
        for row, column in itertools.product(range(rows), range(columns)):
            caption = f"{piece.name}: part {column + 1} of {columns} across, {row + 1} of {rows} down"
            yield Leaf(caption, [Spot(piece.front, 0, 0, width, height, column * width, row * height)])


def for_a_shop(cards: list[Piece], backs: bool) -> Iterator[Leaf]:
    for card in (each for each in cards for _ in range(each.copies)):
        for face in (card.front, card.back or Markup())[: 1 + backs]:
            yield Leaf("", [Spot(face, 0, 0, *POKER)])


def fits_a_page(piece: Piece) -> bool:
    return piece.width <= WIDTH + SLACK and piece.height <= HEIGHT + SLACK


def _leaf(placed: list[tuple[Piece, float, float]]) -> Leaf:
    groups = list(dict.fromkeys(each.group for each, _, _ in placed))
    return Leaf(", ".join(groups[:2]), [Spot(each.front, x, y, each.width, each.height) for each, x, y in placed])


def _packed(pieces: list[Piece]) -> Iterator[list[tuple[Piece, float, float]]]:
    """In rows, tallest first and edge to edge, so that one cut serves two. Cards have pages of their own."""
    cards = [each for each in pieces if each.kind == "card"]
    others = sorted((each for each in pieces if each.kind != "card"), key=lambda each: -each.height)
    for kind in (cards, others):
        placed: list[tuple[Piece, float, float]] = []
        x = y = bottom = 0.0
        for piece in (each for each in kind for _ in range(each.copies)):
            if x + piece.width > WIDTH + SLACK:
                x, y = 0.0, bottom
            if y + piece.height > HEIGHT + SLACK:
                yield placed
                placed, x, y, bottom = [], 0.0, 0.0, 0.0
            placed.append((piece, x, y))
            x, bottom = x + piece.width, max(bottom, y + piece.height)
        if placed:
            yield placed
