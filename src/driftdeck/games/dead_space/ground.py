# compiled
"""The goal that Money Bags adds: a unit in as many Lines as possible, each earning or stopping the enemy's pay."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space import tactics
from driftdeck.games.dead_space.cards import NOTHING
from driftdeck.games.dead_space.combat import is_in_range
from driftdeck.games.dead_space.field import Field
from driftdeck.games.dead_space.moves import AT, TO, MoveBook
from driftdeck.games.dead_space.pieces import Unit
from driftdeck.games.dead_space.reach import reach_of

# What a space is worth, where each step of the way there costs 1.
LINE: Final = 400  # one that no friend is in
ROW: Final = 5  # forward, which makes room for the units behind


@final
class Temper:
    """How much a unit makes of each credit of harm that it could deal, or take, and the Line that it pushes on to."""

    def __init__(self, zeal: i64, caution: i64, last_line: i64) -> None:
        self.zeal = zeal
        self.caution = caution
        self.last_line = last_line


TEMPERS: Final = [Temper(10, 3, 5), Temper(10, 12, 6), Temper(2, 4, 9)]


def hold_ground(field: Field, book: MoveBook, unit: Unit, temper: Temper) -> i64:
    """Takes its best shot if that is in range. Otherwise it moves to the space that is worth most."""
    target = tactics.best_target(field, unit, unit.steps_left())
    if target is not None and is_in_range(unit, target):
        return book.move(AT, target.number)
    catalogue, reach = field.catalogue, reach_of(field, unit)
    held: i64 = 0
    for friend in field.sides[unit.seat].units:
        if friend is not unit and friend.health() > 0:
            held |= only(catalogue.line_of(friend.row))
    near = [
        enemy
        for enemy in field.rival(unit.seat).units
        if unit.distance(enemy) <= unit.steps_left() + max(unit.range, enemy.range + enemy.movement)
    ]
    best: i64 = NO_MOVE
    most = _row_value(field, unit, temper, held, unit.row)
    most += _fight_value(field, unit, temper, near, unit.row, unit.column)
    for row in range(reach.first_row, reach.last_row + 1):
        stops, row_value = reach.stops(row), _row_value(field, unit, temper, held, row)
        for column in range(catalogue.width):
            if has(stops, column) and not reach.is_mined(row, column):
                value = row_value + _fight_value(field, unit, temper, near, row, column) - unit.steps_to(row, column)
                if value > most:
                    best, most = book.move(TO, catalogue.space(row, column)), value
    if best != NO_MOVE:
        return best
    target = tactics.best_target(field, unit, 0)
    return NO_MOVE if target is None else book.move(AT, target.number)


def _row_value(field: Field, unit: Unit, temper: Temper, held: i64, row: i64) -> i64:
    catalogue = field.catalogue
    value = ROW * min(catalogue.own_row(unit.seat, row), catalogue.middle_row(temper.last_line))
    return value if has(held, catalogue.line_of(row)) else value + LINE


def _fight_value(field: Field, unit: Unit, temper: Temper, near: list[Unit], row: i64, column: i64) -> i64:
    shot: i64 = 0
    fire: i64 = 0
    for enemy in near:
        distance = enemy.steps_to(row, column)
        if distance <= unit.range and unit.is_armed() and not unit.has_attacked and enemy.health() > 0:
            shot = max(shot, tactics.shot_value(field, unit, enemy))
        if distance <= enemy.range + enemy.movement and enemy.is_armed():
            fire += enemy.attack
    if fire == 0:
        return shot * temper.zeal
    return shot * temper.zeal - tactics.harm(field, unit, fire) * temper.caution


def other_lines(field: Field, book: MoveBook, unit: Unit) -> list[int]:
    """For each Line in the unit's reach, the move to the space nearest to each of its two edges."""
    catalogue, reach = field.catalogue, reach_of(field, unit)
    moves: list[int] = []
    for line in range(catalogue.line_of(reach.first_row), catalogue.line_of(reach.last_row) + 1):
        for row in [line * catalogue.depth, (line + 1) * catalogue.depth - 1]:
            space = reach.nearest(row, unit.column, 0)
            if space != NOTHING and catalogue.line_of(space // catalogue.width) == line:
                moves.append(book.move(TO, space))
    return moves
