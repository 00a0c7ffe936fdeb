# compiled
"""Set-up: closed planets, first creatures, the relation column and ships (SB-5 to SB-11)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import draw_from, first, listed, only, rest
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model import phases
from driftdeck.games.space_bastards.model.pieces import NOTHING, SLOTS, Planet, Planets
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import Race, Races, count, one, races_in, to_list

LAPS: Final = 2


def set_up(position: SpaceBastardsPosition) -> None:
    board = position.board
    for player in position.players:
        player.coins = board.starting_coins
        player.eggs = board.starting_eggs[player.seat]
        player.unplaced = board.starting_creatures
        player.supply = board.tokens - board.starting_creatures
    position.open = only(board.planets) - 1
    for _ in range(board.closed_planets):
        position.open -= only(draw_from(position.open, position.dice))
    if position.log is not None:
        closed = listed(only(board.planets) - 1 - position.open)
        position.tell("closed", planets=[board.planet_ids[planet] for planet in closed])
    _ask_for_a_name(position)


def placeable(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> Races:
    """SB-7: the set of races that the seat could put on the planet."""
    load = position.loads[planet]
    return races_in(position.players[seat].unplaced) & load.room() & ~races_in(load.tokens)


def name_planet(position: SpaceBastardsPosition, planet: Planet) -> None:
    position.named |= only(planet)
    position.planet = planet
    position.waiting = position.everyone()
    if position.log is not None:
        position.tell("named", seat=position.namer, planet=position.board.planet_ids[planet])
    ask_next_to_place(position)


def place_creature(position: SpaceBastardsPosition, seat: Seat, race: Race) -> None:
    position.players[seat].unplaced -= one(race)
    position.put(position.planet, seat, race)
    if position.log is not None:
        board = position.board
        position.tell("placed", seat=seat, race=board.race_ids[race], planet=board.planet_ids[position.planet])
    ask_next_to_place(position)


def ask_next_to_place(position: SpaceBastardsPosition) -> None:
    while position.waiting:
        seat = position.next_waiting(position.namer)
        if placeable(position, seat, position.planet):
            position.ask(seat, phases.PLACING)
            return
    position.planet = NOTHING
    position.namer = position.board.seat_after(position.namer)
    _ask_for_a_name(position)


def station_ship(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> None:
    position.players[seat].ship = planet
    if position.log is not None:
        position.tell("stationed", seat=seat, planet=position.board.planet_ids[planet])


def _ask_for_a_name(position: SpaceBastardsPosition) -> None:
    """SB-8. Nobody is asked when one planet is left in the lap, or when all that are left can take nothing."""
    if position.named == position.open:
        position.named = 0
        position.lap += 1
    unnamed = position.open - position.named
    if position.lap == LAPS or not _anyone_could_place(position, position.open):
        _end_placement(position)
    elif rest(unnamed) and _anyone_could_place(position, unnamed):
        position.ask(position.namer, phases.NAMING)
    else:
        name_planet(position, first(unnamed))


def _anyone_could_place(position: SpaceBastardsPosition, planets: Planets) -> bool:
    while planets:
        for seat in range(position.board.players):
            if placeable(position, seat, first(planets)):
                return True
        planets = rest(planets)
    return False


def _end_placement(position: SpaceBastardsPosition) -> None:
    for player in position.players:
        player.supply += player.unplaced
        player.unplaced = 0
    position.lap, position.named, position.namer = 0, 0, 0
    while not _deal_relations(position):
        pass
    if position.log is not None:
        position.tell("dealt")
    position.ask(position.board.players - 1, phases.STATIONING)


def _deal_relations(position: SpaceBastardsPosition) -> bool:
    """SB-10. False for a deal that must be made again."""
    cards = position.board.race_cards
    cards_left: i64 = sum(to_list(cards))
    for slot in range(SLOTS):
        drawn = position.dice.below(cards_left - slot)
        race: Race = 0
        while drawn >= count(cards, race):
            drawn -= count(cards, race)
            race += 1
        if slot % 2 and race == position.relations[slot - 1]:
            return False
        position.relations[slot] = race
        cards -= one(race)
    position.spares = cards
    return True
