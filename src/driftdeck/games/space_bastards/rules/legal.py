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
    Galaxy,
)
from driftdeck.games.space_bastards.rules import ships
from driftdeck.games.space_bastards.rules.choosing import list_choices
from driftdeck.games.space_bastards.rules.setup import placeable
from driftdeck.games.space_bastards.rules.targets import list_targets, possible_children


def list_moves(galaxy: Galaxy, book: MoveBook, seat: i64, moves: MoveList) -> None:
    phase = galaxy.phase
    if phase == CHOOSING:
        list_choices(galaxy, book, seat, moves)
    elif phase == NAMING:
        book.offer(moves, NAME, galaxy.open - galaxy.named)
    elif phase == STATIONING:
        book.offer(moves, STATION, galaxy.open)
    else:
        moves.add(PASS_MOVE)
        _list_optional_moves(galaxy, book, seat, moves)


def _list_optional_moves(galaxy: Galaxy, book: MoveBook, seat: i64, moves: MoveList) -> None:
    phase, ship = galaxy.phase, galaxy.players[seat].ship
    if phase == LOADING:
        ships.list_loading(galaxy, book, seat, only(ship), galaxy.action == MIGRATION, moves)
    elif phase == UNLOADING:
        book.offer(moves, DISEMBARK, ships.can_land(galaxy, seat, ship))
    elif phase == PLACING:
        book.offer(moves, PLACE, placeable(galaxy, seat, galaxy.planet))
    elif phase == ACTING:
        list_targets(galaxy, book, seat, galaxy.action, moves)
    else:
        book.offer(moves, HATCH, possible_children(galaxy, seat, galaxy.planet))
