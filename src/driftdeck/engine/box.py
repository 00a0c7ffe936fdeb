"""What a game's folder offers to the rest of Driftdeck. Provisional: it may change between releases."""

import importlib.util
import inspect
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, Generic, Self, SupportsIndex, TypeVar

from driftdeck.engine.content import PackContent
from driftdeck.engine.errors import BadInput, quote, whole_number
from driftdeck.engine.presenter import Presenter
from driftdeck.engine.rules import Rules
from driftdeck.engine.validation import Model

Content = TypeVar("Content", bound=PackContent)
Options = TypeVar("Options", bound=Model)


@dataclass(frozen=True)
class Version:
    """An earlier version of a game's rules. Its bundled packs are frozen in `versions/vN/`.

    `difference` tells a player how it differs from the newest. A model is given only where the newest has gained a
    field or changed a limit: it is a subclass of the newest that puts them back.
    """

    number: int
    difference: str
    rulings: Any = None
    content_model: type[Any] | None = None
    options_model: type[Any] | None = None


class Box(ABC, Generic[Content, Options]):
    """A game before it is set up, under one version of its rules. The class describes the newest.

    Beside the module that defines the subclass lie `pack/`, `templates/`, `static/` and `rules.md`.
    In `options_model`, each field's title and description are what the lobby shows. A house ruling has
    `json_schema_extra={"as_printed": VALUE}`, the value that turns it off.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    minutes: ClassVar[str]
    player_counts: ClassVar[tuple[int, ...]]
    default_players: ClassVar[int]
    players_note: ClassVar[str] = ""  # for the lobby: how the rules change with the player count
    takes_setups: ClassVar[bool] = False
    play_now_pack: ClassVar[str] = ""  # one of `packs/`, for the lobby's Play now to use
    earlier_versions: ClassVar[tuple[Version, ...]] = ()  # oldest first
    rules_version: int = 1
    rulings: Any = None  # what `rules()` hands to the rule code, which so never compares version numbers
    content_model: type[Content]
    options_model: type[Options]

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    def rules_page(self) -> str:
        """In Markdown. A game may add what it lists from its code, such as its card words."""
        return (self.folder / "rules.md").read_text("utf-8")

    def option_schemas(self, content: Content) -> dict[str, Any]:
        """Each option's JSON schema, for a form. A game may add an `enum` of values that depend on the pack."""
        schemas: dict[str, Any] = self.options_model.model_json_schema()["properties"]
        return schemas

    @property
    def versions(self) -> list[int]:
        """Oldest first. Stored data that names no version has the first."""
        return [*(each.number for each in self.earlier_versions), type(self).rules_version]

    @property
    def packs_home(self) -> Path:
        """The folder that has this version's `pack/` and `packs/`."""
        newest = self.rules_version == self.versions[-1]
        return self.folder if newest else self.folder / "versions" / f"v{self.rules_version}"

    @property
    def older_rules(self) -> str:
        """For a player: what is different about these rules. Empty for the newest."""
        then = next((each for each in self.earlier_versions if each.number == self.rules_version), None)
        return f"version {then.number} of the rules, in which {then.difference}" if then else ""

    def under(self, rules_version: SupportsIndex, asker: str = "") -> Self:
        """The same game under another version of its rules. `asker` is the file that names it, for a refusal."""
        number = whole_number(rules_version, "rules version")
        if number not in self.versions:
            advice = " Upgrade it for later ones." if number > self.versions[-1] else ""
            have = ", ".join(map(str, self.versions))
            cause = (
                f"There is no version {quote(number)} of the {self.title} rules. This Driftdeck has: {have}.{advice}"
            )
            raise BadInput(f"{asker}, rules_version: {cause}" if asker else cause)
        box = type(self)()
        for then in self.earlier_versions:
            if then.number == number:
                box.rules_version, box.rulings = number, then.rulings
                box.content_model = then.content_model or box.content_model
                box.options_model = then.options_model or box.options_model
        return box

    def __reduce__(self) -> tuple[Any, ...]:
        return _box_under, (type(self), self.rules_version)

    def part(self, name: str) -> ModuleType | None:
        """An optional module of the game's folder, which is imported only by the tool that asks for it."""
        package = inspect.getmodule(type(self)).__package__  # type: ignore[union-attr]
        found = package and importlib.util.find_spec(f"{package}.{name}")
        return importlib.import_module(f"{package}.{name}") if found else None

    @abstractmethod
    def rules(self, players: int, content: Content, options: Options) -> Rules[Any]: ...

    @abstractmethod
    def presenter(self, rules: Any, content: Content, options: Options) -> Presenter:
        """`rules` is what `rules()` returned."""


AnyBox = Box[Any, Any]


def _box_under(kind: type[AnyBox], rules_version: int) -> AnyBox:
    return kind().under(rules_version)
