# compiled
"""Which moves are legal, and which rule refuses the others."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Refusal, Seat
from driftdeck.games.planet_plunder.model import deck as cards
from driftdeck.games.planet_plunder.model import moves as verbs
from driftdeck.games.planet_plunder.model.deck import NOTHING, Planet, planets_among
from driftdeck.games.planet_plunder.model.moves import Move, MoveBook
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player

AIMED: Final = (
    1 << cards.TAKE_A_CARD | 1 << cards.ATTACK | 1 << cards.STEAL | 1 << cards.TRADE | 1 << cards.PLANET_CAPTURE
)

ANSWER_FIRST: Final = Refusal("PP-20", "An action is waiting for your answer: let it stand, or Just Say No.")
NOTHING_TO_ANSWER: Final = Refusal("PP-20", "Just Say No is kept for when a rival aims an action at you.")
NOTHING_TO_ALLOW: Final = Refusal("PP-21", "No action is waiting for your answer.")
NOT_IN_HAND: Final = Refusal("PP-8", "You do not hold that card.")
NOT_A_RIVAL: Final = Refusal("PP-11", "That card is aimed at a rival, never at yourself.")
BANKED: Final = Refusal("PP-11", "A banked set is out of play, and never a target.")
NO_SUCH_SET: Final = Refusal("PP-11", "They have no area of that planet on the table.")
EMPTY_HAND: Final = Refusal("PP-18", "They have no card in hand to take.")
NOT_YOUR_SET: Final = Refusal("PP-12", "A shield goes on one of your own incomplete sets.")
NO_SHIELD_THERE: Final = Refusal("PP-12", "That set has no shield to move.")
SAME_SET: Final = Refusal("PP-12", "A shield moves to another of your sets.")
SHIELDED: Final = Refusal("PP-13", "That set is shielded, so only an Attack can touch it.")
OFFER_SHIELDED: Final = Refusal("PP-13", "You cannot offer an area from a shielded set.")
NOTHING_OFFERED: Final = Refusal("PP-16", "A Trade offers an area that is on your own table.")
SAME_PLANET: Final = Refusal("PP-16", "A Trade swaps areas of two different planets.")
NOT_ALMOST_COMPLETE: Final = Refusal("PP-17", "Planet Capture takes a set of two or more that lacks exactly one area.")


def list_moves(position: PlanetPlunderPosition, book: MoveBook, seat: Seat, moves: MoveList) -> None:
    player = position.players[seat]
    held = player.hand.kinds
    if position.pending is not None:
        moves.add(verbs.ALLOW_MOVE)
        if has(held, cards.JUST_SAY_NO):
            moves.add(verbs.SAY_NO_MOVE)
        return
    moves.add(verbs.END_TURN_MOVE)
    if has(held, cards.DRAW_TWO):
        moves.add(verbs.DRAW_TWO_MOVE)
    moves.add_few(book.move(verbs.PLACE), planets_among(held))
    if has(held, cards.SHIELD):
        moves.add_few(book.move(cards.SHIELD), player.sets())
    sources = player.shields.kinds
    while sources:
        source = first(sources)
        sources = rest(sources)
        moves.add_few(book.move(verbs.MOVE_SHIELD, source * position.deck.planet_count), player.sets() & ~only(source))
    if held & AIMED:
        for rival in position.players:
            if rival is not player:
                _list_moves_against(position, book, player, rival, moves)


def _list_moves_against(
    position: PlanetPlunderPosition, book: MoveBook, player: Player, rival: Player, moves: MoveList
) -> None:
    deck, held = position.deck, player.hand.kinds
    row = rival.seat * deck.planet_count
    if has(held, cards.TAKE_A_CARD) and rival.hand.size > 0:
        moves.add(book.move(cards.TAKE_A_CARD, rival.seat))
    if has(held, cards.ATTACK):
        moves.add_few(book.move(cards.ATTACK, row), rival.sets())
    if has(held, cards.STEAL):
        moves.add_few(book.move(cards.STEAL, row), rival.open_sets())
    if has(held, cards.PLANET_CAPTURE):
        moves.add_each(book.move(cards.PLANET_CAPTURE, row), rival.open_sets() & rival.almost_complete_sets(deck))
    offers = player.open_sets() if has(held, cards.TRADE) else i64(0)
    while offers:
        offer = first(offers)
        offers = rest(offers)
        start = book.move(cards.TRADE, offer * deck.players * deck.planet_count + row)
        moves.add_few(start, rival.open_sets() & ~only(offer))


def why_not(position: PlanetPlunderPosition, seat: Seat, move: Move) -> Refusal | None:
    player = position.players[seat]
    is_answer = move.verb == verbs.ALLOW or move.verb == cards.JUST_SAY_NO
    if position.pending is not None and not is_answer:
        return ANSWER_FIRST
    if position.pending is None and is_answer:
        return NOTHING_TO_ALLOW if move.verb == verbs.ALLOW else NOTHING_TO_ANSWER
    if move.card != NOTHING and not has(player.hand.kinds, move.card):
        return NOT_IN_HAND
    if move.verb == cards.SHIELD or move.verb == verbs.MOVE_SHIELD:
        return _why_not_shield(player, move)
    if move.rival == NOTHING:
        return None
    if move.verb == cards.TRADE:
        refusal = why_not_offer(player, move.source)
        if refusal is not None:
            return refusal
    return NOT_A_RIVAL if move.rival == seat else _why_not_target(position, position.players[move.rival], move)


def why_not_offer(player: Player, planet: Planet) -> Refusal | None:
    if not has(player.sets(), planet):
        return NOTHING_OFFERED
    return None if has(player.open_sets(), planet) else OFFER_SHIELDED


def _why_not_shield(player: Player, move: Move) -> Refusal | None:
    if move.verb == verbs.MOVE_SHIELD and player.shields.count(move.source) == 0:
        return NO_SHIELD_THERE
    if move.source == move.planet:
        return SAME_SET
    return None if has(player.sets(), move.planet) else NOT_YOUR_SET


def _why_not_target(position: PlanetPlunderPosition, rival: Player, move: Move) -> Refusal | None:
    if move.verb == cards.TAKE_A_CARD:
        return None if rival.hand.size > 0 else EMPTY_HAND
    if not has(rival.sets(), move.planet):
        return BANKED if has(rival.bank, move.planet) else NO_SUCH_SET
    if move.verb != cards.ATTACK and not has(rival.open_sets(), move.planet):
        return SHIELDED
    if move.verb == cards.TRADE and move.source == move.planet:
        return SAME_PLANET
    if move.verb == cards.PLANET_CAPTURE and not has(rival.almost_complete_sets(position.deck), move.planet):
        return NOT_ALMOST_COMPLETE
    return None
