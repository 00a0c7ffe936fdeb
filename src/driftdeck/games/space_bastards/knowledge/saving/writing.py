"""A galaxy as plain data."""

from typing import Any

from driftdeck.engine.bits import listed
from driftdeck.engine.ids import id_at
from driftdeck.games.space_bastards.knowledge.view import herd_view, planet_ids, relations_of
from driftdeck.games.space_bastards.model.position import PHASES, Galaxy, Player
from driftdeck.games.space_bastards.rules.choosing import card_ids


def save(galaxy: Galaxy) -> dict[str, Any]:
    board = galaxy.board
    return {
        "round": galaxy.round,
        "phase": PHASES[galaxy.phase],
        "first_player": galaxy.first_player,
        "waiting": listed(galaxy.waiting),
        "action": id_at(board.action_ids, galaxy.action),
        "enhancing": galaxy.enhancing,
        "planet": id_at(board.planet_ids, galaxy.planet),
        "lap": galaxy.lap,
        "named": planet_ids(board, galaxy.named),
        "namer": galaxy.namer,
        "open": planet_ids(board, galaxy.open),
        "relations": relations_of(galaxy),
        "spares": herd_view(board, galaxy.spares),
        "players": [_save_player(galaxy, player) for player in galaxy.players],
    }


def _save_player(galaxy: Galaxy, player: Player) -> dict[str, Any]:
    board = galaxy.board
    entries = {name: galaxy.entry(planet, player.seat) for planet, name in enumerate(board.planet_ids)}
    return {
        "coins": player.coins,
        "eggs": player.eggs,
        "majority_vp": player.majority_vp,
        "diplomacy_vp": player.diplomacy_vp,
        "coin_vp": player.coin_vp,
        "supply": herd_view(board, player.supply),
        "unplaced": herd_view(board, player.unplaced),
        "living": {name: herd_view(board, galaxy.living[at]) for name, at in entries.items() if galaxy.living[at]},
        "dead": {name: herd_view(board, galaxy.dead[at]) for name, at in entries.items() if galaxy.dead[at]},
        "hold": herd_view(board, galaxy.herd(board.hold(player.seat), player.seat)),
        "ship": id_at(board.planet_ids, player.ship),
        "used": card_ids(board, player.used),
        "chosen": card_ids(board, player.chosen),
    }
