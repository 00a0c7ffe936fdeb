"""What lies behind a `Game`: its box, content, options, rules and presenter."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, SupportsIndex, cast

from driftdeck.engine import saving
from driftdeck.engine.box import AnyBox
from driftdeck.engine.content import PackContent
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.errors import BadInput, quote, unknown, whole_number
from driftdeck.engine.events import Event
from driftdeck.engine.game import Game, State
from driftdeck.engine.presenter import Presenter, join
from driftdeck.engine.rules import Position, Rules
from driftdeck.engine.validation import Model, validate, whole_characters


class GameParts:
    """A game set up for one player count, pack and set of options. `game` is its public face.

    `reload(rules_version=N)` sets the game up as it was asked for, under other rules.
    """

    def __init__(
        self,
        box: AnyBox,
        players: SupportsIndex | None,
        content: PackContent,
        options: Mapping[str, Any],
        reload: Callable[..., Game] | None = None,
    ) -> None:
        self.box = box
        self.players = check_players(box, players)
        self.content = content
        self.options = _check_options(box, options)
        self.rules: Rules[Position] = box.rules(self.players, content, self.options)
        self.game = Game(self, box.name, box.rules_version, self.players, self.rules.move_count)
        self._reload = reload
        self._by_version = {box.rules_version: self}

    @cached_property
    def presenter(self) -> Presenter:
        return self.box.presenter(self.rules, self.content, self.options)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a saved state or a move number could mean something else.

        Each version has its own models, so what a later one adds is no part of it.
        """
        content = self.content.model_copy(update={"art": {}}).model_dump(mode="json")
        known = [self.box.rules_version, self.players, self.option_values(), content]
        return hashlib.sha256(json.dumps(known, sort_keys=True).encode()).hexdigest()[:16]

    def option_values(self) -> dict[str, Any]:
        return self.options.model_dump(mode="json")

    def stored_fields(self) -> dict[str, Any]:
        """What a record or a run keeps, to set this game up again."""
        rules = {"game": self.box.name, "rules_version": self.box.rules_version}
        return {**rules, "options": self.option_values(), "pack": self.content.model_dump(mode="json")}

    def deal(self, seed: SupportsIndex | None, setups: Sequence[Any] | None, log: list[Event] | None = None) -> State:
        given = [None] * self.players if setups is None else list(setups)
        if len(given) != self.players:
            raise BadInput(f"Give one set-up for each of the {self.players} seats, not {len(given)}.")
        if not self.box.takes_setups and any(setup is not None for setup in given):
            raise BadInput(f"{self.box.title} has no private set-up.")
        position = self.rules.new(seeded_dice(seed), given, log)
        position.log = None
        return State(self.game, self.rules, position)

    def check_setup(self, seat: int, setup: object, what: str) -> None:
        try:
            self.deal(0, [setup if each == seat else None for each in range(self.players)])
            whole_characters(json.dumps(setup, ensure_ascii=False, default=str))
        except BadInput as error:
            raise BadInput(f"{what}: {error}") from None

    def save(self, position: Position) -> dict[str, Any]:
        return saving.save(self.rules, position, self.box.name, self.box.rules_version, self.fingerprint)

    def restore(self, data: object) -> State:
        saved = saving.read_saved(data, self.box.name)
        version = saved.rules_version or self.box.versions[0]
        if version not in self._by_version and self._reload:
            self._by_version[version] = parts_of(self._reload(rules_version=version))
        own = self._by_version.get(version, self)
        return State(own.game, own.rules, saving.restore(own.rules, saved, own.fingerprint))

    def with_content(self, content: PackContent) -> Game:
        return make_game(self.box, self.players, content, self.option_values())

    def __reduce__(self) -> tuple[Any, ...]:
        return GameParts, (self.box, self.players, self.content, self.option_values(), self._reload)


def make_game(box: AnyBox, players: SupportsIndex | None, content: PackContent, options: Mapping[str, Any]) -> Game:
    return GameParts(box, players, content, options).game


def parts_of(game: Game) -> GameParts:
    return cast(GameParts, game._parts)  # noqa: SLF001 (the one way in)


def check_players(box: AnyBox, players: SupportsIndex | None) -> int:
    count = box.default_players if players is None else whole_number(players, "player count")
    if count not in box.player_counts:
        counts = join([str(each) for each in box.player_counts], "or")
        raise BadInput(f"{box.title} is for {counts} players, not {quote(count)}.")
    return count


def _check_options(box: AnyBox, options: Mapping[str, Any]) -> Model:
    for name in options:
        if name not in box.options_model.model_fields:
            if name in box.under(box.versions[-1]).options_model.model_fields:
                rules = f"Version {box.rules_version} of the {box.title} rules"
                raise BadInput(f"{rules} has no option {quote(name)}. Version {box.versions[-1]} has it.")
            raise BadInput(unknown(f"{box.title} option", name, box.options_model.model_fields))
    checked: Model = validate(box.options_model, dict(options), "Bad option")
    return checked
