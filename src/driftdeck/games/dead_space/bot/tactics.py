# compiled
"""The greedy policy's step 5: what each unit should do next."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.moves import MoveNumber
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import terrain
from driftdeck.games.dead_space.model.abilities import AGAINST, CARRY, INCOME, MINE, TETHER
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, DESTROY, LINE_COUNT, MONEY_BAGS
from driftdeck.games.dead_space.model.moves import AT, ON, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit, apart
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.rules.combat import return_fire, shot_damage
from driftdeck.games.dead_space.rules.legal import why_not_pull, why_not_take, why_not_tether
from driftdeck.games.dead_space.rules.movement import carrier_of
from driftdeck.games.dead_space.rules.reach import FAR, reach_of
from driftdeck.games.dead_space.rules.turns import occupied_lines

# What things are worth, in credits.
UPGRADE_POINT: Final = 6
BASE_POINT: Final = 25  # a point of the enemy base's defence, in Destroy
FLAG_CARRIER: Final = 400
INCOME_TURNS: Final = 3  # the turns of an enemy producer's income that its death is worth, in Money Bags

RUNNER_MOVEMENT: Final = 10  # a unit this fast goes for the flag, and does not turn aside to fight
DASH_TURNS: Final = 2  # any unit does so when the flag is this near


def worth(unit: Unit) -> i64:
    total = (unit.card.cost if unit.card.is_plain else max(unit.card.worth, i64(0))) + 1
    for bonus in unit.gear.bonuses:
        total += UPGRADE_POINT * bonus if bonus > 0 else 0
    return total


def harm(position: DeadSpacePosition, target: Unit, damage: i64) -> i64:
    """What it is worth to deal this damage. A kill, and damage to the wounded, count extra, which focuses fire."""
    mode, health = position.catalogue.mode, target.health()
    dealt = min(damage, health)
    if target.is_base():
        return dealt * (BASE_POINT if mode == DESTROY else 2) + (FAR if mode == DESTROY and dealt == health else 0)
    prize = worth(target)
    if position.carries_flag(target):
        prize += FLAG_CARRIER
    if mode == MONEY_BAGS:
        prize += INCOME_TURNS * target.card.usual(INCOME)
    elif not target.is_armed() and not target.card.is_mobile and not target.can(MINE):
        prize //= 2
    return prize * 2 if dealt == health else 1 + prize * dealt // health


def shot_value(position: DeadSpacePosition, unit: Unit, target: Unit) -> i64:
    value = harm(position, target, shot_damage(position, unit, target))
    answer = return_fire(position, target, unit)
    if answer:
        value -= harm(position, unit, answer) // (2 if answer >= unit.health() else 3)
    return value


def best_target(position: DeadSpacePosition, unit: Unit, steps: i64) -> Unit | None:
    """The most rewarding enemy that is in range, or would be after that many steps."""
    best: Unit | None = None
    most: i64 = 0
    if unit.is_armed() and not unit.has_attacked:
        for target in position.rival(unit.seat).units:
            if unit.distance(target) <= unit.range_against(target) + steps and target.health() > 0:
                value = shot_value(position, unit, target)
                if value > most:
                    best, most = target, value
    return best


def best_shot(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> MoveNumber:
    """From where the unit stands, or `NO_MOVE`."""
    target = best_target(position, unit, 0)
    return i64(NO_MOVE) if target is None else book.move(AT, target.number)


def next_action(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> MoveNumber:
    """The move to follow picking this unit, or `NO_MOVE` if it should be left as it is."""
    if unit.can(TETHER):
        for other in position.sides[unit.seat].units:
            if other.anchor == NOTHING and position.carries_flag(other) and why_not_tether(unit, other) is None:
                return book.move(ON, other.number)
    rider = passenger(position, unit)
    if rider is not None:
        return book.move(ON, rider.number)
    if unit.anchor != NOTHING and _awaits_a_ride(position, unit):
        return NO_MOVE
    if unit.steps_left() > 0 and not _is_flag_runner(position, unit):
        distant = best_target(position, unit, unit.steps_left())
        if distant is not None and unit.distance(distant) > unit.range_against(distant):
            move = approach(position, book, unit, distant.row, distant.column, unit.range_against(distant))
            if move != NO_MOVE:
                return move
    shot = best_shot(position, book, unit)
    return _advance(position, book, unit) if shot == NO_MOVE and unit.steps_left() > 0 else shot


def passenger(position: DeadSpacePosition, unit: Unit) -> Unit | None:
    """A slower Troop for a carrier to take on board."""
    if unit.can(CARRY):
        for other in position.sides[unit.seat].units:
            if other.movement < unit.steps_left() and why_not_take(position, unit, other) is None:
                return other
    return None


def _awaits_a_ride(position: DeadSpacePosition, unit: Unit) -> bool:
    carrier = carrier_of(position, unit)
    if carrier is None or carrier.steps_taken > 0 or carrier.has_attacked or position.carries_flag(unit):
        return False
    return best_target(position, unit, unit.steps_left()) is None


def wants_pull(position: DeadSpacePosition, unit: Unit) -> bool:
    if unit.anchor == NOTHING or not position.carries_flag(unit) or carrier_of(position, unit) is not None:
        return False
    pull_steps = position.sides[unit.seat].unit(unit.anchor).ability(TETHER).amount.number
    return pull_steps > unit.movement and why_not_pull(position, unit) is None


def approach(position: DeadSpacePosition, book: MoveBook, unit: Unit, row: i64, column: i64, gap: i64) -> MoveNumber:
    """The move toward being within `gap` steps of a space, or `NO_MOVE` if none gets closer."""
    distance = unit.steps_to(row, column)
    if not position.ground.is_open:
        stop = terrain.best_stop(position, unit, row, column, gap)
        return i64(NO_MOVE) if stop == NOTHING else book.move(TO, stop)
    space = NOTHING if distance <= gap else reach_of(position, unit).nearest(row, column, gap)
    if space == NOTHING or position.catalogue.steps_from(space, row, column) >= distance:
        return NO_MOVE
    return book.move(TO, space)


def _is_flag_runner(position: DeadSpacePosition, unit: Unit) -> bool:
    """Whether it has a flag to run for, or with, that matters more than a fight."""
    if position.catalogue.mode != CAPTURE_THE_FLAG:
        return False
    own, theirs = position.sides[unit.seat].flag, position.rival(unit.seat).flag
    if theirs.carrier != NOTHING:
        return theirs.carrier == unit.number
    thief_is_near = own.carrier != NOTHING and unit.steps_to(own.row, own.column) <= unit.range + unit.steps_left()
    if thief_is_near and unit.is_armed():
        return False
    return unit.movement >= RUNNER_MOVEMENT or unit.steps_to(theirs.row, theirs.column) <= DASH_TURNS * unit.movement


def _advance(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> MoveNumber:
    catalogue, mode = position.catalogue, position.catalogue.mode
    prey = quarry(position, unit) if mode == MONEY_BAGS else None
    if prey is None and not position.ground.is_open and not _is_flag_runner(position, unit):
        site = terrain.site_for(position, unit)
        if site != NOTHING:
            return approach(position, book, unit, catalogue.row_of(site), catalogue.column_of(site), 0)
    if unit.has_attacked and not _is_flag_runner(position, unit):
        exposure = _exposure(position, unit)
        if 0 < exposure <= unit.steps_left():
            return _fall_back(position, book, unit, exposure)
        if exposure > -unit.steps_left():  # it stands and fights, or stays just out of reach
            return NO_MOVE
    if mode == CAPTURE_THE_FLAG:
        return _play_for_flags(position, book, unit)
    if mode == MONEY_BAGS:
        if prey is None:
            return _take_a_line(position, book, unit)
        return approach(position, book, unit, prey.row, prey.column, unit.range_against(prey))
    base = position.rival(unit.seat).base()
    return approach(position, book, unit, base.row, base.column, unit.range if unit.range > 0 else 1)


def quarry(position: DeadSpacePosition, unit: Unit) -> Unit | None:
    """For a raider, the nearest of the producers that it deals extra damage to."""
    nearest: Unit | None = None
    if unit.can(AGAINST) and unit.is_armed():
        for enemy in position.rival(unit.seat).units:
            is_nearer = nearest is None or unit.distance(enemy) < unit.distance(nearest)
            if is_nearer and enemy.can(INCOME) and shot_damage(position, unit, enemy) > unit.attack:
                nearest = enemy
    return nearest


def _exposure(position: DeadSpacePosition, unit: Unit) -> i64:
    """The steps that it must open to be out of reach of every enemy that can come after it. 0 or less is safe."""
    most: i64 = -FAR
    for enemy in position.rival(unit.seat).units:
        if enemy.card.is_mobile and enemy.is_armed():
            most = max(most, enemy.range + enemy.movement + 1 - unit.distance(enemy))
    return most


def _fall_back(position: DeadSpacePosition, book: MoveBook, unit: Unit, steps: i64) -> MoveNumber:
    own_row = position.catalogue.own_row(unit.seat, unit.row) - steps
    row = position.catalogue.own_row(unit.seat, own_row)
    return NO_MOVE if own_row < 0 else approach(position, book, unit, row, unit.column, 0)


def _play_for_flags(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> MoveNumber:
    side = position.sides[unit.seat]
    base, own, theirs = side.base(), side.flag, position.rival(unit.seat).flag
    if theirs.carrier == unit.number:
        return _stop_beside(position, book, unit, base.row, base.column)
    to_own, to_theirs = unit.steps_to(own.row, own.column), unit.steps_to(theirs.row, theirs.column)
    if not side.flag_is_home() and (theirs.carrier != NOTHING or to_own < to_theirs):
        if own.carrier == NOTHING:
            return _stop_beside(position, book, unit, own.row, own.column)
        if unit.is_armed():
            return approach(position, book, unit, own.row, own.column, 1)
    if theirs.carrier == NOTHING:
        return _stop_beside(position, book, unit, theirs.row, theirs.column)
    if unit.distance(base) == 1:  # in the way of the carrier
        return approach(position, book, unit, theirs.row, theirs.column, 0)
    return approach(position, book, unit, theirs.row, theirs.column, 3)


def _stop_beside(position: DeadSpacePosition, book: MoveBook, unit: Unit, row: i64, column: i64) -> MoveNumber:
    """Only stopping counts (DS-19), so a unit that is already there moves all the same."""
    if unit.steps_to(row, column) > 1:
        return approach(position, book, unit, row, column, 1)
    space = reach_of(position, unit).nearest(row, column, 1)
    return NO_MOVE if space == NOTHING else book.move(TO, space)


def _take_a_line(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> MoveNumber:
    """Holds its Line if no friend does, and otherwise makes for the nearest Line without one."""
    catalogue = position.catalogue
    held = occupied_lines(position, position.sides[unit.seat], without=unit.number)
    here = catalogue.own_line(unit.seat, catalogue.line_of(unit.row))
    goal: i64 = LINE_COUNT - 1
    for line in range(LINE_COUNT - 1, -1, -1):
        if not has(held, catalogue.own_line(unit.seat, line)) and apart(line, here) < apart(goal, here):
            goal = line
    if goal == here:
        return NO_MOVE
    row = catalogue.own_row(unit.seat, catalogue.middle_row(goal))
    return approach(position, book, unit, row, unit.column, 0)
