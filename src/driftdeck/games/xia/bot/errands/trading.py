# compiled
"""Errands for cargo: selling, buying, swapping, collecting, gathering, and digging for relics."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.games.xia.bot.errands.agenda import Agenda
from driftdeck.games.xia.bot.errands.titles import prize_for_having
from driftdeck.games.xia.bot.knacks import Aim, Knack
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Situation, usual_result
from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import Once
from driftdeck.games.xia.model.terms import NONE, Cargo, Deed, Feature, Gear, Harm, Measure, Roll, Space
from driftdeck.games.xia.model.tileset import KILN_SIFT
from driftdeck.games.xia.model.tolls import NO_WAY
from driftdeck.games.xia.rules.cargo.trade import BIG_SHIPMENT, can_swap, in_stock, value_of
from driftdeck.games.xia.rules.movement.hazards import HIGHEST_FATAL, HIGHEST_HARM, harm_of, is_deadly

HARM_COSTS: Final = vec[i64]([300, 250, 300])  # for each point, by `Harm`
STRANDING: Final = 9000
SHORT_HAUL: Final = 14


def cubes_worth(situation: Situation, kind: i64, count: i64) -> i64:
    """What so many cubes of one type are worth at their market."""
    worth = count * (value_of(situation.position, situation.captain.index, kind) + situation.prizes[Deed.SELL])
    return worth + (situation.fame + situation.prizes[Deed.SHIPMENT] if count >= BIG_SHIPMENT else i64(0))


def to_market(situation: Situation, kind: i64, space: Space) -> i64:
    """The cost of the way to the nearest place that buys this type."""
    if not has(situation.routes.wanted, kind):
        return NO_WAY
    return min(situation.cost(situation.field(Area.MARKET, kind), space), i64(NO_WAY))


def offer_trade(agenda: Agenda, situation: Situation) -> None:
    position, captain = situation.position, situation.captain
    if situation.has_cubes():
        for market in situation.routes.markets:
            _sell(agenda, situation, market)
        for exchange in situation.routes.swaps:
            _exchange(agenda, situation, exchange)
    if situation.room:
        situation.new_type_prize = prize_for_having(situation, Measure.CUBE_TYPES)
        if captain.credits >= position.catalogue.cargo_price:
            for shop in situation.routes.shops:
                _buy(agenda, situation, shop)
        for lode in situation.routes.lodes:
            _gather(agenda, situation, lode)
        if position.loose_cubes:
            _collect(agenda, situation)
    _relics(agenda, situation)


def _sell(agenda: Agenda, situation: Situation, market: i64) -> None:
    kinds = situation.position.tileset.tile(market).wants & situation.captain.hold.kinds()
    if kinds and not _has_shipped_at(situation, market):
        worth = cubes_worth(situation, first(kinds), situation.captain.hold.count_of(kinds))
        if agenda.may_pay(Aim.SELL, market, worth) and agenda.at(market):
            agenda.offer(Aim.SELL, market, worth, Verb.SELL_ALL)


def _has_shipped_at(situation: Situation, market: i64) -> bool:
    """Cargo is kept for another call, when it will bring fame."""
    tileset = situation.position.tileset
    return situation.captain.shipped and tileset.sector_of(market) == tileset.sector_of(situation.here)


def _add_cubes(
    agenda: Agenda, situation: Situation, aim: i64, site: i64, kind: i64, count: i64, price: i64, verb: i64, thing: i64
) -> None:
    held, keener = situation.cubes(kind), (situation.style.dig if aim == Aim.GATHER else situation.style.trade) - 100
    if held == 0:
        price -= situation.new_type_prize
    if price >= 0 and not has(situation.routes.wanted, kind):
        return
    worth = cubes_worth(situation, kind, held + count) - price
    gain = worth - (cubes_worth(situation, kind, held) if held else i64(0))
    if price >= 0 and not (gain > 0 and agenda.may_pay(aim, site, worth + gain * keener // 100, gain, 0)):
        return
    sequel = to_market(situation, kind, site)
    if sequel == NO_WAY:
        worth, gain, sequel = -price, -price, 0
    worth += gain * keener // 100
    if gain > 0 and agenda.may_pay(aim, site, worth, gain, sequel) and agenda.at(site):
        agenda.offer_leg(aim, site, worth, gain, sequel, verb, thing)


def _buy(agenda: Agenda, situation: Situation, shop: i64) -> None:
    position = situation.position
    kinds = position.tileset.tile(shop).offers
    while kinds:
        kind = first(kinds)
        kinds = rest(kinds)
        if in_stock(position, kind, 1):
            count: i64 = 2 if situation.room >= 2 and in_stock(position, kind, 2) else 1
            price = position.catalogue.cargo_price - count * situation.prizes[Deed.BUY]
            _add_cubes(
                agenda, situation, Aim.BUY, shop, kind, count, price, Verb.BUY, (count - 1) * terms.CUBE_TYPES + kind
            )


def _collect(agenda: Agenda, situation: Situation) -> None:
    loose_cubes, seat = situation.position.loose_cubes, situation.captain.index
    for cube in loose_cubes:
        if cube.dropper != seat and not _only_the_shuttle(situation, cube.space):
            count: i64 = 0
            for other in loose_cubes:
                count += i64(other.space == cube.space and other.kind == cube.kind and other.dropper != seat)
            count = min(count, situation.room)
            price = -count * situation.prizes[Deed.COLLECT]
            _add_cubes(agenda, situation, Aim.COLLECT, cube.space, cube.kind, count, price, Verb.COLLECT, cube.kind)


def _only_the_shuttle(situation: Situation, site: i64) -> bool:
    """A shuttle does no work but trade and missions."""
    return situation.position.shuttle_trips > 0 and situation.position.reach == site


def gathering_cost(situation: Situation, purpose: i64, site: i64) -> i64:
    """What one gathering roll is expected to cost, less the chance of a natural 20."""
    position, captain, stake = situation.position, situation.captain, situation.stake()
    total = -situation.fame
    if is_deadly(purpose):
        return (total + HIGHEST_FATAL * (stake + situation.fame)) // terms.D20  # the next turn is lost too
    harm, hold = harm_of(purpose), captain.hold
    shields = hold.vacant_uses(Gear.SHIELD) if captain.armed else i64(0)
    guard = usual_result(position, captain, Gear.SHIELD, Roll.SHIELD) if shields else i64(0)
    guard *= 1 + i64(shields & hold.working(Gear.ENVIRO) != 0 or (rest(shields) != 0 and captain.armed > 1))
    limit = situation.fuel - 1 if harm == Harm.ENERGY else situation.life
    spreading: i64 = 2  # in halves: ice grows until the ship lands
    if harm == Harm.ICE:
        near_port = situation.cost(situation.field(Area.FEATURE, Feature.PORT), site) <= situation.pace
        spreading = 3 if near_port else 4
    point = situation.style.scaled(Knack.HARM, HARM_COSTS[harm])
    for face in range(i64(1), i64(HIGHEST_HARM + 1)):
        suffered = max(face - guard, 0) * spreading // 2
        if suffered >= limit:
            total += i64(STRANDING) if harm == Harm.ENERGY else stake + situation.fame
        else:
            total += point * (suffered + i64(guard > 0))
    return total // terms.D20


def _gather(agenda: Agenda, situation: Situation, lode: i64) -> None:
    sector = situation.position.tileset.tile(lode)
    count = max(BIG_SHIPMENT - situation.cubes(sector.yields), 1)
    has_use = situation.prizes[Deed.GATHER] > 0 or has(situation.routes.wanted, sector.yields)
    if has_use and count <= situation.room and not _only_the_shuttle(situation, lode):
        good: i64 = terms.D20 - (HIGHEST_FATAL if is_deadly(sector.gathering) else HIGHEST_HARM)
        each = gathering_cost(situation, sector.gathering, lode) * terms.D20 // good
        price = count * (each - situation.prizes[Deed.GATHER])
        _add_cubes(agenda, situation, Aim.GATHER, lode, sector.yields, count, price, Verb.GATHER, 0)


def _relics(agenda: Agenda, situation: Situation) -> None:
    position, hold = situation.position, situation.captain.hold
    if not position.board.holds(position.tileset.airlock):
        return
    sift, worth = position.tileset.kiln * HEXES + KILN_SIFT, situation.fame + situation.prizes[Deed.SIFT]
    aboard = hold.count(Cargo.RELIC)
    for load in hold.loads:
        if load.kind == Cargo.RELIC and not _only_the_shuttle(situation, sift) and agenda.at(sift):
            agenda.offer(
                Aim.SIFT, 0, aboard * worth, Verb.SIFT, 2 * load.tag + i64(_prefers_reward(situation, load.tag, sift))
            )
    for dig in situation.routes.digs:
        if position.relics[dig // HEXES] and situation.room >= 2 and not _only_the_shuttle(situation, dig):
            gain = (worth + situation.prizes[Deed.EXCAVATE]) * situation.style.dig // 100
            gain -= 2 * gathering_cost(situation, Roll.EXCAVATE, dig)
            least = situation.least_cost(dig, sift)
            pays = gain > 0 and agenda.may_pay(Aim.DIG, dig, gain + aboard * worth, gain, least)
            if pays and hold.room_for(Cargo.RELIC) and agenda.at(dig):
                sequel = situation.cost(situation.to(sift), dig)
                agenda.offer_leg(Aim.DIG, dig, gain + aboard * worth, gain, sequel, Verb.EXCAVATE)


def _prefers_reward(situation: Situation, tag: i64, sift: i64) -> bool:
    """Cubes enough for a Big Shipment bring the fame as well."""
    relic = situation.position.catalogue.relics[tag]
    if situation.fame_left <= 2 or relic.cubes < BIG_SHIPMENT:
        return situation.fame_left > 2 and relic.credits > situation.fame
    return to_market(situation, best_cube(situation, sift, Cargo.EMBER, False), sift) <= SHORT_HAUL


def best_cube(situation: Situation, space: Space, kinds: i64, from_stock: bool) -> i64:
    """Of the first so many types, that which is best to have a Big Shipment of here."""
    best: i64 = 0
    most: i64 = -1
    for kind in range(kinds):
        if not from_stock or in_stock(situation.position, kind, BIG_SHIPMENT - situation.cubes(kind)):
            rate = 100 * cubes_worth(situation, kind, BIG_SHIPMENT) // (to_market(situation, kind, space) + SHORT_HAUL)
            if rate > most:
                best, most = kind, rate
    return best


def best_swap(situation: Situation, space: Space, given: i64, taken: i64) -> i64:
    """Towards one load of the best type; or `NONE`."""
    kinds: i64 = terms.CUBE_TYPES if situation.position.catalogue.economy else Cargo.EMBER
    take = first(taken) if taken else best_cube(situation, space, kinds, True)
    for give in range(i64(terms.CUBE_TYPES)):
        sells_anyway = (
            situation.cubes(give) >= BIG_SHIPMENT and situation.cubes(take) >= BIG_SHIPMENT and not has(given, give)
        )
        if not sells_anyway and can_swap(
            situation.position, situation.captain, give * terms.CUBE_TYPES + take, given, taken
        ):
            return give * terms.CUBE_TYPES + take
    return NONE


def _exchange(agenda: Agenda, situation: Situation, site: i64) -> None:
    swap = i64(NONE) if has(situation.position.once, Once.EXCHANGE) else best_swap(situation, site, 0, 0)
    if swap != NONE and agenda.at(site):
        give, take = swap // terms.CUBE_TYPES, swap % terms.CUBE_TYPES
        worth = cubes_worth(situation, take, situation.cubes(give) + situation.cubes(take))
        sequel = to_market(situation, take, site)
        if sequel < NO_WAY:
            agenda.offer_leg(Aim.EXCHANGE, site, worth, 0, sequel, Verb.EXCHANGE)
