# compiled
"""Attacks and rescues (XIA-8, XIA-3.6)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, listed, only, size
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import Fight, Side
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NONE, NOWHERE, ROLLS, Deed, Gear, Harm, Op, Roll, ShipId, Source, Space
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import NOT_NOW, Action, Handler
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.rolls import roll
from driftdeck.games.xia.rules.ship.outfits import can_use, engage, offer_uses, throw, why_not_use

MISSILE_RANGE: Final = 6
PIERCING: Final = 4
RESCUE_NEEDS: Final = 3
RESCUE_GIVES: Final = 2

CEASEFIRE: Final = Refusal("XIA-13.2", "An event has stopped all attacks.")
NO_TARGET: Final = Refusal("XIA-8.3", "That is not another ship on the map.")
NO_WEAPON: Final = Refusal("XIA-8.1", "You have no weapon that you can use.")
NO_ENGINE: Final = Refusal("XIA-8.1", "A ram needs an engine that you can use.")
OUT_OF_RANGE: Final = Refusal("XIA-8.1", "Out of range: blasters and rams reach 1, and missiles 2 to 6.")
NO_BLASTER: Final = Refusal("XIA-8.1", "It is too close for a missile, and you have no blaster that you can use.")
NO_MISSILE: Final = Refusal("XIA-8.1", "It is too far for a blaster, and you have no missile that you can use.")
OUT_OF_SIGHT: Final = Refusal("XIA-8.2", "You have no line of sight.")
NOTHING_COMMITTED: Final = Refusal("XIA-8.3", "Commit at least one use first.")
TOO_MANY_MARKERS: Final = Refusal("XIA-8.3", "You may re-arm the markers just used, at 1 energy each.")
TOO_WEAK_TO_RESCUE: Final = Refusal("XIA-3.6", "A rescue needs at least 3 energy.")
NOT_IN_DISTRESS: Final = Refusal("XIA-3.6", "That is not an adjacent, stranded captain.")


def gear_for(weapon: i64) -> i64:
    return Gear.ENGINE if weapon == Roll.RAM else Gear.BLASTER if weapon == Roll.BLASTER else Gear.MISSILE


def weapon_at(distance: i64) -> i64:
    return Roll.BLASTER if distance == 1 else Roll.MISSILE if 2 <= distance <= MISSILE_RANGE else NONE


def provoke(position: XiaPosition, attacker: ShipId, target: ShipId, weapon: i64) -> None:
    """Every attack opens with this."""
    if position.log is not None:
        position.tell("attacked", ship=attacker, target=target, weapon=ROLLS[weapon])
    if not position.is_captain(target):
        position.npc(target).grudge = attacker


def open_fire(position: XiaPosition, attacker: ShipId, target: ShipId, weapon: i64, die: i64) -> None:
    """With no `die` of its own, the attacker commits uses."""
    provoke(position, attacker, target, weapon)
    fight = position.fight = Fight(weapon, Side(attacker), Side(target))
    fight.attack.die = die
    if not position.is_captain(target):
        fight.defence.die = position.npc(target).card.defence
    if die == 0:
        position.then(Task(Do.COMMIT, attacker))
    position.then(Task(Do.DEFEND, target))
    position.then(Task(Do.RESOLVE, attacker))


def current_fight(position: XiaPosition) -> Fight:
    assert position.fight is not None
    return position.fight


class Attack(Action):
    """Its verb is `ATTACK` or `RAM`."""

    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if self.verb == Verb.RAM:
            if not can_use(captain, Gear.ENGINE):
                return NO_ENGINE
        elif not can_use(captain, Gear.BLASTER) and not can_use(captain, Gear.MISSILE):
            return NO_WEAPON
        return None if in_force(position, Op.CEASEFIRE) is None else CEASEFIRE

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        space = position.ships[thing].space
        if thing == captain.index or space == NOWHERE:
            return NO_TARGET
        weapon = self._weapon(position, captain, space)
        if weapon == NONE:
            return OUT_OF_RANGE
        if not can_use(captain, gear_for(weapon)):
            return NO_BLASTER if weapon == Roll.BLASTER else NO_MISSILE
        return None if position.board.sees(captain.space, space) else OUT_OF_SIGHT

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        for ship in position.ships:
            self.consider(position, captain, ship.index, menu)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        open_fire(position, captain.index, thing, self._weapon(position, captain, position.ships[thing].space), 0)

    def _weapon(self, position: XiaPosition, captain: Captain, space: Space) -> i64:
        distance = position.board.range(captain.space, space)
        if self.verb == Verb.RAM:
            return Roll.RAM if distance == 1 else NONE
        return weapon_at(distance)


class Commit(Handler):
    """Either side's uses, one by one, until it says `end` or has no more."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return position.is_captain(task.ship) and can_use(position.captains[task.ship], self._gear(position))

    def run(self, position: XiaPosition, task: Task) -> None:
        if self.kind == Do.DEFEND:
            fight = current_fight(position)
            _queue_dice(position, fight.attack, fight.weapon)
            _queue_dice(position, fight.defence, Roll.SHIELD)

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        if self._may_end(position):
            menu.add(Verb.END)
        offer_uses(captain, self._gear(position), menu)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb == Verb.END:
            return None if self._may_end(position) else NOTHING_COMMITTED
        return why_not_use(captain, self._gear(position), verb, thing)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.END:
            self.run(position, task)
            return
        side, spot = current_fight(position).side(task.ship), engage(position, captain, verb, thing)
        if verb == Verb.SURGE:
            side.surge = spot
        else:
            side.uses |= only(spot)
        position.then(task)

    def _gear(self, position: XiaPosition) -> i64:
        return i64(Gear.SHIELD) if self.kind == Do.DEFEND else gear_for(current_fight(position).weapon)

    def _may_end(self, position: XiaPosition) -> bool:
        attack = current_fight(position).attack
        return self.kind == Do.DEFEND or attack.uses != 0 or attack.surge != NONE


