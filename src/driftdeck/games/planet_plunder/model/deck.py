# compiled
"""The pack and the options as numbers. Cards are numbered: the eight actions, then an area for each planet."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import empty_bag
from driftdeck.engine.ids import id_of
from driftdeck.games.planet_plunder.content import ACTION_NAMES, Content, Options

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


def area_of(planet: i64) -> i64:
    return FIRST_AREA + planet


def planets_among(cards: i64) -> i64:
    """The set of planets whose areas are in a set of cards."""
    return cards >> FIRST_AREA


@final
class Deck:
    """Shared by every position of one game, and never changed."""

    def __init__(self, players: i64, content: Content, options: Options) -> None:
        self.players = players
        self.starting_hand: i64 = content.starting_hand
        self.hand_limit: i64 = content.hand_limit
        self.draw_per_turn: i64 = content.draw_per_turn
        self.plays_per_turn: i64 = content.plays_per_turn
        self.secret_bonus: i64 = content.secret_bonus
        self.target: i64 = content.target
        self.counter_no: bool = options.counter_no
        self.round_limit: i64 = options.round_limit

        self.planet_ids: list[str] = [id_of(planet.name) for planet in content.planets]
        self.card_ids: list[str] = [id_of(name) for name in ACTION_NAMES] + self.planet_ids
        self.planet_count: i64 = len(self.planet_ids)
        self.kind_count: i64 = len(self.card_ids)
        self.set_sizes = vec[i64]([planet.areas for planet in content.planets])

        self.planet_cards = empty_bag(self.planet_count)  # PP-1
        self.cards = empty_bag(self.kind_count)
        for planet in range(self.planet_count):
            self.planet_cards.add(planet, 1)
            self.cards.add(area_of(planet), self.set_sizes[planet])  # PP-2
        for action in content.actions:
            self.cards.add(ACTION_NAMES.index(action.card), action.count)  # PP-3

    def set_size(self, planet: i64) -> i64:
        return self.set_sizes[planet]
