# compiled
"""What things are worth to the greedy policy, in tenths of a MegaCredit.

The figures come from the pack's faces taken as a whole, never from which face backs which (SS-4).
"""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, rest
from driftdeck.games.spaceshipped.model.pieces import (
    BUYING,
    CARDS,
    CHOOSE,
    CLOSE,
    CRYSTAL,
    CRYSTALS_TO_END,
    DAMAGE,
    ENEMY,
    IF,
    LOSE,
    MOST_RESOURCES,
    PRICE,
    REPAIR,
    SELLING,
    TAKE,
    WEALTH,
    Deck,
    Script,
    Step,
)
from driftdeck.games.spaceshipped.model.position import Table
from driftdeck.games.spaceshipped.rules.wealth_and_condition import debt_damage

M: Final = 10
FATAL: Final = 10_000
ENEMY_STEP: Final = 28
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
        self.usual_prices = zeros(MOST_RESOURCES)
        self.incomes = zeros(CARDS)
        resources = i64(len(deck.colonies[0].prices))
        for good in range(resources):
            total: i64 = 0
            for colony in deck.colonies:
                total += colony.prices[good]
            self.usual_prices[good] = total * M // CARDS
        for card in range(CARDS):
            front = deck.fronts[card]
            income = front.shields * SHIELD_INCOME + (SLOT_INCOME if front.second_slot else 0)
            for good in range(resources):
                income += (front.price_changes[SELLING + good] - front.price_changes[BUYING + good]) * PRICE_INCOME
            for colony in deck.colonies:
                income += _protection_income(colony.orbital, card) + _protection_income(colony.planetside, card)
            for number in front.each_turn.steps:
                income += _routine_income(deck.steps[number])
            self.incomes[card] = income

    def income(self, cards: i64) -> i64:
        total: i64 = 0
        while cards:
            total += self.incomes[first(cards)]
            cards = rest(cards)
        return total


def _protection_income(encounter: Script, card: i64) -> i64:
    if has(encounter.skippers, card):
        return SKIP_INCOME
    return REDUCE_INCOME if encounter.reductions[card] else 0


def _routine_income(step: Step) -> i64:
    if step.verb in (WEALTH, REPAIR, TAKE):
        return (1 if step.verb == TAKE else step.amount) * M * ROUTINE_SHARE
    return -step.amount * M * ROUND_OF_ENCOUNTERS if step.verb == DAMAGE else 0


def damage_cost(condition: i64, amount: i64) -> i64:
    if amount >= condition:
        return FATAL
    total: i64 = 0
    for left in range(condition - amount, condition):
        total += LAST_HULL // left
    return total


def effects_worth(table: Table, entry: i64, stop: i64) -> i64:
    """Of running the steps from `entry` until `stop`, each judged on the table as it stands."""
    total: i64 = 0
    while entry != stop:
        step = table.deck.steps[entry]
        total += _step_worth(table, step)
        entry = step.after
    return total


def _step_worth(table: Table, step: Step) -> i64:
    verb = step.verb
    if verb == WEALTH:
        gain = min(step.amount, table.deck.wealth_max - table.wealth)
        return gain * M - damage_cost(table.condition, debt_damage(table.wealth, -gain))
    if verb == DAMAGE:
        return -damage_cost(table.condition, step.amount - table.protection(table.script()))
    if verb == REPAIR:
        mended = min(step.amount, table.loadout.best_condition - table.condition)
        return damage_cost(table.condition + mended, mended)
    if verb == IF:
        return effects_worth(table, step.branches[0 if table.passes(step.branches[0]) else 1].entry, step.after)
    if verb == CHOOSE:
        best: i64 = -FATAL
        for branch in step.branches:
            if table.passes(branch):
                best = max(best, effects_worth(table, branch.entry, step.after))
        return best
    if verb == LOSE:
        return -CARGO_WORTH if table.cargo & step.targets else 0
    if verb == TAKE:
        return CARGO_WORTH if table.resources.cards & step.targets and table.free_spaces() > 0 else 0
    if verb == ENEMY:
        room = table.deck.stages[table.stage()].start - table.enemy
        return max(1 - table.enemy, min(step.amount, room)) * ENEMY_STEP
    if verb == PRICE:
        return step.amount * M // 2 if step.targets >> SELLING else -step.amount * M // 2
    return -CLOSED_MARKET if verb == CLOSE else 0


def crystal_discount(table: Table, cards: i64) -> i64:
    """What those installed cards would save on the Crystals still to buy."""
    saved: i64 = 0
    while cards:
        saved -= table.deck.fronts[first(cards)].price_changes[BUYING + CRYSTAL]
        cards = rest(cards)
    return saved * M * (CRYSTALS_TO_END - table.crystals_held())
