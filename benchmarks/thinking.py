"""What the bots and the coach cost: processor seconds for a decision, a turn, a hint and a review, and peak memory.

Hard plays `greedy` with the time that a table gives it at the normal pace. Expert is asked the same questions, with no
limit on its time. Each game runs in a fresh process.
"""

import argparse
import resource
import statistics
import sys
import time
from collections import Counter

from strength import Table, chosen_tables

import driftdeck
from driftdeck.bots.coach import hint
from driftdeck.bots.review import conclude, examine, pieces
from driftdeck.bots.simple import hurry
from driftdeck.engine.game import position_in
from driftdeck.engine.history.match import Match
from driftdeck.engine.parts import parts_of
from driftdeck.system.workers import WorkerPool
from driftdeck.tables.bots.autoplay import THINKING_SHARE
from driftdeck.tables.live.seating import name_seats
from driftdeck.tables.store.room import DEFAULT_PACE, PAUSES

HINT_EVERY = 40  # decisions


def timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), time.process_time() - began


def measure(table: Table, seed: int) -> str:
    game = table.load()
    match = Match(game, name_seats(["search"] + ["greedy"] * (game.players - 1)), seed)
    players = [driftdeck.bot(seat.bot, seed + 1) for seat in match.seats]
    decisions, experts, hints, turns = [], [], [], Counter()
    while not match.over:
        state, seat = match.state, match.state.to_act()[0]
        seen, player = state.seen_by(seat), players[seat]
        if seat == 0:
            player = driftdeck.bot("search", seed + len(match.moves))
            hurry(player, PAUSES[DEFAULT_PACE] * parts_of(game).presenter.tempo(state.view(None)) * THINKING_SHARE)
        move, seconds = timed(player.choose, seen)
        if seat == 0:
            if len(decisions) % HINT_EVERY == 0:
                hints.append(timed(hint, seen)[1])
            decisions.append(seconds)
            experts.append(timed(driftdeck.bot("expert", seed).choose, seen)[1])
            turns[parts_of(game).rules.clock(position_in(state))] += seconds
        match.play(seat, state.notation(seat, move))
    reviewed = game.players - 1
    review, reviewing = timed(
        lambda: conclude(match, reviewed, [each for piece in pieces(match, reviewed) for each in examine(piece)])
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    cells = [statistics.fmean(decisions), max(decisions), max(turns.values()), max(experts), max(hints), reviewing]
    return (
        f"| `{table.title}` | {' | '.join(f'{cell:.2f}' for cell in cells)} "
        f"| {len(review['mistakes'])} of {review['examined']} | {peak:.0f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, every registered game")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    times = ["Mean decision", "Longest decision", "Longest turn", "Expert's longest", "Longest hint", "Review"]
    print(f"| Game | {' | '.join(times)} | Mistakes | Peak MB |")
    print("|---" + "|---:" * 8 + "|")
    for table in chosen_tables(arguments.games):
        with WorkerPool(1) as pool:
            print(pool.submit(measure, table, arguments.seed).result(), flush=True)


if __name__ == "__main__":
    main()
