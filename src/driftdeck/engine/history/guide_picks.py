"""In a guided game with `Controls`: which picks do as well as the one that the guide names."""

from collections.abc import Sequence

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen
from driftdeck.engine.history.guide import Guide
from driftdeck.engine.history.match import Match
from driftdeck.engine.presentation.controls import Controls, Gesture
from driftdeck.engine.presenter import Names, Path


class GuidePicks:
    """The learner is at the act numbered `at`, and may have made some of its moves."""

    def __init__(self, guide: Guide, match: Match, controls: Controls, at: int) -> None:
        self._guide, self._state, self._controls = guide, match.state, controls
        self._at, self._act, self._made = at, guide.acts[at], guide.made_in(match)
        self._seen, self._names = match.state.seen_by(guide.seat), Names(match.names, guide.seat)

    def ringed(self) -> str:
        """The act's own pick or, part of the way through its moves, one that makes the rest."""
        return self._act.pick if self._made == self._act.made else self._finishing(self._seen, self._made)

    def follow(self, pick: str) -> tuple[Gesture, int] | None:
        """What the pick does, and the act that is due until a move is made. None if it strays from the guide."""
        gesture = self._gesture(self._seen, self._act.selection, pick)
        if gesture is None:
            return None
        if pick == self._act.pick and self._made == self._act.made:
            return gesture, self._at + (not gesture.moves)
        if gesture.moves:
            return (gesture, self._at) if self._are_next(gesture.moves) else None
        return next(((gesture, at) for at in self._ahead() if self._serves(gesture.selection, at)), None)

    def _ahead(self) -> list[int]:
        """The later acts that come before the next move, as far as the first that is only read."""
        ahead = []
        for at, act in enumerate(self._guide.acts[self._at + 1 :], self._at + 1):
            if act.made == self._made:
                ahead.append(at)
                if not (act.move or act.pick):
                    break
        return ahead

    def _are_next(self, moves: Sequence[str]) -> bool:
        """They must pass no unread page, and end where an act begins or where one more pick finishes it."""
        acts, made = self._guide.acts, self._made + len(moves)
        is_unread = any(not (act.move or act.pick) and act.made < made for act in acts[self._at + 1 :])
        if is_unread or list(moves) != self._guide.learners_moves[self._made : made]:
            return False
        if any(act.made == made for act in acts):
            return True
        state, seat = self._state.clone(), self._guide.seat
        for notation in moves:
            state.apply(seat, state.parse(seat, notation))
        return seat in state.to_act() and bool(self._finishing(state.seen_by(seat), made))

    def _finishing(self, seen: Seen, made: int) -> str:
        """A pick that makes the moves that are left before the next act. Empty if there is none."""
        end = next((act.made for act in self._guide.acts if act.made > made), made)
        rest = tuple(self._guide.learners_moves[made:end])
        selection = next(act.selection for act in reversed(self._guide.acts) if act.made < made)
        if (own := self._moves(seen, selection, self._act.pick)) and own == rest[: len(own)]:
            return self._act.pick  # its sequel makes any others
        picks = self._controls.panel(seen, selection, self._names).playable
        return next((pick for pick in picks if self._moves(seen, selection, pick) == rest), "")

    def _serves(self, selection: Path, at: int) -> bool:
        """Whether it shows what that act's own selection does, and the act's pick then makes the same moves."""
        act = self._guide.acts[at]

        def effect(each: Path) -> object:
            panel = self._controls.panel(self._seen, each, self._names)
            return panel.hint, panel.lit, panel.playable, panel.picked, self._moves(self._seen, each, act.pick)

        return act.selection != self._act.selection and effect(selection) == effect(act.selection)

    def _moves(self, seen: Seen, selection: Path, pick: str) -> tuple[str, ...] | None:
        gesture = self._gesture(seen, selection, pick)
        return gesture.moves if gesture else None

    def _gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture | None:
        try:
            return self._controls.gesture(seen, selection, pick)
        except BadInput:
            return None
