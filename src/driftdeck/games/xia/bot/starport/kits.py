# compiled
"""Every set of outfits that a playstyle would consider, best first, and how each lies on a hull."""

from functools import lru_cache
from itertools import combinations
from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import size
from driftdeck.games.xia.bot.knacks import BY_GEAR, Knack
from driftdeck.games.xia.bot.playstyles import Playstyle
from driftdeck.games.xia.bot.starport.arranging import arrange
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hold import Hold, Layout
from driftdeck.games.xia.model.hulls import Hull, Outfit, Placement
from driftdeck.games.xia.model.terms import Gear
from driftdeck.games.xia.rules.ship.outfits import GTS_BOOST

SPEED: Final = 900  # the worth of each point of an engine's average result
EXTRA: Final = 1200
TIED: Final = 40  # the percentage of an outfit's resale that the veteran counts as lost
VETERANS_EXTRAS: Final = [Gear.ENGINE, Gear.SHIELD, Gear.BLASTER, Gear.MISSILE, Gear.POD, Gear.MCOMP]


@final
class Kit:
    def __init__(self, outfits: list[Outfit], worth: i64) -> None:
        self.outfits = outfits
        self.worth = worth
        self.resale: i64 = sum([int(outfit.resale) for outfit in outfits])
        self._layouts: dict[int, Layout | None] = {}

    def on(self, hull: Hull) -> Layout | None:
        """None if it does not fit."""
        if hull.index not in self._layouts:
            self._layouts[hull.index] = _laid_out(hull, tuple(self.outfits))
        return self._layouts[hull.index]


@lru_cache(maxsize=8192)  # playstyles share most of their kits
def _laid_out(hull: Hull, outfits: tuple[Outfit, ...]) -> Layout | None:
    placements = arrange(Hold(Layout(hull, [])), list(outfits))
    return None if placements is None else Layout(hull, placements)


def kits_of(catalogue: Catalogue, style: Playstyle) -> list[Kit]:
    """An engine and up to two boosters; perhaps the playstyle's tool, with or without its mod; perhaps an extra.

    The veteran's extras are up to two of the cheapest outfits, which sell for about what they cost.
    """
    boosters = _of(catalogue, Gear.GTS)
    drives = [[engine, *boosters[:1] * count] for engine in _of(catalogue, Gear.ENGINE) for count in range(3)]
    tools: list[list[Outfit]] = [[]]
    for tool in _of(catalogue, style.tool):
        tools += [[tool], *[[tool, mod] for mod in _of(catalogue, style.mod)]]
    extras: list[list[Outfit]] = [[], *[[extra] for extra in _of(catalogue, style.extra)]]
    if style.is_veteran:
        cheapest = [
            min(kind, key=lambda each: int(each.price)) for gear in VETERANS_EXTRAS if (kind := _of(catalogue, gear))
        ]
        extras = [list(some) for count in range(3) for some in combinations(cheapest, count)]
    sets = [drive + tool + extra for drive in drives for tool in tools for extra in extras]
    return sorted([Kit(outfits, worth_of(style, outfits)) for outfits in sets], key=lambda kit: -int(kit.worth))


def worth_of(style: Playstyle, outfits: list[Outfit]) -> i64:
    """Less a part of their price, as the credits have other uses."""
    die: i64 = 0
    boost: i64 = 0
    worth: i64 = 0
    for outfit in outfits:
        tied = style.scaled(Knack.TIED_CREDITS, TIED * outfit.resale // 100)
        worth -= outfit.price - outfit.resale + tied if style.is_veteran else outfit.price // 2
        if outfit.gear == Gear.ENGINE:
            worth += style.scaled(BY_GEAR + Gear.ENGINE, EXTRA) if die and style.is_veteran else 0
            die = max(die, outfit.die)
        elif outfit.gear == Gear.GTS:
            boost += GTS_BOOST
        elif outfit.gear == style.tool:
            worth += style.tool_worth * (outfit.die + 8) // 16
        else:
            worth += style.scaled(BY_GEAR + outfit.gear, EXTRA + 60 * outfit.die)
    for face in range(i64(1), die + 1):
        worth += style.scaled(Knack.SPEED, SPEED * min(face + boost, die)) // die
    return worth


def free_cells(layout: Layout) -> i64:
    return size(layout.hull.cells & ~layout.fitted)


def is_among(placement: Placement, placements: list[Placement]) -> bool:
    return any(each.place == placement.place and each.outfit is placement.outfit for each in placements)


def _of(catalogue: Catalogue, gear: i64) -> list[Outfit]:
    return [outfit for outfit in catalogue.outfits if outfit.gear == gear]
