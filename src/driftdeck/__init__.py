"""Driftdeck: a digital table for space games.

The names in `__all__` are the public interface. docs/stability.md says what else is.
"""

from importlib import import_module as _import_module

__version__ = "0.2.0"
__all__ = ["BadInput", "Bot", "Game", "IllegalMove", "Result", "Seen", "State", "bot", "game_names", "load"]

# Names are imported on first use, and `typing` not at all, so that the command starts quickly.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from driftdeck.bots import Bot, bot
    from driftdeck.engine.errors import BadInput, IllegalMove
    from driftdeck.engine.events import Result
    from driftdeck.engine.game import Game, Seen, State
    from driftdeck.games import game_names, load
else:
    _HOMES = {
        "BadInput": "engine.errors",
        "Bot": "bots",
        "Game": "engine.game",
        "IllegalMove": "engine.errors",
        "Result": "engine.events",
        "Seen": "engine.game",
        "State": "engine.game",
        "bot": "bots",
        "game_names": "games",
        "load": "games",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'driftdeck' has no attribute {name!r}")
        value = globals()[name] = getattr(_import_module(f"driftdeck.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


del TYPE_CHECKING
