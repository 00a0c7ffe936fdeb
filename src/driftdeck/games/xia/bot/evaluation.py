# compiled
"""What bears on a captain's chances, so that a rollout can stop early. Credits and cargo count in points of fame."""

import math
from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import size
from driftdeck.engine.features import Features
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.bot.action_phase import survey
from driftdeck.games.xia.bot.errands.agenda import SCALE, Agenda, Errand
from driftdeck.games.xia.bot.errands.missions import rate_from_here, to_delivery
from driftdeck.games.xia.bot.errands.trading import to_market
from driftdeck.games.xia.bot.knacks import Aim
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Situation, usual_result
from driftdeck.games.xia.bot.starport.saving_up import price_of_the_win, wealth
from driftdeck.games.xia.bot.veteran import Veteran
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import CUBE_TYPES, NOWHERE, Cargo, Feature, Gear, Op, Roll, Stage, words
from driftdeck.games.xia.rules.cargo.trade import BIG_SHIPMENT, value_of
from driftdeck.games.xia.rules.titles import shortfall

ERRANDS: Final = [f"errand {aim}" for aim in words(Aim)]
NEAR: Final = 20.0  # the steps at which a thing counts half


def describe(veteran: Veteran, position: XiaPosition, seat: Seat, features: Features) -> None:
    captain, price = position.captains[seat], float(max(position.catalogue.fame_price, 1))
    lead = float(position.catalogue.fame_target)
    for each in position.captains:
        lead = min(lead, _to_go(position, each))
    to_go, waits = _to_go(position, captain), (seat - position.turn) % position.players
    features.stage = 1.0 / (1.0 + lead / 2.0)
    unit = 1.0 / math.sqrt(
        1.0 + lead
    )  # a point matters less in a long game, as luck grows with the root of what is left
    features.add("points behind", unit * (to_go - lead))
    features.add("nearness of the target", 1.0 / (1.0 + to_go))
    features.add("one point short", float(position.catalogue.fame_target - captain.fame == 1))
    features.add("credits", unit * min(float(captain.credits) / price, 2.0))
    features.add("penniless", unit * float(captain.credits < position.catalogue.cargo_price))
    features.add("turns to wait", unit * float(waits) / float(position.players))
    features.add("benched", unit * float(captain.benched))
    features.add("wrecked", unit * float(captain.space == NOWHERE))
    if captain.hulls:
        _describe_outfits(position, captain, features)
        _describe_titles(position, captain, unit, features)
    if captain.space != NOWHERE:
        situation = veteran.situation(position, captain)
        _describe_ship(situation, unit, features)
        _describe_cargo(situation, unit, features)
        if waits == position.players - 1:  # a rollout ends with the searcher's turn, and the others' change little
            _describe_errands(situation, unit, features)


def _to_go(position: XiaPosition, captain: Captain) -> float:
    """In points, were all its wealth spent on fame."""
    bought = float(wealth(position, captain)) / float(max(position.catalogue.fame_price, 1))
    return max(float(position.catalogue.fame_target - captain.fame) - bought, 0.0)


def _nearness(steps: i64) -> float:
    return NEAR / (NEAR + float(steps))


def _in_a_turn(situation: Situation, steps: i64) -> float:
    """About the chance of flying so far next turn."""
    return max(0.0, min(0.5 + float(situation.scope - steps) / float(4 + 2 * situation.pace), 1.0))


def _describe_outfits(position: XiaPosition, captain: Captain, features: Features) -> None:
    features.add("tier", float(captain.tier))
    features.add("impulse", float(captain.hull().impulse))
    features.add("engine", float(usual_result(position, captain, Gear.ENGINE, Roll.ENGINE)))
    features.add("missile", float(usual_result(position, captain, Gear.MISSILE, Roll.MISSILE)))
    features.add("engine uses", float(size(captain.hold.layout.uses[Gear.ENGINE] & ~captain.hold.damage)))
    features.add("mission limit", float(captain.mission_limit()))


