"""Where hexes are drawn. A hex has a radius of 40 units, and the first tile's centre is the origin."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import atan2, cos, degrees, dist, radians, sin, sqrt

from driftdeck.games.xia.model.board import Board
from driftdeck.games.xia.model.hexes import STEPS

Axial = tuple[int, int]
Point = tuple[int, int]
Edge = tuple[Axial, int]  # a hex, and a direction from it

RADIUS = 40
_CORNERS = [(RADIUS * cos(radians(angle)), RADIUS * sin(radians(angle))) for angle in range(-120, 240, 60)]


def axial(board: Board, space: int) -> Axial:
    return board.q[space], board.r[space]


def beside(place: Axial, direction: int) -> Axial:
    return place[0] + STEPS[direction][0], place[1] + STEPS[direction][1]


def centre(place: Axial, offset: tuple[float, float] = (0, 0)) -> Point:
    q, r = place
    return round(1.5 * RADIUS * q + offset[0]), round(sqrt(3) * RADIUS * (r + q / 2) + offset[1])


def point(board: Board, space: int) -> Point:
    return centre(axial(board, space))


def middle(points: Sequence[Point]) -> Point:
    return round(sum(x for x, _ in points) / len(points)), round(sum(y for _, y in points) / len(points))


def heading(origin: Point, target: Point) -> int:
    """In degrees, clockwise from the east."""
    return round(degrees(atan2(target[1] - origin[1], target[0] - origin[0])))


def ends(edge: Edge) -> list[Point]:
    """Clockwise about the hex."""
    place, direction = edge
    return [centre(place, _CORNERS[corner % 6]) for corner in (direction, direction + 1)]


def line(points: Iterable[Point]) -> str:
    """As an SVG path, as are the next two."""
    return "M" + " ".join(f"{x} {y}" for x, y in points)


def hexes(places: Iterable[Axial]) -> str:
    return "".join(map(_hex, places))


@lru_cache(4096)
def _hex(place: Axial) -> str:
    return line(centre(place, corner) for corner in _CORNERS) + "z"


def strokes(edges: Iterable[Edge]) -> str:
    return "".join(line(ends(edge)) for edge in edges)


def rim(places: Sequence[Axial]) -> list[Edge]:
    """The edges that lead out of a patch of hexes."""
    inside = set(places)
    return [(place, way) for place in places for way in range(6) if beside(place, way) not in inside]


def inner_circle(places: Sequence[Axial]) -> tuple[int, int, int]:
    """The centre and radius of a disc that fills a patch of hexes."""
    points = [centre(place) for place in places]
    edges = [each for edge in rim(places) for each in (ends(edge)[0], middle(ends(edge)))]
    radius, best = max((min(dist(each, edge) for edge in edges), each) for each in [middle(points), *points])
    return *best, round(radius)
