# compiled
"""A SpaceShipped position: plain data, and the questions that several rules ask of it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, size
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position
from driftdeck.games.spaceshipped.model import phases, pieces, questions, scripts
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card, Cards, Deck
from driftdeck.games.spaceshipped.model.row import Row, empty_row
from driftdeck.games.spaceshipped.model.scripts import EffectNumber, Script, Waiting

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
@mypyc_attr(free_list_len=1)
class SpaceShippedPosition(Position):
    """`backs` gives each card's Colony side, and `flipped` is the set of cards of which both sides have been seen.

    `effect` is the one to run next, or the one that waits for an answer. `routines_run` counts this turn's
    `each_turn` abilities. `price_changes`, `closed` (a set of goods) and `traded` hold for this turn's Market.
    `backs` and `price_changes` are replaced and never written to, so that copies can share them.

    `breach` is the hull that has been lost while shields are up. `waiting`, `depth`, `fired` and `spent` are for
    triggers. `met_orbital` and `met_planetside` are the Colonies of this turn's encounters, once their row has changed.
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
        self.breach: i64 = 0
        self.enemy_card = deck.enemies[0]
        self.enemy = self.enemy_card.first.start
        self.turn: i64 = 0
        self.phase: i64 = phases.UPKEEP
        self.question: i64 = questions.NO_QUESTION
        self.effect: EffectNumber = NOTHING
        self.routines_run: i64 = 0
        self.price_changes = deck.no_price_changes
        self.closed: i64 = 0
        self.traded: Cards = 0
        self.outcomes = outcomes
        self.waiting: Waiting | None = None
        self.depth: i64 = 0
        self.fired: i64 = 0
        self.spent: i64 = 0
        self.met_orbital: i64 = NOTHING
        self.met_planetside: i64 = NOTHING

    def colony_at(self, place: i64) -> pieces.ColonySide:
        return self.deck.colonies[self.backs[self.colonies.at(place)]]

    def price_at(self, place: i64, good: pieces.Good) -> i64:
        """As that Colony prints it."""
        index = self.backs[self.colonies.at(place)] * pieces.MOST_RESOURCES + good
        return self.deck.prices[index]

    def stage(self) -> i64:
        return 1 if self.captured else 0

    def enemy_stage(self) -> pieces.EnemyStage:
        return self.enemy_card.second if self.captured else self.enemy_card.first

    def stage_start(self) -> i64:
        return self.enemy_stage().start

    def enemy_distance(self) -> i64:
        """The Enemy value still to run down, in both stages."""
        return self.enemy + (i64(0) if self.captured else self.enemy_card.second.start)

    def encounter(self, phase: i64) -> Script:
        """This turn's Orbital or Planetside encounter."""
        met = self.met_orbital if phase == phases.ORBITAL else self.met_planetside
        colony = self.colony_at(phase) if met == NOTHING else self.deck.colonies[met]
        return colony.orbital if phase == phases.ORBITAL else colony.planetside

    def row(self, zone: i64) -> Row:
        return (
            self.colonies if zone == scripts.COLONIES else self.upgrades if zone == scripts.UPGRADES else self.resources
        )

    def cards_in(self, zone: i64) -> Cards:
        return (
            self.cargo
            if zone == scripts.CARGO
            else self.loadout.cards
            if zone == scripts.INSTALLED
            else self.row(zone).cards
        )

    def can_spare_a_card(self) -> bool:
        """SS-33."""
        return self.colonies.size + self.upgrades.size + self.resources.size > FULL_ROW + 1

    def hull_left(self) -> i64:
        return min(self.condition, self.loadout.hull - self.breach)

    def shields_left(self) -> i64:
        return self.condition - self.hull_left()

    def free_spaces(self) -> i64:
        return self.loadout.capacity - size(self.cargo)

    def crystals_held(self) -> i64:
        return size(self.cargo & self.deck.crystals)

    def is_closed(self, good: pieces.Good) -> bool:
        return has(self.closed, good)

    def item_price(self, good: pieces.Good, side: i64) -> i64:
        printed = self.deck.crystal_price if good == pieces.CRYSTAL else self.price_at(phases.MARKET, good)
        return self._changed(printed, side + good)

    def buying_price(self, card: Card) -> i64:
        return self.item_price(self.deck.fronts[card].item, pieces.BUYING)

    def selling_price(self, card: Card) -> i64:
        return self.item_price(self.deck.fronts[card].item, pieces.SELLING)

    def upgrade_price(self, card: Card) -> i64:
        front = self.deck.fronts[card]
        return self._changed(front.cost, pieces.BUYING + front.kind)

    def protection(self, script: Script) -> i64:
        """How much the installed cards take off each of the script's damages."""
        total: i64 = 0
        for reduction in script.reductions:
            if has(self.loadout.cards, reduction.card):
                total += reduction.amount.evaluate(self)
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
        other.breach = self.breach
        other.enemy_card = self.enemy_card
        other.waiting = self.waiting
        other.depth = self.depth
        other.fired = self.fired
        other.spent = self.spent
        other.met_orbital = self.met_orbital
        other.met_planetside = self.met_planetside
        return other

    def _changed(self, printed: i64, change: i64) -> i64:
        """SS-17."""
        price = printed + self.price_changes[change] + self.loadout.price_changes[change]
        if len(self.loadout.varying_prices) > 0:
            price += self._varying_change(change)
        return price if price > 0 else i64(0)

    def _varying_change(self, change: i64) -> i64:
        total: i64 = 0
        for modifier in self.loadout.varying_prices:
            if has(modifier.targets, change):
                total += modifier.amount.evaluate(self)
        return total


def bare_position(deck: Deck, dice: Dice, backs: vec[i64]) -> SpaceShippedPosition:
    """A position with the starters installed, and no card in any row."""
    outcomes = zeros(2 * OUTCOME_SIZE)
    return SpaceShippedPosition(dice, deck, backs, empty_row(), empty_row(), empty_row(), outcomes)
