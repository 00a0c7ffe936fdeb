"""What a Planet Plunder pack holds, and the game's options."""

import re
from collections import Counter
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from driftdeck.engine.errors import quote
from driftdeck.engine.validation import Model, Name

MOST_PLAYERS = 4

# In the order of the card numbers in `deck`.
ActionName = Literal["Shield", "Attack", "Take a Card", "Just Say No", "Steal", "Trade", "Draw Two", "Planet Capture"]
ACTION_NAMES: tuple[ActionName, ...] = get_args(ActionName)

Look = Literal[
    "craters", "clouds", "continents", "polar-cap", "bright-spots", "bands",
    "rings", "upright-ring", "storm", "heart", "canyon", "moon",
]  # fmt: skip


def card_id(name: str) -> str:
    """The one word that stands for a card in notation, views and saved states."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


class Planet(Model):
    name: Name
    areas: Annotated[int, Field(ge=1, le=9)]
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
    look: Look

    @field_validator("name")
    @classmethod
    def _can_be_written_in_a_move(cls, name: str) -> str:
        if not card_id(name):
            raise ValueError(f"{quote(name)} needs a letter or a digit")
        if card_id(name) in map(card_id, ACTION_NAMES):
            raise ValueError(f"{quote(name)} is the name of an action card")
        return name


class Action(Model):
    card: ActionName
    count: Annotated[int, Field(ge=0, le=99)]


class Content(Model):
    starting_hand: Annotated[int, Field(ge=0, le=20)]
    hand_limit: Annotated[int, Field(ge=1, le=20)]
    draw_per_turn: Annotated[int, Field(ge=1, le=20)]
    plays_per_turn: Annotated[int, Field(ge=1, le=20)]
    secret_bonus: Annotated[int, Field(ge=0, le=99)]
    target: Annotated[int, Field(ge=1, le=999)]
    planets: Annotated[list[Planet], Field(min_length=MOST_PLAYERS, max_length=24)]
    actions: list[Action]

    @field_validator("planets")
    @classmethod
    def _planets_differ(cls, planets: list[Planet]) -> list[Planet]:
        _refuse_repeats([card_id(planet.name) for planet in planets])
        return planets

    @field_validator("actions")
    @classmethod
    def _actions_differ(cls, actions: list[Action]) -> list[Action]:
        _refuse_repeats([action.card for action in actions])
        return actions

    @model_validator(mode="after")
    def _can_be_dealt(self) -> Self:
        if self.starting_hand > self.hand_limit:
            raise ValueError(f"starting_hand ({self.starting_hand}) is over hand_limit ({self.hand_limit})")
        cards = sum(planet.areas for planet in self.planets) + sum(action.count for action in self.actions)
        if cards < self.starting_hand * MOST_PLAYERS:
            raise ValueError(f"{cards} cards are too few to deal {self.starting_hand} to {MOST_PLAYERS} players")
        return self


class Options(Model):
    counter_no: bool = Field(
        default=True, title="Counter a Just Say No", description="A Just Say No may be answered with another."
    )
    round_limit: int = Field(
        default=100, ge=1, le=1000, title="Round limit", description="After this round, the most points win."
    )


def _refuse_repeats(names: list[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{quote(name)} is listed {count} times")
