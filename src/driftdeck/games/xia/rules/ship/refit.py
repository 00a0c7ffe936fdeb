# compiled
"""Buying, selling and laying out a hold (XIA-3.4, XIA-1.9).

A refit takes all cargo ashore. Outfits are lifted into the tray first, and whatever is then placed stays, so a refit
always ends. At its end the tray is sold, and the cargo that is still ashore is stowed or lost.
"""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.rules import Refusal, Seat
from driftdeck.games.xia.model.hold import Hold, Layout, Load
from driftdeck.games.xia.model.hulls import FRAME, TURNS, Outfit, Placement
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import NO_LOADS, XiaPosition
from driftdeck.games.xia.model.ships import NO_CARDS, Captain
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import CARGO_KINDS, CUBE_TYPES, NONE, Cargo, Price, Spots
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import lose
from driftdeck.games.xia.rules.handlers import NOT_NOW, Question
from driftdeck.games.xia.rules.modifiers import discounted

# A `FIT` task's `placing`.
OUTFIT: Final = 0
CARGO: Final = 1
GIFT: Final = 2

NOTHING_THERE: Final = Refusal("XIA-3.4", "Name the first cell of an outfit. A mod on it comes off first.")
DAMAGED: Final = Refusal("XIA-3.4", "A damaged outfit cannot be moved or sold.")
ALREADY_PLACING: Final = Refusal("XIA-1.9", "Outfits are lifted before anything is placed.")
NOT_IN_THE_TRAY: Final = Refusal("XIA-3.4", "Lift an outfit before you sell it.")
NONE_LEFT: Final = Refusal("XIA-3.4", "There is none left to buy.")
TOO_POOR: Final = Refusal("XIA-2.4", "You cannot afford that.")
NO_FIT: Final = Refusal("XIA-3.1", "It does not fit.")
NOT_ASHORE: Final = Refusal("XIA-3.4", "You have none of that left to stow.")


def open_refit(position: XiaPosition, captain: Captain) -> None:
    position.ashore = captain.hold.clear(captain.hold.laden)
    captain.hold.marked = 0
    position.then(tasks.refit(captain.index))


def outfit_price(position: XiaPosition, seat: Seat, outfit: Outfit) -> i64:
    """No discount takes it below its resale (XIA-13.1a)."""
    return discounted(position, seat, Price.OUTFIT, outfit.price, outfit.resale)


def has_place(hold: Hold, outfit: Outfit) -> bool:
    taken = i64(0) if outfit.covers else ~hold.empty()
    for placement in hold.layout.hull.placements(outfit):
        if not placement.cells & taken and hold.fits(placement):
            return True
    return False


def liftable(hold: Hold, square: i64) -> Placement | None:
    """The mod on a square or, failing that, the outfit that is anchored there."""
    found: Placement | None = None
    for placement in hold.layout.placements:
        if placement.place // TURNS == square and (found is None or placement.outfit.covers):
            found = placement
    return found


def cargo_spots(hold: Hold, kind: i64, place: i64) -> Spots:
    """Where a load would lie, or 0 if it may not. A relic runs right at turn 0, and down at turn 1."""
    hull, square, turn = hold.layout.hull, place // TURNS, place % TURNS
    room = hold.empty() | (hold.pod_room() if kind < CUBE_TYPES else 0)
    spot = hull.spot[square]
    if spot == NONE or not has(room, spot) or turn > i64(kind == Cargo.RELIC):
        return 0
    if kind != Cargo.RELIC:
        return only(spot)
    second = hull.spot[square + (FRAME if turn else 1)]
    return only(spot) | only(second) if has(room, second) else 0


def _resell(position: XiaPosition, captain: Captain, index: i64) -> None:
    outfit = position.catalogue.outfits[index]
    captain.credits += outfit.resale
    position.stock[index] += 1
    if position.log is not None:
        position.tell("outfit_sold", ship=captain.index, outfit=index, credits=outfit.resale)


def _take_from_tray(position: XiaPosition, index: int) -> None:
    tray = position.tray.copy()
    tray.remove(index)
    position.tray = tray


def _ashore(position: XiaPosition, kind: i64) -> Load | None:
    for load in position.ashore:
        if load.kind == kind:
            return load
    return None