def _queue_dice(position: XiaPosition, side: Side, purpose: i64) -> None:
    for spot in reversed(listed(side.uses)):
        position.then(tasks.throw(side.ship, spot=spot, purpose=purpose))
    if side.surge != NONE:
        position.then(tasks.throw(side.ship, spot=side.surge, purpose=purpose))
    if side.die:
        position.then(tasks.throw(side.ship, spot=NONE, purpose=purpose))


class Throw(Handler):
    """One die: that of the outfit on `spot` or, for `NONE`, the side's own."""

    def run(self, position: XiaPosition, task: Task) -> None:
        if task.spot == NONE:
            roll(position, task.ship, current_fight(position).side(task.ship).die, task.purpose)
        else:
            throw(position, position.captains[task.ship], task.spot, task.purpose)
        position.then(Task(Do.THROWN, task.ship))


class Thrown(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        current_fight(position).side(task.ship).total += position.rolled


class Resolve(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        fight = current_fight(position)
        position.fight = None
        attack, defence = fight.attack, fight.defence
        pierced: i64 = 0
        if attack.uses:
            pierced = PIERCING * size(attack.uses & position.captains[attack.ship].hold.working(Gear.PIERCER))
        blocked = min(max(defence.total - pierced, 0), attack.total)
        if position.log is not None:
            totals = {"attack": attack.total, "defence": defence.total, "pierced": pierced}
            position.tell("resolved", ship=attack.ship, target=defence.ship, damage=attack.total - blocked, **totals)
        did(position, defence.ship, Deed.BLOCK, blocked)
        if fight.weapon == Roll.RAM:
            did(position, attack.ship, Deed.RAM)
            position.then(tasks.wound(attack.ship, points=attack.total, harm=Harm.DAMAGE))
        if attack.total > blocked:
            points = attack.total - blocked
            position.then(tasks.evade(defence.ship, points=points, harm=Harm.DAMAGE, attacker=attack.ship))
        for side in (attack, defence):
            if side.surge != NONE:
                position.then(tasks.scorch(side.ship, spot=side.surge))
        if defence.uses:
            position.then(tasks.rearm(defence.ship, uses=defence.uses))


class Rearm(Handler):
    """`uses` are the use spaces that the defender used."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return position.captains[task.ship].energy > 0

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        for count in range(min(size(task.uses), captain.energy) + 1):
            menu.add(Verb.ARM, count)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb != Verb.ARM:
            return NOT_NOW
        return None if thing <= min(size(task.uses), captain.energy) else TOO_MANY_MARKERS

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        captain.energy -= thing
        captain.armed += thing
        hold = captain.hold
        for _ in range(thing):
            held = hold.marked & task.uses
            if held:
                hold.marked &= ~only(first(held))
        if position.log is not None:
            position.tell("armed", ship=task.ship, markers=thing, cost=thing)


class Strike(Handler):
    """An ability's attack on `victim`, with a die of so many `sides`."""

    def run(self, position: XiaPosition, task: Task) -> None:
        if position.is_afloat(task.victim):
            open_fire(position, task.ship, task.victim, Roll.ABILITY, task.sides)


class Rescue(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return None if captain.energy >= RESCUE_NEEDS else TOO_WEAK_TO_RESCUE

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        if position.is_captain(thing):
            other = position.captains[thing]
            if other.is_stranded() and other.space != NOWHERE and position.board.adjacent(captain.space, other.space):
                return None
        return NOT_IN_DISTRESS

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        for other in position.captains:
            if other.energy == 0:
                self.consider(position, captain, other.index, menu)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.energy -= RESCUE_GIVES
        position.captains[thing].recharge(RESCUE_GIVES)
        if position.log is not None:
            position.tell("rescued", ship=captain.index, target=thing)
        if has(captain.rescued, thing):
            if position.log is not None:
                position.tell("rescued_already", ship=captain.index, target=thing)
            return
        if position.catalogue.close_loops:
            captain.rescued |= only(thing)
        gain_fame(position, captain, 1, Source.RESCUE)
        did(position, captain.index, Deed.RESCUE)
