"""The set-ups that the suite runs, and how closely it looks at each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from driftdeck.conformance.playing import moments, random_decisions, spread
from driftdeck.engine.game import Game, State
from driftdeck.games import find_box, load

LIGHTER = 4  # the usual set-up is examined at this many times as many decisions as each other one


@dataclass
class Case:
    """One set-up of a game. `settings` are the keywords of `load`."""

    name: str
    id: str
    kit: ModuleType
    settings: dict[str, Any]
    is_usual: bool = False

    @cached_property
    def game(self) -> Game:
        return load(self.name, **self.settings)

    def from_kit(self, name: str) -> Any:
        """Skips the test if the kit lacks it."""
        if not hasattr(self.kit, name):
            pytest.skip(f"the kit of {self.name} has no {name}")
        return getattr(self.kit, name)

    def share(self, count: int) -> int:
        return count if self.is_usual else max(1, count // LIGHTER)

    def moments(self, count: int) -> list[State]:
        return moments(self.game, self.share(count))

    def walk(self, state: State, seed: int, count: int) -> Iterator[tuple[int, int, bool]]:
        """Like `random_decisions`, and says whether to examine each: about `count`, and one for each kind of move."""
        examined = spread(state, seed, self.share(count))
        for number, (seat, move) in enumerate(random_decisions(state, seed)):
            yield seat, move, number in examined


def cases_of(name: str, kit: ModuleType) -> list[Case]:
    """Each player count, then each of the kit's variants, all on top of the kit's options."""
    box, base = find_box(name), getattr(kit, "OPTIONS", {})
    cases = [
        Case(name, f"{name}-{players}", kit, {**base, "players": players}, players == box.default_players)
        for players in box.player_counts
    ]
    for variant in getattr(kit, "VARIANTS", []):
        label = "-".join([name, *(f"{option}={Path(str(value)).name}" for option, value in variant.items())])
        cases.append(Case(name, label, kit, {**base, **variant}))
    return cases
