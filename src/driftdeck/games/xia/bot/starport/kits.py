# compiled
"""Every set of outfits that a playstyle would consider, best first, and how each lies on a hull."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import size
from driftdeck.games.xia.bot.playstyles import Playstyle
from driftdeck.games.xia.bot.starport.arranging import arrange
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hold import Hold, Layout
from driftdeck.games.xia.model.hulls import Hull, Outfit, Placement
from driftdeck.games.xia.model.terms import Gear
from driftdeck.games.xia.rules.ship.outfits import GTS_BOOST

SPEED: Final = 900  # the worth of each point of an engine's average result


@final
class Kit:
    def __init__(self, outfits: list[Outfit], worth: i64) -> None:
        self.outfits = outfits
        self.worth = worth
        self._layouts: dict[int, Layout | None] = {}

    def on(self, hull: Hull) -> Layout | None:
        """None if it does not fit."""
        if hull.index not in self._layouts:
            placements = arrange(Hold(Layout(hull, [])), self.outfits)
            self._layouts[hull.index] = None if placements is None else Layout(hull, placements)
        return self._layouts[hull.index]


def kits_of(catalogue: Catalogue, style: Playstyle) -> list[Kit]:
    """An engine and up to two boosters; perhaps the playstyle's tool, with or without its mod; perhaps an extra."""
    boosters = _of(catalogue, Gear.GTS)
    drives = [[engine, *boosters[:1] * count] for engine in _of(catalogue, Gear.ENGINE) for count in range(3)]
    tools: list[list[Outfit]] = [[]]
    for tool in _of(catalogue, style.tool):
        tools += [[tool], *[[tool, mod] for mod in _of(catalogue, style.mod)]]
    extras: list[list[Outfit]] = [[], *[[extra] for extra in _of(catalogue, style.extra)]]
    sets = [drive + tool + extra for drive in drives for tool in tools for extra in extras]
    return sorted([Kit(outfits, worth_of(style, outfits)) for outfits in sets], key=lambda kit: -int(kit.worth))


def worth_of(style: Playstyle, outfits: list[Outfit]) -> i64:
    """Less half of their price, as the credits have other uses."""
    die: i64 = 0
    boost: i64 = 0
    worth: i64 = 0
    for outfit in outfits:
        worth -= outfit.price // 2
        if outfit.gear == Gear.ENGINE:
            die = max(die, outfit.die)
        elif outfit.gear == Gear.GTS:
            boost += GTS_BOOST
        elif outfit.gear == style.tool:
            worth += style.tool_worth * (outfit.die + 8) // 16
        else:
            worth += 1200 + 60 * outfit.die
    for face in range(i64(1), die + 1):
        worth += SPEED * min(face + boost, die) // die
    return worth


def free_cells(layout: Layout) -> i64:
    return size(layout.hull.cells & ~layout.fitted)


def is_among(placement: Placement, placements: list[Placement]) -> bool:
    return any(each.place == placement.place and each.outfit is placement.outfit for each in placements)


def _of(catalogue: Catalogue, gear: i64) -> list[Outfit]:
    return [outfit for outfit in catalogue.outfits if outfit.gear == gear]