class Refit(Question):
    """`placed` is 1 once something has been placed."""

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.END)
        for placement in captain.hold.layout.placements:
            if liftable(captain.hold, placement.place // TURNS) is placement:
                self._consider(position, captain, task, Verb.LIFT, placement.place // TURNS, menu)
        for outfit in position.catalogue.outfits:
            if position.tray:
                self._consider(position, captain, task, Verb.RESELL, outfit.index, menu)
            if position.tray or captain.credits >= outfit.resale:
                self._consider(position, captain, task, Verb.FIT, outfit.index, menu)
        for kind in range(i64(CARGO_KINDS if position.ashore else 0)):
            self._consider(position, captain, task, Verb.TAKE, kind, menu)

    def _consider(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64, menu: Menu) -> None:
        if self.why_not(position, captain, task, verb, thing) is None:
            menu.add(verb, thing)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        hold = captain.hold
        if verb == Verb.LIFT:
            placement = liftable(hold, thing)
            if placement is None or (not placement.outfit.covers and placement.cells & hold.layout.covered):
                return NOTHING_THERE
            is_damaged = (placement.cells | placement.outside) & hold.damage != 0
            return ALREADY_PLACING if task.placed else DAMAGED if is_damaged else None
        if verb == Verb.RESELL:
            return None if int(thing) in position.tray else NOT_IN_THE_TRAY
        if verb == Verb.FIT:
            outfit = position.catalogue.outfits[thing]
            if int(thing) not in position.tray:
                if position.stock[thing] == 0:
                    return NONE_LEFT
                if captain.credits < outfit_price(position, captain.index, outfit):
                    return TOO_POOR
            return None if has_place(hold, outfit) else NO_FIT
        if verb == Verb.TAKE:
            return NOT_ASHORE if _ashore(position, thing) is None else None if hold.room_for(thing) else NO_FIT
        return None if verb == Verb.END else NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.END:
            self._close(position, captain)
        elif verb == Verb.LIFT:
            lifted, layout = liftable(captain.hold, thing), captain.hold.layout
            assert lifted is not None
            captain.hold.layout = Layout(layout.hull, [each for each in layout.placements if each is not lifted])
            position.tray = sorted([*position.tray, int(lifted.outfit.index)])
            position.then(task)
        elif verb == Verb.RESELL:
            _take_from_tray(position, thing)
            _resell(position, captain, thing)
            position.then(task)
        else:
            position.then(tasks.fit(task.ship, item=thing, placing=OUTFIT if verb == Verb.FIT else CARGO))
            position.then(tasks.refit(task.ship, placed=1))

    def _close(self, position: XiaPosition, captain: Captain) -> None:
        for index in position.tray:
            _resell(position, captain, index)
        left: list[Load] = []
        for kind in range(i64(CARGO_KINDS if position.ashore else 0)):
            for load in position.ashore:
                if load.kind == CARGO_KINDS - 1 - kind and not captain.hold.stow(load.kind, load.tag):
                    left.append(load)
        position.tray, position.ashore = NO_CARDS, NO_LOADS
        if position.log is not None:
            position.tell("refitted", ship=captain.index)
        lose(position, captain, left, False)


class Fit(Question):
    """Places one `item`."""

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        hold, hull = captain.hold, captain.hull()
        if task.placing != CARGO:
            for placement in hull.placements(position.catalogue.outfits[task.item]):
                if hold.fits(placement):
                    menu.add(Verb.PLACE, placement.place)
            return
        spots = hold.empty() | hold.pod_room()
        while spots:
            for turn in range(i64(2)):
                place = hull.square[first(spots)] * TURNS + turn
                if cargo_spots(hold, task.item, place):
                    menu.add(Verb.PLACE, place)
            spots = rest(spots)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb != Verb.PLACE:
            return NOT_NOW
        if task.placing == CARGO:
            return None if cargo_spots(captain.hold, task.item, thing) else NO_FIT
        return NO_FIT if self._placement(position, captain, task, thing) is None else None

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        hold, index = captain.hold, task.item
        if task.placing == CARGO:
            load = _ashore(position, index)
            assert load is not None
            position.ashore = [each for each in position.ashore if each is not load]
            hold.put(Load(load.kind, cargo_spots(hold, index, thing), load.tag))
            return
        placement = self._placement(position, captain, task, thing)
        assert placement is not None
        hold.layout = hold.layout.plus(placement)
        if int(index) in position.tray:
            _take_from_tray(position, index)
            return
        price = i64(0) if task.placing == GIFT else outfit_price(position, task.ship, placement.outfit)
        captain.credits -= price
        position.stock[index] -= 1
        if position.log is not None:
            position.tell("outfit_bought", ship=task.ship, outfit=index, price=price)

    def _placement(self, position: XiaPosition, captain: Captain, task: Task, place: i64) -> Placement | None:
        for placement in captain.hull().placements(position.catalogue.outfits[task.item]):
            if placement.place == place and captain.hold.fits(placement):
                return placement
        return None
