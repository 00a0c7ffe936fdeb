"""What a player may choose at set-up."""

from itertools import cycle
from typing import ClassVar, Literal

from pydantic import Field

from driftdeck.engine.validation import Model
from driftdeck.games.spaceshipped.content.schema import Content
from driftdeck.games.spaceshipped.model.pieces import DEBT_LIMIT

Difficulty = Literal["easy", "normal", "hard"]

# What is added to the start of the Enemy's first stage, to that of its second, and to a Crystal's price.
EXTRAS = {"easy": (1, 1, 0), "normal": (0, 0, 0), "hard": (0, -1, 1)}


class Options(Model):
    difficulty: Difficulty = Field(
        default="normal",
        title="Difficulty",
        description="On easy the Enemy is further off. On hard its second stage is nearer, and Crystals are dearer.",
    )
    no_crystal_loss: bool = Field(
        default=False,
        title="The Enemy hunts",
        description="While no row has a Crystal, the Enemy value falls by 1 each turn, and at 0 you lose.",
        json_schema_extra={"as_printed": False},
    )


class FirstOptions(Options):
    difficulty: ClassVar[Difficulty] = "normal"  # type: ignore[misc]
    no_crystal_loss: ClassVar[bool] = True  # type: ignore[misc]


def at_difficulty(content: Content, difficulty: Difficulty) -> Content:
    """SS-40: the pack as it is played."""
    first, second, dearer = EXTRAS[difficulty]
    stages = [
        stage.model_copy(update={"start": max(stage.start + extra, 1)})
        for stage, extra in zip(content.enemy, cycle((first, second)))
    ]
    price = min(content.crystal_price + dearer, content.wealth_max - DEBT_LIMIT)
    return content.model_copy(update={"enemy": stages, "crystal_price": price})
