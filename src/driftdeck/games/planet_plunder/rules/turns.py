# compiled
"""Set-up, the order of turns, banking and the end of the game."""

from typing import Final

from driftdeck.engine.bits import only
from driftdeck.engine.dice import combine
from driftdeck.engine.rules import Seat, leaders
from driftdeck.games.planet_plunder.model.deck import SHIELD, Planet
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player
from driftdeck.games.planet_plunder.rules.cards import draw, shuffle_into_pile

REACHED_TARGET: Final = "target"
ROUND_LIMIT: Final = "round-limit"


def set_up(position: PlanetPlunderPosition) -> None:
    deck = position.deck
    planet_cards = deck.planet_cards.copy()
    position.draw_pile.add_all(deck.cards)
    for player in position.players:
        player.secret = planet_cards.draw(position.dice)  # PP-4
        while player.hand.size < deck.starting_hand:  # PP-5
            player.hand.add(position.draw_pile.draw(position.dice), 1)
        if position.log is not None:
            cards = [deck.card_ids[card] for card in player.hand.listed()]
            secrets = {"planet": deck.planet_ids[player.secret], "cards": cards}
            position.confide("dealt", [player.seat], secrets, seat=player.seat, count=deck.starting_hand)
    _begin_turn(position, 0)  # PP-6


def end_turn(position: PlanetPlunderPosition) -> None:
    if position.turn + 1 < position.deck.players:
        _begin_turn(position, position.turn + 1)
    elif position.round < position.deck.round_limit:
        position.round += 1
        _begin_turn(position, 0)
    else:
        position.finish(leaders(position.scores()), ROUND_LIMIT, True)  # PP-26


def finish_play(position: PlanetPlunderPosition, mover: Player, rival: Player) -> None:
    """Goes on after a play that touched `rival`, who is the mover again if it touched nobody else."""
    target = position.deck.target
    if mover.score(position.deck) >= target:  # PP-25: the mover first
        position.finish(only(mover.seat), REACHED_TARGET, False)
    elif rival.score(position.deck) >= target:
        position.finish(only(rival.seat), REACHED_TARGET, False)
    elif position.plays_left == 0:  # PP-8
        end_turn(position)
    else:
        position.to_act = only(mover.seat)


def bank_if_complete(position: PlanetPlunderPosition, player: Player, planet: Planet) -> None:
    """PP-22, PP-23."""
    deck = position.deck
    if player.areas.count(planet) < deck.set_size(planet):
        return
    areas = player.areas.remove_all(planet)
    shields = player.shields.remove_all(planet)
    player.bank |= only(planet)
    player.banked_areas += areas
    if shields > 0:
        shuffle_into_pile(position, SHIELD, shields)
    if position.log is not None:
        facts = {"seat": player.seat, "planet": deck.planet_ids[planet], "points": areas, "shields": shields}
        bonus = deck.secret_bonus if planet == player.secret else 0
        position.remind("banked", [player.seat], {"bonus": bonus}, **facts)


def _begin_turn(position: PlanetPlunderPosition, seat: Seat) -> None:
    position.turn = seat
    position.plays_left = position.deck.plays_per_turn
    position.to_act = only(seat)
    if position.imagined:
        position.dice.state = position.luck = combine(position.luck, 0)
    if position.log is not None:
        position.tell("turn", seat=seat, round=position.round)
    draw(position, position.players[seat], position.deck.draw_per_turn)  # PP-7
