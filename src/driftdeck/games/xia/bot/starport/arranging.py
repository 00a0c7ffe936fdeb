# compiled
"""Laying outfits out on a hold, and the suggested starting loadouts."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import size
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hold import Hold, Layout
from driftdeck.games.xia.model.hulls import Hull, Outfit, Placement
from driftdeck.games.xia.model.terms import Gear

LAYOUTS_COMPARED: Final = 40
BOOSTED_ENGINE: Final = 100  # against 1 for each empty cell that touches another

# Each wish is a kind of gear, and its place among those of that kind by price.
PLANS: Final = [
    ("All-rounder", "An engine, a shield, and credits for a first cargo.", [(Gear.ENGINE, 1), (Gear.SHIELD, 0)]),
    ("Trader", "Room for a big cargo, and credits to buy it.", [(Gear.ENGINE, 1), (Gear.POD, 0)]),
    ("Explorer", "Fast, and shielded against what it finds.", [(Gear.ENGINE, 1), (Gear.SHIELD, 0), (Gear.GTS, 0)]),
    ("Courier", "A boosted engine, and three missions at once.", [(Gear.ENGINE, 1), (Gear.MCOMP, 0), (Gear.GTS, 0)]),
    ("Brawler", "Closes in, and fires twice.", [(Gear.ENGINE, 0), (Gear.BLASTER, 1), (Gear.SHIELD, 0)]),
    ("Hunter", "Fires from a safe distance.", [(Gear.ENGINE, 1), (Gear.MISSILE, 1)]),
]


def arrange(hold: Hold, outfits: list[Outfit]) -> list[Placement] | None:
    """Places for all of the outfits beside what the hold has, or None if there is no way.

    Of the first few layouts found, it takes one with a GTS against the engines and with the empty cells together.
    """
    ordered = sorted(outfits, key=_placing_order)
    search = _Search(hold, [outfit for outfit in ordered if not outfit.covers])
    if sum([_cell_count(outfit) for outfit in search.outfits]) <= size(hold.empty()):
        search.place(0, hold.empty(), hold.layout.outside)
    if search.best is None:
        return None
    trial, placements = hold.copy(), search.best
    for placement in placements:
        trial.layout = trial.layout.plus(placement)
    for mod in ordered[len(placements) :]:
        cover = _best_cover(trial, mod)
        if cover is None:
            return None
        trial.layout = trial.layout.plus(cover)
        placements.append(cover)
    return placements


def _cell_count(outfit: Outfit) -> int:
    return sum([mark in "#UC" for mark in outfit.shape])


def _placing_order(outfit: Outfit) -> tuple[int, int, int, int]:
    return int(outfit.covers), -_cell_count(outfit), int(outfit.gear), int(outfit.index)


def _best_cover(hold: Hold, mod: Outfit) -> Placement | None:
    """On the outfit with the biggest die."""
    best: Placement | None = None
    biggest: i64 = 0
    for host in hold.layout.placements:
        for placement in hold.layout.hull.placements(mod):
            if placement.cells & host.uses and hold.fits(placement) and host.outfit.die > biggest:
                best, biggest = placement, host.outfit.die
    return best


@final
class _Search:
    def __init__(self, hold: Hold, outfits: list[Outfit]) -> None:
        self.layout = hold.layout
        self.outfits = outfits
        self.placed: list[Placement] = []
        self.best: list[Placement] | None = None
        self.best_score: i64 = 0
        self.found: i64 = 0
        self.dead_ends: set[tuple[int, int, int]] = set()

    def place(self, count: i64, empty: i64, outside: i64) -> None:
        if count == len(self.outfits):
            self._compare(empty)
            return
        state, found = (int(count), int(empty), int(outside)), self.found
        if state in self.dead_ends:
            return
        for placement in self.layout.hull.placements(self.outfits[count]):
            if not (placement.cells & ~empty or placement.outside & outside) and self.found < LAYOUTS_COMPARED:
                self.placed.append(placement)
                self.place(count + 1, empty & ~placement.cells, outside | placement.outside)
                self.placed.pop()
        if self.found == found:
            self.dead_ends.add(state)

    def _compare(self, empty: i64) -> None:
        hull, placements = self.layout.hull, self.layout.placements + self.placed
        boosters: i64 = 0
        for placement in placements:
            boosters |= placement.cells if placement.gear == Gear.GTS else 0
        score = size(hull.around(empty) & empty)
        for placement in placements:
            if placement.gear == Gear.ENGINE:
                score += BOOSTED_ENGINE * placement.outfit.die * size(hull.around(placement.cells) & boosters)
        self.found += 1
        if self.best is None or score > self.best_score:
            self.best, self.best_score = self.placed.copy(), score


@final
class Loadout:
    def __init__(self, name: str, note: str, placements: list[Placement]) -> None:
        self.name = name
        self.note = note
        self.placements = placements


def loadouts(catalogue: Catalogue, hull: Hull, credits: i64, stock: vec[i64]) -> list[Loadout]:
    """Those plans, for an empty hold, that can be had whole, if only in the cheapest outfits.

    If none can, a bare engine.
    """
    hold = Hold(Layout(hull, []))
    found: list[Loadout] = []
    for name, note, wishes in PLANS:
        placements = _fulfil(catalogue, hold, wishes, credits, stock)
        if placements is None:
            placements = _fulfil(catalogue, hold, [(gear, 0) for gear, _ in wishes], credits, stock)
        if placements is not None:
            found.append(Loadout(name, note, placements))
    engine = None if found else _fulfil(catalogue, hold, [(Gear.ENGINE, 0)], credits, stock)
    return found if engine is None else [Loadout("Bare", "An engine, and no more.", engine)]


def _fulfil(
    catalogue: Catalogue, hold: Hold, wishes: list[tuple[int, int]], credits: i64, stock: vec[i64]
) -> list[Placement] | None:
    outfits: list[Outfit] = []
    for gear, rank in wishes:
        kind = [outfit for outfit in catalogue.outfits if outfit.gear == gear and stock[outfit.index] > 0]
        if not kind:
            return None
        outfits.append(sorted(kind, key=lambda outfit: int(outfit.price))[min(rank, len(kind) - 1)])
        credits -= outfits[-1].price
    return arrange(hold, outfits) if credits >= 0 else None
