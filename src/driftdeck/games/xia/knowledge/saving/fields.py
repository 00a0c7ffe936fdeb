"""What the fields of each kind of task may hold, as its `Handler` reads them."""

from collections.abc import Callable

from driftdeck.engine.bits import has, size
from driftdeck.games.xia.knowledge.saving.fleet import is_rival
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import MARKERS
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import (
    D20,
    NOBODY,
    NONE,
    NOWHERE,
    POWER_COUNT,
    Cargo,
    Feature,
    Gear,
    Harm,
    Power,
    Roll,
    Stage,
    Target,
    Terrain,
)
from driftdeck.games.xia.rules.cargo.trade import ALL_CUBES
from driftdeck.games.xia.rules.movement.arrival import Way
from driftdeck.games.xia.rules.movement.borders import STAR
from driftdeck.games.xia.rules.powers import ABILITIES
from driftdeck.games.xia.rules.ship.damage import life
from driftdeck.games.xia.rules.ship.refit import CARGO, GIFT, OUTFIT, outfit_price

Test = Callable[[XiaPosition, Task], object]

MOST_HARM = 10_000
FOR_NPCS = frozenset(range(Do.NPC_TURN, Do.NPC_ARRIVE + 1))
FOR_ANY_SHIP = frozenset(
    {Do.SHIELD, Do.SHIELD_ROLLED, Do.BORDER, Do.BORDER_ROLLED, Do.ARRIVE, Do.BLOCK, Do.EVADE, Do.WOUND, Do.SHOVE}
    | {Do.DEFEND, Do.THROW, Do.THROWN, Do.RESOLVE, Do.SPAWN_ROLLED}
)


def is_well_formed(position: XiaPosition, task: Task) -> bool:
    if not (task.space == NOWHERE or position.board.holds(task.space)):
        return False
    if task.kind not in FOR_ANY_SHIP and position.is_captain(task.ship) == (task.kind in FOR_NPCS):
        return False
    return task.kind not in TESTS or bool(TESTS[task.kind](position, task))


def has_die(position: XiaPosition, ship: int, spot: int) -> bool:
    """Whether an outfit with a die lies on that spot."""
    if not position.is_captain(ship) or not 0 <= spot < size(position.captains[ship].hull().cells):
        return False
    placement = position.captains[ship].hold.layout.under(spot)
    return placement is not None and placement.outfit.die > 0


def _has_space(position: XiaPosition, task: Task) -> bool:
    return task.space != NOWHERE


def _has_other(position: XiaPosition, task: Task) -> bool:
    return task.other not in (NOBODY, task.ship)


def _is_roll(task: Task) -> bool:
    return 0 <= task.detail <= Roll.ABILITY


def _is_harm(position: XiaPosition, task: Task) -> bool:
    return 0 <= task.detail <= Harm.ENERGY and 0 < task.amount <= MOST_HARM and task.other != task.ship


def _can_be_placed(position: XiaPosition, task: Task) -> bool:
    own = task.other == task.ship and position.is_afloat(task.ship)
    victim = (own or is_rival(position, task.ship, task.other)) and position.is_captain(task.other)
    return victim and task.detail in (Harm.DAMAGE, Harm.ICE) and 0 < task.amount < life(position, task.other)


def _can_be_fitted(position: XiaPosition, task: Task) -> bool:
    if task.amount == CARGO:
        return any(load.kind == task.detail for load in position.ashore)
    if task.amount not in (OUTFIT, GIFT) or not 0 <= task.detail < len(position.catalogue.outfits):
        return False
    price = 0 if task.amount == GIFT else outfit_price(position, task.ship, position.catalogue.outfits[task.detail])
    return task.detail in position.tray or (
        position.stock[task.detail] > 0 and position.captains[task.ship].credits >= price
    )


def _can_be_rearmed(position: XiaPosition, task: Task) -> bool:
    captain = position.captains[task.ship]
    on_shields = not task.amount & ~captain.hold.layout.uses[Gear.SHIELD]
    return on_shields and captain.armed + size(task.amount | captain.hold.marked) <= MARKERS


