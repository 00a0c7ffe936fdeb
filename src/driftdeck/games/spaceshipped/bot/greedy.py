# compiled
"""A trader's habits: buy what the Markets in sight pay more for, upgrade with spare money, and buy a Crystal if safe.

It reads the Colonies in the Colony row and the fronts elsewhere, and so nothing that is hidden (SS-4).
"""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.games.spaceshipped.bot import worth
from driftdeck.games.spaceshipped.bot.appraisal import (
    ROUND_OF_ENCOUNTERS,
    Appraisal,
    crystal_discount,
    total_of,
)
from driftdeck.games.spaceshipped.bot.worth import FATAL, M, triggers_worth
from driftdeck.games.spaceshipped.model import moves as verbs
from driftdeck.games.spaceshipped.model import phases, questions, scripts
from driftdeck.games.spaceshipped.model.moves import Move, MoveBook
from driftdeck.games.spaceshipped.model.pieces import BUYING, CRYSTAL, DEBT_LIMIT, NOTHING, SELLING, SHIP, Card, Cards
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.rules.market import cards_after
from driftdeck.games.spaceshipped.rules.wealth_and_condition import debt_damage
from driftdeck.packs.effects.triggers import for_a_new_turn

# Trades are made in this order. Ending the turn scores 0.
WINNING: Final = 5000
SELLING_FIRST: Final = 3000
CRYSTAL_NEXT: Final = 2000

WAITING_COST: Final = 7  # of a cargo space, for a turn
LEAST_PROFIT: Final = 5
WORKING_CAPITAL: Final = 2  # in M, kept after buying the first Crystal
TURNS_PER_ENEMY_POINT: Final = 3
LONGEST_PAYBACK: Final = 16  # turns
SAFE_CONDITION: Final = 3  # from which the whole of the free debt may be used
SAFETY: Final = 15  # of each point of hull and shields
SCARCITY: Final = 70  # added to each M of an Upgrade's price, divided by the M that would be left to trade with
NO_CRYSTAL_LEFT: Final = 500  # the cost of having installed every Crystal that could still be bought
DISTANT_DISCOUNT: Final = 10  # divides a discount on Crystals until one is within reach


def choose(position: SpaceShippedPosition, book: MoveBook, appraisal: Appraisal, moves: MoveList) -> i64:
    raising = position.question == questions.WHAT_TO_TRADE and _should_raise_cash(position)
    best = moves.at(0)
    best_score: i64 = -FATAL * FATAL
    priced: Cards = 0  # a second card of one good would only tie with the first
    for index in range(moves.count):
        move = book.at(moves.at(index))
        if move.verb == verbs.BUY:
            if has(priced, move.subject):
                continue
            priced |= position.deck.cards_of[position.deck.fronts[move.subject].item]
        score = score_of(position, appraisal, move, raising)
        if score > best_score:
            best = moves.at(index)
            best_score = score
    return best


def score_of(position: SpaceShippedPosition, appraisal: Appraisal, move: Move, raising: bool) -> i64:
    verb = move.verb
    card = move.subject
    if verb == verbs.BUY:
        return _crystal_score(position) if position.deck.is_crystal(card) else _buying_score(position, appraisal, card)
    if verb == verbs.SELL:
        price = position.selling_price(card)
        gain = price * M - resale(position, appraisal, card)
        gain += triggers_worth(position, appraisal.keeps, scripts.ON_SELL, position.deck.fronts[card].item)
        wasted = position.wealth + price > position.deck.wealth_max + 1
        return SELLING_FIRST + gain if raising or (gain >= 0 and not wasted) else i64(-1)
    if verb == verbs.INSTALL:
        return _upgrade_score(position, appraisal, card, move.replaced)
    if verb == verbs.PICK:
        effect = position.deck.effects[position.effect]
        return worth.effects_worth(position, appraisal.keeps, effect.branches[move.subject].entry, effect.after)
    if verb == verbs.FACE:
        return worth.effects_worth(position, appraisal.keeps, position.effect, NOTHING)
    if verb == verbs.LOAD:
        return FATAL + resale(position, appraisal, card)
    if verb == verbs.GIVE_UP:
        return -resale(position, appraisal, card)
    if verb == verbs.REMOVE:
        return _loadout_worth(position, appraisal, position.loadout.cards & ~only(card), position.wealth * M)
    return 0


def resale(position: SpaceShippedPosition, appraisal: Appraisal, card: Card) -> i64:
    """The most that the card's Resource should fetch in a later Market, less the cost of waiting for it."""
    good = position.deck.fronts[card].item
    best = appraisal.usual_prices[good] + M - 3 * WAITING_COST
    if position.colonies.size > phases.PLANETSIDE:
        best = max(best, position.price_at(phases.PLANETSIDE, good) * M - WAITING_COST)
        best = max(best, position.price_at(phases.ORBITAL, good) * M - 2 * WAITING_COST)
    return best + position.loadout.price_changes[SELLING + good] * M


