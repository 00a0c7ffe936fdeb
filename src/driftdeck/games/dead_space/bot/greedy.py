# compiled
"""A sensible player that does not look ahead, and the few rivals to its choice that Easy may settle for."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import shopping, tactics
from driftdeck.games.dead_space.model.abilities import INCOME, Stat
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING, UPGRADE, Lines
from driftdeck.games.dead_space.model.moves import AT, CARD, END, GRANT_FROM, ON, PICK, PULL, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.model.steps import ACTING, AIMING, BUYING, EVENTS, FITTING, GRANTING, PLACING, PULLING
from driftdeck.games.dead_space.rules.buying import grant_price, price_of
from driftdeck.games.dead_space.rules.reach import FAR, reach_of

MOST_CANDIDATES: Final = 8


def choose(position: DeadSpacePosition, book: MoveBook, moves: MoveList) -> MoveNumber:
    side = position.mover()
    if position.pending == NOTHING:
        return _open(position, book, side, moves)
    if position.pending == ACTING:
        move = tactics.next_action(position, book, side.unit(position.subject))
        if move != NO_MOVE:
            return move
    garrisoned = shopping.garrisoned_lines(position, side)
    best = moves.at(0)
    most: i64 = -FAR
    for index in range(moves.count):
        move = moves.at(index)
        value = _finishing_value(position, side, garrisoned, book.verb(move), book.thing(move))
        if value > most:
            best, most = move, value
    return best


def slips(position: DeadSpacePosition, book: MoveBook, moves: MoveList) -> MoveList:
    """The greedy move; other cards; other targets, and a place out of the enemy's reach."""
    usual = choose(position, book, moves)
    short = MoveList()
    short.add(usual)
    if position.pending == ACTING:
        consider(short, _safer_move(position, book, position.mover().unit(position.subject), usual))
    for index in range(moves.count):
        move = moves.at(index)
        is_rival = book.verb(move) == AT or _are_cards_of_one_step(position, book, move, usual)
        if is_rival and not is_pointless(position, book, move):
            consider(short, move)
    return short


def is_pointless(position: DeadSpacePosition, book: MoveBook, move: MoveNumber) -> bool:
    """Whether it buys an upgrade that no unit can use, gives one to a unit that cannot, or wastes an event."""
    side, cards, verb, thing = position.mover(), position.catalogue.cards, book.verb(move), book.thing(move)
    if verb == GRANT_FROM:
        return not shopping.has_user(side, shopping.sold_stat(side.unit(thing)))
    if verb == CARD and cards[thing].kind == EVENT:
        return shopping.event_value(position, side, cards[thing]) <= 0
    if position.pending == AIMING:
        target = (side if verb == ON else position.rival(side.seat)).unit(thing)
        return shopping.aim_value(position, side, cards[position.subject], target) <= 0
    if verb == CARD:
        return cards[thing].kind == UPGRADE and not shopping.has_user(side, shopping.upgraded_stat(cards[thing]))
    is_upgrading = position.pending == FITTING or position.pending == GRANTING
    return is_upgrading and not shopping.can_use(side.unit(thing), pending_stat(position))


def pending_stat(position: DeadSpacePosition) -> Stat:
    """That of the upgrade or marker that has been bought."""
    if position.pending == FITTING:
        return shopping.upgraded_stat(position.catalogue.cards[position.subject])
    return shopping.sold_stat(position.mover().unit(position.subject))


def consider(short: MoveList, move: MoveNumber) -> None:
    if move != NO_MOVE and short.count < MOST_CANDIDATES and not short.holds(move):
        short.add(move)


def _are_cards_of_one_step(position: DeadSpacePosition, book: MoveBook, one: MoveNumber, other: MoveNumber) -> bool:
    if book.verb(one) != CARD or book.verb(other) != CARD:
        return False
    cards = position.catalogue.cards
    return (cards[book.thing(one)].kind == EVENT) == (cards[book.thing(other)].kind == EVENT)


def _safer_move(position: DeadSpacePosition, book: MoveBook, unit: Unit, usual: MoveNumber) -> MoveNumber:
    """A move that uses up the unit's steps and ends where the least fire can find it, if that is less than `usual`."""
    if book.verb(usual) != TO:
        return NO_MOVE
    catalogue, reach = position.catalogue, reach_of(position, unit)
    row, column = catalogue.row_of(book.thing(usual)), catalogue.column_of(book.thing(usual))
    least = _threat(position, unit, row, column) * FAR
    if least == 0:
        return NO_MOVE
    best: MoveNumber = NO_MOVE
    for each_row in range(reach.first_row, reach.last_row + 1):
        for each_column in range(catalogue.width):
            if reach.holds(each_row, each_column) and unit.steps_to(each_row, each_column) == unit.steps_left():
                cost = _threat(position, unit, each_row, each_column) * FAR + abs(each_row - row) + 1
                if cost < least:
                    best, least = book.move(TO, catalogue.space(each_row, each_column)), cost
    return best


