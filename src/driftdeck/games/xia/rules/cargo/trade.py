# compiled
"""Buying, selling and swapping cubes, and the Economy (XIA-10.1 to XIA-10.5)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.rules import Refusal, Seat
from driftdeck.games.xia.model.moves import MOST_SOLD, Menu, Verb
from driftdeck.games.xia.model.position import Once, XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, NONE, NOWHERE, Cargo, Deed, Feature, Op, Source
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import acted_on, site
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import NOT_NOW, Action, Handler
from driftdeck.games.xia.rules.modifiers import modifier
from driftdeck.games.xia.rules.rolls import neutral_d6

SECTION_SIZE: Final = 6
IN_DEMAND: Final = 1000
BARGAIN: Final = 1000  # for each two cubes
BIG_SHIPMENT: Final = 2
ALL_CUBES: Final = (1 << CUBE_TYPES) - 1

NOT_AT_A_BUY_HEX: Final = Refusal("XIA-10.1", "You are not at a Buy hex.")
NOT_AT_A_SELL_HEX: Final = Refusal("XIA-10.1", "You are not at a Sell hex.")
TOO_POOR: Final = Refusal("XIA-10.1", "You cannot afford cargo.")
NOT_SOLD_HERE: Final = Refusal("XIA-10.1", "That is not sold here.")
NOT_WANTED: Final = Refusal("XIA-10.1", "You do not have that to sell here.")
WHOLE_CARGO: Final = Refusal("XIA-10.2", "That is all that you can sell here: say sell all.")
SOLD_OUT: Final = Refusal("XIA-10.3", "The Economy does not have that many.")
NO_ROOM: Final = Refusal("XIA-3.1", "Your hold has no room for that.")
NOT_AT_A_TRADE_HEX: Final = Refusal("XIA-10.5", "You are not at a trade hex.")
EXCHANGED: Final = Refusal("XIA-1.9", "The exchange happens once a turn.")
NOTHING_TO_SWAP: Final = Refusal("XIA-10.5", "You have no cube that can be swapped.")
NO_SUCH_SWAP: Final = Refusal("XIA-10.5", "Give a cube that the Economy has room for, take one that it has; none back.")


def roll_economy(position: XiaPosition) -> None:
    if position.catalogue.economy:
        for kind in range(i64(CUBE_TYPES)):
            position.economy[kind] = neutral_d6(position)
        if position.log is not None:
            position.tell("economy_rolled", stock=[int(count) for count in position.economy])


def mark_demand(position: XiaPosition) -> None:
    """XIA-10.4."""
    if position.catalogue.economy:
        for kind in range(i64(CUBE_TYPES)):
            if position.economy[kind] == 0 and not has(position.demand, kind):
                position.demand |= only(kind)
                if position.log is not None:
                    position.tell("in_demand", cube=CARGOES[kind])


def in_stock(position: XiaPosition, kind: i64, count: i64) -> bool:
    return not position.catalogue.economy or position.economy[kind] >= count


def value_of(position: XiaPosition, seat: Seat, kind: i64) -> i64:
    value = position.catalogue.ember_value if kind == Cargo.EMBER else position.catalogue.cube_value
    return value + modifier(position, seat, Op.PREMIUM, kind)


class Buy(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if site(position, captain, Feature.BUY) == NOWHERE:
            return NOT_AT_A_BUY_HEX
        return None if captain.credits >= position.catalogue.cargo_price else TOO_POOR

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        count, kind = thing // CUBE_TYPES + 1, thing % CUBE_TYPES
        if not has(position.tileset.tile(site(position, captain, Feature.BUY)).offers, kind):
            return NOT_SOLD_HERE
        if not in_stock(position, kind, count):
            return SOLD_OUT
        return None if captain.hold.cube_room() >= count else NO_ROOM

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        count, kind, price = thing // CUBE_TYPES + 1, thing % CUBE_TYPES, position.catalogue.cargo_price
        acted_on(position, site(position, captain, Feature.BUY))
        captain.credits -= price
        if position.catalogue.economy:
            position.economy[kind] -= count
        for _ in range(count):
            captain.hold.stow(kind, NONE)
        if position.log is not None:
            position.tell("bought", ship=captain.index, cube=CARGOES[kind], count=count, price=price)
        did(position, captain.index, Deed.BUY, count)


class Sell(Action):
    """Its verb is `SELL_ALL`, or `SELL` for less than that."""

    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if site(position, captain, Feature.SELL) == NOWHERE:
            return NOT_AT_A_SELL_HEX
        return None if self._wanted(position, captain) else NOT_WANTED

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        if self.verb == Verb.SELL_ALL:
            return None
        count, kind, wanted = thing // CUBE_TYPES + 1, thing % CUBE_TYPES, self._wanted(position, captain)
        if not has(wanted, kind) or count > captain.hold.count(kind):
            return NOT_WANTED
        return WHOLE_CARGO if count == captain.hold.count_of(wanted) else None

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        most = min(len(captain.hold.loads), MOST_SOLD)
        for thing in range(1 if self.verb == Verb.SELL_ALL else most * CUBE_TYPES):
            self.consider(position, captain, thing, menu)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        whole, seat = self.verb == Verb.SELL_ALL, captain.index
        kinds = self._wanted(position, captain) if whole else only(thing % CUBE_TYPES)
        space = site(position, captain, Feature.SELL)
        acted_on(position, space)
        sold: list[str] = []
        pay: i64 = 0
        while kinds:
            kind = first(kinds)
            kinds = rest(kinds)
            count = captain.hold.count(kind) if whole else thing // CUBE_TYPES + 1
            captain.hold.remove(kind, count)
            pay += count * value_of(position, seat, kind)
            sold += [CARGOES[kind]] * count
        if has(position.once, Once.BARGAIN):
            position.once &= ~only(Once.BARGAIN)
            pay += BARGAIN * (len(sold) // 2)
        captain.credits += pay
        if position.log is not None:
            position.tell("sold", ship=seat, cubes=sold, credits=pay)
        self._restock(position, captain, position.tileset.tile(space).offers, len(sold))
        did(position, seat, Deed.SELL, len(sold))
        if whole and len(sold) >= BIG_SHIPMENT:
            self._ship(position, captain)

    def _ship(self, position: XiaPosition, captain: Captain) -> None:
        """XIA-10.2, XIA-10.2a."""
        if captain.shipped:
            if position.log is not None:
                position.tell("shipped_already", ship=captain.index)
        else:
            captain.shipped = position.catalogue.close_loops
            gain_fame(position, captain, 1, Source.SHIPMENT)
            did(position, captain.index, Deed.SHIPMENT)

    def _wanted(self, position: XiaPosition, captain: Captain) -> i64:
        return position.tileset.tile(site(position, captain, Feature.SELL)).wants & captain.hold.kinds()

    def _restock(self, position: XiaPosition, captain: Captain, offers: i64, count: i64) -> None:
        """XIA-10.3, for a planet that offers one type."""
        if not position.catalogue.economy or offers == 0 or rest(offers):
            return
        kind = first(offers)
        added = min(count, SECTION_SIZE - position.economy[kind])
        position.economy[kind] += added
        if added and has(position.demand, kind):
            position.demand &= ~offers
            captain.credits += IN_DEMAND
            if position.log is not None:
                position.tell("demand_met", ship=captain.index, cube=CARGOES[kind], credits=IN_DEMAND)


def can_swap(position: XiaPosition, captain: Captain, swap: i64, given: i64, taken: i64) -> bool:
    """`given` and `taken` are the types that have changed hands so far, none of which may go back."""
    give, take = swap // CUBE_TYPES, swap % CUBE_TYPES
    if give == take or has(taken, give) or has(given, take) or not has(captain.hold.kinds(), give):
        return False
    if not position.catalogue.economy:
        return take != Cargo.EMBER
    return position.economy[take] > 0 and position.economy[give] < SECTION_SIZE


def has_swap(position: XiaPosition, captain: Captain, given: i64, taken: i64) -> bool:
    return any(can_swap(position, captain, swap, given, taken) for swap in range(CUBE_TYPES * CUBE_TYPES))


class OpenExchange(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if site(position, captain, Feature.TRADE) == NOWHERE:
            return NOT_AT_A_TRADE_HEX
        if has(position.once, Once.EXCHANGE):
            return EXCHANGED
        return None if has_swap(position, captain, 0, 0) else NOTHING_TO_SWAP

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        acted_on(position, site(position, captain, Feature.TRADE))
        position.once |= only(Once.EXCHANGE)
        position.then(tasks.exchange(captain.index, given=0, taken=0))


class Exchange(Handler):
    """`given` and `taken` are the types that have changed hands so far."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return has_swap(position, position.captains[task.ship], task.given, task.taken)

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.END)
        for swap in range(i64(CUBE_TYPES * CUBE_TYPES)):
            if can_swap(position, captain, swap, task.given, task.taken):
                menu.add(Verb.SWAP, swap)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb == Verb.SWAP:
            return None if can_swap(position, captain, thing, task.given, task.taken) else NO_SUCH_SWAP
        return None if verb == Verb.END else NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.END:
            return
        give, take = thing // CUBE_TYPES, thing % CUBE_TYPES
        captain.hold.remove(give, 1)
        captain.hold.stow(take, NONE)
        if position.catalogue.economy:
            position.economy[give] += 1
            position.economy[take] -= 1
        if position.log is not None:
            position.tell("swapped", ship=task.ship, given=CARGOES[give], taken=CARGOES[take])
        position.then(tasks.exchange(task.ship, given=task.given | only(give), taken=task.taken | only(take)))
