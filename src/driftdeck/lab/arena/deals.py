"""Plays each deal with the bots in every seat, so that the luck of the deal and of the seat cancel."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from statistics import fmean

from driftdeck.bots.simple import RandomBot, decide
from driftdeck.engine.bits import first, listed
from driftdeck.engine.dice import dice_from_word, seed_word
from driftdeck.engine.errors import BotFailed
from driftdeck.engine.moves import MoveList
from driftdeck.lab.running.batch import entrants_of, game_seed, seat_bots
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner


@dataclass
class Showing:
    """How one bot did. `shares` has its share of the win for each seat that it held."""

    shares: list[float] = field(default_factory=list)
    choices: int = 0
    seconds: float = 0.0
    failures: Counter[str] = field(default_factory=Counter)

    @property
    def rate(self) -> float:
        return fmean(self.shares)

    def add(self, other: "Showing") -> None:
        self.shares += other.shares
        self.choices += other.choices
        self.seconds += other.seconds
        self.failures += other.failures


Meeting = dict[str, Showing]  # the games of one line-up on one deal, by bot


def line_ups(bots: Sequence[str], players: int) -> list[list[str]]:
    """Every table that the bots can make. Too few share the seats as evenly as they can."""
    whole, spare = divmod(players, len(bots))
    return [[*bots] * whole + [*others] for others in combinations(bots, spare)]


def play_deals(run: Run, numbers: range) -> dict[int, Meeting]:
    """A move at which a bot fails is made at random."""
    rules, players, bots, moves = run.parts.rules, run.game.players, run.bots(), MoveList()
    meetings: dict[int, Meeting] = {}
    for number in numbers:
        seed, meeting = game_seed(seed_word(run.seed), number), defaultdict[str, Showing](Showing)
        for turn in range(players):
            entrants = entrants_of("rotation", turn, players)
            seated, showings = seat_bots(bots, entrants, 0, seed), [meeting[run.seats[each]] for each in entrants]
            position, stand_in = (
                rules.new(dice_from_word(seed), run.all_setups(), None),
                RandomBot(dice_from_word(seed)),
            )
            while position.to_act:
                seat = first(position.to_act)
                moves.clear()
                rules.list_moves(position, seat, moves)
                showing, began = showings[seat], time.process_time()
                try:
                    move = decide(seated[seat], rules, position, seat, moves)
                except BotFailed as failure:
                    showing.failures[failure.cause] += 1
                    move = decide(stand_in, rules, position, seat, moves)
                if moves.count > 1:
                    showing.choices += 1
                    showing.seconds += time.process_time() - began
                rules.play(position, seat, move)
            winners = listed(position.winners)
            for seat, showing in enumerate(showings):
                showing.shares.append(1 / len(winners) if seat in winners else 0.0)
        meetings[number] = dict(meeting)
    return meetings


def deals(runner: Runner, run: Run, tables: Sequence[Sequence[str]], count: int) -> Iterator[list[Meeting]]:
    """Each deal's meetings, in the order of the deals, so that any number of workers gives the same verdict."""
    waiting: dict[int, list[Meeting]] = {}
    due = 0
    for batch in runner.share(play_deals, [replace(run, seats=seats) for seats in tables], [range(count)]):
        waiting |= {number: [table[number] for table in batch] for number in batch[0]}
        while due in waiting:
            meetings = waiting.pop(due)
            yield meetings if run.game.players > 1 else [{bot: it[bot] for it in meetings for bot in it}]
            due += 1
