"""Bots by name."""

import math
from collections.abc import Callable
from typing import SupportsIndex

from driftdeck.bots.search import SearchBot
from driftdeck.bots.simple import Bot, GreedyBot, RandomBot
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.errors import BadInput, quote, unknown

__all__ = ["LEVELS", "Bot", "bot"]

# What players call each bot.
LEVELS = {"casual": "Easy", "greedy": "Normal", "search": "Hard", "random": "Random"}

MOST_ITERATIONS = 1_000_000
MOST_SECONDS = 60


def bot(spec: str, seed: SupportsIndex | None = None) -> Bot:
    """`"random"`, `"casual"`, `"greedy"`, `"search"`, `"search:iterations=1000"` or `"search:seconds=1"`.

    A bot has dice of its own, so the same seed gives the same choices, unless its budget is in seconds.
    """
    name, _, settings = (part.strip() for part in str(spec).partition(":"))
    if name not in LEVELS:
        raise BadInput(unknown("bot", name, LEVELS))
    dice = seeded_dice(seed)
    if name == "search":
        return SearchBot(dice, *_search_budget(settings))
    if settings:
        raise BadInput(f"The {name} bot takes no settings, so {quote(settings)} does not apply.")
    if name == "casual":
        from driftdeck.bots.casual import CasualBot

        return CasualBot(dice)
    return RandomBot(dice) if name == "random" else GreedyBot(dice)


def _search_budget(settings: str) -> tuple[int | None, float]:
    """The most iterations, with None for the game's default, and the most seconds."""
    given = {}
    for setting in settings.split(":") if settings else []:
        name, _, value = (part.strip() for part in setting.partition("="))
        if name not in ("iterations", "seconds"):
            raise BadInput(unknown("search setting", name, ("iterations", "seconds")))
        given[name] = value
    iterations, seconds = None, math.inf
    if "seconds" in given:
        iterations, seconds = MOST_ITERATIONS, _positive(float, "seconds", given["seconds"], MOST_SECONDS)
    if "iterations" in given:
        iterations = int(_positive(int, "iterations", given["iterations"], MOST_ITERATIONS))
    return iterations, seconds


def _positive(convert: Callable[[str], float], name: str, text: str, most: int) -> float:
    try:
        number = convert(text)
    except ValueError:
        number = math.nan
    if not 0 < number <= most:
        kind = "whole number" if convert is int else "number"
        raise BadInput(f"The search setting {name} must be a {kind} above 0 and at most {most:,}, not {quote(text)}.")
    return number
