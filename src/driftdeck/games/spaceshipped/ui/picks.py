"""Each move as things to pick on the table, the reason for each pick that is refused, and the warnings."""

from typing import cast

from driftdeck.engine.bits import listed
from driftdeck.engine.game import Seen, position_in, stand_in
from driftdeck.engine.presenter import Button, Path, Picks
from driftdeck.games.spaceshipped.model import moves, phases, questions
from driftdeck.games.spaceshipped.model.moves import Move, MoveBook
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END, DEBT_LIMIT, NOTHING
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.rules import encounters, market, wealth_and_condition
from driftdeck.games.spaceshipped.rules.decisions import why_not
from driftdeck.games.spaceshipped.rules.triggers import has_a_rescue
from driftdeck.games.spaceshipped.rules.wealth_and_condition import debt_damage
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.log import FIXED_LABELS
from driftdeck.games.spaceshipped.ui.danger import a_roll_can_destroy, danger_after, has_rolled, meets_the_unseen, tried

HINTS = {
    questions.WHAT_TO_TRADE: "Pick a lit card to buy, sell or install it.",
    questions.WHETHER_TO_SKIP: "One of your Upgrades lets you ignore this encounter.",
    questions.WHICH_OPTION: "Pick a lit option.",
    questions.WHAT_TO_LOSE: "Pick a lit card in your cargo.",
    questions.WHAT_TO_TAKE: "Pick a lit card.",
    questions.WHAT_TO_REMOVE: "Pick one of your two Equipment.",
}
SWAP_HINT = "Both Equipment slots are full. Pick the one to replace."
TURNS_TO_LEARN = 2
FATAL = "This destroys your ship, and you lose."
RISKY = "A bad roll after this destroys your ship, and you lose."
LAST_SHIFT = {
    wealth_and_condition.ENEMY_WON: "This Shift gives the Enemy its second Crystal, and you lose.",
    wealth_and_condition.CORNERED: "After this Shift the Enemy value reaches 0, and you lose.",
    wealth_and_condition.TURN_LIMIT: "This is the last turn: end it, and you lose.",
}


def build_picks(seen: Seen, book: MoveBook) -> Picks:
    position = cast(SpaceShippedPosition, position_in(stand_in(seen)))
    practised = position.question == questions.WHAT_TO_TRADE and position.turn > TURNS_TO_LEARN
    picks = Picks(hints={} if practised else {(): HINTS[position.question]})
    for number in seen.legal():
        move = book.at(number)
        if move.verb in FIXED_LABELS:
            picks.buttons.append(Button(number, FIXED_LABELS[move.verb], move.verb == moves.END_TURN))
        else:
            picks.paths[_path(position, move)] = number
        if move.replaced != NOTHING:
            picks.hints[_path(position, move)[:1]] = SWAP_HINT
        if warning := _warning(position, move):
            picks.warnings[number] = warning
    _warn_of_dangers(picks, position, book, seen.legal())
    for number in seen.legal():
        if a_roll_can_destroy(position, book.at(number)):
            picks.warnings[number] = f"{picks.warnings.get(number, '')} {RISKY}".lstrip()
    starts = {path[:1] for path in picks.paths}
    for move in _pickable_moves(position, book):
        if refusal := why_not(position, move):
            path = _path(position, move)
            picks.refusals[path if path[:1] in starts else path[:1]] = str(refusal)
    return picks


def _path(position: SpaceShippedPosition, move: Move) -> Path:
    if move.verb == moves.PICK:
        return (f"option:{move.subject}",)
    return tuple(f"card:{position.deck.fronts[card].id}" for card in (move.subject, move.replaced) if card != NOTHING)


def _pickable_moves(position: SpaceShippedPosition, book: MoveBook) -> list[Move]:
    """What a pick of each card or option would mean now. Outside the Market, most picks only read a card out."""

    def each(verb: int, subjects: int) -> list[int]:
        return [book.move(verb, subject) for subject in listed(subjects)]

    numbers = []
    match position.question:
        case questions.WHAT_TO_TRADE:
            numbers = each(moves.BUY, position.resources.cards) + each(moves.SELL, position.cargo)
            for card in position.upgrades.listed():
                if market.must_say_which(position, card):
                    numbers += [book.swap(card, old) for old in listed(position.loadout.equipment)]
                else:
                    numbers.append(book.move(moves.INSTALL, card))
        case questions.WHICH_OPTION:
            numbers = [
                book.move(moves.PICK, option) for option in range(len(position.deck.effects[position.effect].branches))
            ]
        case questions.WHAT_TO_LOSE:
            numbers = each(moves.GIVE_UP, position.cargo)
        case questions.WHAT_TO_TAKE:
            numbers = each(moves.LOAD, position.resources.cards)
        case questions.WHAT_TO_REMOVE:
            numbers = each(moves.REMOVE, position.loadout.equipment)
    return [book.at(number) for number in numbers]


