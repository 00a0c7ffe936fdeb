"""Ways to play a game in a test."""

import random
from collections.abc import Callable, Iterator, Sequence

from driftdeck.bots import bot
from driftdeck.engine.game import Game, State
from driftdeck.engine.history.match import Match
from driftdeck.tables.live.seating import name_seats

MOST_DECISIONS = 500_000


def random_decisions(state: State, seed: int = 0) -> Iterator[tuple[int, int]]:
    """Yields each (seat, move) of a random game, and plays it when asked for the next."""
    chance = random.Random(seed)
    for _ in range(MOST_DECISIONS):
        if not (seats := state.to_act()):
            return
        seat = chance.choice(seats)
        move = chance.choice(state.legal(seat))
        yield seat, move
        state.apply(seat, move)
    raise AssertionError(f"The game has not ended after {MOST_DECISIONS:,} decisions.")


def spread(state: State, seed: int, count: int) -> set[int]:
    """About `count` decisions from all over a random game, by number, and the last for each kind of move.

    A move's kind is the first word of its notation. The state is left as it was.
    """
    ahead = state.clone()
    kinds = [ahead.notation(seat, move).split()[0] for seat, move in random_decisions(ahead, seed)]
    evenly = {step * len(kinds) // count for step in range(count)}
    return evenly | set({kind: number for number, kind in enumerate(kinds)}.values())


def moments(game: Game, count: int, seed: int = 0) -> list[State]:
    """Copies of a random game at about `count` decisions, spread over all of it and over every kind of move."""
    state = game.new(seed)
    wanted = spread(state, seed, count)
    return [state.clone() for number, _ in enumerate(random_decisions(state, seed)) if number in wanted]


def new_match(game: Game, seed: int = 0, kinds: Sequence[str] | None = None) -> Match:
    return Match(game, name_seats(kinds or ["greedy"] * game.players), seed)


def play_on(
    match: Match, spec: str = "greedy", until: Callable[[Match], object] = lambda match: False, seed: int = 0
) -> Match:
    player = bot(spec, seed=seed)
    while not match.over and not until(match):
        seat = match.state.to_act()[0]
        match.play(seat, match.state.notation(seat, player.choose(match.state.seen_by(seat))))
    return match
