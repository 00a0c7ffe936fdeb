# compiled
"""What bears on a captain's chances, so that a rollout can stop early. Credits and cargo count in points of fame."""

import math
from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import size
from driftdeck.engine.features import Features
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.bot.action_phase import survey
from driftdeck.games.xia.bot.errands.agenda import SCALE, Agenda, Aim, Errand
from driftdeck.games.xia.bot.errands.missions import rate_from_here, to_delivery
from driftdeck.games.xia.bot.errands.trading import to_market
from driftdeck.games.xia.bot.greedy import GreedyPolicy
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Situation, usual_result
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import CUBE_TYPES, NOWHERE, POWERS, Cargo, Feature, Gear, Roll, Stage
from driftdeck.games.xia.rules.cargo.trade import BIG_SHIPMENT

ABILITIES: Final = [f"began with {power}" for power in POWERS]
NEAR: Final = 20.0  # the steps at which a thing counts half


def describe(policy: GreedyPolicy, position: XiaPosition, seat: Seat, features: Features) -> None:
    captain, catalogue = position.captains[seat], position.catalogue
    lead = max([int(each.fame) for each in position.captains])
    features.stage = 2.0 / float(1 + max(catalogue.fame_target - lead, 1))
    # A point matters less in a long game, as luck grows with the root of what is left to play.
    unit = 1.0 / math.sqrt(float(max(catalogue.fame_target - lead, 1)))
    left, price = catalogue.fame_target - captain.fame, float(max(catalogue.fame_price, 1))
    features.add("fame", unit * float(captain.fame - lead))
    features.add("nearness of the target", 1.0 / float(max(left, 1)))
    features.add("credits", unit * min(float(captain.credits) / price, float(left)))
    features.add("fame that it can buy", unit * float(min(captain.credits // max(catalogue.fame_price, 1), left)))
    features.add("can buy the win", float(captain.credits >= left * catalogue.fame_price))
    features.add("penniless", unit * float(captain.credits < catalogue.cargo_price))
    features.add("turns to wait", unit * float((seat - position.turn) % position.players) / float(position.players))
    features.add("benched", unit * float(captain.benched))
    features.add("wrecked", unit * float(captain.space == NOWHERE))
    if captain.hulls:
        features.add("tier", unit * float(captain.tier))
        features.add(ABILITIES[captain.hulls[0].power], 1.0)
        features.add("impulse", float(captain.hull().impulse))
        features.add("engine", float(usual_result(position, captain, Gear.ENGINE, Roll.ENGINE)))
        features.add("shield", float(usual_result(position, captain, Gear.SHIELD, Roll.SHIELD)))
        features.add("blaster", float(usual_result(position, captain, Gear.BLASTER, Roll.BLASTER)))
        features.add("missile", float(usual_result(position, captain, Gear.MISSILE, Roll.MISSILE)))
    if captain.space != NOWHERE:
        situation = policy.situation(position, captain)
        _describe_ship(situation, unit, features)
        _describe_cargo(situation, unit, features)
        _describe_errands(situation, unit, features)


def _nearness(steps: i64) -> float:
    return NEAR / (NEAR + float(steps))


def _describe_ship(situation: Situation, unit: float, features: Features) -> None:
    captain = situation.captain
    port = situation.cost(situation.field(Area.FEATURE, Feature.PORT), situation.here)
    thirst = 2.0 / float(2 + situation.fuel)
    features.add("movement to hand", unit * float(situation.scope) / NEAR)
    features.add("energy", unit * float(situation.fuel) / 10.0)
    features.add("thirst", unit * thirst)
    features.add("thirst, far from port", unit * thirst * (1.0 - _nearness(3 * port)))
    features.add("frailty", unit * 2.0 / float(1 + situation.life))
    features.add("ice", unit * float(size(captain.hold.ice)) / float(situation.life + size(captain.hold.ice) + 1))
    features.add("outlaw", unit * float(captain.bounty > 0))
    features.add("room", unit * float(min(situation.room, 4)))
    if captain.credits >= situation.position.catalogue.fame_price:
        features.add("rich, near port", unit * _nearness(2 * port))


def _describe_cargo(situation: Situation, unit: float, features: Features) -> None:
    captain = situation.captain
    for kind in range(i64(CUBE_TYPES)):
        if situation.cubes(kind):
            near = unit * _nearness(to_market(situation, kind, situation.here))
            features.add("cubes", near * float(situation.cubes(kind)))
            features.add("shipments", near * float(situation.cubes(kind) >= BIG_SHIPMENT))
    features.add("relics", unit * float(captain.hold.count(Cargo.RELIC)))
    for contract in captain.contracts:
        if contract.stage == Stage.MET:
            features.add("missions met", unit * _nearness(to_delivery(situation, contract.card, situation.here)))
        else:
            rate = rate_from_here(situation, contract.card, contract.stage)
            features.add("missions", unit * float(rate) / float(situation.fame))


def _describe_errands(situation: Situation, unit: float, features: Features) -> None:
    """What the best errands earn in the steps that a turn usually has."""
    errands: list[Errand] = []
    survey(Agenda(situation, every=errands))
    best = second = 0.0
    for errand in errands:
        if errand.aim != Aim.PORT and errand.aim != Aim.DRAW:
            rate = float(errand.rate) * NEAR / float(SCALE * situation.fame)
            best, second = max(best, rate), max(second, min(best, rate))
    features.add("best errand", unit * best / (1.0 + best / 3.0))
    features.add("next errand", unit * second / (1.0 + second / 3.0))
