# compiled
"""What each action could be aimed at, from the position as it stands (SB-18 to SB-31)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model import moves as verbs
from driftdeck.games.space_bastards.model import pieces
from driftdeck.games.space_bastards.model.moves import MoveBook, seat_races
from driftdeck.games.space_bastards.model.pieces import SLOTS, Action, Planet, Seats
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import ALL_RACES, Race, RaceCounts, Races, count, races_in
from driftdeck.games.space_bastards.rules import ships

# By action, the verb that carries it out. A Migration may also open by embarking or disembarking.
VERBS: Final = vec[i64](
    [verbs.BREED, verbs.KILL, verbs.EAT, verbs.BARTER, verbs.NEGOTIATE, verbs.FLY, verbs.MUTATE, verbs.REPLACE]
)


def list_targets(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, action: Action, moves: MoveList) -> None:
    verb = VERBS[action]
    if action == pieces.MIGRATION:
        ships.list_loading(position, book, seat, position.open, True, moves)
    elif action == pieces.REPLACEMENT:
        spares = races_in(position.spares)
        for slot in range(SLOTS):
            book.offer(moves, verb, spares & ~only(position.relations[slot]), slot)
    elif pays_for_pairs(action):
        book.offer(moves, verb, _partners(position, seat, action))
    else:
        planets = position.open
        while planets:
            planet = first(planets)
            planets = rest(planets)
            book.offer(moves, verb, _targets_on(position, seat, action, planet), planet)


def has_target(position: SpaceBastardsPosition, seat: Seat, action: Action) -> bool:
    if action == pieces.MIGRATION:
        return True  # there is always another planet to fly to
    if action == pieces.REPLACEMENT:
        return True  # no race has enough cards to fill every slot
    if pays_for_pairs(action):
        return _partners(position, seat, action) != 0
    planets = position.open
    while planets and not _targets_on(position, seat, action, first(planets)):
        planets = rest(planets)
    return planets != 0


def pays_for_pairs(action: Action) -> bool:
    return pieces.TRADE <= action <= pieces.DIPLOMACY


def pairs_among(mine: RaceCounts, theirs: RaceCounts, left: Race, right: Race) -> i64:
    """SB-19, SB-27, on one planet."""
    pairs = min(count(mine, left), count(theirs, right))
    return pairs if left == right else pairs + min(count(mine, right), count(theirs, left))


def pairs_on(position: SpaceBastardsPosition, planet: Planet, seat: Seat, partner: Seat, action: Action) -> i64:
    mine, theirs = position.creatures(planet, seat), position.creatures(planet, partner)
    return pairs_among(mine, theirs, position.left(action), position.right(action))


def pairs_with(position: SpaceBastardsPosition, seat: Seat, partner: Seat, action: Action) -> i64:
    return pairs_of_races(position, seat, partner, position.left(action), position.right(action))


def pairs_of_races(position: SpaceBastardsPosition, seat: Seat, partner: Seat, left: Race, right: Race) -> i64:
    living, players = position.living, position.board.players
    pairs: i64 = 0
    for planet in range(position.board.planets):
        pairs += pairs_among(living[planet * players + seat], living[planet * players + partner], left, right)
    return pairs


def races_of_children(position: SpaceBastardsPosition) -> Races:
    """SB-20, SB-21."""
    return position.related(pieces.LOVE) if position.board.child_like_parent else ALL_RACES


def possible_children(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> Races:
    """SB-21: the set of races."""
    return races_of_children(position) & races_in(position.players[seat].supply) & position.room(planet)


def mutates_into(position: SpaceBastardsPosition, race: Race) -> Race:
    return position.right(pieces.MUTATION) if race == position.left(pieces.MUTATION) else position.left(pieces.MUTATION)


def mutant_fits(position: SpaceBastardsPosition, planet: Planet, race: Race) -> bool:
    """SB-30. The planet must have a token of that race."""
    return has(position.loads[planet].minus(race).room(), mutates_into(position, race))


def _partners(position: SpaceBastardsPosition, seat: Seat, action: Action) -> Seats:
    partners: Seats = 0
    for rival in range(position.board.players):
        if rival != seat and pairs_with(position, seat, rival, action):
            partners |= only(rival)
    return partners


def _targets_on(position: SpaceBastardsPosition, seat: Seat, action: Action, planet: Planet) -> i64:
    """A set of options for `MoveBook.offer`."""
    if not position.creatures(planet, seat):
        return 0
    if action == pieces.LOVE:
        return _births(position, seat, planet)
    if action == pieces.MUTATION:
        return _mutations(position, planet)
    return _victims(position, seat, action, planet)


def _births(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> i64:
    options: i64 = 0
    mine, left, right = position.creatures(planet, seat), position.left(pieces.LOVE), position.right(pieces.LOVE)
    if not count(mine, left) and not count(mine, right):
        return 0
    for rival in range(position.board.players):
        if rival != seat and pairs_among(mine, position.creatures(planet, rival), left, right):
            options |= seat_races(rival, possible_children(position, seat, planet))
    return options


def _victims(position: SpaceBastardsPosition, seat: Seat, action: Action, planet: Planet) -> Seats:
    """SB-24, for War or Food."""
    victims: Seats = 0
    if position.count(planet, seat, position.left(action)):
        for rival in range(position.board.players):
            if rival != seat and position.count(planet, rival, position.right(action)):
                victims |= only(rival)
    return victims


def _mutations(position: SpaceBastardsPosition, planet: Planet) -> i64:
    options: i64 = 0
    races = position.related(pieces.MUTATION)
    if not rest(races):
        return 0
    while races:
        race = first(races)
        races = rest(races)
        mutant = mutates_into(position, race)
        owners: i64 = 0
        for owner in range(position.board.players):
            if position.count(planet, owner, race) != 0 and count(position.players[owner].supply, mutant) != 0:
                owners |= seat_races(owner, only(race))
        if owners != 0 and (has(position.room(planet), mutant) or mutant_fits(position, planet, race)):
            options |= owners
    return options
