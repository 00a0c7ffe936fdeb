# compiled
"""The short questions: shields, re-rolls, markers, damage, and which missions to keep. `NO_MOVE` declines."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, size
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.bot.abilities import RESERVE
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.errands.missions import rate_from_here
from driftdeck.games.xia.bot.situation import Situation, usual_result
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import Side
from driftdeck.games.xia.model.ships import MARKERS, Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import D20, NONE, NOWHERE, Gear, Harm, Roll, Stage
from driftdeck.games.xia.rules.combat import current_fight, gear_for
from driftdeck.games.xia.rules.missions.objectives import FAILS_UP_TO
from driftdeck.games.xia.rules.movement.hazards import HIGHEST_FATAL, HIGHEST_HARM, is_deadly
from driftdeck.games.xia.rules.rolls import LOWEST_PASS
from driftdeck.games.xia.rules.ship.damage import life
from driftdeck.games.xia.rules.turn.status_phase import most_armed

SCRATCH: Final = 2  # less damage than this is not worth a marker


def block(position: XiaPosition, captain: Captain, task: Task, choice: Choice) -> i64:
    if task.harm == Harm.ENERGY:
        return choice.best_use(captain) if task.points > SCRATCH else NO_MOVE
    fatal = task.points >= life(position, captain.index)
    if not fatal and task.points < SCRATCH and task.harm != Harm.ICE:
        return NO_MOVE
    use = choice.best_use(captain)
    return choice.any(Verb.SURGE) if use == NO_MOVE and (fatal or task.points > 2 * SCRATCH) else use


def evade(position: XiaPosition, captain: Captain, task: Task, choice: Choice) -> i64:
    worth_it = task.points > SCRATCH + 1 or task.points >= life(position, captain.index) or task.harm == Harm.ICE
    return choice.any(Verb.POWER) if worth_it else NO_MOVE


def reroll(position: XiaPosition, captain: Captain, task: Task, choice: Choice) -> i64:
    face, sides, purpose = position.rolled, task.sides, task.purpose
    redo = choice.move(Verb.REDO)
    if purpose == Roll.MISSION:
        failed = face <= FAILS_UP_TO.get(_job_in_hand(position), 0)
        return NO_MOVE if not failed else redo if redo != NO_MOVE else choice.any(Verb.POWER)
    spare = captain.energy + captain.armed > RESERVE
    if purpose <= Roll.SHIELD:
        poor = spare and purpose != Roll.RAM and 4 * face <= sides
    elif is_deadly(purpose):
        poor = face <= HIGHEST_FATAL
    elif purpose < Roll.MISSION:
        poor = face <= HIGHEST_HARM and (spare or face > SCRATCH)
    else:
        poor = spare and purpose == Roll.TEST and sides == D20 and face < LOWEST_PASS
    return choice.any(Verb.POWER) if poor else NO_MOVE


def _job_in_hand(position: XiaPosition) -> i64:
    for task in position.stack:
        if task.kind == Do.MISSION_ROLLED:
            return position.catalogue.missions[task.card].kind
    return NONE


def commit(position: XiaPosition, captain: Captain, choice: Choice) -> i64:
    """Everything, until there is plenty. A ram hurts the rammer, so it takes one die."""
    fight = current_fight(position)
    use, committed = choice.best_use(captain), fight.attack.uses != 0 or fight.attack.surge != NONE
    if not committed:
        return use if use != NO_MOVE else choice.any(Verb.SURGE)
    plenty = _usual_total(position, fight.attack, fight.weapon) >= 2 * life(position, fight.defence.ship) + 4
    return NO_MOVE if fight.weapon == Roll.RAM or plenty else use


def defend(position: XiaPosition, captain: Captain, choice: Choice) -> i64:
    fight = current_fight(position)
    threat = _usual_total(position, fight.attack, fight.weapon) - _usual_total(position, fight.defence, Roll.SHIELD)
    return choice.best_use(captain) if threat >= SCRATCH or 2 * threat + 2 >= life(position, captain.index) else NO_MOVE


def _usual_total(position: XiaPosition, side: Side, purpose: i64) -> i64:
    if not side.uses:
        return side.die // 2
    gear = Gear.SHIELD if purpose == Roll.SHIELD else gear_for(purpose)
    return size(side.uses) * usual_result(position, position.captains[side.ship], gear, purpose)


def arm(captain: Captain, choice: Choice) -> i64:
    """As many as it has use spaces for. An armed marker keeps, so that wastes nothing."""
    uses: i64 = 0
    for gear in range(i64(Gear.MISSILE + 1)):
        uses += size(captain.hold.layout.uses[gear] & ~captain.hold.damage)
    return choice.move(Verb.ARM, max(0, min(most_armed(captain), min(uses, MARKERS) - captain.armed)))


def aim_railgun(position: XiaPosition, task: Task, choice: Choice) -> i64:
    """A Railgun's damage goes on the use spaces of an engine."""
    victim = position.captains[task.victim]
    for index in range(choice.count):
        if has(victim.hold.layout.uses[Gear.ENGINE], victim.hull().spot[choice.thing(index)]):
            return choice.moves.at(index)
    return NO_MOVE


def keep_missions(situation: Situation, choice: Choice) -> i64:
    """The best on offer while there is room, dropping the worst in hand when it must."""
    best: i64 = NO_MOVE
    most: i64 = -1
    for index in range(choice.count):
        if choice.verb(index) == Verb.KEEP and rate_from_here(situation, choice.thing(index), Stage.HIDDEN) > most:
            best, most = choice.moves.at(index), rate_from_here(situation, choice.thing(index), Stage.HIDDEN)
    if best != NO_MOVE or choice.move(Verb.END) != NO_MOVE:
        return best
    for contract in situation.captain.contracts:
        if best == NO_MOVE or rate_from_here(situation, contract.card, contract.stage) < most:
            best, most = choice.move(Verb.DROP, contract.card), rate_from_here(situation, contract.card, contract.stage)
    return best


def choose_spawn(position: XiaPosition, captain: Captain, choice: Choice) -> i64:
    """The nearest to the ship or, for a wreck, to the middle of the map."""
    near = captain.space
    if near == NOWHERE or position.tileset.in_kiln(near):
        near = position.board.spaces[0]
    best: i64 = 0
    for index in range(choice.count):
        if position.board.range(near, choice.thing(index)) < position.board.range(near, choice.thing(best)):
            best = index
    return choice.moves.at(best)


def choose_mod(position: XiaPosition, choice: Choice) -> i64:
    best: i64 = NO_MOVE
    for index in range(choice.count):
        if choice.verb(index) == Verb.FIT:
            outfit = position.catalogue.outfits[choice.thing(index)]
            if best == NO_MOVE or outfit.gear == Gear.GTS:
                best = choice.moves.at(index)
    return best
