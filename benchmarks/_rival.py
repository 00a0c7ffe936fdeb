"""One side of a game that two commits play, each on its own copy. As a program, it answers lines of JSON."""

import json
import sys
import time
from functools import cache

import driftdeck


@cache
def load(game: str) -> driftdeck.Game:
    return driftdeck.load(**json.loads(game))


class Side:
    def __init__(self, game: str, seed: int, spec: str, seats: list[int]) -> None:
        self.state, self.seats, self.player = load(game).new(seed), seats, driftdeck.bot(spec, seed + 1)

    def play_on(self, theirs: list[int]) -> tuple[list[int], int, float]:
        """Makes the other side's moves, and then its own. Gives those, its choices and their processor time."""
        state, moves, choices, seconds = self.state, [], 0, 0.0
        for move in theirs:
            state.apply(state.to_act()[0], move)
        while state.to_act() and (seat := state.to_act()[0]) in self.seats:
            move, *others = state.legal(seat)
            if others:
                seen, began = state.seen_by(seat), time.process_time()
                move = self.player.choose(seen)
                choices, seconds = choices + 1, seconds + time.process_time() - began
            state.apply(seat, move)
            moves.append(move)
        return moves, choices, seconds


if __name__ == "__main__":
    for line in sys.stdin:
        match json.loads(line):
            case {"new": arguments}:
                side = Side(*arguments)
            case theirs:
                print(json.dumps(side.play_on(theirs)), flush=True)
