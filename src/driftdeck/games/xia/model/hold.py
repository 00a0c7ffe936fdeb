# compiled
"""A ship's hold: its outfits, cargo, damage and markers (XIA-3)."""

from typing import final

from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, only, rest, size
from driftdeck.games.xia.model.hulls import Hull, Placement
from driftdeck.games.xia.model.terms import CUBE_TYPES, GEAR_KINDS, Cargo, Gear, Spot, Spots


@final
class Layout:
    """The outfits on a hull, in order of place. Never changed, so copies of a position share it."""

    def __init__(self, hull: Hull, placements: list[Placement]) -> None:
        self.hull = hull
        self.placements = placements
        self.fitted: i64 = 0  # cells under an outfit
        self.outside: i64 = 0
        self.armor: i64 = 0  # its outside sections
        self.cells = zeros(GEAR_KINDS)  # by gear
        self.uses = zeros(GEAR_KINDS)
        for placement in placements:
            self.fitted |= placement.cells
            self.outside |= placement.outside
            self.cells[placement.gear] |= placement.cells
            self.uses[placement.gear] |= placement.uses
            if placement.gear == Gear.ARMOR:
                self.armor |= placement.outside
        self.covered: i64 = self.cells[Gear.PIERCER] | self.cells[Gear.ENVIRO]

    def plus(self, placement: Placement) -> "Layout":
        before = [each for each in self.placements if _order(each) < _order(placement)]
        return Layout(self.hull, [*before, placement, *self.placements[len(before) :]])

    def under(self, spot: Spot) -> Placement | None:
        """The outfit on a cell, not counting a mod that covers it."""
        for placement in self.placements:
            if has(placement.cells, spot) and not placement.outfit.covers:
                return placement
        return None


def _order(placement: Placement) -> i64:
    return placement.place * 2 + i64(placement.outfit.covers)


@final
class Load:
    """A cube, a crate or a relic. `tag` is a crate's mission or a relic's reward. Never changed."""

    def __init__(self, kind: i64, spots: Spots, tag: i64) -> None:
        self.kind = kind
        self.spots = spots
        self.tag = tag


@final
class Hold:
    """`damage` includes `ice`. `marked` is the use spaces that hold a marker. `loads` is replaced, never changed."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.loads: list[Load] = []
        self.laden: i64 = 0
        self.damage: i64 = 0
        self.ice: i64 = 0
        self.marked: i64 = 0

    def copy(self) -> "Hold":
        hold = Hold(self.layout)
        hold.loads = self.loads
        hold.laden = self.laden
        hold.damage = self.damage
        hold.ice = self.ice
        hold.marked = self.marked
        return hold

    def sound(self) -> Spots:
        """The spots that can still take damage (XIA-9.2)."""
        return (self.layout.hull.cells | self.layout.armor) & ~self.damage

    def empty(self) -> Spots:
        return self.layout.hull.cells & ~(self.layout.fitted | self.laden | self.damage)

    def pod_room(self) -> Spots:
        room: i64 = 0
        if self.layout.cells[Gear.POD]:
            for placement in self.layout.placements:
                if placement.gear == Gear.POD and not placement.cells & self.damage:
                    room |= placement.cells | placement.outside
        return room & ~self.laden

    def cube_room(self) -> i64:
        return size(self.empty() | self.pod_room())

    def vacant_uses(self, gear: i64) -> Spots:
        return self.layout.uses[gear] & ~(self.marked | self.damage)

    def working(self, gear: i64) -> Spots:
        """The undamaged cells of a kind of mod."""
        return self.layout.cells[gear] & ~self.damage

    def fits(self, placement: Placement) -> bool:
        layout = self.layout
        if not placement.outfit.covers:
            return not (placement.cells & ~self.empty() or placement.outside & layout.outside)
        hosts = layout.uses[Gear.SHIELD]
        if placement.gear == Gear.PIERCER:
            hosts = layout.uses[Gear.BLASTER] | layout.uses[Gear.MISSILE]
        return placement.cells & hosts & ~(layout.covered | self.damage) != 0

    def count(self, kind: i64) -> i64:
        return self.count_of(only(kind))

    def kinds(self) -> i64:
        kinds: i64 = 0
        for load in self.loads:
            kinds |= only(load.kind)
        return kinds

    def count_of(self, kinds: i64) -> i64:
        count: i64 = 0
        for load in self.loads:
            count += i64(has(kinds, load.kind))
        return count

    def put(self, load: Load) -> None:
        before = [each for each in self.loads if each.spots < load.spots]
        self.loads = [*before, load, *self.loads[len(before) :]]
        self.laden |= load.spots

    def clear(self, spots: Spots) -> list[Load]:
        """Takes out whatever lies on these spots."""
        taken = [load for load in self.loads if load.spots & spots]
        self.loads = [load for load in self.loads if not load.spots & spots]
        for load in taken:
            self.laden &= ~load.spots
        return taken

    def remove(self, kind: i64, count: i64) -> None:
        """Those on cells go before those in pods, since a cell is of more use."""
        spots: Spots = 0
        for load in self.loads:
            if load.kind == kind and count > 0:
                spots |= load.spots
                count -= 1
        self.clear(spots)

    def stow(self, kind: i64, tag: i64) -> bool:
        """False if there is no room."""
        spots = self.room_for(kind)
        if spots:
            self.put(Load(kind, spots, tag))
        return spots != 0

    def room_for(self, kind: i64) -> Spots:
        """XIA-3.1a: a pod if it may, else cells clear of ice, and of those the most hemmed in. 0 for no room."""
        pods = self.pod_room() if kind < CUBE_TYPES else i64(0)
        if pods:
            return only(first(pods))
        hull, empty = self.layout.hull, self.empty()
        chilled = hull.around(self.ice)
        best: i64 = 0
        least: i64 = 0
        cells = empty
        while cells:
            spots = only(first(cells))
            cells = rest(cells)
            if kind == Cargo.RELIC:
                partners = hull.around(spots) & empty
                if not partners:
                    continue
                spots |= only(first(partners))
            waste = size(hull.around(spots) & empty) + 10 * size(spots & chilled)
            if best == 0 or waste < least:
                best, least = spots, waste
        return best
