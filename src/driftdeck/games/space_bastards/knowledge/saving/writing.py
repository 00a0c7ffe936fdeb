"""A position as plain data."""

from typing import Any

from driftdeck.engine.bits import listed
from driftdeck.engine.ids import id_at
from driftdeck.games.space_bastards.knowledge.view import named_counts, planet_ids, relations_of
from driftdeck.games.space_bastards.model import phases
from driftdeck.games.space_bastards.model.position import Player, SpaceBastardsPosition
from driftdeck.games.space_bastards.rules.choosing import card_ids


def save(position: SpaceBastardsPosition) -> dict[str, Any]:
    board = position.board
    return {
        "round": position.round,
        "phase": phases.NAMES[position.phase],
        "first_player": position.first_player,
        "waiting": listed(position.waiting),
        "action": id_at(board.action_ids, position.action),
        "enhancing": position.enhancing,
        "planet": id_at(board.planet_ids, position.planet),
        "lap": position.lap,
        "named": planet_ids(board, position.named),
        "namer": position.namer,
        "open": planet_ids(board, position.open),
        "relations": relations_of(position),
        "spares": named_counts(board, position.spares),
        "players": [_save_player(position, player) for player in position.players],
    }


def _save_player(position: SpaceBastardsPosition, player: Player) -> dict[str, Any]:
    board = position.board
    entries = {name: position.entry(planet, player.seat) for planet, name in enumerate(board.planet_ids)}
    return {
        "coins": player.coins,
        "eggs": player.eggs,
        "majority_vp": player.majority_vp,
        "diplomacy_vp": player.diplomacy_vp,
        "coin_vp": player.coin_vp,
        "supply": named_counts(board, player.supply),
        "unplaced": named_counts(board, player.unplaced),
        "living": {
            name: named_counts(board, position.living[at]) for name, at in entries.items() if position.living[at]
        },
        "dead": {name: named_counts(board, position.dead[at]) for name, at in entries.items() if position.dead[at]},
        "hold": named_counts(board, position.creatures(board.hold(player.seat), player.seat)),
        "ship": id_at(board.planet_ids, player.ship),
        "used": card_ids(board, player.used),
        "chosen": card_ids(board, player.chosen),
    }