def _can_be_gathered(position: XiaPosition, task: Task) -> bool:
    if task.space == NOWHERE:
        return False
    if task.detail == Roll.EXCAVATE:
        return position.relics[task.space // HEXES] > 0 and position.captains[task.ship].hold.room_for(Cargo.RELIC) != 0
    return (
        position.tileset.holds(task.space, Feature.GATHER)
        and task.detail == position.tileset.tile(task.space).gathering
    )


def _is_being_tried(position: XiaPosition, task: Task) -> bool:
    contract = position.captains[task.ship].contract(task.detail)
    return contract is not None and contract.stage == Stage.REVEALED


def _is_own_power(position: XiaPosition, task: Task) -> bool:
    captain = position.captains[task.ship]
    return 0 <= task.detail < POWER_COUNT and has(captain.powers, task.detail) and captain.space != NOWHERE


def _can_be_aimed(position: XiaPosition, task: Task) -> bool:
    ready = _is_own_power(position, task) and position.captains[task.ship].can_use(task.detail)
    return ready and ABILITIES[task.detail].aim != NONE


def _can_be_resolved(position: XiaPosition, task: Task) -> bool:
    if not _is_own_power(position, task):
        return False
    ability, captain = ABILITIES[task.detail], position.captains[task.ship]
    if task.detail == Power.SENTRY_GUN:
        return is_rival(position, task.ship, task.amount)
    aimed = ability.aim == NONE or task.amount in ability.targets(position, captain)
    return aimed and ability.why_not(position, captain) is None


def _can_be_entered(position: XiaPosition, task: Task) -> bool:
    """A star is never entered, since the border above this task destroys the ship first."""
    if task.space == NOWHERE or not 0 <= task.detail <= Way.DRAG:
        return False
    burns = any((each.kind, each.ship, each.detail) == (Do.BORDER, task.ship, STAR) for each in position.stack)
    return burns or position.tileset.terrain[task.space] != Terrain.STAR or not position.is_afloat(task.ship)


def _is_in_play(position: XiaPosition, task: Task) -> bool:
    return position.npc(task.ship).appeared


def _is_trading(position: XiaPosition, task: Task) -> bool:
    npc = position.npc(task.ship)
    return npc.card.role == Target.MERCHANT and (npc.goal != NONE or npc.space == NOWHERE)


TESTS: dict[int, Test] = {
    Do.PICK_SHIP: lambda position, task: task.space != NOWHERE and position.tileset.holds(task.space, Feature.SPAWN),
    Do.REFIT: lambda position, task: task.amount in (0, 1),
    Do.FIT: _can_be_fitted,
    Do.REROLL: lambda position, task: 1 <= position.rolled <= task.amount <= D20 and _is_roll(task),
    Do.REARM: _can_be_rearmed,
    Do.PLACE_DAMAGE: _can_be_placed,
    Do.EXCHANGE: lambda position, task: 0 <= task.amount <= ALL_CUBES and 0 <= task.detail <= ALL_CUBES,
    Do.AIM: _can_be_aimed,
    Do.TESTED: _can_be_resolved,
    Do.POWER_ROLLED: _can_be_resolved,
    Do.SENTRY: _has_other,
    Do.STRIKE: lambda position, task: _has_other(position, task) and 1 <= task.amount <= D20,
    Do.SHOVE: lambda position, task: 0 <= task.amount < SIDES,
    Do.ARRIVE: _can_be_entered,
    Do.BORDER: lambda position, task: task.detail == STAR or Roll.ASTEROID <= task.detail <= Roll.NEBULA,
    Do.BORDER_ROLLED: lambda position, task: Roll.ASTEROID <= task.detail <= Roll.NEBULA,
    Do.SCORCH: lambda position, task: has_die(position, task.ship, task.amount),
    Do.OUTFIT_ROLLED: lambda position, task: has_die(position, task.ship, task.amount) and _is_roll(task),
    Do.THROW: lambda position, task: (
        (task.amount == NONE or has_die(position, task.ship, task.amount)) and _is_roll(task)
    ),
    Do.GATHER_ROLLED: _can_be_gathered,
    Do.MISSION_ROLLED: _is_being_tried,
    Do.NPC_PLAN: _is_in_play,
    Do.NPC_ATTACK: _has_other,
    Do.NPC_FLEE: lambda position, task: position.npc(task.ship).card.home != NONE,
    Do.NPC_ARRIVE: _is_trading,
    **dict.fromkeys((Do.FOLLOW, Do.SHIELD, Do.SHIELD_TESTED, Do.SHIELD_ROLLED), _has_space),
    **dict.fromkeys((Do.BLOCK, Do.BLOCKED, Do.EVADE, Do.EVADED, Do.WOUND), _is_harm),
    **dict.fromkeys(
        (Do.KEEP_MISSIONS, Do.REMOVE_DAMAGE, Do.CHOOSE_CUBES), lambda position, task: 0 <= task.amount <= MOST_HARM
    ),
}
