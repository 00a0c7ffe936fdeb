# compiled
"""What search knows beyond `greedy`: the few moves that are worth weighing, and how to set up a later action."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.bot.greedy import MoveWorth
from driftdeck.games.space_bastards.bot.worth import VP, coin
from driftdeck.games.space_bastards.model import phases, pieces
from driftdeck.games.space_bastards.model.moves import BREED, EMBARK, PASS_MOVE, REPLACE, Move, MoveBook
from driftdeck.games.space_bastards.model.pieces import ACTIONS, Actions
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import Race
from driftdeck.games.space_bastards.rules.targets import pairs_of_races

TAKEN: Final[i64] = -1_000_000_000
MOST_MOVES: Final[i64] = 16
MOST_CARDS: Final[i64] = 7
MOST_PAIRED_CARDS: Final[i64] = 5
LIKELY_CHOICES: Final[i64] = 12


def shortlist(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, moves: MoveList) -> MoveList:
    """Passing, and then the most promising first, as a small budget reaches only the first few.

    Embarking is left to `voyages`, where each passenger has somewhere to go.
    """
    if position.phase == phases.CHOOSING:
        return _card_choices(position, book, seat)
    worths, short = _worths(position, book, seat, moves), MoveList()
    if moves.at(0) == PASS_MOVE:
        short.add(PASS_MOVE)
        worths[0] = TAKEN
    while short.count < MOST_MOVES:
        index = take_best(worths)
        if index < 0:
            break
        move = book.at(moves.at(index))
        if move.verb != EMBARK and not _repeats(short, book, move):
            short.add(moves.at(index))
    return short


def likely_cards(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, dice: Dice) -> Actions:
    """A guess at a seat's choice, the more promising the likelier. Good players seldom choose as `greedy` does."""
    choices = _card_choices(position, book, seat)
    places = min(choices.count, LIKELY_CHOICES)
    return book.at(choices.at(min(dice.below(places), dice.below(places)))).cards


def is_replacing(position: SpaceBastardsPosition) -> bool:
    return position.phase == phases.ACTING and position.action == pieces.REPLACEMENT


def replacement(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, moves: MoveList) -> MoveNumber:
    return moves.at(take_best(_worths(position, book, seat, moves)))


def take_best(worths: vec[i64]) -> i64:
    """The index of the highest that has not been taken, or -1."""
    best: i64 = -1
    most = TAKEN
    for index in range(i64(len(worths))):
        if worths[index] > most:
            best, most = index, worths[index]
    if best >= 0:
        worths[best] = TAKEN
    return best


def _card_choices(position: SpaceBastardsPosition, book: MoveBook, seat: Seat) -> MoveList:
    player, greedy, short = position.players[seat], MoveWorth(position, book, seat), MoveList()
    worths = zeros(ACTIONS)
    for action in range(ACTIONS):
        worths[action] = TAKEN if has(player.used, action) else greedy.card_worth(action, short)
    if not has(player.used, pieces.REPLACEMENT) and position.round < position.board.rounds:
        worths[pieces.REPLACEMENT] += VP  # `greedy` sees too little in it
    short.clear()
    better: i64 = 0
    for place in range(MOST_CARDS):
        card = take_best(worths)
        if card < 0:
            break
        short.add(book.choice(only(card)))
        others = better if place < MOST_PAIRED_CARDS and player.coins >= position.board.second_action_cost else i64(0)
        while others:
            short.add(book.choice(only(card) | only(first(others))))
            others = rest(others)
        better |= only(card)
    return short


def _worths(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, moves: MoveList) -> vec[i64]:
    """As `greedy` has them, but a Replacement also counts the Diplomacy pairs that it makes."""
    greedy, worths, price = MoveWorth(position, book, seat), zeros(moves.count), i64(0)
    if is_replacing(position) and position.enhancing:
        price = position.board.enhance_costs[position.action] * coin(position, seat)
    for index in range(moves.count):
        move = book.at(moves.at(index))
        if moves.at(index) != PASS_MOVE:
            worths[index] = greedy.of(move, position.action) - price
        if move.verb == REPLACE and move.slot // 2 == pieces.DIPLOMACY and position.round < position.board.rounds:
            left, right = position.left(pieces.DIPLOMACY), position.right(pieces.DIPLOMACY)
            after = _most_pairs(position, seat, move.race, left if move.slot % 2 else right)
            worths[index] += VP * (after - _most_pairs(position, seat, left, right))
        elif move.verb == BREED:  # of equal births, the one whose egg goes to a rival who trails
            worths[index] = worths[index] * VP - position.players[move.seat].vp()
    return worths


def _repeats(short: MoveList, book: MoveBook, move: Move) -> bool:
    """Whether it is a birth that is listed already, with another partner."""
    if move.verb == BREED:
        for index in range(short.count):
            listed = book.at(short.at(index))
            if listed.planet == move.planet and listed.race == move.race:
                return True
    return False


def _most_pairs(position: SpaceBastardsPosition, seat: Seat, left: Race, right: Race) -> i64:
    most: i64 = 0
    for rival in range(position.board.players):
        if rival != seat:
            most = max(most, pairs_of_races(position, seat, rival, left, right))
    return most
