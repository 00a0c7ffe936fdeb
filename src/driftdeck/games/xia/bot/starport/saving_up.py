# compiled
"""The veteran's Starport Phase. It counts its outfits as savings, and sells them all once that buys the win."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.knacks import BY_POWER, Knack
from driftdeck.games.xia.bot.playstyles import Playstyle
from driftdeck.games.xia.bot.starport.kits import free_cells, worth_of
from driftdeck.games.xia.bot.starport.outfitting import Outfitter
from driftdeck.games.xia.bot.starport.shopping import is_hoarding, needs_repair, next_ship_price
from driftdeck.games.xia.model.hulls import Hull
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.rules.turn.starport_phase import fame_price, repair_price, ship_price

DEAR_SHIP: Final = 300  # what it pays for a ship beyond the price of fame, for each point still to win
CUSHION: Final = 3000  # what it keeps when it buys fame that does not win
# What a hull is worth for its ability, and for each point of impulse and of energy, and each free cell.
ABILITY: Final = 2000
IMPULSE: Final = 500
ENERGY: Final = 200
ROOM: Final = 100


def resale(captain: Captain, damaged_too: bool) -> i64:
    total: i64 = 0
    for placement in captain.hold.layout.placements:
        if damaged_too or not (placement.cells | placement.outside) & captain.hold.damage:
            total += placement.outfit.resale
    return total


def wealth(position: XiaPosition, captain: Captain) -> i64:
    """Its credits, were it to sell its outfits, after a repair if that pays."""
    most = resale(captain, False)
    if captain.hold.damage and captain.credits >= repair_price(position, captain):
        most = max(most, resale(captain, True) - repair_price(position, captain))
    return captain.credits + most


def price_of_the_win(position: XiaPosition, captain: Captain) -> i64:
    price, left = fame_price(position, captain), position.catalogue.fame_target - captain.fame
    return (left - 1) * price + (next_ship_price(position, captain) if position.catalogue.no_bought_win else price)


def can_buy_the_win(position: XiaPosition, captain: Captain) -> bool:
    return wealth(position, captain) >= price_of_the_win(position, captain)


def sells_up(position: XiaPosition, captain: Captain) -> bool:
    """In a refit."""
    means = captain.credits + resale(captain, False)
    for index in position.tray:
        means += position.catalogue.outfits[index].resale
    return position.round > 0 and means >= price_of_the_win(position, captain)


def wants_a_ship(position: XiaPosition, captain: Captain, style: Playstyle) -> bool:
    if captain.credits < position.catalogue.fame_price:
        return False
    return next_ship_price(position, captain) <= min(captain.credits, _most_for_a_ship(position, captain, style))


def _most_for_a_ship(position: XiaPosition, captain: Captain, style: Playstyle) -> i64:
    left = position.catalogue.fame_target - captain.fame
    return fame_price(position, captain) + style.scaled(Knack.DEAR_SHIP, DEAR_SHIP * left)


def spend(position: XiaPosition, captain: Captain, style: Playstyle, outfitter: Outfitter, choice: Choice) -> i64:
    """`NO_MOVE` to leave."""
    fame, repair, refit = choice.move(Verb.BUY_FAME), choice.move(Verb.REPAIR), choice.move(Verb.REFIT)
    if captain.credits >= price_of_the_win(position, captain):
        return fame if fame != NO_MOVE else _cheapest_ship(position, choice)
    if refit != NO_MOVE and can_buy_the_win(position, captain):
        return refit if sells_up(position, captain) else repair
    if is_hoarding(position, captain):
        return NO_MOVE
    ship = best_ship(position, captain, style, outfitter, choice)
    if ship != NO_MOVE:
        return ship
    if repair != NO_MOVE and needs_repair(captain):
        return repair
    if refit != NO_MOVE and outfitter.wants_refit(position, captain, style):
        return refit
    spare = captain.credits - style.scaled(Knack.CUSHION, CUSHION)
    return fame if spare >= fame_price(position, captain) else NO_MOVE


def _cheapest_ship(position: XiaPosition, choice: Choice) -> i64:
    best: Hull | None = None
    for hull in position.catalogue.hulls:
        if choice.move(Verb.SHIP, hull.index) != NO_MOVE and (best is None or hull.price < best.price):
            best = hull
    return NO_MOVE if best is None else choice.move(Verb.SHIP, best.index)


def best_ship(position: XiaPosition, captain: Captain, style: Playstyle, outfitter: Outfitter, choice: Choice) -> i64:
    """Of those on offer that are worth their price; or `NO_MOVE`."""
    best: i64 = NO_MOVE
    most: i64 = 0
    for index in range(choice.count):
        if choice.verb(index) == Verb.SHIP:
            hull = position.catalogue.hulls[choice.thing(index)]
            price = ship_price(position, captain, hull) if captain.hulls else i64(0)
            if price == 0 or price <= _most_for_a_ship(position, captain, style):
                worth = _hull_worth(position, captain, style, outfitter, hull, price) - price
                if best == NO_MOVE or worth > most:
                    best, most = choice.moves.at(index), worth
    return best


def _hull_worth(
    position: XiaPosition, captain: Captain, style: Playstyle, outfitter: Outfitter, hull: Hull, price: i64
) -> i64:
    worth = style.scaled(BY_POWER + hull.power, ABILITY) + style.scaled(Knack.IMPULSE, IMPULSE * hull.impulse)
    worth += style.scaled(Knack.ENERGY, ENERGY * hull.energy)
    layout = outfitter.wanted_on(position, captain, style, hull, captain.credits - price)
    if layout is not None:
        worth += worth_of(style, [placement.outfit for placement in layout.placements])
        worth += style.scaled(Knack.ROOM, ROOM * free_cells(layout))
    return worth
