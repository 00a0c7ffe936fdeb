"""Bots by name."""

import math
from collections.abc import Callable
from typing import SupportsIndex

from driftdeck.bots.makers import IMPORT, imported, offered, plays
from driftdeck.bots.search import SearchBot
from driftdeck.bots.simple import Bot, GreedyBot, RandomBot
from driftdeck.engine.dice import choose_seed, seeded_dice
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.game import Game

__all__ = ["LEVELS", "Bot", "bot"]

# What players call each bot.
LEVELS = {"casual": "Easy", "greedy": "Normal", "search": "Hard", "expert": "Expert", "random": "Random"}

MOST_ITERATIONS = 1_000_000
MOST_SECONDS = 60


def bot(spec: str, seed: SupportsIndex | None = None) -> Bot:
    """`"random"`, `"casual"`, `"greedy"`, `"search"`, `"expert"`, `"search:iterations=1000"` or `"search:seconds=1"`.

    A bot of your own is `"python:MODULE:NAME"`, or the name of its entry point.
    A bot has dice of its own, so the same seed gives the same choices, unless its budget is in seconds.
    """
    name, _, settings = (part.strip() for part in str(spec).partition(":"))
    if name not in (*LEVELS, IMPORT) and name not in offered():
        raise BadInput(unknown("bot", name, levels()))
    if settings and name not in ("search", IMPORT):
        raise BadInput(f"The {name} bot takes no settings, so {quote(settings)} does not apply.")
    if name not in LEVELS:
        from driftdeck.bots.own import OwnBot

        return OwnBot(spec, imported(settings) if name == IMPORT else offered()[name], choose_seed(seed))
    dice = seeded_dice(seed)
    if name == "search":
        return SearchBot(dice, *_search_budget(settings))
    if name == "expert":
        return SearchBot(dice, None, math.inf, 1.0)
    if name == "casual":
        from driftdeck.bots.casual import CasualBot

        return CasualBot(dice)
    return RandomBot(dice) if name == "random" else GreedyBot(dice)


def bot_for(game: Game, spec: str) -> Bot:
    """One that is ready for the loops that play many games, which seed it. Refuses one that does not play the game."""
    player = bot(spec, seed=0)
    if not is_built_in(spec):
        from driftdeck.bots.own import OwnBot

        assert isinstance(player, OwnBot)
        player.check_plays(game)
        player.game = game
    return player


def is_built_in(spec: str) -> bool:
    return spec.partition(":")[0].strip() in LEVELS


def levels(game: str | None = None) -> dict[str, str]:
    """What players call each bot that can be chosen by name, for that game."""
    added = [name for name, maker in offered().items() if name not in LEVELS and (not game or plays(maker, game))]
    return LEVELS | {name: name for name in added}


def spec_of(word: str) -> str:
    """A spec, or a level in any letter case, as a spec."""
    return {level.lower(): spec for spec, level in LEVELS.items()}.get(word.strip().lower(), word.strip())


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
