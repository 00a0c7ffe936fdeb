# compiled
"""What things are worth to the greedy policy, in tenths of a MegaCredit.

The figures come from the pack's faces taken as a whole, never from which face backs which (SS-4).
"""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, rest
from driftdeck.games.spaceshipped.model import pieces
from driftdeck.games.spaceshipped.model.pieces import Card, Cards, Deck, Effect, EffectNumber, Script
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.rules.wealth_and_condition import debt_damage

M: Final = 10
FATAL: Final = 10_000
ENEMY_POINT: Final = 28
CLOSED_MARKET: Final = 10
CARGO_WORTH: Final = 40
LAST_HULL: Final = 50  # what losing the last point but one costs; each point above it costs less
ROUND_OF_ENCOUNTERS: Final = 13  # turns, in which the cards go round once

# What an ability brings in one round of encounters.
SHIELD_INCOME: Final = 14
SKIP_INCOME: Final = 16
REDUCE_INCOME: Final = 12
PRICE_INCOME: Final = 14
SLOT_INCOME: Final = 15
ROUTINE_SHARE: Final = 4  # of its turns, in which an each_turn ability is of use


@final
class Appraisal:
    """`usual_prices` is each Resource's mean price, and `incomes` what each card brings in a round, cargo aside."""

    def __init__(self, deck: Deck) -> None:
        self.usual_prices = zeros(pieces.MOST_RESOURCES)
        self.incomes = zeros(pieces.CARDS)
        resources = i64(len(deck.colonies[0].prices))
        for good in range(resources):
            total: i64 = 0
            for colony in deck.colonies:
                total += colony.prices[good]
            self.usual_prices[good] = total * M // pieces.CARDS
        for card in range(pieces.CARDS):
            front = deck.fronts[card]
            income = front.shields * SHIELD_INCOME + (SLOT_INCOME if front.second_slot else 0)
            for good in range(resources):
                income += (
                    front.price_changes[pieces.SELLING + good] - front.price_changes[pieces.BUYING + good]
                ) * PRICE_INCOME
            for colony in deck.colonies:
                income += _protection_income(colony.orbital, card) + _protection_income(colony.planetside, card)
            for number in front.each_turn.effects:
                income += _routine_income(deck.effects[number])
            self.incomes[card] = income

    def income(self, cards: Cards) -> i64:
        total: i64 = 0
        while cards:
            total += self.incomes[first(cards)]
            cards = rest(cards)
        return total


def _protection_income(encounter: Script, card: Card) -> i64:
    if has(encounter.skippers, card):
        return SKIP_INCOME
    return REDUCE_INCOME if encounter.reductions[card] else 0


def _routine_income(effect: Effect) -> i64:
    if effect.verb in (pieces.WEALTH, pieces.REPAIR, pieces.TAKE):
        return (1 if effect.verb == pieces.TAKE else effect.amount) * M * ROUTINE_SHARE
    return -effect.amount * M * ROUND_OF_ENCOUNTERS if effect.verb == pieces.DAMAGE else 0


def damage_cost(condition: i64, amount: i64) -> i64:
    if amount >= condition:
        return FATAL
    total: i64 = 0
    for left in range(condition - amount, condition):
        total += LAST_HULL // left
    return total


def effects_worth(position: SpaceShippedPosition, entry: EffectNumber, stop: EffectNumber) -> i64:
    """Of running the effects from `entry` until `stop`, each judged on the position as it stands."""
    total: i64 = 0
    while entry != stop:
        effect = position.deck.effects[entry]
        total += _effect_worth(position, effect)
        entry = effect.after
    return total


def _effect_worth(position: SpaceShippedPosition, effect: Effect) -> i64:
    verb = effect.verb
    if verb == pieces.WEALTH:
        gain = min(effect.amount, position.deck.wealth_max - position.wealth)
        return gain * M - damage_cost(position.condition, debt_damage(position.wealth, -gain))
    if verb == pieces.DAMAGE:
        return -damage_cost(position.condition, effect.amount - position.protection(position.script()))
    if verb == pieces.REPAIR:
        mended = min(effect.amount, position.loadout.best_condition - position.condition)
        return damage_cost(position.condition + mended, mended)
    if verb == pieces.IF:
        taken = effect.branches[0 if position.passes(effect.branches[0]) else 1]
        return effects_worth(position, taken.entry, effect.after)
    if verb == pieces.CHOOSE:
        best: i64 = -FATAL
        for branch in effect.branches:
            if position.passes(branch):
                best = max(best, effects_worth(position, branch.entry, effect.after))
        return best
    if verb == pieces.LOSE:
        return -CARGO_WORTH if position.cargo & effect.targets else 0
    if verb == pieces.TAKE:
        return CARGO_WORTH if position.resources.cards & effect.targets and position.free_spaces() > 0 else 0
    if verb == pieces.ENEMY:
        room = position.deck.stages[position.stage()].start - position.enemy
        return max(1 - position.enemy, min(effect.amount, room)) * ENEMY_POINT
    if verb == pieces.PRICE:
        return effect.amount * M // 2 if effect.targets >> pieces.SELLING else -effect.amount * M // 2
    return -CLOSED_MARKET if verb == pieces.CLOSE else 0


def crystal_discount(position: SpaceShippedPosition, cards: Cards) -> i64:
    """What those installed cards would save on the Crystals still to buy."""
    saved: i64 = 0
    while cards:
        saved -= position.deck.fronts[first(cards)].price_changes[pieces.BUYING + pieces.CRYSTAL]
        cards = rest(cards)
    return saved * M * (pieces.CRYSTALS_TO_END - position.crystals_held())
