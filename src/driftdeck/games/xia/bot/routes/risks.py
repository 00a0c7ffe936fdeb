# compiled
"""What a bot makes of each risk on the way, in steps."""

from typing import Final

from driftdeck.games.xia.model.terms import NOWHERE, Terrain
from driftdeck.games.xia.model.tileset import Tileset, filled
from driftdeck.games.xia.model.tolls import BLOCKED, Tolls

TERRAIN_TOLLS: Final = {Terrain.ASTEROID: 7, Terrain.ICE: 11, Terrain.DEBRIS: 8, Terrain.STAR: BLOCKED}
GRAVITY_TOLL: Final = 45  # a ship that tries to cross a path is nearly always swept down it


def risk_tolls(tileset: Tileset, outlaw: bool) -> Tolls:
    tolls = Tolls(1, filled(tileset.size, 0))
    tolls.shield, tolls.frozen, tolls.nebula, tolls.comet_loop = 15, 11, 4, 6
    tolls.lawful_door, tolls.outlaw_door = (15, 0) if outlaw else (0, 5)
    for space in range(tileset.size):
        otherwise = 0 if tileset.pull[space] == NOWHERE else GRAVITY_TOLL
        tolls.enter[space] = TERRAIN_TOLLS.get(tileset.terrain[space], otherwise)
    return tolls
