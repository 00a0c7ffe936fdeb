# compiled
"""Set-up, the order of turns, banking and the end of the game."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.rules import leaders
from driftdeck.games.planet_plunder.model.deck import SHIELD
from driftdeck.games.planet_plunder.model.position import Player, Table
from driftdeck.games.planet_plunder.rules.cards import draw, shuffle_into_pile

REACHED_TARGET: Final = "target"
ROUND_LIMIT: Final = "round-limit"


def set_up(table: Table) -> None:
    deck = table.deck
    planet_cards = deck.planet_cards.copy()
    table.draw_pile.add_all(deck.cards)
    for player in table.players:
        player.secret = planet_cards.draw(table.dice)  # PP-4
        for _ in range(deck.starting_hand):  # PP-5
            player.hand.add(table.draw_pile.draw(table.dice), 1)
        if table.log is not None:
            cards = [deck.card_ids[card] for card in player.hand.listed()]
            secrets = {"planet": deck.planet_ids[player.secret], "cards": cards}
            table.confide("dealt", [player.seat], secrets, seat=player.seat, count=deck.starting_hand)
    _begin_turn(table, 0)  # PP-6


def end_turn(table: Table) -> None:
    if table.turn + 1 < table.deck.players:
        _begin_turn(table, table.turn + 1)
    elif table.round < table.deck.round_limit:
        table.round += 1
        _begin_turn(table, 0)
    else:
        table.finish(leaders(table.scores()), ROUND_LIMIT, True)  # PP-26


def finish_play(table: Table, mover: Player, rival: Player) -> None:
    """Goes on after a play that touched `rival`, who is the mover again if it touched nobody else."""
    target = table.deck.target
    if mover.score(table.deck) >= target:  # PP-25: the mover first
        table.finish(only(mover.seat), REACHED_TARGET, False)
    elif rival.score(table.deck) >= target:
        table.finish(only(rival.seat), REACHED_TARGET, False)
    elif table.plays_left == 0:  # PP-8
        end_turn(table)
    else:
        table.to_act = only(mover.seat)


def bank_if_complete(table: Table, player: Player, planet: i64) -> None:
    """PP-22, PP-23."""
    deck = table.deck
    if player.areas.count(planet) < deck.set_size(planet):
        return
    areas = player.areas.remove_all(planet)
    shields = player.shields.remove_all(planet)
    player.bank |= only(planet)
    player.banked_areas += areas
    if shields > 0:
        shuffle_into_pile(table, SHIELD, shields)
    if table.log is not None:
        facts = {"seat": player.seat, "planet": deck.planet_ids[planet], "points": areas, "shields": shields}
        bonus = deck.secret_bonus if planet == player.secret else 0
        table.remind("banked", [player.seat], {"bonus": bonus}, **facts)


def _begin_turn(table: Table, seat: i64) -> None:
    table.turn = seat
    table.plays_left = table.deck.plays_per_turn
    table.to_act = only(seat)
    if table.log is not None:
        table.tell("turn", seat=seat, round=table.round)
    draw(table, table.players[seat], table.deck.draw_per_turn)  # PP-7
