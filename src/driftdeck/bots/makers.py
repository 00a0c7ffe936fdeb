"""Finds what makes a user's own bot: by `python:MODULE:NAME`, or by the name of an entry point."""

import pkgutil
import sys
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from driftdeck.engine.errors import BadInput, quote

Maker = Callable[[int], Any]  # from a seed to an object with `choose(seen)`

ENTRY_POINT_GROUP = "driftdeck.bots"
IMPORT = "python"


def is_import(spec: str) -> bool:
    return spec.partition(":")[0].strip() == IMPORT


def refuse_import(spec: str) -> None:
    """For a spec that came by HTTP or in a file."""
    if is_import(spec):
        raise BadInput(
            f"The bot {quote(spec)} is never imported for a request or a record. Offer it by an entry point."
        )


def imported(target: str) -> Maker:
    """`target` is `MODULE:NAME`. A module that is not installed is looked for in the current folder."""
    if not all(target.partition(":")):
        raise BadInput(f"A bot of your own is written python:MODULE:NAME, not {quote(f'{IMPORT}:{target}')}.")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    return _load(f"{IMPORT}:{target}", target)


@cache
def offered() -> dict[str, Maker]:
    """Warns of a broken one, so that it does not take the rest with it."""
    from importlib.metadata import entry_points

    makers = {}
    for point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda each: each.name):
        try:
            makers[point.name] = _load(point.name, point.value)
        except BadInput as error:
            warnings.warn(f"{error} It is left out.", stacklevel=1)
    return makers


def plays(maker: Maker, game: str) -> bool:
    games = getattr(maker, "games", None) or [game]
    return game in ([games] if isinstance(games, str) else games)


def _load(name: str, target: str) -> Maker:
    try:
        maker: Maker = pkgutil.resolve_name(target)
    except Exception as error:
        raise BadInput(f"The bot {quote(name)} cannot be loaded. {type(error).__name__}: {error}.") from error
    if not callable(maker):
        raise BadInput(f"The bot {quote(name)} is not a class or a function that takes a seed.")
    return maker
