# compiled
"""The moves of a seat that is to act. `refusals` gives the reason against each of the others."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.moves import MoveList
from driftdeck.games.space_bastards.model.moves import DISEMBARK, HATCH, NAME, PASS_MOVE, PLACE, STATION, MoveBook
from driftdeck.games.space_bastards.model.pieces import MIGRATION
from driftdeck.games.space_bastards.model.position import (
    ACTING,
    CHOOSING,
    LOADING,
    NAMING,
    PLACING,
    STATIONING,
    UNLOADING,
    SpaceBastardsPosition,
)
from driftdeck.games.space_bastards.rules import ships
from driftdeck.games.space_bastards.rules.choosing import list_choices
from driftdeck.games.space_bastards.rules.setup import placeable
from driftdeck.games.space_bastards.rules.targets import list_targets, possible_children


def list_moves(position: SpaceBastardsPosition, book: MoveBook, seat: i64, moves: MoveList) -> None:
    phase = position.phase
    if phase == CHOOSING:
        list_choices(position, book, seat, moves)
    elif phase == NAMING:
        book.offer(moves, NAME, position.open - position.named)
    elif phase == STATIONING:
        book.offer(moves, STATION, position.open)
    else:
        moves.add(PASS_MOVE)
        _list_optional_moves(position, book, seat, moves)


def _list_optional_moves(position: SpaceBastardsPosition, book: MoveBook, seat: i64, moves: MoveList) -> None:
    phase, ship = position.phase, position.players[seat].ship
    if phase == LOADING:
        ships.list_loading(position, book, seat, only(ship), position.action == MIGRATION, moves)
    elif phase == UNLOADING:
        book.offer(moves, DISEMBARK, ships.can_land(position, seat, ship))
    elif phase == PLACING:
        book.offer(moves, PLACE, placeable(position, seat, position.planet))
    elif phase == ACTING:
        list_targets(position, book, seat, position.action, moves)
    else:
        book.offer(moves, HATCH, possible_children(position, seat, position.planet))
