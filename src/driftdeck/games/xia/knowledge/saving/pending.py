"""Whether the stack of tasks is one from which play can go on."""

from itertools import dropwhile, pairwise

from driftdeck.engine.bits import only
from driftdeck.engine.moves import MoveList
from driftdeck.engine.saving.checks import require
from driftdeck.games.xia.knowledge.saving.fields import has_die, is_well_formed
from driftdeck.games.xia.knowledge.saving.fleet import is_rival
from driftdeck.games.xia.model.moves import Menu, MoveBook
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import TASKS, Do, Task
from driftdeck.games.xia.model.terms import D20, NONE, NOWHERE, Gear, Roll
from driftdeck.games.xia.rules.combat import gear_for
from driftdeck.games.xia.rules.flow import HANDLERS

# What is left of a turn, as it may lie at the bottom of the stack: each kind with those that may lie next above it.
OUTLINE: dict[int, tuple[int, ...]] = {
    NONE: (Do.AFTER_TURN, Do.END_TURN, Do.NEXT_TURN),
    Do.AFTER_TURN: (Do.NPC_TURN, Do.STATUS, Do.DEMAND, Do.EVENTS),
    Do.NPC_TURN: (Do.NPC_TURN, Do.STATUS, Do.DEMAND, Do.EVENTS),
    Do.STATUS: (Do.LAND, Do.STARPORT),
    Do.LAND: (Do.ACTIONS,),
    Do.STARPORT: (Do.REFIT,),
    Do.DEMAND: (Do.ARM,),
    Do.EVENTS: (Do.KEEP_MISSIONS,),
}
IN_OUTLINE = {kind for kinds in OUTLINE.values() for kind in kinds} | {Do.LAUNCH, Do.PICK_SHIP, Do.TURN, Do.TITLES}
AWAIT_A_DIE = {
    Do.SHIELD_TESTED, Do.SHIELD_ROLLED, Do.BORDER_ROLLED, Do.OUTFIT_ROLLED, Do.BLOCKED, Do.EVADED, Do.ABSORBED,
    Do.THROWN, Do.SPAWN_ROLLED, Do.GATHER_ROLLED, Do.MISSION_ROLLED, Do.TESTED, Do.POWER_ROLLED,
}  # fmt: skip
IN_A_FIGHT = {Do.COMMIT, Do.DEFEND, Do.THROW, Do.THROWN}
# Each of these has nothing above it but the kinds given.
BENEATH_ONLY: dict[int, set[int]] = {
    Do.RESOLVE: IN_A_FIGHT | {Do.OUTFIT_ROLLED, Do.REROLL},
    Do.PLACE_DAMAGE: {Do.ABSORBED, Do.REROLL},
    Do.REFIT: {Do.FIT},
    **{kind: set() for kind in (Do.FIT, Do.AIM, Do.REROLL, Do.CHOOSE_SPAWN, Do.COMMIT, Do.ARM, Do.KEEP_MISSIONS)},
    **{kind: {Do.REROLL} for kind in AWAIT_A_DIE},
    Do.THROWN: {Do.OUTFIT_ROLLED, Do.REROLL},
    Do.BLOCKED: {Do.SCORCH, Do.OUTFIT_ROLLED, Do.REROLL},
}


def check_stack(position: XiaPosition, book: MoveBook) -> None:
    """A finished game keeps its stack, but nothing will be done with it."""
    _check_fight(position)
    if not position.to_act:
        return
    require(position.stack, "nothing is left to happen, and the game is not over")
    for task in position.stack:
        require(is_well_formed(position, task), f"ship {task.ship} cannot carry out its task {TASKS[task.kind]}")
    if position.round == 0:
        _check_set_up(position)
    else:
        _check_outline(position)
    for depth, task in enumerate(position.stack):
        require(_is_in_place(position, task, depth), f"the task {TASKS[task.kind]} is out of place")
    _check_loose_ends(position)
    _check_decision(position, book)


def _check_fight(position: XiaPosition) -> None:
    if (fight := position.fight) is None:
        return
    attack, defence = fight.attack, fight.defence
    two_ships = is_rival(position, attack.ship, defence.ship) and is_rival(position, defence.ship, attack.ship)
    require(two_ships, "an attack is not between two ships on the map")
    require(fight.weapon in (Roll.BLASTER, Roll.MISSILE, Roll.RAM, Roll.ABILITY), "an attack is made with no weapon")
    for side, gear in ((attack, gear_for(fight.weapon)), (defence, Gear.SHIELD)):
        fitted = not side.uses or not side.uses & ~position.captains[side.ship].hold.marked
        fitted = fitted and (not side.uses or not side.uses & ~position.captains[side.ship].hold.layout.uses[gear])
        surged = side.surge == NONE or has_die(position, side.ship, side.surge)
        require(fitted and surged and side.die <= D20, f"ship {side.ship} fights with what it does not have")


