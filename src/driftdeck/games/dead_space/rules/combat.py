# compiled
"""Attacks, return fire, mines and deaths (DS-15)."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.dead_space.model.abilities import MINE, SPLASH
from driftdeck.games.dead_space.model.cards import NOTHING, OUTPOST, Card
from driftdeck.games.dead_space.model.catalogue import DESTROY
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.rules.stats import refresh


def is_in_range(unit: Unit, target: Unit) -> bool:
    return unit.distance(target) <= unit.range and target.health() > 0


def has_target(position: DeadSpacePosition, unit: Unit) -> bool:
    if unit.has_attacked or not unit.is_armed():
        return False
    for target in position.rival(unit.seat).units:  # noqa: SIM110, as a loop compiles to less than a generator
        if is_in_range(unit, target):
            return True
    return False


def return_fire(target: Unit) -> i64:
    """DS-15b."""
    return target.attack if target.card.kind == OUTPOST and target.is_armed() else 0


def attack(position: DeadSpacePosition, unit: Unit, target: Unit) -> None:
    unit.has_attacked = True
    unit.shot_at = position.catalogue.space(target.row, target.column)
    _shoot(position, "attacked", unit, target, unit.attack)
    if return_fire(target):
        _shoot(position, "fired-back", target, unit, return_fire(target))
    for ability in unit.gear.abilities:
        if ability.word == SPLASH:
            damage = position.roll(ability.amount, unit.seat, unit.card)
            blast(position, unit.card, target, damage, ability.extent.number, spares_centre=True)
    settle(position)


def blast(
    position: DeadSpacePosition, cause: Card, centre: Unit, damage: i64, radius: i64, spares_centre: bool
) -> None:
    """Damages the units of the centre's side around it, but never a base (DS-27). The caller settles."""
    for unit in position.sides[centre.seat].units:
        if unit.distance(centre) <= radius and not unit.is_base() and not (spares_centre and unit is centre):
            _wound(unit, damage)
            if position.log is not None:
                position.tell("blasted", card=cause.id, target=position.facts(unit), damage=damage, left=unit.health())


def spring_mines(position: DeadSpacePosition, unit: Unit) -> bool:
    """DS-25. Every mine next to the unit explodes. True if any did, and then the caller settles."""
    sprung = False
    for mine in position.rival(unit.seat).units:
        if mine.can(MINE) and mine.distance(unit) == 1:
            _shoot(position, "exploded", mine, unit, position.roll(mine.ability(MINE).amount, mine.seat, mine.card))
            _remove(position, mine)
            sprung = True
    return sprung


def settle(position: DeadSpacePosition) -> None:
    """Brings stats up to date and removes the dead, until no death takes away the defence of another."""
    died = True
    while died:
        refresh(position)
        died = False
        for side in position.sides:
            for unit in side.units:
                if unit.health() <= 0 and not unit.is_base():
                    if position.log is not None:
                        position.tell("died", unit=position.facts(unit))
                    position.rival(side.seat).kills += 1
                    _remove(position, unit)
                    died = True
    if position.catalogue.mode == DESTROY:
        for side in position.sides:
            if side.base().health() == 0:
                position.finish(only(1 - side.seat), "base destroyed", False)  # DS-18


def _shoot(position: DeadSpacePosition, kind: str, unit: Unit, target: Unit, damage: i64) -> None:
    _wound(target, damage)
    if position.log is not None:
        shooter, victim = position.facts(unit), position.facts(target)
        position.tell(kind, unit=shooter, target=victim, damage=damage, left=target.health())


def _wound(unit: Unit, damage: i64) -> None:
    unit.damage += damage
    if unit.is_base() and unit.damage > unit.defence:
        unit.damage = unit.defence


def _remove(position: DeadSpacePosition, unit: Unit) -> None:
    side = position.sides[unit.seat]
    side.units = [other for other in side.units if other is not unit]
    position.vacate(unit)
    side.discards.add(unit.card.number)
    for upgrade in unit.gear.upgrades:
        side.discards.add(upgrade.number)
    for other in side.units:
        if other.anchor == unit.number:
            other.anchor = NOTHING
    if position.changes:
        position.changes = [change for change in position.changes if change.unit == NOTHING or not change.touches(unit)]
    if position.carries_flag(unit):
        position.rival(unit.seat).flag.carrier = NOTHING
        if position.log is not None:
            position.tell("flag-dropped", unit=position.facts(unit))
