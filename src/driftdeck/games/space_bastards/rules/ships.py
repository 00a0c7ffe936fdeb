# compiled
"""Embarking, flying and disembarking, in a ship turn (SB-32) or a Migration (SB-29)."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model.moves import DISEMBARK, EMBARK, FLY, MoveBook
from driftdeck.games.space_bastards.model.pieces import MIGRATION, Planet, Planets
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import Race, Races, races_in


def next_ship_owner(position: SpaceBastardsPosition) -> Seat:
    """Takes the waiting seat with most VP, or the earliest of those in turn order."""
    best: Seat = -1
    seat = position.first_player
    for _turn in range(position.board.players):
        if has(position.waiting, seat) and (best < 0 or position.players[seat].vp() > position.players[best].vp()):
            best = seat
        seat = position.board.seat_after(seat)
    position.waiting -= only(best)
    return best


def flying_range(position: SpaceBastardsPosition) -> i64:
    board = position.board
    return board.ship_round_range if has(board.ship_rounds, position.round) else board.planet_round_range


def reach(position: SpaceBastardsPosition, start: Planet) -> Planets:
    """The set of planets at which a ship could end its flight, `start` included."""
    if position.action == MIGRATION:
        return position.open
    found, onward, back = only(start), start, start
    for _step in range(flying_range(position)):
        onward, back = _next_planet(position.open, onward), _previous_planet(position.open, back)
        found |= only(onward) | only(back)
    return found


def races_that_can_land(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> Races:
    """The set of races aboard that fit on the planet."""
    return races_in(position.creatures(position.board.hold(seat), seat)) & position.room(planet)


def list_loading(
    position: SpaceBastardsPosition, book: MoveBook, seat: Seat, sources: Planets, migrating: bool, moves: MoveList
) -> None:
    """The moves of a ship that has yet to fly. It embarks from one of the `sources`."""
    boarding = position.room(position.board.hold(seat))
    if migrating:
        boarding &= position.related(MIGRATION)
    while sources:
        planet = first(sources)
        sources = rest(sources)
        book.offer(moves, EMBARK, races_in(position.creatures(planet, seat)) & boarding, planet)
    here = position.players[seat].ship
    book.offer(moves, FLY, (position.open if migrating else reach(position, here)) - only(here))
    book.offer(moves, DISEMBARK, races_that_can_land(position, seat, here))


def embark(position: SpaceBastardsPosition, seat: Seat, planet: Planet, race: Race) -> None:
    """A Migration's first passenger calls the ship to its planet."""
    if position.players[seat].ship != planet:
        fly(position, seat, planet)
    position.take(planet, seat, race)
    position.put(position.board.hold(seat), seat, race)
    if position.log is not None:
        _tell_passenger(position, "embarked", seat, race)


def fly(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> None:
    position.players[seat].ship = planet
    if position.log is not None:
        position.tell("flew", seat=seat, planet=position.board.planet_ids[planet])


def disembark(position: SpaceBastardsPosition, seat: Seat, race: Race) -> None:
    position.take(position.board.hold(seat), seat, race)
    position.put(position.players[seat].ship, seat, race)
    if position.log is not None:
        _tell_passenger(position, "disembarked", seat, race)


def _tell_passenger(position: SpaceBastardsPosition, kind: str, seat: Seat, race: Race) -> None:
    board, migrating = position.board, position.action == MIGRATION
    planet = board.planet_ids[position.players[seat].ship]
    position.tell(kind, seat=seat, planet=planet, race=board.race_ids[race], migrating=migrating)


def _next_planet(ring: Planets, planet: Planet) -> Planet:
    """SB-6: closed planets are not in the ring."""
    later = ring & -only(planet + 1)
    return first(later if later else ring)


def _previous_planet(ring: Planets, planet: Planet) -> Planet:
    earlier = ring & (only(planet) - 1)
    return i64(int(earlier if earlier else ring).bit_length()) - 1
