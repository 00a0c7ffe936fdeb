# compiled
"""Search's goals: a whole ship move, with one or two more passengers and a landing that `greedy` might not choose.

A goal's number holds all of it: what the hold should come to, when, and the planets to embark from and fly to.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, only, rest
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import NO_MOVE, Seat
from driftdeck.games.space_bastards.bot.planning import take_best
from driftdeck.games.space_bastards.bot.worth import gain, landing
from driftdeck.games.space_bastards.model import phases
from driftdeck.games.space_bastards.model.moves import EMBARK, FLY, MoveBook
from driftdeck.games.space_bastards.model.pieces import MIGRATION, Planet
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import ALL_RACES, RACES, RaceCounts, one, races_in
from driftdeck.games.space_bastards.rules.ships import reach

MOST_VOYAGES: Final[i64] = 32
DIGIT: Final[i64] = 32  # above any planet, and any `_occasion`


def voyages(position: SpaceBastardsPosition, seat: Seat) -> list[int]:
    """The most promising first."""
    migrating = position.action == MIGRATION
    if position.phase != phases.LOADING and not (migrating and position.phase == phases.ACTING):
        return []
    hold, strengths = position.board.hold(seat), position.board.strengths
    boarding = position.room(hold) & (position.related(MIGRATION) if migrating else ALL_RACES)
    sources = position.open if position.phase == phases.ACTING else only(position.players[seat].ship)
    found = Voyages(position, seat)
    while sources:
        source = first(sources)
        sources = rest(sources)
        races = races_in(position.creatures(source, seat)) & boarding
        while races:
            race = first(races)
            found.add(source, one(race), strengths[race])
            others = races & races_in(position.creatures(source, seat) - one(race))
            others &= position.loads[hold].plus(race).room()
            while others:
                found.add(source, one(race) + one(first(others)), strengths[race] + strengths[first(others)])
                others = rest(others)
            races = rest(races)
    return [found.goals[take_best(found.worths)] for _place in range(min(MOST_VOYAGES, i64(len(found.goals))))]


def sail(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, goal: i64, moves: MoveList) -> MoveNumber:
    """`NO_MOVE` at any decision that is no part of the voyage."""
    target, source, cargo = target_of(goal), goal // DIGIT % DIGIT, goal // (DIGIT * DIGIT * DIGIT)
    if goal // (DIGIT * DIGIT) % DIGIT != _occasion(position):
        return NO_MOVE
    missing = races_in(cargo - position.creatures(position.board.hold(seat), seat))
    move = book.move(EMBARK, source * RACES + first(missing)) if missing else book.move(FLY, target)
    return move if moves.holds(move) else i64(NO_MOVE)


def target_of(goal: i64) -> Planet:
    return goal % DIGIT


def _occasion(position: SpaceBastardsPosition) -> i64:
    """Tells apart a round's Migration, its enhancement and the ship turn. Never 0."""
    return 2 * (position.action + 2) + i64(position.enhancing)


@final
class Voyages:
    def __init__(self, position: SpaceBastardsPosition, seat: Seat) -> None:
        self.position, self.seat = position, seat
        self.goals, self.worths = vec[i64](), vec[i64]()

    def add(self, source: Planet, passengers: RaceCounts, strength: i64) -> None:
        """One to each planet in reach that has room for any of them."""
        position, seat = self.position, self.seat
        cargo = position.creatures(position.board.hold(seat), seat) + passengers
        loss, targets = gain(position, source, seat, seat, -strength), reach(position, source) - only(source)
        while targets:
            target = first(targets)
            targets = rest(targets)
            if position.room(target) & races_in(cargo):
                goal = ((cargo * DIGIT + _occasion(position)) * DIGIT + source) * DIGIT + target
                self.goals = append(self.goals, goal)
                self.worths = append(self.worths, loss + landing(position, target, seat, cargo))
