"""What one seat knows. Hidden from it are the rival's hand, army list and marching orders."""

from typing import Any

from driftdeck.engine.bits import has, listed
from driftdeck.engine.moves import MoveList
from driftdeck.games.dead_space.content.vocabulary import STATS
from driftdeck.games.dead_space.model.abilities import ANYWHERE, GRANT
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, LINE_COUNT, Catalogue
from driftdeck.games.dead_space.model.moves import PULL, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Change, Unit
from driftdeck.games.dead_space.model.pile import Pile
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.model.steps import PENDING_NAMES, STEP_NAMES
from driftdeck.games.dead_space.rules.buying import grant_price, price_of
from driftdeck.games.dead_space.rules.combat import has_target
from driftdeck.games.dead_space.rules.legal import list_moves
from driftdeck.games.dead_space.rules.movement import carrier_of
from driftdeck.games.dead_space.rules.reach import can_move
from driftdeck.games.dead_space.rules.turns import keeping_capacity, occupied_lines, score


def build_view(position: DeadSpacePosition, book: MoveBook, seat: int | None) -> dict[str, Any]:
    own = None if seat is None else position.sides[seat]
    occupied = [occupied_lines(position, side) for side in position.sides]
    return {
        "seat": seat,
        "to_act": listed(position.to_act),
        "turn": position.seat(),
        "round": position.round(),
        "step": STEP_NAMES[position.step],
        "pending": pending_facts(position),
        **_offered(position, book),
        "lines": [[each for each in (0, 1) if has(occupied[each], line)] for line in range(LINE_COUNT)],
        "changes": [change_facts(position, change) for change in position.changes],
        "players": [_side(position, side) for side in position.sides],
        "hand": None if own is None else card_ids(position.catalogue, own.hand),
        "draw_pile": None if own is None else card_ids(position.catalogue, own.pile),
        "orders": None if own is None else {str(u.number): u.order + 1 for u in own.units if u.order != NOTHING},
        **({"map": position.ground.name, "ground": list(position.ground.rows)} if position.catalogue.has_maps else {}),
    }


def card_ids(catalogue: Catalogue, pile: Pile) -> list[str]:
    return [catalogue.cards[card].id for card in pile.listed()]


def pending_facts(position: DeadSpacePosition) -> dict[str, Any] | None:
    if position.pending == NOTHING:
        return None
    card = position.pending_card()
    return {
        "kind": PENDING_NAMES[position.pending],
        "card": None if card is None else card.id,
        "unit": position.subject if card is None else None,
    }


def change_facts(position: DeadSpacePosition, change: Change) -> dict[str, Any]:
    """`turns` is how many follow this one before it lapses, or None if it never does."""
    return {
        "card": change.card.id,
        "seats": listed(change.seats),
        "unit": optional(change.unit),
        "stat": STATS[change.stat],
        "amount": change.amount,
        "fixes": change.fixes,
        "turns": change.until - position.turn if change.until else None,
    }


def shot_at(position: DeadSpacePosition, unit: Unit) -> str | None:
    return None if unit.shot_at == NOTHING else position.catalogue.name_of(unit.shot_at)


def _offered(position: DeadSpacePosition, book: MoveBook) -> dict[str, list[Any]]:
    """The spaces that would finish the move in progress, and the units that could be pulled."""
    moves = MoveList()
    if position.to_act:
        list_moves(position, book, moves)
    things = [(book.verb(move), book.thing(move)) for move in moves.listed()]
    return {
        "spaces": [position.catalogue.name_of(thing) for verb, thing in things if verb == TO],
        "pulls": [thing for verb, thing in things if verb == PULL],
    }


def optional(number: int) -> int | None:
    return None if number == NOTHING else number


def _side(position: DeadSpacePosition, side: Side) -> dict[str, Any]:
    catalogue = position.catalogue
    flag = {"space": catalogue.space_name(side.flag.row, side.flag.column), "carrier": optional(side.flag.carrier)}
    return {
        "faction": catalogue.factions[side.faction],
        "credits": side.credits,
        "count": dict(zip(catalogue.count_items, side.count, strict=True)),
        "can_keep": keeping_capacity(position, side),
        "earned": side.earned,
        "kills": side.kills,
        "windfall": side.windfall,
        "score": score(position, side),
        "hand_size": side.hand.size,
        "pile_size": side.pile.size,
        "discards": card_ids(catalogue, side.discards),
        "flag": flag if catalogue.mode == CAPTURE_THE_FLAG else None,
        "units": [_unit(position, unit) for unit in side.units],
        **({} if catalogue.is_plain else _tricks_of_side(position, side)),
    }


def _tricks_of_side(position: DeadSpacePosition, side: Side) -> dict[str, Any]:
    cards = position.catalogue.cards
    return {
        "discounts": {card.id: off for card in cards if (off := card.cost - price_of(position, side, card))},
        "known": [cards[card].id for card in side.known],
        "recalled": side.recalled,
    }


def _tricks_of_unit(position: DeadSpacePosition, unit: Unit) -> dict[str, Any]:
    limits = [ability.limit for ability in unit.gear.abilities if ability.limit]
    return {
        "armour": unit.armour,
        "cloak": None if unit.cloak == ANYWHERE else unit.cloak,
        "attacks_left": 0 if unit.has_attacked else max(1, unit.attacks - unit.shots),
        "fires_back": unit.fires_back,
        "rides": carrier_of(position, unit) is not None,
        "spent": [number for number, bit in enumerate(limits) if bit & unit.spent],
    }


def _unit(position: DeadSpacePosition, unit: Unit) -> dict[str, Any]:
    gear = unit.gear
    return {
        **position.facts(unit),
        "attack": unit.attack,
        "defence": unit.defence,
        "range": unit.range,
        "movement": unit.movement,
        "damage": unit.damage,
        "steps_left": unit.steps_left(),
        "has_attacked": unit.has_attacked,
        "has_granted": unit.has_granted,
        "can_move": can_move(position, unit),
        "has_target": has_target(position, unit),
        "upgrades": [card.id for card in gear.upgrades],
        "markers": gear.markers,
        "rolls": list(gear.rolls),
        "price": grant_price(unit) if unit.can(GRANT) else None,
        "anchor": optional(unit.anchor),
        "shot_at": shot_at(position, unit),
        **({} if position.catalogue.is_plain else _tricks_of_unit(position, unit)),
        **({"ground": position.ground.kind_at(unit.row, unit.column)} if position.catalogue.has_maps else {}),
    }
