"""Rates bots by how they fare on the same deals."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean
from typing import Any

from openskill.models import PlackettLuce

from driftdeck.bots import bot_for
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.game import Game
from driftdeck.lab.arena.deals import Meeting, Showing, deals, line_ups
from driftdeck.lab.arena.sequential import SequentialTest
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner, no_progress
from driftdeck.lab.running.tally import Z_95

MOST_BOTS = 8


class Standings:
    def __init__(self, bots: Sequence[str]) -> None:
        self._model = PlackettLuce(tau=0)  # a bot does not change between games
        self._skills = {bot: self._model.rating() for bot in bots}
        self._totals = {bot: Showing() for bot in bots}
        self._ahead = defaultdict[tuple[str, str], list[float]](list)

    def add(self, meeting: Meeting) -> None:
        rates = {bot: round(showing.rate, 9) for bot, showing in meeting.items()}
        for one, other in permutations(meeting, 2):
            self._ahead[one, other].append(0.5 if rates[one] == rates[other] else float(rates[one] > rates[other]))
            if one < other:
                teams = [[self._skills[one]], [self._skills[other]]]
                after = self._model.rate(teams, scores=[rates[one], rates[other]])
                self._skills |= {one: after[0][0], other: after[1][0]}
        for bot, showing in meeting.items():
            self._totals[bot].add(showing)

    def data(self) -> dict[str, Any]:
        best_first = sorted(self._skills, key=lambda bot: -self._skills[bot].mu)
        return {
            "ratings": [self._rating(bot) for bot in best_first],
            "ahead": [[None if a == b else fmean(self._ahead[a, b]) for b in best_first] for a in best_first],
        }

    def _rating(self, bot: str) -> dict[str, Any]:
        skill, total = self._skills[bot], self._totals[bot]
        return {
            "bot": bot,
            "rating": skill.mu,
            "low": skill.mu - Z_95 * skill.sigma,
            "high": skill.mu + Z_95 * skill.sigma,
            "win_rate": total.rate,
            "seconds_a_move": total.seconds / max(1, total.choices),
            "failures": total.failures.total(),
            "first_failure": next(iter(total.failures), None),
        }


def games_a_deal(game: Game, bots: Sequence[str]) -> int:
    """Refuses bots that cannot meet."""
    if not 2 <= len(bots) <= MOST_BOTS:
        raise BadInput(f"An arena takes 2 to {MOST_BOTS} bots, not {len(bots)}.")
    for spec in bots:
        bot_for(game, spec)
        if bots.count(spec) > 1:
            raise BadInput(f"The bot {quote(spec)} is named twice. Name each once: the arena fills the seats.")
    return len(line_ups(bots, game.players)) * game.players


def arena(
    runner: Runner,
    game: Game,
    bots: Sequence[str],
    games: int,
    seed: int,
    margin: float | None = None,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """Plays `games`, rounded up to whole deals. With a `margin`, it stops once a sequential test decides."""
    each = games_a_deal(game, bots)
    if margin is not None and len(bots) != 2:
        raise BadInput(f"A sequential test compares two bots, not {len(bots)}.")
    standings, test, verdict, played = Standings(bots), SequentialTest(margin or 0), None, 0
    for meetings in deals(runner, Run(game, bots, games, seed), line_ups(bots, game.players), math.ceil(games / each)):
        played += 1
        progress(each)
        for meeting in meetings:
            standings.add(meeting)
        if margin is not None:
            test.add(fmean(meeting[bots[0]].rate - meeting[bots[1]].rate for meeting in meetings))
            if (verdict := test.verdict()) is not None:
                break
    sprt = {"margin": margin, "decided": verdict is not None, "better": {1: bots[0], -1: bots[1]}.get(verdict or 0)}
    return {
        "game": game.name,
        "rules_version": game.rules_version,
        "players": game.players,
        "options": game.options,
        "seed": str(seed),
        "deals": played,
        "games": played * each,
        **standings.data(),
        "sprt": None if margin is None else sprt,
    }
