"""What a seat knows, with races, planets and actions by their ids. A herd is a count for each race that is in it."""

from typing import Any

from driftdeck.engine.bits import has, listed
from driftdeck.engine.ids import id_at
from driftdeck.engine.moves import MoveList
from driftdeck.games.space_bastards.model.moves import FLY, MoveBook
from driftdeck.games.space_bastards.model.pieces import (
    ACTIONS,
    DIPLOMACY,
    FOOD,
    NOTHING,
    REPLACEMENT,
    TRADE,
    WAR,
    Board,
)
from driftdeck.games.space_bastards.model.position import CHOOSING, NAMING, PHASES, PLACING, Galaxy, Player
from driftdeck.games.space_bastards.model.race_counts import counts_of
from driftdeck.games.space_bastards.rules import ships
from driftdeck.games.space_bastards.rules.choosing import card_ids
from driftdeck.games.space_bastards.rules.scoring import majority_vp
from driftdeck.games.space_bastards.rules.targets import list_targets, pairs_with


def build_view(galaxy: Galaxy, book: MoveBook, seat: int | None) -> dict[str, Any]:
    board = galaxy.board
    return {
        "seat": seat,
        "to_act": listed(galaxy.to_act),
        "round": galaxy.round,
        "phase": PHASES[galaxy.phase] if galaxy.to_act else "over",
        "first_player": galaxy.first_player,
        "action": id_at(board.action_ids, galaxy.action),
        "enhancing": galaxy.enhancing,
        "planet": id_at(board.planet_ids, galaxy.planet),
        "lap": galaxy.lap + 1,
        "named": planet_ids(board, galaxy.named),
        "range": ships.flying_range(galaxy),
        "relations": relations_of(galaxy),
        "spares": herd_view(board, galaxy.spares),
        "closed": [name for planet, name in enumerate(board.planet_ids) if not has(galaxy.open, planet)],
        "planets": {board.planet_ids[planet]: _planet_view(galaxy, planet) for planet in listed(galaxy.open)},
        "players": [_player_view(galaxy, player, seat) for player in galaxy.players],
        "prospects": {} if seat is None else _prospects(galaxy, book, seat),
    }


def herd_view(board: Board, herd: int) -> dict[str, int]:
    if not herd:
        return {}
    return {race: count for race, count in zip(board.race_ids, counts_of(herd), strict=True) if count}


def relations_of(galaxy: Galaxy) -> dict[str, list[str]]:
    """Each action's left and right race. Empty until the cards are dealt, after the placement (SB-9)."""
    board = galaxy.board
    if galaxy.phase in (NAMING, PLACING):
        return {}
    return {
        board.action_ids[action]: [board.race_ids[galaxy.left(action)], board.race_ids[galaxy.right(action)]]
        for action in board.column
        if action != REPLACEMENT
    }


def planet_ids(board: Board, planets: int) -> list[str]:
    return [board.planet_ids[planet] for planet in listed(planets)]


def _planet_view(galaxy: Galaxy, planet: int) -> dict[str, Any]:
    board, seats = galaxy.board, range(galaxy.board.players)
    return {
        "living": [herd_view(board, galaxy.herd(planet, seat)) for seat in seats],
        "dead": [herd_view(board, galaxy.dead[galaxy.entry(planet, seat)]) for seat in seats],
        "free_cells": galaxy.loads[planet].free_cells,
        "room_for": [board.race_ids[race] for race in listed(galaxy.room(planet))],
        "would_score": [majority_vp(galaxy, planet, seat) for seat in seats],
    }


def _player_view(galaxy: Galaxy, player: Player, viewer: int | None) -> dict[str, Any]:
    board = galaxy.board
    secret = galaxy.phase == CHOOSING and player.seat != viewer  # SB-16
    return {
        "vp": player.vp(),
        "vp_from": {"majorities": player.majority_vp, "diplomacy": player.diplomacy_vp, "coins": player.coin_vp},
        "coins": player.coins,
        "eggs": player.eggs,
        "supply": herd_view(board, player.supply),
        "unplaced": herd_view(board, player.unplaced),
        "ship": id_at(board.planet_ids, player.ship),
        "hold": herd_view(board, galaxy.herd(board.hold(player.seat), player.seat)),
        "used": card_ids(board, player.used),
        "chosen": None if secret else card_ids(board, player.chosen),
    }


def _prospects(galaxy: Galaxy, book: MoveBook, seat: int) -> dict[str, Any]:
    """What each action could do for the seat as things stand: where, and the most victims or each partner's pairs."""
    if galaxy.round == 0:
        return {}
    board, found = galaxy.board, {}
    for action in range(ACTIONS):
        numbers = MoveList()
        if action != REPLACEMENT:
            list_targets(galaxy, book, seat, action, numbers)
        targets = [book.at(number) for number in numbers.listed()]
        planets = sorted({move.planet for move in targets if move.verb != FLY} - {NOTHING})
        prospect: dict[str, Any] = {"planets": [board.planet_ids[planet] for planet in planets]}
        if action in (WAR, FOOD):
            victims = [galaxy.count(move.planet, move.seat, galaxy.right(action)) for move in targets]
            prospect["most_victims"] = max(victims, default=0)
        elif action in (TRADE, DIPLOMACY):
            seats = range(board.players)
            prospect["pairs"] = [0 if other == seat else pairs_with(galaxy, seat, other, action) for other in seats]
        found[board.action_ids[action]] = prospect
    return found
