# compiled
"""Embarking, flying and disembarking, in a ship turn (SB-32) or a Migration (SB-29)."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.games.space_bastards.model.moves import DISEMBARK, EMBARK, FLY, MoveBook
from driftdeck.games.space_bastards.model.pieces import MIGRATION
from driftdeck.games.space_bastards.model.position import Galaxy
from driftdeck.games.space_bastards.model.race_counts import races_in


def next_captain(galaxy: Galaxy) -> i64:
    """Takes the waiting seat with most VP, or the earliest of those in turn order."""
    best: i64 = -1
    seat = galaxy.first_player
    for _ in range(galaxy.board.players):
        if has(galaxy.waiting, seat) and (best < 0 or galaxy.players[seat].vp() > galaxy.players[best].vp()):
            best = seat
        seat = galaxy.board.seat_after(seat)
    galaxy.waiting -= only(best)
    return best


def flying_range(galaxy: Galaxy) -> i64:
    board = galaxy.board
    return board.ship_round_range if has(board.ship_rounds, galaxy.round) else board.planet_round_range


def reach(galaxy: Galaxy, start: i64) -> i64:
    """The set of planets at which a ship could end its flight, `start` included."""
    if galaxy.action == MIGRATION:
        return galaxy.open
    found, onward, back = only(start), start, start
    for _ in range(flying_range(galaxy)):
        onward, back = _neighbour(galaxy, onward, 1), _neighbour(galaxy, back, -1)
        found |= only(onward) | only(back)
    return found


def can_land(galaxy: Galaxy, seat: i64, planet: i64) -> i64:
    """The set of races aboard that fit on the planet."""
    return races_in(galaxy.herd(galaxy.board.hold(seat), seat)) & galaxy.room(planet)


def list_loading(galaxy: Galaxy, book: MoveBook, seat: i64, sources: i64, migrating: bool, moves: MoveList) -> None:
    """The moves of a ship that has yet to fly. It embarks from one of the `sources`."""
    boarding = galaxy.room(galaxy.board.hold(seat))
    if migrating:
        boarding &= galaxy.related(MIGRATION)
    while sources:
        planet = first(sources)
        sources = rest(sources)
        book.offer(moves, EMBARK, races_in(galaxy.herd(planet, seat)) & boarding, planet)
    here = galaxy.players[seat].ship
    book.offer(moves, FLY, (galaxy.open if migrating else reach(galaxy, here)) - only(here))
    book.offer(moves, DISEMBARK, can_land(galaxy, seat, here))


def embark(galaxy: Galaxy, seat: i64, planet: i64, race: i64) -> None:
    """A Migration's first passenger calls the ship to its planet."""
    if galaxy.players[seat].ship != planet:
        fly(galaxy, seat, planet)
    galaxy.take(planet, seat, race)
    galaxy.put(galaxy.board.hold(seat), seat, race)
    if galaxy.log is not None:
        _tell_passage(galaxy, "embarked", seat, race)


def fly(galaxy: Galaxy, seat: i64, planet: i64) -> None:
    galaxy.players[seat].ship = planet
    if galaxy.log is not None:
        galaxy.tell("flew", seat=seat, planet=galaxy.board.planet_ids[planet])


def disembark(galaxy: Galaxy, seat: i64, race: i64) -> None:
    galaxy.take(galaxy.board.hold(seat), seat, race)
    galaxy.put(galaxy.players[seat].ship, seat, race)
    if galaxy.log is not None:
        _tell_passage(galaxy, "disembarked", seat, race)


def _tell_passage(galaxy: Galaxy, kind: str, seat: i64, race: i64) -> None:
    board, migrating = galaxy.board, galaxy.action == MIGRATION
    planet = board.planet_ids[galaxy.players[seat].ship]
    galaxy.tell(kind, seat=seat, planet=planet, race=board.race_ids[race], migrating=migrating)


def _neighbour(galaxy: Galaxy, planet: i64, step: i64) -> i64:
    """SB-6: closed planets are not in the ring."""
    planet = (planet + step) % galaxy.board.planets
    while not has(galaxy.open, planet):
        planet = (planet + step) % galaxy.board.planets
    return planet
