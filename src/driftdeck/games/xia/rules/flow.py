# compiled
"""Works through the stack of tasks until a captain must decide, or the game is over."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import TASKS, Do
from driftdeck.games.xia.model.terms import NOBODY, Power
from driftdeck.games.xia.rules import abilities, combat, rolls, setup
from driftdeck.games.xia.rules.cargo import gathering, relics, trade
from driftdeck.games.xia.rules.handlers import Handler
from driftdeck.games.xia.rules.missions import deck, objectives
from driftdeck.games.xia.rules.movement import arrival, borders, hazards, tokens
from driftdeck.games.xia.rules.npcs import turn
from driftdeck.games.xia.rules.ship import damage, outfits, refit, spawning
from driftdeck.games.xia.rules.turn import action_phase, order, starport_phase, status_phase
from driftdeck.games.xia.rules.turn.order import FAME_REACHED

_REGISTERED: Final[list[Handler]] = [
    # The turn
    setup.PickShip(Do.PICK_SHIP, outlives=True),
    setup.Launch(Do.LAUNCH, outlives=True),
    order.TURN,
    order.AfterTurn(Do.AFTER_TURN, outlives=True),
    order.END_TURN,
    order.NEXT_TURN,
    action_phase.Actions(Do.ACTIONS),
    action_phase.Autopilot(Do.AUTOPILOT),
    starport_phase.Land(Do.LAND),
    starport_phase.Starport(Do.STARPORT),
    status_phase.Status(Do.STATUS, outlives=True),
    status_phase.TITLES,
    status_phase.ARM,
    status_phase.DEMAND,
    status_phase.EVENTS,
    # Dice, and the hold
    rolls.Reroll(Do.REROLL),
    outfits.OutfitRolled(Do.OUTFIT_ROLLED),
    refit.Refit(Do.REFIT),
    refit.Fit(Do.FIT),
    # Movement
    borders.Border(Do.BORDER),
    borders.BorderRolled(Do.BORDER_ROLLED),
    borders.Shield(Do.SHIELD, Power.DISRUPTOR_FIELD),
    borders.ShieldTested(Do.SHIELD_TESTED),
    borders.ShieldRolled(Do.SHIELD_ROLLED),
    arrival.Arrive(Do.ARRIVE),
    arrival.Drag(Do.DRAG),
    tokens.TakeToken(Do.TAKE_TOKEN),
    tokens.TradeTokens(Do.TRADE_TOKENS),
    spawning.SpawnRolled(Do.SPAWN_ROLLED, outlives=True),
    spawning.ChooseSpawn(Do.CHOOSE_SPAWN, outlives=True),
    # Combat and damage
    combat.Commit(Do.COMMIT),
    combat.Commit(Do.DEFEND),
    combat.Throw(Do.THROW),
    combat.Thrown(Do.THROWN),
    combat.Resolve(Do.RESOLVE),
    combat.Rearm(Do.REARM),
    combat.Strike(Do.STRIKE),
    hazards.Block(Do.BLOCK),
    hazards.Blocked(Do.BLOCKED),
    hazards.Evade(Do.EVADE, Power.EVASIVE_THRUSTERS),
    hazards.Evaded(Do.EVADED),
    damage.Wound(Do.WOUND),
    damage.PlaceDamage(Do.PLACE_DAMAGE),
    damage.RemoveDamage(Do.REMOVE_DAMAGE),
    damage.Scorch(Do.SCORCH),
    damage.Absorbed(Do.ABSORBED),
    # Cargo and missions
    trade.Exchange(Do.EXCHANGE),
    gathering.GatherRolled(Do.GATHER_ROLLED),
    gathering.Gathered(Do.GATHERED, outlives=True),
    relics.ChooseCubes(Do.CHOOSE_CUBES),
    relics.ChooseMod(Do.CHOOSE_MOD),
    deck.KEEP_MISSIONS,
    objectives.MissionRolled(Do.MISSION_ROLLED),
    # Abilities
    abilities.Aim(Do.AIM),
    abilities.Tested(Do.TESTED),
    abilities.PowerRolled(Do.POWER_ROLLED),
    abilities.Sentry(Do.SENTRY, Power.SENTRY_GUN),
    abilities.Follow(Do.FOLLOW),
    abilities.Shove(Do.SHOVE),
    # NPCs
    turn.NpcTurn(Do.NPC_TURN, outlives=True),
    turn.NPC_PLAN,
    turn.NpcFly(Do.NPC_FLY, outlives=True),
    turn.NpcAttack(Do.NPC_ATTACK),
    turn.NpcFlee(Do.NPC_FLEE),
    turn.NpcArrive(Do.NPC_ARRIVE),
]
_BY_KIND: Final = {int(handler.kind): handler for handler in _REGISTERED}
HANDLERS: Final = vec[Handler]([_BY_KIND[kind] for kind in range(len(TASKS))])


def advance(position: XiaPosition) -> None:
    stack = position.stack
    while position.victor == NOBODY and len(stack) > 0:
        position.queued = 0
        task = stack[-1]
        handler = HANDLERS[task.kind]
        lives = handler.outlives or position.is_afloat(task.ship)
        if lives and handler.asks(position, task):
            position.to_act = only(task.ship)
            return
        stack.pop()
        if lives:
            handler.run(position, task)
    if position.victor != NOBODY:
        position.finish(only(position.victor), FAME_REACHED, False)


def play(position: XiaPosition, verb: i64, thing: i64) -> None:
    task = position.stack.pop()
    if verb == Verb.PASS:
        HANDLERS[task.kind].run(position, task)
    else:
        HANDLERS[task.kind].answer(position, position.captains[task.ship], task, verb, thing)
    advance(position)
