"""Draws the end screen. The graph of the race is laid out in percentages of its width and height."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import Any

from driftdeck.engine.history.match import Match
from driftdeck.engine.history.race import Race, race_of
from driftdeck.engine.history.story import ending_of, final_names
from driftdeck.engine.presentation.finale import Lane
from driftdeck.web.render.redrawing import macros_for

MOST_TICKS = 9
HEADROOM = 1.08
APART = 0.9  # lanes at one value are drawn this far from each other, so that each can be seen


@dataclass(frozen=True)
class Plot:
    """`lines` and `shading` give SVG points. `ticks` are rounds, and `levels` values, each with its place."""

    lines: list[tuple[Lane, str]]
    shading: list[tuple[Lane, str]]
    spots: list[tuple[float, float]]
    ticks: list[tuple[int, float]]
    levels: list[tuple[str, float]]
    goal: float | None


def finish_of(match: Match, reader: int | None, labels: list[dict[str, str]]) -> dict[str, Any] | None:
    """What the end screen's macro shows of the game. None until that is over."""
    race = race_of(match, reader)
    if race is None:
        return None
    macros = macros_for(match, labels)
    pictures = {
        seat: [macros[picture.macro](**picture.arguments) for picture in reveal.pictures]
        for seat, reveal in race.finale.reveals.items()
    }
    story, names = ending_of(match, reader), final_names(match.names, match.resignations, reader)
    return {
        "story": story,
        "race": race,
        "plot": plot_of(race),
        "pictures": pictures,
        "names": names,
    }


def plot_of(race: Race) -> Plot:
    finale = race.finale
    rounds = finale.rounds or [0] * len(finale.lanes[0].values)
    across = _across(rounds)
    values = [value for lane in finale.lanes for value in lane.values]
    low, high = min(0, *values), max(1, finale.goal or 0, *values)
    most_shaded = max([1, *(value for lane in finale.shading for value in lane.values)])

    def height(value: float) -> float:
        return round(100 - 100 * (value - low) / ((high - low) * HEADROOM), 2)

    heights = {
        id(lane): [height(value) - APART * number for value in lane.values] for number, lane in enumerate(finale.lanes)
    }
    starts = {number: across[rounds.index(number)] for number in dict.fromkeys(rounds) if number}
    top = finale.goal or high
    return Plot(
        lines=[(lane, _steps(across, heights[id(lane)])) for lane in finale.lanes],
        shading=[
            (lane, _steps(across, [100 - 80 * value / most_shaded for value in lane.values])) for lane in finale.shading
        ],
        spots=[(across[each.moves], round(heights[id(each.lane)][each.moves], 2)) for each in race.turning_points],
        ticks=list(starts.items())[:: ceil(len(starts) / MOST_TICKS) or 1],
        levels=[(f"{level:,.0f}", height(level)) for level in sorted({0, top // 2, top})],
        goal=None if finale.goal is None else height(finale.goal),
    )


def _across(rounds: Sequence[int]) -> list[float]:
    """Every round is as wide as the next, however many moves it took."""
    sizes = Counter(rounds)
    runs = enumerate(groupby(rounds))
    places = [column + index / sizes[number] for column, (number, run) in runs for index, _ in enumerate(run)]
    return [round(98 * place / (places[-1] or 1), 2) for place in places]


def _steps(across: list[float], heights: list[float]) -> str:
    """Only the corners, so that a long game is no long drawing."""
    corners = [(0.0, heights[0])]
    for x, y in zip(across, heights, strict=True):
        if y != corners[-1][1]:
            corners += [(max(corners[-1][0], x - 1.2), corners[-1][1]), (x, y)]
    return " ".join(f"{x:.4g},{y:.4g}" for x, y in [*corners, (100, heights[-1])])
