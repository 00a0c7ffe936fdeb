# compiled
"""All that stays the same through a game: the pack and the options, as numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model.packing import Load
from driftdeck.games.space_bastards.model.race_counts import RaceCounts

Planet = i64
Place = i64
Action = i64
Slot = i64
# Sets (see `bits`).
Planets = i64
Actions = i64
Seats = i64
Rounds = i64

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
    """`content.loading` fills it in. A place is a planet, or after the planets each seat's hold."""

    def __init__(self, players: int, race_ids: list[str], planet_ids: list[str], action_ids: list[str]) -> None:
        self.players: i64 = players
        self.planets: i64 = len(planet_ids)
        self.race_ids, self.planet_ids, self.action_ids = race_ids, planet_ids, action_ids
        self.closed_planets: i64 = 0
        self.quick_start = False
        self.ships_after_actions = False
        self.child_like_parent = False
        self.lock_used_cards = False
        self.treaty_vp: i64 = 0  # 0 in a game without treaties
        self.starting_coins: i64 = 0
        self.starting_eggs = vec[i64]()  # by seat
        self.second_action_cost: i64 = 0
        self.eggs_per_child: i64 = 0
        self.coins_per_vp: i64 = 0
        self.planet_round_range: i64 = 0
        self.ship_round_range: i64 = 0
        self.tokens: RaceCounts = 0
        self.starting_creatures: RaceCounts = 0
        self.race_cards: RaceCounts = 0
        self.strengths = vec[i64]()  # by race
        self.first_vp, self.second_vp = vec[i64](), vec[i64]()  # by planet
        self.empty_places: list[Load] = []
        self.rounds: i64 = 0
        self.ship_rounds: Rounds = 0
        self.scoring_rounds: Rounds = 0
        self.column: list[int] = []  # the actions, in the order in which they resolve
        self.enhance_costs = vec[i64]()  # by action

    def hold(self, seat: Seat) -> Place:
        return self.planets + seat

    def seat_after(self, seat: Seat) -> Seat:
        return i64(0) if seat + 1 == self.players else seat + 1

    def action_after(self, action: Action) -> Action:
        """The next in the column, the first after `NOTHING`, and `NOTHING` after the last."""
        found = action == NOTHING
        for each in self.column:
            if found:
                return each
            found = action == each
        return NOTHING
