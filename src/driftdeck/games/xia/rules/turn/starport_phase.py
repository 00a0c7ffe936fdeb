# compiled
"""The Starport Phase (XIA-2.4, XIA-2.5)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.lots import size
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hold import Layout
from driftdeck.games.xia.model.hulls import Hull
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift, Once
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import Deed, Feature, Law, Op, Price, Source
from driftdeck.games.xia.rules.fame import add_bounty, did, gain_fame
from driftdeck.games.xia.rules.handlers import Action, Step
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


def repair_price(drift: Drift, captain: Captain) -> i64:
    full = drift.catalogue.tier_3_repair_price if captain.tier == TOP_TIER else drift.catalogue.repair_price
    return discounted(drift, captain.index, Price.REPAIR, full, 0)


def fame_price(drift: Drift, captain: Captain) -> i64:
    return discounted(drift, captain.index, Price.FAME, drift.catalogue.fame_price, CHEAPEST_FAME)


def ship_price(drift: Drift, captain: Captain, hull: Hull) -> i64:
    hot = in_force(drift, Op.HOT_SHIPS)
    off = hot.amount if hot is not None and drift.atlas.law_at(captain.space) == Law.OUTLAW else i64(0)
    return discounted(drift, captain.index, Price.SHIP, hull.price - off, 0)


def is_free(drift: Drift, hull: Hull) -> bool:
    for captain in drift.captains:
        for owned in captain.hulls:
            if owned is hull:
                return False
    return True


def board(captain: Captain, hull: Hull) -> None:
    """Puts the captain in an empty ship."""
    captain.hulls = [*captain.hulls, hull]
    captain.hold.layout = Layout(hull, [])
    captain.tier, captain.energy = hull.tier, hull.energy
    captain.hold.damage = captain.hold.ice = captain.bounty = 0
    captain.count_powers()


@final
class Repair(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if not captain.hold.damage:
            return NO_DAMAGE
        return None if captain.credits >= repair_price(drift, captain) else TOO_POOR

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        price, amount = repair_price(drift, captain), size(captain.hold.damage)
        captain.credits -= price
        captain.hold.damage = 0
        if drift.log is not None:
            drift.tell("repaired", ship=captain.index, amount=amount, price=price)
        did(drift, captain.index, Deed.REPAIR, amount)


@final
class OpenRefit(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        return REFITTED if has(drift.once, Once.REFIT) else None

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        drift.once |= only(Once.REFIT)
        open_refit(drift, captain)


@final
class BuyFame(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if drift.catalogue.no_bought_win and captain.fame + 1 >= drift.catalogue.fame_target:
            return NO_BOUGHT_WIN
        return None if captain.credits >= fame_price(drift, captain) else TOO_POOR

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        price = fame_price(drift, captain)
        captain.credits -= price
        if drift.log is not None:
            drift.tell("fame_bought", ship=captain.index, price=price)
        gain_fame(drift, captain, 1, Source.PURCHASE)


@final
class BuyShip(Action):
    """The new hold is laid out in a refit of its own."""

    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        hull = drift.catalogue.hulls[thing]
        if hull.tier != captain.tier + 1:
            return WRONG_TIER
        if not is_free(drift, hull):
            return TAKEN
        return None if captain.credits >= ship_price(drift, captain, hull) else TOO_POOR

    def offer(self, drift: Drift, captain: Captain, menu: Menu) -> None:
        for hull in drift.catalogue.hulls:
            self.consider(drift, captain, hull.index, menu)

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        hull, hot = drift.catalogue.hulls[thing], in_force(drift, Op.HOT_SHIPS)
        price = ship_price(drift, captain, hull)
        captain.credits -= price
        drift.once |= only(Once.REFIT)
        drift.tray = sorted([int(berth.outfit.index) for berth in captain.hold.layout.berths])
        open_refit(drift, captain)
        board(captain, hull)
        if drift.log is not None:
            drift.tell("ship_bought", ship=captain.index, hull=thing, price=price)
        if hot is not None and drift.atlas.law_at(captain.space) == Law.OUTLAW:
            add_bounty(drift, captain.index, hot.prize, "event")
        gain_fame(drift, captain, 1, Source.SHIP)


SERVICES: Final[list[Action]] = [
    Repair(Verb.REPAIR),
    OpenRefit(Verb.REFIT),
    BuyFame(Verb.BUY_FAME),
    BuyShip(Verb.SHIP),
    DROP,
]


def _service(verb: i64) -> Action | None:
    for service in SERVICES:
        if service.verb == verb:
            return service
    return None


@final
class Land(Step):
    """Energy and the removal of ice are free, so they are not asked about."""

    def run(self, drift: Drift, task: Task) -> None:
        captain = drift.captains[task.ship]
        if not drift.atlas.holds(captain.space, Feature.PORT):
            return
        hold, full = captain.hold, captain.hull().energy
        if drift.log is not None:
            drift.tell("landed", ship=task.ship, space=captain.space, energy=full - captain.energy, ice=size(hold.ice))
        captain.energy = full
        hold.damage &= ~hold.ice
        hold.ice = 0
        drift.push(Do.STARPORT, task.ship)


@final
class Starport(Step):
    def asks(self, drift: Drift, task: Task) -> bool:
        return True

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.END)
        for service in SERVICES:
            if service.why_none(drift, captain) is None:
                service.offer(drift, captain, menu)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        service = _service(verb)
        if service is None:
            return None if verb == Verb.END else NOT_AT_A_STARPORT
        return service.why_none(drift, captain) or service.why_not(drift, captain, thing)

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        service = _service(verb)
        if service is not None:
            drift.stack.append(task)
            service.take(drift, captain, thing)


STEPS: Final[list[Step]] = [Land(Do.LAND), Starport(Do.STARPORT)]
