# compiled
"""Refits: the best kit of the captain's playstyle that it can pay for, laid out on the empty hull.

Outfits that it owns count as credits at their resale, so no move of a refit changes which kit that is.
"""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import size
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.knacks import Knack
from driftdeck.games.xia.bot.playstyles import PLAYSTYLES, Playstyle
from driftdeck.games.xia.bot.starport.arranging import arrange
from driftdeck.games.xia.bot.starport.kits import Kit, free_cells, is_among, kits_of, worth_of
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hold import Layout
from driftdeck.games.xia.model.hulls import TURNS, Hull, Outfit
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import Gear
from driftdeck.games.xia.rules.ship.refit import outfit_price

CARGO_CELLS: Final = 3
LONG_WAY: Final = 6  # the fame still to win, for better outfits to repay their price
WORTH_A_REFIT: Final = 600
SOLD_OUT: Final = 1 << 60


@final
class Outfitter:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._kits: dict[str, list[Kit]] = {}

    def wants_refit(self, position: XiaPosition, captain: Captain, style: Playstyle) -> bool:
        layout = captain.hold.layout
        if captain.hold.damage & (layout.fitted | layout.outside):
            return False
        if layout.uses[Gear.ENGINE] and _budget(position, captain, style, captain.credits) <= 0:
            return False
        wanted = self.wanted(position, captain, style)
        if wanted is None or wanted.fitted & captain.hold.damage:
            return False
        return worth_of(style, _outfits(wanted)) >= worth_of(style, _outfits(layout)) + WORTH_A_REFIT

    def wanted(self, position: XiaPosition, captain: Captain, style: Playstyle) -> Layout | None:
        return self.wanted_on(position, captain, style, captain.hull(), captain.credits)

    def wanted_on(
        self, position: XiaPosition, captain: Captain, style: Playstyle, hull: Hull, credits: i64
    ) -> Layout | None:
        if style.name not in self._kits:
            self._kits[style.name] = kits_of(self.catalogue, style)
        owned = _outfits(captain.hold.layout) + [self.catalogue.outfits[index] for index in position.tray]
        cargo = size(captain.hold.laden) + sum([size(load.spots) for load in position.ashore])
        budget = max(_budget(position, captain, style, credits), 0)
        cells = max(style.scaled(Knack.CARGO_CELLS, CARGO_CELLS), 1)
        trade_in: i64 = sum([int(outfit.resale) for outfit in owned])  # no outfit costs less than its resale
        for kit in self._kits[style.name]:
            most = credits if len(kit.outfits) == 1 else budget
            if kit.resale <= trade_in + most and _price(position, captain, kit, owned) <= most:
                layout = kit.on(hull)
                if layout is not None and (free_cells(layout) >= max(cargo, cells) or len(kit.outfits) == 1):
                    return layout
        return None

    def refit(self, position: XiaPosition, captain: Captain, style: Playstyle, choice: Choice) -> i64:
        """`NO_MOVE` when it is done. If somebody else has begun another layout, it only puts back what is off."""
        wanted, placements = self._in_hand(position, captain, style), captain.hold.layout.placements
        if wanted is not None and not _agrees(captain, wanted):
            for placement in reversed(placements):
                lift = choice.move(Verb.LIFT, placement.place // TURNS)
                if lift != NO_MOVE and (placement.outfit.covers or not is_among(placement, wanted.placements)):
                    return lift
        if wanted is None or not _agrees(captain, wanted):
            for index in position.tray:
                if choice.move(Verb.FIT, index) != NO_MOVE:
                    return choice.move(Verb.FIT, index)
            return NO_MOVE
        missing = [int(each.outfit.index) for each in wanted.placements if not is_among(each, placements)]
        for index in position.tray:
            if position.tray.count(index) > missing.count(index):
                return choice.move(Verb.RESELL, index)
        return choice.move(Verb.FIT, missing[0]) if missing else NO_MOVE

    def place(self, position: XiaPosition, captain: Captain, style: Playstyle, outfit: Outfit, choice: Choice) -> i64:
        wanted = self._in_hand(position, captain, style)
        if wanted is not None and _agrees(captain, wanted):
            for placement in wanted.placements:
                if placement.outfit is outfit and choice.move(Verb.PLACE, placement.place) != NO_MOVE:
                    return choice.move(Verb.PLACE, placement.place)
        placements = arrange(captain.hold, [outfit])
        return NO_MOVE if placements is None else choice.move(Verb.PLACE, placements[0].place)

    def _in_hand(self, position: XiaPosition, captain: Captain, style: Playstyle) -> Layout | None:
        """While setting up, it finishes another playstyle's kit if that is what has been begun."""
        wanted = self.wanted(position, captain, style)
        if position.round == 0 and wanted is not None and not _agrees(captain, wanted):
            for other in PLAYSTYLES:
                begun = self.wanted(position, captain, other)
                if begun is not None and _agrees(captain, begun):
                    return begun
        return wanted


def _budget(position: XiaPosition, captain: Captain, style: Playstyle, credits: i64) -> i64:
    """Once under way it keeps the price of a cargo back, and near the end `greedy` only trades outfits in."""
    if position.round == 0:
        return credits
    far_to_go = position.catalogue.fame_target - captain.fame >= LONG_WAY
    return credits - position.catalogue.cargo_price if far_to_go or style.is_veteran else 0


def _price(position: XiaPosition, captain: Captain, kit: Kit, owned: list[Outfit]) -> i64:
    cost: i64 = 0
    kept: i64 = 0  # a set of places in `owned`
    for outfit in kit.outfits:
        place: i64 = 0
        while place < len(owned) and (owned[place] is not outfit or (kept >> place) & 1):
            place += 1
        if place < len(owned):
            kept |= i64(1) << place
        elif position.stock[outfit.index] == 0:
            return SOLD_OUT
        else:
            cost += outfit_price(position, captain.index, outfit)
    for place in range(i64(len(owned))):
        cost -= i64(0) if (kept >> place) & 1 else owned[place].resale
    return cost


def _agrees(captain: Captain, wanted: Layout) -> bool:
    return all(is_among(placement, wanted.placements) for placement in captain.hold.layout.placements)


def _outfits(layout: Layout) -> list[Outfit]:
    return [placement.outfit for placement in layout.placements]
