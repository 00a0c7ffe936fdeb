"""Positions written as a player would describe them."""

from collections import Counter
from functools import cache

import driftdeck
from tests.support.saved import whole as whole

SIZES = {
    "mercury": 3, "venus": 3, "earth": 3, "mars": 3, "ceres": 3, "jupiter": 4,
    "saturn": 4, "uranus": 3, "neptune": 3, "pluto": 2, "charon": 2, "eris": 2,
}  # fmt: skip
ACTIONS = {
    "shield": 7, "attack": 8, "take-a-card": 6, "just-say-no": 4,
    "steal": 4, "trade": 5, "draw-two": 7, "planet-capture": 2,
}  # fmt: skip
DECK = Counter(SIZES | ACTIONS)

load = cache(driftdeck.load)


def position(hands=(), tables=(), banks=(), secrets="", pile=None, game=None, seed=0, players=3, **fields):
    """Seat 0's turn, after its draw. `tables={1: "mars mars shield, venus"}` gives seat 1 two sets.

    Cards that are not named lie in the draw pile or, if `pile` lists that, in the discard pile.
    """
    game = game or load("planet-plunder", players)
    saved = game.new(seed).to_dict()
    table, rest = saved["position"], DECK.copy()
    secrets = secrets.split() or ["ceres", "uranus", "neptune", "mercury"]
    for seat, player in enumerate(table["players"]):
        sets = [each.split() for each in dict(tables).get(seat, "").split(",") if each]
        player.update(
            secret=secrets[seat],
            hand=dict(hands).get(seat, "").split(),
            areas=[card for each in sets for card in each if card != "shield"],
            shields=[each[0] for each in sets for card in each if card == "shield"],
            bank=dict(banks).get(seat, "").split(),
            memory={},
        )
        rest.subtract(player["hand"] + [card for each in sets for card in each])
        rest.subtract({planet: SIZES[planet] for planet in player["bank"]})
    table["draw_pile"] = list(rest.elements()) if pile is None else pile.split()
    table["discards"] = list((rest - Counter(table["draw_pile"])).elements())
    table["top_discard"] = table["discards"][0] if table["discards"] else None
    table.update(fields)
    saved["to_act"] = [table["turn"]]
    return game.from_dict(saved)


def sets(state, seat):
    """A seat's table, in the words that `position` takes."""
    found = state.view(None)["players"][seat]["sets"].items()
    return ", ".join(" ".join([planet] * held["areas"] + ["shield"] * held["shields"]) for planet, held in found)


def hand(state, seat):
    return state.view(seat)["hand"]
