# compiled
"""The player's decisions: which moves answer each question, and where each move leads."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Refusal
from driftdeck.games.spaceshipped.model.moves import (
    BUY,
    DECLINE,
    END_TURN,
    FACE,
    GIVE_UP,
    INSTALL,
    LOAD,
    PICK,
    REMOVE,
    SELL,
    SKIP,
    Move,
    MoveBook,
)
from driftdeck.games.spaceshipped.model.pieces import NOTHING
from driftdeck.games.spaceshipped.model.position import (
    NO_QUESTION,
    WHAT_TO_LOSE,
    WHAT_TO_REMOVE,
    WHAT_TO_TAKE,
    WHAT_TO_TRADE,
    WHETHER_TO_SKIP,
    WHICH_OPTION,
    Table,
)
from driftdeck.games.spaceshipped.rules import encounters, market
from driftdeck.games.spaceshipped.rules.shift import begin_shift
from driftdeck.games.spaceshipped.rules.turn import run_on

NOT_ASKED: Final = Refusal("SS-10", "Nothing asks that of you in the Market.")
ANSWER_FIRST: Final = Refusal("SS-10", "Answer the question in front of you first.")
OPTION_SHUT: Final = Refusal("SS-30", "That option is not open to you.")
CANNOT_LOSE: Final = Refusal("SS-30", "You must give up a Resource of the kind asked for, from your cargo.")
CANNOT_TAKE: Final = Refusal("SS-30", "You may take only a Resource of the kind offered, from the Resource row.")


def list_moves(table: Table, book: MoveBook, moves: MoveList) -> None:
    question = table.question
    if question == WHAT_TO_TRADE:
        _list_trades(table, book, moves)
    elif question == WHETHER_TO_SKIP:
        moves.add(FACE)
        moves.add(SKIP)
    elif question == WHICH_OPTION:
        _add_each(book, PICK, answers(table), moves)
    elif question == WHAT_TO_LOSE:
        _add_each(book, GIVE_UP, answers(table), moves)
    elif question == WHAT_TO_TAKE:
        moves.add(DECLINE)
        _add_each(book, LOAD, answers(table), moves)
    else:
        _add_each(book, REMOVE, market.removable(table), moves)


def answers(table: Table) -> i64:
    """The set of options, or of cards, between which the waiting effect lets the player pick."""
    step = table.deck.steps[table.step]
    if table.question == WHICH_OPTION:
        return encounters.open_options(table, step)
    return step.targets & (table.cargo if table.question == WHAT_TO_LOSE else table.resources.cards)


def why_not(table: Table, move: Move) -> Refusal | None:
    verb = move.verb
    if _question_answered_by(verb) != table.question:
        return NOT_ASKED if table.question == WHAT_TO_TRADE else ANSWER_FIRST
    if verb == BUY:
        return market.why_not_buy(table, move.subject)
    if verb == SELL:
        return market.why_not_sell(table, move.subject)
    if verb == INSTALL:
        return market.why_not_install(table, move.subject, move.replaced)
    if verb == REMOVE:
        return market.why_not_remove(table, move.subject)
    if move.subject == NOTHING or has(answers(table), move.subject):
        return None
    return OPTION_SHUT if verb == PICK else CANNOT_TAKE if verb == LOAD else CANNOT_LOSE


def play(table: Table, move: Move) -> None:
    verb = move.verb
    if verb == BUY:
        market.buy(table, move.subject)
    elif verb == SELL:
        market.sell(table, move.subject)
    elif verb == INSTALL:
        market.install(table, move.subject, move.replaced)
    elif verb == REMOVE:
        market.remove(table, move.subject)
    else:
        table.question = NO_QUESTION
        if verb == END_TURN:
            begin_shift(table)
        elif verb == PICK:
            encounters.choose(table, move.subject, False)
        elif verb == LOAD:
            encounters.take(table, move.subject)
        elif verb == GIVE_UP:
            encounters.lose(table, move.subject)
        elif verb == DECLINE:
            encounters.pass_over(table, "declined")
        elif verb == SKIP:
            encounters.skip(table)
        run_on(table)


def _question_answered_by(verb: i64) -> i64:
    if verb in (FACE, SKIP):
        return WHETHER_TO_SKIP
    if verb in (LOAD, DECLINE):
        return WHAT_TO_TAKE
    if verb == PICK:
        return WHICH_OPTION
    if verb == GIVE_UP:
        return WHAT_TO_LOSE
    return WHAT_TO_REMOVE if verb == REMOVE else WHAT_TO_TRADE


def _add_each(book: MoveBook, verb: i64, subjects: i64, moves: MoveList) -> None:
    while subjects:
        moves.add(book.number(verb, first(subjects)))
        subjects = rest(subjects)


def _list_trades(table: Table, book: MoveBook, moves: MoveList) -> None:
    moves.add(END_TURN)
    if table.free_spaces() > 0:
        for place in range(table.resources.size):
            card = table.resources.at(place)
            if market.why_not_buy(table, card) is None:
                moves.add(book.number(BUY, card))
    cargo = table.cargo
    while cargo:
        card = first(cargo)
        cargo = rest(cargo)
        if market.why_not_sell(table, card) is None:
            moves.add(book.number(SELL, card))
    for place in range(table.upgrades.size):
        card = table.upgrades.at(place)
        if market.must_say_which(table, card):
            _list_swaps(table, book, card, moves)
        elif market.why_not_install(table, card, NOTHING) is None:
            moves.add(book.number(INSTALL, card))


def _list_swaps(table: Table, book: MoveBook, card: i64, moves: MoveList) -> None:
    equipment = table.loadout.equipment
    while equipment:
        old = first(equipment)
        equipment = rest(equipment)
        if market.why_not_install(table, card, old) is None:
            moves.add(book.swap(card, old))
