# compiled
"""The Starport Phase (XIA-2.4, XIA-2.5)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import has, only, size
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hold import Layout
from driftdeck.games.xia.model.hulls import Hull
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Once, XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import Deed, Feature, Law, Op, Price, Source
from driftdeck.games.xia.rules.fame import add_bounty, did, gain_fame
from driftdeck.games.xia.rules.handlers import Action, Handler, Question, by_verb
from driftdeck.games.xia.rules.missions.deck import DROP
from driftdeck.games.xia.rules.modifiers import discounted, in_force
from driftdeck.games.xia.rules.ship.refit import TOO_POOR, open_refit

CHEAPEST_FAME: Final = 1000
TOP_TIER: Final = 3

NOT_AT_A_STARPORT: Final = Refusal("XIA-2.4", "Your actions are over: this is the Starport Phase.")
NO_DAMAGE: Final = Refusal("XIA-2.4", "There is nothing to repair.")
REFITTED: Final = Refusal("XIA-1.9", "You refit once in a Starport Phase.")
NO_BOUGHT_WIN: Final = Refusal("XIA-15.1", "In this game the winning point cannot be bought.")
WRONG_TIER: Final = Refusal("XIA-2.5", "A new ship must be exactly one tier up.")
TAKEN: Final = Refusal("XIA-2.5", "Each ship exists once, and that one is taken.")


def repair_price(position: XiaPosition, captain: Captain) -> i64:
    full = position.catalogue.tier_3_repair_price if captain.tier == TOP_TIER else position.catalogue.repair_price
    return discounted(position, captain.index, Price.REPAIR, full, 0)


def fame_price(position: XiaPosition, captain: Captain) -> i64:
    return discounted(position, captain.index, Price.FAME, position.catalogue.fame_price, CHEAPEST_FAME)


def ship_price(position: XiaPosition, captain: Captain, hull: Hull) -> i64:
    hot = in_force(position, Op.HOT_SHIPS)
    off: i64 = 0
    if hot is not None and position.tileset.law_at(captain.space) == Law.OUTLAW:
        off = hot.amount.evaluate(position, captain.index)
    return discounted(position, captain.index, Price.SHIP, hull.price - off, 0)


def is_free(position: XiaPosition, hull: Hull) -> bool:
    for captain in position.captains:
        for owned in captain.hulls:
            if owned is hull:
                return False
    return True


def take_ship(captain: Captain, hull: Hull) -> None:
    """Puts the captain in an empty ship."""
    captain.hulls = [*captain.hulls, hull]
    captain.hold.layout = Layout(hull, [])
    captain.tier, captain.energy = hull.tier, hull.energy
    captain.hold.damage = captain.hold.ice = captain.bounty = 0
    captain.count_powers()


class Repair(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if not captain.hold.damage:
            return NO_DAMAGE
        return None if captain.credits >= repair_price(position, captain) else TOO_POOR

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        price, amount = repair_price(position, captain), size(captain.hold.damage)
        captain.credits -= price
        captain.hold.damage = 0
        if position.log is not None:
            position.tell("repaired", ship=captain.index, amount=amount, price=price)
        did(position, captain.index, Deed.REPAIR, amount)


class OpenRefit(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return REFITTED if has(position.once, Once.REFIT) else None

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        position.once |= only(Once.REFIT)
        open_refit(position, captain)


class BuyFame(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if position.catalogue.no_bought_win and captain.fame + 1 >= position.catalogue.fame_target:
            return NO_BOUGHT_WIN
        return None if captain.credits >= fame_price(position, captain) else TOO_POOR

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        price = fame_price(position, captain)
        captain.credits -= price
        if position.log is not None:
            position.tell("fame_bought", ship=captain.index, price=price)
        gain_fame(position, captain, 1, Source.PURCHASE)


class BuyShip(Action):
    """The new hold is laid out in a refit of its own."""

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        hull = position.catalogue.hulls[thing]
        if hull.tier != captain.tier + 1:
            return WRONG_TIER
        if not is_free(position, hull):
            return TAKEN
        return None if captain.credits >= ship_price(position, captain, hull) else TOO_POOR

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        for hull in position.catalogue.hulls:
            if hull.tier == captain.tier + 1:
                self.consider(position, captain, hull.index, menu)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        hull, hot = position.catalogue.hulls[thing], in_force(position, Op.HOT_SHIPS)
        price = ship_price(position, captain, hull)
        captain.credits -= price
        position.once |= only(Once.REFIT)
        position.tray = sorted([int(placement.outfit.index) for placement in captain.hold.layout.placements])
        open_refit(position, captain)
        take_ship(captain, hull)
        if position.log is not None:
            position.tell("ship_bought", ship=captain.index, hull=thing, price=price)
        if hot is not None and position.tileset.law_at(captain.space) == Law.OUTLAW:
            add_bounty(position, captain.index, hot.prize.evaluate(position, captain.index), "event")
        gain_fame(position, captain, 1, Source.SHIP)


SERVICES: Final[list[Action]] = [
    Repair(Verb.REPAIR),
    OpenRefit(Verb.REFIT),
    BuyFame(Verb.BUY_FAME),
    BuyShip(Verb.SHIP),
    DROP,
]
_BY_VERB: Final = by_verb(SERVICES)
_OFFERED: Final = vec[Action](SERVICES)


class Land(Handler):
    """Energy and the removal of ice are free, so they are not asked about."""

    def run(self, position: XiaPosition, task: Task) -> None:
        captain = position.captains[task.ship]
        if not position.tileset.holds(captain.space, Feature.PORT):
            return
        hold, full = captain.hold, captain.hull().energy
        if position.log is not None:
            gained = full - captain.energy
            position.tell("landed", ship=task.ship, space=captain.space, energy=gained, ice=size(hold.ice))
        captain.energy = full
        hold.damage &= ~hold.ice
        hold.ice = 0
        position.then(Task(Do.STARPORT, task.ship))


class Starport(Question):
    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.END)
        for service in _OFFERED:
            if service.why_none(position, captain) is None:
                service.offer(position, captain, menu)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        service = _BY_VERB[verb]
        if service is None:
            return None if verb == Verb.END else NOT_AT_A_STARPORT
        return service.why_none(position, captain) or service.why_not(position, captain, thing)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        service = _BY_VERB[verb]
        if service is not None:
            service.take(position, captain, thing)
            position.then(task)
