# compiled
"""A constructor for each kind of task that has arguments. The `Handler` of that kind says what it does.

A kind that has only its ship needs none: write `Task(Do.LAND, seat)`.
"""

from mypy_extensions import i64

from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, Card, Direction, ShipId, Space, Spot, Spots


# The turn
def pick_ship(ship: ShipId, *, space: Space) -> Task:
    return Task(Do.PICK_SHIP, ship, space=space)


def keep_missions(ship: ShipId, *, count: i64 = 0) -> Task:
    return Task(Do.KEEP_MISSIONS, ship, amount=count)


# The hold and its outfits
def refit(ship: ShipId, *, placed: i64 = 0) -> Task:
    return Task(Do.REFIT, ship, amount=placed)


def fit(ship: ShipId, *, item: i64, placing: i64) -> Task:
    return Task(Do.FIT, ship, detail=item, amount=placing)


def outfit_rolled(ship: ShipId, *, spot: Spot, purpose: i64) -> Task:
    return Task(Do.OUTFIT_ROLLED, ship, amount=spot, detail=purpose)


def reroll(ship: ShipId, *, sides: i64, purpose: i64) -> Task:
    return Task(Do.REROLL, ship, amount=sides, detail=purpose)


# Movement
def shield(ship: ShipId, *, space: Space) -> Task:
    return Task(Do.SHIELD, ship, space=space)


def shield_tested(ship: ShipId, *, space: Space) -> Task:
    return Task(Do.SHIELD_TESTED, ship, space=space)


def shield_rolled(ship: ShipId, *, space: Space) -> Task:
    return Task(Do.SHIELD_ROLLED, ship, space=space)


def border(ship: ShipId, *, space: Space, purpose: i64) -> Task:
    return Task(Do.BORDER, ship, space=space, detail=purpose)


def border_rolled(ship: ShipId, *, purpose: i64) -> Task:
    return Task(Do.BORDER_ROLLED, ship, detail=purpose)


def arrive(ship: ShipId, *, space: Space, way: i64) -> Task:
    return Task(Do.ARRIVE, ship, space=space, detail=way)


def spawn_rolled(ship: ShipId, *, token: i64) -> Task:
    return Task(Do.SPAWN_ROLLED, ship, detail=token)


def choose_spawn(ship: ShipId, *, token: i64) -> Task:
    return Task(Do.CHOOSE_SPAWN, ship, detail=token)


# Combat
def strike(ship: ShipId, *, victim: ShipId, sides: i64) -> Task:
    return Task(Do.STRIKE, ship, other=victim, amount=sides)


def throw(ship: ShipId, *, spot: Spot, purpose: i64) -> Task:
    return Task(Do.THROW, ship, amount=spot, detail=purpose)


def rearm(ship: ShipId, *, uses: Spots) -> Task:
    return Task(Do.REARM, ship, amount=uses)


# Damage
def block(ship: ShipId, *, points: i64, harm: i64) -> Task:
    return Task(Do.BLOCK, ship, amount=points, detail=harm)


def blocked(ship: ShipId, *, points: i64, harm: i64) -> Task:
    return Task(Do.BLOCKED, ship, amount=points, detail=harm)


def evade(ship: ShipId, *, points: i64, harm: i64, attacker: ShipId = NOBODY) -> Task:
    return Task(Do.EVADE, ship, amount=points, detail=harm, other=attacker)


def evaded(ship: ShipId, *, points: i64, harm: i64, attacker: ShipId) -> Task:
    return Task(Do.EVADED, ship, amount=points, detail=harm, other=attacker)


def wound(ship: ShipId, *, points: i64, harm: i64, attacker: ShipId = NOBODY) -> Task:
    return Task(Do.WOUND, ship, amount=points, detail=harm, other=attacker)


def place_damage(ship: ShipId, *, victim: ShipId, points: i64, harm: i64) -> Task:
    return Task(Do.PLACE_DAMAGE, ship, other=victim, amount=points, detail=harm)


def scorch(ship: ShipId, *, spot: Spot) -> Task:
    return Task(Do.SCORCH, ship, amount=spot)


def remove_damage(ship: ShipId, *, count: i64) -> Task:
    return Task(Do.REMOVE_DAMAGE, ship, amount=count)


# Cargo and missions
def exchange(ship: ShipId, *, given: i64, taken: i64) -> Task:
    return Task(Do.EXCHANGE, ship, amount=given, detail=taken)


def gather_rolled(ship: ShipId, *, space: Space, purpose: i64) -> Task:
    return Task(Do.GATHER_ROLLED, ship, space=space, detail=purpose)


def choose_cubes(ship: ShipId, *, count: i64) -> Task:
    return Task(Do.CHOOSE_CUBES, ship, amount=count)


def mission_rolled(ship: ShipId, *, card: Card) -> Task:
    return Task(Do.MISSION_ROLLED, ship, detail=card)


# Abilities
def aim(ship: ShipId, *, power: i64) -> Task:
    return Task(Do.AIM, ship, detail=power)


def tested(ship: ShipId, *, power: i64, target: i64) -> Task:
    return Task(Do.TESTED, ship, detail=power, amount=target)


def power_rolled(ship: ShipId, *, power: i64, target: i64) -> Task:
    return Task(Do.POWER_ROLLED, ship, detail=power, amount=target)


def sentry(ship: ShipId, *, victim: ShipId) -> Task:
    return Task(Do.SENTRY, ship, other=victim)


def follow(ship: ShipId, *, space: Space) -> Task:
    return Task(Do.FOLLOW, ship, space=space)


def shove(ship: ShipId, *, direction: Direction) -> Task:
    return Task(Do.SHOVE, ship, amount=direction)


# NPCs
def npc_attack(ship: ShipId, *, victim: ShipId) -> Task:
    return Task(Do.NPC_ATTACK, ship, other=victim)
