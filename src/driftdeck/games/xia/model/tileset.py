# compiled
"""What is printed on the sector tiles.

A *space* is one hex of one tile, wherever that tile is laid: `sector * HEXES + hex`. The inside of the Kiln is
numbered as one more tile, after the pack's.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, only
from driftdeck.games.xia.model.hexes import HEXES, INNER_HEXES, OUTER_RING
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Feature, Law, Space, Terrain

# XIA-11.3, as hexes of the Kiln's own tile.
AIRLOCK: Final = 9
KILN_SIFT: Final = 14
KILN_SALE: Final = 5
KILN_MISSION: Final = 8


def filled(length: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * length)


@final
class Sector:
    """One tile. `offers` and `wants` are sets of cube types, and `gathering` is a `Roll`."""

    def __init__(self, name: str, slug: str) -> None:
        self.name = name
        self.slug = slug
        self.number: i64 = NONE
        self.law: i64 = NONE  # for a planet
        self.spawn: Space = NOWHERE
        self.mission: Space = NOWHERE
        self.market: Space = NOWHERE  # its Sell hex
        self.offers: i64 = 0
        self.wants: i64 = 0
        self.gathering: i64 = NONE
        self.yields: i64 = NONE
        self.relics: i64 = 0
        self.explorations: list[int] = []
        self.gates: list[int] = []  # its hexes in the gate network, which leaves Tigris out
        self.comet = vec[i64]()  # its loop
        self.all_star = False


@final
class Tileset:
    """Each vec has an entry for every space."""

    def __init__(self, sectors: list[Sector]) -> None:
        self.sectors = sectors
        self.kiln: i64 = len(sectors) - 1  # the tile that is the Kiln's inside
        self.size: i64 = len(sectors) * HEXES
        self.airlock: Space = self.kiln * HEXES + AIRLOCK
        self.nyr: i64 = NONE
        self.merchant_loop: list[int] = []
        self.terrain = zeros(self.size)
        self.features = zeros(self.size)  # a set
        self.planet = filled(self.size, NONE)  # the sector, inside a planetary shield
        self.door = filled(self.size, NOWHERE)  # the space across an entrance
        self.pull = filled(self.size, NOWHERE)  # the next space of a gravity path

    def mark(self, space: Space, feature: i64) -> None:
        self.features[space] |= only(feature)

    def holds(self, space: Space, feature: i64) -> bool:
        return has(self.features[space], feature)

    def tile(self, space: Space) -> Sector:
        return self.sectors[space // HEXES]

    def sector_of(self, space: Space) -> i64:
        """The Kiln counts as in Nyr (XIA-11.3)."""
        sector = space // HEXES
        return self.nyr if sector == self.kiln else sector

    def in_kiln(self, space: Space) -> bool:
        return space >= self.kiln * HEXES

    def exists(self, space: Space) -> bool:
        return 0 <= space < self.size and (not self.in_kiln(space) or space % HEXES in INNER_HEXES)

    def orbit(self, place: i64) -> Space:
        """The space at one of the twelve places of the Kiln's orbit."""
        return self.nyr * HEXES + OUTER_RING[place]

    def law_at(self, space: Space) -> i64:
        planet = self.planet[space]
        return i64(Law.NEUTRAL) if planet == NONE else self.sectors[planet].law

    def shielded(self, one: i64, other: i64) -> bool:
        """Whether a planetary shield lies between two neighbours. An entrance is not shield (XIA-4.6)."""
        return self.planet[one] != self.planet[other] and self.door[one] != other

    def blocks_sight(self, space: Space) -> bool:
        terrain = self.terrain[space]
        return terrain == Terrain.STAR or Terrain.ASTEROID <= terrain <= Terrain.DEBRIS

    def is_plain(self, space: Space) -> bool:
        paths = only(Feature.COMET_PATH) | only(Feature.GRAVITY)
        return self.terrain[space] == Terrain.OPEN and not self.features[space] & paths

    def name(self, space: Space) -> str:
        """As in notation: `azure 11`."""
        return f"{self.tile(space).slug} {space % HEXES + 1}"
