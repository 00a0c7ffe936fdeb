"""Drawing is most of what a move costs, so a region is drawn only when it differs from one just drawn.

A macro must therefore depend on nothing but its arguments, the presenter's constants and the seats.
"""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from driftdeck.engine.history.match import Match
from driftdeck.engine.presentation.remembering import latest
from driftdeck.web.render.rendering import drawings

Macro = Callable[..., str]

RECENT = 8  # drawings kept of each macro, for the next screen at the same table


class Drawn:
    """What one screen last drew in each region."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[Macro, dict[str, Any], str]] = {}

    def __call__(self, name: str, macro: Macro, arguments: dict[str, Any]) -> str:
        latest = self._latest.get(name)
        if latest is None or latest[0] is not macro or latest[1] != arguments:
            latest = self._latest[name] = (macro, arguments, macro(**arguments))
        return latest[2]


class SharedMacros:
    """A game's macros, for all the screens at one table, which often show a region alike."""

    def __init__(self, match: Match, labels: list[dict[str, str]]) -> None:
        self.labels = labels
        self.module = drawings(match.game, labels)
        self._macros: dict[str, Macro] = {}

    def __getitem__(self, name: str) -> Macro:
        if name not in self._macros:
            self._macros[name] = latest(RECENT)(getattr(self.module, name))
        return self._macros[name]


_by_match: WeakKeyDictionary[Match, SharedMacros] = WeakKeyDictionary()


def macros_for(match: Match, labels: list[dict[str, str]]) -> SharedMacros:
    macros = _by_match.get(match)
    if macros is None or macros.labels != labels:
        macros = _by_match[match] = SharedMacros(match, labels)
    return macros
