# compiled
"""Step 2: everyone's secret choice of actions (SB-15, SB-16)."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model.moves import MoveBook
from driftdeck.games.space_bastards.model.pieces import ALL_CARDS, Actions, Board
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition


def list_choices(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, moves: MoveList) -> None:
    player = position.players[seat]
    hand, can_pay = ALL_CARDS - player.used, player.coins >= position.board.second_action_cost
    while hand:
        card = only(first(hand))
        hand -= card
        moves.add(book.choice(card))
        others = hand if can_pay else i64(0)
        while others:
            moves.add(book.choice(card | only(first(others))))
            others = rest(others)


def seal(position: SpaceBastardsPosition, seat: Seat, cards: Actions) -> None:
    """Nothing that others can see changes but who has chosen, so the order of arrival cannot matter."""
    position.players[seat].chosen = cards
    position.to_act -= only(seat)
    if position.log is not None:
        position.remind("sealed", [seat], {"cards": card_ids(position.board, cards)}, seat=seat)


def reveal(position: SpaceBastardsPosition) -> None:
    board = position.board
    seat = position.first_player
    for _turn in range(board.players):
        player = position.players[seat]
        paid = board.second_action_cost if rest(player.chosen) else i64(0)
        player.coins -= paid
        player.used |= player.chosen
        if position.log is not None:
            position.confide("revealed", [], {}, seat=seat, cards=card_ids(board, player.chosen), paid=paid)
        seat = board.seat_after(seat)


def card_ids(board: Board, cards: Actions) -> list[str]:
    """In column order."""
    return [board.action_ids[action] for action in board.column if has(cards, action)]
