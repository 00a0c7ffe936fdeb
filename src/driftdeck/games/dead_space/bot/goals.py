# compiled
"""Aims for a whole army, which search weighs against the greedy policy. Only one changes what is bought."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import investing, tactics
from driftdeck.games.dead_space.bot.greedy import before_moving, choose, last_step
from driftdeck.games.dead_space.bot.line_holding import hold_lines
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import DESTROY, MONEY_BAGS, Columns
from driftdeck.games.dead_space.model.moves import AT, END, PICK, PULL, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Space, Unit, apart
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.steps import ACTING, BUYING, EVENTS
from driftdeck.games.dead_space.rules.combat import is_in_range
from driftdeck.games.dead_space.rules.reach import reach_of

STALK: Final = 0  # stay out of the enemy's reach until there is a first shot to take
STORM: Final = 1  # make for the mode's goal, and shoot only in passing
GUARD: Final = 2  # hunt the enemy that is nearest to the base
GET_RICH: Final = 3  # in Money Bags, invest and hold Lines
GOALS: Final[list[int]] = [STALK, STORM, GUARD]
MONEY_BAGS_GOALS: Final[list[int]] = [GET_RICH]


def goals(position: DeadSpacePosition) -> list[int]:
    if position.step == EVENTS or position.pending not in (NOTHING, ACTING):
        return []
    return MONEY_BAGS_GOALS if position.catalogue.mode == MONEY_BAGS else GOALS


def pursue(position: DeadSpacePosition, book: MoveBook, goal: i64, moves: MoveList) -> MoveNumber:
    side = position.mover()
    if position.pending == ACTING and side.unit(position.subject).card.is_mobile:
        move = _action(position, book, side.unit(position.subject), goal)
        return choose(position, book, moves) if move == NO_MOVE else move
    if position.pending == NOTHING and goal == GET_RICH:
        return _get_rich(position, book, moves)
    if position.pending != NOTHING or position.step == EVENTS:
        return choose(position, book, moves)
    move = before_moving(position, book, side, moves)
    if move != NO_MOVE:
        return move
    for unit in side.units:
        if tactics.wants_pull(position, unit):
            return book.move(PULL, unit.number)
        if unit.card.is_mobile and _action(position, book, unit, goal) != NO_MOVE:
            return book.move(PICK, unit.number)
    return last_step(position, book, side, moves)


def _get_rich(position: DeadSpacePosition, book: MoveBook, moves: MoveList) -> MoveNumber:
    if position.step == BUYING:
        move = investing.purchase(position, book, moves)
        if move != NO_MOVE:
            return move
    if position.step != EVENTS:
        for unit in position.mover().units:
            if _action(position, book, unit, GET_RICH) != NO_MOVE:
                return book.move(PICK, unit.number)
    move = investing.event(position, book, moves)
    return book.move(END) if move == NO_MOVE else move


def _action(position: DeadSpacePosition, book: MoveBook, unit: Unit, goal: i64) -> MoveNumber:
    if unit.steps_left() == 0 or position.carries_flag(unit):
        return tactics.next_action(position, book, unit)
    if goal == GET_RICH:
        return hold_lines(position, book, unit)
    if goal == STORM:
        return _storm(position, book, unit)
    if tactics.best_target(position, unit, unit.steps_left()) is not None:
        return tactics.next_action(position, book, unit)
    if goal == STALK:
        usual = tactics.next_action(position, book, unit)
        if usual != NO_MOVE and book.verb(usual) != TO:
            return usual
        space = position.catalogue.space(unit.row, unit.column) if usual == NO_MOVE else book.thing(usual)
        return _move_safely(position, book, unit, space, usual)
    return _guard(position, book, unit)


def _move_safely(position: DeadSpacePosition, book: MoveBook, unit: Unit, goal: Space, risky: MoveNumber) -> MoveNumber:
    """The move to the safe space nearest to that one, or `risky` if no space is safe."""
    row, column = position.catalogue.row_of(goal), position.catalogue.column_of(goal)
    if not _is_threatened(position, unit, row, column):
        return risky
    safe_here = not _is_threatened(position, unit, unit.row, unit.column)
    if safe_here and unit.steps_taken > 0:
        return NO_MOVE
    reach = reach_of(position, unit)
    for each_row in range(reach.first_row, reach.last_row + 1):
        reach.drop(each_row, _threatened_columns(position, unit, each_row))
    space = reach.nearest(row, column, 0)
    if space == NOTHING:
        return NO_MOVE if safe_here else risky
    if safe_here and position.catalogue.steps_from(space, row, column) >= unit.steps_to(row, column):
        return NO_MOVE
    return book.move(TO, space)


def _is_threatened(position: DeadSpacePosition, unit: Unit, row: i64, column: i64) -> bool:
    return has(_threatened_columns(position, unit, row), column)


def _threatened_columns(position: DeadSpacePosition, unit: Unit, row: i64) -> Columns:
    """The set of those in the row that an enemy could move up and shoot at."""
    columns: Columns = 0
    for enemy in position.rival(unit.seat).units:
        spread = enemy.range + enemy.movement - apart(enemy.row, row)
        if spread >= 0 and enemy.card.is_mobile and enemy.is_armed():
            left, right = max(enemy.column - spread, i64(0)), min(enemy.column + spread + 1, position.catalogue.width)
            columns |= only(right) - only(left)
    return columns


def _storm(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> MoveNumber:
    rival, mode = position.rival(unit.seat), position.catalogue.mode
    base = rival.base()
    if mode == DESTROY:
        if unit.is_armed() and not unit.has_attacked and is_in_range(unit, base):
            return book.move(AT, base.number)
        move = tactics.approach(position, book, unit, base.row, base.column, max(unit.range, i64(1)))
    else:
        move = tactics.approach(position, book, unit, rival.flag.row, rival.flag.column, 1)
    return tactics.best_shot(position, book, unit) if move == NO_MOVE else move


def _guard(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> MoveNumber:
    base = position.sides[unit.seat].base()
    intruder: Unit | None = None
    for enemy in position.rival(unit.seat).units:
        if position.carries_flag(enemy):
            intruder = enemy
            break
        if enemy.card.is_mobile and (intruder is None or enemy.distance(base) < intruder.distance(base)):
            intruder = enemy
    if intruder is None or not unit.is_armed() or unit.has_attacked:
        return tactics.next_action(position, book, unit)
    risky = tactics.approach(position, book, unit, intruder.row, intruder.column, unit.range)
    if risky == NO_MOVE or position.carries_flag(intruder):
        return risky
    return _move_safely(position, book, unit, book.thing(risky), risky)
