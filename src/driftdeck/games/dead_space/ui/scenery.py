"""Turns a map's marks into the shapes that draw it, in units of one space: x runs along the field, and y across."""

from dataclasses import dataclass
from random import Random

from driftdeck.games.dead_space.model.ground import OPEN, ROCK, ROUGH

Point = tuple[float, float]

LITTER = ("crater", "stones", "crack", "crater", "stones", "ribs")
LITTERED = 0.11  # of the open spaces
RAGGED = 0.07  # how far an outline strays from the grid


@dataclass(frozen=True)
class Scenery:
    """SVG paths, and the litter on open ground: each piece's symbol, x, y and size. Litter changes nothing."""

    rock: str
    crags: str
    rough: str
    ripples: str
    litter: list[tuple[str, float, float, float]]


def scenery(rows: list[str]) -> Scenery:
    """The same ground always looks the same."""
    chance = Random("".join(rows))
    rock, rough, bare = (
        [(x, y) for x, row in enumerate(rows) for y, each in enumerate(row) if each == mark]
        for mark in (ROCK, ROUGH, OPEN)
    )

    def near(x: float, y: float, spread: float) -> Point:
        return round(x + chance.uniform(-spread, spread), 2), round(y + chance.uniform(-spread, spread), 2)

    def ragged(spaces: list[tuple[int, int]]) -> list[list[Point]]:
        return [[near(*point, RAGGED) for point in loop] for loop in _outlines(spaces)]

    def crag(x: int, y: int) -> list[Point]:
        corners = (0.2, 0.6), (0.3, 0.25), (0.6, 0.15), (0.8, 0.45), (0.6, 0.7)
        return [near(x + along, y + across, 0.12) for along, across in corners]

    return Scenery(
        rock="".join(map(_polygon, ragged(rock))),
        crags="".join(_polygon(crag(x, y)) for x, y in rock if chance.random() < 0.7),
        rough="".join(map(_curve, ragged(rough))),
        ripples="".join(
            "M{} {}q.1-.1.2 0t.2 0".format(*near(x + 0.3, y + across, 0.12)) for x, y in rough for across in (0.3, 0.7)
        ),
        litter=[
            (chance.choice(LITTER), *near(x, y, 0.3), round(chance.uniform(0.6, 1.5), 1))
            for x, y in chance.sample(bare, int(len(bare) * LITTERED))
        ],
    )


def _outlines(spaces: list[tuple[int, int]]) -> list[list[Point]]:
    """The loops round each patch of these spaces. Each edge gives two points, which cuts the corners off."""
    edges = set()
    for x, y in spaces:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        edges |= set(zip(corners, corners[1:] + corners[:1], strict=True))
    left = sorted(edge for edge in edges if edge[::-1] not in edges)
    loops: list[list[Point]] = []
    end = None
    while left:
        edge = next((each for each in left if each[0] == end), left[0])
        if edge[0] != end:
            loops.append([])
        left.remove(edge)
        (x, y), end = edge
        loops[-1] += [(x + (end[0] - x) * share, y + (end[1] - y) * share) for share in (0.22, 0.78)]
    return loops


def _polygon(points: list[Point]) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in points) + "z"


def _curve(points: list[Point]) -> str:
    """Through the middle of each side."""
    sides = zip(points, points[1:] + points[:1], strict=True)
    middles = [f"{(x + next_x) / 2:.2f} {(y + next_y) / 2:.2f}" for (x, y), (next_x, next_y) in sides]
    return f"M{middles[-1]}" + "".join(f"Q{x} {y} {middle}" for (x, y), middle in zip(points, middles, strict=True))
