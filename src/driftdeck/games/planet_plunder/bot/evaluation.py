# compiled
"""What bears on a player's chances, so that a rollout can stop early. Points count as shares of the target."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.features import Features
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.content import ACTION_NAMES
from driftdeck.games.planet_plunder.model.deck import FIRST_AREA, area_of, planets_among
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player

IN_HAND: Final = [f"{name} in hand" for name in ACTION_NAMES]


def describe(position: PlanetPlunderPosition, seat: Seat, features: Features) -> None:
    deck, player = position.deck, position.players[seat]
    best: i64 = 0
    for each in position.players:
        best = max(best, each.score(deck))
    features.stage = min(1.0, float(best) / float(deck.target))
    banked = float(player.score(deck)) / float(deck.target)
    features.add("banked", banked)
    features.add("banked, squared", banked * banked)
    wait = (seat - position.turn) % deck.players
    features.add("turns to wait", float(wait) / float(deck.players))
    features.add("on turn", float(wait == 0))
    features.add("hand", float(player.hand.size) / float(deck.hand_limit))
    for card in range(FIRST_AREA):
        features.add(IN_HAND[card], float(player.hand.count(card)))
    _describe_sets(position, player, wait == 0, features)


def _describe_sets(position: PlanetPlunderPosition, player: Player, on_turn: bool, features: Features) -> None:
    deck = position.deck
    needed = deck.target - player.score(deck)
    started = hidden = exposed = shielded = 0.0
    complete: i64 = 0
    one_short: i64 = 0
    planets = player.sets() | planets_among(player.hand.kinds)
    while planets:
        planet = first(planets)
        planets = rest(planets)
        size, placed, held = deck.set_size(planet), player.areas.count(planet), player.hand.count(area_of(planet))
        points = size + (deck.secret_bonus if planet == player.secret else 0)
        progress = float(placed + held) / float(size)
        started += float(points) * progress
        each_area = float(points) * progress / float(size)
        hidden += each_area * float(held)
        if has(player.open_sets(), planet):
            exposed += each_area * float(placed)
        else:
            shielded += each_area * float(placed)
        if placed + held == size:
            complete += points
        elif placed + held == size - 1:
            one_short = max(one_short, points)
    target = float(deck.target)
    features.add("areas", started / target)
    features.add("progress in hand", hidden / target)
    features.add("progress exposed", exposed / target)
    features.add("progress shielded", shielded / target)
    features.add("complete sets", float(complete) / target)
    features.add("best set one short", float(one_short) / target)
    if complete >= needed:
        features.add("holds a win, on turn" if on_turn else "holds a win", 1.0)
    elif complete + one_short >= needed:
        features.add("one area from a win, on turn" if on_turn else "one area from a win", 1.0)
