"""A field as plain data and back, and the check that a field is a possible one."""

import re
from collections import Counter
from typing import Annotated, Any

from pydantic import Field as Bounds
from pydantic import StrictBool, StrictInt

from driftdeck.engine.bits import gathered, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.errors import quote
from driftdeck.engine.moves import MoveList
from driftdeck.engine.restoring import impossible, number_of, require
from driftdeck.engine.validation import Model, validate
from driftdeck.games.dead_space import legal
from driftdeck.games.dead_space.abilities import standing_dice, with_card
from driftdeck.games.dead_space.cards import EVENT, NOTHING, TETHER, UPGRADE, Card
from driftdeck.games.dead_space.catalogue import (
    CAPTURE_THE_FLAG,
    COLUMN_LETTERS,
    DESTROY,
    LINE_COUNT,
    MONEY_BAGS,
    Catalogue,
)
from driftdeck.games.dead_space.field import (
    ACTING,
    AIMING,
    BUYING,
    COUNT_ITEMS,
    EVENTS,
    FITTING,
    GRANTING,
    MOVING,
    PENDING_NAMES,
    PLACING,
    PULLING,
    STEP_NAMES,
    Field,
    Side,
    bare_field,
)
from driftdeck.games.dead_space.moves import MoveBook
from driftdeck.games.dead_space.pieces import FOR_GOOD, Change, Flag, Gear, Unit
from driftdeck.games.dead_space.pile import Pile, pile_of
from driftdeck.games.dead_space.sampling import shown_cards
from driftdeck.games.dead_space.stats import refresh
from driftdeck.games.dead_space.turns import score
from driftdeck.games.dead_space.view import card_ids, change_facts, optional, pending_facts, shot_at
from driftdeck.games.dead_space.vocabulary import STATS

Count = Annotated[StrictInt, Bounds(ge=0, le=1_000_000_000)]
Amount = Annotated[StrictInt, Bounds(ge=-10_000_000, le=10_000_000)]
Seat = Annotated[StrictInt, Bounds(ge=0, le=1)]

DEEDS = ("has_attacked", "has_granted", "has_tethered", "has_pulled", "was_pulled")
TALLIES = ("credits", "earned", "kills", "windfall", "keeping", "placed")
STEP_OF_PENDING = {ACTING: MOVING, PULLING: MOVING, GRANTING: BUYING, PLACING: BUYING, FITTING: BUYING, AIMING: EVENTS}


class SavedUnit(Model):
    number: Count
    card: str
    space: str
    damage: Count = 0
    steps_taken: Count = 0
    deeds: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    rolls: tuple[Amount, ...] = ()
    bonuses: tuple[Amount, Amount, Amount, Amount] = (0, 0, 0, 0)
    markers: Count = 0
    anchor: Count | None = None
    shot_at: str | None = None
    order: Annotated[StrictInt, Bounds(ge=1, le=LINE_COUNT)] | None = None


class SavedSide(Model):
    faction: str
    hand: list[str]
    draw_pile: list[str]
    discards: list[str]
    base_damage: Count
    units: list[SavedUnit]
    flag: str
    flag_carrier: Count | None
    count: dict[str, Count]
    credits: Count
    earned: Count
    kills: Count
    windfall: Count
    keeping: Count
    placed: Count


class SavedChange(Model):
    card: str
    seats: list[Seat]
    unit: Count | None
    stat: str
    amount: Amount
    fixes: StrictBool
    turns: Count | None


class SavedPending(Model):
    kind: str
    card: str | None
    unit: Count | None


class SavedField(Model):
    turn: Count
    step: str
    pending: SavedPending | None
    changes: list[SavedChange]
    players: tuple[SavedSide, SavedSide]


def save(field: Field) -> dict[str, Any]:
    return {
        "turn": field.turn,
        "step": STEP_NAMES[field.step],
        "pending": pending_facts(field),
        "changes": [change_facts(field, change) for change in field.changes],
        "players": [_save_side(field, side) for side in field.sides],
    }


def _save_side(field: Field, side: Side) -> dict[str, Any]:
    catalogue = field.catalogue
    return {
        "faction": catalogue.factions[side.faction],
        "hand": card_ids(catalogue, side.hand),
        "draw_pile": card_ids(catalogue, side.pile),
        "discards": card_ids(catalogue, side.discards),
        "base_damage": side.base().damage,
        "units": [_save_unit(field, unit) for unit in side.units[1:]],
        "flag": catalogue.space_name(side.flag.row, side.flag.column),
        "flag_carrier": optional(side.flag.carrier),
        "count": dict(zip(COUNT_ITEMS, side.count, strict=True)),
        **{name: getattr(side, name) for name in TALLIES},
    }


