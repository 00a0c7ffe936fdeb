# compiled
"""A trader's habits: buy what the Markets in sight pay more for, upgrade early, and buy a Crystal when it is safe.

It reads the Colonies in the Colony row and the fronts elsewhere, and so nothing that is hidden (SS-4).
"""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.games.spaceshipped.bot.worth import (
    FATAL,
    ROUND_OF_ENCOUNTERS,
    Appraisal,
    M,
    crystal_discount,
    damage_cost,
    effects_worth,
)
from driftdeck.games.spaceshipped.model.moves import (
    BUY,
    FACE,
    GIVE_UP,
    INSTALL,
    LOAD,
    PICK,
    REMOVE,
    SELL,
    Move,
    MoveBook,
)
from driftdeck.games.spaceshipped.model.pieces import BUYING, CRYSTAL, DEBT_LIMIT, NOTHING, SELLING, SHIP
from driftdeck.games.spaceshipped.model.position import ORBITAL, PLANETSIDE, WHAT_TO_TRADE, Table
from driftdeck.games.spaceshipped.rules.market import can_pay, cards_after
from driftdeck.games.spaceshipped.rules.wealth_and_condition import debt_damage

# Trades are made in this order. Ending the turn scores 0.
WINNING: Final = 5000
SELLING_FIRST: Final = 3000
CRYSTAL_NEXT: Final = 2000

WAITING_COST: Final = 7  # of a cargo space, for a turn
LEAST_PROFIT: Final = 5
WORKING_CAPITAL: Final = 2  # in M, kept after buying the first Crystal
SPACE_INCOME: Final = 130  # from the second cargo space, in a round; later ones bring less
TURNS_PER_ENEMY_STEP: Final = 3
LONGEST_PAYBACK: Final = 16  # turns
SAFE_CONDITION: Final = 3  # from which the whole of the free debt may be used


def choose(table: Table, book: MoveBook, appraisal: Appraisal, moves: MoveList) -> i64:
    raising = table.question == WHAT_TO_TRADE and _should_raise_cash(table)
    best = moves.at(0)
    best_score: i64 = -FATAL * FATAL
    for index in range(moves.count):
        move = moves.at(index)
        score = _score(table, appraisal, book.at(move), raising)
        if score > best_score:
            best = move
            best_score = score
    return best


def _score(table: Table, appraisal: Appraisal, move: Move, raising: bool) -> i64:
    verb = move.verb
    card = move.subject
    if verb == BUY:
        return _crystal_score(table) if table.deck.is_crystal(card) else _buying_score(table, appraisal, card)
    if verb == SELL:
        gain = table.selling_price(card) * M - resale(table, appraisal, card)
        wasted = table.wealth + table.selling_price(card) > table.deck.wealth_max + 1
        return SELLING_FIRST + gain if raising or (gain >= 0 and not wasted) else -1
    if verb == INSTALL:
        return _upgrade_score(table, appraisal, card, move.replaced)
    if verb == PICK:
        step = table.deck.steps[table.step]
        return effects_worth(table, step.branches[move.subject].entry, step.after)
    if verb == FACE:
        return effects_worth(table, table.step, NOTHING)
    if verb == LOAD:
        return FATAL + resale(table, appraisal, card)
    if verb == GIVE_UP:
        return -resale(table, appraisal, card)
    if verb == REMOVE:
        return _loadout_worth(table, appraisal, table.loadout.cards & ~only(card))
    return 0


def resale(table: Table, appraisal: Appraisal, card: i64) -> i64:
    """The most that the card's Resource should fetch in a later Market, less the cost of waiting for it."""
    good = table.deck.fronts[card].item
    best = appraisal.usual_prices[good] + M - 3 * WAITING_COST
    if table.colonies.size > PLANETSIDE:
        best = max(best, table.colony_at(PLANETSIDE).prices[good] * M - WAITING_COST)
        best = max(best, table.colony_at(ORBITAL).prices[good] * M - 2 * WAITING_COST)
    return best + table.loadout.price_changes[SELLING + good] * M


def _spendable(table: Table) -> i64:
    """A sound ship may run up the debt that does no damage, and a battered one keeps some back for encounters."""
    return table.wealth - (DEBT_LIMIT if table.condition >= SAFE_CONDITION else 0)


def _buying_score(table: Table, appraisal: Appraisal, card: i64) -> i64:
    price = table.buying_price(card)
    if price > _spendable(table) and price > 0:
        return -1
    profit = resale(table, appraisal, card) - price * M
    return profit + WAITING_COST - LEAST_PROFIT


def _wants_crystal(table: Table, wealth: i64) -> bool:
    price = table.item_price(CRYSTAL, BUYING)
    if table.crystals_held() > 0:
        return can_pay(table, wealth, price) and debt_damage(wealth, price) < table.condition
    return wealth >= min(price + WORKING_CAPITAL, table.deck.wealth_max)


def _crystal_score(table: Table) -> i64:
    if not _wants_crystal(table, table.wealth):
        return -FATAL
    return WINNING if table.crystals_held() > 0 else CRYSTAL_NEXT


def _should_raise_cash(table: Table) -> bool:
    """True if selling the cargo would buy a Crystal that is out of reach without it."""
    deck = table.deck
    if table.resources.cards & deck.crystals == 0 or table.is_closed(CRYSTAL):
        return False
    if table.free_spaces() > 0 and _wants_crystal(table, table.wealth):
        return False
    wealth = table.wealth
    cards = table.cargo & ~deck.crystals & ~table.traded
    while cards:
        card = first(cards)
        cards = rest(cards)
        if not has(table.closed, deck.fronts[card].item):
            wealth += table.selling_price(card)
    return _wants_crystal(table, min(wealth, deck.wealth_max))


def _upgrade_score(table: Table, appraisal: Appraisal, card: i64, replaced: i64) -> i64:
    price = table.upgrade_price(card)
    if price > _spendable(table) or (price >= table.wealth and table.cargo == 0):
        return -1
    front = table.deck.fronts[card]
    gain = _loadout_worth(table, appraisal, cards_after(table, card, replaced))
    gain -= _loadout_worth(table, appraisal, table.loadout.cards)
    if front.kind == SHIP or front.shields > 0:
        best = table.loadout.best_condition
        gain += damage_cost(best, best - table.condition)
    return gain - price * M


def _loadout_worth(table: Table, appraisal: Appraisal, cards: i64) -> i64:
    """What those installed cards should bring in the time that is left."""
    income = appraisal.income(cards)
    for space in range(2, table.deck.spaces(cards) + 1):
        income += SPACE_INCOME // space
    steps_left = table.enemy + (0 if table.captured else table.deck.stages[1].start)
    turns = min(steps_left * TURNS_PER_ENEMY_STEP, i64(LONGEST_PAYBACK))
    if table.crystals_held() > 0:
        turns = min(turns, table.deck.crystal_price // 2 - table.wealth // 2)
    return income * max(turns, i64(0)) // ROUND_OF_ENCOUNTERS + crystal_discount(table, cards)
