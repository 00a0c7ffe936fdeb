# compiled
"""The public, checked faces: a game, a position in it, and the part of that which one seat may see.

The rest of Driftdeck gets behind them through the functions at the end, and through `parts_of`.
"""

from collections.abc import Sequence
from typing import Any, Final, Protocol, SupportsIndex, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, listed
from driftdeck.engine.dice import Dice, seeded_dice
from driftdeck.engine.errors import BadInput, IllegalMove, did_you_mean, quote, whole_number
from driftdeck.engine.events import Result
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_MOVE, Position, Rules

NOBODY: Final = -1


class Parts(Protocol):
    """What the faces need of `GameParts`, which knows presenters and so lies above them."""

    def option_values(self) -> dict[str, Any]: ...

    def deal(self, seed: SupportsIndex | None, setups: Sequence[Any] | None) -> "State": ...

    def save(self, position: Position) -> dict[str, Any]: ...

    def restore(self, data: object) -> "State": ...


@final
class Game:
    """Get one from `driftdeck.load`. Move numbers hold only within one `Game`; notation is what lasts."""

    def __init__(self, parts: Parts, name: str, rules_version: int, players: int, move_count: int) -> None:
        self._parts = parts
        self.name = name
        self.rules_version = rules_version
        self.players = players
        self.move_count = move_count

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value, defaults included."""
        return self._parts.option_values()

    def new(self, seed: SupportsIndex | None = None, setups: Sequence[Any] | None = None) -> "State":
        """Deals a game. With no seed, an unguessable one is drawn. `setups` gives each seat's private set-up."""
        return self._parts.deal(seed, setups)

    def from_dict(self, data: object) -> "State":
        """Checks and restores what `State.to_dict` gave, under the rules version that it was saved with.

        Raises `BadInput` if it is no valid state of this game.
        """
        return self._parts.restore(data)

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._parts, "game")

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.players} players>"


