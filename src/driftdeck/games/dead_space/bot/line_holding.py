# compiled
"""How search moves in Money Bags: a unit in as many Lines as possible, each earning or stopping the enemy's pay."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.moves import MoveNumber
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import tactics
from driftdeck.games.dead_space.model.cards import NOTHING, Lines
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT
from driftdeck.games.dead_space.model.moves import AT, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.rules.combat import is_in_range
from driftdeck.games.dead_space.rules.reach import reach_of
from driftdeck.games.dead_space.rules.turns import occupied_lines

# What a space is worth, where each step of the way there costs 1. The figures were tuned by play against `greedy`.
LINE: Final = 400  # one that no friend is in
RIVALS_LINE: Final = 490  # instead, if an enemy is there
SITE: Final = LINE  # as they pay about the same
ROW: Final = 8  # forward, which makes room for the units behind
HARM_DEALT: Final = 10  # a credit of harm that the unit could deal from there
HARM_TAKEN: Final = 4  # and one that it could take
DEATH: Final = 140  # more, if that would kill it

CENTRE: Final = LINE_COUNT // 2  # the Line beyond which it goes only for a gain


def hold_lines(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> MoveNumber:
    """Takes its best shot if that is in range. Otherwise it moves to the space that is worth most, or raids."""
    if tactics.quarry(position, unit) is not None:
        return tactics.next_action(position, book, unit)
    target = tactics.best_target(position, unit, unit.steps_left())
    if target is not None and is_in_range(unit, target):
        return book.move(AT, target.number)
    catalogue, reach = position.catalogue, reach_of(position, unit)
    held = occupied_lines(position, position.sides[unit.seat], without=unit.number)
    near = [
        enemy
        for enemy in position.rival(unit.seat).units
        if unit.distance(enemy) <= unit.steps_left() + max(unit.range, enemy.range + enemy.movement)
    ]
    rivals = occupied_lines(position, position.rival(unit.seat))
    best: MoveNumber = NO_MOVE
    most = _row_value(position, unit, held, rivals, unit.row)
    most += _fight_value(position, unit, near, unit.row, unit.column)
    most += SITE * i64(position.ground.is_site(unit.row, unit.column))
    for row in range(reach.first_row, reach.last_row + 1):
        stops, row_value = reach.stops(row), _row_value(position, unit, held, rivals, row)
        for column in range(catalogue.width):
            if has(stops, column) and not reach.is_mined(row, column):
                value = row_value + _fight_value(position, unit, near, row, column) - unit.steps_to(row, column)
                value += SITE * i64(position.ground.is_site(row, column))
                if value > most:
                    best, most = book.move(TO, catalogue.space(row, column)), value
    return tactics.best_shot(position, book, unit) if best == NO_MOVE else best


def _row_value(position: DeadSpacePosition, unit: Unit, held: Lines, rivals: Lines, row: i64) -> i64:
    catalogue = position.catalogue
    value = ROW * min(catalogue.own_row(unit.seat, row), catalogue.middle_row(CENTRE))
    line = catalogue.line_of(row)
    return value if has(held, line) else value + (RIVALS_LINE if has(rivals, line) else LINE)


def _fight_value(position: DeadSpacePosition, unit: Unit, near: list[Unit], row: i64, column: i64) -> i64:
    shot: i64 = 0
    fire: i64 = 0
    for enemy in near:
        distance = enemy.steps_to(row, column)
        if distance <= unit.range_against(enemy) and unit.is_armed() and not unit.has_attacked and enemy.health() > 0:
            shot = max(shot, tactics.shot_value(position, unit, enemy))
        if distance <= enemy.range + enemy.movement and enemy.is_armed():
            fire += enemy.attack
    if fire == 0:
        return shot * HARM_DEALT
    return shot * HARM_DEALT - tactics.harm(position, unit, fire) * HARM_TAKEN - (DEATH if fire >= unit.health() else 0)


def other_lines(position: DeadSpacePosition, book: MoveBook, unit: Unit) -> list[int]:
    """For each Line in the unit's reach, the move to the space nearest to each of its two edges."""
    catalogue, reach = position.catalogue, reach_of(position, unit)
    moves: list[int] = []
    for line in range(catalogue.line_of(reach.first_row), catalogue.line_of(reach.last_row) + 1):
        for row in [line * catalogue.depth, (line + 1) * catalogue.depth - 1]:
            space = reach.nearest(row, unit.column, 0)
            if space != NOTHING and catalogue.line_of(catalogue.row_of(space)) == line:
                moves.append(book.move(TO, space))
    return moves
