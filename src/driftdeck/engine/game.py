"""A game set up for one player count, pack and set of options."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, SupportsIndex

from driftdeck.engine import saving
from driftdeck.engine.box import AnyBox
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.errors import BadInput, quote, unknown, whole_number
from driftdeck.engine.events import Event
from driftdeck.engine.presenter import Presenter, join
from driftdeck.engine.rules import Position, Rules
from driftdeck.engine.state import State
from driftdeck.engine.validation import Model, validate


class Game:
    """Get one from `driftdeck.load`. Move numbers hold only within one `Game`; notation is what lasts."""

    def __init__(
        self,
        box: AnyBox,
        players: SupportsIndex | None,
        content: Model,
        options: Mapping[str, Any],
        reload: "Callable[..., Game] | None" = None,
    ) -> None:
        """`reload(rules_version=N)` sets the game up as it was asked for, under other rules."""
        self.name: str = box.name
        self.rules_version: int = box.rules_version
        self.players: int = check_players(box, players)
        self._box = box
        self._content = content
        self._options = _check_options(box, options)
        self._rules: Rules[Position] = box.rules(self.players, content, self._options)
        self.move_count: int = self._rules.move_count
        self._reload = reload
        self._by_version: dict[int, Game] = {}

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value, defaults included."""
        return self._options.model_dump(mode="json")

    def new(self, seed: SupportsIndex | None = None, setups: Sequence[Any] | None = None) -> State:
        """Deals a game. With no seed, an unguessable one is drawn. `setups` gives each seat's private set-up."""
        return self._deal(seed, setups, None)

    def from_dict(self, data: object) -> State:
        """Checks and restores what `State.to_dict` gave, under the rules version that it was saved with.

        Raises `BadInput` if it is no valid state of this game.
        """
        saved = saving.read_saved(data, self.name)
        game = self._under(saved.rules_version or self._box.versions[0])
        return State(game, game._rules, saving.restore(game, saved))

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._box, self.players, self._content, self.options, self._reload)

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.players} players>"

    def _under(self, rules_version: int) -> "Game":
        if rules_version == self.rules_version or self._reload is None:
            return self
        if rules_version not in self._by_version:
            self._by_version[rules_version] = self._reload(rules_version=rules_version)
        return self._by_version[rules_version]

    def _deal(self, seed: SupportsIndex | None, setups: Sequence[Any] | None, log: list[Event] | None) -> State:
        given = [None] * self.players if setups is None else list(setups)
        if len(given) != self.players:
            raise BadInput(f"Give one set-up for each of the {self.players} seats, not {len(given)}.")
        if not self._box.takes_setups and any(setup is not None for setup in given):
            raise BadInput(f"{self._box.title} has no private set-up.")
        position = self._rules.new(seeded_dice(seed), given, log)
        position.log = None
        return State(self, self._rules, position)

    def _check_setup(self, seat: int, setup: object, what: str) -> None:
        try:
            self.new(0, [setup if each == seat else None for each in range(self.players)])
        except BadInput as error:
            raise BadInput(f"{what}: {error}") from None

    @cached_property
    def _presenter(self) -> Presenter:
        return self._box.presenter(self._rules, self._content, self._options)

    @cached_property
    def _fingerprint(self) -> str:
        """Changes whenever a saved state or a move number could mean something else.

        Each version has its own models, so what a later one adds is not among the parts.
        """
        parts = [self.rules_version, self.players, self.options, self._content.model_dump(mode="json")]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def check_players(box: AnyBox, players: SupportsIndex | None) -> int:
    count = box.default_players if players is None else whole_number(players, "player count")
    if count not in box.player_counts:
        counts = join([str(each) for each in box.player_counts], "or")
        raise BadInput(f"{box.title} is for {counts} players, not {quote(count)}.")
    return count


def _check_options(box: AnyBox, options: Mapping[str, Any]) -> Model:
    for name in options:
        if name not in box.options_model.model_fields:
            raise BadInput(unknown(f"{box.title} option", name, box.options_model.model_fields))
    checked: Model = validate(box.options_model, dict(options), "Bad option")
    return checked
