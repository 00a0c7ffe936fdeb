# compiled
"""XIA-9.1a: the cells that the move `suggested` picks. Records depend on these, so they are part of the rules."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest, size
from driftdeck.games.xia.model.hold import Hold
from driftdeck.games.xia.model.terms import CUBE_TYPES, NONE, Gear, Spot, Spots

EMPTY_CELL: Final = 10
CUBE: Final = 60
CRATE_OR_RELIC: Final = 150
USE_SPACE: Final = 20
ICE_SPREAD: Final = 15  # for each cell that ice would reach
OUTFIT_CELL: Final = [70, 45, 30, 30, 5, 15, 25, 25, 35, 40]  # by gear


def least_missed(hold: Hold, ice: bool) -> Spot:
    """Armor first, then empty cells, then weapons, shields, cubes and engines. Ice goes where it spreads least."""
    best: i64 = NONE
    least: i64 = 0
    spots = hold.sound()
    while spots:
        spot = first(spots)
        spots = rest(spots)
        loss = _worth(hold, spot)
        if ice:
            loss += ICE_SPREAD * size(reached_by(hold, only(spot)) & ~reached_by(hold, hold.ice))
        if best == NONE or loss < least:
            best, least = spot, loss
    return best


def most_missed(hold: Hold) -> Spot:
    """Ice first, then whatever hurts most."""
    best: i64 = NONE
    spots = hold.ice if hold.ice else hold.damage
    while spots:
        spot = first(spots)
        spots = rest(spots)
        if best == NONE or _worth(hold, spot) > _worth(hold, best):
            best = spot
    return best


def reached_by(hold: Hold, ice: i64) -> Spots:
    """XIA-9.3: the undamaged spots to which this ice spreads."""
    hull = hold.layout.hull
    reached = hull.around(ice & hull.cells) & hull.cells
    if hold.layout.armor:
        for placement in hold.layout.placements:
            if placement.gear == Gear.ARMOR:
                plate = placement.cells | placement.outside
                reached |= hull.around(ice & plate) & plate
    return reached & ~hold.damage


def _worth(hold: Hold, spot: Spot) -> i64:
    if has(hold.layout.armor, spot):
        return 0
    placement = hold.layout.under(spot)
    if placement is None:
        for load in hold.loads:
            if has(load.spots, spot):
                return CUBE if load.kind < CUBE_TYPES else CRATE_OR_RELIC
        return EMPTY_CELL
    worth: i64 = OUTFIT_CELL[placement.gear]
    if placement.gear == Gear.POD:
        return worth + CUBE * size(hold.laden & (placement.cells | placement.outside))
    return worth + USE_SPACE * i64(has(placement.uses, spot)) + USE_SPACE * i64(has(hold.layout.covered, spot))
