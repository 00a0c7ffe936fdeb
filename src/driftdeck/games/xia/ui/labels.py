"""What a move's label gains from the whole position: its true price, where a step leads, and what it is for."""

from driftdeck.engine.dice import Dice
from driftdeck.engine.game import rules_of
from driftdeck.engine.moves import MoveList
from driftdeck.engine.presenter import Names
from driftdeck.engine.rules import NO_GOAL, NO_MOVE
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NOWHERE
from driftdeck.games.xia.rules.ship.refit import outfit_price
from driftdeck.games.xia.rules.turn.starport_phase import fame_price, repair_price, ship_price
from driftdeck.games.xia.text.phrases import money
from driftdeck.games.xia.ui.decision import Decision, position_of
from driftdeck.games.xia.ui.warnings import risks_of

FLYING = (Verb.STEP, Verb.IMPULSE, Verb.USE, Verb.SURGE, Verb.POWER, Verb.GATE, Verb.DOCK, Verb.LEAVE, Verb.REACH)
MOST_MOVES_AHEAD = 80


def label(decision: Decision, move: int, names: Names) -> str:
    verb, thing = decision.book.verb(move), decision.book.thing(move)
    text = decision.words.label(decision.seen.view(), verb, thing, names)
    if (price := _price(decision, verb, thing)) is not None:
        return f"{text}, for {money(price)}"
    if verb == Verb.STEP:
        text += f", to {decision.words.place(decision.board.beside(decision.captain.space, thing))}"
    risks = risks_of(decision, move) if decision.is_flying else []
    return text + f" ({'; '.join(map(str, risks))})" * bool(risks)


def heading(decision: Decision, move: int, goal: int, names: Names) -> str:
    """What a flying move is for: the first deed that follows it, in one imagined world. Empty for any other move."""
    book, seat, state = decision.book, decision.seat, decision.seen.sample(0)
    position, rules = position_of(state), rules_of(state)
    if not decision.is_flying or book.verb(move) not in FLYING:
        return ""
    for _ in range(MOST_MOVES_AHEAD):
        if book.verb(move) not in FLYING and position.stack[-1].kind == decision.task.kind:
            place = decision.words.place(position.captains[seat].space)
            if book.verb(move) == Verb.END:
                return f"heading for {decision.words.region(position.captains[seat].space)}"
            deed = decision.words.label(state.view(seat), book.verb(move), book.thing(move), names)
            return f"heading for {place}, to {deed[0].lower()}{deed[1:]}"
        state.apply(seat, move)
        if state.to_act() != [seat] or position.captains[seat].space == NOWHERE:
            break
        moves = MoveList()
        rules.list_moves(position, seat, moves)
        move = rules.pursue(position, seat, goal, moves, Dice(0)) if goal != NO_GOAL else NO_MOVE
        if move == NO_MOVE:
            goal, move = NO_GOAL, rules.greedy(position, seat, moves, Dice(0))
    return ""


def _price(decision: Decision, verb: int, thing: int) -> int | None:
    position, captain = decision.position, decision.captain
    match verb:
        case Verb.REPAIR:
            return repair_price(position, captain)
        case Verb.BUY_FAME:
            return fame_price(position, captain)
        case Verb.SHIP if decision.task.kind == Do.STARPORT:
            return ship_price(position, captain, position.catalogue.hulls[thing])
        case Verb.FIT if decision.task.kind == Do.REFIT and thing not in position.tray:
            return outfit_price(position, decision.seat, position.catalogue.outfits[thing])
    return None