def cargo_worth(position: SpaceShippedPosition, appraisal: Appraisal) -> i64:
    total: i64 = 0
    cards = position.cargo & ~position.deck.crystals
    while cards:
        total += resale(position, appraisal, first(cards))
        cards = rest(cards)
    return total


def _spendable(position: SpaceShippedPosition) -> i64:
    """A sound ship may run up the debt that does no damage, and a battered one keeps some back for encounters."""
    return position.wealth - (i64(DEBT_LIMIT) if position.condition >= SAFE_CONDITION else i64(0))


def _buying_score(position: SpaceShippedPosition, appraisal: Appraisal, card: Card) -> i64:
    price = position.buying_price(card)
    return i64(-1) if price > _spendable(position) and price > 0 else buying_gain(position, appraisal, card, price)


def buying_gain(position: SpaceShippedPosition, appraisal: Appraisal, card: Card, price: i64) -> i64:
    profit = resale(position, appraisal, card) - price * M
    if position.loadout.events:
        good = position.deck.fronts[card].item
        profit += triggers_worth(position, appraisal.keeps, scripts.ON_BUY, good)
        profit += triggers_worth(position, appraisal.keeps, scripts.ON_SELL, good) // 2
    return profit + WAITING_COST - LEAST_PROFIT


def _wants_crystal(position: SpaceShippedPosition, wealth: i64) -> bool:
    price = position.item_price(CRYSTAL, BUYING)
    if position.crystals_held() > 0:
        return debt_damage(wealth, price) < (position.condition if position.deck.rulings.pay_with_damage else i64(1))
    return wealth >= min(price + WORKING_CAPITAL, position.deck.wealth_max)


def _crystal_score(position: SpaceShippedPosition) -> i64:
    if not _wants_crystal(position, position.wealth):
        return -FATAL
    return i64(WINNING) if position.crystals_held() > 0 else i64(CRYSTAL_NEXT)


def _should_raise_cash(position: SpaceShippedPosition) -> bool:
    """True if selling the cargo would buy a Crystal that is out of reach without it."""
    deck = position.deck
    if position.resources.cards & deck.crystals == 0 or position.is_closed(CRYSTAL):
        return False
    if position.free_spaces() > 0 and _wants_crystal(position, position.wealth):
        return False
    wealth = position.wealth
    cards = position.cargo & ~deck.crystals & ~position.traded
    while cards:
        card = first(cards)
        cards = rest(cards)
        if not has(position.closed, deck.fronts[card].item):
            wealth += position.selling_price(card)
    return _wants_crystal(position, min(wealth, deck.wealth_max))


def _upgrade_score(position: SpaceShippedPosition, appraisal: Appraisal, card: Card, replaced: Card) -> i64:
    price = position.upgrade_price(card)
    if price > _spendable(position) or (price >= position.wealth and position.cargo == 0):
        return -1
    return upgrade_gain(position, appraisal, card, replaced, price)


def upgrade_gain(position: SpaceShippedPosition, appraisal: Appraisal, card: Card, replaced: Card, price: i64) -> i64:
    front = position.deck.fronts[card]
    funds = position.wealth * M + cargo_worth(position, appraisal)
    gain = _loadout_worth(position, appraisal, cards_after(position, card, replaced), funds)
    gain -= _loadout_worth(position, appraisal, position.loadout.cards, funds)
    if front.kind == SHIP or front.shields > 0:
        best = position.loadout.best_condition
        gain += worth.damage_cost(best, best - position.condition)
    gain += triggers_worth(position, appraisal.keeps, scripts.ON_INSTALL, front.kind)
    return gain - price * M - price * SCARCITY // max(funds // M - price - DEBT_LIMIT + 1, i64(1))


def _loadout_worth(position: SpaceShippedPosition, appraisal: Appraisal, cards: Cards, funds: i64) -> i64:
    """What those installed cards should bring in the time that is left, to a trader with those funds."""
    loadout = position.deck.loadout(cards)
    income = total_of(appraisal.incomes, cards) + appraisal.hold_incomes[loadout.capacity]
    turns = min(position.enemy_distance() * TURNS_PER_ENEMY_POINT, i64(LONGEST_PAYBACK))
    if position.crystals_held() > 0:
        turns = min(turns, position.deck.crystal_price // 2 - position.wealth // 2)
    once = SAFETY * loadout.best_condition
    if cards & appraisal.one_offs:
        discount = crystal_discount(position, appraisal, cards)
        if discount > 0 and funds < position.deck.crystal_price * M - total_of(appraisal.discounts, cards):
            discount //= DISTANT_DISCOUNT
        once += discount + total_of(appraisal.windfalls, cards & ~_used_up(position))
    if position.deck.crystals & ~(cards | position.cargo | position.captured) == 0:
        once -= NO_CRYSTAL_LEFT
    return income * max(turns, i64(0)) // ROUND_OF_ENCOUNTERS + once


def _used_up(position: SpaceShippedPosition) -> Cards:
    """The cards that have fired a trigger of once a game."""
    cards: Cards = 0
    for trigger in position.deck.limited_triggers:
        if trigger.bit & for_a_new_turn(position.spent):
            cards |= only(trigger.card)
    return cards
