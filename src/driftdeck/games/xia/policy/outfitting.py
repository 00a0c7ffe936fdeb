# compiled
"""Refits: the best kit of the captain's temper that it can pay for, laid out on the empty hull.

Outfits that it owns count as credits at their resale, so no move of a refit changes which kit that is.
"""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.drift import Drift
from driftdeck.games.xia.model.hold import Hold, Layout
from driftdeck.games.xia.model.hulls import TURNS, Berth, Hull, Outfit, size
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import GEARS, Gear
from driftdeck.games.xia.policy.arranging import arrange
from driftdeck.games.xia.policy.choice import Choice
from driftdeck.games.xia.policy.tempers import PLAIN_KITS, TEMPERS, Temper, temper_of
from driftdeck.games.xia.systems.refit import outfit_price

CARGO_CELLS: Final = 2
LONG_WAY: Final = 6  # the fame still to win, for better outfits to repay their price


@final
class Kit:
    """`berths` is empty if it does not fit. `room` is the cells that it leaves."""

    def __init__(self, hull: Hull, outfits: list[Outfit]) -> None:
        berths = (arrange(Hold(Layout(hull, [])), outfits) or []) if outfits else []
        self.berths = [each for each in berths if not each.outfit.covers] + [
            each for each in berths if each.outfit.covers
        ]
        self.room = size(Hold(Layout(hull, berths)).empty())

    def holds(self, berth: Berth) -> bool:
        return _is_among(berth, self.berths)


@final
class Outfitter:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._kits: dict[str, Kit] = {}

    def wants_refit(self, drift: Drift, captain: Captain) -> bool:
        layout = captain.hold.layout
        if captain.hold.damage & (layout.fitted | layout.outside):
            return False
        if layout.uses[Gear.ENGINE] and (drift.catalogue.fame_target - captain.fame < LONG_WAY or captain.credits == 0):
            return False
        kit = self.kit_for(drift, captain, temper_of(drift, captain))
        return kit is not None and _value(kit.berths) > _value(layout.berths)

    def kit_for(self, drift: Drift, captain: Captain, temper: Temper) -> Kit | None:
        owned = [int(berth.outfit.index) for berth in captain.hold.layout.berths] + drift.tray
        spare = captain.credits
        if drift.round > 0 and owned:
            far_to_go = drift.catalogue.fame_target - captain.fame >= LONG_WAY
            spare -= drift.catalogue.cargo_price if far_to_go else 0
        cargo = size(captain.hold.laden) + sum([size(load.spots) for load in drift.ashore])
        for recipe in temper.kits + PLAIN_KITS:
            kit = self._kit(captain.hull(), recipe)
            fits = len(kit.berths) > 0 and kit.room >= max(cargo, CARGO_CELLS)
            if fits and self._affords(drift, captain, kit, owned.copy(), spare):
                return kit
        return None

    def refit(self, drift: Drift, captain: Captain, temper: Temper, choice: Choice) -> i64:
        """`NO_MOVE` when it is done."""
        kit = self._kit_in_hand(drift, captain, temper)
        berths = captain.hold.layout.berths
        if kit is not None:
            for berth in reversed(berths):
                in_the_way = not kit.holds(berth) or (
                    berth.outfit.covers and not all(kit.holds(each) for each in berths)
                )
                if in_the_way and choice.move(Verb.LIFT, berth.place // TURNS) != NO_MOVE:
                    return choice.move(Verb.LIFT, berth.place // TURNS)
        if kit is None or not all(kit.holds(berth) for berth in berths):
            for index in drift.tray:
                if choice.move(Verb.FIT, index) != NO_MOVE:
                    return choice.move(Verb.FIT, index)
            return NO_MOVE
        missing = [int(berth.outfit.index) for berth in kit.berths if not _is_among(berth, berths)]
        for index in drift.tray:
            if drift.tray.count(index) > missing.count(index):
                return choice.move(Verb.RESELL, index)
        return choice.move(Verb.FIT, missing[0]) if missing else NO_MOVE

    def place(self, drift: Drift, captain: Captain, temper: Temper, outfit: Outfit, choice: Choice) -> i64:
        kit = self._kit_in_hand(drift, captain, temper)
        for berth in [] if kit is None else kit.berths:
            if berth.outfit is outfit and choice.move(Verb.PLACE, berth.place) != NO_MOVE:
                return choice.move(Verb.PLACE, berth.place)
        for berth in arrange(captain.hold, [outfit]) or []:
            return choice.move(Verb.PLACE, berth.place)
        return NO_MOVE

    def _kit_in_hand(self, drift: Drift, captain: Captain, temper: Temper) -> Kit | None:
        """While setting up, it finishes another temper's kit if that is what has been begun."""
        kit = self.kit_for(drift, captain, temper)
        if drift.round == 0:
            for other in [temper, *TEMPERS]:
                begun = self.kit_for(drift, captain, other)
                if begun is not None and all(begun.holds(berth) for berth in captain.hold.layout.berths):
                    return begun
        return kit

    def _affords(self, drift: Drift, captain: Captain, kit: Kit, owned: list[int], spare: i64) -> bool:
        buys = False
        for berth in kit.berths:
            index: int = berth.outfit.index
            if index in owned:
                owned.remove(index)
            elif drift.stock[index] == 0:
                return False
            else:
                spare -= outfit_price(drift, captain.index, berth.outfit)
                buys = True
        for index in owned:
            spare += self.catalogue.outfits[index].resale
        return spare >= 0 or not buys

    def _kit(self, hull: Hull, recipe: str) -> Kit:
        key = f"{hull.slug} {recipe}"
        kit = self._kits.get(key)
        if kit is None:
            grades = [self._grades(word) for word in recipe.split()]
            kit = self._kits[key] = Kit(hull, [each[0] for each in grades] if all(grades) else [])
        return kit

    def _grades(self, word: str) -> list[Outfit]:
        """The outfit that a word of a recipe names, if the pack has it, and those below it."""
        gear, _, below = word.partition("-")
        outfits = [outfit for outfit in self.catalogue.outfits if outfit.gear == GEARS.index(gear)]
        return sorted(outfits, key=_die, reverse=True)[int(below or "0") :]


def _die(outfit: Outfit) -> int:
    return outfit.die


def _value(berths: list[Berth]) -> int:
    return sum([int(berth.outfit.price) for berth in berths])


def _is_among(berth: Berth, berths: list[Berth]) -> bool:
    return any(each.place == berth.place and each.outfit is berth.outfit for each in berths)
