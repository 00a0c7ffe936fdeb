# compiled
"""The greedy policy's step 5: what each unit should do next."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.model.cards import INCOME, MINE, NOTHING, TETHER
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, DESTROY, LINE_COUNT, MONEY_BAGS
from driftdeck.games.dead_space.model.moves import AT, ON, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit, apart
from driftdeck.games.dead_space.model.position import Field
from driftdeck.games.dead_space.rules.combat import return_fire
from driftdeck.games.dead_space.rules.legal import why_not_pull, why_not_tether
from driftdeck.games.dead_space.rules.reach import FAR, reach_of

# What things are worth, in credits.
UPGRADE_POINT: Final = 6
BASE_POINT: Final = 25  # a point of the enemy base's defence, in Destroy
FLAG_CARRIER: Final = 400
INCOME_TURNS: Final = 3  # the turns of an enemy producer's income that its death is worth, in Money Bags

RUNNER_MOVEMENT: Final = 10  # a unit this fast goes for the flag, and does not turn aside to fight
DASH_TURNS: Final = 2  # any unit does so when the flag is this near


def worth(unit: Unit) -> i64:
    total = unit.card.cost + 1
    for bonus in unit.gear.bonuses:
        total += UPGRADE_POINT * bonus if bonus > 0 else 0
    return total


def harm(field: Field, target: Unit, damage: i64) -> i64:
    """What it is worth to deal this damage. A kill, and damage to the wounded, count extra, which focuses fire."""
    mode, health = field.catalogue.mode, target.health()
    dealt = damage if damage < health else health
    if target.is_base():
        return dealt * (BASE_POINT if mode == DESTROY else 2) + (FAR if mode == DESTROY and dealt == health else 0)
    prize = worth(target)
    if field.carries_flag(target):
        prize += FLAG_CARRIER
    if mode == MONEY_BAGS:
        prize += INCOME_TURNS * target.card.usual(INCOME)
    elif not target.is_armed() and not target.card.is_mobile and not target.can(MINE):
        prize //= 2
    return prize * 2 if dealt == health else 1 + prize * dealt // health


def shot_value(field: Field, unit: Unit, target: Unit) -> i64:
    value = harm(field, target, unit.attack)
    answer = return_fire(target)
    if answer:
        value -= harm(field, unit, answer) // (2 if answer >= unit.health() else 3)
    return value


def best_target(field: Field, unit: Unit, steps: i64) -> Unit | None:
    """The most rewarding enemy that is in range, or would be after that many steps."""
    best: Unit | None = None
    most: i64 = 0
    if unit.is_armed() and not unit.has_attacked:
        for target in field.rival(unit.seat).units:
            if unit.distance(target) <= unit.range + steps and target.health() > 0:
                value = shot_value(field, unit, target)
                if value > most:
                    best, most = target, value
    return best


def next_deed(field: Field, book: MoveBook, unit: Unit) -> i64:
    """The move to follow picking this unit, or `NO_MOVE` if it should be left as it is."""
    if unit.can(TETHER):
        for other in field.sides[unit.seat].units:
            if other.anchor == NOTHING and field.carries_flag(other) and why_not_tether(unit, other) is None:
                return book.move(ON, other.number)
    if unit.steps_left() > 0 and not _is_on_an_errand(field, unit):
        quarry = best_target(field, unit, unit.steps_left())
        if quarry is not None and unit.distance(quarry) > unit.range:
            move = approach(field, book, unit, quarry.row, quarry.column, unit.range)
            if move != NO_MOVE:
                return move
    target = best_target(field, unit, 0)
    if target is not None:
        return book.move(AT, target.number)
    return _advance(field, book, unit) if unit.steps_left() > 0 else NO_MOVE


def wants_pull(field: Field, unit: Unit) -> bool:
    if unit.anchor == NOTHING or not field.carries_flag(unit):
        return False
    rope = field.sides[unit.seat].unit(unit.anchor).power(TETHER).amount.number
    return rope > unit.movement and why_not_pull(field, unit) is None


def approach(field: Field, book: MoveBook, unit: Unit, row: i64, column: i64, gap: i64) -> i64:
    """The move toward being within `gap` steps of a space, or `NO_MOVE` if none gets closer."""
    distance, width = unit.steps_to(row, column), field.catalogue.width
    space = NOTHING if distance <= gap else reach_of(field, unit).nearest(row, column, gap)
    if space == NOTHING or apart(space // width, row) + apart(space % width, column) >= distance:
        return NO_MOVE
    return book.move(TO, space)


def _is_on_an_errand(field: Field, unit: Unit) -> bool:
    """Whether it has a flag to run for, or with, that matters more than a fight."""
    if field.catalogue.mode != CAPTURE_THE_FLAG:
        return False
    own, theirs = field.sides[unit.seat].flag, field.rival(unit.seat).flag
    if theirs.carrier != NOTHING:
        return theirs.carrier == unit.number
    thief_is_near = own.carrier != NOTHING and unit.steps_to(own.row, own.column) <= unit.range + unit.steps_left()
    if thief_is_near and unit.is_armed():
        return False
    return unit.movement >= RUNNER_MOVEMENT or unit.steps_to(theirs.row, theirs.column) <= DASH_TURNS * unit.movement


def _advance(field: Field, book: MoveBook, unit: Unit) -> i64:
    mode = field.catalogue.mode
    if unit.has_attacked and not _is_on_an_errand(field, unit):
        exposure = _exposure(field, unit)
        if 0 < exposure <= unit.steps_left():
            return _fall_back(field, book, unit, exposure)
        if exposure > -unit.steps_left():  # it stands and fights, or stays just out of reach
            return NO_MOVE
    if mode == CAPTURE_THE_FLAG:
        return _play_for_flags(field, book, unit)
    if mode == MONEY_BAGS:
        return _take_ground(field, book, unit)
    base = field.rival(unit.seat).base()
    return approach(field, book, unit, base.row, base.column, unit.range if unit.range > 0 else 1)


def _exposure(field: Field, unit: Unit) -> i64:
    """The steps that it must open to be out of reach of every enemy that can come after it. 0 or less is safe."""
    most: i64 = -FAR
    for enemy in field.rival(unit.seat).units:
        if enemy.card.is_mobile and enemy.is_armed():
            steps = enemy.range + enemy.movement + 1 - unit.distance(enemy)
            most = steps if steps > most else most
    return most


def _fall_back(field: Field, book: MoveBook, unit: Unit, steps: i64) -> i64:
    own_row = field.catalogue.own_row(unit.seat, unit.row) - steps
    return (
        NO_MOVE
        if own_row < 0
        else approach(field, book, unit, field.catalogue.own_row(unit.seat, own_row), unit.column, 0)
    )


def _play_for_flags(field: Field, book: MoveBook, unit: Unit) -> i64:
    side = field.sides[unit.seat]
    base, own, theirs = side.base(), side.flag, field.rival(unit.seat).flag
    if theirs.carrier == unit.number:
        return _stop_beside(field, book, unit, base.row, base.column)
    to_own, to_theirs = unit.steps_to(own.row, own.column), unit.steps_to(theirs.row, theirs.column)
    if not side.flag_is_home() and (theirs.carrier != NOTHING or to_own < to_theirs):
        if own.carrier == NOTHING:
            return _stop_beside(field, book, unit, own.row, own.column)
        if unit.is_armed():
            return approach(field, book, unit, own.row, own.column, 1)
    if theirs.carrier == NOTHING:
        return _stop_beside(field, book, unit, theirs.row, theirs.column)
    if unit.distance(base) == 1:  # in the way of the carrier
        return approach(field, book, unit, theirs.row, theirs.column, 0)
    return approach(field, book, unit, theirs.row, theirs.column, 3)


def _stop_beside(field: Field, book: MoveBook, unit: Unit, row: i64, column: i64) -> i64:
    """Only stopping counts (DS-19), so a unit that is already there moves all the same."""
    if unit.steps_to(row, column) > 1:
        return approach(field, book, unit, row, column, 1)
    space = reach_of(field, unit).nearest(row, column, 1)
    return NO_MOVE if space == NOTHING else book.move(TO, space)


def _take_ground(field: Field, book: MoveBook, unit: Unit) -> i64:
    """Holds its Line if no friend does, and otherwise makes for the nearest Line without one."""
    catalogue = field.catalogue
    held: i64 = 0
    for friend in field.sides[unit.seat].units:
        if friend is not unit and friend.health() > 0:
            held |= only(catalogue.line_of(friend.row))
    here = catalogue.own_line(unit.seat, catalogue.line_of(unit.row))
    goal: i64 = LINE_COUNT - 1
    for line in range(LINE_COUNT - 1, -1, -1):
        if not has(held, catalogue.own_line(unit.seat, line)) and apart(line, here) < apart(goal, here):
            goal = line
    if goal == here:
        return NO_MOVE
    row = catalogue.own_row(unit.seat, catalogue.middle_row(goal))
    return approach(field, book, unit, row, unit.column, 0)
