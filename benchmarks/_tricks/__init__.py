"""Simple strategies, as a stubborn player would find them. Each game's module lists its own in `TRICKS`."""

import driftdeck


class Trick:
    """Follows one idea, with no look ahead, and plays as `greedy` does wherever the idea has nothing to say."""

    def __init__(self, seed: int) -> None:
        self.greedy = driftdeck.bot("greedy", seed)

    def choose(self, seen: driftdeck.Seen) -> int:
        state, usual = seen.sample(0), self.greedy.choose(seen)
        moves = {state.notation(seen.seat, move): move for move in seen.legal()}
        return moves.get(self.prefer(seen, [*moves], state.notation(seen.seat, usual)), usual)

    def prefer(self, seen: driftdeck.Seen, moves: list[str], usual: str) -> str | None:
        """One of the legal `moves`, in notation, or None for `usual`, which is greedy's."""
        raise NotImplementedError
