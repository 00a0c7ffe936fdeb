"""What a Planet Plunder pack holds, the game's options, and the deck that they make."""

from collections.abc import Iterator
from typing import Literal, get_args

from pydantic import Field, field_validator

from driftdeck.engine.content import (
    Colour,
    Label,
    Mistake,
    NameIndex,
    PackContent,
    id_of,
    name_key,
    repeated_names,
    repeats,
)
from driftdeck.engine.errors import quote
from driftdeck.engine.validation import Model
from driftdeck.games.planet_plunder.model.deck import Deck

MOST_PLAYERS = 4

# In the order of the card numbers in `model.deck`.
ActionName = Literal["Shield", "Attack", "Take a Card", "Just Say No", "Steal", "Trade", "Draw Two", "Planet Capture"]
ACTION_NAMES: tuple[ActionName, ...] = get_args(ActionName)

Look = Literal[
    "craters", "clouds", "continents", "polar-cap", "bright-spots", "bands",
    "rings", "upright-ring", "storm", "heart", "canyon", "moon",
]  # fmt: skip


class Planet(Model):
    name: Label = Field(description="The planet's name.")
    areas: int = Field(ge=1, le=9, description="How many area cards make its set. Each is worth 1 point.")
    colour: Colour = Field(description="Its colour, as #RRGGBB.")
    look: Look = Field(description="The marks that are drawn on it.")

    @field_validator("name")
    @classmethod
    def _is_no_action_card(cls, name: str) -> str:
        if name_key(name) in map(name_key, ACTION_NAMES):
            raise ValueError(f"{quote(name)} is the name of an action card")
        return name


class Action(Model):
    card: ActionName = Field(description="The action card.")
    count: int = Field(ge=0, le=99, description="How many of it the deck has.")


class Content(PackContent):
    starting_hand: int = Field(ge=0, le=20, description="Cards dealt to each player (PP-5).")
    hand_limit: int = Field(ge=1, le=20, description="A hand never holds more cards (PP-7).")
    draw_per_turn: int = Field(ge=1, le=20, description="Cards drawn at the start of a turn (PP-7).")
    plays_per_turn: int = Field(ge=1, le=20, description="The most plays in a turn (PP-8).")
    secret_bonus: int = Field(ge=0, le=99, description="Extra points for banking your secret planet (PP-24).")
    target: int = Field(ge=1, le=999, description="The points that win (PP-25).")
    planets: list[Planet] = Field(min_length=MOST_PLAYERS, max_length=24, description="The planets (PP-1, PP-2).")
    actions: list[Action] = Field(description="The action cards (PP-3).")

    def planet_ids(self) -> dict[str, str]:
        return NameIndex(self.planets, map(id_of, ACTION_NAMES)).ids

    def mistakes(self) -> Iterator[Mistake]:
        yield from repeated_names("planets", self.planets)
        listed = [action.card for action in self.actions]
        yield from repeats("actions", "card", listed)
        if missing := [name for name in ACTION_NAMES if name not in listed]:
            yield Mistake(("actions",), f"has no row for {', '.join(missing)}; a count of 0 leaves a card out")
        if self.starting_hand > self.hand_limit:
            yield Mistake(("starting_hand",), f"{self.starting_hand} is over the hand_limit of {self.hand_limit}")
        cards = sum(planet.areas for planet in self.planets) + sum(action.count for action in self.actions)
        if cards < self.starting_hand * MOST_PLAYERS:
            cause = f"{cards} cards are too few to deal {self.starting_hand} to each of {MOST_PLAYERS} players"
            yield Mistake(("starting_hand",), cause)


class Options(Model):
    counter_no: bool = Field(
        default=True, title="Counter a Just Say No", description="A Just Say No may be answered with another."
    )
    round_limit: int = Field(
        default=100, ge=1, le=1000, title="Round limit", description="After this round, the most points win."
    )


def load_deck(players: int, content: Content, options: Options) -> Deck:
    counts = {action.card: action.count for action in content.actions}
    actions = {id_of(name): counts[name] for name in ACTION_NAMES}
    ids = content.planet_ids()
    planets = {ids[planet.name]: planet.areas for planet in content.planets}
    return Deck(players, dict(content) | dict(options), actions, planets)
