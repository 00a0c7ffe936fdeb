# compiled
"""What may be done now, and why anything else may not.

No move only closes a step: a move of a later step closes the earlier ones (DS-17). So a step with nothing to do
takes no decision, and skipping it says nothing about a hand.
"""

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Refusal
from driftdeck.games.dead_space.model.cards import ENEMY, EVENT, FRIEND, GRANT, NOTHING, REPAIR, TETHER, UPGRADE, Card
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT
from driftdeck.games.dead_space.model.moves import AT, CARD, END, GRANT_FROM, HALT, MARCH, ON, PICK, PULL, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import ACTING, AIMING, BUYING, EVENTS, PLACING, PULLING, Field, Side
from driftdeck.games.dead_space.rules import refusals
from driftdeck.games.dead_space.rules.buying import free_columns, grant_price, has_room, is_in_zone
from driftdeck.games.dead_space.rules.combat import has_target, is_in_range
from driftdeck.games.dead_space.rules.reach import Reach, can_move, pull_reach, reach_of


def list_moves(field: Field, book: MoveBook, moves: MoveList) -> None:
    side = field.mover()
    if field.pending == NOTHING:
        _list_openings(field, book, side, moves)
    elif field.pending == ACTING:
        _list_deeds(field, book, side.unit(field.subject), moves)
    elif field.pending == PULLING:
        _list_stops(book, pull_reach(field, side.unit(field.subject)), moves)
    elif field.pending == PLACING:
        _list_places(field, book, field.catalogue.cards[field.subject], moves)
    else:
        for each in field.sides:
            for unit in each.units:
                if _why_not_choose(field, unit) is None:
                    moves.add(book.move(ON if each is side else AT, unit.number))


