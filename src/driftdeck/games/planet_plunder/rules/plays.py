# compiled
"""What each move does, and the exchange of Just Say No cards."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.planet_plunder.knowledge.view import move_facts
from driftdeck.games.planet_plunder.model.deck import (
    ATTACK,
    DRAW_TWO,
    DRAW_TWO_COUNT,
    JUST_SAY_NO,
    NOTHING,
    SHIELD,
    STEAL,
    TAKE_A_CARD,
    TRADE,
    area_of,
)
from driftdeck.games.planet_plunder.model.moves import ALLOW, END_TURN, MOVE_SHIELD, PLACE, Move
from driftdeck.games.planet_plunder.model.position import Player, Table
from driftdeck.games.planet_plunder.rules.cards import discard, draw, play_from_hand, shuffle_into_pile, take_at_random
from driftdeck.games.planet_plunder.rules.turns import bank_if_complete, end_turn, finish_play


def play(table: Table, seat: i64, move: Move) -> None:
    player = table.players[seat]
    if move.card != NOTHING:
        play_from_hand(table, player, move.card)
    pending = table.pending
    if pending is not None:
        _answer(table, player, move, pending)
    elif move.verb == END_TURN:
        if table.log is not None:
            table.tell("ended-turn", seat=seat, plays=table.deck.plays_per_turn - table.plays_left)
        end_turn(table)
    else:
        table.plays_left -= 1  # PP-8
        if move.rival == NOTHING:
            _play_for_self(table, player, move)
        else:
            _aim(table, move)


def _play_for_self(table: Table, player: Player, move: Move) -> None:
    if move.verb == PLACE:  # PP-9
        _tell(table, "placed", move)
        player.areas.add(move.planet, 1)
        bank_if_complete(table, player, move.planet)
    elif move.verb == DRAW_TWO:  # PP-19
        _tell(table, "played-draw-two", move)
        draw(table, player, DRAW_TWO_COUNT)
        discard(table, DRAW_TWO)  # afterwards, so that it cannot draw itself
    elif move.verb == MOVE_SHIELD:  # PP-12
        _tell(table, "moved-shield", move)
        player.shields.remove(move.source, 1)
        player.shields.add(move.planet, 1)
    else:
        _tell(table, "shielded", move)
        player.shields.add(move.planet, 1)
    finish_play(table, player, player)


def _aim(table: Table, action: Move) -> None:
    _tell(table, "aimed", action)
    table.pending = action
    _ask(table, table.players[action.rival], action)


def _ask(table: Table, player: Player, action: Move) -> None:
    """PP-21: whether a player is asked depends only on what everyone can see."""
    if player.hand.size > 0 and (table.noes == 0 or table.deck.counter_no):
        table.to_act = only(player.seat)
    else:
        _settle(table, action)


def _answer(table: Table, player: Player, answer: Move, action: Move) -> None:
    """PP-20."""
    if answer.verb == ALLOW:
        _settle(table, action)
        return
    discard(table, JUST_SAY_NO)
    table.noes += 1
    if table.log is not None:
        table.tell("said-no", seat=player.seat, noes=table.noes)
    _ask(table, table.players[action.rival if player.seat == table.turn else table.turn], action)


def _settle(table: Table, action: Move) -> None:
    mover, rival = table.players[table.turn], table.players[action.rival]
    cancelled = table.noes % 2 == 1
    table.pending = None
    table.noes = 0
    discard(table, action.card)
    if cancelled:
        _tell(table, "cancelled", action)
    elif action.verb == ATTACK:
        _attack(table, rival, action)
    elif action.verb == TAKE_A_CARD:
        _take_a_card(table, mover, rival, action)
    elif action.verb == TRADE:  # PP-16
        _tell(table, "traded", action)
        _hand_over(table, rival, mover, action.planet, 1)
        _hand_over(table, mover, rival, action.source, 1)
    elif action.verb == STEAL:  # PP-15
        _tell(table, "stole", action)
        _hand_over(table, rival, mover, action.planet, 1)
    else:  # PP-17
        _tell(table, "captured", action)
        _hand_over(table, rival, mover, action.planet, rival.areas.count(action.planet))
    finish_play(table, mover, rival)


def _attack(table: Table, rival: Player, action: Move) -> None:
    """PP-14."""
    if rival.shields.count(action.planet) > 0:
        _tell(table, "broke-shield", action)
        rival.shields.remove(action.planet, 1)
        discard(table, SHIELD)
    else:
        _tell(table, "destroyed", action)
        rival.areas.remove(action.planet, 1)
        shuffle_into_pile(table, area_of(action.planet), 1)


def _take_a_card(table: Table, thief: Player, victim: Player, action: Move) -> None:
    """PP-18. The victim may have spent their last card on a Just Say No."""
    if victim.hand.size == 0:
        _tell(table, "took-nothing", action)
        return
    card = take_at_random(table, thief, victim)
    if table.log is not None:
        secrets = {"taken": table.deck.card_ids[card]}
        table.confide("took", [thief.seat, victim.seat], secrets, **move_facts(table, action))


def _hand_over(table: Table, giver: Player, taker: Player, planet: i64, count: i64) -> None:
    giver.areas.remove(planet, count)
    taker.areas.add(planet, count)
    bank_if_complete(table, taker, planet)


def _tell(table: Table, kind: str, move: Move) -> None:
    if table.log is not None:
        table.tell(kind, **move_facts(table, move))
