# compiled
"""What each action could be aimed at, from the position as it stands (SB-18 to SB-31)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.games.space_bastards.model.moves import (
    BARTER,
    BREED,
    EAT,
    FLY,
    KILL,
    MUTATE,
    NEGOTIATE,
    REPLACE,
    MoveBook,
    seat_races,
)
from driftdeck.games.space_bastards.model.pieces import DIPLOMACY, LOVE, MIGRATION, MUTATION, REPLACEMENT, SLOTS, TRADE
from driftdeck.games.space_bastards.model.position import Galaxy
from driftdeck.games.space_bastards.model.race_counts import count, races_in
from driftdeck.games.space_bastards.rules import ships

# By action, the verb that carries it out. A Migration may also open by embarking or disembarking.
VERBS: Final = (BREED, KILL, EAT, BARTER, NEGOTIATE, FLY, MUTATE, REPLACE)


def list_targets(galaxy: Galaxy, book: MoveBook, seat: i64, action: i64, moves: MoveList) -> None:
    verb: i64 = VERBS[action]
    if action == MIGRATION:
        ships.list_loading(galaxy, book, seat, galaxy.open, True, moves)
    elif action == REPLACEMENT:
        spares = races_in(galaxy.spares)
        for slot in range(SLOTS):
            book.offer(moves, verb, spares & ~only(galaxy.relations[slot]), slot)
    elif pays_for_pairs(action):
        book.offer(moves, verb, _partners(galaxy, seat, action))
    else:
        planets = galaxy.open
        while planets:
            planet = first(planets)
            planets = rest(planets)
            book.offer(moves, verb, _targets_on(galaxy, seat, action, planet), planet)


def has_target(galaxy: Galaxy, seat: i64, action: i64) -> bool:
    if action == MIGRATION:
        return True  # there is always another planet to fly to
    if action == REPLACEMENT:
        return True  # no race has enough cards to fill every slot
    if pays_for_pairs(action):
        return _partners(galaxy, seat, action) != 0
    planets = galaxy.open
    while planets and not _targets_on(galaxy, seat, action, first(planets)):
        planets = rest(planets)
    return planets != 0


def pays_for_pairs(action: i64) -> bool:
    return TRADE <= action <= DIPLOMACY


def pairs_on(galaxy: Galaxy, planet: i64, seat: i64, partner: i64, action: i64) -> i64:
    """SB-19, SB-27."""
    left, right = galaxy.left(action), galaxy.right(action)
    mine, theirs = galaxy.herd(planet, seat), galaxy.herd(planet, partner)
    pairs = min(count(mine, left), count(theirs, right))
    return pairs if left == right else pairs + min(count(mine, right), count(theirs, left))


def pairs_with(galaxy: Galaxy, seat: i64, partner: i64, action: i64) -> i64:
    pairs: i64 = 0
    for planet in range(galaxy.board.planets):
        if galaxy.herd(planet, seat):
            pairs += pairs_on(galaxy, planet, seat, partner, action)
    return pairs


def possible_children(galaxy: Galaxy, seat: i64, planet: i64) -> i64:
    """SB-21: the set of races."""
    return galaxy.related(LOVE) & races_in(galaxy.players[seat].supply) & galaxy.room(planet)


def mutates_into(galaxy: Galaxy, race: i64) -> i64:
    return galaxy.right(MUTATION) if race == galaxy.left(MUTATION) else galaxy.left(MUTATION)


def mutant_fits(galaxy: Galaxy, planet: i64, race: i64) -> bool:
    """SB-30. The planet must have a token of that race."""
    return has(galaxy.loads[planet].minus(race).room(), mutates_into(galaxy, race))


def _partners(galaxy: Galaxy, seat: i64, action: i64) -> i64:
    partners: i64 = 0
    for rival in range(galaxy.board.players):
        if rival != seat and pairs_with(galaxy, seat, rival, action):
            partners |= only(rival)
    return partners


def _targets_on(galaxy: Galaxy, seat: i64, action: i64, planet: i64) -> i64:
    """A set of options for `MoveBook.offer`."""
    if not galaxy.herd(planet, seat):
        return 0
    if action == LOVE:
        return _births(galaxy, seat, planet)
    if action == MUTATION:
        return _mutations(galaxy, planet)
    return _victims(galaxy, seat, action, planet)


def _births(galaxy: Galaxy, seat: i64, planet: i64) -> i64:
    options: i64 = 0
    for rival in range(galaxy.board.players):
        if rival != seat and pairs_on(galaxy, planet, seat, rival, LOVE):
            options |= seat_races(rival, possible_children(galaxy, seat, planet))
    return options


def _victims(galaxy: Galaxy, seat: i64, action: i64, planet: i64) -> i64:
    """SB-24, for War or Food."""
    victims: i64 = 0
    if galaxy.count(planet, seat, galaxy.left(action)):
        for rival in range(galaxy.board.players):
            if rival != seat and galaxy.count(planet, rival, galaxy.right(action)):
                victims |= only(rival)
    return victims


def _mutations(galaxy: Galaxy, planet: i64) -> i64:
    options: i64 = 0
    races = galaxy.related(MUTATION)
    if not rest(races):
        return 0
    while races:
        race = first(races)
        races = rest(races)
        for owner in galaxy.players:
            in_supply = galaxy.count(planet, owner.seat, race) and count(owner.supply, mutates_into(galaxy, race))
            if in_supply and mutant_fits(galaxy, planet, race):
                options |= seat_races(owner.seat, only(race))
    return options
