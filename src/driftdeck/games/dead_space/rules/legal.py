# compiled
"""What may be done now, and why anything else may not.

No move only closes a step: a move of a later step closes the earlier ones (DS-17). So a step with nothing to do
takes no decision, and skipping it says nothing about a hand.
"""

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Refusal, Seat
from driftdeck.games.dead_space.model.abilities import ANYWHERE, CARRY, ENEMY, FRIEND, GRANT, REPAIR, TETHER
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING, TROOP, UPGRADE, Card
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT
from driftdeck.games.dead_space.model.moves import AT, CARD, END, GRANT_FROM, HALT, MARCH, ON, PICK, PULL, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.model.steps import ACTING, AIMING, BUYING, EVENTS, PLACING, PULLING
from driftdeck.games.dead_space.rules import refusals
from driftdeck.games.dead_space.rules.buying import free_columns, grant_price, has_room, is_in_zone, price_of
from driftdeck.games.dead_space.rules.combat import has_target, is_in_range
from driftdeck.games.dead_space.rules.movement import carrier_of, riders
from driftdeck.games.dead_space.rules.reach import Reach, can_move, pull_reach, reach_of


def list_moves(position: DeadSpacePosition, book: MoveBook, moves: MoveList) -> None:
    side = position.mover()
    if position.pending == NOTHING:
        _list_openings(position, book, side, moves)
    elif position.pending == ACTING:
        _list_actions(position, book, side.unit(position.subject), moves)
    elif position.pending == PULLING:
        _list_stops(book, pull_reach(position, side.unit(position.subject)), moves)
    elif position.pending == PLACING:
        _list_places(position, book, position.catalogue.cards[position.subject], moves)
    else:
        for each in position.sides:
            for unit in each.units:
                if _why_not_choose(position, unit) is None:
                    moves.add(book.move(ON if each is side else AT, unit.number))


def why_not(position: DeadSpacePosition, verb: i64, thing: i64) -> Refusal | None:
    side, catalogue = position.mover(), position.catalogue
    if (position.pending == NOTHING) != (verb < ON):
        return refusals.NOTHING_BEGUN if position.pending == NOTHING else refusals.UNFINISHED
    if verb == END:
        return None
    if verb == CARD:
        return why_not_use(position, side, catalogue.cards[thing]) if side.hand.holds(thing) else refusals.NOT_IN_HAND
    if verb == TO:
        return _why_not_go(position, side, catalogue.row_of(thing), catalogue.column_of(thing))
    if verb == MARCH:
        return _why_not_march(position, side, thing)
    unit = (position.rival(side.seat) if verb == AT else side).find(thing)
    if unit is None:
        return refusals.NO_SUCH_UNIT
    if verb == GRANT_FROM:
        return why_not_grant(position, unit)
    if verb == PICK:
        return why_not_pick(position, unit)
    if verb == PULL:
        return why_not_pull(position, unit)
    if verb == HALT:
        return refusals.NO_ORDERS if unit.order == NOTHING else None
    return _why_not_choose(position, unit)


def why_not_use(position: DeadSpacePosition, side: Side, card: Card) -> Refusal | None:
    """For a card in hand."""
    if card.kind != EVENT and position.step != BUYING:
        return refusals.BUYING_CLOSED
    if price_of(position, side, card) > side.credits:
        return refusals.TOO_DEAR
    if card.kind == EVENT:
        return None if can_aim(position, side, card) else refusals.NO_TARGET
    if card.kind == UPGRADE:
        return None if len(side.units) > 1 else refusals.NOTHING_TO_UPGRADE
    return None if has_room(position, side.seat, card) else refusals.NO_ROOM


def can_aim(position: DeadSpacePosition, side: Side, card: Card) -> bool:
    if card.aim == NOTHING:
        return True
    targets = side if card.aim == FRIEND else position.rival(side.seat)
    return any(why_not_aim(position, side.seat, card, unit) is None for unit in targets.units)


