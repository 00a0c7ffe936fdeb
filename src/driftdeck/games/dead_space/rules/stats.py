# compiled
"""Works out each unit's stats from its card, upgrades, auras and the changes in force (DS-23)."""

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.model.abilities import AURA, ENEMIES, FRIENDS
from driftdeck.games.dead_space.model.cards import STRUCTURE
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition


def seats_among(who: i64, seat: Seat) -> i64:
    """The set of seats that `friends`, `enemies` or `everyone` means to this seat."""
    if who == FRIENDS:
        return only(seat)
    return only(1 - seat) if who == ENEMIES else only(0) | only(1)


def refresh(position: DeadSpacePosition) -> None:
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
        if ability.word == AURA:
            for side in position.sides:
                if has(seats_among(ability.who, source.seat), side.seat):
                    for unit in side.units:
                        if unit.distance(source) <= ability.extent.number and unit is not source and not unit.is_base():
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
