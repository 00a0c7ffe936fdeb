"""A game together with its history: who sits where, every move and event, undo and resignation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from driftdeck.engine.dice import choose_seed
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.events import Event
from driftdeck.engine.game import Game, State, position_in, resign
from driftdeck.engine.history.record import FORMAT, Outcome, Record, Resignation, Seat
from driftdeck.engine.parts import parts_of


@dataclass(frozen=True)
class Prepared:
    """A move or a resignation that is worked out but not yet made, so that it can be stored first."""

    seat: int
    action: str | Resignation
    state: State
    events: list[Event]
    undoable: bool


class Match:
    def __init__(self, game: Game, seats: Sequence[Seat], seed: int | None = None) -> None:
        self.game = game
        self.parts = parts_of(game)
        self.seats = list(seats)
        self.seed = choose_seed(seed)
        self.events: list[Event] = []
        self.state = self.parts.deal(self.seed, [seat.setup for seat in seats], self.events)
        self.moves: list[tuple[int, str]] = []
        self.resignations: list[Resignation] = []
        self.first_event_of_move: list[int] = []
        self.scores_before_move: list[list[int]] = []  # the true ones, which are secret until the end
        self._earlier: list[State] = []  # before each of the latest mover's moves since the last reveal

    @property
    def over(self) -> bool:
        return not self.state.to_act()

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def deal_number(self) -> int | None:
        """The seed of a solo game, which is there to be shared. With rivals, bots included, it is a secret."""
        return self.seed if self.game.players == 1 else None

    def bot_at(self, seat: int) -> str | None:
        """The bot that plays the seat now, or None for a person."""
        for each in self.resignations:
            if each.seat == seat:
                return each.bot
        return self.seats[seat].bot

    def people(self) -> list[int]:
        return [seat for seat in range(self.game.players) if self.bot_at(seat) is None]

    def can_only_pass(self, seat: int) -> bool:
        """True if the seat is asked to react and has nothing to react with. That is no choice, so it has no undo."""
        return self.state.legal(seat) == [self.parts.rules.pass_move]

    def prepare(self, seat: int, notation: str) -> Prepared:
        """Raises `IllegalMove`. The match is unchanged until `commit`."""
        move = self.state.parse(seat, notation)
        after, events, revealed = try_move(self.state, seat, move)
        undoable = not revealed and not self.can_only_pass(seat)
        return Prepared(seat, self.state.notation(seat, move), after, events, undoable)

    def prepare_resignation(self, seat: int, bot: str | None) -> Prepared:
        """`bot` takes the seat. With None the game ends."""
        if self.over:
            raise BadInput("The game is over.")
        if seat not in self.people():
            raise BadInput("Only a person at the table can resign.")
        after = self.state.clone()
        events = [Event("resigned", {"seat": seat, "replaced": bot is not None})]
        if bot is None:
            position_in(after).log = events
            resign(after, seat)
            position_in(after).log = None
        return Prepared(seat, Resignation(seat=seat, after=len(self.moves), bot=bot), after, events, undoable=False)

    def commit(self, prepared: Prepared) -> None:
        if not prepared.undoable or not self.can_undo(prepared.seat):
            self._earlier.clear()
        if prepared.undoable:
            self._earlier.append(self.state)
        if isinstance(prepared.action, Resignation):
            self.resignations.append(prepared.action)
        else:
            self.moves.append((prepared.seat, prepared.action))
            self.first_event_of_move.append(len(self.events))
            self.scores_before_move.append(list(self.parts.rules.scores(position_in(self.state))))
        self.state = prepared.state
        self.events.extend(prepared.events)

    def play(self, seat: int, notation: str) -> None:
        self.commit(self.prepare(seat, notation))

    def can_undo(self, seat: int) -> bool:
        """True if the latest move was this seat's own, and it drew, rolled and revealed nothing."""
        return bool(self._earlier) and self.moves[-1][0] == seat

    def may_chain(self, seat: int) -> bool:
        """Whether a gesture goes on after the seat's move: it stops at a roll, a reveal or another's decision."""
        return self.can_undo(seat) and seat in self.state.to_act()

    def check_undo(self, seat: int) -> None:
        if not self.can_undo(seat):
            raise BadInput("Nothing to undo: undo stops at a draw, a roll, a reveal or another player's decision.")

    def states_to_undo_to(self, seat: int) -> Sequence[State]:
        """The last is where one undo leads."""
        self.check_undo(seat)
        return self._earlier

    def undo(self, seat: int) -> None:
        self.check_undo(seat)
        self.state = self._earlier.pop()
        del self.events[self.first_event_of_move.pop() :]
        self.moves.pop()
        self.scores_before_move.pop()

    def record(self) -> Record:
        return Record(
            format=FORMAT,
            **self.parts.stored_fields(),
            seats=self.seats,
            seed=str(self.seed),
            moves=self.moves,
            resignations=self.resignations,
            result=outcome_of(self.state),
        )

    @classmethod
    def replay(cls, game: Game, record: Record, moves: int | None = None) -> "Match":
        """Plays the record, or its first `moves` moves. Raises `BadInput` at the first thing that is wrong."""
        match = cls(game, record.seats, int(record.seed))
        unplaced = match.follow(record.moves[:moves], record.resignations)
        if moves is None:
            if unplaced:
                raise BadInput("The record has a resignation that fits nowhere among its moves.")
            match._check_result(record.result)
        return match

    def follow(self, moves: Sequence[tuple[int, str]], resignations: Sequence[Resignation]) -> list[Resignation]:
        """Plays recorded moves, with each resignation at its moment. Returns those whose moment did not come."""
        waiting = list(reversed(resignations))
        self._resign_as_recorded(waiting)
        for seat, notation in moves:
            try:
                self.play(seat, notation)
            except BadInput as error:
                where = f"Move {len(self.moves) + 1} of the record, {quote(notation)} by seat {quote(seat)}"
                raise BadInput(f"{where}, cannot be played: {error}") from None
            self._resign_as_recorded(waiting)
        return waiting

    def _resign_as_recorded(self, latest_first: list[Resignation]) -> None:
        while latest_first and latest_first[-1].after == len(self.moves):
            resignation = latest_first.pop()
            try:
                self.commit(self.prepare_resignation(resignation.seat, resignation.bot))
            except BadInput as error:
                raise BadInput(f"The record's resignation after move {len(self.moves)} is wrong: {error}") from None

    def _check_result(self, stated: Outcome | None) -> None:
        actual = outcome_of(self.state)
        if actual is None and stated is not None:
            raise BadInput(f"The record states a result, but after move {len(self.moves)}, its last, play goes on.")
        if actual is not None and actual != stated:
            raise BadInput(
                f"The record's result is not what its moves give: winners {actual.winners}, scores {actual.scores}."
            )


def try_move(state: State, seat: int, move: int) -> tuple[State, list[Event], bool]:
    """A copy of the state after the move, its events, and whether it rolled, revealed or ended the game."""
    after = state.clone()
    events = position_in(after).log = []
    after.apply(seat, move)
    position_in(after).log = None
    rolled = position_in(after).dice.state != position_in(state).dice.state
    return after, events, rolled or not after.to_act() or any(event.reveals for event in events)


def outcome_of(state: State) -> Outcome | None:
    result = state.result()
    return None if result is None else Outcome(**asdict(result))
