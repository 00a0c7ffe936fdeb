# compiled
"""A SpaceShipped position: plain data, and the questions that several rules ask of it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.dice import Dice
from driftdeck.engine.lots import size
from driftdeck.engine.rules import Position
from driftdeck.games.spaceshipped.model.pieces import (
    ALWAYS,
    BUYING,
    CRYSTAL,
    HOLDS,
    INSTALLED,
    NOTHING,
    SELLING,
    STARTING_WEALTH,
    WEALTH_AT_LEAST,
    Branch,
    ColonySide,
    Deck,
    Script,
)
from driftdeck.games.spaceshipped.model.row import Row, empty_row

PLAYER: Final = 1  # the set of seats that holds the only one
FULL_ROW: Final = 3

# Phases. The first three are also the places in the Colony row of the cards that they use (SS-10).
ORBITAL: Final = 0
PLANETSIDE: Final = 1
MARKET: Final = 2
SHIFT: Final = 3
UPKEEP: Final = 4
PHASE_NAMES: Final = ("orbital", "planetside", "market", "shift", "upkeep")

# What the player is asked.
NO_QUESTION: Final = 0
WHAT_TO_TRADE: Final = 1
WHETHER_TO_SKIP: Final = 2
WHICH_OPTION: Final = 3
WHAT_TO_LOSE: Final = 4
WHAT_TO_TAKE: Final = 5
WHAT_TO_REMOVE: Final = 6
QUESTION_NAMES: Final = ("", "trade", "skip", "choose", "lose", "take", "remove")

# What is remembered of each of this turn's two encounters, for the player to read.
WEALTH_CHANGE: Final = 0
CONDITION_CHANGE: Final = 1
CARGO_CHANGE: Final = 2
ENEMY_CHANGE: Final = 3
SKIPPED: Final = 4
OUTCOME_SIZE: Final = 5
OUTCOME_NAMES: Final = ("wealth", "condition", "cargo", "enemy", "skipped")


@final
class Table(Position):
    """`backs` gives each card's Colony side, and `flipped` is the set of cards of which both sides have been seen.

    `step` is the effect to run next, or the one that waits for an answer. `routines_run` counts this turn's
    `each_turn` abilities. `price_changes`, `closed` (a set of goods) and `traded` hold for this turn's Market.
    `backs` and `price_changes` are replaced and never written to, so that copies can share them.
    """

    def __init__(
        self, dice: Dice, deck: Deck, backs: vec[i64], colonies: Row, upgrades: Row, resources: Row, outcomes: vec[i64]
    ) -> None:
        super().__init__(dice)
        self.deck = deck
        self.backs = backs
        self.flipped: i64 = 0
        self.colonies = colonies
        self.upgrades = upgrades
        self.resources = resources
        self.loadout = deck.starting_loadout
        self.cargo: i64 = 0
        self.captured: i64 = 0
        self.wealth: i64 = STARTING_WEALTH
        self.condition = deck.starting_loadout.best_condition
        self.enemy = deck.stages[0].start
        self.turn: i64 = 0
        self.phase: i64 = UPKEEP
        self.question: i64 = NO_QUESTION
        self.step: i64 = NOTHING
        self.routines_run: i64 = 0
        self.price_changes = deck.no_price_changes
        self.closed: i64 = 0
        self.traded: i64 = 0
        self.outcomes = outcomes

    def colony_at(self, place: i64) -> ColonySide:
        return self.deck.colonies[self.backs[self.colonies.at(place)]]

    def stage(self) -> i64:
        return 1 if self.captured else 0

    def script(self) -> Script:
        """The effects that are running. There are none in the Market."""
        if self.phase == ORBITAL:
            return self.colony_at(ORBITAL).orbital
        if self.phase == PLANETSIDE:
            return self.colony_at(PLANETSIDE).planetside
        if self.phase == UPKEEP:
            return self.loadout.routines[self.routines_run - 1]
        return self.deck.stages[0].on_capture

    def free_spaces(self) -> i64:
        return self.loadout.capacity - size(self.cargo)

    def crystals_held(self) -> i64:
        return size(self.cargo & self.deck.crystals)

    def is_closed(self, good: i64) -> bool:
        return has(self.closed, good)

    def item_price(self, good: i64, side: i64) -> i64:
        printed = self.deck.crystal_price if good == CRYSTAL else self.colony_at(MARKET).prices[good]
        return self._changed(printed, side + good)

    def buying_price(self, card: i64) -> i64:
        return self.item_price(self.deck.fronts[card].item, BUYING)

    def selling_price(self, card: i64) -> i64:
        return self.item_price(self.deck.fronts[card].item, SELLING)

    def upgrade_price(self, card: i64) -> i64:
        front = self.deck.fronts[card]
        return self._changed(front.cost, BUYING + front.kind)

    def passes(self, branch: Branch) -> bool:
        test = branch.test
        if test == ALWAYS:
            return True
        if test == HOLDS:
            return self.cargo & branch.operand != 0
        if test == INSTALLED:
            return self.loadout.cards & branch.operand != 0
        if test == WEALTH_AT_LEAST:
            return self.wealth >= branch.operand
        return self.condition > self.loadout.hull

    def protection(self, script: Script) -> i64:
        """How much the installed cards take off each of the script's damages."""
        total: i64 = 0
        cards = self.loadout.cards
        while cards:
            total += script.reductions[first(cards)]
            cards = rest(cards)
        return total

    def note(self, what: i64, change: i64) -> None:
        """Adds to the outcome of the encounter in progress, if one is."""
        if self.phase <= PLANETSIDE:
            self.outcomes[self.phase * OUTCOME_SIZE + what] += change

    def outcome(self, phase: i64) -> list[int]:
        return [self.outcomes[phase * OUTCOME_SIZE + what] for what in range(OUTCOME_SIZE)]

    def copy(self) -> "Table":
        colonies, upgrades, resources = self.colonies.copy(), self.upgrades.copy(), self.resources.copy()
        other = Table(self.dice.copy(), self.deck, self.backs, colonies, upgrades, resources, self.outcomes[:])
        other.copy_progress(self)
        other.flipped = self.flipped
        other.loadout = self.loadout
        other.cargo = self.cargo
        other.captured = self.captured
        other.wealth = self.wealth
        other.condition = self.condition
        other.enemy = self.enemy
        other.turn = self.turn
        other.phase = self.phase
        other.question = self.question
        other.step = self.step
        other.routines_run = self.routines_run
        other.price_changes = self.price_changes
        other.closed = self.closed
        other.traded = self.traded
        return other

    def _changed(self, printed: i64, change: i64) -> i64:
        """SS-17."""
        price = printed + self.price_changes[change] + self.loadout.price_changes[change]
        return price if price > 0 else 0


def bare_table(deck: Deck, dice: Dice, backs: vec[i64]) -> Table:
    """A table with the starters installed, and no card in any row."""
    return Table(dice, deck, backs, empty_row(), empty_row(), empty_row(), vec[i64]([0] * (2 * OUTCOME_SIZE)))
