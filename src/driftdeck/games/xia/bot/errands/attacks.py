# compiled
"""What an attack is worth, and the errands that lead to one."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, size
from driftdeck.games.xia.bot.errands.agenda import Agenda
from driftdeck.games.xia.bot.errands.missions import reward, targets_of
from driftdeck.games.xia.bot.knacks import Aim
from driftdeck.games.xia.bot.routes.route_costs import Area
from driftdeck.games.xia.bot.situation import Situation, usual_result
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.ships import Ship
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Card, Deed, Gear, Job, Op, Roll, Stage
from driftdeck.games.xia.rules.combat import MISSILE_RANGE, PIERCING, gear_for
from driftdeck.games.xia.rules.missions.objectives import is_met_by_attack
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.ship.damage import life

MARKER: Final = 500
OUTLAWRY: Final = 1500  # what a first bounty costs
GRUDGE: Final = 600
WORTH_A_TRIP: Final = 500
SELF_HARM: Final = 450


def defence_of(situation: Situation, ship: Ship) -> i64:
    position = situation.position
    if not position.is_captain(ship.index):
        return (position.npc(ship.index).card.defence + 1) // 2
    other = position.captains[ship.index]
    uses = min(other.armed, size(other.hold.vacant_uses(Gear.SHIELD)))
    return uses * usual_result(position, other, Gear.SHIELD, Roll.SHIELD) if uses else i64(0)


def _kill_prize(situation: Situation, ship: Ship) -> i64:
    prize = ship.tier * situation.fame + ship.bounty + situation.prizes[Deed.KILL]
    if not situation.position.is_captain(ship.index):
        prize += ship.credits
    if ship.bounty:
        return prize + situation.prizes[Deed.OUTLAW_KILL]
    return prize - (0 if situation.captain.bounty else OUTLAWRY)


def attack_worth(situation: Situation, ship: Ship, damage: i64, spread: i64) -> i64:
    """The worth of an attack that does about `damage`, after shields, give or take `spread`."""
    position = situation.position
    left, is_captain = life(position, ship.index), position.is_captain(ship.index)
    fatal = _chance(damage - left, spread)
    most = max(damage + spread, 0)
    dealt = min(left, damage if damage >= spread else most * most // (4 * spread + 1))
    prize = _kill_prize(situation, ship)
    worth = prize * (fatal + (100 - fatal) * dealt // (left * (5 if is_captain else 3))) // 100
    worth = worth * situation.style.hunt // 100 + dealt * situation.prizes[Deed.DAMAGE]
    if not is_captain and position.npc(ship.index).card.attack:
        worth -= GRUDGE * (100 - fatal) // 100
    card = contract_on(situation, ship)
    if card != NONE:
        kind = position.catalogue.missions[card].kind
        met = fatal if kind == Job.ASSASSIN else _chance(damage - (1 if kind == Job.COERCE else 3), spread)
        worth += reward(situation, card) * (met - fatal * i64(kind == Job.COERCE)) // 200
    return worth


def _chance(margin: i64, spread: i64) -> i64:
    """In percent: that a result within `spread` either way of `margin` is not below 0."""
    return max(0, min(100 * (margin + spread + 1) // (2 * spread + 1), 100))


def contract_on(situation: Situation, ship: Ship) -> Card:
    """A mission that an attack on this ship could meet, or `NONE`."""
    for contract in situation.captain.contracts:
        mission = situation.position.catalogue.missions[contract.card]
        open_now = contract.stage != Stage.MET and is_met_by_attack(mission.kind) and situation.knows(mission.delivery)
        if open_now and has(targets_of(situation, contract.card), ship.index):
            return contract.card
    return NONE


def offer_attacks(agenda: Agenda, situation: Situation) -> None:
    position, captain = situation.position, situation.captain
    if captain.armed == 0 or (position.events and in_force(position, Op.CEASEFIRE) is not None):
        return
    for weapon in range(i64(Roll.BLASTER), i64(Roll.RAM + 1)):
        vacant = captain.hold.vacant_uses(gear_for(weapon))
        if vacant:
            power = usual_result(position, captain, gear_for(weapon), weapon)
            for ship in position.ships:
                if ship is not captain and ship.space != NOWHERE and not position.tileset.blocks_sight(ship.space):
                    _hunt(agenda, situation, ship, weapon, power, vacant)


def _hunt(agenda: Agenda, situation: Situation, ship: Ship, weapon: i64, power: i64, vacant: i64) -> None:
    """Only if it can be done this turn, with the markers that the flight leaves."""
    position, captain = situation.position, situation.captain
    uses = i64(1) if weapon == Roll.RAM else min(size(vacant), captain.armed)
    weapon_range: i64 = MISSILE_RANGE if weapon == Roll.MISSILE else 1
    if position.board.range(situation.here, ship.space) > situation.scope + weapon_range:
        return
    if weapon == Roll.RAM and 2 * power < life(position, ship.index) and not situation.prizes[Deed.RAM]:
        return
    if _volley(situation, ship, weapon, power, vacant, uses) < WORTH_A_TRIP:
        return
    if not agenda.where(situation.field(Area.MISSILE if weapon == Roll.MISSILE else Area.BLASTER, ship.space)):
        return
    if agenda.cost > situation.scope:
        return
    short = agenda.cost - situation.coast
    burns = (short + situation.pace - 1) // situation.pace if short > 0 else i64(0)
    uses = min(uses, captain.armed - burns, size(vacant) - burns * i64(weapon == Roll.RAM))
    if uses > 0:
        verb: i64 = Verb.RAM if weapon == Roll.RAM else Verb.ATTACK
        agenda.offer(Aim.HUNT, ship.index, _volley(situation, ship, weapon, power, vacant, uses), verb, ship.index)


def _volley(situation: Situation, ship: Ship, weapon: i64, power: i64, vacant: i64, uses: i64) -> i64:
    pierced = PIERCING * size(vacant & situation.captain.hold.working(Gear.PIERCER))
    damage = uses * power + uses // 2 - max(defence_of(situation, ship) - pierced, 0)
    worth = attack_worth(situation, ship, damage, power * (uses + 2) // 3) - uses * MARKER
    if weapon == Roll.RAM:
        fatal = _chance(power - situation.life, power)
        worth = (worth + situation.prizes[Deed.RAM]) * (100 - fatal) // 100
        worth -= power * SELF_HARM + fatal * situation.stake() // 100
    return worth