def _describe_titles(position: XiaPosition, captain: Captain, unit: float, features: Features) -> None:
    for open_title in position.titles:
        title = position.catalogue.titles[open_title.title]
        left: i64 = 1
        for clause in title.objective:
            if clause.op == Op.DO:
                left += max(shortfall(position, captain, open_title, clause), 0)
        features.add("titles under way", unit * float(title.fame) / float(left + len(title.objective)))


def _describe_ship(situation: Situation, unit: float, features: Features) -> None:
    position, captain = situation.position, situation.captain
    port = situation.cost(situation.field(Area.FEATURE, Feature.PORT), situation.here)
    thirst = 2.0 / float(2 + situation.fuel)
    features.add("movement to hand", unit * float(situation.scope) / NEAR)
    features.add("energy", unit * float(min(captain.energy, 10)) / 10.0)
    features.add("thirst", unit * thirst)
    features.add("thirst, far from port", unit * thirst * (1.0 - _nearness(3 * port)))
    features.add("near port", unit * _nearness(2 * port))
    features.add("frailty", unit * 2.0 / float(1 + situation.life))
    features.add("damage", unit * float(size(captain.hold.damage)) / 10.0)
    features.add("ice", unit * float(size(captain.hold.ice)) / float(situation.life + size(captain.hold.ice) + 1))
    features.add("outlaw", unit * float(captain.bounty > 0))
    features.add("room", unit * float(min(situation.room, 4)))
    if wealth(position, captain) >= price_of_the_win(position, captain):
        features.add("can buy the win", _in_a_turn(situation, port))


def _describe_cargo(situation: Situation, unit: float, features: Features) -> None:
    position, captain = situation.position, situation.captain
    short = price_of_the_win(position, captain) - wealth(position, captain) - position.catalogue.fame_price
    winning = 0.0
    for kind in range(i64(CUBE_TYPES)):
        if count := situation.cubes(kind):
            steps = to_market(situation, kind, situation.here)
            features.add("cubes", unit * _nearness(steps) * float(count))
            if count >= BIG_SHIPMENT:
                features.add("shipments", unit * _nearness(steps))
                features.add("shipments in reach", unit * _in_a_turn(situation, steps))
                if count * value_of(position, captain.index, kind) >= short:
                    winning = max(winning, _in_a_turn(situation, steps))
    if relics := captain.hold.count(Cargo.RELIC):
        steps = (
            situation.cost(situation.to(position.tileset.airlock), situation.here) if situation.kiln != NOWHERE else 99
        )
        features.add("relics", unit * float(relics) * _nearness(steps))
    for contract in captain.contracts:
        if contract.stage == Stage.MET:
            steps = to_delivery(situation, contract.card, situation.here)
            features.add("missions met", unit * _nearness(steps))
            features.add("missions in reach", unit * _in_a_turn(situation, steps))
            if position.catalogue.missions[contract.card].pay >= short:
                winning = max(
                    winning, _in_a_turn(situation, steps + (0 if situation.fame_left == 1 else situation.pace))
                )
        else:
            rate = rate_from_here(situation, contract.card, contract.stage)
            features.add("missions", unit * float(rate) / float(max(situation.fame, 1)))
    features.add("a delivery wins", winning)


def _describe_errands(situation: Situation, unit: float, features: Features) -> None:
    """What the best errands earn in the steps that a turn usually has."""
    errands: list[Errand] = []
    survey(Agenda(situation, every=errands))
    rates = [0.0] * len(ERRANDS)
    for errand in errands:
        if errand.aim != Aim.PORT:
            rate = (
                float(errand.rate * (errand.cost + 3) // (errand.cost + 12))
                * NEAR
                / float(SCALE * max(situation.fame, 1))
            )
            rates[errand.aim] = max(rates[errand.aim], rate / (1.0 + rate / 2.0))
    for aim in range(len(ERRANDS)):
        features.add(ERRANDS[aim], unit * rates[aim])
    rates.sort()
    features.add("has just played", unit)
    features.add("best errand", unit * rates[-1])
    features.add("next errand", unit * rates[-2])
