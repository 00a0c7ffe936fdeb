"""Skill against luck: what it costs a player to throw some of their decisions away."""

from dataclasses import replace
from functools import partial
from typing import Any

from driftdeck.lab.analysis.statistics import rate
from driftdeck.lab.running.rows import Rows
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner

SLIPS = (0, 5, 20, 50, 100)  # moves in a hundred that are played at random
MOST_GAMES = 1000
FEWEST_GAMES = 12


def usual_games(run_games: int) -> int:
    """For each step, so that the whole ladder costs about half of what a greedy run did."""
    return max(FEWEST_GAMES, min(MOST_GAMES, run_games // (2 * len(SLIPS))))


def ladder(runner: Runner, run: Run, games: int) -> list[dict[str, Any]]:
    """The win rate of a greedy bot that slips, against others that do not, on the same deals at each step.

    A game that meets the round limit is left out. With private set-ups the careless bot brings the first.
    """
    players = run.game.players
    run = replace(run, seats=["greedy"] * players, games=games)
    steps = []
    for slips in SLIPS:
        wins, decided, failed = 0.0, 0, 0
        for (played,) in runner.share(partial(Run.record, slips=slips), [run], [range(games)]):
            rows = Rows.of(played, players)
            wins += float(rows.by_bot(rows.wins)[rows.decided, 0].sum())
            decided += int(rows.decided.sum())
            failed += len(rows.errors)
        name = {0: "None", 100: "Every move"}.get(slips, f"1 move in {100 // max(1, slips)}")
        capped = games - decided - failed
        steps.append({"name": name, "slips": slips, "rate": rate(wins, decided), "capped": capped, "failed": failed})
    return steps
