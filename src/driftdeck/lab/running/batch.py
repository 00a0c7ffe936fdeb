# compiled
"""The private loop that plays a run's games: no checks, no events, one reused move list."""

import math
from typing import Any, Final

from mypy_extensions import i64, u64

from driftdeck.bots.simple import Bot, decide, reseed
from driftdeck.engine.bits import first, listed
from driftdeck.engine.dice import MASK, combine, dice_from_word
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules
from driftdeck.lab.running.tally import Tally

SEAT_BITS: Final = 8


def game_seed(run_seed: u64, number: i64) -> u64:
    """Each game's seeds depend only on the run's seed and its number, so any worker can play any game."""
    return combine(run_seed, u64(number))


def bot_seed(seed_of_game: u64, entrant: i64) -> u64:
    return combine(seed_of_game, u64(entrant))


def entrant_at(seat: i64, number: i64, players: i64) -> i64:
    """Which bot of the line-up has this seat in that game. Each game moves every bot on by one seat."""
    return (seat - number) % players


def digest_move(digest: u64, seat: i64, move: i64) -> u64:
    return combine(digest, u64(move << SEAT_BITS | seat))


def play_batch(
    rules: Rules[Position], bots: list[Bot], setups: list[Any], run_seed: u64, start: i64, stop: i64
) -> Tally:
    """Plays the games numbered from `start` to `stop - 1`. Each bot takes its set-up with it from seat to seat."""
    players = rules.players
    whole_win = math.factorial(players)
    by_seat = [0] * players
    by_bot = [0] * players
    decisions: i64 = 0
    choices: i64 = 0
    capped: i64 = 0
    run_digest: u64 = 0
    moves = MoveList()

    for number in range(start, stop):
        seed = game_seed(run_seed, number)
        for entrant in range(players):
            reseed(bots[entrant], dice_from_word(bot_seed(seed, entrant)))
        seated = [bots[entrant_at(seat, number, players)] for seat in range(players)]
        brought = [setups[entrant_at(seat, number, players)] for seat in range(players)]
        position = rules.new(dice_from_word(seed), brought, None)
        digest = u64(number)
        while position.to_act:
            seat = first(position.to_act)
            moves.clear()
            rules.list_moves(position, seat, moves)
            move = decide(seated[seat], rules, position, seat, moves)
            rules.play(position, seat, move)
            digest = digest_move(digest, seat, move)
            decisions += 1
            choices += i64(moves.count > 1)

        run_digest = (run_digest + digest) & MASK
        capped += i64(position.capped)
        winners = listed(position.winners)
        for winner in winners:
            by_seat[winner] += whole_win // len(winners)
            by_bot[entrant_at(winner, number, players)] += whole_win // len(winners)

    return Tally(stop - start, decisions, choices, capped, whole_win, by_seat, by_bot, run_digest)
