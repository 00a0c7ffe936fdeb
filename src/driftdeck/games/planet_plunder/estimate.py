# compiled
"""Guesses who will win from a position, so that a rollout can stop early."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.games.planet_plunder.deck import JUST_SAY_NO, PLANET_CAPTURE, STEAL, area_of, planets_among
from driftdeck.games.planet_plunder.table import Player, Table

# What each thing is worth, in banked points.
HELD_SET: Final = 0.7  # for each point of an unfinished set, times the square of how far along it is
EXPOSED_SET: Final = 0.75  # the share of that which is left while it lies on the table without a shield
STRONG_CARD: Final = 0.3
ANY_CARD: Final = 0.08


def winning_chance(table: Table, seat: i64) -> float:
    total = 0.0
    for player in table.players:
        total += _odds(table, player)
    return _odds(table, table.players[seat]) / total


def _odds(table: Table, player: Player) -> float:
    """Rises steeply, and smoothly, with the share of the target that the player has in prospect."""
    base = 1.0 + 0.5 * _prospects(table, player) / float(table.deck.target)
    for _ in range(4):  # the 16th power
        base *= base
    return base


def _prospects(table: Table, player: Player) -> float:
    deck, hand = table.deck, player.hand
    strong_cards = hand.count(STEAL) + hand.count(PLANET_CAPTURE) + hand.count(JUST_SAY_NO)
    prospects = float(player.score(deck)) + STRONG_CARD * float(strong_cards) + ANY_CARD * float(hand.size)
    planets = player.sets() | planets_among(hand.kinds)
    while planets:
        planet = first(planets)
        planets = rest(planets)
        size = deck.set_size(planet)
        progress = float(player.areas.count(planet) + hand.count(area_of(planet))) / float(size)
        points = float(size + (deck.secret_bonus if planet == player.secret else 0))
        prospects += HELD_SET * points * progress * progress * (EXPOSED_SET if has(player.open_sets(), planet) else 1.0)
    return prospects
