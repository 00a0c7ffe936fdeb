"""What a seat knows, with races, planets and actions by their ids. Counts list only the races present."""

from typing import Any

from driftdeck.engine.bits import has, listed
from driftdeck.engine.content import id_at
from driftdeck.engine.moves import MoveList
from driftdeck.games.space_bastards.model import phases, pieces
from driftdeck.games.space_bastards.model.moves import FLY, MoveBook
from driftdeck.games.space_bastards.model.pieces import ACTIONS, NOTHING, Board
from driftdeck.games.space_bastards.model.position import Player, SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import to_list
from driftdeck.games.space_bastards.rules import ships
from driftdeck.games.space_bastards.rules.choosing import card_ids
from driftdeck.games.space_bastards.rules.scoring import majority_vp
from driftdeck.games.space_bastards.rules.targets import list_targets, pairs_with


def build_view(position: SpaceBastardsPosition, book: MoveBook, seat: int | None) -> dict[str, Any]:
    board = position.board
    return {
        "seat": seat,
        "to_act": listed(position.to_act),
        "round": position.round,
        "phase": phases.NAMES[position.phase] if position.to_act else "over",
        "first_player": position.first_player,
        "action": id_at(board.action_ids, position.action),
        "enhancing": position.enhancing,
        "planet": id_at(board.planet_ids, position.planet),
        "lap": position.lap + 1,
        "named": planet_ids(board, position.named),
        "range": ships.flying_range(position),
        "relations": relations_of(position),
        "spares": named_counts(board, position.spares),
        "closed": [name for planet, name in enumerate(board.planet_ids) if not has(position.open, planet)],
        "planets": {board.planet_ids[planet]: _planet_view(position, planet) for planet in listed(position.open)},
        "players": [_player_view(position, player, seat) for player in position.players],
        "prospects": {} if seat is None else _prospects(position, book, seat),
    }


def named_counts(board: Board, counts: int) -> dict[str, int]:
    if not counts:
        return {}
    return {race: count for race, count in zip(board.race_ids, to_list(counts), strict=True) if count}


def relations_of(position: SpaceBastardsPosition) -> dict[str, list[str]]:
    """Each action's left and right race. Empty until the cards are dealt, after the placement (SB-9)."""
    board = position.board
    if position.phase in (phases.NAMING, phases.PLACING):
        return {}
    return {
        board.action_ids[action]: [board.race_ids[position.left(action)], board.race_ids[position.right(action)]]
        for action in board.column
        if action != pieces.REPLACEMENT
    }


def planet_ids(board: Board, planets: int) -> list[str]:
    return [board.planet_ids[planet] for planet in listed(planets)]


def _planet_view(position: SpaceBastardsPosition, planet: int) -> dict[str, Any]:
    board, seats = position.board, range(position.board.players)
    return {
        "living": [named_counts(board, position.creatures(planet, seat)) for seat in seats],
        "dead": [named_counts(board, position.dead[position.entry(planet, seat)]) for seat in seats],
        "free_cells": position.loads[planet].free_cells,
        "room_for": [board.race_ids[race] for race in listed(position.room(planet))],
        "would_score": [majority_vp(position, planet, seat) for seat in seats],
    }


def _player_view(position: SpaceBastardsPosition, player: Player, viewer: int | None) -> dict[str, Any]:
    board = position.board
    secret = position.phase == phases.CHOOSING and player.seat != viewer  # SB-16
    return {
        "vp": player.vp(),
        "vp_from": {"majorities": player.majority_vp, "diplomacy": player.diplomacy_vp, "coins": player.coin_vp},
        "coins": player.coins,
        "eggs": player.eggs,
        "supply": named_counts(board, player.supply),
        "unplaced": named_counts(board, player.unplaced),
        "ship": id_at(board.planet_ids, player.ship),
        "hold": named_counts(board, position.creatures(board.hold(player.seat), player.seat)),
        "used": card_ids(board, player.used),
        "chosen": None if secret else card_ids(board, player.chosen),
        **({"treaties": card_ids(board, player.treaties)} if board.treaty_vp else {}),
    }


def _prospects(position: SpaceBastardsPosition, book: MoveBook, seat: int) -> dict[str, Any]:
    """What each action could do for the seat as things stand: where, and the most victims or each partner's pairs."""
    if position.round == 0:
        return {}
    board, found = position.board, {}
    for action in range(ACTIONS):
        numbers = MoveList()
        if action != pieces.REPLACEMENT:
            list_targets(position, book, seat, action, numbers)
        targets = [book.at(number) for number in numbers.listed()]
        planets = sorted({move.planet for move in targets if move.verb != FLY} - {NOTHING})
        prospect: dict[str, Any] = {"planets": [board.planet_ids[planet] for planet in planets]}
        if action in (pieces.WAR, pieces.FOOD):
            victims = [position.count(move.planet, move.seat, position.right(action)) for move in targets]
            prospect["most_victims"] = max(victims, default=0)
        elif action in (pieces.TRADE, pieces.DIPLOMACY):
            seats = range(board.players)
            prospect["pairs"] = [0 if other == seat else pairs_with(position, seat, other, action) for other in seats]
        found[board.action_ids[action]] = prospect
    return found
