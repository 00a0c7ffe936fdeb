# compiled
"""The Market: which trades are allowed, and what they do."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.lots import size
from driftdeck.engine.rules import Refusal
from driftdeck.games.spaceshipped.model.pieces import CREW, CRYSTALS_TO_END, EQUIPMENT, NOTHING, SHIP
from driftdeck.games.spaceshipped.model.position import WHAT_TO_REMOVE, WHAT_TO_TRADE, Table
from driftdeck.games.spaceshipped.rules.wealth_and_condition import (
    TWO_CRYSTALS,
    change_wealth,
    debt_damage,
    end,
    suffer_debt,
)

TOO_DEAR: Final = Refusal("SS-7", "You cannot afford that: a purchase may put you 2M in debt at most.")
NOT_FOR_SALE: Final = Refusal("SS-11", "Only an item in the Resource row can be bought.")
HOLD_FULL: Final = Refusal("SS-11", "You have no free cargo space.")
NOT_IN_CARGO: Final = Refusal("SS-12", "Only a Resource in your cargo can be sold.")
CRYSTALS_STAY: Final = Refusal("SS-12", "A Crystal can never be sold.")
NOT_ON_OFFER: Final = Refusal("SS-13", "Only an Upgrade in the Upgrade row can be installed.")
SAY_WHICH: Final = Refusal("SS-13", "Both Equipment slots are full: say which card it replaces.")
NO_CHOICE_OF_SLOT: Final = Refusal("SS-13", "You choose what to replace only between two installed Equipment.")
NOT_INSTALLED: Final = Refusal("SS-13", "That is not one of your installed Equipment.")
SMALLER_SHIP: Final = Refusal("SS-14", "You cannot buy a Ship with less cargo space than yours.")
OVER_CAPACITY: Final = Refusal("SS-16", "That would leave you with more cargo than space.")
TRADED_ALREADY: Final = Refusal("SS-17", "That card has been traded in this Market already.")
CLOSED: Final = Refusal("SS-30", "This turn's Market is closed to that.")


def can_pay(table: Table, wealth: i64, price: i64) -> bool:
    """SS-7."""
    return table.deck.rulings.pay_with_damage or debt_damage(wealth, price) == 0


def why_not_buy(table: Table, card: i64) -> Refusal | None:
    if not has(table.resources.cards, card):
        return NOT_FOR_SALE
    if table.free_spaces() == 0:
        return HOLD_FULL
    refusal = _why_not_trade(table, card, table.deck.fronts[card].item)
    if refusal is not None:
        return refusal
    return None if can_pay(table, table.wealth, table.buying_price(card)) else TOO_DEAR


def why_not_sell(table: Table, card: i64) -> Refusal | None:
    if not has(table.cargo, card):
        return NOT_IN_CARGO
    if table.deck.is_crystal(card):
        return CRYSTALS_STAY
    return _why_not_trade(table, card, table.deck.fronts[card].item)


def must_say_which(table: Table, card: i64) -> bool:
    return table.loadout.two_equipment and table.deck.fronts[card].kind == EQUIPMENT


def why_not_install(table: Table, card: i64, chosen: i64) -> Refusal | None:
    """`chosen` is the Equipment to replace, or `NOTHING` where the rules leave no choice."""
    deck = table.deck
    front = deck.fronts[card]
    if not has(table.upgrades.cards, card):
        return NOT_ON_OFFER
    refusal = _why_not_trade(table, card, front.kind)
    if refusal is not None:
        return refusal
    if must_say_which(table, card) != (chosen != NOTHING):
        return SAY_WHICH if chosen == NOTHING else NO_CHOICE_OF_SLOT
    if chosen != NOTHING and not has(table.loadout.equipment, chosen):
        return NOT_INSTALLED
    if front.kind == SHIP and front.printed_cargo < deck.fronts[table.loadout.ship].printed_cargo:
        return SMALLER_SHIP
    if not can_pay(table, table.wealth, table.upgrade_price(card)):
        return TOO_DEAR
    cargo = size(table.cargo)
    if cargo <= deck.fronts[table.loadout.ship].printed_cargo:
        return None
    after = deck.loadout(cards_after(table, card, chosen))
    fits = _removable(table, after.cards, after.equipment) != 0 if after.overfull else after.capacity >= cargo
    return None if fits else OVER_CAPACITY


def why_not_remove(table: Table, card: i64) -> Refusal | None:
    if not has(table.loadout.equipment, card):
        return NOT_INSTALLED
    return None if has(removable(table), card) else OVER_CAPACITY


def removable(table: Table) -> i64:
    return _removable(table, table.loadout.cards, table.loadout.equipment)


def replaced_by(table: Table, card: i64, chosen: i64) -> i64:
    """SS-13: the installed card that would make way, or `NOTHING` if a slot is free."""
    loadout = table.loadout
    kind = table.deck.fronts[card].kind
    if kind == SHIP:
        return loadout.ship
    if kind == CREW:
        return loadout.crew
    return chosen if loadout.second_slot else first(loadout.equipment)


def cards_after(table: Table, card: i64, chosen: i64) -> i64:
    """The cards that would be installed after the purchase."""
    old = replaced_by(table, card, chosen)
    cards = table.loadout.cards | only(card)
    return cards if old == NOTHING else cards & ~only(old)


def buy(table: Table, card: i64) -> None:
    """SS-11, SS-18, SS-26."""
    if not _pay(table, "bought", card, table.buying_price(card)):
        return
    table.resources.remove(card)
    table.cargo |= only(card)
    if table.crystals_held() == CRYSTALS_TO_END:
        end(table, TWO_CRYSTALS)


def sell(table: Table, card: i64) -> None:
    """SS-12."""
    price = table.selling_price(card)
    before = table.wealth
    change_wealth(table, price)
    table.cargo &= ~only(card)
    table.resources.add_left(card)
    table.traded |= only(card)
    if table.log is not None:
        name = table.deck.fronts[card].id
        table.tell("sold", card=name, price=price, change=table.wealth - before, wealth=table.wealth)


def install(table: Table, card: i64, chosen: i64) -> None:
    """SS-13, SS-15, SS-16, SS-18."""
    if not _pay(table, "bought-upgrade", card, table.upgrade_price(card)):
        return
    front = table.deck.fronts[card]
    table.upgrades.remove(card)
    _refit(
        table,
        cards_after(table, card, chosen),
        replaced_by(table, card, chosen),
        front.kind == SHIP or front.shields > 0,
    )
    if table.loadout.overfull:
        choices = removable(table)
        if rest(choices):
            table.question = WHAT_TO_REMOVE
        else:
            remove(table, first(choices))


def remove(table: Table, card: i64) -> None:
    """SS-31: gives up one Equipment, because the second slot is gone."""
    _refit(table, table.loadout.cards & ~only(card), card, False)
    table.question = WHAT_TO_TRADE


def _refit(table: Table, cards: i64, old: i64, restores: bool) -> None:
    before = table.condition
    table.loadout = table.deck.loadout(cards)
    if restores or table.condition > table.loadout.best_condition:  # SS-9, SS-16
        table.condition = table.loadout.best_condition
    if old != NOTHING:
        table.upgrades.add_left(old)
        table.traded |= only(old)
    if table.log is not None:
        name = None if old == NOTHING else table.deck.fronts[old].id
        table.tell("refitted", removed=name, change=table.condition - before, condition=table.condition)


def _pay(table: Table, kind: str, card: i64, price: i64) -> bool:
    """False if the debt destroyed the ship."""
    shortfall = change_wealth(table, -price)
    table.traded |= only(card)
    if table.log is not None:
        fatal = shortfall >= table.condition
        table.tell(kind, card=table.deck.fronts[card].id, price=price, wealth=table.wealth, fatal=fatal)
    suffer_debt(table, shortfall)
    return table.to_act != 0


def _why_not_trade(table: Table, card: i64, good: i64) -> Refusal | None:
    if has(table.traded, card):
        return TRADED_ALREADY
    return CLOSED if table.is_closed(good) else None


def _removable(table: Table, installed: i64, equipment: i64) -> i64:
    """Those of the Equipment without which the cargo would still fit."""
    found: i64 = 0
    while equipment:
        card = only(first(equipment))
        equipment = rest(equipment)
        if table.deck.spaces(installed & ~card) >= size(table.cargo):
            found |= card
    return found
