# compiled
"""Works out each unit's stats from its card, upgrades, auras and the changes in force (DS-23)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.games.dead_space.model.abilities import (
    ANYWHERE,
    ARMOUR,
    ATTACKS,
    AURA,
    BOOST,
    CLOAK,
    RETURN_FIRE,
    Ability,
    Stat,
)
from driftdeck.games.dead_space.model.cards import OUTPOST, STRUCTURE
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.queries import seats_among

Bonus = tuple[Unit, Stat, i64]
NO_BONUSES: Final[list[Bonus]] = []


def refresh(position: DeadSpacePosition) -> None:
    """What depends on the position is read from the stats without it, so no stat feeds on itself (DS-32)."""
    _add_up(position, NO_BONUSES)
    if not position.catalogue.is_plain:
        bonuses: list[Bonus] = []
        for side in position.sides:
            for unit in side.units:
                _read_standing(position, unit, bonuses)
        if bonuses:
            _add_up(position, bonuses)


def _read_standing(position: DeadSpacePosition, unit: Unit, bonuses: list[Bonus]) -> None:
    unit.armour = 0
    unit.cloak = ANYWHERE
    unit.attacks = 1
    unit.fires_back = unit.card.kind == OUTPOST
    for ability in unit.gear.abilities:
        word = ability.word
        if (BOOST <= word <= RETURN_FIRE or (word == AURA and _varies(ability))) and position.is_active(ability, unit):
            amount = position.amount(ability, unit)
            if word == BOOST:
                bonuses.append((unit, ability.stat, amount))
            elif word == ARMOUR:
                unit.armour += amount
            elif word == CLOAK:
                unit.cloak = min(unit.cloak, amount)
            elif word == ATTACKS:
                unit.attacks = max(unit.attacks, amount)
            elif word == RETURN_FIRE:
                unit.fires_back = True
            else:
                for side in position.sides:
                    for other in side.units:
                        if _is_in_aura(other, ability, unit):
                            bonuses.append((other, ability.stat, amount))


def _varies(aura: Ability) -> bool:
    return not aura.amount.is_plain() or not aura.test.is_plain()


def _is_in_aura(unit: Unit, aura: Ability, source: Unit) -> bool:
    steps = unit.distance(source)
    if steps > aura.extent.number or unit is source or unit.is_base():
        return False
    return has(seats_among(aura.who, source.seat), unit.seat) and aura.admits(unit.card.number, steps)


def _add_up(position: DeadSpacePosition, bonuses: list[Bonus]) -> None:
    position.has_auras = False
    for side in position.sides:
        for unit in side.units:
            card, gear = unit.card, unit.gear
            unit.attack = card.attack + gear.attack
            unit.defence = card.defence + gear.defence
            unit.range = card.range + gear.range
            unit.movement = card.movement + gear.movement
            if unit.can(AURA):
                position.has_auras = True
    if position.has_auras:
        for side in position.sides:
            for unit in side.units:
                if unit.can(AURA):
                    _spread_auras(position, unit)
    for unit, stat, amount in bonuses:
        unit.set_stat(stat, unit.stat(stat) + amount)
    for side in position.sides:
        for unit in side.units:
            if len(position.changes) > 0 and not unit.is_base():
                _apply_changes(position, unit)
            _bound(unit)


def meets_aura(position: DeadSpacePosition, unit: Unit) -> bool:
    """Whether it has an aura or stands in one, so that moving it could change a stat."""
    if position.has_auras:
        for side in position.sides:
            for source in side.units:
                if source.can(AURA):
                    for ability in source.gear.abilities:
                        if ability.word == AURA and unit.distance(source) <= ability.extent.number:
                            return True
    return False


def _spread_auras(position: DeadSpacePosition, source: Unit) -> None:
    for ability in source.gear.abilities:
        if ability.word == AURA and not _varies(ability):
            for side in position.sides:
                if has(seats_among(ability.who, source.seat), side.seat):
                    for unit in side.units:
                        if _is_in_aura(unit, ability, source):
                            unit.set_stat(ability.stat, unit.stat(ability.stat) + ability.amount.number)


def _apply_changes(position: DeadSpacePosition, unit: Unit) -> None:
    for change in position.changes:
        if not change.fixes and change.touches(unit):
            unit.set_stat(change.stat, unit.stat(change.stat) + change.amount)
    for change in position.changes:
        if change.fixes and change.touches(unit):
            unit.set_stat(change.stat, change.amount)


def _bound(unit: Unit) -> None:
    """Whatever is added, a Structure does not fight and no building moves (DS-6)."""
    if unit.defence < 1:
        unit.defence = 1
    if unit.attack < 0 or unit.card.kind == STRUCTURE:
        unit.attack = 0
    if unit.range < 0 or unit.card.kind == STRUCTURE:
        unit.range = 0
    if unit.movement < 0 or not unit.card.is_mobile:
        unit.movement = 0
