# compiled
"""The sectors laid so far: where each space lies, what it touches and what it sees."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i16, i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, only, rest
from driftdeck.games.xia.model import hexes
from driftdeck.games.xia.model.hexes import HEXES, SIDES, STEPS, length
from driftdeck.games.xia.model.terms import NONE, NOWHERE, SPACE_BITS, Direction, Space
from driftdeck.games.xia.model.tileset import Tileset

FAR: Final = 1000  # the sector distance where there is no way
KILN_AT: Final = 500  # both coordinates of the Kiln's inside, which is out of every range
ALL_HEXES: Final = list(range(HEXES))
ALL_SIDES: Final = (1 << SIDES) - 1
MOST_REMEMBERED: Final = 16
MOST_SEAMS: Final = 30  # round one sector


@final
class Tile:
    """A sector as it lies: its centre, and its clockwise turns."""

    def __init__(self, sector: i64, q: i64, r: i64, turns: i64) -> None:
        self.sector = sector
        self.q = q
        self.r = r
        self.turns = turns


@final
class Board:
    """Never changed once it is in a position, so copies of a position share it.

    `memo` is for whatever is worked out from the board alone.
    """

    def __init__(self, tileset: Tileset, base: "Board | None") -> None:
        size = tileset.size
        self.tileset = tileset
        self.q: vec[i64] = zeros(size) if base is None else base.q[:]
        self.r: vec[i64] = zeros(size) if base is None else base.r[:]
        self.links: vec[i16] = _all(size * SIDES, NOWHERE) if base is None else base.links[:]
        # As `links`, but back to the space itself where there is a shield or no hex.
        self.lanes: vec[i16] = _loops(size) if base is None else base.lanes[:]
        self.tiles: list[Tile] = []
        self.laid: i64 = 0 if base is None else base.laid  # a set of sectors, with the Kiln's inside once Nyr is there
        self.spaces: vec[i64] = vec[i64]() if base is None else _with_room(base.spaces, HEXES)
        self.gates: vec[i64] = vec[i64]() if base is None else base.gates[:]
        # Each pair of neighbours in two sectors, as `later << SPACE_BITS | earlier`.
        self.seams: vec[i64] = vec[i64]() if base is None else _with_room(base.seams, MOST_SEAMS)
        self.memo: dict[int, object] = {}
        self.legacy: dict[int, object] = {}  # the latest of what was in the `memo`s of the boards that it grew from
        self.lying: list[Tile] = [] if base is None else base.lying.copy()  # the tiles, and the Kiln's inside
        self.exit_sets: vec[i16] = _all(size, 0) if base is None else base.exit_sets[:]
        self.to_gate: vec[i16] = _all(size, FAR) if base is None else base.to_gate[:]
        # For each sector that can be flown through, the set of itself and those that touch it.
        self.neighbours: vec[i64] = zeros(tileset.kiln + 1) if base is None else base.neighbours[:]

    def plus(self, tiles: list[Tile]) -> "Board":
        board = Board(self.tileset, self)
        board.tiles = self.tiles + tiles
        if len(self.legacy) < MOST_REMEMBERED:
            board.legacy = self.legacy.copy()
        board.legacy.update(self.memo)
        for tile in tiles:
            board._lay(tile, ALL_HEXES)
            if tile.sector == self.tileset.nyr:
                board._lay(Tile(self.tileset.kiln, KILN_AT, KILN_AT, 0), hexes.INNER_HEXES)
        return board

    def holds(self, space: Space) -> bool:
        return has(self.laid, space // HEXES) and self.tileset.exists(space)

    def beside(self, space: Space, direction: Direction) -> Space:
        """`NOWHERE` for unexplored space, and for the wall of the Kiln."""
        return i64(self.links[space * SIDES + direction])

    def exits(self, space: Space) -> i64:
        """The set of directions in which there is a hex."""
        return i64(self.exit_sets[space])

    def frontier(self, space: Space) -> i64:
        """The set of directions in which nothing is explored."""
        return i64(0) if self.tileset.in_kiln(space) else ALL_SIDES & ~self.exits(space)

    def at(self, q: i64, r: i64) -> i64:
        return self._find(self.lying, q, r)

    def direction(self, origin: Space, space: Space) -> Direction:
        """`NONE` unless they are neighbours."""
        for direction in range(i64(SIDES)):
            if self.beside(origin, direction) == space:
                return direction
        return NONE

    def range(self, one: i64, other: i64) -> i64:
        return length(self.q[one] - self.q[other], self.r[one] - self.r[other])

    def fewest_steps(self, one: Space, other: Space) -> i64:
        """No way by steps and gates has fewer."""
        return min(self.range(one, other), i64(self.to_gate[one]) + 1 + i64(self.to_gate[other]))

    def adjacent(self, one: i64, other: i64) -> bool:
        """XIA-4.6."""
        return self.range(one, other) == 1 and not self.tileset.shielded(one, other)

    def sees(self, one: i64, other: i64) -> bool:
        """XIA-8.2. Nothing looks further than `LONGEST_SIGHT`."""
        if self.range(one, other) > hexes.LONGEST_SIGHT or self.tileset.blocks_sight(one):
            return False
        line = hexes.sightline(self.q[other] - self.q[one], self.r[other] - self.r[one])
        return self.is_clear(one, line.one) or self.is_clear(one, line.other)

    def is_clear(self, space: Space, directions: vec[i64]) -> bool:
        for direction in directions:
            onward = self.beside(space, direction)
            if onward == NOWHERE or self.tileset.blocks_sight(onward) or self.tileset.shielded(space, onward):
                return False
            space = onward
        return True

    def line_through(self, space: Space, direction: Direction) -> list[int]:
        """Every placed hex on the straight line that runs through a hex in this direction, and back."""
        step = STEPS[direction]
        lane = self.q[space] * step[1] - self.r[space] * step[0]
        return [int(each) for each in self.spaces if self.q[each] * step[1] - self.r[each] * step[0] == lane]

    def tile_of(self, sector: i64) -> Tile:
        for tile in self.tiles:
            if tile.sector == sector:
                return tile
        raise ValueError("the sector is not laid")

    def beyond(self, space: Space, direction: Direction, sector: i64) -> Tile:
        """XIA-4.3: how a sector lies when it is found across this edge."""
        tile = self.tile_of(space // HEXES)
        step = STEPS[direction]
        side = hexes.side_towards(self.q[space] + step[0] - tile.q, self.r[space] + step[1] - tile.r)
        return across(tile, side, sector)

    def hops(self, one: i64, other: i64) -> i64:
        """XIA-4.6: the sector distance, or `FAR`."""
        ring = only(one) & self.neighbours[one]
        reached = ring
        hops: i64 = 0
        while ring and not has(ring, other):
            onward: i64 = 0
            while ring:
                onward |= self.neighbours[first(ring)]
                ring = rest(ring)
            ring = onward & ~reached
            reached |= ring
            hops += 1
        return hops if ring else i64(FAR)

    def _lay(self, tile: Tile, places: list[int]) -> None:
        sector, start = self.tileset.sectors[tile.sector], len(self.spaces)
        near = [other for other in self.lying if length(tile.q - other.q, tile.r - other.r) <= hexes.WIDTH]
        self.laid |= only(tile.sector)
        self.lying.append(tile)
        if not sector.all_star:
            self.neighbours[tile.sector] = only(tile.sector)
            for other in near:
                if self.neighbours[other.sector]:
                    self.neighbours[tile.sector] |= only(other.sector)
                    self.neighbours[other.sector] |= only(tile.sector)
        for place in places:
            self._lay_hex(tile, place, near)
        for new_gate in sector.gates:
            self.gates = append(self.gates, new_gate)
        for gate in self.gates:
            for index in range(i64(0) if gate // HEXES == tile.sector else start, len(self.spaces)):
                space = self.spaces[index]
                self.to_gate[space] = i16(min(i64(self.to_gate[space]), self.range(space, gate)))

    def _lay_hex(self, tile: Tile, place: i64, near: list[Tile]) -> None:
        space, offset = tile.sector * HEXES + place, hexes.offset_of(place, tile.turns)
        q, r = tile.q + offset[0], tile.r + offset[1]
        self.q[space], self.r[space] = q, r
        self.spaces = append(self.spaces, space)
        for printed in range(i64(SIDES)):
            direction, inside = (printed + tile.turns) % SIDES, hexes.inside_neighbour(place, printed)
            if inside < 0:
                step = hexes.step_towards(direction)
                neighbour = self._find(near, q + step[0], r + step[1])
                if neighbour != NOWHERE:
                    self._link(space, direction, neighbour)
                    self._link(neighbour, hexes.opposite(direction), space)
                    self.seams = append(self.seams, space << SPACE_BITS | neighbour)
            elif self.tileset.exists(space - place + inside):
                self._link(space, direction, space - place + inside)

    def _link(self, space: Space, direction: Direction, neighbour: i64) -> None:
        self.links[space * SIDES + direction] = i16(neighbour)
        self.exit_sets[space] |= i16(only(direction))
        if not self.tileset.shielded(space, neighbour):
            self.lanes[space * SIDES + direction] = i16(neighbour)

    def _find(self, tiles: list[Tile], q: i64, r: i64) -> i64:
        for tile in tiles:
            each = hexes.hex_at(q - tile.q, r - tile.r, tile.turns)
            if each >= 0 and self.tileset.exists(tile.sector * HEXES + each):
                return tile.sector * HEXES + each
        return NOWHERE


def across(tile: Tile, side: i64, sector: i64) -> Tile:
    """A sector on that side of a tile, turned so that the symbols on their shared edge match."""
    offset = hexes.SIDE_OFFSETS[side]
    return Tile(sector, tile.q + offset[0], tile.r + offset[1], hexes.opposite(tile.turns))


def blank_board(tileset: Tileset) -> Board:
    return Board(tileset, None)


def _all(count: i64, value: i64) -> vec[i16]:
    return vec[i16]([i16(value)] * count)


def _with_room(numbers: vec[i64], more: i64) -> vec[i64]:
    return extend(vec[i64](capacity=len(numbers) + more), numbers)


def _loops(size: i64) -> vec[i16]:
    return vec[i16]([i16(link // SIDES) for link in range(size * SIDES)])
