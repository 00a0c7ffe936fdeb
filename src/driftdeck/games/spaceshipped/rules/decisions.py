# compiled
"""The player's decisions: which moves answer each question, and where each move leads."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Refusal
from driftdeck.games.spaceshipped.model import moves as verbs
from driftdeck.games.spaceshipped.model import questions
from driftdeck.games.spaceshipped.model.moves import Move, MoveBook
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.rules import encounters, market
from driftdeck.games.spaceshipped.rules.shift import begin_shift
from driftdeck.games.spaceshipped.rules.turn import run_to_question

NOT_ASKED: Final = Refusal("SS-10", "Nothing asks that of you in the Market.")
ANSWER_FIRST: Final = Refusal("SS-10", "Answer the question in front of you first.")
OPTION_SHUT: Final = Refusal("SS-30", "That option is not open to you.")
CANNOT_LOSE: Final = Refusal("SS-30", "You must give up a Resource of the kind asked for, from your cargo.")
CANNOT_TAKE: Final = Refusal("SS-30", "You may take only a Resource of the kind offered, from the Resource row.")


def list_moves(position: SpaceShippedPosition, book: MoveBook, moves: MoveList) -> None:
    question = position.question
    if question == questions.WHAT_TO_TRADE:
        _list_trades(position, book, moves)
    elif question == questions.WHETHER_TO_SKIP:
        moves.add(verbs.FACE)
        moves.add(verbs.SKIP)
    elif question == questions.WHICH_OPTION:
        book.offer(moves, verbs.PICK, answers(position))
    elif question == questions.WHAT_TO_LOSE:
        book.offer(moves, verbs.GIVE_UP, answers(position))
    elif question == questions.WHAT_TO_TAKE:
        moves.add(verbs.DECLINE)
        book.offer(moves, verbs.LOAD, answers(position))
    else:
        book.offer(moves, verbs.REMOVE, answers(position))


def answers(position: SpaceShippedPosition) -> i64:
    """The set of options, or of cards, between which the waiting effect lets the player pick."""
    if position.effect == NOTHING:
        return market.removable(position)
    effect = position.deck.effects[position.effect]
    if position.question == questions.WHICH_OPTION:
        return encounters.open_options(position, effect)
    if position.question == questions.WHAT_TO_REMOVE:
        return effect.targets & position.loadout.cards
    cards = position.cargo if position.question == questions.WHAT_TO_LOSE else position.resources.cards
    return effect.targets & cards


def why_not(position: SpaceShippedPosition, move: Move) -> Refusal | None:
    verb = move.verb
    if _question_answered_by(verb) != position.question:
        return NOT_ASKED if position.question == questions.WHAT_TO_TRADE else ANSWER_FIRST
    if verb == verbs.BUY:
        return market.why_not_buy(position, move.subject)
    if verb == verbs.SELL:
        return market.why_not_sell(position, move.subject)
    if verb == verbs.INSTALL:
        return market.why_not_install(position, move.subject, move.replaced)
    if verb == verbs.REMOVE:
        if position.effect == NOTHING:
            return market.why_not_remove(position, move.subject)
        return None if has(answers(position), move.subject) else market.NOT_INSTALLED
    if move.subject == NOTHING or has(answers(position), move.subject):
        return None
    return OPTION_SHUT if verb == verbs.PICK else CANNOT_TAKE if verb == verbs.LOAD else CANNOT_LOSE


def play(position: SpaceShippedPosition, move: Move) -> None:
    verb = move.verb
    if verb == verbs.BUY:
        market.buy(position, move.subject)
    elif verb == verbs.SELL:
        market.sell(position, move.subject)
    elif verb == verbs.INSTALL:
        market.install(position, move.subject, move.replaced)
    elif verb == verbs.REMOVE and position.effect == NOTHING:
        market.remove(position, move.subject)
    else:
        position.question = questions.NO_QUESTION
        if verb == verbs.END_TURN:
            begin_shift(position)
        elif verb == verbs.PICK:
            encounters.choose(position, move.subject, False)
        elif verb == verbs.LOAD:
            encounters.take(position, move.subject)
        elif verb == verbs.GIVE_UP:
            encounters.lose(position, move.subject)
        elif verb == verbs.DECLINE:
            encounters.pass_over(position, "declined")
        elif verb == verbs.SKIP:
            encounters.skip(position)
        elif verb == verbs.REMOVE:
            encounters.give_up(position, move.subject)
        run_to_question(position)
        return
    if position.waiting is not None and position.question == questions.WHAT_TO_TRADE:
        position.question = questions.NO_QUESTION
        run_to_question(position)


def _question_answered_by(verb: i64) -> i64:
    if verb in (verbs.FACE, verbs.SKIP):
        return questions.WHETHER_TO_SKIP
    if verb in (verbs.LOAD, verbs.DECLINE):
        return questions.WHAT_TO_TAKE
    if verb == verbs.PICK:
        return questions.WHICH_OPTION
    if verb == verbs.GIVE_UP:
        return questions.WHAT_TO_LOSE
    return questions.WHAT_TO_REMOVE if verb == verbs.REMOVE else questions.WHAT_TO_TRADE


def _list_trades(position: SpaceShippedPosition, book: MoveBook, moves: MoveList) -> None:
    moves.add(verbs.END_TURN)
    cards, place, start = market.buyable(position), i64(0), book.move(verbs.BUY)
    while cards:
        card = position.resources.at(place)
        place += 1
        if has(cards, card):
            cards &= ~only(card)
            moves.add(start + card)
    book.offer(moves, verbs.SELL, market.sellable(position))
    cards, fits = market.upgrades_on_offer(position), market.any_upgrade_fits(position)
    for place in range(position.upgrades.size):
        card = position.upgrades.at(place)
        if has(cards, card):
            if market.must_say_which(position, card):
                _list_swaps(position, book, card, moves)
            elif fits or market.why_not_install(position, card, NOTHING) is None:
                moves.add(book.move(verbs.INSTALL, card))


def _list_swaps(position: SpaceShippedPosition, book: MoveBook, card: Card, moves: MoveList) -> None:
    equipment = position.loadout.equipment
    while equipment:
        old = first(equipment)
        equipment = rest(equipment)
        if market.why_not_install(position, card, old) is None:
            moves.add(book.swap(card, old))
