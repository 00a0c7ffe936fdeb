# compiled
"""What each move does, and the exchange of Just Say No cards."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.model import deck as cards
from driftdeck.games.planet_plunder.model.deck import NOTHING, Planet, area_of
from driftdeck.games.planet_plunder.model.moves import ALLOW, END_TURN, MOVE_SHIELD, PLACE, Move
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player
from driftdeck.games.planet_plunder.rules.cards import discard, draw, play_from_hand, shuffle_into_pile, take_at_random
from driftdeck.games.planet_plunder.rules.turns import bank_if_complete, end_turn, finish_play


def play(position: PlanetPlunderPosition, seat: Seat, move: Move) -> None:
    player = position.players[seat]
    if move.card != NOTHING:
        play_from_hand(position, player, move.card)
    pending = position.pending
    if pending is not None:
        _answer(position, player, move, pending)
    elif move.verb == END_TURN:
        if position.log is not None:
            position.tell("ended-turn", seat=seat, plays=position.deck.plays_per_turn - position.plays_left)
        end_turn(position)
    else:
        position.plays_left -= 1  # PP-8
        if move.rival == NOTHING:
            _play_for_self(position, player, move)
        else:
            _aim(position, move)


def _play_for_self(position: PlanetPlunderPosition, player: Player, move: Move) -> None:
    if move.verb == PLACE:  # PP-9
        _tell(position, "placed", move)
        player.areas.add(move.planet, 1)
        bank_if_complete(position, player, move.planet)
    elif move.verb == cards.DRAW_TWO:  # PP-19
        _tell(position, "played-draw-two", move)
        draw(position, player, cards.DRAW_TWO_COUNT)
        discard(position, cards.DRAW_TWO)  # afterwards, so that it cannot draw itself
    elif move.verb == MOVE_SHIELD:  # PP-12
        _tell(position, "moved-shield", move)
        player.shields.remove(move.source, 1)
        player.shields.add(move.planet, 1)
    else:
        _tell(position, "shielded", move)
        player.shields.add(move.planet, 1)
    finish_play(position, player, player)


def _aim(position: PlanetPlunderPosition, action: Move) -> None:
    _tell(position, "aimed", action)
    position.pending = action
    _ask(position, position.players[action.rival], action)


def _ask(position: PlanetPlunderPosition, player: Player, action: Move) -> None:
    """PP-21: whether a player is asked depends only on what everyone can see."""
    if player.hand.size > 0 and (position.noes == 0 or position.deck.counter_no):
        position.to_act = only(player.seat)
    else:
        _settle(position, action)


def _answer(position: PlanetPlunderPosition, player: Player, answer: Move, action: Move) -> None:
    """PP-20."""
    if answer.verb == ALLOW:
        _settle(position, action)
        return
    discard(position, cards.JUST_SAY_NO)
    position.noes += 1
    if position.log is not None:
        position.tell("said-no", seat=player.seat, noes=position.noes)
    _ask(position, position.players[action.rival if player.seat == position.turn else position.turn], action)


def _settle(position: PlanetPlunderPosition, action: Move) -> None:
    mover, rival = position.players[position.turn], position.players[action.rival]
    cancelled = position.noes % 2 == 1
    position.pending = None
    position.noes = 0
    discard(position, action.card)
    if cancelled:
        _tell(position, "cancelled", action)
    elif action.verb == cards.ATTACK:
        _attack(position, rival, action)
    elif action.verb == cards.TAKE_A_CARD:
        _take_a_card(position, mover, rival, action)
    elif action.verb == cards.TRADE:  # PP-16
        _tell(position, "traded", action)
        _hand_over(position, rival, mover, action.planet, 1)
        _hand_over(position, mover, rival, action.source, 1)
    elif action.verb == cards.STEAL:  # PP-15
        _tell(position, "stole", action)
        _hand_over(position, rival, mover, action.planet, 1)
    else:  # PP-17
        _tell(position, "captured", action)
        _hand_over(position, rival, mover, action.planet, rival.areas.count(action.planet))
    finish_play(position, mover, rival)


def _attack(position: PlanetPlunderPosition, rival: Player, action: Move) -> None:
    """PP-14."""
    if rival.shields.count(action.planet) > 0:
        _tell(position, "broke-shield", action)
        rival.shields.remove(action.planet, 1)
        discard(position, cards.SHIELD)
    else:
        _tell(position, "destroyed", action)
        rival.areas.remove(action.planet, 1)
        shuffle_into_pile(position, area_of(action.planet), 1)


def _take_a_card(position: PlanetPlunderPosition, thief: Player, victim: Player, action: Move) -> None:
    """PP-18. The victim may have spent their last card on a Just Say No."""
    if victim.hand.size == 0:
        _tell(position, "took-nothing", action)
        return
    card = take_at_random(position, thief, victim)
    if position.log is not None:
        secrets = {"taken": position.deck.card_ids[card]}
        position.confide("took", [thief.seat, victim.seat], secrets, **position.facts(action))


def _hand_over(position: PlanetPlunderPosition, giver: Player, taker: Player, planet: Planet, count: i64) -> None:
    giver.areas.remove(planet, count)
    taker.areas.add(planet, count)
    bank_if_complete(position, taker, planet)


def _tell(position: PlanetPlunderPosition, kind: str, move: Move) -> None:
    if position.log is not None:
        position.tell(kind, **position.facts(move))
