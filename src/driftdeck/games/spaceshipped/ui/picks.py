"""Each move as things to pick on the table, the reason for each pick that is refused, and the warnings."""

from typing import cast

from driftdeck.engine.bits import listed
from driftdeck.engine.presenter import Button, Path, Picks
from driftdeck.engine.state import Seen
from driftdeck.games.spaceshipped.model import moves
from driftdeck.games.spaceshipped.model import position as asks
from driftdeck.games.spaceshipped.model.moves import Move, MoveBook
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END, DEBT_LIMIT, NOTHING
from driftdeck.games.spaceshipped.model.position import Table
from driftdeck.games.spaceshipped.rules import encounters, market
from driftdeck.games.spaceshipped.rules.decisions import play, why_not
from driftdeck.games.spaceshipped.rules.wealth_and_condition import (
    CORNERED,
    DESTROYED,
    ENEMY_WON,
    TURN_LIMIT,
    debt_damage,
)
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.log import FIXED_LABELS
from driftdeck.games.spaceshipped.ui.danger import peril_after

HINTS = {
    asks.WHAT_TO_TRADE: "Pick a lit card to buy, sell or install it.",
    asks.WHETHER_TO_SKIP: "One of your Upgrades lets you ignore this encounter.",
    asks.WHICH_OPTION: "Pick a lit option.",
    asks.WHAT_TO_LOSE: "Pick a lit card in your cargo.",
    asks.WHAT_TO_TAKE: "Pick a lit card.",
    asks.WHAT_TO_REMOVE: "Pick one of your two Equipment.",
}
SWAP_HINT = "Both Equipment slots are full. Pick the one to replace."
TURNS_TO_LEARN = 2
FATAL = "This destroys your ship, and you lose."
LAST_SHIFT = {
    ENEMY_WON: "This Shift gives the Enemy its second Crystal, and you lose.",
    CORNERED: "After this Shift the Enemy value reaches 0, and you lose.",
    TURN_LIMIT: "This is the last turn: end it, and you lose.",
}


def build_picks(seen: Seen, book: MoveBook) -> Picks:
    table = cast(Table, seen._stand_in._position)
    practised = table.question == asks.WHAT_TO_TRADE and table.turn > TURNS_TO_LEARN
    picks = Picks(hints={} if practised else {(): HINTS[table.question]})
    for number in seen.legal():
        move = book.at(number)
        if move.verb in FIXED_LABELS:
            picks.buttons.append(Button(number, FIXED_LABELS[move.verb], move.verb == moves.END_TURN))
        else:
            picks.paths[_path(table, move)] = number
        if move.replaced != NOTHING:
            picks.hints[_path(table, move)[:1]] = SWAP_HINT
        if warning := _warning(table, move):
            picks.warnings[number] = warning
    _warn_of_perils(picks, table, book, seen.legal())
    starts = {path[:1] for path in picks.paths}
    for move in _tempting(table, book):
        if refusal := why_not(table, move):
            path = _path(table, move)
            picks.refusals[path if path[:1] in starts else path[:1]] = str(refusal)
    return picks


def _path(table: Table, move: Move) -> Path:
    if move.verb == moves.PICK:
        return (f"option:{move.subject}",)
    return tuple(f"card:{table.deck.fronts[card].id}" for card in (move.subject, move.replaced) if card != NOTHING)


def _tempting(table: Table, book: MoveBook) -> list[Move]:
    """What a pick of each card or option would mean now. Outside the Market, most picks only read a card out."""

    def each(verb: int, subjects: int) -> list[int]:
        return [book.number(verb, subject) for subject in listed(subjects)]

    numbers = []
    match table.question:
        case asks.WHAT_TO_TRADE:
            numbers = each(moves.BUY, table.resources.cards) + each(moves.SELL, table.cargo)
            for card in table.upgrades.listed():
                if market.must_say_which(table, card):
                    numbers += [book.swap(card, old) for old in listed(table.loadout.equipment)]
                else:
                    numbers.append(book.number(moves.INSTALL, card))
        case asks.WHICH_OPTION:
            numbers = [book.number(moves.PICK, option) for option in range(len(table.deck.steps[table.step].branches))]
        case asks.WHAT_TO_LOSE:
            numbers = each(moves.GIVE_UP, table.cargo)
        case asks.WHAT_TO_TAKE:
            numbers = each(moves.LOAD, table.resources.cards)
        case asks.WHAT_TO_REMOVE:
            numbers = each(moves.REMOVE, table.loadout.equipment)
    return [book.at(number) for number in numbers]


def _warning(table: Table, move: Move) -> str | None:
    if move.verb == moves.BUY:
        wins = table.deck.is_crystal(move.subject) and table.crystals_held() == CRYSTALS_TO_END - 1
        return _debt_warning(table, table.buying_price(move.subject), wins)
    if move.verb == moves.INSTALL:
        return _debt_warning(table, table.upgrade_price(move.subject), wins=False)
    after = table.copy()
    if move.verb == moves.END_TURN:
        play(after, move)
        return LAST_SHIFT.get(after.ending)
    if move.verb in (moves.PICK, moves.FACE):
        after.question, after.log = asks.NO_QUESTION, []
        if move.verb == moves.PICK:
            encounters.choose(after, move.subject, False)
        encounters.run_effects(after)
    if after.ending == DESTROYED:
        return FATAL
    damages = [event.facts for event in after.log or [] if event.kind == "damaged"]
    if debt := sum(damage["amount"] for damage in damages if damage["debt"]):
        return f"You cannot pay in full: you would stop at {money(DEBT_LIMIT)} and take {debt} damage for the rest."
    return None


def _warn_of_perils(picks: Picks, table: Table, book: MoveBook, legal: list[int]) -> None:
    """Of what is still to come before the next Market. An answer is singled out only if another is safer."""
    if table.question == asks.WHAT_TO_TRADE:
        if peril := peril_after(table, book.at(moves.END_TURN), book):
            unless = "" if peril.certain else ", unless the unseen Orbital encounter saves you"
            picks.hints[()] = f"Danger: {peril.cause} is about to destroy your ship{unless}."
            picks.warnings[moves.END_TURN] = (
                f"End the turn like this, and {peril.cause} destroys your ship{unless}. "
                "Money in hand, a new Ship or new Shielding may get you through."
            )
    elif table.question != asks.WHAT_TO_REMOVE:
        perils = {number: peril for number in legal if (peril := peril_after(table, book.at(number), book))}
        for number, peril in perils.items() if len(perils) < len(legal) else ():
            if picks.warnings.get(number) != FATAL:
                picks.warnings[number] = f"After this, {peril.cause} destroys your ship, and you lose."


def _debt_warning(table: Table, price: int, wins: bool) -> str | None:
    """SS-7."""
    if price == 0 or price <= table.wealth:
        return None
    damage, facts = debt_damage(table.wealth, price), f"This costs {money(price)}, and you have {money(table.wealth)}."
    if damage >= table.condition:
        return f"{facts} The debt deals {damage} damage, which destroys your ship before you get the card. You lose."
    if damage:
        cost = (
            f"You would stop at {money(DEBT_LIMIT)} and take {damage} damage, to condition {table.condition - damage}."
        )
    else:
        fines = f"If an encounter takes you past {money(DEBT_LIMIT)}, each M is 1 damage."
        cost = f"You would be in debt at {money(table.wealth - price)}. {fines}"
    return f"{facts} {cost}{' Your ship survives, and you win.' if wins else ''}"