def _check_set_up(position: XiaPosition) -> None:
    waiting = [captain.index for captain in position.captains if not captain.hulls]
    tasks = [(task.kind, task.ship) for task in position.stack]
    picks = [(Do.LAUNCH, 0)] + [(Do.PICK_SHIP, seat) for seat in waiting]
    refit = [(Do.REFIT, position.turn), (Do.FIT, position.turn)] if position.is_afloat(position.turn) else []
    require(tasks in (picks, picks + refit[:1], picks + refit), "the set-up is out of order")
    spawns = [task.space for task in position.stack if task.kind == Do.PICK_SHIP]
    spawns += [ship.space for ship in position.ships if ship.space != NOWHERE]
    require(len(spawns) == len(set(spawns)), "two ships start on one hex")


def _check_outline(position: XiaPosition) -> None:
    below: int = NONE
    for task in position.stack:
        if task.kind in IN_OUTLINE or below == NONE:
            require(task.kind in OUTLINE.get(below, ()), f"the turn is out of order at {TASKS[task.kind]}")
            owner = position.npc(task.ship).runner if task.kind == Do.NPC_TURN else task.ship
            require(owner == position.turn, f"the task {TASKS[task.kind]} belongs to another seat's turn")
        below = task.kind


def _is_in_place(position: XiaPosition, task: Task, depth: int) -> bool:
    beneath, above = position.stack[:depth], position.stack[depth + 1 :]
    if task.kind in BENEATH_ONLY and not {each.kind for each in above} <= BENEATH_ONLY[task.kind]:
        return False
    if task.kind == Do.REROLL:
        return beneath[-1].kind in AWAIT_A_DIE and beneath[-1].ship == task.ship
    if task.kind in (Do.SHIELD, Do.SHIELD_TESTED, Do.SHIELD_ROLLED):
        arrival = next(dropwhile(lambda each: each.kind in (Do.SHIELD, Do.BORDER), reversed(beneath)))
        return arrival.kind == Do.ARRIVE and arrival.ship == task.ship
    if task.kind in IN_A_FIGHT:
        fight = position.fight
        if fight is None or not any(each.kind == Do.RESOLVE for each in beneath):
            return False
        own_die = task.kind != Do.THROW or task.amount != NONE or fight.side(task.ship).die > 0
        parts = {Do.COMMIT: [fight.attack], Do.DEFEND: [fight.defence]}.get(task.kind, [fight.attack, fight.defence])
        return own_die and any(side.ship == task.ship for side in parts)
    if task.kind == Do.RESOLVE:
        return position.fight is not None and position.fight.attack.ship == task.ship
    return task.kind != Do.FIT or task.ship == position.turn


def _check_loose_ends(position: XiaPosition) -> None:
    """What lasts only as long as some task."""
    kinds, captain = [task.kind for task in position.stack], position.captains[position.turn]
    require(position.fight is None or Do.RESOLVE in kinds, "an attack is never resolved")
    require(not (position.tray or position.ashore) or Do.REFIT in kinds, "outfits or cargo are ashore outside a refit")
    require(not captain.offer or Do.KEEP_MISSIONS in kinds, "missions are on offer outside a Status Phase")
    require(not captain.drawn or Do.STATUS in kinds or Do.DEMAND in kinds, "missions are drawn after a Status Phase")
    flying = [
        position.ships[task.ship] for task in position.stack if task.kind in (Do.ACTIONS, Do.AUTOPILOT, Do.NPC_FLY)
    ]
    mover = next((ship for ship in reversed(flying) if ship.space != NOWHERE and position.is_passing(ship)), None)
    at_rest = sorted(ship.space for ship in position.ships if ship.space != NOWHERE and ship is not mover)
    require(all(one != other for one, other in pairwise(at_rest)), "two ships have stopped on one hex")


def _check_decision(position: XiaPosition, book: MoveBook) -> None:
    task = position.stack[-1]
    step = HANDLERS[task.kind]
    asks = (step.outlives or position.is_afloat(task.ship)) and step.asks(position, task)
    require(asks, f"the task {TASKS[task.kind]} has nothing to ask")
    require(position.to_act == only(task.ship), "the wrong seat is to act")
    moves = MoveList()
    step.offer(position, position.captains[task.ship], task, Menu(book, moves))
    require(moves.count, "the seat that is to act has no move")