def _save_unit(field: Field, unit: Unit) -> dict[str, Any]:
    gear = unit.gear
    return {
        "number": unit.number,
        "card": unit.card.id,
        "space": field.where(unit),
        "damage": unit.damage,
        "steps_taken": unit.steps_taken,
        "deeds": [deed for deed in DEEDS if getattr(unit, deed)],
        "upgrades": [card.id for card in gear.upgrades],
        "rolls": list(gear.rolls),
        "bonuses": list(gear.bonuses),
        "markers": gear.markers,
        "anchor": optional(unit.anchor),
        "shot_at": shot_at(field, unit),
        "order": None if unit.order == NOTHING else unit.order + 1,
    }


def restore(catalogue: Catalogue, data: object, dice: Dice) -> Field:
    saved = validate(SavedField, data, "The saved state")
    field = bare_field(catalogue, dice)
    field.turn, field.step = saved.turn, number_of(STEP_NAMES, saved.step)
    if pending := saved.pending:
        kind = number_of(PENDING_NAMES, pending.kind)
        field.wait_for(kind, _card(catalogue, pending.card).number if kind >= PLACING else _number(pending.unit))
    field.changes = [_restore_change(field, change) for change in saved.changes]
    for side, saved_side in zip(field.sides, saved.players, strict=True):
        _restore_side(field, side, saved_side)
    refresh(field)
    return field


def _restore_change(field: Field, saved: SavedChange) -> Change:
    card, stat = _card(field.catalogue, saved.card), number_of(STATS, saved.stat)
    until = FOR_GOOD if saved.turns is None else field.turn + saved.turns
    return Change(card, gathered(saved.seats), _number(saved.unit), stat, saved.amount, saved.fixes, until)


def _restore_side(field: Field, side: Side, saved: SavedSide) -> None:
    catalogue = field.catalogue
    side.faction = number_of(catalogue.factions, saved.faction)
    side.hand, side.pile = _pile(catalogue, saved.hand), _pile(catalogue, saved.draw_pile)
    side.discards = _pile(catalogue, saved.discards)
    side.base().damage = saved.base_damage
    side.flag = Flag(*_space(catalogue, saved.flag), _number(saved.flag_carrier))
    for name, credits in saved.count.items():
        side.count[number_of(COUNT_ITEMS, name)] = credits
    for name in TALLIES:
        setattr(side, name, getattr(saved, name))
    for each in saved.units:
        unit = _restore_unit(catalogue, side.seat, each)
        require(field.is_free(unit.row, unit.column), f"two units share {each.space}")
        side.units.append(unit)
        field.occupy(unit)


def _restore_unit(catalogue: Catalogue, seat: int, saved: SavedUnit) -> Unit:
    card, upgrades = _card(catalogue, saved.card), [_card(catalogue, name) for name in saved.upgrades]
    require(card.kind < UPGRADE, f"{quote(saved.card)} is not a unit")
    require(all(each.kind == UPGRADE for each in upgrades), "a unit is fitted with a card that is no upgrade")
    gear, rolls = Gear([], [], [], list(saved.bonuses), saved.markers), list(saved.rolls)
    for each in (card, *upgrades):
        dice = standing_dice(each)
        rolled, rolls = rolls[: len(dice)], rolls[len(dice) :]
        possible = [0 < roll / die.number <= 1 for roll, die in zip(rolled, dice, strict=False)]
        require(sum(possible) == len(dice), f"the rolls of {quote(saved.card)} do not fit its dice")
        gear = with_card(gear, each, rolled)
    require(not rolls, f"{quote(saved.card)} has more rolls than dice")
    unit = Unit(card, seat, saved.number, *_space(catalogue, saved.space), gear)
    unit.damage, unit.steps_taken, unit.anchor = saved.damage, saved.steps_taken, _number(saved.anchor)
    unit.order = NOTHING if saved.order is None else saved.order - 1
    unit.shot_at = NOTHING if saved.shot_at is None else catalogue.space(*_space(catalogue, saved.shot_at))
    for deed in saved.deeds:
        setattr(unit, DEEDS[number_of(DEEDS, deed)], True)
    return unit