def why_not_aim(position: DeadSpacePosition, seat: Seat, card: Card, unit: Unit) -> Refusal | None:
    if (card.aim == ENEMY) == (unit.seat == seat):
        return refusals.WRONG_SIDE
    if unit.is_base() and not card.can(REPAIR):
        return refusals.BASE_IS_IMMUNE
    narrowing = card.only
    if narrowing is not None and not (
        narrowing.cards[unit.card.number] and _is_near(position, seat, unit, narrowing.within)
    ):
        return refusals.NARROWED_OUT
    if unit.seat != seat and not _is_near(position, seat, unit, unit.cloak):
        return refusals.CLOAKED
    return refusals.RUINED if unit.health() == 0 else None


def _is_near(position: DeadSpacePosition, seat: Seat, unit: Unit, steps: i64) -> bool:
    """To any unit of the seat's."""
    return steps == ANYWHERE or any(other.distance(unit) <= steps for other in position.sides[seat].units)


def why_not_grant(position: DeadSpacePosition, building: Unit) -> Refusal | None:
    if not building.can(GRANT):
        return refusals.SELLS_NOTHING
    if position.step != BUYING:
        return refusals.BUYING_CLOSED
    if building.has_granted:
        return refusals.SOLD_OUT
    return refusals.TOO_DEAR if grant_price(building) > position.mover().credits else None


def why_not_pick(position: DeadSpacePosition, unit: Unit) -> Refusal | None:
    if unit.is_base():
        return refusals.BASE_IS_IDLE
    if position.step == EVENTS:
        return refusals.MOVING_CLOSED
    if can_move(position, unit) or has_target(position, unit):
        return None
    if unit.can(TETHER) or unit.can(CARRY):
        for other in position.mover().units:
            if why_not_take(position, unit, other) is None:
                return None
    return refusals.NOTHING_TO_DO


def why_not_take(position: DeadSpacePosition, taker: Unit, unit: Unit) -> Refusal | None:
    """On board, or on a tether."""
    if not taker.can(CARRY):
        return why_not_tether(taker, unit)
    if unit.card.kind != TROOP or unit.anchor != NOTHING or unit.distance(taker) != 1:
        return refusals.CANNOT_BOARD
    is_full = len(riders(position, taker)) >= position.amount(taker.ability(CARRY), taker)
    return refusals.CARRIER_IS_FULL if is_full else None


def why_not_tether(anchor: Unit, unit: Unit) -> Refusal | None:
    if not anchor.can(TETHER) or anchor.has_tethered:
        return refusals.NO_TETHER
    if not unit.card.is_mobile or unit is anchor or unit.anchor == anchor.number:
        return refusals.CANNOT_BE_TETHERED
    return None


def why_not_pull(position: DeadSpacePosition, unit: Unit) -> Refusal | None:
    if unit.anchor == NOTHING or carrier_of(position, unit) is not None:
        return refusals.NOT_TETHERED
    if position.step == EVENTS:
        return refusals.MOVING_CLOSED
    if unit.steps_taken > 0 or unit.was_pulled or position.mover().unit(unit.anchor).has_pulled:
        return refusals.HAS_MOVED
    return refusals.NOT_HOMEWARD if pull_reach(position, unit).is_empty() else None


def why_not_attack(unit: Unit, target: Unit) -> Refusal | None:
    if not unit.is_armed():
        return refusals.UNARMED
    if unit.has_attacked:
        return refusals.HAS_ATTACKED
    if target.health() == 0:
        return refusals.RUINED
    if is_in_range(unit, target):
        return None
    return refusals.CLOAKED if unit.distance(target) <= unit.range else refusals.OUT_OF_RANGE


def _why_not_choose(position: DeadSpacePosition, unit: Unit) -> Refusal | None:
    """For the unit that the second half of a move names."""
    side = position.mover()
    if position.pending == ACTING:
        actor = side.unit(position.subject)
        return why_not_take(position, actor, unit) if unit.seat == side.seat else why_not_attack(actor, unit)
    if position.pending == AIMING:
        return why_not_aim(position, side.seat, position.catalogue.cards[position.subject], unit)
    if position.pending == PLACING or position.pending == PULLING:
        return refusals.OCCUPIED
    return refusals.NOTHING_TO_UPGRADE if unit.seat != side.seat or unit.is_base() else None


