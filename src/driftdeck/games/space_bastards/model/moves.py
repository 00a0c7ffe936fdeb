# compiled
"""The verbs, what each takes, and what a move means."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import only
from driftdeck.engine.moves import BaseMoveBook, MoveNumber, Notations
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model.pieces import ACTIONS, ALL_CARDS, SIDES, SLOTS, Actions, Board, Planet, Slot
from driftdeck.games.space_bastards.model.race_counts import RACES, Race, Races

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

PASS_MOVE: Final = 0


@final
class Move:
    """What a verb does not name is `NOTHING`. `cards` is a set of actions."""

    def __init__(self, book: BaseMoveBook, number: MoveNumber) -> None:
        self.verb = book.verb(number)
        self.planet: Planet = book.argument(number, "planet")
        self.slot: Slot = book.argument(number, "slot")
        self.seat: Seat = book.argument(number, "seat")
        self.race: Race = book.argument(number, "race")
        self.cards: Actions = 0


@final
class MoveBook(BaseMoveBook):
    def __init__(self, board: Board) -> None:
        column, ids = board.column, board.action_ids
        choices = [[action] for action in column]
        choices += [[column[early], column[late]] for early in range(ACTIONS) for late in range(early + 1, ACTIONS)]
        verbs: Notations = {
            PASS: "pass",
            NAME: "name {planet}",
            PLACE: "place {race}",
            STATION: "station at {planet}",
            CHOOSE: [_choice_notation(board, actions) for actions in choices],
            BREED: "breed {race} with {seat} on {planet}",
            HATCH: "hatch {race}",
            KILL: "kill {seat} on {planet}",
            EAT: "eat {seat} on {planet}",
            BARTER: "trade with {seat}",
            NEGOTIATE: "negotiate with {seat}",
            MUTATE: "mutate {race} of {seat} on {planet}",
            REPLACE: "replace {slot} with {race}",
            EMBARK: "embark {race} from {planet}",
            FLY: "fly to {planet}",
            DISEMBARK: "disembark {race}",
        }
        slots = [f"{ids[slot // 2]} {SIDES[slot % 2]}" for slot in range(SLOTS)]
        super().__init__(verbs, planet=board.planet_ids, slot=slots, seat=range(board.players), race=board.race_ids)
        self.moves = vec[Move]([Move(self, number) for number in range(self.count)])
        self._choices = zeros(ALL_CARDS + 1)
        for index, actions in enumerate(choices):
            number, cards = self.move(CHOOSE, index), only(actions[0]) | only(actions[-1])
            self.moves[number].cards = cards
            self._choices[cards] = number
            self.numbers[_choice_notation(board, actions[::-1])] = number  # two cards may be typed in either order

    def at(self, number: MoveNumber) -> Move:
        return self.moves[number]

    def choice(self, cards: Actions) -> MoveNumber:
        return self._choices[cards]


def seat_races(seat: Seat, races: Races) -> i64:
    """A set of races as things to `offer`, for a verb that names a seat and a race."""
    return races << (seat * RACES)


def _choice_notation(board: Board, actions: list[i64]) -> str:
    return f"choose {' and '.join([board.action_ids[action] for action in actions])}"
