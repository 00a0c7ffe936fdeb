# compiled
"""Damage, ice and lost energy, once nothing can block them (XIA-9.1 to XIA-9.3, XIA-6.3)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, listed, only, rest, size
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hulls import Hull
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import D6, HARMS, NOBODY, NONE, Deed, Gear, Harm, Power, Roll, ShipId, Spots
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import spill
from driftdeck.games.xia.rules.fame import did
from driftdeck.games.xia.rules.handlers import NOT_NOW, Handler
from driftdeck.games.xia.rules.missions.active import note_attack
from driftdeck.games.xia.rules.rolls import roll
from driftdeck.games.xia.rules.ship.destruction import destroy
from driftdeck.games.xia.rules.ship.suggested_cells import least_missed, most_missed, reached_by

NOT_SOUND: Final = Refusal("XIA-9.1", "Damage goes on an undamaged cell, or a section of Armor.")
NOT_AN_OUTFIT: Final = Refusal("XIA-13.3", "The Railgun's damage goes on an undamaged cell of an outfit.")
NOT_DAMAGED: Final = Refusal("XIA-13.3", "There is no damage there.")


def life(position: XiaPosition, ship: ShipId) -> i64:
    """The damage that would destroy it."""
    if position.is_captain(ship):
        return size(position.captains[ship].hold.sound())
    npc = position.npc(ship)
    return npc.card.hull - npc.damage


def hurt(
    position: XiaPosition, ship: Ship, amount: i64, harm: i64, attacker: ShipId = NOBODY, aimed: bool = False
) -> None:
    """If it is `aimed`, the attacker places the damage."""
    if amount <= 0:
        return
    index = ship.index
    if harm == Harm.ENERGY:
        if position.is_captain(index):
            drain(position, position.captains[index], amount)
        return
    fatal = amount >= life(position, index)
    if position.log is not None:
        position.tell(
            "hurt", ship=index, amount=amount, harm=HARMS[harm], by=None if attacker == NOBODY else int(attacker)
        )
    if attacker != NOBODY and position.is_captain(attacker) and position.is_afloat(attacker):
        did(position, attacker, Deed.DAMAGE, amount)
        note_attack(position, position.captains[attacker], ship, amount, fatal)
    if fatal:
        destroy(position, ship, HARMS[harm], attacker)
    elif not position.is_captain(index):
        position.npc(index).damage += amount
    else:
        if attacker != NOBODY and has(position.captains[index].powers, Power.ABSORPTION_SHIELD):
            roll(position, index, D6, Roll.ABILITY)
            position.then(Task(Do.ABSORBED, index))
        position.then(tasks.place_damage(attacker if aimed else index, victim=index, points=amount, harm=harm))


def drain(position: XiaPosition, captain: Captain, amount: i64) -> None:
    """XIA-6.3."""
    energy = min(amount, captain.energy)
    markers = min(amount - energy, captain.armed)
    captain.energy -= energy
    captain.armed -= markers
    if captain.is_stranded() and energy + markers > 0:
        captain.movement = 0
    if position.log is not None:
        position.tell("drained", ship=captain.index, energy=energy, markers=markers, stranded=captain.is_stranded())


def gain_energy(position: XiaPosition, captain: Captain, amount: i64) -> None:
    before = captain.energy
    captain.recharge(amount)
    if position.log is not None:
        position.tell("recharged", ship=captain.index, energy=captain.energy - before)


def spread_ice(position: XiaPosition, captain: Captain) -> None:
    reached = reached_by(captain.hold, captain.hold.ice)
    if reached:
        if position.log is not None:
            position.tell("ice_spread", ship=captain.index, amount=size(reached))
        if reached == captain.hold.sound():
            destroy(position, captain, HARMS[Harm.ICE])
        else:
            mark(position, captain, reached, Harm.ICE)


def mark(position: XiaPosition, captain: Captain, spots: Spots, harm: i64) -> None:
    hold = captain.hold
    hold.damage |= spots
    hold.marked &= ~spots
    if harm == Harm.ICE:
        hold.ice |= spots
    if position.log is not None:
        position.tell("marked", ship=captain.index, squares=squares(captain.hull(), spots), harm=HARMS[harm])
    if spots & hold.layout.cells[Gear.POD]:
        for placement in hold.layout.placements:
            if placement.gear == Gear.POD and placement.cells & spots:
                spots |= placement.outside
    spill(position, captain, spots)


def squares(hull: Hull, spots: Spots) -> list[int]:
    return [hull.square[spot] for spot in listed(spots)]


def offer_spots(hull: Hull, spots: Spots, verb: i64, menu: Menu) -> None:
    while spots:
        menu.add(verb, hull.square[first(spots)])
        spots = rest(spots)


def is_among(hull: Hull, square: i64, spots: Spots) -> bool:
    return hull.spot[square] != NONE and has(spots, hull.spot[square])


class Wound(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        hurt(position, position.ships[task.ship], task.points, task.harm, task.attacker)


class PlaceDamage(Handler):
    """`points` markers of a `Harm` go on `victim`, which is the ship itself but for a Railgun."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return self._open(position, task) != 0

    def run(self, position: XiaPosition, task: Task) -> None:
        position.then(tasks.place_damage(task.victim, victim=task.victim, points=task.points, harm=task.harm))

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        offer_spots(position.captains[task.victim].hull(), self._open(position, task), Verb.CELL, menu)
        if task.victim == task.ship:
            menu.add(Verb.SUGGESTED)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        own = task.victim == task.ship
        if verb != Verb.CELL:
            return None if verb == Verb.SUGGESTED and own else NOT_NOW
        if is_among(position.captains[task.victim].hull(), thing, self._open(position, task)):
            return None
        return NOT_SOUND if own else NOT_AN_OUTFIT

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        victim = position.captains[task.victim]
        if verb == Verb.SUGGESTED:
            for _ in range(task.points):
                mark(position, victim, only(least_missed(victim.hold, task.harm == Harm.ICE)), task.harm)
            return
        mark(position, victim, only(victim.hull().spot[thing]), task.harm)
        if task.points > 1:
            position.then(tasks.place_damage(task.ship, victim=task.victim, points=task.points - 1, harm=task.harm))

    def _open(self, position: XiaPosition, task: Task) -> i64:
        hold = position.captains[task.victim].hold
        return hold.sound() if task.victim == task.ship else hold.layout.fitted & ~hold.damage


