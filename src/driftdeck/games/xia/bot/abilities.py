# compiled
"""When to set off each ability in the Action Phase, and at what. `answers` has those that wait for a trigger."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, gathered, has, rest, size
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.agenda import Errand
from driftdeck.games.xia.bot.errands.attacks import attack_worth, defence_of
from driftdeck.games.xia.bot.knacks import Aim, Knack
from driftdeck.games.xia.bot.situation import Situation
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import Once
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Deed, Feature, Gear, Power
from driftdeck.games.xia.rules import powers
from driftdeck.games.xia.rules.cargo.trade import BIG_SHIPMENT
from driftdeck.games.xia.rules.powers import ABILITIES

RESERVE: Final = 5  # the energy and markers that are not spent on tricks
ENERGY: Final = 300
LEAP: Final = 7  # the steps that a jump must save
STURDY: Final = 8
# Their tests do no harm, and may be a natural 20.
FOR_LUCK: Final = gathered(
    [Power.AFTERBURNER, Power.ENERGY_SCOOP, Power.AUTO_PILOT, Power.NANO_REGENERATION, Power.HARD_BARGAINING]
)


def can_spare(situation: Situation, power: i64) -> bool:
    return situation.fuel - situation.captain.power_cost(power) >= situation.style.scaled(Knack.RESERVE, RESERVE)


def use_ability(situation: Situation, errand: Errand, choice: Choice, ending: bool) -> i64:
    """An ability that helps now, or `NO_MOVE`. `ending` means that the Action Phase is otherwise over."""
    captain = situation.captain
    ready = captain.powers & ~captain.exhausted
    while ready:
        power = first(ready)
        ready = rest(ready)
        move = choice.move(Verb.POWER, power)
        if move != NO_MOVE and _helps(situation, errand, power, ending):
            return move
    if ending and has(captain.powers, Power.RECALL) and situation.position.tileset.holds(situation.here, Feature.PORT):
        return choice.move(Verb.BEACON) if captain.beacon == NOWHERE or not situation.has_cubes() else NO_MOVE
    return NO_MOVE


def _helps(situation: Situation, errand: Errand, power: i64, ending: bool) -> bool:
    position, captain = situation.position, situation.captain
    hold, in_port = captain.hold, ending and position.tileset.holds(situation.here, Feature.PORT)
    if ending and situation.style.is_veteran and has(FOR_LUCK, power):
        return in_port or captain.power_cost(power) == 0 or can_spare(situation, power)
    if power == Power.ENERGY_SCOOP:
        return captain.hull().energy - captain.energy >= (1 if ending else powers.SCOOPED) and not in_port
    if not in_port and not can_spare(situation, power):
        return False
    if ABILITIES[power].attacks:
        return captain.movement <= 1 and _best_strike(situation, power) > ENERGY * captain.power_cost(power)
    if ending and situation.prizes[Deed.ABILITY]:
        return ABILITIES[power].aim == NONE and power != Power.RECALL
    if power == Power.AFTERBURNER:
        return errand.cost > situation.coast and (
            situation.burns == 0 or errand.cost <= situation.coast + powers.AFTERBURN
        )
    if power == Power.BATEA_GRID:
        return situation.room > BIG_SHIPMENT
    if power == Power.NANO_REGENERATION or power == Power.ABSORPTION_SHIELD:
        return in_port or size(hold.damage) + size(hold.ice) >= 2
    if power == Power.HARD_BARGAINING:
        selling = errand.aim == Aim.SELL and errand.cost == 0 and not has(position.once, Once.BARGAIN)
        return selling and hold.count_of(position.tileset.tile(errand.site).wants) >= BIG_SHIPMENT
    if power == Power.REPLICATION_DRIVE:
        return captain.copied is None
    if power == Power.RECALL:
        return situation.cost(errand.field, captain.beacon) + LEAP <= errand.cost
    if power == Power.AUTO_PILOT:
        return ending and errand.cost > 0
    return (ending or power != Power.MAG_HARPOON) and best_target(situation, errand, power) != NONE


def best_target(situation: Situation, errand: Errand, power: i64) -> i64:
    """For an ability that is aimed; or `NONE` if no target is worth it."""
    if power == Power.SHUTTLE_BAY:
        trades = errand.aim == Aim.SELL or errand.aim == Aim.BUY or errand.aim == Aim.MISSION
        if not trades or errand.site == NOWHERE or errand.cost < powers.SHUTTLE_RANGE:
            return NONE
        distance = situation.position.board.range(situation.here, errand.site)
        return errand.site if 1 <= distance <= powers.SHUTTLE_RANGE else NONE
    if power == Power.WORMHOLE_RIPPER and errand.cost < LEAP:
        return NONE
    best: i64 = NONE
    most: i64 = 0
    for target in ABILITIES[power].targets(situation.position, situation.captain):
        if power == Power.WORMHOLE_RIPPER:
            worth = errand.cost - situation.cost(errand.field, target) - LEAP + 1
        elif power == Power.MAG_HARPOON:
            worth = errand.cost - situation.cost(errand.field, situation.position.ships[target].space)
        else:
            worth = 1 if power == Power.REPLICATION_DRIVE else strike(situation, power, target)
        if worth > most:
            best, most = target, worth
    return best


def strike(situation: Situation, power: i64, target: i64) -> i64:
    """The worth of an ability's attack on one ship or, for the beam, in one direction."""
    ships = situation.position.ships
    if power == Power.PARTICLE_RAY_BEAM:
        total: i64 = 0
        for each in powers.in_the_beam(situation.position, situation.captain, target):
            total += attack_worth(
                situation, ships[each], powers.D12 // 2 - defence_of(situation, ships[each]), powers.D12 // 2
            )
        return total
    if power == Power.PYRION_RAILGUN or power == Power.EMP_BURST:
        crippling: i64 = 3 * ENERGY * situation.style.hunt // 100 if situation.position.is_captain(target) else 0
        damage = powers.RAILGUN_DAMAGE if power == Power.PYRION_RAILGUN else 1
        return crippling + attack_worth(situation, ships[target], damage, 0)
    return attack_worth(situation, ships[target], powers.D8 // 2 - defence_of(situation, ships[target]), powers.D8 // 2)


def _best_strike(situation: Situation, power: i64) -> i64:
    """One that is not aimed hits every target."""
    total: i64 = 0
    for target in ABILITIES[power].targets(situation.position, situation.captain):
        worth = strike(situation, power, target)
        total = total + worth if ABILITIES[power].aim == NONE else max(total, worth)
    return total + situation.fame // 20  # the test may be a natural 20


def surge(situation: Situation, errand: Errand, choice: Choice) -> i64:
    """Over-Surge on an engine, if one more burn should get there and the damage will not matter long."""
    worth_it = errand.aim == Aim.PORT or situation.fame_left <= 1 or situation.prizes[Deed.ABILITY] > 0
    if not worth_it or not 0 < errand.cost <= situation.pace or situation.life < STURDY or situation.burns > 0:
        return NO_MOVE
    captain = situation.captain
    best: i64 = NO_MOVE
    for index in range(choice.count):
        if choice.verb(index) == Verb.SURGE:
            spot = captain.hull().spot[choice.thing(index)]
            if best == NO_MOVE or not has(captain.hold.layout.uses[Gear.ENGINE], spot):
                best = choice.moves.at(index)
    return best
