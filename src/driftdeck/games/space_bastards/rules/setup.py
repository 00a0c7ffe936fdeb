# compiled
"""Set-up: closed planets, first creatures, the relation column and ships (SB-5 to SB-11)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, listed, only, rest
from driftdeck.games.space_bastards.model.pieces import NOTHING, SLOTS
from driftdeck.games.space_bastards.model.position import NAMING, PLACING, STATIONING, Galaxy
from driftdeck.games.space_bastards.model.race_counts import RACES, count, one, races_in

LAPS: Final = 2


def set_up(galaxy: Galaxy) -> None:
    board = galaxy.board
    for player in galaxy.players:
        player.coins = board.starting_coins
        player.unplaced = board.starting_creatures
        player.supply = board.tokens - board.starting_creatures
    planets = list(range(board.planets))
    for _ in range(board.closed_planets):
        planets.pop(galaxy.dice.below(len(planets)))
    for planet in planets:
        galaxy.open |= only(planet)
    if galaxy.log is not None:
        closed = listed(only(board.planets) - 1 - galaxy.open)
        galaxy.tell("closed", planets=[board.planet_ids[planet] for planet in closed])
    _ask_for_a_name(galaxy)


def placeable(galaxy: Galaxy, seat: i64, planet: i64) -> i64:
    """SB-7: the set of races that the seat could put on the planet."""
    load = galaxy.loads[planet]
    return races_in(galaxy.players[seat].unplaced) & load.room() & ~races_in(load.herd)


def name(galaxy: Galaxy, planet: i64) -> None:
    galaxy.named |= only(planet)
    galaxy.planet = planet
    galaxy.waiting = galaxy.everyone()
    if galaxy.log is not None:
        galaxy.tell("named", seat=galaxy.namer, planet=galaxy.board.planet_ids[planet])
    ask_next_to_place(galaxy)


def place(galaxy: Galaxy, seat: i64, race: i64) -> None:
    galaxy.players[seat].unplaced -= one(race)
    galaxy.put(galaxy.planet, seat, race)
    if galaxy.log is not None:
        board = galaxy.board
        galaxy.tell("placed", seat=seat, race=board.race_ids[race], planet=board.planet_ids[galaxy.planet])
    ask_next_to_place(galaxy)


def ask_next_to_place(galaxy: Galaxy) -> None:
    while galaxy.waiting:
        seat = galaxy.next_waiting(galaxy.namer)
        if placeable(galaxy, seat, galaxy.planet):
            galaxy.ask(seat, PLACING)
            return
    galaxy.planet = NOTHING
    galaxy.namer = galaxy.board.seat_after(galaxy.namer)
    _ask_for_a_name(galaxy)


def station(galaxy: Galaxy, seat: i64, planet: i64) -> None:
    galaxy.players[seat].ship = planet
    if galaxy.log is not None:
        galaxy.tell("stationed", seat=seat, planet=galaxy.board.planet_ids[planet])


def _ask_for_a_name(galaxy: Galaxy) -> None:
    """SB-8. Nobody is asked when one planet is left in the lap, or when all that are left can take nothing."""
    if galaxy.named == galaxy.open:
        galaxy.named = 0
        galaxy.lap += 1
    unnamed = galaxy.open - galaxy.named
    if galaxy.lap == LAPS or not _anyone_could_place(galaxy, galaxy.open):
        _end_placement(galaxy)
    elif rest(unnamed) and _anyone_could_place(galaxy, unnamed):
        galaxy.ask(galaxy.namer, NAMING)
    else:
        name(galaxy, first(unnamed))


def _anyone_could_place(galaxy: Galaxy, planets: i64) -> bool:
    while planets:
        for seat in range(galaxy.board.players):
            if placeable(galaxy, seat, first(planets)):
                return True
        planets = rest(planets)
    return False


def _end_placement(galaxy: Galaxy) -> None:
    for player in galaxy.players:
        player.supply += player.unplaced
        player.unplaced = 0
    galaxy.lap, galaxy.named, galaxy.namer = 0, 0, 0
    while not _deal_relations(galaxy):
        pass
    if galaxy.log is not None:
        galaxy.tell("dealt")
    galaxy.ask(galaxy.board.players - 1, STATIONING)


def _deal_relations(galaxy: Galaxy) -> bool:
    """SB-10. False for a deal that must be made again."""
    cards = galaxy.board.race_cards
    cards_left: i64 = 0
    for race in range(RACES):
        cards_left += count(cards, race)
    for slot in range(SLOTS):
        drawn = galaxy.dice.below(cards_left - slot)
        race = 0
        while drawn >= count(cards, race):
            drawn -= count(cards, race)
            race += 1
        if slot % 2 and race == galaxy.relations[slot - 1]:
            return False
        galaxy.relations[slot] = race
        cards -= one(race)
    galaxy.spares = cards
    return True
