# compiled
"""What changes on the board are worth to one seat, in hundredths of a VP. Only public things are read."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, rest, size
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model.pieces import CREATURE, Planet
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import RaceCounts, one, races_in
from driftdeck.games.space_bastards.rules.scoring import share

VP: Final[i64] = 100
OWN_CREATURE: Final[i64] = 70  # for the pairs and attacks that it may yet make
RIVAL_CREATURE: Final[i64] = 25
MARGIN: Final[i64] = 14  # for each of the planet's VP, for each creature of a lead or a deficit
WIDEST_MARGIN: Final[i64] = 2
LATER_SCORING: Final[i64] = 45  # the percentage of a majority that is expected to last to each scoring after the next
FADING: Final[i64] = 22  # the percentage of a gain that is expected to be lost in each round before the next scoring
LONGEST_FADING: Final[i64] = 3
SPENDABLE_COIN: Final[i64] = 220  # high, so that coins are kept for the round of a scoring
COINS_WORTH_KEEPING: Final[i64] = 6
AHEAD: Final[i64] = 8  # more than there can be rivals


def gain(position: SpaceBastardsPosition, planet: Planet, seat: Seat, owner: Seat, change: i64) -> i64:
    """For the seat, of a change in the owner's strength on the planet."""
    if owner == seat:
        return _own_gain(position, planet, seat, change)
    return _standing(position, planet, seat, owner, change) - _standing(position, planet, seat, owner, 0)


def scorings_ahead(position: SpaceBastardsPosition) -> i64:
    """As a percentage: the next scoring in full, and a share of each later one."""
    later = rest(position.board.scoring_rounds >> position.round)
    return 100 + LATER_SCORING * size(later)


def lasting(position: SpaceBastardsPosition, worth: i64) -> i64:
    """A `gain`, over all the scorings to come. It counts for less while rivals have rounds in which to undo it."""
    rounds_to_wait = min(first(position.board.scoring_rounds >> position.round), LONGEST_FADING)
    return worth * scorings_ahead(position) * (100 - FADING * rounds_to_wait) // 10_000


def coin(position: SpaceBastardsPosition, seat: Seat) -> i64:
    """A coin buys actions while the seat is short of them and the game goes on. Otherwise it is part of a VP."""
    board = position.board
    at_the_end = VP // board.coins_per_vp
    if position.round == board.rounds or position.players[seat].coins > COINS_WORTH_KEEPING:
        return at_the_end
    return max(at_the_end, SPENDABLE_COIN)


def landing(position: SpaceBastardsPosition, planet: Planet, seat: Seat, passengers: RaceCounts) -> i64:
    """Of putting passengers down on the planet, in the order of their races, as far as they fit."""
    load = position.loads[planet]
    landed: i64 = 0
    races = races_in(passengers) & load.room()
    while races:
        race = first(races)
        passengers -= one(race)
        landed += position.board.strengths[race]
        races = races_in(passengers) & races
        if races:
            load = load.plus(race)
            races &= load.room()
    return _own_gain(position, planet, seat, landed) if landed else i64(0)


def _own_gain(position: SpaceBastardsPosition, planet: Planet, seat: Seat, change: i64) -> i64:
    """Most of what a playout spends goes here, so it looks at each rival once, for both before and after."""
    strengths, start, players = position.strengths, position.entry(planet, 0), position.board.players
    mine = strengths[start + seat]
    best: i64 = 0
    second: i64 = 0
    before: i64 = 0
    after: i64 = 0
    for rival in range(players):
        if rival != seat:
            strength = strengths[start + rival]
            second = max(second, min(best, strength))
            best = max(best, strength)
            before += _rank(strength, mine)
            after += _rank(strength, mine + change)
    worth_before = _rank_worth(position, planet, mine, best, second, before)
    return _rank_worth(position, planet, mine + change, best, second, after) - worth_before


def _standing(position: SpaceBastardsPosition, planet: Planet, seat: Seat, owner: Seat, change: i64) -> i64:
    """The seat's place there, less a little for each rival creature, after a change in a rival's strength."""
    strengths, start, players = position.strengths, position.entry(planet, 0), position.board.players
    mine = strengths[start + seat]
    best: i64 = 0
    second: i64 = 0
    rivals: i64 = 0
    rank: i64 = 0
    for rival in range(players):
        if rival != seat:
            strength = strengths[start + rival] + change * i64(rival == owner)
            rivals += strength // CREATURE
            second = max(second, min(best, strength))
            best = max(best, strength)
            rank += _rank(strength, mine)
    return _rank_worth(position, planet, mine, best, second, rank) - RIVAL_CREATURE * rivals


def _rank(strength: i64, mine: i64) -> i64:
    """Summed over the rivals, this counts both those ahead, in `AHEAD`s, and those level, in ones."""
    return AHEAD * i64(strength > mine) + i64(strength == mine)


def _rank_worth(position: SpaceBastardsPosition, planet: Planet, mine: i64, best: i64, second: i64, rank: i64) -> i64:
    """The seat's VP there less its average rival's, and a little for creatures and for a safe lead."""
    board = position.board
    my_vp: i64 = share(position, planet, rank // AHEAD, 1 + rank % AHEAD) if mine else i64(0)
    all_vp: i64 = board.first_vp[planet] if mine != 0 or best != 0 else i64(0)
    if second != 0 or (mine != 0 and best != 0):
        all_vp += board.second_vp[planet]
    worth = VP * my_vp - VP * (all_vp - my_vp) // (board.players - 1)
    margin = max(-WIDEST_MARGIN, min(WIDEST_MARGIN, mine // CREATURE - best // CREATURE))
    return worth + OWN_CREATURE * (mine // CREATURE) + MARGIN * margin * board.first_vp[planet]
