"""Base classes that do a small game's bookkeeping, at some cost in speed. Provisional: they may change."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from driftdeck.engine.bits import only
from driftdeck.engine.dice import Dice
from driftdeck.engine.events import Event, Result
from driftdeck.engine.game import Seen, position_in, rules_of, stand_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presenter import Button, Names, Path, Picks, Presenter, View
from driftdeck.engine.rules import NO_MOVE, Position, Refusal, Rules
from driftdeck.engine.validation import validate

SEARCH_ITERATIONS = 200


class Pieces(BaseModel):
    """What lies on the table, secrets included. It is saved as JSON, and checked against its annotations on return."""

    model_config = ConfigDict(extra="forbid")


T = TypeVar("T")
P = TypeVar("P", bound=Pieces)


class PlainPosition(Position, Generic[P]):
    def __init__(self, dice: Dice, pieces: P) -> None:
        super().__init__(dice)
        self.pieces = pieces

    def ask(self, *seats: int) -> None:
        """Makes these the seats that must decide."""
        self.to_act = sum(only(seat) for seat in set(seats))

    def reveal(self, kind: str, **facts: object) -> None:
        """Like `tell`, for something that was hidden until now, so that it stops an undo."""
        if self.log is not None:
            self.log.append(Event(kind, facts, reveals=True))


class PlainRules(Rules[PlainPosition[P]]):
    """Rules whose position is one `Pieces` model, and whose moves are a fixed list of notations."""

    pieces_model: type[P]

    def __init__(self, players: int, notations: Sequence[str]) -> None:
        super().__init__(players, len(notations), SEARCH_ITERATIONS)
        self.notations = list(notations)
        self._numbers = {notation: move for move, notation in enumerate(notations)}
        if [" ".join(each.lower().split()) for each in self._numbers if each] != self.notations:
            raise ValueError("Each notation must be different, and made of lower-case words one space apart.")

    @abstractmethod
    def deal(self, dice: Dice) -> P:
        """The pieces as they lie before seat 0's first decision."""

    @abstractmethod
    def refuse(self, pieces: P, seat: int, *words: str) -> Refusal | None:
        """Why a seat that is to act may not make the move with these words, or None if it may."""

    @abstractmethod
    def make(self, position: PlainPosition[P], seat: int, *words: str) -> None:
        """Plays a legal move. The same seats are still to act, unless it calls `ask` or `finish`."""

    @abstractmethod
    def redraw(self, pieces: P, seat: int, dice: Dice) -> None:
        """Redraws in place all that the seat cannot see, in a way that does not depend on how it lay."""

    def choose(self, view: View, moves: list[str], dice: Dice) -> str:
        """The greedy bot's move, which search also plays in its rollouts. By default, any."""
        return moves[dice.below(len(moves))]

    def new(self, dice: Dice, setups: list[Any], log: list[Event] | None) -> PlainPosition[P]:
        position = PlainPosition(dice, self.deal(dice))
        position.log = log
        position.ask(0)
        return position

    def copy(self, position: PlainPosition[P]) -> PlainPosition[P]:
        pieces = self.pieces_model.model_validate(position.pieces.model_dump())  # far quicker than a deep copy
        other = PlainPosition(position.dice.copy(), pieces)
        other.copy_progress(position)
        return other

    def list_moves(self, position: PlainPosition[P], seat: int, moves: MoveList) -> None:
        for move, notation in enumerate(self.notations):
            if self.refuse(position.pieces, seat, *notation.split()) is None:
                moves.add(move)

    def why_not(self, position: PlainPosition[P], seat: int, move: int) -> Refusal | None:
        return self.refuse(position.pieces, seat, *self.notations[move].split())

    def play(self, position: PlainPosition[P], seat: int, move: int) -> None:
        self.make(position, seat, *self.notations[move].split())

    def notation(self, position: PlainPosition[P], seat: int, move: int) -> str:
        return self.notations[move]

    def parse(self, position: PlainPosition[P], seat: int, text: str) -> int:
        return self._numbers.get(text, NO_MOVE)

    def sample(self, position: PlainPosition[P], seat: int, dice: Dice) -> PlainPosition[P]:
        other = self.copy(position)
        other.dice = dice
        self.redraw(other.pieces, seat, dice)
        return other

    def greedy(self, position: PlainPosition[P], seat: int, moves: MoveList, dice: Dice) -> int:
        offered = [self.notations[move] for move in moves.listed()]
        return self._numbers[self.choose(self.view(position, seat), offered, dice)]

    def save(self, position: PlainPosition[P]) -> dict[str, Any]:
        return position.pieces.model_dump(mode="json")

    def restore(self, data: object, dice: Dice) -> PlainPosition[P]:
        return PlainPosition(dice, validate(self.pieces_model, data, "The saved state"))

    def check(self, position: PlainPosition[P]) -> None:
        """By default, any pieces that fit their model will do."""


class PlainPresenter(Presenter):
    """Shows a game of `PlainRules`, in which a move is made by picking the words of its notation in turn."""

    def __init__(self, rules: PlainRules[Any]) -> None:
        self.rules = rules

    def path(self, notation: str) -> Path:
        """The `data-pick` names that make the move. With none, it is a button beside the prompt."""
        return tuple(notation.split())

    def picks(self, seen: Seen, names: Names) -> Picks:
        picks, legal = Picks(), set(seen.legal())
        for move, notation in enumerate(self.rules.notations):
            path = self.path(notation)
            if move in legal and path:
                picks.paths[path] = move
            elif move in legal:
                picks.buttons.append(Button(move, self.label(seen, move, names)))
            elif path and (refusal := rules_of(stand_in(seen)).why_not(position_in(stand_in(seen)), seen.seat, move)):
                picks.refusals[path] = str(refusal)
        # The start of a path is refused too, if every move that starts so is refused for one reason.
        for start in {path[:end] for path in picks.refusals for end in range(1, len(path))}:
            reasons = {
                picks.refusals.get(path) for path in (*picks.paths, *picks.refusals) if path[: len(start)] == start
            }
            if len(reasons) == 1 and (reason := reasons.pop()):
                picks.refusals[start] = reason
        return picks

    def label(self, seen: Seen, move: int, names: Names) -> str:
        return self.rules.notations[move].capitalize()

    def text_board(self, view: View, names: Names) -> list[str]:
        return [f"{name}: {value}" for name, value in view.items()]

    def verdict(self, result: Result, names: Names) -> str:
        return f"{opening(result.reason)}."


def shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    left = list(things)
    return [left.pop(dice.below(len(left))) for _ in things]
