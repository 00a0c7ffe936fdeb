"""What a game's folder offers to the rest of Driftdeck. Provisional: it may change between releases."""

import importlib.util
import inspect
from abc import ABC, abstractmethod
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from driftdeck.engine.content import PackContent
from driftdeck.engine.rules import Rules
from driftdeck.engine.validation import Model

if TYPE_CHECKING:
    from driftdeck.engine.presenter import Presenter

Content = TypeVar("Content", bound=PackContent)
Options = TypeVar("Options", bound=Model)


class Box(ABC, Generic[Content, Options]):
    """A game before it is set up.

    Beside the module that defines the subclass lie `pack/`, `templates/`, `static/` and `rules.md`.
    In `options_model`, each field's title and description are what the lobby shows.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    minutes: ClassVar[str]
    player_counts: ClassVar[tuple[int, ...]]
    default_players: ClassVar[int]
    players_note: ClassVar[str] = ""  # for the lobby: how the rules change with the player count
    rules_version: ClassVar[int] = 1
    takes_setups: ClassVar[bool] = False
    content_model: type[Content]
    options_model: type[Options]

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    def part(self, name: str) -> ModuleType | None:
        """An optional module of the game's folder, which is imported only by the tool that asks for it."""
        package = inspect.getmodule(type(self)).__package__  # type: ignore[union-attr]
        found = package and importlib.util.find_spec(f"{package}.{name}")
        return importlib.import_module(f"{package}.{name}") if found else None

    @abstractmethod
    def rules(self, players: int, content: Content, options: Options) -> Rules[Any]: ...

    @abstractmethod
    def presenter(self, rules: Any, content: Content, options: Options) -> "Presenter":
        """`rules` is what `rules()` returned."""


AnyBox = Box[Any, Any]
