# compiled
"""Damage, ice and lost energy, once nothing can block them (XIA-9.1 to XIA-9.3, XIA-6.3)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, listed, only, rest
from driftdeck.engine.lots import size
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hulls import Hull
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import D6, HARMS, NOBODY, NONE, Deed, Gear, Harm, Power, Roll
from driftdeck.games.xia.rules.cargo.carrying import spill
from driftdeck.games.xia.rules.fame import did
from driftdeck.games.xia.rules.handlers import NOT_NOW, Step
from driftdeck.games.xia.rules.missions.active import note_attack
from driftdeck.games.xia.rules.rolls import roll
from driftdeck.games.xia.rules.ship.destruction import destroy
from driftdeck.games.xia.rules.ship.suggested_cells import least_missed, most_missed, reached_by

NOT_SOUND: Final = Refusal("XIA-9.1", "Damage goes on an undamaged cell, or a section of Armor.")
NOT_AN_OUTFIT: Final = Refusal("XIA-13.3", "The Railgun's damage goes on an undamaged cell of an outfit.")
NOT_DAMAGED: Final = Refusal("XIA-13.3", "There is no damage there.")


def life(drift: Drift, ship: i64) -> i64:
    """The damage that would destroy it."""
    if drift.is_captain(ship):
        return size(drift.captains[ship].hold.sound())
    npc = drift.npc(ship)
    return npc.card.hull - npc.damage


def hurt(drift: Drift, ship: Ship, amount: i64, harm: i64, attacker: i64 = NOBODY, aimed: bool = False) -> None:
    """If it is `aimed`, the attacker places the damage."""
    if amount <= 0:
        return
    index = ship.index
    if harm == Harm.ENERGY:
        if drift.is_captain(index):
            drain(drift, drift.captains[index], amount)
        return
    fatal = amount >= life(drift, index)
    if drift.log is not None:
        drift.tell(
            "hurt", ship=index, amount=amount, harm=HARMS[harm], by=None if attacker == NOBODY else int(attacker)
        )
    if attacker != NOBODY and drift.is_captain(attacker) and drift.is_afloat(attacker):
        did(drift, attacker, Deed.DAMAGE, amount)
        note_attack(drift, drift.captains[attacker], ship, amount, fatal)
    if fatal:
        destroy(drift, ship, HARMS[harm], attacker)
    elif not drift.is_captain(index):
        drift.npc(index).damage += amount
    else:
        drift.push(Do.PLACE_DAMAGE, attacker if aimed else index, other=index, amount=amount, detail=harm)
        if attacker != NOBODY and has(drift.captains[index].powers, Power.ABSORPTION_SHIELD):
            drift.push(Do.ABSORBED, index)
            roll(drift, index, D6, Roll.ABILITY)


def drain(drift: Drift, captain: Captain, amount: i64) -> None:
    """XIA-6.3."""
    energy = min(amount, captain.energy)
    markers = min(amount - energy, captain.armed)
    captain.energy -= energy
    captain.armed -= markers
    if captain.is_stranded() and energy + markers > 0:
        captain.movement = 0
    if drift.log is not None:
        drift.tell("drained", ship=captain.index, energy=energy, markers=markers, stranded=captain.is_stranded())


def gain_energy(drift: Drift, captain: Captain, amount: i64) -> None:
    before = captain.energy
    captain.recharge(amount)
    if drift.log is not None:
        drift.tell("recharged", ship=captain.index, energy=captain.energy - before)


def spread_ice(drift: Drift, captain: Captain) -> None:
    reached = reached_by(captain.hold, captain.hold.ice)
    if reached:
        if drift.log is not None:
            drift.tell("ice_spread", ship=captain.index, amount=size(reached))
        if reached == captain.hold.sound():
            destroy(drift, captain, HARMS[Harm.ICE])
        else:
            mark(drift, captain, reached, Harm.ICE)


def mark(drift: Drift, captain: Captain, spots: i64, harm: i64) -> None:
    hold = captain.hold
    hold.damage |= spots
    hold.marked &= ~spots
    if harm == Harm.ICE:
        hold.ice |= spots
    if drift.log is not None:
        drift.tell("marked", ship=captain.index, squares=squares(captain.hull(), spots), harm=HARMS[harm])
    if spots & hold.layout.cells[Gear.POD]:
        for berth in hold.layout.berths:
            if berth.gear == Gear.POD and berth.cells & spots:
                spots |= berth.outside
    spill(drift, captain, spots)


def squares(hull: Hull, spots: i64) -> list[int]:
    return [hull.square[spot] for spot in listed(spots)]


def offer_spots(hull: Hull, spots: i64, verb: i64, menu: Menu) -> None:
    while spots:
        menu.add(verb, hull.square[first(spots)])
        spots = rest(spots)


def is_among(hull: Hull, square: i64, spots: i64) -> bool:
    return hull.spot[square] != NONE and has(spots, hull.spot[square])


@final
class Wound(Step):
    """`amount` of the `Harm` in `detail`, from the attacker `other`."""

    def run(self, drift: Drift, task: Task) -> None:
        hurt(drift, drift.ships[task.ship], task.amount, task.detail, task.other)


@final
class PlaceDamage(Step):
    """`amount` markers of the `Harm` in `detail` go on `other`, which is the ship itself but for a Railgun."""

    def asks(self, drift: Drift, task: Task) -> bool:
        return self._open(drift, task) != 0

    def run(self, drift: Drift, task: Task) -> None:
        drift.push(Do.PLACE_DAMAGE, task.other, other=task.other, amount=task.amount, detail=task.detail)

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        offer_spots(drift.captains[task.other].hull(), self._open(drift, task), Verb.CELL, menu)
        if task.other == task.ship:
            menu.add(Verb.SUGGESTED)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        own = task.other == task.ship
        if verb != Verb.CELL:
            return None if verb == Verb.SUGGESTED and own else NOT_NOW
        if is_among(drift.captains[task.other].hull(), thing, self._open(drift, task)):
            return None
        return NOT_SOUND if own else NOT_AN_OUTFIT

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        victim = drift.captains[task.other]
        if verb == Verb.SUGGESTED:
            for _ in range(task.amount):
                mark(drift, victim, only(least_missed(victim.hold, task.detail == Harm.ICE)), task.detail)
            return
        mark(drift, victim, only(victim.hull().spot[thing]), task.detail)
        if task.amount > 1:
            drift.push(Do.PLACE_DAMAGE, task.ship, other=task.other, amount=task.amount - 1, detail=task.detail)

    def _open(self, drift: Drift, task: Task) -> i64:
        hold = drift.captains[task.other].hold
        return hold.sound() if task.other == task.ship else hold.layout.fitted & ~hold.damage


@final
class RemoveDamage(Step):
    """Up to `amount` markers, ice included."""

    def asks(self, drift: Drift, task: Task) -> bool:
        return 0 < task.amount < size(drift.captains[task.ship].hold.damage)

    def run(self, drift: Drift, task: Task) -> None:
        captain = drift.captains[task.ship]
        if task.amount and captain.hold.damage:
            self._mend(drift, captain, captain.hold.damage)

    def offer(self, drift: Drift, captain: Captain, task: Task, menu: Menu) -> None:
        offer_spots(captain.hull(), captain.hold.damage, Verb.CELL, menu)
        menu.add(Verb.SUGGESTED)

    def why_not(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb == Verb.CELL:
            return None if is_among(captain.hull(), thing, captain.hold.damage) else NOT_DAMAGED
        return None if verb == Verb.SUGGESTED else NOT_NOW

    def answer(self, drift: Drift, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.SUGGESTED:
            for _ in range(task.amount):
                self._mend(drift, captain, only(most_missed(captain.hold)))
        else:
            self._mend(drift, captain, only(captain.hull().spot[thing]))
            drift.push(Do.REMOVE_DAMAGE, task.ship, amount=task.amount - 1)

    def _mend(self, drift: Drift, captain: Captain, spots: i64) -> None:
        captain.hold.damage &= ~spots
        captain.hold.ice &= ~spots
        if drift.log is not None:
            drift.tell("mended", ship=captain.index, squares=squares(captain.hull(), spots))


@final
class Scorch(Step):
    """Over-Surge's damage, on the spot in `amount`."""

    def run(self, drift: Drift, task: Task) -> None:
        captain = drift.captains[task.ship]
        if has(captain.hold.damage, task.amount) or life(drift, task.ship) == 1:
            hurt(drift, captain, 1, Harm.DAMAGE)
        else:
            if drift.log is not None:
                drift.tell("hurt", ship=task.ship, amount=1, harm=HARMS[Harm.DAMAGE], by=None)
            mark(drift, captain, only(task.amount), Harm.DAMAGE)


@final
class Absorbed(Step):
    def run(self, drift: Drift, task: Task) -> None:
        gain_energy(drift, drift.captains[task.ship], drift.rolled)


STEPS: Final[list[Step]] = [
    Wound(Do.WOUND),
    PlaceDamage(Do.PLACE_DAMAGE),
    RemoveDamage(Do.REMOVE_DAMAGE),
    Scorch(Do.SCORCH),
    Absorbed(Do.ABSORBED),
]