def check(field: Field, book: MoveBook) -> None:
    require(1 <= field.turn <= 2 * field.catalogue.round_limit, "the turn is out of range")
    for side in field.sides:
        _check_army(field, side)
        _check_units(field, side)
        _check_flag(field, side)
    if field.to_act:
        require(field.to_act == only(field.seat()), "the wrong seat is to act")
        require(not any(_has_won(field, side) for side in field.sides), "a player has already won")
        _check_pending(field, book)


def _check_army(field: Field, side: Side) -> None:
    catalogue, content, who = field.catalogue, field.catalogue.content, f"seat {side.seat}"
    army = Counter(shown_cards(field, side) + side.hand.listed() + side.pile.listed())
    require(content.smallest_army <= army.total() <= content.largest_army, f"{who} has {army.total()} cards")
    require(army <= Counter(catalogue.pools[side.faction].listed()), f"{who} has cards that no legal army holds")
    unplaced = side.hand.size + side.pile.size + (field.pending == PLACING and side is field.mover())
    require(side.placed + unplaced <= army.total(), f"{who} has placed more units than it had")


def _check_units(field: Field, side: Side) -> None:
    numbers, who = [unit.number for unit in side.units], f"seat {side.seat}"
    require(numbers == sorted(set(numbers)) and numbers[-1] <= side.placed, f"the units of {who} are misnumbered")
    require(side.base().health() >= 0, f"the base of {who} has more damage than defence")
    anchors = [unit.anchor for unit in side.units if unit.anchor != NOTHING]
    require(len(anchors) == len(set(anchors)), "a tether holds two units")
    for unit in side.units[1:]:
        require(unit.health() > 0, f"a dead unit stands on {field.where(unit)}")
        require(unit.card.is_mobile or unit.order == unit.anchor == NOTHING, "a building is marching or tethered")
        anchor = side.find(unit.anchor)
        require(unit.anchor == NOTHING or (anchor is not None and anchor.can(TETHER)), "a tether is tied to nothing")


def _check_flag(field: Field, side: Side) -> None:
    flag = side.flag
    require(field.catalogue.mode == CAPTURE_THE_FLAG or side.flag_is_home(), "a flag has moved in a game without flags")
    if flag.carrier != NOTHING:
        carrier = field.rival(side.seat).find(flag.carrier)
        holds_it = carrier is not None and carrier.card.is_mobile and carrier.steps_to(flag.row, flag.column) == 0
        require(holds_it, "a flag is not with its carrier")


def _has_won(field: Field, side: Side) -> bool:
    rival = field.rival(side.seat)
    if field.catalogue.mode == DESTROY:
        return rival.base().health() == 0
    if field.catalogue.mode == MONEY_BAGS:
        return score(field, side) >= field.catalogue.target
    return rival.flag.carrier != NOTHING and side.base().steps_to(rival.flag.row, rival.flag.column) == 1


def _check_pending(field: Field, book: MoveBook) -> None:
    if field.pending == NOTHING:
        return
    require(field.step == STEP_OF_PENDING[field.pending], "the move in progress belongs to another step")
    if card := field.pending_card():
        wanted = {UPGRADE: FITTING, EVENT: AIMING}.get(card.kind, PLACING)
        require(field.pending == wanted and (card.kind != EVENT or card.aim != NOTHING), "the wrong card is in play")
    else:
        refuse = {ACTING: legal.why_not_pick, PULLING: legal.why_not_pull, GRANTING: legal.why_not_grant}[field.pending]
        unit = field.mover().find(field.subject)
        require(unit is not None and refuse(field, unit) is None, "the unit in play cannot act")
    moves = MoveList()
    legal.list_moves(field, book, moves)
    require(moves.count > 0, "the move in progress cannot be finished")


def _space(catalogue: Catalogue, name: str) -> tuple[int, int]:
    match = re.fullmatch(r"([a-z])([1-9][0-9]{0,2})", name)
    row, column = (int(match[2]) - 1, COLUMN_LETTERS.index(match[1])) if match else (NOTHING, NOTHING)
    require(0 <= row < catalogue.length and column < catalogue.width, f"{quote(name)} is not a space")
    return row, column


def _card(catalogue: Catalogue, name: str | None) -> Card:
    if name is None or name not in catalogue.numbers:
        raise impossible(f"{quote(name)} is not a card")
    return catalogue.cards[catalogue.numbers[name]]


def _pile(catalogue: Catalogue, names: list[str]) -> Pile:
    return pile_of([_card(catalogue, name).number for name in names])


def _number(number: int | None) -> int:
    return NOTHING if number is None else number