@final
class State:
    """A game in progress. Get one from `Game.new` or `Game.from_dict`."""

    def __init__(self, game: Game, rules: Rules[Position], position: Position) -> None:
        self._game = game
        self._rules = rules
        self._position = position
        self._moves = MoveList()
        self._moves_are_for: i64 = NOBODY

    @property
    def game(self) -> Game:
        """The game that this is really played under, which may have older rules than the one that restored it."""
        return self._game

    def to_act(self) -> list[int]:
        """The seats that must decide now. Empty once the game is over."""
        return listed(self._position.to_act)

    def legal(self, seat: SupportsIndex) -> list[int]:
        """The seat's moves, ascending. Empty if it is not to act."""
        return self._legal(self._seat(seat)).listed()

    def apply(self, seat: SupportsIndex, move: SupportsIndex) -> None:
        """Plays the move in place, or raises `IllegalMove` and changes nothing."""
        mover = self._seat(seat, IllegalMove)
        number = self._move(move)
        if not self._legal(mover).holds(number):
            raise self._refuse(mover, number)
        self._moves_are_for = NOBODY
        self._rules.play(self._position, mover, number)

    def notation(self, seat: SupportsIndex, move: SupportsIndex) -> str:
        """The move in stable, readable words."""
        return self._rules.notation(self._position, self._seat(seat), self._move(move))

    def parse(self, seat: SupportsIndex, text: str) -> int:
        """The inverse of `notation`, in any letter case. Raises `IllegalMove` for text that names no move."""
        mover = self._seat(seat)
        move = self._rules.parse(self._position, mover, " ".join(text.lower().split()))
        if move == NO_MOVE:
            choices = [self.notation(seat, each) for each in self.legal(seat)]
            raise IllegalMove(f"{quote(text)} is not a move in this game.{did_you_mean(text, choices)}")
        return move

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """What the seat knows, JSON-ready. Seat None is a spectator."""
        return self._rules.view(self._position, None if seat is None else int(self._seat(seat)))

    def result(self) -> Result | None:
        """None until the game is over."""
        position = self._position
        if position.to_act:
            return None
        return Result(listed(position.winners), self._rules.scores(position), position.ending, position.capped)

    def clone(self) -> "State":
        return State(self._game, self._rules, self._rules.copy(self._position))

    def sample(self, seat: SupportsIndex, seed: SupportsIndex | None) -> "State":
        """A whole state that the seat cannot tell from this one, with all that is hidden from it redrawn."""
        return self._sample(self._seat(seat), seeded_dice(seed))

    def seen_by(self, seat: SupportsIndex) -> "Seen":
        """All that a bot in this seat is given. Later moves do not change it."""
        viewer = self._seat(seat)
        return Seen(self._sample(viewer, Dice(0)), viewer)

    def to_dict(self) -> dict[str, Any]:
        """The whole state, secrets included, JSON-ready. `Game.from_dict` restores it."""
        return self._game._parts.save(self._position)

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._game.from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        return f"<State of {self._game.name}, to act: {self.to_act()}>"

    def _sample(self, seat: i64, dice: Dice) -> "State":
        return State(self._game, self._rules, self._rules.sample(self._position, seat, dice))

    def _legal(self, seat: i64) -> MoveList:
        """Kept until the next move, because `legal` is nearly always followed by `apply`."""
        if self._moves_are_for != seat:
            self._moves.clear()
            if has(self._position.to_act, seat):
                self._rules.list_moves(self._position, seat, self._moves)
            self._moves_are_for = seat
        return self._moves

    def _seat(self, seat: object, error: type[BadInput] = BadInput) -> i64:
        number = seat if isinstance(seat, int) else whole_number(seat, "seat")
        players: int = self._rules.players
        if not 0 <= number < players:
            raise error(f"There is no seat {quote(number)}: seats run from 0 to {players - 1}.")
        return number

    def _move(self, move: object) -> i64:
        try:
            number = move if isinstance(move, int) else whole_number(move, "move")
        except BadInput as error:
            raise IllegalMove(str(error)) from None
        move_count: int = self._rules.move_count
        if not 0 <= number < move_count:
            raise IllegalMove(f"There is no move {quote(number)}: moves run from 0 to {move_count - 1}.")
        return number

    def _refuse(self, seat: i64, move: i64) -> IllegalMove:
        if not self._position.to_act:
            return IllegalMove("The game is over.")
        if not has(self._position.to_act, seat):
            return IllegalMove(f"It is not seat {seat}'s decision.")
        refusal = self._rules.why_not(self._position, seat, move)
        if refusal is None:
            return IllegalMove("That move is not legal now.")
        return IllegalMove(str(refusal), refusal.rule)


@final
class Seen:
    """One seat's knowledge: its view, its legal moves, and samples.

    It holds a sample and never the real state, so it has no secret to give away, even to code that pries.
    """

    def __init__(self, stand_in: State, seat: int) -> None:
        self._stand_in = stand_in
        self.seat = seat

    @property
    def game(self) -> Game:
        return self._stand_in.game

    def view(self) -> dict[str, Any]:
        return self._stand_in.view(self.seat)

    def legal(self) -> list[int]:
        return self._stand_in.legal(self.seat)

    def sample(self, seed: SupportsIndex | None) -> State:
        """Equal to `state.sample(seat, seed)` on the real state."""
        return self._stand_in.sample(self.seat, seed)

    def __reduce__(self) -> tuple[Any, ...]:
        return Seen, (self._stand_in, self.seat)


def stand_in(seen: Seen) -> State:
    """The sample that stands for the real state. Clone it before playing on it."""
    return seen._stand_in


def position_in(state: State) -> Position:
    return state._position


def rules_of(state: State) -> Rules[Position]:
    return state._rules


def legal_moves(state: State, seat: i64) -> MoveList:
    return state._legal(seat)


def play_legal(state: State, seat: i64, move: i64) -> None:
    """For a move that came from `legal_moves`."""
    state._moves_are_for = NOBODY
    state._rules.play(state._position, seat, move)


def refusal_of(state: State, seat: i64, move: i64) -> IllegalMove:
    return state._refuse(seat, move)


def checked_seat(state: State, seat: object) -> i64:
    return state._seat(seat)


def resign(state: State, seat: i64) -> None:
    state._moves_are_for = NOBODY
    state._rules.resign(state._position, seat)
