# compiled
"""A SpaceShipped position: plain data, and the questions that several rules ask of it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, rest, size
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position
from driftdeck.games.spaceshipped.model import phases, pieces, questions
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card, Cards, Deck, Script
from driftdeck.games.spaceshipped.model.row import Row, empty_row

PLAYER: Final = 1  # the set of seats that holds the only one
FULL_ROW: Final = 3

# What is remembered of each of this turn's two encounters, for the player to read.
WEALTH_CHANGE: Final = 0
CONDITION_CHANGE: Final = 1
CARGO_CHANGE: Final = 2
ENEMY_CHANGE: Final = 3
SKIPPED: Final = 4
OUTCOME_SIZE: Final = 5
OUTCOME_NAMES: Final = ("wealth", "condition", "cargo", "enemy", "skipped")


@final
class SpaceShippedPosition(Position):
    """`backs` gives each card's Colony side, and `flipped` is the set of cards of which both sides have been seen.

    `effect` is the one to run next, or the one that waits for an answer. `routines_run` counts this turn's
    `each_turn` abilities. `price_changes`, `closed` (a set of goods) and `traded` hold for this turn's Market.
    `backs` and `price_changes` are replaced and never written to, so that copies can share them.
    """

    def __init__(
        self, dice: Dice, deck: Deck, backs: vec[i64], colonies: Row, upgrades: Row, resources: Row, outcomes: vec[i64]
    ) -> None:
        super().__init__(dice)
        self.deck = deck
        self.backs = backs
        self.flipped: Cards = 0
        self.colonies = colonies
        self.upgrades = upgrades
        self.resources = resources
        self.loadout = deck.starting_loadout
        self.cargo: Cards = 0
        self.captured: Cards = 0
        self.wealth: i64 = pieces.STARTING_WEALTH
        self.condition = deck.starting_loadout.best_condition
        self.enemy = deck.stages[0].start
        self.turn: i64 = 0
        self.phase: i64 = phases.UPKEEP
        self.question: i64 = questions.NO_QUESTION
        self.effect: pieces.EffectNumber = NOTHING
        self.routines_run: i64 = 0
        self.price_changes = deck.no_price_changes
        self.closed: i64 = 0
        self.traded: Cards = 0
        self.outcomes = outcomes

    def colony_at(self, place: i64) -> pieces.ColonySide:
        return self.deck.colonies[self.backs[self.colonies.at(place)]]

    def stage(self) -> i64:
        return 1 if self.captured else 0

    def enemy_distance(self) -> i64:
        """The Enemy value still to run down, in both stages."""
        return self.enemy + (0 if self.captured else self.deck.stages[1].start)

    def script(self) -> Script:
        """The effects that are running. There are none in the Market."""
        if self.phase == phases.ORBITAL:
            return self.colony_at(phases.ORBITAL).orbital
        if self.phase == phases.PLANETSIDE:
            return self.colony_at(phases.PLANETSIDE).planetside
        if self.phase == phases.UPKEEP:
            return self.loadout.routines[self.routines_run - 1]
        return self.deck.stages[0].on_capture

    def free_spaces(self) -> i64:
        return self.loadout.capacity - size(self.cargo)

    def crystals_held(self) -> i64:
        return size(self.cargo & self.deck.crystals)

    def is_closed(self, good: pieces.Good) -> bool:
        return has(self.closed, good)

    def item_price(self, good: pieces.Good, side: i64) -> i64:
        printed = self.deck.crystal_price if good == pieces.CRYSTAL else self.colony_at(phases.MARKET).prices[good]
        return self._changed(printed, side + good)

    def buying_price(self, card: Card) -> i64:
        return self.item_price(self.deck.fronts[card].item, pieces.BUYING)

    def selling_price(self, card: Card) -> i64:
        return self.item_price(self.deck.fronts[card].item, pieces.SELLING)

    def upgrade_price(self, card: Card) -> i64:
        front = self.deck.fronts[card]
        return self._changed(front.cost, pieces.BUYING + front.kind)

    def passes(self, branch: pieces.Branch) -> bool:
        test = branch.test
        if test == pieces.ALWAYS:
            return True
        if test == pieces.HOLDS:
            return self.cargo & branch.operand != 0
        if test == pieces.INSTALLED:
            return self.loadout.cards & branch.operand != 0
        if test == pieces.WEALTH_AT_LEAST:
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
        if self.phase <= phases.PLANETSIDE:
            self.outcomes[self.phase * OUTCOME_SIZE + what] += change

    def outcome(self, phase: i64) -> list[int]:
        return [self.outcomes[phase * OUTCOME_SIZE + what] for what in range(OUTCOME_SIZE)]

    def copy(self) -> "SpaceShippedPosition":
        colonies, upgrades, resources = self.colonies.copy(), self.upgrades.copy(), self.resources.copy()
        dice = self.dice.copy()
        other = SpaceShippedPosition(dice, self.deck, self.backs, colonies, upgrades, resources, self.outcomes[:])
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
        other.effect = self.effect
        other.routines_run = self.routines_run
        other.price_changes = self.price_changes
        other.closed = self.closed
        other.traded = self.traded
        return other

    def _changed(self, printed: i64, change: i64) -> i64:
        """SS-17."""
        price = printed + self.price_changes[change] + self.loadout.price_changes[change]
        return price if price > 0 else 0


def bare_position(deck: Deck, dice: Dice, backs: vec[i64]) -> SpaceShippedPosition:
    """A position with the starters installed, and no card in any row."""
    outcomes = zeros(2 * OUTCOME_SIZE)
    return SpaceShippedPosition(dice, deck, backs, empty_row(), empty_row(), empty_row(), outcomes)
