# compiled
"""Distance fields: what it costs to reach some hexes from every other, in steps, with each risk priced in steps too.

A field knows borders, comets and gates. It knows no ships, and it does not join the Kiln to the map, as both move.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import NOWHERE, Feature, Op, Space, Terrain
from driftdeck.games.xia.model.tileset import Tileset, filled
from driftdeck.games.xia.model.tolls import BLOCKED, Tolls
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.routes import SPACE_BITS, SPACE_MASK

NO_WAY: Final = 10_000
TERRAIN_TOLLS: Final = {Terrain.ASTEROID: 7, Terrain.ICE: 11, Terrain.DEBRIS: 8, Terrain.STAR: BLOCKED}
GRAVITY_TOLL: Final = 45  # a ship that tries to cross a path is nearly always swept down it


@final
class DistanceField:
    """`known` is how many of the board's spaces had been laid when it was made."""

    def __init__(self, cost: vec[i16], known: i64) -> None:
        self.cost = cost
        self.known = known

    def at(self, space: Space) -> i64:
        return i64(self.cost[space])


@final
class RiskTolls:
    """An innocent's or an outlaw's tolls. A step within one of the `zones` costs only what `tolls.enter` says."""

    def __init__(self, tileset: Tileset, outlaw: bool) -> None:
        tolls = self.tolls = Tolls(1, filled(tileset.size, 0))
        tolls.shield, tolls.frozen, tolls.nebula, tolls.comet_loop = 15, 11, 4, 6
        tolls.lawful_door, tolls.outlaw_door = (15, 0) if outlaw else (0, 5)
        self.zones = filled(tileset.size, 0)
        self.unreached = vec[i16]([NO_WAY] * tileset.size)
        for space in range(tileset.size):
            terrain = tileset.terrain[space]
            tolls.enter[space] = TERRAIN_TOLLS.get(terrain, 0 if tileset.pull[space] == NOWHERE else GRAVITY_TOLL)
            walls = 4 * i64(terrain == Terrain.PLANET) + 2 * i64(terrain == Terrain.NEBULA)
            walls += i64(tileset.holds(space, Feature.COMET_PATH))
            self.zones[space] = 8 * (space // HEXES) + walls if walls else 0


@final
class Pathfinder:
    """Makes fields for one board, with its comets, ice and gates as they now are. `spawns` work as gates."""

    def __init__(self, position: XiaPosition, risks: RiskTolls, spawns: vec[i64]) -> None:
        self.tileset = position.tileset
        self.links = position.board.links
        self.spaces = position.board.spaces
        self.risks = risks
        self.frozen = position.frozen
        self.gates = position.board.gates if in_force(position, Op.GATES_CLOSED) is None else vec[i64]()
        self.spawns = spawns
        self.enter = risks.tolls.enter[:]
        for tile in position.board.tiles:
            if position.comet(tile.sector) != NOWHERE:
                self.enter[position.comet(tile.sector)] = BLOCKED

    def step(self, origin: Space, space: Space) -> i64:
        """What it costs to cross into a neighbour, or `NO_WAY`."""
        if self.enter[space] == BLOCKED:
            return NO_WAY
        if self.risks.zones[origin] == self.risks.zones[space]:
            return 1 + self.enter[space]
        return 1 + self.risks.tolls.between(self.tileset, self.frozen, origin, space)

    def field(self, goals: list[int], earlier: DistanceField | None = None) -> DistanceField:
        """New sectors only shorten ways, so an `earlier` field is mended from their edges. `goals` add to its own."""
        cost = (self.risks.unreached if earlier is None else earlier.cost)[:]
        queue = vec[i64](capacity=len(self.spaces))
        for goal in goals:
            cost[goal] = 0
            queue = append(queue, goal)
        if earlier is not None:
            for index in range(earlier.known, i64(len(self.spaces))):
                for link in range(self.spaces[index] * SIDES, self.spaces[index] * SIDES + SIDES):
                    space = self.links[link]
                    if space != NOWHERE and i64(cost[space]) < NO_WAY:
                        queue = append(queue, i64(cost[space]) << SPACE_BITS | space)
            for network in (self.gates, self.spawns):
                for space in network:
                    queue = append(queue, i64(cost[space]) << SPACE_BITS | space)
        while len(queue) > 0:
            queue = self._flood(cost, queue)
        return DistanceField(cost, len(self.spaces))

    def _flood(self, cost: vec[i16], queue: vec[i64]) -> vec[i64]:
        """Spreads backwards by steps that have no toll, and returns the entries for the others, to spread from next.

        An entry is `cost << SPACE_BITS | space`, and lapses if its space is reached more cheaply.
        """
        links, zones, enter, terrain = self.links, self.risks.zones, self.enter, self.tileset.terrain
        later = vec[i64]()
        head: i64 = 0
        while head < len(queue):
            space, level = queue[head] & SPACE_MASK, queue[head] >> SPACE_BITS
            head += 1
            if level != i64(cost[space]) or enter[space] == BLOCKED:
                continue
            plain, zone = level + 1 + enter[space], zones[space]
            for link in range(space * SIDES, space * SIDES + SIDES):
                origin = links[link]
                if origin != NOWHERE and plain < i64(cost[origin]):
                    total = plain if zones[origin] == zone else level + self.step(origin, space)
                    if total < i64(cost[origin]):
                        cost[origin] = i16(total)
                        if total == level + 1:
                            queue = append(queue, total << SPACE_BITS | origin)
                        else:
                            later = append(later, total << SPACE_BITS | origin)
            if terrain[space] == Terrain.GATE or len(self.spawns) > 0:
                network = self.gates if terrain[space] == Terrain.GATE else self.spawns
                if space in network:
                    for far in network:
                        if far // HEXES != space // HEXES and level + 1 < i64(cost[far]):
                            cost[far] = i16(level + 1)
                            queue = append(queue, (level + 1) << SPACE_BITS | far)
        return later
