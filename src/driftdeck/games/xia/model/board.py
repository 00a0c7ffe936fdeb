# compiled
"""The sectors laid so far: where each space lies, what it touches and what it sees."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, only, rest
from driftdeck.games.xia.model import hexes
from driftdeck.games.xia.model.hexes import HEXES, SIDES, STEPS, length
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Direction, Space
from driftdeck.games.xia.model.tileset import Tileset, filled

FAR: Final = 1000  # the sector distance where there is no way
KILN_AT: Final = 500  # both coordinates of the Kiln's inside, which is out of every range
ALL_HEXES: Final = list(range(HEXES))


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

    def __init__(self, tileset: Tileset, q: vec[i64], r: vec[i64], links: vec[i64], lanes: vec[i16]) -> None:
        self.tileset = tileset
        self.q = q
        self.r = r
        self.links = links
        self.lanes = lanes  # as `links`, but back to the space itself where there is a shield or no hex
        self.tiles: list[Tile] = []
        self.laid: i64 = 0  # a set of sectors, with the Kiln's inside once Nyr is there
        self.spaces = vec[i64]()
        self.gates = vec[i64]()
        self.memo: dict[int, object] = {}
        self.legacy = self.memo  # the latest `memo` of a board that this one grew from
        self._lying: list[Tile] = []  # the tiles, and the Kiln's inside
        self._neighbours = vec[i64]()

    def plus(self, tiles: list[Tile]) -> "Board":
        board = Board(self.tileset, self.q[:], self.r[:], self.links[:], self.lanes[:])
        board.tiles = self.tiles + tiles
        board.laid = self.laid
        board.legacy = self.memo or self.legacy
        board.spaces = self.spaces[:]
        board.gates = self.gates[:]
        board._lying = self._lying.copy()
        for tile in tiles:
            board._lay(tile, ALL_HEXES)
            if tile.sector == self.tileset.nyr:
                board._lay(Tile(self.tileset.kiln, KILN_AT, KILN_AT, 0), hexes.INNER_HEXES)
        return board

    def holds(self, space: Space) -> bool:
        return has(self.laid, space // HEXES) and self.tileset.exists(space)

    def beside(self, space: Space, direction: Direction) -> Space:
        """`NOWHERE` for unexplored space, and for the wall of the Kiln."""
        return self.links[space * SIDES + direction]

    def at(self, q: i64, r: i64) -> i64:
        return self._find(self._lying, q, r)

    def direction(self, origin: Space, space: Space) -> Direction:
        """`NONE` unless they are neighbours."""
        for direction in range(i64(SIDES)):
            if self.beside(origin, direction) == space:
                return direction
        return NONE

    def range(self, one: i64, other: i64) -> i64:
        return length(self.q[one] - self.q[other], self.r[one] - self.r[other])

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
        if len(self._neighbours) == 0:
            self._neighbours = self._find_neighbours()
        ring = only(one) & self._neighbours[one]
        reached = ring
        hops: i64 = 0
        while ring and not has(ring, other):
            onward: i64 = 0
            while ring:
                onward |= self._neighbours[first(ring)]
                ring = rest(ring)
            ring = onward & ~reached
            reached |= ring
            hops += 1
        return hops if ring else i64(FAR)

    def _find_neighbours(self) -> vec[i64]:
        """For each sector that can be flown through, the set of itself and those that touch it."""
        neighbours = zeros(self.tileset.kiln)
        tiles = [tile for tile in self.tiles if not self.tileset.sectors[tile.sector].all_star]
        for tile in tiles:
            for other in tiles:
                if length(tile.q - other.q, tile.r - other.r) <= hexes.WIDTH:
                    neighbours[tile.sector] |= only(other.sector)
        return neighbours

    def _lay(self, tile: Tile, places: list[int]) -> None:
        self.laid |= only(tile.sector)
        for gate in self.tileset.sectors[tile.sector].gates:
            self.gates = append(self.gates, gate)
        near = [tile] + [other for other in self._lying if length(tile.q - other.q, tile.r - other.r) <= hexes.WIDTH]
        self._lying.append(tile)
        for each in places:
            space = tile.sector * HEXES + each
            offset = hexes.turned(hexes.PLACES[each][0], hexes.PLACES[each][1], tile.turns)
            q, r = tile.q + offset[0], tile.r + offset[1]
            self.q[space], self.r[space] = q, r
            self.spaces = append(self.spaces, space)
            for direction in range(i64(SIDES)):
                if self.beside(space, direction) == NOWHERE:
                    step = STEPS[direction]
                    neighbour = self._find(near, q + step[0], r + step[1])
                    if neighbour != NOWHERE:
                        self._link(space, direction, neighbour)
                        self._link(neighbour, hexes.opposite(direction), space)

    def _link(self, space: Space, direction: Direction, neighbour: i64) -> None:
        self.links[space * SIDES + direction] = neighbour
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
    lanes = vec[i16]([i16(link // SIDES) for link in range(tileset.size * SIDES)])
    return Board(tileset, zeros(tileset.size), zeros(tileset.size), filled(tileset.size * SIDES, NOWHERE), lanes)
