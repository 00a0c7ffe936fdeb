# compiled
"""One moment of a game."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position, Seat
from driftdeck.games.space_bastards.model import phases, pieces
from driftdeck.games.space_bastards.model.packing import Load
from driftdeck.games.space_bastards.model.pieces import NOTHING, Action, Actions, Board, Place, Planet, Planets, Seats
from driftdeck.games.space_bastards.model.race_counts import Race, RaceCounts, Races, count, one


@final
class Player:
    """`chosen` is secret until revealed."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.coins: i64 = 0
        self.eggs: i64 = 0
        self.majority_vp: i64 = 0
        self.diplomacy_vp: i64 = 0
        self.coin_vp: i64 = 0
        self.supply: RaceCounts = 0
        self.unplaced: RaceCounts = 0
        self.ship: Planet = NOTHING
        self.used: Actions = 0
        self.chosen: Actions = 0
        self.treaties: Actions = 0

    def vp(self) -> i64:
        return self.majority_vp + self.diplomacy_vp + self.coin_vp

    def copy(self) -> "Player":
        twin = Player(self.seat)
        twin.coins, twin.eggs = self.coins, self.eggs
        twin.majority_vp, twin.diplomacy_vp, twin.coin_vp = self.majority_vp, self.diplomacy_vp, self.coin_vp
        twin.supply, twin.unplaced, twin.ship = self.supply, self.unplaced, self.ship
        twin.used, twin.chosen, twin.treaties = self.used, self.chosen, self.treaties
        return twin


@final
class SpaceBastardsPosition(Position):
    """`living`, `dead` and `strengths` have an entry for each seat at each place. `loads` has one for each place."""

    def __init__(self, board: Board, dice: Dice, players: list[Player], loads: list[Load]) -> None:
        super().__init__(dice)
        self.board = board
        self.players = players
        self.loads = loads
        self.living = vec[i64]()
        self.dead = vec[i64]()
        self.strengths = vec[i64]()
        self.relations = vec[i64]()  # the race in each slot
        self.spares: RaceCounts = 0  # race cards
        self.open: Planets = 0
        self.round: i64 = 0  # 0 during set-up
        self.first_player: Seat = 0
        self.phase: i64 = phases.NAMING
        self.waiting: Seats = 0  # the seats still to place on this planet, resolve this action or move their ships
        self.action: Action = NOTHING  # the one being resolved
        self.enhancing = False
        self.planet: Planet = NOTHING  # the one being settled, or on which a child was just born
        self.lap: i64 = 0
        self.named: Planets = 0  # in this lap
        self.namer: Seat = 0

    def copy(self) -> "SpaceBastardsPosition":
        players = [player.copy() for player in self.players]
        twin = SpaceBastardsPosition(self.board, self.dice.copy(), players, self.loads.copy())
        twin.copy_progress(self)
        twin.living, twin.dead, twin.strengths = self.living[:], self.dead[:], self.strengths[:]
        twin.relations, twin.spares, twin.open = self.relations[:], self.spares, self.open
        twin.round, twin.first_player, twin.phase = self.round, self.first_player, self.phase
        twin.waiting, twin.action, twin.enhancing, twin.planet = self.waiting, self.action, self.enhancing, self.planet
        twin.lap, twin.named, twin.namer = self.lap, self.named, self.namer
        return twin

    def ask(self, seat: Seat, phase: i64) -> None:
        self.to_act = only(seat)
        self.phase = phase

    def everyone(self) -> Seats:
        return only(self.board.players) - 1

    def next_waiting(self, start: Seat) -> Seat:
        """Takes the first waiting seat, clockwise from `start`. There must be one."""
        seat = start
        while not has(self.waiting, seat):
            seat = self.board.seat_after(seat)
        self.waiting -= only(seat)
        return seat

    def left(self, action: Action) -> Race:
        return self.relations[2 * action]

    def right(self, action: Action) -> Race:
        return self.relations[2 * action + 1]

    def related(self, action: Action) -> Races:
        """The set of races beside the action."""
        return only(self.left(action)) | only(self.right(action))

    def entry(self, place: Place, seat: Seat) -> i64:
        return place * self.board.players + seat

    def creatures(self, place: Place, seat: Seat) -> RaceCounts:
        return self.living[self.entry(place, seat)]

    def count(self, place: Place, seat: Seat, race: Race) -> i64:
        return count(self.creatures(place, seat), race)

    def strength(self, place: Place, seat: Seat) -> i64:
        return self.strengths[self.entry(place, seat)]

    def room(self, place: Place) -> Races:
        """The set of races of which one more token fits there (SB-3)."""
        return self.loads[place].room()

    def put(self, place: Place, seat: Seat, race: Race) -> None:
        entry = self.entry(place, seat)
        self.living[entry] += one(race)
        self.strengths[entry] += self.board.strengths[race]
        self.loads[place] = self.loads[place].plus(race)

    def take(self, place: Place, seat: Seat, race: Race) -> None:
        entry = self.entry(place, seat)
        self.living[entry] -= one(race)
        self.strengths[entry] -= self.board.strengths[race]
        self.loads[place] = self.loads[place].minus(race)

    def create(self, planet: Planet, seat: Seat, race: Race) -> None:
        self.players[seat].supply -= one(race)
        self.put(planet, seat, race)

    def remove(self, planet: Planet, seat: Seat, race: Race) -> None:
        self.take(planet, seat, race)
        self.players[seat].supply += one(race)

    def turn_over(self, planet: Planet, seat: Seat, race: Race) -> None:
        """The corpse keeps its room (SB-2)."""
        entry = self.entry(planet, seat)
        self.living[entry] -= one(race)
        self.strengths[entry] -= self.board.strengths[race]
        self.dead[entry] += one(race)

    def scores(self) -> list[int]:
        return [player.vp() for player in self.players]


def bare_position(board: Board, dice: Dice) -> SpaceBastardsPosition:
    players = [Player(seat) for seat in range(board.players)]
    position = SpaceBastardsPosition(board, dice, players, board.empty_places.copy())
    entries = len(board.empty_places) * board.players
    position.living, position.dead, position.strengths = zeros(entries), zeros(entries), zeros(entries)
    position.relations = zeros(pieces.SLOTS)
    return position
