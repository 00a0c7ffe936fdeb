"""A game set up for one player count, pack and set of options."""

import hashlib
import json
from collections.abc import Mapping, Sequence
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

    def __init__(self, box: AnyBox, players: SupportsIndex | None, content: Model, options: Mapping[str, Any]) -> None:
        self.name: str = box.name
        self.players: int = check_players(box, players)
        self._box = box
        self._content = content
        self._options = _check_options(box, options)
        self._rules: Rules[Position] = box.rules(self.players, content, self._options)
        self.move_count: int = self._rules.move_count

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value, defaults included."""
        return self._options.model_dump(mode="json")

    def new(self, seed: SupportsIndex | None = None, setups: Sequence[Any] | None = None) -> State:
        """Deals a game. With no seed, an unguessable one is drawn. `setups` gives each seat's private set-up."""
        return self._deal(seed, setups, None)

    def from_dict(self, data: object) -> State:
        """Checks and restores what `State.to_dict` gave. Raises `BadInput` if it is no valid state of this game."""
        return State(self, self._rules, saving.restore(self, data))

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._box, self.players, self._content, self.options)

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.players} players>"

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
        """Changes whenever a saved state or a move number could mean something else."""
        parts = [self._box.rules_version, self.players, self.options, self._content.model_dump(mode="json")]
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
