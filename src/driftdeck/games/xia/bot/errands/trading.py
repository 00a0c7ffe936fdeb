# compiled
"""Errands for cargo: selling, buying, swapping, collecting, gathering, and digging for relics."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.games.xia.bot.errands.agenda import Agenda, Aim
from driftdeck.games.xia.bot.errands.titles import prize_for_having
from driftdeck.games.xia.bot.routes.distances import NO_WAY
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Outlook, usual_result
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import Once
from driftdeck.games.xia.model.terms import CUBE_TYPES, D20, NONE, Cargo, Deed, Feature, Gear, Harm, Measure, Roll
from driftdeck.games.xia.model.tileset import KILN_SIFT
from driftdeck.games.xia.rules.cargo.trade import BIG_SHIPMENT, can_swap, in_stock, value_of
from driftdeck.games.xia.rules.movement.hazards import HIGHEST_FATAL, HIGHEST_HARM, harm_of, is_deadly

HARM_COSTS: Final = [300, 250, 300]  # for each point, by `Harm`
STRANDING: Final = 9000
SHORT_HAUL: Final = 14


def haul(outlook: Outlook, kind: i64, count: i64) -> i64:
    """What so many cubes of one type are worth at their market."""
    worth = count * (value_of(outlook.position, outlook.captain.index, kind) + outlook.prizes[Deed.SELL])
    return worth + (outlook.fame + outlook.prizes[Deed.SHIPMENT] if count >= BIG_SHIPMENT else 0)


def to_market(outlook: Outlook, kind: i64, space: i64) -> i64:
    """The cost of the way to the nearest place that buys this type."""
    least: i64 = NO_WAY
    for market in outlook.almanac.markets:
        if has(outlook.position.tileset.tile(market).wants, kind):
            least = min(least, outlook.cost(outlook.to(market), space))
    return least


def offer_trade(agenda: Agenda, outlook: Outlook) -> None:
    position, captain = outlook.position, outlook.captain
    if outlook.has_cubes():
        for market in outlook.almanac.markets:
            _sell(agenda, outlook, market)
        for exchange in outlook.almanac.swaps:
            _exchange(agenda, outlook, exchange)
    if outlook.room:
        if captain.credits >= position.catalogue.cargo_price:
            for shop in outlook.almanac.shops:
                _buy(agenda, outlook, shop)
        for lode in outlook.almanac.lodes:
            _gather(agenda, outlook, lode)
        if position.flotsam:
            _collect(agenda, outlook)
    _relics(agenda, outlook)


def _sell(agenda: Agenda, outlook: Outlook, market: i64) -> None:
    kinds = outlook.position.tileset.tile(market).wants & outlook.captain.hold.kinds()
    if kinds and agenda.at(market):
        count = outlook.captain.hold.count_of(kinds)
        agenda.offer(Aim.SELL, market, haul(outlook, first(kinds), count), Verb.SELL_ALL)


def _add_cubes(
    agenda: Agenda, outlook: Outlook, aim: i64, site: i64, kind: i64, count: i64, price: i64, verb: i64, thing: i64
) -> None:
    sequel, held = to_market(outlook, kind, site), outlook.cubes(kind)
    if held == 0 and outlook.position.contests:
        price -= prize_for_having(outlook, Measure.CUBE_TYPES)
    worth = (haul(outlook, kind, held + count) if sequel < NO_WAY else i64(0)) - price
    gain = worth - (haul(outlook, kind, held) if sequel < NO_WAY else i64(0))
    if gain > 0 and agenda.at(site):
        keenness = outlook.temper.dig if aim == Aim.GATHER else outlook.temper.trade
        worth += gain * (keenness - 100) // 100
        agenda.offer_leg(aim, site, worth, gain, sequel if sequel < NO_WAY else 0, verb, thing)


def _buy(agenda: Agenda, outlook: Outlook, shop: i64) -> None:
    position = outlook.position
    kinds = position.tileset.tile(shop).offers
    while kinds:
        kind = first(kinds)
        kinds = rest(kinds)
        if in_stock(position, kind, 1):
            count: i64 = 2 if outlook.room >= 2 and in_stock(position, kind, 2) else 1
            price = position.catalogue.cargo_price - count * outlook.prizes[Deed.BUY]
            _add_cubes(agenda, outlook, Aim.BUY, shop, kind, count, price, Verb.BUY, (count - 1) * CUBE_TYPES + kind)


def _collect(agenda: Agenda, outlook: Outlook) -> None:
    flotsam, seat = outlook.position.flotsam, outlook.captain.index
    for cube in flotsam:
        if cube.dropper != seat and not _only_the_shuttle(outlook, cube.space):
            count: i64 = 0
            for other in flotsam:
                count += i64(other.space == cube.space and other.kind == cube.kind and other.dropper != seat)
            count = min(count, outlook.room)
            price = -count * outlook.prizes[Deed.COLLECT]
            _add_cubes(agenda, outlook, Aim.COLLECT, cube.space, cube.kind, count, price, Verb.COLLECT, cube.kind)


def _only_the_shuttle(outlook: Outlook, site: i64) -> bool:
    """A shuttle does no work but trade and missions."""
    return outlook.position.shuttle_trips > 0 and outlook.position.reach == site


def peril(outlook: Outlook, purpose: i64, site: i64) -> i64:
    """What one gathering roll is expected to cost, less the chance of a natural 20."""
    position, captain, stake = outlook.position, outlook.captain, outlook.stake()
    total = -outlook.fame
    if is_deadly(purpose):
        return (total + HIGHEST_FATAL * (stake + outlook.fame)) // D20  # the next turn is lost too
    harm, hold = harm_of(purpose), captain.hold
    shields = hold.vacant_uses(Gear.SHIELD) if captain.armed else i64(0)
    guard = usual_result(position, captain, Gear.SHIELD, Roll.SHIELD) if shields else i64(0)
    guard *= 1 + i64(shields & hold.working(Gear.ENVIRO) != 0 or (rest(shields) != 0 and captain.armed > 1))
    limit = outlook.fuel - 1 if harm == Harm.ENERGY else outlook.life
    spreading: i64 = 2  # in halves: ice grows until the ship lands
    if harm == Harm.ICE:
        near_port = outlook.cost(outlook.field(Area.FEATURE, Feature.PORT), site) <= outlook.pace
        spreading = 3 if near_port else 4
    for face in range(i64(1), i64(HIGHEST_HARM + 1)):
        suffered = max(face - guard, 0) * spreading // 2
        if suffered >= limit:
            total += STRANDING if harm == Harm.ENERGY else stake + outlook.fame
        else:
            total += HARM_COSTS[harm] * (suffered + i64(guard > 0))
    return total // D20


def _gather(agenda: Agenda, outlook: Outlook, lode: i64) -> None:
    sector = outlook.position.tileset.tile(lode)
    count = max(BIG_SHIPMENT - outlook.cubes(sector.yields), 1)
    has_use = outlook.prizes[Deed.GATHER] > 0 or to_market(outlook, sector.yields, lode) < NO_WAY
    if has_use and count <= outlook.room and not _only_the_shuttle(outlook, lode):
        good: i64 = D20 - (HIGHEST_FATAL if is_deadly(sector.gathering) else HIGHEST_HARM)
        price = count * (peril(outlook, sector.gathering, lode) * D20 // good - outlook.prizes[Deed.GATHER])
        _add_cubes(agenda, outlook, Aim.GATHER, lode, sector.yields, count, price, Verb.GATHER, 0)


def _relics(agenda: Agenda, outlook: Outlook) -> None:
    position, hold = outlook.position, outlook.captain.hold
    if not position.board.holds(position.tileset.airlock):
        return
    sift, worth = position.tileset.kiln * HEXES + KILN_SIFT, outlook.fame + outlook.prizes[Deed.SIFT]
    aboard = hold.count(Cargo.RELIC)
    for load in hold.loads:
        if load.kind == Cargo.RELIC and not _only_the_shuttle(outlook, sift) and agenda.at(sift):
            agenda.offer(
                Aim.SIFT, 0, aboard * worth, Verb.SIFT, 2 * load.tag + i64(_prefers_reward(outlook, load.tag, sift))
            )
    for dig in outlook.almanac.digs:
        if position.relics[dig // HEXES] and outlook.room >= 2 and not _only_the_shuttle(outlook, dig):
            gain = (worth + outlook.prizes[Deed.EXCAVATE]) * outlook.temper.dig // 100
            gain -= 2 * peril(outlook, Roll.EXCAVATE, dig)
            if gain > 0 and hold.room_for(Cargo.RELIC) and agenda.at(dig):
                sequel = outlook.cost(outlook.to(sift), dig)
                agenda.offer_leg(Aim.DIG, dig, gain + aboard * worth, gain, sequel, Verb.EXCAVATE)


def _prefers_reward(outlook: Outlook, tag: i64, sift: i64) -> bool:
    """Cubes enough for a Big Shipment bring the fame as well."""
    relic = outlook.position.catalogue.relics[tag]
    if outlook.fame_left <= 2 or relic.cubes < BIG_SHIPMENT:
        return outlook.fame_left > 2 and relic.credits > outlook.fame
    return to_market(outlook, best_cube(outlook, sift, Cargo.EMBER, False), sift) <= SHORT_HAUL


def best_cube(outlook: Outlook, space: i64, kinds: i64, from_stock: bool) -> i64:
    """Of the first so many types, that which is best to have a Big Shipment of here."""
    best: i64 = 0
    most: i64 = -1
    for kind in range(kinds):
        if not from_stock or in_stock(outlook.position, kind, BIG_SHIPMENT - outlook.cubes(kind)):
            rate = 100 * haul(outlook, kind, BIG_SHIPMENT) // (to_market(outlook, kind, space) + SHORT_HAUL)
            if rate > most:
                best, most = kind, rate
    return best


def best_swap(outlook: Outlook, space: i64, given: i64, taken: i64) -> i64:
    """Towards one load of the best type; or `NONE`."""
    kinds: i64 = CUBE_TYPES if outlook.position.catalogue.economy else Cargo.EMBER
    take = first(taken) if taken else best_cube(outlook, space, kinds, True)
    for give in range(i64(CUBE_TYPES)):
        sells_anyway = (
            outlook.cubes(give) >= BIG_SHIPMENT and outlook.cubes(take) >= BIG_SHIPMENT and not has(given, give)
        )
        if not sells_anyway and can_swap(outlook.position, outlook.captain, give * CUBE_TYPES + take, given, taken):
            return give * CUBE_TYPES + take
    return NONE


def _exchange(agenda: Agenda, outlook: Outlook, site: i64) -> None:
    swap = NONE if has(outlook.position.once, Once.EXCHANGE) else best_swap(outlook, site, 0, 0)
    if swap != NONE and agenda.at(site):
        give, take = swap // CUBE_TYPES, swap % CUBE_TYPES
        worth, sequel = haul(outlook, take, outlook.cubes(give) + outlook.cubes(take)), to_market(outlook, take, site)
        if sequel < NO_WAY:
            agenda.offer_leg(Aim.EXCHANGE, site, worth, 0, sequel, Verb.EXCHANGE)
