"""What each seat has seen and done so far, as a digest: the perfect recall of an information state."""

import json
from hashlib import blake2b
from typing import NamedTuple

from driftdeck.engine.game import State

DIGEST_BYTES = 16


class Mark(NamedTuple):
    """How far one seat's digest has got. `state` is never played on, so marks can be shared."""

    state: State
    moves_read: int = 0
    digest: str = ""


class Recall:
    """A seat's digest covers its view and legal moves at every moment, and its own moves.

    Moves are only noted, and are replayed when a digest is asked for, so that a rollout builds no views.
    """

    def __init__(self, marks: list[Mark], moves: list[tuple[int, int]]) -> None:
        self.marks = marks
        self._moves = moves

    @classmethod
    def starting_at(cls, state: State) -> "Recall":
        return cls([Mark(state.clone())] * state.game.players, [])

    def note(self, seat: int, move: int) -> None:
        self._moves.append((seat, move))

    def of(self, seat: int) -> str:
        mark = self.marks[seat]
        state = mark.state.clone()
        digest = mark.digest or _extended("", state, seat, None)
        for mover, move in self._moves[mark.moves_read :]:
            state.apply(mover, move)
            digest = _extended(digest, state, seat, move if mover == seat else None)
        self.marks[seat] = Mark(state, len(self._moves), digest)
        return digest

    def copy(self) -> "Recall":
        return Recall(self.marks.copy(), self._moves.copy())

    def for_sample(self, sample: State, seat: int) -> "Recall":
        """The seat keeps its past. Its rivals' real pasts are secrets, so theirs begin at the sample."""
        other = Recall.starting_at(sample)
        other.marks[seat] = other.marks[seat]._replace(digest=self.of(seat))
        return other


def view_text(state: State, seat: int | None) -> str:
    return json.dumps(state.view(seat), separators=(",", ":"), sort_keys=True)


def _extended(digest: str, state: State, seat: int, own_move: int | None) -> str:
    moment = f"{digest} {own_move} {state.legal(seat)} {view_text(state, seat)}"
    return blake2b(moment.encode(), digest_size=DIGEST_BYTES).hexdigest()
