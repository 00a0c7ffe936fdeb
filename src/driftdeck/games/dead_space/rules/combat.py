# compiled
"""Attacks, return fire, mines and deaths (DS-15)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.dead_space.model.abilities import (
    AGAINST,
    MINE,
    ON_ATTACK,
    ON_DESTROYED,
    ON_HIT,
    ON_KILL,
    SPLASH,
    Ability,
)
from driftdeck.games.dead_space.model.cards import NOTHING, Card
from driftdeck.games.dead_space.model.catalogue import DESTROY
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition, mention, reading
from driftdeck.games.dead_space.rules.stats import refresh

NO_ABILITIES: Final[list[Ability]] = []


def is_in_range(unit: Unit, target: Unit) -> bool:
    return unit.distance(target) <= unit.range_against(target) and target.health() > 0


def has_target(position: DeadSpacePosition, unit: Unit) -> bool:
    if unit.has_attacked or not unit.is_armed():
        return False
    first_row, last_row = unit.row - unit.range, unit.row + unit.range
    for target in position.rival(unit.seat).units:
        if first_row <= target.row <= last_row and is_in_range(unit, target):
            return True
    return False


def shot_damage(position: DeadSpacePosition, unit: Unit, target: Unit) -> i64:
    """What the unit's attack or return fire would take off the target (DS-15a, DS-34, DS-44). It rolls nothing."""
    best: i64 = NOTHING
    if unit.can(AGAINST):
        for ability in unit.gear.abilities:
            if ability.word == AGAINST and ability.admits(target.card.number):
                subject = reading(unit.card, unit.seat, unit)
                if position.is_active(ability, unit, target):
                    best = max(best, position.work_out(ability.amount, subject, mention(target)))
    damage = target.after_armour(unit.attack if best == NOTHING else best)
    if not position.ground.is_open and damage > 1 and position.ground.gives_cover(target.row, target.column):
        return max(damage - position.catalogue.cover, i64(1))
    return damage


def fires_back(target: Unit, attacker: Unit) -> bool:
    """DS-15b, DS-35."""
    return target.fires_back and target.is_armed() and target.distance(attacker) <= attacker.cloak


def return_fire(position: DeadSpacePosition, target: Unit, attacker: Unit) -> i64:
    return shot_damage(position, target, attacker) if fires_back(target, attacker) else 0


def attack(position: DeadSpacePosition, unit: Unit, target: Unit) -> None:
    unit.shots += 1
    if unit.shots >= unit.attacks:
        unit.has_attacked = True
        unit.shots = 0
    unit.shot_at = position.catalogue.space(target.row, target.column)
    position.note(ON_ATTACK, unit, target)
    position.note(ON_HIT, target, unit)
    answer = return_fire(position, target, unit)
    splashes = NO_ABILITIES
    if unit.can(SPLASH):
        splashes = [
            each for each in unit.gear.abilities if each.word == SPLASH and position.is_active(each, unit, target)
        ]
    _shoot(position, "attacked", unit, target, shot_damage(position, unit, target))
    if fires_back(target, unit):
        _shoot(position, "fired-back", target, unit, answer)
    for ability in splashes:
        damage = position.work_out(ability.amount, reading(unit.card, unit.seat, unit), mention(target))
        for other in position.sides[target.seat].units:
            if other is not target and other.distance(target) <= ability.extent.number:
                blast(position, unit.card, other, damage, unit)
    settle(position)


def blast(position: DeadSpacePosition, cause: Card, unit: Unit, damage: i64, dealer: Unit | None) -> None:
    """Damage that is no attack, and so never touches a base (DS-27). The caller settles."""
    if not unit.is_base():
        dealt = unit.after_armour(damage)
        _wound(position, unit, dealt, dealer)
        if position.log is not None:
            position.tell("blasted", card=cause.id, target=position.facts(unit), damage=dealt, left=unit.health())


def spring_mines(position: DeadSpacePosition, unit: Unit) -> bool:
    """DS-25. Every mine next to the unit explodes. True if any did, and then the caller settles."""
    sprung = False
    for mine in position.rival(unit.seat).units:
        if mine.can(MINE) and mine.distance(unit) == 1:
            _shoot(position, "exploded", mine, unit, unit.after_armour(position.amount(mine.ability(MINE), mine)))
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
                    position.note(ON_DESTROYED, unit)
                    _remove(position, unit)
                    died = True
    if position.catalogue.mode == DESTROY:
        for side in position.sides:
            if side.base().health() == 0:
                position.finish(only(1 - side.seat), "base destroyed", False)  # DS-18


def _shoot(position: DeadSpacePosition, kind: str, unit: Unit, target: Unit, damage: i64) -> None:
    _wound(position, target, damage, unit)
    if position.log is not None:
        shooter, victim = position.facts(unit), position.facts(target)
        position.tell(kind, unit=shooter, target=victim, damage=damage, left=target.health())


def _wound(position: DeadSpacePosition, unit: Unit, damage: i64, dealer: Unit | None) -> None:
    if dealer is not None and 0 < unit.health() <= damage and not unit.is_base():
        position.note(ON_KILL, dealer, unit)
    unit.damage += damage
    if unit.is_base() and unit.damage > unit.defence:
        unit.damage = unit.defence


def _remove(position: DeadSpacePosition, unit: Unit) -> None:
    side = position.sides[unit.seat]
    side.units = [other for other in side.units if other is not unit]
    position.vacate(unit)
    if not position.catalogue.is_plain:
        position.fallen = [*position.fallen, unit]
    if unit.number <= position.catalogue.largest_army:  # a spawned unit has no card (DS-37)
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
