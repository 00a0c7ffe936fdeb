"""A position as plain data, and back."""

from typing import Any

from driftdeck.engine.dice import Dice
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.drift import Drift


def save(drift: Drift) -> dict[str, Any]:
    raise NotImplementedError


def restore(catalogue: Catalogue, data: object, dice: Dice) -> Drift:
    raise NotImplementedError


def check(drift: Drift) -> None:
    raise NotImplementedError
