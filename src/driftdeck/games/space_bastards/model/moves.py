# compiled
"""Every move's number, meaning and notation."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, only, rest
from driftdeck.engine.moves import MoveList
from driftdeck.games.space_bastards.model.pieces import ACTIONS, ALL_CARDS, NOTHING, SIDES, SLOTS, Board
from driftdeck.games.space_bastards.model.race_counts import RACES

PASS: Final = 0
NAME: Final = 1
PLACE: Final = 2
STATION: Final = 3
CHOOSE: Final = 4
BREED: Final = 5
HATCH: Final = 6
KILL: Final = 7
EAT: Final = 8
BARTER: Final = 9
NEGOTIATE: Final = 10
MUTATE: Final = 11
REPLACE: Final = 12
EMBARK: Final = 13
FLY: Final = 14
DISEMBARK: Final = 15

# By verb. A verb has a move for each planet (or slot), seat and race that its notation names.
NOTATIONS: Final = (
    "pass",
    "name {planet}",
    "place {race}",
    "station at {planet}",
    "choose {cards}",
    "breed {race} with {seat} on {planet}",
    "hatch {race}",
    "kill {seat} on {planet}",
    "eat {seat} on {planet}",
    "trade with {seat}",
    "negotiate with {seat}",
    "mutate {race} of {seat} on {planet}",
    "replace {slot} with {race}",
    "embark {race} from {planet}",
    "fly to {planet}",
    "disembark {race}",
)
PASS_MOVE: Final = 0


@final
class Move:
    """What a verb does not name is `NOTHING`. `cards` is a set of actions."""

    def __init__(self, verb: i64, notation: str) -> None:
        self.verb = verb
        self.notation = notation
        self.planet: i64 = NOTHING
        self.slot: i64 = NOTHING
        self.seat: i64 = NOTHING
        self.race: i64 = NOTHING
        self.cards: i64 = 0


@final
class MoveBook:
    """A verb's moves are numbered together: by planet or slot, within that by seat, and within that by race."""

    def __init__(self, board: Board) -> None:
        self.moves: list[Move] = []
        self._starts = zeros(len(NOTATIONS))
        self._place_steps = zeros(len(NOTATIONS))
        self._choices = zeros(ALL_CARDS + 1)
        for verb in range(len(NOTATIONS)):
            self._starts[verb] = len(self.moves)
            if verb == CHOOSE:
                self._write_choices(board)
            else:
                self._write(board, verb)
        self.numbers = {move.notation: number for number, move in enumerate(self.moves)}
        for move in self.moves:
            if move.verb == CHOOSE:  # two cards may be typed in either order
                self.numbers[f"choose {' and '.join(move.notation.split()[:0:-2])}"] = self.choice(move.cards)

    def at(self, number: i64) -> Move:
        return self.moves[number]

    def choice(self, cards: i64) -> i64:
        return self._choices[cards]

    def offer(self, moves: MoveList, verb: i64, options: i64, place: i64 = 0) -> None:
        """Adds a move for each of a set of options: planets, seats, races or `seat_races`, as the verb needs."""
        start = self._starts[verb] + place * self._place_steps[verb]
        while options:
            moves.add(start + first(options))
            options = rest(options)

    def _write(self, board: Board, verb: int) -> None:
        text = NOTATIONS[verb]
        planets = _each(board.planets, "{planet}" in text)
        slots = _each(SLOTS, "{slot}" in text)
        seats, races = _each(board.players, "{seat}" in text), _each(RACES, "{race}" in text)
        self._place_steps[verb] = len(seats) * len(races)
        for planet, slot, seat, race in [(p, s, t, r) for p in planets for s in slots for t in seats for r in races]:
            side = f"{board.action_ids[slot // 2]} {SIDES[slot % 2]}"
            words = text.format(planet=board.planet_ids[planet], slot=side, seat=seat, race=board.race_ids[race])
            move = Move(verb, words)
            move.planet, move.slot, move.seat, move.race = planet, slot, seat, race
            self.moves.append(move)

    def _write_choices(self, board: Board) -> None:
        column = board.column
        pairs = [[column[early], column[late]] for early in range(ACTIONS) for late in range(early + 1, ACTIONS)]
        for actions in [[action] for action in column] + pairs:
            move = Move(CHOOSE, f"choose {' and '.join([board.action_ids[action] for action in actions])}")
            move.cards = only(actions[0]) | only(actions[-1])
            self._choices[move.cards] = len(self.moves)
            self.moves.append(move)


def seat_races(seat: i64, races: i64) -> i64:
    """A set of races as options for a verb that names a seat and a race."""
    return races << (seat * RACES)


def _each(count: int, named: bool) -> list[int]:
    return list(range(count)) if named else [NOTHING]
