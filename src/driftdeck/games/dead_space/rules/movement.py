# compiled
"""Moving, and what a move sets off: mines, flags, tethers and marching orders."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG
from driftdeck.games.dead_space.model.pieces import Space, Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.rules.combat import settle, spring_mines
from driftdeck.games.dead_space.rules.reach import reach_of, steps_needed
from driftdeck.games.dead_space.rules.stats import meets_aura


def move(position: DeadSpacePosition, unit: Unit, space: Space) -> None:
    row, column = position.catalogue.row_of(space), position.catalogue.column_of(space)
    unit.order = NOTHING
    unit.steps_taken += steps_needed(position, unit, row, column)
    _arrive(position, "moved", unit, row, column)


def tether(position: DeadSpacePosition, anchor: Unit, unit: Unit) -> None:
    """DS-26."""
    for other in position.sides[unit.seat].units:
        if other.anchor == anchor.number:
            other.anchor = NOTHING
    unit.anchor = anchor.number
    anchor.has_tethered = True
    if position.log is not None:
        position.tell("tethered", unit=position.facts(anchor), target=position.facts(unit))


def pull(position: DeadSpacePosition, unit: Unit, space: Space) -> None:
    position.sides[unit.seat].unit(unit.anchor).has_pulled = True
    unit.was_pulled = True
    unit.order = NOTHING
    _arrive(position, "pulled", unit, position.catalogue.row_of(space), position.catalogue.column_of(space))


def march(position: DeadSpacePosition, unit: Unit, line: i64) -> None:
    """DS-28. To the rival it looks like any other move. It may step aside to get round something, but never back."""
    catalogue, reach = position.catalogue, reach_of(position, unit)
    reach.drop_rows_behind(catalogue.middle_row(line))
    space = reach.nearest(catalogue.middle_row(line), unit.column, 0)
    if space != NOTHING:
        move(position, unit, space)
    unit.order = NOTHING if catalogue.line_of(unit.row) == line else line


def carry_on_marching(position: DeadSpacePosition) -> None:
    """As step 5 closes, marches the units that have orders and have not moved."""
    for unit in position.mover().units:
        if unit.order != NOTHING and unit.steps_taken == 0 and unit.health() > 0 and position.to_act:
            march(position, unit, unit.order)


def halt_at_contact(position: DeadSpacePosition) -> None:
    """As a turn starts, ends the orders of the units that could reach an enemy in it."""
    for unit in position.mover().units:
        if unit.order != NOTHING and has_enemy_in_reach(position, unit):
            unit.order = NOTHING


def has_enemy_in_reach(position: DeadSpacePosition, unit: Unit) -> bool:
    reach = unit.movement + (unit.range if unit.range > 0 else 1)
    return any(unit.distance(enemy) <= reach for enemy in position.rival(unit.seat).units)


def _arrive(position: DeadSpacePosition, kind: str, unit: Unit, row: i64, column: i64) -> None:
    if position.log is not None:
        position.tell(kind, unit=position.facts(unit), to=position.catalogue.space_name(row, column))
    was_in_aura = meets_aura(position, unit)
    position.vacate(unit)
    unit.row, unit.column = row, column
    position.occupy(unit)
    if position.carries_flag(unit):
        flag = position.rival(unit.seat).flag
        flag.row, flag.column = row, column
    if spring_mines(position, unit) or was_in_aura or meets_aura(position, unit):
        settle(position)
    if position.catalogue.mode == CAPTURE_THE_FLAG and unit.health() > 0:
        _handle_flags(position, unit)


def _handle_flags(position: DeadSpacePosition, unit: Unit) -> None:
    """DS-19."""
    side = position.sides[unit.seat]
    base, own, theirs = side.base(), side.flag, position.rival(unit.seat).flag
    if own.carrier == NOTHING and not side.flag_is_home() and unit.steps_to(own.row, own.column) <= 1:
        own.row, own.column = base.row, base.column
        if position.log is not None:
            position.tell("flag-returned", unit=position.facts(unit))
    if theirs.carrier == NOTHING and unit.steps_to(theirs.row, theirs.column) <= 1:
        theirs.row, theirs.column, theirs.carrier = unit.row, unit.column, unit.number
        if position.log is not None:
            position.tell("flag-taken", unit=position.facts(unit))
    if theirs.carrier == unit.number and unit.distance(base) == 1:
        position.finish(only(unit.seat), "flag captured", False)
