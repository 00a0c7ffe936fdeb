# compiled
"""The moves that search weighs, and those that Easy may slip into."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.moves import MoveList
from driftdeck.games.spaceshipped.bot.appraisal import Appraisal
from driftdeck.games.spaceshipped.bot.greedy import SELLING_FIRST, buying_gain, score_of, upgrade_gain
from driftdeck.games.spaceshipped.model import moves as verbs
from driftdeck.games.spaceshipped.model.moves import Move, MoveBook
from driftdeck.games.spaceshipped.model.pieces import Cards
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.rules.wealth_and_condition import debt_damage

# The most that `greedy` may expect each to lose, in tenths of an M.
RESOURCE_LOSS: Final = 10
UPGRADE_LOSS: Final = 80
SLIP_LOSS: Final = 4


def shortlist(position: SpaceShippedPosition, book: MoveBook, appraisal: Appraisal, moves: MoveList) -> MoveList:
    """All but the purchases that do damage or plainly lose money, and the cards that are as good as an earlier one."""
    short, deck = MoveList(), position.deck
    alike: Cards = 0
    for index in range(moves.count):
        move = book.at(moves.at(index))
        if move.verb in (verbs.BUY, verbs.SELL, verbs.LOAD, verbs.GIVE_UP):
            if has(alike, move.subject):
                continue
            # To take a card whose Colony is known is also to keep that Colony away.
            peers = (
                position.cargo if has(position.cargo, move.subject) else position.resources.cards & ~position.flipped
            )
            alike |= peers & deck.cards_of[deck.fronts[move.subject].item]
        if _is_worth_weighing(position, appraisal, move):
            short.add(moves.at(index))
    return short


def slips(position: SpaceShippedPosition, book: MoveBook, appraisal: Appraisal, moves: MoveList) -> MoveList:
    """Those that cost little by `greedy`'s reckoning. With no rival to slip too, any more would lose every game."""
    gains = [_gain(position, appraisal, book.at(moves.at(index))) for index in range(moves.count)]
    near, least = MoveList(), max(gains) - SLIP_LOSS
    for index, gain in enumerate(gains):
        if gain >= least and (gain >= 0 or not is_trade(book.at(moves.at(index)))):
            near.add(moves.at(index))
    return near


def is_trade(move: Move) -> bool:
    return move.verb in (verbs.BUY, verbs.SELL, verbs.INSTALL)


def _gain(position: SpaceShippedPosition, appraisal: Appraisal, move: Move) -> i64:
    score = score_of(position, appraisal, move, False)
    return score - SELLING_FIRST if move.verb == verbs.SELL else score


def _is_worth_weighing(position: SpaceShippedPosition, appraisal: Appraisal, move: Move) -> bool:
    card = move.subject
    if move.verb == verbs.BUY:
        price = position.buying_price(card)
        damage = debt_damage(position.wealth, price)
        if position.deck.is_crystal(card):
            return damage < position.condition
        return damage == 0 and buying_gain(position, appraisal, card, price) >= -RESOURCE_LOSS
    if move.verb == verbs.INSTALL:
        price = position.upgrade_price(card)
        if debt_damage(position.wealth, price):
            return False
        delays_the_enemy = position.deck.is_crystal(card)
        return delays_the_enemy or upgrade_gain(position, appraisal, card, move.replaced, price) >= -UPGRADE_LOSS
    return True
