# compiled
"""Moving, and what a move sets off: mines, flags, tethers, riders and marching orders."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.dead_space.model.abilities import CARRY, MINE
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG
from driftdeck.games.dead_space.model.pieces import Space, Unit, apart
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.rules.combat import settle, spring_mines
from driftdeck.games.dead_space.rules.reach import free_space_near, reach_of, steps_needed
from driftdeck.games.dead_space.rules.stats import meets_aura


def move(position: DeadSpacePosition, unit: Unit, space: Space) -> None:
    row, column = position.catalogue.row_of(space), position.catalogue.column_of(space)
    unit.order = NOTHING
    unit.steps_taken += steps_needed(position, unit, row, column)
    _dismount(position, unit)
    _arrive(position, "moved", unit, row, column)
    _bring_riders(position, unit)


def riders(position: DeadSpacePosition, carrier: Unit) -> list[Unit]:
    return [unit for unit in position.sides[carrier.seat].units if unit.anchor == carrier.number]


def carrier_of(position: DeadSpacePosition, unit: Unit) -> Unit | None:
    anchor = None if unit.anchor == NOTHING else position.sides[unit.seat].find(unit.anchor)
    return anchor if anchor is not None and anchor.can(CARRY) else None


def board(position: DeadSpacePosition, carrier: Unit, unit: Unit) -> None:
    """DS-36."""
    unit.anchor = carrier.number
    unit.order = NOTHING
    if position.log is not None:
        position.tell("boarded", unit=position.facts(unit), target=position.facts(carrier))


def _dismount(position: DeadSpacePosition, unit: Unit) -> None:
    if carrier_of(position, unit) is not None:
        unit.anchor = NOTHING


def _bring_riders(position: DeadSpacePosition, carrier: Unit) -> None:
    """One for which there is no room is left behind."""
    if carrier.can(CARRY):
        for unit in riders(position, carrier):
            if position.to_act and position.stands(carrier) and position.stands(unit) and unit.distance(carrier) > 1:
                space = free_space_near(position, carrier, unit.seat, clear_of_bases=False)
                if space == NOTHING:
                    unit.anchor = NOTHING
                else:
                    unit.was_pulled = unit.was_pulled or unit.seat == position.seat()
                    _arrive(
                        position, "rode", unit, position.catalogue.row_of(space), position.catalogue.column_of(space)
                    )


def shove(position: DeadSpacePosition, unit: Unit, source: Unit, steps: i64, away: bool) -> None:
    """DS-38."""
    if not position.to_act or not unit.card.is_mobile or not position.stands(unit):
        return
    row, column = unit.row, unit.column
    sign: i64 = 1 if away else -1
    for _ in range(steps):
        next_row, next_column = row, column
        if apart(row, source.row) >= apart(column, source.column):
            next_row += sign if row > source.row else -sign
        else:
            next_column += sign if column > source.column else -sign
        if source.steps_to(row, column) == 0 or not position.is_free(next_row, next_column):
            break
        row, column = next_row, next_column
        if _is_mined(position, unit, row, column):
            break
    if unit.steps_to(row, column) > 0:
        _dismount(position, unit)
        _arrive(position, "pushed" if away else "dragged", unit, row, column)
        _bring_riders(position, unit)


def _is_mined(position: DeadSpacePosition, unit: Unit, row: i64, column: i64) -> bool:
    return any(enemy.can(MINE) and enemy.steps_to(row, column) == 1 for enemy in position.rival(unit.seat).units)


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
    _bring_riders(position, unit)


def march(position: DeadSpacePosition, unit: Unit, line: i64) -> None:
    """DS-28. To the rival it looks like any other move. It may step aside to get round something, but never back."""
    catalogue, reach = position.catalogue, reach_of(position, unit)
    reach.drop_rows_behind(catalogue.middle_row(line))
    space = reach.nearest_on_foot(catalogue.middle_row(line), unit.column)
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
    may_change = not position.catalogue.is_plain or meets_aura(position, unit)
    position.vacate(unit)
    unit.row, unit.column = row, column
    position.occupy(unit)
    if position.carries_flag(unit):
        flag = position.rival(unit.seat).flag
        flag.row, flag.column = row, column
    if spring_mines(position, unit) or may_change or meets_aura(position, unit):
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
