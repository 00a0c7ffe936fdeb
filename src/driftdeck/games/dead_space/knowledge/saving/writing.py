"""A position as plain data."""

from typing import Any

from driftdeck.games.dead_space.knowledge.saving.shapes import DEEDS, TALLIES
from driftdeck.games.dead_space.knowledge.view import card_ids, change_facts, optional, pending_facts, shot_at
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import (
    COUNT_ITEMS,
    STEP_NAMES,
    DeadSpacePosition,
    Side,
)


def save(position: DeadSpacePosition) -> dict[str, Any]:
    return {
        "turn": position.turn,
        "step": STEP_NAMES[position.step],
        "pending": pending_facts(position),
        "changes": [change_facts(position, change) for change in position.changes],
        "players": [_save_side(position, side) for side in position.sides],
    }


def _save_side(position: DeadSpacePosition, side: Side) -> dict[str, Any]:
    catalogue = position.catalogue
    return {
        "faction": catalogue.factions[side.faction],
        "hand": card_ids(catalogue, side.hand),
        "draw_pile": card_ids(catalogue, side.pile),
        "discards": card_ids(catalogue, side.discards),
        "base_damage": side.base().damage,
        "units": [_save_unit(position, unit) for unit in side.units[1:]],
        "flag": catalogue.space_name(side.flag.row, side.flag.column),
        "flag_carrier": optional(side.flag.carrier),
        "count": dict(zip(COUNT_ITEMS, side.count, strict=True)),
        **{name: getattr(side, name) for name in TALLIES},
    }


def _save_unit(position: DeadSpacePosition, unit: Unit) -> dict[str, Any]:
    gear = unit.gear
    return {
        "number": unit.number,
        "card": unit.card.id,
        "space": position.where(unit),
        "damage": unit.damage,
        "steps_taken": unit.steps_taken,
        "deeds": [deed for deed in DEEDS if getattr(unit, deed)],
        "upgrades": [card.id for card in gear.upgrades],
        "rolls": list(gear.rolls),
        "bonuses": list(gear.bonuses),
        "markers": gear.markers,
        "anchor": optional(unit.anchor),
        "shot_at": shot_at(position, unit),
        "order": None if unit.order == NOTHING else unit.order + 1,
    }
