# compiled
"""What bears on a player's chances, so that a rollout can stop early. Points count as shares of the target."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.features import Features
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.content import ACTION_NAMES
from driftdeck.games.planet_plunder.model.deck import FIRST_AREA, STEAL, TRADE, Planet, area_of, planets_among
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player

IN_HAND: Final = [f"{name} in hand" for name in ACTION_NAMES]
NEEDS: Final = [f"needs {points}" for points in ("2 or fewer", "3", "4", "5", "6", "7 or more")]
WAITS: Final = ["on turn", "next", "waits"]

# How a set stands, by where the areas are that its owner has neither placed nor in hand.
STANDINGS: Final = [
    "complete", "one to plunder", "one in the open", "one in the pile", "one shielded", "one in a hand",
    "two in reach", "two out of reach", "far off",
]  # fmt: skip
COMPLETE: Final = 0
TO_PLUNDER: Final = 1
IN_THE_OPEN: Final = 2
IN_THE_PILE: Final = 3
SHIELDED: Final = 4
IN_A_HAND: Final = 5
TWO_IN_REACH: Final = 6
TWO_OUT_OF_REACH: Final = 7
FAR_OFF: Final = 8
SETS: Final = [f"{standing}, {safety}" for standing in STANDINGS for safety in ("safe", "exposed")]
WINS: Final = [f"a win with {standing}" for standing in STANDINGS]


def describe(position: PlanetPlunderPosition, seat: Seat, features: Features) -> None:
    deck, player = position.deck, position.players[seat]
    best: i64 = 0
    for each in position.players:
        best = max(best, each.score(deck))
    features.stage = min(1.0, float(best) / float(deck.target))
    features.add("banked", float(player.score(deck)) / float(deck.target))
    features.add(NEEDS[max(i64(0), min(deck.target - player.score(deck) - 2, i64(5)))], 1.0)
    wait = (seat - position.turn) % deck.players
    features.add(WAITS[min(wait, i64(2))], 1.0)
    areas = player.hand.size
    actions = player.hand.kinds & (1 << FIRST_AREA) - 1
    while actions:
        card = first(actions)
        actions = rest(actions)
        areas -= player.hand.count(card)
        features.add(IN_HAND[card], 0.4 + 0.6 * float(player.hand.count(card)))
    features.add("areas in hand", float(areas) / float(deck.hand_limit))
    lost = player.hand.size + deck.draw_per_turn - deck.hand_limit
    if wait > 0 and lost > 0:
        features.add("draws lost", float(lost))
    features.add("shields", float(player.shields.size))
    _describe_sets(position, player, wait == 0, features)


def _describe_sets(position: PlanetPlunderPosition, player: Player, on_turn: bool, features: Features) -> None:
    deck = position.deck
    needed, target = deck.target - player.score(deck), float(deck.target)
    complete: i64 = 0
    ready: i64 = 0  # the points that it could bank this turn
    plays = position.plays_left
    best: i64 = 0  # and the most of two sets that are one area short
    second: i64 = 0
    nearest: i64 = FAR_OFF  # of the sets that would win alone
    planets = player.sets() | planets_among(player.hand.kinds)
    while planets:
        planet = first(planets)
        planets = rest(planets)
        size, held = deck.set_size(planet), player.hand.count(area_of(planet))
        points = size + deck.secret_bonus * i64(planet == player.secret)
        missing = size - held - player.areas.count(planet)
        standing = _standing(position, player, planet, missing)
        features.add(SETS[2 * standing + i64(has(player.open_sets(), planet))], float(points) / target)
        if points >= needed:
            nearest = min(nearest, standing)
        if standing <= TO_PLUNDER and held + missing <= plays:
            plays -= held + missing
            ready += points
        if missing == 0:
            complete += points
        elif missing == 1:
            best, second = max(best, points), max(second, min(best, points))
    features.add("exposed", float(player.areas.size) / target if player.open_sets() else 0.0)
    features.add("short, with complete sets", float(max(i64(0), needed - complete)) / target)
    features.add("short, with one more area", float(max(i64(0), needed - complete - best)) / target)
    features.add("short, with two more areas", float(max(i64(0), needed - complete - best - second)) / target)
    if nearest < FAR_OFF:
        features.add(WINS[nearest], 1.0)
    if complete + best >= needed:
        features.add("holds a win" if complete >= needed else "one area from a win", 1.0)
    if on_turn:
        features.add("can bank now", float(ready) / target)
        features.add("can win now", 1.0 if ready >= needed else 0.0)


def _standing(position: PlanetPlunderPosition, player: Player, planet: Planet, missing: i64) -> i64:
    if missing == 0:
        return COMPLETE
    if missing > 2:
        return FAR_OFF
    in_pile = position.draw_pile.count(area_of(planet))
    in_the_open: i64 = 0
    shielded = False
    for rival in position.players:
        if rival is not player and has(rival.sets(), planet):
            if has(rival.shields.kinds, planet):
                shielded = True
            else:
                in_the_open += rival.areas.count(planet)
    if missing == 2:
        return TWO_IN_REACH + i64(in_pile + in_the_open < missing)
    if in_the_open:
        held = player.hand.kinds
        can_trade = has(held, TRADE) and player.open_sets() & ~(1 << planet) != 0
        return IN_THE_OPEN - i64(has(held, STEAL) or can_trade)
    return i64(IN_THE_PILE) if in_pile else IN_A_HAND - i64(shielded)
