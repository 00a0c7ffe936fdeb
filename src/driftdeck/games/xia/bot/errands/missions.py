# compiled
"""Missions: which to keep, and the errands that draw, meet and deliver them. `attacks` has those met by an attack."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, only, rest, size
from driftdeck.games.xia.bot.errands.agenda import HALT, Agenda
from driftdeck.games.xia.bot.knacks import BY_JOB, Aim, Knack
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Situation, usual
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.ships import Contract
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Card, Deed, Feature, Gear, Job, Space, Stage
from driftdeck.games.xia.rules.missions.active import targets
from driftdeck.games.xia.rules.missions.deck import cards_left, may_draw
from driftdeck.games.xia.rules.missions.objectives import CRATES, WATCHING_RANGE, is_met_by_attack, meets_terms, pay_for

ODDS: Final = [100, 75, 60, 95, 70, 90, 70, 60, 65, 30]  # by `Job`: the share of its reward that is left by its risks
UNKNOWN: Final = 90  # the steps that an undiscovered sector is reckoned to be away
POOR: Final = 130  # credits a step


def reward(situation: Situation, card: Card) -> i64:
    mission, prizes = situation.position.catalogue.missions[card], situation.prizes
    known = mission.kind != Job.CARGO or (situation.knows(mission.site) and situation.knows(mission.delivery))
    worth = situation.fame + (pay_for(situation.position, mission) if known else mission.pay) + prizes[Deed.MISSION]
    worth += prizes[Deed.LAWFUL_MISSION if mission.kind < Job.SMUGGLER else Deed.UNLAWFUL_MISSION]
    for term in mission.terms:
        worth += usual(term.amount, situation.position, situation.captain)
    return max(worth, situation.fame) * situation.style.jobs // 100


def _odds(situation: Situation, job: i64) -> i64:
    return situation.style.scaled(BY_JOB + job, ODDS[job])


def to_delivery(situation: Situation, card: Card, space: Space) -> i64:
    sector = situation.position.catalogue.missions[card].delivery
    if not situation.knows(sector):
        return UNKNOWN
    return min(situation.cost(situation.to(situation.position.tileset.sectors[sector].mission), space), UNKNOWN)


def targets_of(situation: Situation, card: Card) -> i64:
    """The set of ships on the map on which a mission without a site can be met."""
    position, seat = situation.position, situation.captain.index
    hunts_outlaws = position.catalogue.missions[card].kind == Job.BOUNTY_HUNTER
    named = i64(-1) if hunts_outlaws else targets(position, seat, card)
    found: i64 = 0
    for ship in position.ships:
        if ship.space != NOWHERE and ship.index != seat and (ship.bounty > 0 or not hunts_outlaws):
            found |= named & only(ship.index)
    return found


def mission_rate(situation: Situation, card: Card, stage: i64) -> i64:
    """What a mission should earn for each step, were it drawn at the same place as it is delivered or begun."""
    position, hold = situation.position, situation.captain.hold
    mission = position.catalogue.missions[card]
    if not meets_terms(position, situation.captain.index, mission):
        return 0
    if stage == Stage.MET:
        return reward(situation, card) // (min(to_delivery(situation, card, situation.here), UNKNOWN // 2) + HALT)
    steps: i64 = 2 * UNKNOWN
    if mission.site == NONE:
        if is_met_by_attack(mission.kind) and not hold.layout.uses[Gear.BLASTER] | hold.layout.uses[Gear.MISSILE]:
            return 0
        ships = targets_of(situation, card)
        while ships:
            steps = min(steps, 2 * HALT + to_delivery(situation, card, position.ships[first(ships)].space))
            ships = rest(ships)
    elif mission.kind == Job.CARGO and size(hold.layout.hull.cells & ~hold.layout.fitted) < CRATES:
        return 0
    elif situation.knows(mission.site):
        steps = to_delivery(situation, card, position.tileset.sectors[mission.site].mission)
    return reward(situation, card) * _odds(situation, mission.kind) // (100 * (steps + 4 * HALT))


def rate_from_here(situation: Situation, card: Card, stage: i64) -> i64:
    """`mission_rate`, counting the way from here to its site."""
    site, rate = situation.position.catalogue.missions[card].site, mission_rate(situation, card, stage)
    if stage == Stage.MET or site == NONE or not situation.knows(site):
        return 8 * rate
    away = situation.cost(situation.to(situation.position.tileset.sectors[site].mission), situation.here)
    return 10 * rate * 30 // (30 + min(away, UNKNOWN))


def worst_contract(situation: Situation) -> Contract | None:
    if len(situation.captain.contracts) == 1:
        return situation.captain.contracts[0]
    worst: Contract | None = None
    least: i64 = 0
    for contract in situation.captain.contracts:
        rate = mission_rate(situation, contract.card, contract.stage)
        if worst is None or rate < least:
            worst, least = contract, rate
    return worst


def offer_missions(agenda: Agenda, situation: Situation) -> None:
    position, captain = situation.position, situation.captain
    for contract in captain.contracts:
        mission = position.catalogue.missions[contract.card]
        if not meets_terms(position, captain.index, mission):
            continue
        if contract.stage == Stage.MET:
            point, worth = position.tileset.sectors[mission.delivery].mission, reward(situation, contract.card)
            if situation.knows(mission.delivery) and agenda.may_pay(Aim.MISSION, point, worth) and agenda.at(point):
                agenda.offer(Aim.MISSION, contract.card, worth, Verb.DELIVER, contract.card)
        elif (
            contract.stage != Stage.FAILED and not is_met_by_attack(mission.kind) and situation.knows(mission.delivery)
        ):
            _attempt(agenda, situation, contract.card)
    if captain.drawn == 0 and position.drawn_at == 0:
        _draw(agenda, situation)


def _attempt(agenda: Agenda, situation: Situation, card: Card) -> None:
    position = situation.position
    mission = position.catalogue.missions[card]
    worth = reward(situation, card) * _odds(situation, mission.kind) // 100
    if mission.site != NONE:
        point = position.tileset.sectors[mission.site].mission
        has_room = mission.kind != Job.CARGO or size(situation.captain.hold.empty()) >= CRATES
        if has_room and situation.knows(mission.site):
            least = min(situation.least_cost(point, position.tileset.sectors[mission.delivery].mission), UNKNOWN)
            if agenda.may_pay(Aim.MISSION, point, worth, worth, least) and agenda.at(point):
                sequel = to_delivery(situation, card, point)
                agenda.offer_leg(Aim.MISSION, card, worth, worth, sequel, Verb.ATTEMPT, card)
        return
    ships = targets_of(situation, card)
    while ships:
        space = position.ships[first(ships)].space
        ships = rest(ships)
        area: i64 = Area.WATCH if mission.kind == Job.PRIVATE_EYE else Area.BESIDE
        sequel = to_delivery(situation, card, space)
        pays = agenda.may_pay(Aim.MISSION, space, worth, worth, sequel, WATCHING_RANGE if area == Area.WATCH else 1)
        if pays and agenda.where(situation.field(area, space)):
            agenda.offer_leg(Aim.MISSION, card, worth, worth, sequel, Verb.ATTEMPT, card)


def _is_poor(situation: Situation, contract: Contract) -> bool:
    least = i64(1) if contract.stage == Stage.MET else situation.style.scaled(Knack.POOR_MISSION, POOR)
    return mission_rate(situation, contract.card, contract.stage) < least


def _draw(agenda: Agenda, situation: Situation) -> None:
    """A poor mission is worth a trip to replace. The more of the map is known, the likelier a good one is."""
    position, captain = situation.position, situation.captain
    verb: i64 = Verb.DRAW
    thing: i64 = 0
    if len(captain.contracts) >= captain.mission_limit():
        worst, is_free = worst_contract(situation), may_draw(position, captain)
        at_hand = is_free and position.tileset.holds(situation.here, Feature.MISSION)
        if worst is None or not (at_hand or _is_poor(situation, worst)):
            return
        if not is_free:
            verb, thing = Verb.DROP, worst.card
    if not cards_left(position) or not agenda.where(situation.field(Area.FEATURE, Feature.MISSION)):
        return
    known = 100 * len(position.board.tiles) // position.tileset.kiln
    worth = (300 + known * (situation.fame + known * 20) // 300) * situation.style.jobs * 3 // 200
    if agenda.cost == 0 and position.is_passing(captain):
        return  # turning back to draw would lead through this hex again
    if position.reach != NOWHERE and position.tileset.holds(position.reach, Feature.MISSION):
        agenda.at(position.reach)
    agenda.offer(Aim.DRAW, 0, worth if agenda.cost else 10 * worth, verb, thing)  # here, it costs not even a step
