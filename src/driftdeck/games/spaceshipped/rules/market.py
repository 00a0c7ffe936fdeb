# compiled
"""The Market: which trades are allowed, and what they do."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest, size
from driftdeck.engine.rules import Refusal
from driftdeck.games.spaceshipped.model import phases, questions, scripts
from driftdeck.games.spaceshipped.model.pieces import (
    BUYING,
    CREW,
    CRYSTALS_TO_END,
    EQUIPMENT,
    ITEMS,
    NOTHING,
    SHIP,
    Card,
    Cards,
    Good,
)
from driftdeck.games.spaceshipped.model.position import CARGO_CHANGE, CONDITION_CHANGE, SpaceShippedPosition
from driftdeck.games.spaceshipped.rules import wealth_and_condition
from driftdeck.games.spaceshipped.rules.triggers import announce, has_a_rescue
from driftdeck.games.spaceshipped.rules.wealth_and_condition import (
    change_wealth,
    debt_damage,
    end,
    set_condition,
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
LAST_CARD: Final = Refusal("SS-33", "The rows must keep four cards between them.")


def buyable(position: SpaceShippedPosition) -> Cards:
    """Those that `why_not_buy` allows, found at once."""
    if position.free_spaces() == 0 or not position.can_spare_a_card():
        return 0
    cards = _open_to_trade(position, position.resources.cards, ITEMS)
    unpriced = i64(0) if position.deck.rulings.pay_with_damage else cards
    while unpriced:
        good = position.deck.fronts[first(unpriced)].item
        unpriced &= ~position.deck.cards_of[good]
        if debt_damage(position.wealth, position.item_price(good, BUYING)):
            cards &= ~position.deck.cards_of[good]
    return cards


def sellable(position: SpaceShippedPosition) -> Cards:
    return _open_to_trade(position, position.cargo & ~position.deck.crystals, ITEMS)


def upgrades_on_offer(position: SpaceShippedPosition) -> Cards:
    """Those that `why_not_install` allows, so long as `any_upgrade_fits`."""
    cards = _open_to_trade(position, position.upgrades.cards & ~position.loadout.smaller_ships, ~ITEMS)
    unpriced = i64(0) if position.deck.rulings.pay_with_damage else cards
    while unpriced:
        if debt_damage(position.wealth, position.upgrade_price(first(unpriced))):
            cards &= ~only(first(unpriced))
        unpriced = rest(unpriced)
    return cards


def any_upgrade_fits(position: SpaceShippedPosition) -> bool:
    return size(position.cargo) <= position.loadout.printed_cargo and position.can_spare_a_card()


def why_not_buy(position: SpaceShippedPosition, card: Card) -> Refusal | None:
    if not has(position.resources.cards, card):
        return NOT_FOR_SALE
    if position.free_spaces() == 0:
        return HOLD_FULL
    if not position.can_spare_a_card():
        return LAST_CARD
    refusal = _why_not_trade(position, card, position.deck.fronts[card].item)
    if refusal is not None or position.deck.rulings.pay_with_damage:
        return refusal
    return TOO_DEAR if debt_damage(position.wealth, position.buying_price(card)) else None


def why_not_sell(position: SpaceShippedPosition, card: Card) -> Refusal | None:
    if not has(position.cargo, card):
        return NOT_IN_CARGO
    if position.deck.is_crystal(card):
        return CRYSTALS_STAY
    return _why_not_trade(position, card, position.deck.fronts[card].item)


def must_say_which(position: SpaceShippedPosition, card: Card) -> bool:
    return position.loadout.two_equipment and position.deck.fronts[card].kind == EQUIPMENT


def why_not_install(position: SpaceShippedPosition, card: Card, chosen: Card) -> Refusal | None:
    """`chosen` is the Equipment to replace, or `NOTHING` where the rules leave no choice."""
    deck = position.deck
    front = deck.fronts[card]
    if not has(position.upgrades.cards, card):
        return NOT_ON_OFFER
    refusal = _why_not_trade(position, card, front.kind)
    if refusal is not None:
        return refusal
    if must_say_which(position, card) != (chosen != NOTHING):
        return SAY_WHICH if chosen == NOTHING else NO_CHOICE_OF_SLOT
    if chosen != NOTHING and not has(position.loadout.equipment, chosen):
        return NOT_INSTALLED
    if has(position.loadout.smaller_ships, card):
        return SMALLER_SHIP
    if not deck.rulings.pay_with_damage and debt_damage(position.wealth, position.upgrade_price(card)):
        return TOO_DEAR
    if not position.can_spare_a_card() and replaced_by(position, card, chosen) == NOTHING:
        return LAST_CARD
    cargo = size(position.cargo)
    if cargo <= position.loadout.printed_cargo:
        return None
    after = deck.loadout(cards_after(position, card, chosen))
    fits = _removable(position, after.cards, after.equipment) != 0 if after.overfull else after.capacity >= cargo
    return None if fits else OVER_CAPACITY


def why_not_remove(position: SpaceShippedPosition, card: Card) -> Refusal | None:
    if not has(position.loadout.equipment, card):
        return NOT_INSTALLED
    return None if has(removable(position), card) else OVER_CAPACITY


def removable(position: SpaceShippedPosition) -> Cards:
    return _removable(position, position.loadout.cards, position.loadout.equipment)


def replaced_by(position: SpaceShippedPosition, card: Card, chosen: Card) -> Card:
    """SS-13: the installed card that would make way, or `NOTHING` if a slot is free."""
    loadout = position.loadout
    kind = position.deck.fronts[card].kind
    if kind == SHIP:
        return loadout.ship
    if kind == CREW:
        return loadout.crew
    return chosen if loadout.second_slot else first(loadout.equipment)


def cards_after(position: SpaceShippedPosition, card: Card, chosen: Card) -> Cards:
    """The cards that would be installed after the purchase."""
    old = replaced_by(position, card, chosen)
    cards = position.loadout.cards | only(card)
    return cards if old == NOTHING else cards & ~only(old)


def buy(position: SpaceShippedPosition, card: Card) -> None:
    """SS-11, SS-18, SS-26."""
    if not _pay(position, "bought", card, position.buying_price(card)):
        return
    position.resources.remove(card)
    position.cargo |= only(card)
    if position.crystals_held() == CRYSTALS_TO_END and position.condition > 0:
        end(position, wealth_and_condition.TWO_CRYSTALS)
    else:
        announce(position, scripts.ON_BUY, position.deck.fronts[card].item)


def sell(position: SpaceShippedPosition, card: Card) -> None:
    """SS-12."""
    price = position.selling_price(card)
    before = position.wealth
    change_wealth(position, price)
    position.cargo &= ~only(card)
    position.resources.add_left(card)
    position.traded |= only(card)
    if position.log is not None:
        name = position.deck.fronts[card].id
        position.tell("sold", card=name, price=price, change=position.wealth - before, wealth=position.wealth)
    announce(position, scripts.ON_SELL, position.deck.fronts[card].item)


def install(position: SpaceShippedPosition, card: Card, chosen: Card) -> None:
    """SS-13, SS-15, SS-16, SS-18."""
    if not _pay(position, "bought-upgrade", card, position.upgrade_price(card)):
        return
    front = position.deck.fronts[card]
    position.upgrades.remove(card)
    restores = (front.kind == SHIP or front.shields > 0) and position.condition > 0
    _set_installed(position, cards_after(position, card, chosen), replaced_by(position, card, chosen), restores)
    announce(position, scripts.ON_INSTALL, front.kind)
    if position.loadout.overfull:
        choices = removable(position)
        if rest(choices):
            position.question = questions.WHAT_TO_REMOVE
        else:
            remove(position, first(choices))


def remove(position: SpaceShippedPosition, card: Card) -> None:
    """SS-31: gives up one Equipment, because the second slot is gone."""
    _set_installed(position, position.loadout.cards & ~only(card), card, False)
    position.question = questions.WHAT_TO_TRADE


def give_up(position: SpaceShippedPosition, card: Card) -> None:
    """SS-38: an effect takes an installed card, and with it whatever no longer fits."""
    for index in range(position.routines_run if position.phase == phases.UPKEEP else i64(0)):
        if position.loadout.routines[index].card == card:
            position.routines_run -= 1
    _set_installed(position, position.loadout.cards & ~only(card), card, False)
    if position.loadout.overfull:
        give_up(position, first(rest(position.loadout.equipment)))
    while position.free_spaces() < 0:
        jettison(position, first(position.cargo & ~position.deck.crystals))


def jettison(position: SpaceShippedPosition, card: Card) -> None:
    position.cargo &= ~only(card)
    position.resources.add_left(card)
    position.note(CARGO_CHANGE, -1)
    if position.log is not None:
        position.tell("lost", card=position.deck.fronts[card].id)


def _set_installed(position: SpaceShippedPosition, cards: Cards, old: Card, restores: bool) -> None:
    before, hull, shields = position.condition, position.hull_left(), position.shields_left()
    loadout = position.loadout = position.deck.loadout(cards)
    if restores:  # SS-16
        hull, shields = loadout.hull, loadout.shields
    set_condition(position, hull, min(shields, loadout.shields))  # SS-9
    position.note(CONDITION_CHANGE, position.condition - before)
    if old != NOTHING:
        position.upgrades.add_left(old)
        if position.phase == phases.MARKET:
            position.traded |= only(old)
    if position.log is not None:
        name = None if old == NOTHING else position.deck.fronts[old].id
        position.tell("refitted", removed=name, change=position.condition - before, condition=position.condition)


def _pay(position: SpaceShippedPosition, kind: str, card: Card, price: i64) -> bool:
    """False if the debt destroyed the ship."""
    shortfall = change_wealth(position, -price)
    position.traded |= only(card)
    if position.log is not None:
        fatal = shortfall >= position.condition and not has_a_rescue(position)
        position.tell(kind, card=position.deck.fronts[card].id, price=price, wealth=position.wealth, fatal=fatal)
    suffer_debt(position, shortfall, NOTHING)
    return position.to_act != 0


def _why_not_trade(position: SpaceShippedPosition, card: Card, good: Good) -> Refusal | None:
    if has(position.traded, card):
        return TRADED_ALREADY
    return CLOSED if position.is_closed(good) else None


def _open_to_trade(position: SpaceShippedPosition, cards: Cards, goods: i64) -> Cards:
    """`goods` is the set of those at the end by which the cards would be traded."""
    closed = position.closed & goods
    while closed:
        cards &= ~position.deck.cards_of[first(closed)]
        closed = rest(closed)
    return cards & ~position.traded


def _removable(position: SpaceShippedPosition, installed: Cards, equipment: Cards) -> Cards:
    """Those of the Equipment without which the cargo would still fit."""
    found: Cards = 0
    while equipment:
        card = only(first(equipment))
        equipment = rest(equipment)
        if position.deck.spaces(installed & ~card) >= size(position.cargo):
            found |= card
    return found
