# compiled
"""All that stays the same through a game: the pack and the options, as numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import gathered
from driftdeck.engine.ids import id_of
from driftdeck.games.space_bastards.content.schema import EFFECTS, Content, Options
from driftdeck.games.space_bastards.model.packing import Load, packer_for
from driftdeck.games.space_bastards.model.race_counts import from_list

NOTHING: Final = -1

# Actions are numbered by their effect, whatever a pack calls them and wherever it puts them in the column.
LOVE: Final = 0
WAR: Final = 1
FOOD: Final = 2
TRADE: Final = 3
DIPLOMACY: Final = 4
MIGRATION: Final = 5
MUTATION: Final = 6
REPLACEMENT: Final = 7
ACTIONS: Final[i64] = 8
ALL_CARDS: Final[i64] = 255

# Each action but Replacement has a left and a right race card. A slot is `2 * action + side`.
SIDES: Final = ("left", "right")
SLOTS: Final[i64] = 14

# SB-35 ranks by creatures, then by cells. A strength is both in one number, so a creature outweighs any cells.
CREATURE: Final[i64] = 64


@final
class Board:
    """A place is a planet, or after the planets each seat's hold."""

    def __init__(self, players: int, content: Content, options: Options) -> None:
        self.players: i64 = players
        self.planets: i64 = len(content.planets)
        self.closed_planets: i64 = content.closed_with(players)
        self.quick_start = options.quick_start
        self.ships_after_actions = options.ships_after_actions

        self.starting_coins: i64 = content.starting_coins
        self.second_action_cost: i64 = content.second_action_cost
        self.eggs_per_child: i64 = content.eggs_per_child
        self.coins_per_vp: i64 = content.coins_per_vp
        self.planet_round_range: i64 = content.planet_round_range
        self.ship_round_range: i64 = content.ship_round_range

        races = content.races
        self.race_ids = [id_of(race.name) for race in races]
        self.tokens = from_list([race.tokens for race in races])
        self.starting_creatures = from_list([content.starting_creatures] * len(races))
        self.race_cards = from_list([race.cards for race in races])
        self.strengths = vec[i64]([CREATURE + race.shape.count("#") for race in races])

        self.planet_ids = [id_of(planet.name) for planet in content.planets]
        self.first_vp = vec[i64]([planet.first_vp for planet in content.planets])
        self.second_vp = vec[i64]([planet.second_vp for planet in content.planets])
        shapes = tuple([race.shape for race in races])
        grids = [planet.grid for planet in content.planets] + [content.hold] * players
        self.empty_places: list[Load] = [packer_for(grid, shapes).load(0) for grid in grids]

        self.rounds: i64 = len(content.track)
        self.ship_rounds = gathered([space.round for space in content.track if space.kind == "ship"])
        self.scoring_rounds = gathered([space.round for space in content.track if space.score_after])

        self.column = [EFFECTS.index(action.effect) for action in content.actions]
        actions = [content.actions[self.column.index(action)] for action in range(len(EFFECTS))]
        self.action_ids = [id_of(action.name) for action in actions]
        self.enhance_costs = vec[i64]([NOTHING if each.enhance_cost is None else each.enhance_cost for each in actions])

    def hold(self, seat: i64) -> i64:
        return self.planets + seat

    def seat_after(self, seat: i64) -> i64:
        return 0 if seat + 1 == self.players else seat + 1

    def action_after(self, action: i64) -> i64:
        """The next in the column, the first after `NOTHING`, and `NOTHING` after the last."""
        found = action == NOTHING
        for each in self.column:
            if found:
                return each
            found = action == each
        return NOTHING