def _why_not_go(position: DeadSpacePosition, side: Side, row: i64, column: i64) -> Refusal | None:
    if position.pending != ACTING and position.pending != PULLING and position.pending != PLACING:
        return refusals.UNFINISHED
    if not position.is_free(row, column):
        return refusals.ON_ROCK if position.ground.is_rock(row, column) else refusals.OCCUPIED
    if position.pending == ACTING:
        return _why_not_reach(position, side.unit(position.subject), row, column)
    if position.pending == PULLING:
        return None if pull_reach(position, side.unit(position.subject)).holds(row, column) else refusals.NOT_HOMEWARD
    if not is_in_zone(position, side.seat, position.catalogue.cards[position.subject], row):
        return refusals.OUTSIDE_ZONE
    return refusals.BESIDE_BASE if side.base().steps_to(row, column) == 1 else None


def _why_not_reach(position: DeadSpacePosition, unit: Unit, row: i64, column: i64) -> Refusal | None:
    """For a free space. The ground is blamed if the unit would have had the steps without it."""
    if reach_of(position, unit).holds(row, column):
        return None
    catalogue, ground = position.catalogue, position.ground
    if ground.is_open or unit.steps_to(row, column) > unit.steps_left():
        return refusals.OUT_OF_REACH
    steps = ground.steps_between(catalogue.space(unit.row, unit.column), catalogue.space(row, column))
    return refusals.SLOWED if steps > unit.steps_left() else refusals.OUT_OF_REACH


def _why_not_march(position: DeadSpacePosition, side: Side, line: i64) -> Refusal | None:
    if position.pending != ACTING:
        return refusals.UNFINISHED
    unit = side.unit(position.subject)
    if not can_move(position, unit):
        return refusals.OUT_OF_REACH
    if position.catalogue.line_of(unit.row) == line:
        return refusals.ALREADY_THERE
    return None if reach_of(position, unit).leads_toward(position.catalogue.middle_row(line)) else refusals.WAY_BLOCKED


def _list_openings(position: DeadSpacePosition, book: MoveBook, side: Side, moves: MoveList) -> None:
    moves.add(book.move(END))
    for index in range(side.hand.size):
        card = position.catalogue.cards[side.hand.at(index)]
        if not side.hand.repeats_at(index) and why_not_use(position, side, card) is None:
            moves.add(book.move(CARD, card.number))
    for unit in side.units:
        if why_not_pick(position, unit) is None:
            moves.add(book.move(PICK, unit.number))
        if unit.can(GRANT) and why_not_grant(position, unit) is None:
            moves.add(book.move(GRANT_FROM, unit.number))
        if unit.anchor != NOTHING and why_not_pull(position, unit) is None:
            moves.add(book.move(PULL, unit.number))
        if unit.order != NOTHING:
            moves.add(book.move(HALT, unit.number))


def _list_actions(position: DeadSpacePosition, book: MoveBook, unit: Unit, moves: MoveList) -> None:
    if can_move(position, unit):
        reach = reach_of(position, unit)
        _list_stops(book, reach, moves)
        here = position.catalogue.line_of(unit.row)
        down, up = reach.leads_toward(unit.row - 1), reach.leads_toward(unit.row + 1)
        for line in range(i64(LINE_COUNT)):
            if (down and line < here) or (up and line > here):
                moves.add(book.move(MARCH, line))
    if has_target(position, unit):
        for target in position.rival(unit.seat).units:
            if is_in_range(unit, target):
                moves.add(book.move(AT, target.number))
    if unit.can(TETHER) or unit.can(CARRY):
        for other in position.mover().units:
            if why_not_take(position, unit, other) is None:
                moves.add(book.move(ON, other.number))


def _list_stops(book: MoveBook, reach: Reach, moves: MoveList) -> None:
    catalogue = reach.position.catalogue
    row_start = book.move(TO, catalogue.space(reach.first_row, 0))
    for row in range(reach.first_row, reach.last_row + 1):
        moves.add_each(row_start, reach.stops(row))
        row_start += catalogue.width


def _list_places(position: DeadSpacePosition, book: MoveBook, card: Card, moves: MoveList) -> None:
    catalogue, seat = position.catalogue, position.seat()
    for line in range(LINE_COUNT):
        if has(card.lines, line):
            for own_row in range(line * catalogue.depth, (line + 1) * catalogue.depth):
                first_move = book.move(TO, catalogue.space(catalogue.own_row(seat, own_row), 0))
                moves.add_each(first_move, free_columns(position, seat, own_row))
