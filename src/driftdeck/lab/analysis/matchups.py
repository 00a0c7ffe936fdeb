"""Every army, ship or faction against every other."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np

from driftdeck.engine.errors import BadInput
from driftdeck.engine.giving import Giving
from driftdeck.engine.parts import GameParts
from driftdeck.games import changes_in
from driftdeck.lab.analysis import wording
from driftdeck.lab.analysis.metrics import Figures, Metric
from driftdeck.lab.analysis.statistics import ALPHA, holm, p_value, rate
from driftdeck.lab.analysis.wording import Data
from driftdeck.lab.running.gifts import giving_of, play_duels
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner, no_progress
from driftdeck.lab.store.manifest import Legend

FORMAT = 1
METRIC = "matchups"
MOST_SIDES = 30
MOST_IN_SUMMARY = 3


def sides_of(parts: GameParts) -> Giving[Any]:
    """Raises `BadInput` unless there are some to match."""
    giving = giving_of(parts, "matchups")
    if len(giving.sides) < 2:
        raise BadInput(f"{parts.box.title} has no matchups: it has no two armies, ships or factions to choose between.")
    if len(giving.sides) > MOST_SIDES:
        raise BadInput(f"This pack has {len(giving.sides)} sides to match, and {MOST_SIDES} is the most.")
    if parts.players != 2:
        raise BadInput(f"Matchups are played by two, not {parts.players}. Give --seats normal,normal.")
    return giving


def pair_names(parts: GameParts) -> list[str]:
    return [f"{one} against {other}" for one, other in combinations(sides_of(parts).sides, 2)]


def add_duels(figures: Figures, runner: Runner, run: Run, progress: Progress = no_progress) -> None:
    """Plays the run's games, shared evenly between the pairs, and rounded up to two for each."""
    names = pair_names(run.parts)
    for (games,) in runner.share(play_duels, [run], [range(math.ceil(run.games / len(names) / 2))]):
        pairs, shares, capped = (np.array(column)[:, None] for column in zip(*games, strict=True))
        played = pairs == np.arange(len(names))
        figures.add_metric(Metric(METRIC, "Matchups", names, True, played * shares, played))
        figures.add_metric(Metric("capped", "Round limit", ["Games at the limit"], True, capped, np.ones_like(capped)))
        progress(len(games))


def matchups(runner: Runner, run: Run, progress: Progress = no_progress) -> Data:
    giving = sides_of(run.parts)
    sides, figures = list(giving.sides), Figures(Legend.of(run), list(run.seats))
    add_duels(figures, runner, run, progress)
    pairs = list(combinations(range(len(sides)), 2))
    games = figures.estimate(METRIC).of
    won = np.full((len(sides), len(sides)), games / 2)
    for place, (one, other) in enumerate(pairs):
        won[one, other] = figures.estimate(METRIC, place).count
        won[other, one] = games - won[one, other]
    cells = [[rate(count, games) for count in row] for row in won.tolist()]
    corrected = holm([p_value(won[pair] - games / 2, math.sqrt(games) / 2) for pair in pairs])
    uneven = [pair for pair, p in zip(pairs, corrected, strict=True) if p < ALPHA]
    favoured = [pair if won[pair] > games / 2 else pair[::-1] for pair in uneven]

    def square(key: str) -> list[list[float]]:
        return [[0.5 if a == b else getattr(cell, key) for b, cell in enumerate(row)] for a, row in enumerate(cells)]

    data = {
        "game": run.game.name,
        "title": run.parts.box.title,
        "rules_version": run.game.rules_version,
        "options": run.game.options,
        "seats": list(run.seats),
        "seed": str(run.seed),
        "changes": changes_in(run.parts.box, run.parts.content),
        "noun": giving.side_noun,
        "games": games,
        "capped": int(figures.estimate("capped").count),
        "armies": sides,
        "wins": square("value"),
        "low": square("low"),
        "high": square("high"),
        "overall": [rate(sum(row) - games / 2, games * (len(sides) - 1)) for row in won.tolist()],
        "uneven": sorted(favoured, key=lambda pair: -won[pair]),
    }
    plain = wording.plain(data)
    return {"format": FORMAT, "summary": list(_summary(plain)), **plain}


def _summary(data: Data) -> Iterator[str]:
    armies, uneven = data["armies"], data["uneven"]
    if uneven:
        pairs = math.comb(len(armies), 2)
        yield (
            f"{len(uneven)} of {pairs} matchups {'is' if len(uneven) == 1 else 'are'} uneven."
            if pairs > 1
            else ("The matchup is uneven.")
        )
    else:
        yield "No matchup is shown to be uneven."
    if len(armies) > 2:
        worst, *_, best = sorted(zip(armies, data["overall"], strict=True), key=lambda each: each[1]["value"])
        yield f"Over all its games, {best[0]} wins most: {wording.share(best[1])}."
        yield f"{worst[0]} wins least: {wording.share(worst[1])}."
    for one, other in uneven[:MOST_IN_SUMMARY]:
        figure = rate(data["wins"][one][other] * data["games"], data["games"])
        yield f"{armies[one]} beats {armies[other]} in {wording.share(figure)} of games."
