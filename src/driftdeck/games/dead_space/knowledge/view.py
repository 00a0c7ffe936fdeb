"""What one seat knows. Hidden from it are the rival's hand, army list and marching orders."""

from typing import Any

from driftdeck.engine.bits import has, listed
from driftdeck.engine.moves import MoveList
from driftdeck.games.dead_space.content.vocabulary import STATS
from driftdeck.games.dead_space.model.cards import GRANT, NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, LINE_COUNT, Catalogue
from driftdeck.games.dead_space.model.moves import PULL, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Change, Unit
from driftdeck.games.dead_space.model.pile import Pile
from driftdeck.games.dead_space.model.position import COUNT_ITEMS, PENDING_NAMES, STEP_NAMES, Field, Side
from driftdeck.games.dead_space.rules.buying import grant_price
from driftdeck.games.dead_space.rules.combat import has_target
from driftdeck.games.dead_space.rules.legal import list_moves
from driftdeck.games.dead_space.rules.reach import can_move
from driftdeck.games.dead_space.rules.turns import keeping_capacity, occupied_lines, score


def build_view(field: Field, book: MoveBook, seat: int | None) -> dict[str, Any]:
    own = None if seat is None else field.sides[seat]
    occupied = [occupied_lines(field, side) for side in field.sides]
    return {
        "seat": seat,
        "to_act": listed(field.to_act),
        "turn": field.seat(),
        "round": field.round(),
        "step": STEP_NAMES[field.step],
        "pending": pending_facts(field),
        **_offered(field, book),
        "lines": [[each for each in (0, 1) if has(occupied[each], line)] for line in range(LINE_COUNT)],
        "changes": [change_facts(field, change) for change in field.changes],
        "players": [_side(field, side) for side in field.sides],
        "hand": None if own is None else card_ids(field.catalogue, own.hand),
        "draw_pile": None if own is None else card_ids(field.catalogue, own.pile),
        "orders": None if own is None else {str(u.number): u.order + 1 for u in own.units if u.order != NOTHING},
    }


def card_ids(catalogue: Catalogue, pile: Pile) -> list[str]:
    return [catalogue.cards[card].id for card in pile.listed()]


def pending_facts(field: Field) -> dict[str, Any] | None:
    if field.pending == NOTHING:
        return None
    card = field.pending_card()
    return {
        "kind": PENDING_NAMES[field.pending],
        "card": None if card is None else card.id,
        "unit": field.subject if card is None else None,
    }


def change_facts(field: Field, change: Change) -> dict[str, Any]:
    """`turns` is how many follow this one before it lapses, or None if it never does."""
    return {
        "card": change.card.id,
        "seats": listed(change.seats),
        "unit": optional(change.unit),
        "stat": STATS[change.stat],
        "amount": change.amount,
        "fixes": change.fixes,
        "turns": change.until - field.turn if change.until else None,
    }


def shot_at(field: Field, unit: Unit) -> str | None:
    return None if unit.shot_at == NOTHING else field.catalogue.name_of(unit.shot_at)


def _offered(field: Field, book: MoveBook) -> dict[str, list[Any]]:
    """The spaces that would finish the move in progress, and the units that could be pulled."""
    moves = MoveList()
    if field.to_act:
        list_moves(field, book, moves)
    things = [(book.verb(move), book.thing(move)) for move in moves.listed()]
    return {
        "spaces": [field.catalogue.name_of(thing) for verb, thing in things if verb == TO],
        "pulls": [thing for verb, thing in things if verb == PULL],
    }


def optional(number: int) -> int | None:
    return None if number == NOTHING else number


def _side(field: Field, side: Side) -> dict[str, Any]:
    catalogue = field.catalogue
    flag = {"space": catalogue.space_name(side.flag.row, side.flag.column), "carrier": optional(side.flag.carrier)}
    return {
        "faction": catalogue.factions[side.faction],
        "credits": side.credits,
        "count": dict(zip(COUNT_ITEMS, side.count, strict=True)),
        "can_keep": keeping_capacity(field, side),
        "earned": side.earned,
        "kills": side.kills,
        "windfall": side.windfall,
        "score": score(field, side),
        "hand_size": side.hand.size,
        "pile_size": side.pile.size,
        "discards": card_ids(catalogue, side.discards),
        "flag": flag if catalogue.mode == CAPTURE_THE_FLAG else None,
        "units": [_unit(field, unit) for unit in side.units],
    }


def _unit(field: Field, unit: Unit) -> dict[str, Any]:
    gear = unit.gear
    return {
        **field.facts(unit),
        "attack": unit.attack,
        "defence": unit.defence,
        "range": unit.range,
        "movement": unit.movement,
        "damage": unit.damage,
        "steps_left": unit.steps_left(),
        "has_attacked": unit.has_attacked,
        "has_granted": unit.has_granted,
        "can_move": can_move(field, unit),
        "has_target": has_target(field, unit),
        "upgrades": [card.id for card in gear.upgrades],
        "markers": gear.markers,
        "rolls": list(gear.rolls),
        "price": grant_price(unit) if unit.can(GRANT) else None,
        "anchor": optional(unit.anchor),
        "shot_at": shot_at(field, unit),
    }
