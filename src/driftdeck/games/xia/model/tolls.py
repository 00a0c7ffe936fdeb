# compiled
"""What a pilot makes of each border, for a `Router` to weigh."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64

from driftdeck.engine.bits import has
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.terms import Feature, Law, Space, Terrain
from driftdeck.games.xia.model.tileset import Tileset, filled

BLOCKED: Final = -1
UNREACHED: Final = 1 << 50
NO_WAY: Final = 10_000  # the same, in a distance field
# XIA-14.2: each outweighs any number of the next.
NPC_SHIELD: Final = 1 << 30
NPC_DEBRIS: Final = 1 << 20
NPC_HAZARD: Final = 1 << 10
# A space that a flood has not reached, with no toll to enter it and with one.
CLEAR: Final = -1
TOLLED: Final = -2


@final
class Tolls:
    """Every step costs `step`. The other tolls come on top of it."""

    def __init__(self, step: i64, enter: vec[i64]) -> None:
        self.step = step
        self.enter = enter  # by space; `BLOCKED` is never entered
        self.unreached = filled(len(enter), UNREACHED)  # a blank for each search to copy
        self.unflooded = vec[i16]()  # the same for a `NpcRouter`, if these are an NPC's
        self.no_way = vec[i16]([NO_WAY] * len(enter))  # and for a distance field
        self.ways = vec[i32]()  # what every `Pathfinder` starts from, once one has been made
        self.shield: i64 = 0  # for each one crossed
        self.lawful_door: i64 = 0  # inward only
        self.outlaw_door: i64 = 0
        self.frozen: i64 = 0  # this and the next two are for entering from outside
        self.nebula: i64 = 0
        self.comet_loop: i64 = 0

    def between(self, tileset: Tileset, frozen: i64, origin: Space, space: Space) -> i64:
        """For one step, on top of `step`; or `BLOCKED`. `frozen` is the set of iced planets."""
        toll = self.enter[space]
        if toll == BLOCKED:
            return BLOCKED
        left, entered = tileset.planet[origin], tileset.planet[space]
        if left != entered:
            if tileset.door[origin] != space:
                toll += self.shield * (i64(left >= 0) + i64(entered >= 0))
            elif tileset.law_at(space) == Law.LAWFUL:
                toll += self.lawful_door
            elif tileset.tile(space).law == Law.OUTLAW:
                toll += self.outlaw_door
            if entered >= 0 and has(frozen, entered):
                toll += self.frozen
        if self.nebula or self.comet_loop:
            same_sector = origin // HEXES == space // HEXES
            within_nebula = same_sector and tileset.terrain[origin] == Terrain.NEBULA
            if tileset.terrain[space] == Terrain.NEBULA and not within_nebula:
                toll += self.nebula
            within_loop = same_sector and tileset.holds(origin, Feature.COMET_PATH)
            if tileset.holds(space, Feature.COMET_PATH) and not within_loop:
                toll += self.comet_loop
        return toll


def npc_tolls(tileset: Tileset, outlaw: bool) -> Tolls:
    tolls = Tolls(1, filled(tileset.size, 0))
    tolls.shield = NPC_SHIELD
    tolls.lawful_door = NPC_SHIELD if outlaw else 0
    tolls.frozen = NPC_HAZARD
    for space in range(tileset.size):
        terrain = tileset.terrain[space]
        if terrain == Terrain.STAR:
            tolls.enter[space] = BLOCKED
        elif terrain == Terrain.DEBRIS:
            tolls.enter[space] = NPC_DEBRIS
        elif terrain == Terrain.ASTEROID or terrain == Terrain.ICE or tileset.holds(space, Feature.COMET_PATH):
            tolls.enter[space] = NPC_HAZARD
    tolls.unflooded = vec[i16]([TOLLED if toll else CLEAR for toll in tolls.enter])
    return tolls
