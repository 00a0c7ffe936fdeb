# compiled
"""The private loop that plays a run's games: no checks, no events, one reused move list."""

import math
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from driftdeck.bots.simple import Bot, decide, reseed
from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, rest, size
from driftdeck.engine.dice import MASK, combine, dice_from_word
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules
from driftdeck.lab.running.tally import Tally

SEAT_BITS: Final = 8


def game_seed(run_seed: u64, number: i64) -> u64:
    """Each game's seeds depend only on the run's seed and its number, so any worker can play any game."""
    return combine(run_seed, u64(number))


def bot_seed(seed_of_game: u64, place: i64) -> u64:
    return combine(seed_of_game, u64(place))


def entrants_of(seating: str, number: i64, players: i64) -> list[int]:
    """Which bot of the line-up has each seat in that game.

    The bots sit in a circle, which turns by one seat a game. Under "orders", those after the first change places
    whenever it has gone round, so that `players!` games hold each order once.
    """
    lap: i64 = number // players if seating == "orders" else i64(0)
    waiting, circle = list(range(1, players)), [0]
    while waiting:
        choices: i64 = len(waiting)
        circle.append(waiting.pop(lap % choices))
        lap //= choices
    return [circle[(seat - number) % players] for seat in range(players)]


def seat_bots(bots: list[Bot], entrants: list[int], number: i64, seed: u64) -> list[Bot]:
    """The bots by seat, reseeded."""
    players: i64 = len(bots)
    seated = [bots[entrant] for entrant in entrants]
    for seat in range(players):
        _reseed(seated[seat], seat, players, number, seed)
    return seated


def _reseed(bot: Bot, seat: i64, players: i64, number: i64, seed: u64) -> None:
    """Dice go with a place in the circle, so swapping two like bots changes no game."""
    reseed(bot, dice_from_word(bot_seed(seed, (seat - number) % players)))


def digest_move(digest: u64, seat: i64, move: i64) -> u64:
    return combine(digest, u64(move << SEAT_BITS | seat))


@final
class _Order:
    """One way to seat the bots, made once for all the games that have it."""

    def __init__(self, bots: list[Bot], setups: list[Any], entrants: list[int]) -> None:
        self.entrants = vec[i64](entrants)
        self.bots = vec[Bot]([bots[entrant] for entrant in entrants])
        self.setups = [setups[entrant] for entrant in entrants]


def play_batch(
    rules: Rules[Position], bots: list[Bot], setups: list[Any], seating: str, run_seed: u64, start: i64, stop: i64
) -> Tally:
    """Plays the games numbered from `start` to `stop - 1`. Each bot takes its set-up with it from seat to seat."""
    players = rules.players
    whole_win: i64 = math.factorial(players)
    by_seat, by_bot = zeros(players), zeros(players)
    decisions: i64 = 0
    choices: i64 = 0
    capped: i64 = 0
    run_digest: u64 = 0
    moves = MoveList()
    numbers = range(start, min(stop, start + whole_win))
    orders = vec[_Order]([_Order(bots, setups, entrants_of(seating, each, players)) for each in numbers])

    for number in range(start, stop):
        seed = game_seed(run_seed, number)
        order = orders[(number - start) % whole_win]  # any seating repeats after `players!` games
        for seat in range(players):
            _reseed(order.bots[seat], seat, players, number, seed)
        position = rules.new(dice_from_word(seed), order.setups.copy(), None)
        digest = u64(number)
        while position.to_act:
            seat = first(position.to_act)
            moves.clear()
            rules.list_moves(position, seat, moves)
            move = decide(order.bots[seat], rules, position, seat, moves)
            rules.play(position, seat, move)
            digest = digest_move(digest, seat, move)
            decisions += 1
            if moves.count > 1:
                choices += 1

        run_digest = (run_digest + digest) & MASK
        capped += i64(position.capped)
        winners = position.winners
        while winners:
            share = whole_win // size(position.winners)
            by_seat[first(winners)] += share
            by_bot[order.entrants[first(winners)]] += share
            winners = rest(winners)

    return Tally(stop - start, decisions, choices, capped, whole_win, list(by_seat), list(by_bot), run_digest)
