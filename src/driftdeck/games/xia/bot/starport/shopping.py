# compiled
"""The Starport Phase: a ship, fame, repairs and outfits, in that order."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import size
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.playstyles import PLAYSTYLES, style_number, style_of
from driftdeck.games.xia.bot.starport.outfitting import Outfitter
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import Gear, Measure, Op
from driftdeck.games.xia.rules.titles import is_met
from driftdeck.games.xia.rules.turn.starport_phase import fame_price, is_free, ship_price

NO_SHIP: Final = 1 << 40
LONG_WAY: Final = 3  # with this much fame still to win, a dear ship can be worth saving for
DENTED: Final = 3


def next_ship_price(position: XiaPosition, captain: Captain) -> i64:
    least: i64 = NO_SHIP
    for hull in position.catalogue.hulls:
        if hull.tier == captain.tier + 1 and hull.price < least and is_free(position, hull):
            least = hull.price
    return least


def is_hoarding(position: XiaPosition, captain: Captain) -> bool:
    """For a title that asks for credits, and for nothing else that the captain lacks."""
    for open_title in position.titles:
        objective = position.catalogue.titles[open_title.title].objective
        for clause in objective:
            if clause.op == Op.HAVE and clause.thing == Measure.CREDITS:
                return all(each is clause or is_met(position, captain, open_title, each) for each in objective)
    return False


def _is_saving(position: XiaPosition, captain: Captain) -> bool:
    """One captain in two would rather have the next ship, at any price, than buy fame."""
    far_to_go = position.catalogue.fame_target - captain.fame >= LONG_WAY
    hoards = far_to_go and (style_number(position, captain) // len(PLAYSTYLES)) & 1 == 1
    return hoards and next_ship_price(position, captain) < NO_SHIP


def fame_within_means(position: XiaPosition, captain: Captain) -> i64:
    """The fame that the captain would buy at a starport, as ships or outright."""
    credits, price = captain.credits, fame_price(position, captain)
    if credits < price:
        return 0
    left, bought = position.catalogue.fame_target - captain.fame, credits // price
    if bought >= left and not position.catalogue.no_bought_win:
        return bought
    if is_hoarding(position, captain):
        return 0
    ship = next_ship_price(position, captain)
    if credits >= ship:
        return 1 + min((credits - ship) // price, max(left - 2, 0))
    return 0 if _is_saving(position, captain) else min((credits - position.catalogue.cargo_price) // price, left - 1)


def needs_repair(captain: Captain) -> bool:
    return size(captain.hold.damage) >= DENTED or captain.hold.damage & captain.hold.layout.cells[Gear.ENGINE] != 0


def shop(position: XiaPosition, captain: Captain, outfitter: Outfitter, choice: Choice, dice: Dice) -> i64:
    """`NO_MOVE` to leave."""
    left = position.catalogue.fame_target - captain.fame
    fame, ship = choice.move(Verb.BUY_FAME), pick_ship(position, choice, dice)
    may_buy_win = left == 1 or not position.catalogue.no_bought_win
    if fame != NO_MOVE and may_buy_win and captain.credits >= left * fame_price(position, captain):
        return fame
    if is_hoarding(position, captain):
        return NO_MOVE
    if ship != NO_MOVE:
        price = ship_price(position, captain, position.catalogue.hulls[choice.book.thing(ship)])
        if price <= fame_price(position, captain) or left >= LONG_WAY or fame == NO_MOVE:
            return ship
    repair = choice.move(Verb.REPAIR)
    if repair != NO_MOVE and needs_repair(captain):
        return repair
    if fame != NO_MOVE and fame_within_means(position, captain) > 0:
        return fame
    return choice.move(Verb.REFIT) if outfitter.wants_refit(position, captain, style_of(position, captain)) else NO_MOVE


def pick_ship(position: XiaPosition, choice: Choice, dice: Dice) -> i64:
    """Any on offer, or `NO_MOVE`. Each has its uses, and the table sees them all."""
    ships: list[int] = []
    for index in range(choice.count):
        if choice.verb(index) == Verb.SHIP:
            ships.append(choice.moves.at(index))
    return ships[dice.below(len(ships))] if ships else NO_MOVE
