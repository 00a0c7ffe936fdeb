# compiled
"""The two classes that a game's rules extend. Provisional: they may change between releases."""

from abc import ABC, abstractmethod
from typing import Any, Final, Generic, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import gathered, listed, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.events import Event
from driftdeck.engine.features import Features, Network, Weights
from driftdeck.engine.moves import MoveList

Seat = i64  # a player, counted from 0 in turn order

NO_MOVE: Final = -1
NO_GOAL: Final = -1
ENDLESS: Final = 1_000_000_000
RESIGNED: Final = "resigned"


@final
class Refusal:
    """Why a move is not allowed. Games keep these as constants, so that asking builds no text."""

    def __init__(self, rule: str, reason: str) -> None:
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


@mypyc_attr(allow_interpreted_subclasses=True)
class Position:
    """One moment of a game, as plain data. `to_act` and `winners` are sets of seats (see `bits`).

    `log` is None in a playout. Rules test it before they `tell`, so that a playout builds no events.
    """

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.log: list[Event] | None = None
        self.to_act: i64 = 0
        self.winners: i64 = 0
        self.ending = ""
        self.capped = False

    def copy_progress(self, other: "Position") -> None:
        """Takes from `other` the fields that every position has, except the dice and the log."""
        self.to_act = other.to_act
        self.winners = other.winners
        self.ending = other.ending
        self.capped = other.capped

    def tell(self, kind: str, **facts: object) -> None:
        """Reports something that everyone sees."""
        if self.log is not None:
            self.log.append(Event(kind, facts))

    def confide(self, kind: str, audience: list[int], secrets: dict[str, Any], **facts: object) -> None:
        """Reports something of which everyone sees `facts`, and only the `audience` learns `secrets`."""
        if self.log is not None:
            self.log.append(Event(kind, facts, tuple(audience), secrets, True))

    def remind(self, kind: str, audience: list[int], secrets: dict[str, Any], **facts: object) -> None:
        """Like `confide`, for secrets that the audience knew already, so that it does not stop an undo."""
        if self.log is not None:
            self.log.append(Event(kind, facts, tuple(audience), secrets, False))

    def finish(self, winners: int | list[int] | tuple[int, ...], ending: str, capped: bool) -> None:
        """Ends the game. `winners` lists seats, or is a set of them (see `bits`): `[0, 2]` and `0b101` are alike."""
        self.to_act = 0
        self.winners = gathered(list(winners)) if isinstance(winners, (list, tuple)) else winners
        self.ending = ending
        self.capped = capped
        if self.log is not None:
            self.tell("ended", winners=listed(self.winners), reason=ending)


