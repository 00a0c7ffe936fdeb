# compiled
"""Distance fields: what it costs to reach some hexes from every other, in steps, with each risk priced in steps too.

A field knows borders, comets and gates. It knows no ships, and it does not join the Kiln to the map, as both move.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from driftdeck.games.xia.model.atlas import Atlas, filled
from driftdeck.games.xia.model.drift import Drift
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Feature, Op, Terrain
from driftdeck.games.xia.model.tolls import BLOCKED, Tolls
from driftdeck.games.xia.systems.modifiers import in_force
from driftdeck.games.xia.systems.routes import SPACE_BITS, SPACE_MASK

NO_WAY: Final = 10_000
BUCKETS: Final = 64  # more than any one step costs
TERRAIN_TOLLS: Final = {Terrain.ASTEROID: 7, Terrain.ICE: 11, Terrain.DEBRIS: 8, Terrain.STAR: BLOCKED}
GRAVITY_TOLL: Final = 9
_NO_BUCKETS: Final = filled(BUCKETS, NONE)


@final
class Field:
    def __init__(self, cost: vec[i16]) -> None:
        self.cost = cost

    def at(self, space: i64) -> i64:
        return i64(self.cost[space])


@final
class Caution:
    """An innocent's or an outlaw's tolls. A step within one of the `zones` costs only what `tolls.enter` says."""

    def __init__(self, atlas: Atlas, outlaw: bool) -> None:
        tolls = self.tolls = Tolls(1, filled(atlas.size, 0))
        tolls.shield, tolls.frozen, tolls.nebula, tolls.comet_loop = 15, 11, 4, 6
        tolls.lawful_door, tolls.outlaw_door = (15, 0) if outlaw else (0, 5)
        self.zones = filled(atlas.size, 0)
        self.unreached = vec[i16]([NO_WAY] * atlas.size)
        for space in range(atlas.size):
            terrain = atlas.terrain[space]
            tolls.enter[space] = TERRAIN_TOLLS.get(terrain, 0 if atlas.pull[space] == NOWHERE else GRAVITY_TOLL)
            walls = 4 * i64(terrain == Terrain.PLANET) + 2 * i64(terrain == Terrain.NEBULA)
            walls += i64(atlas.holds(space, Feature.COMET_PATH))
            self.zones[space] = 8 * (space // HEXES) + walls if walls else 0


@final
class Surveyor:
    """Makes fields for one chart, with its comets, ice and gates as they now are."""

    def __init__(self, drift: Drift, caution: Caution) -> None:
        self.atlas = drift.atlas
        self.links = drift.chart.links
        self.caution = caution
        self.frozen = drift.frozen
        self.gates = drift.chart.gates if in_force(drift, Op.GATES_CLOSED) is None else vec[i64]()
        self.spawns = vec[i64]()
        self.enter = caution.tolls.enter[:]
        linked = in_force(drift, Op.LINKED_SPAWNS) is not None
        for tile in drift.chart.tiles:
            if drift.comet(tile.sector) != NOWHERE:
                self.enter[drift.comet(tile.sector)] = BLOCKED
            if linked and self.atlas.sectors[tile.sector].spawn != NOWHERE:
                self.spawns = append(self.spawns, self.atlas.sectors[tile.sector].spawn)

    def step(self, origin: i64, space: i64) -> i64:
        """What it costs to cross into a neighbour, or `NO_WAY`."""
        if self.enter[space] == BLOCKED:
            return NO_WAY
        if self.caution.zones[origin] == self.caution.zones[space]:
            return 1 + self.enter[space]
        return 1 + self.caution.tolls.between(self.atlas, self.frozen, origin, space)

    def field(self, goals: list[int]) -> Field:
        """Dijkstra's search, backwards from the goals."""
        wave, links, zones, enter = Wave(self.caution.unreached[:]), self.links, self.caution.zones, self.enter
        for goal in goals:
            wave.reach(goal, 0)
        while True:
            space = wave.settle()
            if space == NOWHERE:
                return Field(wave.cost)
            if enter[space] == BLOCKED:
                continue
            plain, zone = wave.level + 1 + enter[space], zones[space]
            for link in range(space * SIDES, space * SIDES + SIDES):
                origin = links[link]
                if origin != NOWHERE and plain < i64(wave.cost[origin]):
                    wave.reach(origin, plain if zones[origin] == zone else wave.level + self.step(origin, space))
            if self.atlas.terrain[space] == Terrain.GATE:
                wave.leap(space, self.gates)
            elif len(self.spawns) > 0:
                wave.leap(space, self.spawns)


@final
class Wave:
    """The search's queue: a chain of entries for each cost. An entry is `earlier entry << SPACE_BITS | space`."""

    def __init__(self, cost: vec[i16]) -> None:
        self.cost = cost
        self.level: i64 = 0
        self._latest = _NO_BUCKETS[:]
        self._entries = vec[i64](capacity=len(cost))
        self._waiting: i64 = 0

    def reach(self, space: i64, cost: i64) -> None:
        if cost < i64(self.cost[space]):
            self.cost[space] = i16(cost)
            bucket = cost & (BUCKETS - 1)
            entry = self._latest[bucket] << SPACE_BITS | space
            self._latest[bucket] = len(self._entries)
            self._entries = append(self._entries, entry)
            self._waiting += 1

    def leap(self, space: i64, network: vec[i64]) -> None:
        if space in network:
            for far in network:
                if far // HEXES != space // HEXES:
                    self.reach(far, self.level + 1)

    def settle(self) -> i64:
        """The next cheapest space, which costs `level`; or `NOWHERE`."""
        while self._waiting:
            bucket = self.level & (BUCKETS - 1)
            if self._latest[bucket] == NONE:
                self.level += 1
                continue
            entry = self._entries[self._latest[bucket]]
            self._latest[bucket] = entry >> SPACE_BITS
            self._waiting -= 1
            if i64(self.cost[entry & SPACE_MASK]) == self.level:
                return entry & SPACE_MASK
        return NOWHERE