class RemoveDamage(Handler):
    """Up to `count` markers, ice included."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return 0 < task.count < size(position.captains[task.ship].hold.damage)

    def run(self, position: XiaPosition, task: Task) -> None:
        captain = position.captains[task.ship]
        if task.count and captain.hold.damage:
            self._mend(position, captain, captain.hold.damage)

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        offer_spots(captain.hull(), captain.hold.damage, Verb.CELL, menu)
        menu.add(Verb.SUGGESTED)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb == Verb.CELL:
            return None if is_among(captain.hull(), thing, captain.hold.damage) else NOT_DAMAGED
        return None if verb == Verb.SUGGESTED else NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.SUGGESTED:
            for _ in range(task.count):
                self._mend(position, captain, only(most_missed(captain.hold)))
        else:
            self._mend(position, captain, only(captain.hull().spot[thing]))
            position.then(tasks.remove_damage(task.ship, count=task.count - 1))

    def _mend(self, position: XiaPosition, captain: Captain, spots: Spots) -> None:
        captain.hold.damage &= ~spots
        captain.hold.ice &= ~spots
        if position.log is not None:
            position.tell("mended", ship=captain.index, squares=squares(captain.hull(), spots))


class Scorch(Handler):
    """Over-Surge's damage."""

    def run(self, position: XiaPosition, task: Task) -> None:
        captain = position.captains[task.ship]
        if has(captain.hold.damage, task.spot) or life(position, task.ship) == 1:
            hurt(position, captain, 1, Harm.DAMAGE)
        else:
            if position.log is not None:
                position.tell("hurt", ship=task.ship, amount=1, harm=HARMS[Harm.DAMAGE], by=None)
            mark(position, captain, only(task.spot), Harm.DAMAGE)


class Absorbed(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        gain_energy(position, position.captains[task.ship], position.rolled)