P = TypeVar("P", bound=Position)


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules(ABC, Generic[P]):
    """One game for one player count, pack and set of options. Nothing here checks its arguments: `State` does.

    `pass_move` is the move that declines to react, if the game has one. A table plays it for a lone person who has
    no other. `search_iterations` is the budget of the bare `search` bot, which runs a race or, with `search_tree`,
    grows a tree. A rollout stops after `search_horizon` decisions or `search_turns` ticks of the `clock`, and asks for
    an `estimate`; by default it runs to the end of the game. `expert` has `expert_effort` times that budget.
    """

    def __init__(self, players: i64, move_count: i64, search_iterations: i64) -> None:
        self.players = players
        self.move_count = move_count
        self.search_iterations = search_iterations
        self.search_horizon: i64 = ENDLESS
        self.search_turns: i64 = ENDLESS
        self.search_far: i64 = ENDLESS  # from this budget up, a bot's rollouts last `search_far_turns`
        self.search_far_turns: i64 = 0  # or else twice the usual number
        self.search_far_keeps_worlds = False  # for a whole turn, so that new luck does not change its mind on the way
        self.search_tree = False
        self.search_head_start = 0.1  # in wins, for the usual plan in a race: it fades as results come in
        self.search_goal: i64 = NO_GOAL  # the goal of that plan, and of each shortlisted move, if one outplays `greedy`
        self.search_rivals_pursue = False  # whether the rivals in such a plan's rollouts pursue that goal too
        self.expert_effort: i64 = 100
        self.weights: Weights = {}
        self._network = Network(self.weights)
        self.pass_move: i64 = NO_MOVE

    @abstractmethod
    def new(self, dice: Dice, setups: list[Any], log: list[Event] | None) -> P:
        """Sets a game up as far as its first decision. `setups` has one entry a seat, None by default."""

    @abstractmethod
    def copy(self, position: P) -> P:
        """An independent copy, without the log."""

    @abstractmethod
    def list_moves(self, position: P, seat: i64, moves: MoveList) -> None:
        """Adds the legal moves of a seat that is to act, in an order that depends only on what the seat knows."""

    @abstractmethod
    def why_not(self, position: P, seat: i64, move: i64) -> Refusal | None:
        """None exactly for the moves that `list_moves` gives."""

    @abstractmethod
    def play(self, position: P, seat: i64, move: i64) -> None:
        """Plays a legal move, and runs on to the next decision or the end."""

    @abstractmethod
    def notation(self, position: P, seat: i64, move: i64) -> str:
        """Stable lower-case words, one space apart."""

    def parse(self, position: P, seat: i64, text: str) -> i64:
        """The move with this notation, legal or not, or `NO_MOVE`."""
        for move in range(self.move_count):
            if self.notation(position, seat, move) == text:
                return move
        return NO_MOVE

    @abstractmethod
    def scores(self, position: P) -> list[int]:
        """Every seat's true score. Shown only once the game is over."""

    @abstractmethod
    def view(self, position: P, seat: int | None) -> dict[str, Any]:
        """Built from what the seat knows, never by deleting from the whole."""

    @abstractmethod
    def sample(self, position: P, seat: i64, dice: Dice) -> P:
        """A position that the seat cannot tell from this one, made from its knowledge and `dice` alone."""

    def imagine(self, position: P, seat: i64, dice: Dice) -> P:
        """A sample for playouts alone. It may favour likely worlds, and drop whatever no playout reads."""
        return self.sample(position, seat, dice)

    @abstractmethod
    def greedy(self, position: P, seat: i64, moves: MoveList, dice: Dice) -> i64:
        """A sensible choice among `moves`. It must read only what the seat knows."""

    def shortlist(self, position: P, seat: i64, moves: MoveList) -> MoveList:
        """The few of `moves` that search should weigh, the usual one among them. By default, all."""
        return moves

    def slips(self, position: P, seat: i64, moves: MoveList) -> MoveList:
        """Those of `moves` that Easy may play in place of the greedy one."""
        return self.shortlist(position, seat, moves)

    def needs_follow_up(self, position: P) -> bool:
        """Whether a move here is worth only what later ones make of it, so that a large budget nests its search."""
        return False

    def goals(self, position: P, seat: i64) -> list[int]:
        """Aims that take many moves, for search to weigh beside single moves. The game numbers them, from 0 up."""
        return []

    def pursue(self, position: P, seat: i64, goal: i64, moves: MoveList, dice: Dice) -> i64:
        """The one of `moves` that serves the goal, or `NO_MOVE` to drop the goal and leave the rest to `greedy`.

        Like `goals`, it must read only what the seat knows.
        """
        return NO_MOVE

    def play_on(self, position: P, seat: i64, goal: i64, last_tick: i64, dice: Dice) -> None:
        """May play a goal's rollout for every seat, until the `clock` shows `last_tick`, if that beats move by move."""
        return

    def is_pointless(self, position: P, seat: i64, move: i64) -> bool:
        """Whether a legal move would look so silly that not even Easy strays into it."""
        return False

    def clock(self, position: P) -> i64:
        """A count of turns or rounds that never falls. Rollouts that stop at the same tick are easier to compare."""
        return 0

    def describe(self, position: P, seat: i64, features: Features) -> None:
        """Adds what bears on the seat's chances, in measures that keep their meaning when the pack is edited."""
        return

    def estimate(self, position: P, seat: i64) -> float:
        """The seat's chance, from 0 to 1, of winning an unfinished game. It is asked only about samples.

        By default the network of `weights` judges what `describe` gives for each seat.
        """
        if self._network.weights is not self.weights:
            self._network = Network(self.weights)
        seats = [Features(self._network) for _ in range(self.players)]
        for each in range(self.players):
            self.describe(position, each, seats[each])
        return self._network.chance(seats, seat)

    @abstractmethod
    def save(self, position: P) -> dict[str, Any]:
        """The game's own fields, JSON-ready."""

    @abstractmethod
    def restore(self, data: object, dice: Dice) -> P:
        """The inverse of `save`. Raises `BadInput` for data of the wrong shape."""

    @abstractmethod
    def check(self, position: P) -> None:
        """Raises `BadInput` unless every component is accounted for and play can go on."""

    def resign(self, position: P, seat: i64) -> None:
        """Ends the game at once, with the best of the other seats as winners."""
        position.finish(leaders(self.scores(position), seat), RESIGNED, False)


def leaders(scores: list[int], excluded: i64 = -1) -> i64:
    """The set of seats that share the highest score."""
    seats = [seat for seat in range(len(scores)) if seat != excluded]
    best = max([scores[seat] for seat in seats], default=0)
    found: i64 = 0
    for seat in seats:
        if scores[seat] == best:
            found |= only(seat)
    return found
