# compiled
"""Aims for a whole army, which search weighs against the greedy policy. Only one changes what is bought."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import investing, tactics
from driftdeck.games.dead_space.bot.greedy import before_moving, choose, last_step
from driftdeck.games.dead_space.bot.line_holding import hold_ground
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import DESTROY, MONEY_BAGS
from driftdeck.games.dead_space.model.moves import AT, END, PICK, PULL, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit, apart
from driftdeck.games.dead_space.model.position import ACTING, BUYING, EVENTS, Field
from driftdeck.games.dead_space.rules.combat import is_in_range
from driftdeck.games.dead_space.rules.reach import reach_of

STALK: Final = 0  # stay out of the enemy's reach until there is a first shot to take
STORM: Final = 1  # make for the mode's goal, and shoot only in passing
GUARD: Final = 2  # hunt the enemy that is nearest to the base
GET_RICH: Final = 3  # in Money Bags, invest and hold ground
GOALS: Final[list[int]] = [STALK, STORM, GUARD]
MONEY_BAGS_GOALS: Final[list[int]] = [GET_RICH]


def goals(field: Field) -> list[int]:
    if field.step == EVENTS or field.pending not in (NOTHING, ACTING):
        return []
    return MONEY_BAGS_GOALS if field.catalogue.mode == MONEY_BAGS else GOALS


def pursue(field: Field, book: MoveBook, goal: i64, moves: MoveList) -> i64:
    side = field.mover()
    if field.pending == ACTING and side.unit(field.subject).card.is_mobile:
        move = _deed(field, book, side.unit(field.subject), goal)
        return choose(field, book, moves) if move == NO_MOVE else move
    if field.pending == NOTHING and goal == GET_RICH:
        return _get_rich(field, book, moves)
    if field.pending != NOTHING or field.step == EVENTS:
        return choose(field, book, moves)
    move = before_moving(field, book, side, moves)
    if move != NO_MOVE:
        return move
    for unit in side.units:
        if tactics.wants_pull(field, unit):
            return book.move(PULL, unit.number)
        if unit.card.is_mobile and _deed(field, book, unit, goal) != NO_MOVE:
            return book.move(PICK, unit.number)
    return last_step(field, book, side, moves)


def _get_rich(field: Field, book: MoveBook, moves: MoveList) -> i64:
    if field.step == BUYING:
        move = investing.purchase(field, book, moves)
        if move != NO_MOVE:
            return move
    if field.step != EVENTS:
        for unit in field.mover().units:
            if _deed(field, book, unit, GET_RICH) != NO_MOVE:
                return book.move(PICK, unit.number)
    move = investing.event(field, book, moves)
    return book.move(END, 0) if move == NO_MOVE else move


def _deed(field: Field, book: MoveBook, unit: Unit, goal: i64) -> i64:
    if unit.steps_left() == 0 or field.carries_flag(unit):
        return tactics.next_deed(field, book, unit)
    if goal == GET_RICH:
        return hold_ground(field, book, unit)
    if goal == STORM:
        return _storm(field, book, unit)
    if tactics.best_target(field, unit, unit.steps_left()) is not None:
        return tactics.next_deed(field, book, unit)
    if goal == STALK:
        habit = tactics.next_deed(field, book, unit)
        if habit != NO_MOVE and book.verb(habit) != TO:
            return habit
        width = field.catalogue.width
        space = field.catalogue.space(unit.row, unit.column) if habit == NO_MOVE else book.thing(habit)
        return _warily(field, book, unit, space // width, space % width, habit)
    return _guard(field, book, unit)


def _warily(field: Field, book: MoveBook, unit: Unit, row: i64, column: i64, bold: i64) -> i64:
    """The move to the safe space nearest to that one, or `bold` if no space is safe."""
    if not _is_threatened(field, unit, row, column):
        return bold
    safe_here = not _is_threatened(field, unit, unit.row, unit.column)
    if safe_here and unit.steps_taken > 0:
        return NO_MOVE
    reach, width = reach_of(field, unit), field.catalogue.width
    for each_row in range(reach.first_row, reach.last_row + 1):
        reach.drop(each_row, _threatened_columns(field, unit, each_row))
    space = reach.nearest(row, column, 0)
    if space == NOTHING:
        return NO_MOVE if safe_here else bold
    if safe_here and apart(space // width, row) + apart(space % width, column) >= unit.steps_to(row, column):
        return NO_MOVE
    return book.move(TO, space)


def _is_threatened(field: Field, unit: Unit, row: i64, column: i64) -> bool:
    return has(_threatened_columns(field, unit, row), column)


def _threatened_columns(field: Field, unit: Unit, row: i64) -> i64:
    """The set of those in the row that an enemy could move up and shoot at."""
    columns: i64 = 0
    for enemy in field.rival(unit.seat).units:
        spread = enemy.range + enemy.movement - apart(enemy.row, row)
        if spread >= 0 and enemy.card.is_mobile and enemy.is_armed():
            left, right = max(enemy.column - spread, i64(0)), min(enemy.column + spread + 1, field.catalogue.width)
            columns |= only(right) - only(left)
    return columns


def _storm(field: Field, book: MoveBook, unit: Unit) -> i64:
    rival, mode = field.rival(unit.seat), field.catalogue.mode
    base = rival.base()
    if mode == DESTROY:
        if unit.is_armed() and not unit.has_attacked and is_in_range(unit, base):
            return book.move(AT, base.number)
        move = tactics.approach(field, book, unit, base.row, base.column, max(unit.range, i64(1)))
    else:
        move = tactics.approach(field, book, unit, rival.flag.row, rival.flag.column, 1)
    if move != NO_MOVE:
        return move
    target = tactics.best_target(field, unit, 0)
    return NO_MOVE if target is None else book.move(AT, target.number)


def _guard(field: Field, book: MoveBook, unit: Unit) -> i64:
    base = field.sides[unit.seat].base()
    intruder: Unit | None = None
    for enemy in field.rival(unit.seat).units:
        if field.carries_flag(enemy):
            intruder = enemy
            break
        if enemy.card.is_mobile and (intruder is None or enemy.distance(base) < intruder.distance(base)):
            intruder = enemy
    if intruder is None or not unit.is_armed() or unit.has_attacked:
        return tactics.next_deed(field, book, unit)
    bold = tactics.approach(field, book, unit, intruder.row, intruder.column, unit.range)
    if bold == NO_MOVE or field.carries_flag(intruder):
        return bold
    width = field.catalogue.width
    return _warily(field, book, unit, book.thing(bold) // width, book.thing(bold) % width, bold)
