"""The last step of checking a pack: playing it."""

import time

from driftdeck.bots import bot
from driftdeck.engine.box import AnyBox
from driftdeck.engine.content import PackContent
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Game
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Seat
from driftdeck.engine.history.story import ending_of, log_lines
from driftdeck.engine.parts import make_game
from driftdeck.lab.running.run import Run

MOST_GAMES = 200  # at each player count
SECONDS = 3.0  # in all, after which a slow build settles for fewer games


def try_out(box: AnyBox, content: PackContent) -> tuple[int, int]:
    """Plays random and greedy games at every player count. Returns how many, and how many met a round limit."""
    games = capped = 0
    for players in box.player_counts:
        deadline = time.monotonic() + SECONDS / len(box.player_counts)
        try:
            game = make_game(box, players, content, {})
            _play_with_words(game)
            # Random players can lose a game in a few moves, and so never meet most of the pack.
            runs = [Run(game, [spec] * players, MOST_GAMES, seed=0) for spec in ("random", "greedy")]
            for number in range(MOST_GAMES):
                games += 1
                capped += runs[number % len(runs)].play(range(number, number + 1)).capped
                if time.monotonic() > deadline:
                    break
        except Exception as error:
            raise BadInput(f"The pack reads well, but a game for {players} failed with it: {error!r}.") from error
    return games, capped


def _play_with_words(game: Game) -> None:
    """One game as a table plays it, which also needs its notation, samples and log."""
    match = Match(game, [Seat(name=f"Seat {seat}") for seat in range(game.players)], seed=0)
    player = bot("greedy", seed=0)
    while not match.over:
        seat = match.state.to_act()[0]
        match.play(seat, match.state.notation(seat, player.choose(match.state.seen_by(seat))))
    log_lines(match, 0)
    ending_of(match, 0)
