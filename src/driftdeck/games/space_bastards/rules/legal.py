# compiled
"""The moves of a seat that is to act. `refusals` gives the reason against each of the others."""

from driftdeck.engine.bits import only
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model import phases
from driftdeck.games.space_bastards.model.moves import DISEMBARK, HATCH, NAME, PASS_MOVE, PLACE, STATION, MoveBook
from driftdeck.games.space_bastards.model.pieces import MIGRATION
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.rules import ships
from driftdeck.games.space_bastards.rules.choosing import list_choices
from driftdeck.games.space_bastards.rules.setup import placeable
from driftdeck.games.space_bastards.rules.targets import list_targets, possible_children


def list_moves(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, moves: MoveList) -> None:
    phase = position.phase
    if phase == phases.CHOOSING:
        list_choices(position, book, seat, moves)
    elif phase == phases.NAMING:
        book.offer(moves, NAME, position.open - position.named)
    elif phase == phases.STATIONING:
        book.offer(moves, STATION, position.open)
    else:
        moves.add(PASS_MOVE)
        _list_optional_moves(position, book, seat, moves)


def _list_optional_moves(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, moves: MoveList) -> None:
    phase, ship = position.phase, position.players[seat].ship
    if phase == phases.LOADING:
        ships.list_loading(position, book, seat, only(ship), position.action == MIGRATION, moves)
    elif phase == phases.UNLOADING:
        book.offer(moves, DISEMBARK, ships.races_that_can_land(position, seat, ship))
    elif phase == phases.PLACING:
        book.offer(moves, PLACE, placeable(position, seat, position.planet))
    elif phase == phases.ACTING:
        list_targets(position, book, seat, position.action, moves)
    else:
        book.offer(moves, HATCH, possible_children(position, seat, position.planet))