def _warning(position: SpaceShippedPosition, move: Move) -> str | None:
    if move.verb == moves.BUY:
        wins = position.deck.is_crystal(move.subject) and position.crystals_held() == CRYSTALS_TO_END - 1
        debt = _debt_warning(position, position.buying_price(move.subject), wins)
    else:
        debt = (
            _debt_warning(position, position.upgrade_price(move.subject), wins=False)
            if move.verb == moves.INSTALL
            else None
        )
    if move.verb in (moves.PICK, moves.FACE):
        after = position.copy()
        after.question, after.log = questions.NO_QUESTION, []
        if move.verb == moves.PICK:
            encounters.choose(after, move.subject, False)
        encounters.run_effects(after)
    elif move.verb == moves.END_TURN or position.phase == phases.MARKET:
        after = tried(position, move)
    else:
        return None
    if move.verb == moves.END_TURN:
        return None if has_rolled(after) else LAST_SHIFT.get(after.ending)
    if has_rolled(after) or meets_the_unseen(after, position):
        return debt
    if debt:
        by_an_ability = after.ending == wealth_and_condition.DESTROYED and any(
            event.kind == "triggered" for event in after.log or []
        )
        return f"{debt} {FATAL}" if by_an_ability else debt
    if after.ending == wealth_and_condition.DESTROYED:
        return FATAL
    damages = [event.facts for event in after.log or [] if event.kind == "damaged"]
    if unpaid := sum(damage["amount"] for damage in damages if damage["debt"]):
        return f"You cannot pay in full: you would stop at {money(DEBT_LIMIT)} and take {unpaid} damage for the rest."
    return None


def _warn_of_dangers(picks: Picks, position: SpaceShippedPosition, book: MoveBook, legal: list[int]) -> None:
    """Of what is still to come before the next Market. An answer is singled out only if another is safer."""
    if position.question == questions.WHAT_TO_TRADE:
        if danger := danger_after(position, book.at(moves.END_TURN), book):
            unless = "" if danger.certain else ", unless the unseen Orbital encounter saves you"
            picks.hints[()] = f"Danger: {danger.cause} is about to destroy your ship{unless}."
            picks.warnings[moves.END_TURN] = (
                f"End the turn like this, and {danger.cause} destroys your ship{unless}. "
                "Money in hand, a new Ship or new Shielding may get you through."
            )
    elif position.question != questions.WHAT_TO_REMOVE:
        dangers = {number: danger for number in legal if (danger := danger_after(position, book.at(number), book))}
        for number, danger in dangers.items() if len(dangers) < len(legal) else ():
            if picks.warnings.get(number) != FATAL:
                picks.warnings[number] = f"After this, {danger.cause} destroys your ship, and you lose."


def _debt_warning(position: SpaceShippedPosition, price: int, wins: bool) -> str | None:
    """SS-7."""
    if price == 0 or price <= position.wealth:
        return None
    damage = debt_damage(position.wealth, price)
    facts = f"This costs {money(price)}, and you have {money(position.wealth)}."
    if damage >= position.condition:
        if has_a_rescue(position):
            return f"{facts} The debt deals {damage} damage, which destroys your ship unless an Upgrade saves it."
        return f"{facts} The debt deals {damage} damage, which destroys your ship before you get the card. You lose."
    if damage:
        left = position.condition - damage
        cost = f"You would stop at {money(DEBT_LIMIT)} and take {damage} damage, to condition {left}."
    else:
        fines = f"If an encounter takes you past {money(DEBT_LIMIT)}, each M is 1 damage."
        cost = f"You would be in debt at {money(position.wealth - price)}. {fines}"
    return f"{facts} {cost}{' Your ship survives, and you win.' if wins else ''}"