def _threat(position: DeadSpacePosition, unit: Unit, row: i64, column: i64) -> i64:
    total: i64 = 0
    for enemy in position.rival(unit.seat).units:
        if enemy.is_armed() and enemy.steps_to(row, column) <= enemy.range + enemy.movement:
            total += enemy.attack
    return total


def _open(position: DeadSpacePosition, book: MoveBook, side: Side, moves: MoveList) -> MoveNumber:
    if position.step != EVENTS:
        move = _before_moving(position, book, side, moves)
        if move != NO_MOVE:
            return move
        for unit in side.units:
            if tactics.passenger(position, unit) is not None:
                return book.move(PICK, unit.number)
        for unit in side.units:
            if tactics.wants_pull(position, unit):
                return book.move(PULL, unit.number)
            if unit.card.is_mobile and tactics.next_action(position, book, unit) != NO_MOVE:
                return book.move(PICK, unit.number)
    return _last_step(position, book, side, moves)


def _before_moving(position: DeadSpacePosition, book: MoveBook, side: Side, moves: MoveList) -> MoveNumber:
    """A purchase, a building's action or `NO_MOVE`. Buildings act first, to tie a tether before its unit moves."""
    if position.step == BUYING:
        move = _purchase(position, book, side, moves, side.credits - shopping.savings(position, side))
        if move != NO_MOVE:
            return move
    for unit in side.units:
        if not unit.card.is_mobile and tactics.next_action(position, book, unit) != NO_MOVE:
            return book.move(PICK, unit.number)
    return NO_MOVE


def _last_step(position: DeadSpacePosition, book: MoveBook, side: Side, moves: MoveList) -> MoveNumber:
    """An event, or the end of the turn."""
    move = _event(position, book, side, moves, side.credits - shopping.savings(position, side))
    return book.move(END) if move == NO_MOVE else move


def _purchase(position: DeadSpacePosition, book: MoveBook, side: Side, moves: MoveList, budget: i64) -> MoveNumber:
    """Leaves enough for the best event, unless it can buy a producer."""
    event = _event(position, book, side, moves, budget)
    spare = budget - (0 if event == NO_MOVE else price_of(position, side, position.catalogue.cards[book.thing(event)]))
    best: MoveNumber = NO_MOVE
    most: i64 = 0
    for index in range(moves.count):
        move = moves.at(index)
        value: i64 = 0
        if book.verb(move) == CARD:
            card = position.catalogue.cards[book.thing(move)]
            if card.kind != EVENT and price_of(position, side, card) <= (budget if card.can(INCOME) else spare):
                value = shopping.purchase_value(position, side, card)
        elif book.verb(move) == GRANT_FROM and grant_price(side.unit(book.thing(move))) <= spare:
            value = i64(not is_pointless(position, book, move))
        if value > most:
            best, most = move, value
    return best


def _event(position: DeadSpacePosition, book: MoveBook, side: Side, moves: MoveList, budget: i64) -> MoveNumber:
    best: MoveNumber = NO_MOVE
    most: i64 = 0
    for index in range(moves.count):
        move = moves.at(index)
        if book.verb(move) == CARD:
            card = position.catalogue.cards[book.thing(move)]
            if card.kind == EVENT and price_of(position, side, card) <= budget:
                value = shopping.event_value(position, side, card)
                if value > most:
                    best, most = move, value
    return best


def _finishing_value(position: DeadSpacePosition, side: Side, garrisoned: Lines, verb: i64, thing: i64) -> i64:
    catalogue = position.catalogue
    if verb == TO:
        row, column = catalogue.row_of(thing), catalogue.column_of(thing)
        if position.pending == PLACING:
            return shopping.place_value(position, side, catalogue.cards[position.subject], garrisoned, row, column)
        return -(side.base() if position.pending == PULLING else side.unit(position.subject)).steps_to(row, column)
    if verb != ON and verb != AT:
        return -FAR
    unit = (side if verb == ON else position.rival(side.seat)).unit(thing)
    if position.pending == ACTING:
        return tactics.shot_value(position, side.unit(position.subject), unit) if verb == AT else 0
    if position.pending == AIMING:
        return shopping.aim_value(position, side, catalogue.cards[position.subject], unit)
    return shopping.upgrade_value(position, unit, pending_stat(position))
