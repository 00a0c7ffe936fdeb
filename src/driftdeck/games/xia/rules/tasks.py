# compiled
"""A constructor for each kind of task. The `Handler` of that kind says what it does."""

from mypy_extensions import i64

from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, Card, Direction, ShipId, Space, Spot, Spots


# The turn
def pick_ship(ship: ShipId, *, space: Space) -> Task:
    return Task(Do.PICK_SHIP, ship, space=space)


def launch(ship: ShipId) -> Task:
    return Task(Do.LAUNCH, ship)


def turn(ship: ShipId) -> Task:
    return Task(Do.TURN, ship)


def actions(ship: ShipId) -> Task:
    return Task(Do.ACTIONS, ship)


def land(ship: ShipId) -> Task:
    return Task(Do.LAND, ship)


def starport(ship: ShipId) -> Task:
    return Task(Do.STARPORT, ship)


def status(ship: ShipId) -> Task:
    return Task(Do.STATUS, ship)


def titles(ship: ShipId) -> Task:
    return Task(Do.TITLES, ship)


def arm(ship: ShipId) -> Task:
    return Task(Do.ARM, ship)


def demand(ship: ShipId) -> Task:
    return Task(Do.DEMAND, ship)


def keep_missions(ship: ShipId, *, count: i64 = 0) -> Task:
    return Task(Do.KEEP_MISSIONS, ship, amount=count)


def events(ship: ShipId) -> Task:
    return Task(Do.EVENTS, ship)


def after_turn(ship: ShipId) -> Task:
    return Task(Do.AFTER_TURN, ship)


def autopilot(ship: ShipId) -> Task:
    return Task(Do.AUTOPILOT, ship)


def end_turn(ship: ShipId) -> Task:
    return Task(Do.END_TURN, ship)


def next_turn(ship: ShipId) -> Task:
    return Task(Do.NEXT_TURN, ship)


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


def drag(ship: ShipId) -> Task:
    return Task(Do.DRAG, ship)


def take_token(ship: ShipId) -> Task:
    return Task(Do.TAKE_TOKEN, ship)


def trade_tokens(ship: ShipId) -> Task:
    return Task(Do.TRADE_TOKENS, ship)


def spawn_rolled(ship: ShipId, *, token: i64) -> Task:
    return Task(Do.SPAWN_ROLLED, ship, detail=token)


def choose_spawn(ship: ShipId, *, token: i64) -> Task:
    return Task(Do.CHOOSE_SPAWN, ship, detail=token)


# Combat
def strike(ship: ShipId, *, victim: ShipId, sides: i64) -> Task:
    return Task(Do.STRIKE, ship, other=victim, amount=sides)


def commit(ship: ShipId) -> Task:
    return Task(Do.COMMIT, ship)


def defend(ship: ShipId) -> Task:
    return Task(Do.DEFEND, ship)


def throw(ship: ShipId, *, spot: Spot, purpose: i64) -> Task:
    return Task(Do.THROW, ship, amount=spot, detail=purpose)


def thrown(ship: ShipId) -> Task:
    return Task(Do.THROWN, ship)


def resolve(ship: ShipId) -> Task:
    return Task(Do.RESOLVE, ship)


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


def absorbed(ship: ShipId) -> Task:
    return Task(Do.ABSORBED, ship)


def scorch(ship: ShipId, *, spot: Spot) -> Task:
    return Task(Do.SCORCH, ship, amount=spot)


def remove_damage(ship: ShipId, *, count: i64) -> Task:
    return Task(Do.REMOVE_DAMAGE, ship, amount=count)


# Cargo and missions
def exchange(ship: ShipId, *, given: i64, taken: i64) -> Task:
    return Task(Do.EXCHANGE, ship, amount=given, detail=taken)


def gather_rolled(ship: ShipId, *, space: Space, purpose: i64) -> Task:
    return Task(Do.GATHER_ROLLED, ship, space=space, detail=purpose)


def gathered(ship: ShipId) -> Task:
    return Task(Do.GATHERED, ship)


def choose_cubes(ship: ShipId, *, count: i64) -> Task:
    return Task(Do.CHOOSE_CUBES, ship, amount=count)


def choose_mod(ship: ShipId) -> Task:
    return Task(Do.CHOOSE_MOD, ship)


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
def npc_turn(ship: ShipId) -> Task:
    return Task(Do.NPC_TURN, ship)


def npc_plan(ship: ShipId) -> Task:
    return Task(Do.NPC_PLAN, ship)


def npc_fly(ship: ShipId) -> Task:
    return Task(Do.NPC_FLY, ship)


def npc_attack(ship: ShipId, *, victim: ShipId) -> Task:
    return Task(Do.NPC_ATTACK, ship, other=victim)


def npc_flee(ship: ShipId) -> Task:
    return Task(Do.NPC_FLEE, ship)


def npc_arrive(ship: ShipId) -> Task:
    return Task(Do.NPC_ARRIVE, ship)
