"""Lays out the graph of winning chances, in percentages of its width and height."""

from dataclasses import dataclass
from itertools import pairwise

from driftdeck.bots.review import Point

MOST_COLUMNS = 120


@dataclass(frozen=True)
class Column:
    """A strip of the graph that links to one moment."""

    left: float
    width: float
    point: Point


@dataclass(frozen=True)
class Graph:
    """`line` and `band` are SVG points. `spots` gives each decision's place, by its number."""

    line: str
    band: str
    columns: list[Column]
    spots: dict[int, tuple[float, float]]
    moves: int


def graph_of(points: list[Point], moves: int) -> Graph:
    def spot(point: Point, noises: int = 0) -> tuple[float, float]:
        chance = min(1.0, max(0.0, point["chance"] + noises * point["noise"]))
        return round(100 * point["number"] / max(1, moves), 2), round(100 * (1 - chance), 2)

    def written(spots: list[tuple[float, float]]) -> str:
        return " ".join(f"{x},{y}" for x, y in spots)

    linked = points[:: 1 + len(points) // MOST_COLUMNS]
    middles = [(spot(one)[0] + spot(other)[0]) / 2 for one, other in pairwise(linked)]
    edges = zip([0.0, *middles], [*middles, 100.0], linked, strict=False)
    return Graph(
        line=written([spot(point) for point in points]),
        band=written([spot(point, 1) for point in points] + [spot(point, -1) for point in reversed(points)]),
        columns=[Column(round(left, 2), round(right - left, 2), point) for left, right, point in edges],
        spots={point["number"]: spot(point) for point in points},
        moves=moves,
    )