def why_not(field: Field, verb: i64, thing: i64) -> Refusal | None:
    side = field.mover()
    if (field.pending == NOTHING) != (verb < ON):
        return refusals.NOTHING_BEGUN if field.pending == NOTHING else refusals.UNFINISHED
    if verb == END:
        return None
    if verb == CARD:
        return (
            why_not_use(field, side, field.catalogue.cards[thing]) if side.hand.holds(thing) else refusals.NOT_IN_HAND
        )
    if verb == TO:
        return _why_not_go(field, side, thing // field.catalogue.width, thing % field.catalogue.width)
    if verb == MARCH:
        return (
            _why_not_march(field, side.unit(field.subject), thing) if field.pending == ACTING else refusals.UNFINISHED
        )
    unit = (field.rival(side.seat) if verb == AT else side).find(thing)
    if unit is None:
        return refusals.NO_SUCH_UNIT
    if verb == GRANT_FROM:
        return why_not_grant(field, unit)
    if verb == PICK:
        return why_not_pick(field, unit)
    if verb == PULL:
        return why_not_pull(field, unit)
    if verb == HALT:
        return refusals.NO_ORDERS if unit.order == NOTHING else None
    return _why_not_choose(field, unit)


def why_not_use(field: Field, side: Side, card: Card) -> Refusal | None:
    """For a card in hand."""
    if card.kind != EVENT and field.step != BUYING:
        return refusals.BUYING_CLOSED
    if card.cost > side.credits:
        return refusals.TOO_DEAR
    if card.kind == EVENT:
        return None if can_aim(field, side, card) else refusals.NO_TARGET
    if card.kind == UPGRADE:
        return None if len(side.units) > 1 else refusals.NOTHING_TO_UPGRADE
    return None if has_room(field, side.seat, card) else refusals.NO_ROOM


def can_aim(field: Field, side: Side, card: Card) -> bool:
    if card.aim == NOTHING:
        return True
    targets = side if card.aim == FRIEND else field.rival(side.seat)
    return len(targets.units) > 1 or why_not_aim(side.seat, card, targets.base()) is None


def why_not_aim(seat: i64, card: Card, unit: Unit) -> Refusal | None:
    if (card.aim == ENEMY) == (unit.seat == seat):
        return refusals.WRONG_SIDE
    if unit.is_base() and not card.can(REPAIR):
        return refusals.BASE_IS_IMMUNE
    return refusals.RUINED if unit.health() == 0 else None


def why_not_grant(field: Field, building: Unit) -> Refusal | None:
    if not building.can(GRANT):
        return refusals.SELLS_NOTHING
    if field.step != BUYING:
        return refusals.BUYING_CLOSED
    if building.has_granted:
        return refusals.SOLD_OUT
    return refusals.TOO_DEAR if grant_price(building) > field.mover().credits else None


def why_not_pick(field: Field, unit: Unit) -> Refusal | None:
    if unit.is_base():
        return refusals.BASE_IS_IDLE
    if field.step == EVENTS:
        return refusals.MOVING_CLOSED
    if can_move(field, unit) or has_target(field, unit):
        return None
    if unit.can(TETHER):
        for other in field.mover().units:
            if why_not_tether(unit, other) is None:
                return None
    return refusals.NOTHING_TO_DO


def why_not_tether(anchor: Unit, unit: Unit) -> Refusal | None:
    if not anchor.can(TETHER) or anchor.has_tethered:
        return refusals.NO_TETHER
    if not unit.card.is_mobile or unit is anchor or unit.anchor == anchor.number:
        return refusals.CANNOT_BE_TETHERED
    return None


def why_not_pull(field: Field, unit: Unit) -> Refusal | None:
    if unit.anchor == NOTHING:
        return refusals.NOT_TETHERED
    if field.step == EVENTS:
        return refusals.MOVING_CLOSED
    if unit.steps_taken > 0 or unit.was_pulled or field.mover().unit(unit.anchor).has_pulled:
        return refusals.HAS_MOVED
    return refusals.NOT_HOMEWARD if pull_reach(field, unit).is_empty() else None


def why_not_attack(unit: Unit, target: Unit) -> Refusal | None:
    if not unit.is_armed():
        return refusals.UNARMED
    if unit.has_attacked:
        return refusals.HAS_ATTACKED
    if target.health() == 0:
        return refusals.RUINED
    return None if is_in_range(unit, target) else refusals.OUT_OF_RANGE


def _why_not_choose(field: Field, unit: Unit) -> Refusal | None:
    """For the unit that the second half of a move names."""
    side = field.mover()
    if field.pending == ACTING:
        actor = side.unit(field.subject)
        return why_not_tether(actor, unit) if unit.seat == side.seat else why_not_attack(actor, unit)
    if field.pending == AIMING:
        return why_not_aim(side.seat, field.catalogue.cards[field.subject], unit)
    if field.pending == PLACING or field.pending == PULLING:
        return refusals.OCCUPIED
    return refusals.NOTHING_TO_UPGRADE if unit.seat != side.seat or unit.is_base() else None


def _why_not_go(field: Field, side: Side, row: i64, column: i64) -> Refusal | None:
    if field.pending != ACTING and field.pending != PULLING and field.pending != PLACING:
        return refusals.UNFINISHED
    if not field.is_free(row, column):
        return refusals.OCCUPIED
    if field.pending == ACTING:
        return None if reach_of(field, side.unit(field.subject)).holds(row, column) else refusals.OUT_OF_REACH
    if field.pending == PULLING:
        return None if pull_reach(field, side.unit(field.subject)).holds(row, column) else refusals.NOT_HOMEWARD
    if not is_in_zone(field, side.seat, field.catalogue.cards[field.subject], row):
        return refusals.OUTSIDE_ZONE
    return refusals.BESIDE_BASE if side.base().steps_to(row, column) == 1 else None


def _why_not_march(field: Field, unit: Unit, line: i64) -> Refusal | None:
    if not can_move(field, unit):
        return refusals.OUT_OF_REACH
    if field.catalogue.line_of(unit.row) == line:
        return refusals.ALREADY_THERE
    return None if reach_of(field, unit).leads_toward(field.catalogue.middle_row(line)) else refusals.WAY_BLOCKED


def _list_openings(field: Field, book: MoveBook, side: Side, moves: MoveList) -> None:
    moves.add(book.move(END, 0))
    for index in range(side.hand.size):
        card = field.catalogue.cards[side.hand.at(index)]
        if not side.hand.repeats_at(index) and why_not_use(field, side, card) is None:
            moves.add(book.move(CARD, card.number))
    for unit in side.units:
        if why_not_pick(field, unit) is None:
            moves.add(book.move(PICK, unit.number))
        if unit.can(GRANT) and why_not_grant(field, unit) is None:
            moves.add(book.move(GRANT_FROM, unit.number))
        if unit.anchor != NOTHING and why_not_pull(field, unit) is None:
            moves.add(book.move(PULL, unit.number))
        if unit.order != NOTHING:
            moves.add(book.move(HALT, unit.number))


def _list_deeds(field: Field, book: MoveBook, unit: Unit, moves: MoveList) -> None:
    if can_move(field, unit):
        reach = reach_of(field, unit)
        _list_stops(book, reach, moves)
        here = field.catalogue.line_of(unit.row)
        for line in range(LINE_COUNT):
            if line != here and reach.leads_toward(field.catalogue.middle_row(line)):
                moves.add(book.move(MARCH, line))
    for target in field.rival(unit.seat).units:
        if why_not_attack(unit, target) is None:
            moves.add(book.move(AT, target.number))
    if unit.can(TETHER):
        for other in field.mover().units:
            if why_not_tether(unit, other) is None:
                moves.add(book.move(ON, other.number))


def _list_stops(book: MoveBook, reach: Reach, moves: MoveList) -> None:
    for row in range(reach.first_row, reach.last_row + 1):
        _list_columns(book.move(TO, reach.field.catalogue.space(row, 0)), reach.stops(row), moves)


def _list_places(field: Field, book: MoveBook, card: Card, moves: MoveList) -> None:
    catalogue, seat = field.catalogue, field.seat()
    for line in range(LINE_COUNT):
        if has(card.lines, line):
            for own_row in range(line * catalogue.depth, (line + 1) * catalogue.depth):
                first_move = book.move(TO, catalogue.space(catalogue.own_row(seat, own_row), 0))
                _list_columns(first_move, free_columns(field, seat, own_row), moves)


def _list_columns(move: i64, columns: i64, moves: MoveList) -> None:
    """`move` is the one for the row's first column."""
    while columns:
        if columns & 1:
            moves.add(move)
        columns >>= 1
        move += 1
