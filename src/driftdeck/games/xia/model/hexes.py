# compiled
"""The geometry of flat-topped hexes and of 19-hex sectors (XIA-4.1, XIA-4.2). Hexes count from 0 here."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.games.xia.model.terms import Direction

HEXES: Final = 19
SIDES: Final = 6
WIDTH: Final = 5  # of a sector, in hexes
LONGEST_SIGHT: Final = 8

DIRECTIONS: Final = ("n", "ne", "se", "s", "sw", "nw")
STEPS: Final = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]
SIDE_OFFSETS: Final = [(5, -3), (3, 2), (-2, 5), (-5, 3), (-3, -2), (2, -5)]
SYMBOLS: Final = ("bar", "square", "circle", "arrow", "cup", "line")
PLACES: Final = [(q, r) for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2]
OUTER_RING: Final = [7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 0, 3]  # clockwise from the top
INNER_HEXES: Final = [4, 5, 8, 9, 10, 13, 14]


def length(q: i64, r: i64) -> i64:
    """The number of steps from (0, 0)."""
    s = q + r
    return ((q if q > 0 else -q) + (r if r > 0 else -r) + (s if s > 0 else -s)) >> 1


def turned(q: int, r: int, turns: int) -> tuple[int, int]:
    for _ in range(turns):
        q, r = -r, q + r
    return q, r


def _lying_hexes() -> vec[i64]:
    found = [-1] * (SIDES * WIDTH * WIDTH)
    for turns in range(SIDES):
        for each, place in enumerate(PLACES):
            q, r = turned(place[0], place[1], turns)
            found[(turns * WIDTH + q + 2) * WIDTH + r + 2] = each
    return vec[i64](found)


_LYING_HEXES: Final = _lying_hexes()


def hex_at(q: i64, r: i64, turns: i64) -> i64:
    """The hex at this offset from the centre of a turned sector, or -1."""
    if -2 <= q <= 2 and -2 <= r <= 2:
        return _LYING_HEXES[(turns * WIDTH + q + 2) * WIDTH + r + 2]
    return -1


_OFFSETS: Final = vec[i64]([part for turns in range(SIDES) for q, r in PLACES for part in turned(q, r, turns)])
_STEPS: Final = vec[i64]([part for step in STEPS for part in step])
_INSIDE: Final = vec[i64]([hex_at(q + step[0], r + step[1], 0) for q, r in PLACES for step in STEPS])


def offset_of(place: i64, turns: i64) -> tuple[i64, i64]:
    """The inverse of `hex_at`."""
    return _OFFSETS[2 * (turns * HEXES + place)], _OFFSETS[2 * (turns * HEXES + place) + 1]


def step_towards(direction: Direction) -> tuple[i64, i64]:
    return _STEPS[2 * direction], _STEPS[2 * direction + 1]


def inside_neighbour(place: i64, direction: Direction) -> i64:
    """Within a sector that is not turned, or -1."""
    return _INSIDE[place * SIDES + direction]


def opposite(direction: Direction) -> Direction:
    return (direction + 3) % SIDES


def touch(one: int, other: int) -> bool:
    """Whether two hexes of one sector are neighbours."""
    return length(PLACES[one][0] - PLACES[other][0], PLACES[one][1] - PLACES[other][1]) == 1


def side_towards(q: i64, r: i64) -> Direction:
    """The side of a sector across which a hex just outside it lies, given from the sector's centre."""
    for side in range(SIDES):
        if length(q - SIDE_OFFSETS[side][0], r - SIDE_OFFSETS[side][1]) <= 2:
            return side
    raise ValueError("the hex is not beside the sector")


@final
class Sightline:
    """XIA-8.2: the directions taken by the two traces from one hex to another."""

    def __init__(self, q: int, r: int) -> None:
        self.one = _trace(q, r, 1e-6)
        self.other = _trace(q, r, -1e-6)


def _trace(q: int, r: int, nudge: float) -> vec[i64]:
    steps: int = length(q, r)
    hexes = [(0, 0)]
    hexes += [_nearest(q * each / steps + nudge, r * each / steps + 2 * nudge) for each in range(1, steps + 1)]
    moves = [(hexes[each + 1][0] - hexes[each][0], hexes[each + 1][1] - hexes[each][1]) for each in range(steps)]
    return vec[i64]([STEPS.index(move) for move in moves])


def _nearest(q: float, r: float) -> tuple[int, int]:
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if off_q > off_r and off_q > off_s:
        return -whole_r - whole_s, whole_r
    return (whole_q, -whole_q - whole_s) if off_r > off_s else (whole_q, whole_r)


_SPAN: Final = 2 * LONGEST_SIGHT + 1
_SIGHTLINES: Final = [Sightline(q - LONGEST_SIGHT, r - LONGEST_SIGHT) for q in range(_SPAN) for r in range(_SPAN)]


def sightline(q: i64, r: i64) -> Sightline:
    """To the hex at this offset, which is within `LONGEST_SIGHT`."""
    return _SIGHTLINES[(q + LONGEST_SIGHT) * _SPAN + r + LONGEST_SIGHT]
