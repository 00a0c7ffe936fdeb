"""A position from plain data."""

import re

from driftdeck.engine.bits import gathered
from driftdeck.engine.dice import Dice
from driftdeck.engine.errors import quote
from driftdeck.engine.saving.checks import impossible, number_of, require
from driftdeck.engine.validation import validate
from driftdeck.games.dead_space.content.vocabulary import STATS
from driftdeck.games.dead_space.knowledge.saving.shapes import (
    DEEDS,
    TALLIES,
    SavedChange,
    SavedField,
    SavedSide,
    SavedUnit,
)
from driftdeck.games.dead_space.model.cards import NOTHING, UPGRADE, Card
from driftdeck.games.dead_space.model.catalogue import (
    COLUMN_LETTERS,
    Catalogue,
)
from driftdeck.games.dead_space.model.pieces import FOR_GOOD, Change, Flag, Gear, Unit
from driftdeck.games.dead_space.model.pile import Pile, pile_of
from driftdeck.games.dead_space.model.position import (
    COUNT_ITEMS,
    PENDING_NAMES,
    PLACING,
    STEP_NAMES,
    DeadSpacePosition,
    Side,
    bare_position,
)
from driftdeck.games.dead_space.rules.abilities import standing_dice, with_card
from driftdeck.games.dead_space.rules.stats import refresh


def restore(catalogue: Catalogue, data: object, dice: Dice) -> DeadSpacePosition:
    saved = validate(SavedField, data, "The saved state")
    position = bare_position(catalogue, dice)
    position.turn, position.step = saved.turn, number_of(STEP_NAMES, saved.step)
    if pending := saved.pending:
        kind = number_of(PENDING_NAMES, pending.kind)
        position.wait_for(kind, _card(catalogue, pending.card).number if kind >= PLACING else _number(pending.unit))
    position.changes = [_restore_change(position, change) for change in saved.changes]
    for side, saved_side in zip(position.sides, saved.players, strict=True):
        _restore_side(position, side, saved_side)
    refresh(position)
    return position


def _restore_change(position: DeadSpacePosition, saved: SavedChange) -> Change:
    card, stat = _card(position.catalogue, saved.card), number_of(STATS, saved.stat)
    until = FOR_GOOD if saved.turns is None else position.turn + saved.turns
    return Change(card, gathered(saved.seats), _number(saved.unit), stat, saved.amount, saved.fixes, until)


def _restore_side(position: DeadSpacePosition, side: Side, saved: SavedSide) -> None:
    catalogue = position.catalogue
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
        require(position.is_free(unit.row, unit.column), f"two units share {each.space}")
        side.units.append(unit)
        position.occupy(unit)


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
