# compiled
"""Moving, and what a move sets off: mines, flags, tethers and marching orders."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import Field
from driftdeck.games.dead_space.rules.combat import settle, spring_mines
from driftdeck.games.dead_space.rules.reach import reach_of, steps_needed
from driftdeck.games.dead_space.rules.stats import meets_aura


def move(field: Field, unit: Unit, space: i64) -> None:
    row, column = space // field.catalogue.width, space % field.catalogue.width
    unit.order = NOTHING
    unit.steps_taken += steps_needed(field, unit, row, column)
    _arrive(field, "moved", unit, row, column)


def tether(field: Field, anchor: Unit, unit: Unit) -> None:
    """DS-26."""
    for other in field.sides[unit.seat].units:
        if other.anchor == anchor.number:
            other.anchor = NOTHING
    unit.anchor = anchor.number
    anchor.has_tethered = True
    if field.log is not None:
        field.tell("tethered", unit=field.facts(anchor), target=field.facts(unit))


def pull(field: Field, unit: Unit, space: i64) -> None:
    field.sides[unit.seat].unit(unit.anchor).has_pulled = True
    unit.was_pulled = True
    unit.order = NOTHING
    _arrive(field, "pulled", unit, space // field.catalogue.width, space % field.catalogue.width)


def march(field: Field, unit: Unit, line: i64) -> None:
    """DS-28. To the rival it looks like any other move. It may step aside to get round something, but never back."""
    catalogue, reach = field.catalogue, reach_of(field, unit)
    reach.drop_rows_behind(catalogue.middle_row(line))
    space = reach.nearest(catalogue.middle_row(line), unit.column, 0)
    if space != NOTHING:
        move(field, unit, space)
    unit.order = NOTHING if catalogue.line_of(unit.row) == line else line


def carry_on_marching(field: Field) -> None:
    """As step 5 closes, marches the units that have orders and have not moved."""
    for unit in field.mover().units:
        if unit.order != NOTHING and unit.steps_taken == 0 and unit.health() > 0 and field.to_act:
            march(field, unit, unit.order)


def halt_at_contact(field: Field) -> None:
    """As a turn starts, ends the orders of the units that could reach an enemy in it."""
    for unit in field.mover().units:
        if unit.order != NOTHING and has_enemy_in_reach(field, unit):
            unit.order = NOTHING


def has_enemy_in_reach(field: Field, unit: Unit) -> bool:
    reach = unit.movement + (unit.range if unit.range > 0 else 1)
    return any(unit.distance(enemy) <= reach for enemy in field.rival(unit.seat).units)


def _arrive(field: Field, kind: str, unit: Unit, row: i64, column: i64) -> None:
    if field.log is not None:
        field.tell(kind, unit=field.facts(unit), to=field.catalogue.space_name(row, column))
    was_in_aura = meets_aura(field, unit)
    field.vacate(unit)
    unit.row, unit.column = row, column
    field.occupy(unit)
    if field.carries_flag(unit):
        flag = field.rival(unit.seat).flag
        flag.row, flag.column = row, column
    if spring_mines(field, unit) or was_in_aura or meets_aura(field, unit):
        settle(field)
    if field.catalogue.mode == CAPTURE_THE_FLAG and unit.health() > 0:
        _handle_flags(field, unit)


def _handle_flags(field: Field, unit: Unit) -> None:
    """DS-19."""
    side = field.sides[unit.seat]
    base, own, theirs = side.base(), side.flag, field.rival(unit.seat).flag
    if own.carrier == NOTHING and not side.flag_is_home() and unit.steps_to(own.row, own.column) <= 1:
        own.row, own.column = base.row, base.column
        if field.log is not None:
            field.tell("flag-returned", unit=field.facts(unit))
    if theirs.carrier == NOTHING and unit.steps_to(theirs.row, theirs.column) <= 1:
        theirs.row, theirs.column, theirs.carrier = unit.row, unit.column, unit.number
        if field.log is not None:
            field.tell("flag-taken", unit=field.facts(unit))
    if theirs.carrier == unit.number and unit.distance(base) == 1:
        field.finish(only(unit.seat), "flag captured", False)
