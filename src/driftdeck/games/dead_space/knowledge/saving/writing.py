"""A field as plain data."""

from typing import Any

from driftdeck.games.dead_space.knowledge.saving.shapes import DEEDS, TALLIES
from driftdeck.games.dead_space.knowledge.view import card_ids, change_facts, optional, pending_facts, shot_at
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import (
    COUNT_ITEMS,
    STEP_NAMES,
    Field,
    Side,
)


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
