# compiled
"""The pack and the options as numbers. Cards are numbered: the eight actions, then an area for each planet."""

from collections.abc import Mapping
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import full_bag
from driftdeck.engine.bits import gathered

Card = i64
Planet = i64
Cards = i64  # a set (see `bits`)
Planets = i64  # a set

SHIELD: Final = 0
ATTACK: Final = 1
TAKE_A_CARD: Final = 2
JUST_SAY_NO: Final = 3
STEAL: Final = 4
TRADE: Final = 5
DRAW_TWO: Final = 6
PLANET_CAPTURE: Final = 7
FIRST_AREA: Final = 8
NOTHING: Final = -1

DRAW_TWO_COUNT: Final = 2


def area_of(planet: Planet) -> Card:
    return FIRST_AREA + planet


def planets_among(cards: Cards) -> Planets:
    """The set of planets whose areas are in a set of cards."""
    return cards >> FIRST_AREA


@final
class Deck:
    """Shared by every position of one game, and never changed."""

    def __init__(
        self, players: i64, settings: Mapping[str, Any], actions: dict[str, int], planets: dict[str, int]
    ) -> None:
        """`settings` are the pack's and the options, by name. The others give the number of cards for each id."""
        self.players = players
        self.starting_hand: i64 = settings["starting_hand"]
        self.hand_limit: i64 = settings["hand_limit"]
        self.draw_per_turn: i64 = settings["draw_per_turn"]
        self.plays_per_turn: i64 = settings["plays_per_turn"]
        self.secret_bonus: i64 = settings["secret_bonus"]
        self.target: i64 = settings["target"]
        self.counter_no: bool = settings["counter_no"]
        self.round_limit: i64 = settings["round_limit"]

        self.planet_ids: list[str] = list(planets)
        self.card_ids: list[str] = [*actions, *planets]
        self.planet_count: i64 = len(self.planet_ids)
        self.kind_count: i64 = len(self.card_ids)
        self.set_sizes = vec[i64](list(planets.values()))
        self.capturable: Planets = gathered([planet for planet, size in enumerate(planets.values()) if size > 2])

        self.planet_cards = full_bag([1] * len(planets))  # PP-1
        self.cards = full_bag([*actions.values(), *planets.values()])  # PP-2, PP-3

    def set_size(self, planet: Planet) -> i64:
        return self.set_sizes[planet]
