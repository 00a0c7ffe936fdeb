"""What a Space Bastards pack holds, and the game's options."""

from collections.abc import Iterator
from string import digits
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field

from driftdeck.engine.content import Colour, Label, Mistake, PackContent, repeated_names, repeats
from driftdeck.engine.validation import Model
from driftdeck.packs.shapes import Grid, within

PLAYER_COUNTS = (2, 3, 4, 5)
TREATY_PLAYERS = 2  # SB-35a
CROWD = 5  # players (SB-35b)
ROUNDS = 12
RACE_CARDS = 20
FEWEST_OPEN_PLANETS = 2
MOST_PLANET_ROUNDS_A_SCORING = 4  # at two cards a round, these use a whole hand

# In the order of the action numbers in `pieces`.
Effect = Literal["birth", "kill", "eat", "pair_coins", "pair_vp", "migrate", "mutate", "replace"]
EFFECTS: tuple[Effect, ...] = get_args(Effect)

RaceLook = Literal["toad", "potato", "cactus", "toucan", "slug"]
PlanetLook = Literal["craters", "seas", "cracks", "bands", "rings"]


# These two bounds are what keeps the exact search in `packing` short.
PlaceGrid = Annotated[Grid, within(6)]
Shape = Annotated[Grid, within(4, most_cells=6)]


class RaceRow(Model):
    name: Label = Field(description="What one creature of the race is called.")
    shape: Shape = Field(description="The cells that it covers, as in ##/#. : up to 6, within 4 by 4 (SB-3).")
    tokens: int = Field(ge=1, le=20, description="How many each player owns (SB-2).")
    cards: int = Field(ge=1, le=8, description="How many of the 20 race cards show it (SB-10).")
    look: RaceLook = Field(description="The creature that is drawn on it.")


class PlanetRow(Model):
    name: Label = Field(description="The planet's name.")
    grid: PlaceGrid = Field(description="Its cells, as in .##./####/.##. : within 6 by 6 (SB-2).")
    first_vp: int = Field(ge=0, le=99, description="VP for first place at each scoring (SB-35).")
    second_vp: int = Field(ge=0, le=99, description="VP for second place at each scoring (SB-35).")
    colour: Colour = Field(description="Its colour, as #RRGGBB.")
    look: PlanetLook = Field(description="The marks that are drawn on it.")


class RoundRow(Model):
    round: int = Field(ge=1, le=ROUNDS, description="The round's number. The rows run from 1 to 12.")
    kind: Literal["planet", "ship"] = Field(description="A planet round has actions; in a ship round only ships move.")
    score_after: bool = Field(default=False, description="Whether majorities are scored after it (SB-34).")


class ActionRow(Model):
    name: Label = Field(description="The name on the card. Actions resolve in the order of these rows (SB-17).")
    effect: Effect = Field(description="What it does (SB-20 to SB-31). Each effect has one row.")
    enhance_cost: int | None = Field(
        default=None, ge=0, le=99, description="Coins to do it a second time. Empty if it cannot be enhanced (SB-18)."
    )


class Content(PackContent):
    starting_coins: int = Field(ge=0, le=99, description="Coins that each player starts with (SB-1).")
    starting_creatures: int = Field(ge=0, le=20, description="Of each race, for each player to place (SB-7).")
    closed_with_2: int = Field(ge=0, le=14, description="Planets closed by radioactivity with 2 players (SB-5).")
    closed_with_3: int = Field(ge=0, le=14, description="Planets closed by radioactivity with 3 players (SB-5).")
    closed_with_4: int = Field(ge=0, le=14, description="Planets closed by radioactivity with 4 players (SB-5).")
    closed_with_5: int = Field(ge=0, le=14, description="Planets closed by radioactivity with 5 players (SB-5).")
    second_action_cost: int = Field(ge=0, le=99, description="Coins to choose a second action (SB-15).")
    eggs_per_child: int = Field(ge=1, le=99, description="Eggs that buy an extra child (SB-20).")
    coins_per_vp: int = Field(ge=1, le=99, description="Coins that become 1 VP at the end (SB-36).")
    hold: PlaceGrid = Field(description="The cells of a ship's hold, as in ###/### : within 6 by 6 (SB-3).")
    planet_round_range: int = Field(ge=1, le=8, description="Planets that a ship may fly after the actions (SB-32).")
    ship_round_range: int = Field(ge=1, le=8, description="Planets that a ship may fly in a ship round (SB-32).")
    treaty_vp: int = Field(default=0, ge=0, le=99, description="VP for each treaty, with two players (SB-35a).")
    crowd_vp: int = Field(default=0, ge=0, le=99, description="Added to each first_vp with 5 players (SB-35b).")
    eggs_with_2: str = Field(default="", description="Each seat's first eggs with 2 players, as in 1 0 (SB-1a).")
    eggs_with_3: str = Field(default="", description="Each seat's first eggs with 3 players, as in 0 0 1 (SB-1a).")
    eggs_with_4: str = Field(default="", description="Each seat's first eggs with 4 players, as in 0 1 1 0 (SB-1a).")
    eggs_with_5: str = Field(default="", description="Each seat's first eggs with 5 players, as in 0 1 1 1 0 (SB-1a).")
    races: list[RaceRow] = Field(min_length=5, max_length=5, description="The five races (SB-2).")
    planets: list[PlanetRow] = Field(min_length=2, max_length=16, description="The planets, in ring order (SB-6).")
    track: list[RoundRow] = Field(min_length=ROUNDS, max_length=ROUNDS, description="The 12 rounds (SB-12, SB-14).")
    actions: list[ActionRow] = Field(description="The eight actions, in column order (SB-9).")

    def closed_with(self, players: int) -> int:
        return int(getattr(self, f"closed_with_{players}"))

    def eggs_with(self, players: int) -> list[int]:
        """By seat."""
        return [int(eggs) for eggs in getattr(self, f"eggs_with_{players}").split()] or [0] * players

    def for_players(self, players: int) -> Self:
        """With the planets' values as they are at that table (SB-35b)."""
        bonus = self.crowd_vp if players == CROWD else 0
        planets = [planet.model_copy(update={"first_vp": planet.first_vp + bonus}) for planet in self.planets]
        return self.model_copy(update={"planets": planets})

    def mistakes(self) -> Iterator[Mistake]:
        yield from self._race_mistakes()
        yield from self._planet_mistakes()
        yield from self._track_mistakes()
        yield from self._egg_mistakes()
        yield from repeated_names("actions", self.actions)
        effects = [action.effect for action in self.actions]
        yield from repeats("actions", "effect", effects)
        if missing := [effect for effect in EFFECTS if effect not in effects]:
            yield Mistake(("actions",), f"has no row with the effect {', '.join(missing)}")

    def _race_mistakes(self) -> Iterator[Mistake]:
        yield from repeated_names("races", self.races)
        yield from repeats("races", "look", [race.look for race in self.races])
        if (cards := sum(race.cards for race in self.races)) != RACE_CARDS:
            yield Mistake(("races",), f"the cards column adds up to {cards}, and must add up to {RACE_CARDS}")
        for row, race in enumerate(self.races):
            if race.tokens < self.starting_creatures:
                cause = f"{race.tokens} is under the starting_creatures of {self.starting_creatures}"
                yield Mistake(("races", row, "tokens"), cause)

    def _planet_mistakes(self) -> Iterator[Mistake]:
        yield from repeated_names("planets", self.planets)
        for players in PLAYER_COUNTS:
            closed, planets = self.closed_with(players), len(self.planets)
            if planets - closed < FEWEST_OPEN_PLANETS:
                cause = f"closing {closed} of {planets} planets leaves fewer than {FEWEST_OPEN_PLANETS} open"
                yield Mistake((f"closed_with_{players}",), cause)

    def _egg_mistakes(self) -> Iterator[Mistake]:
        for players in PLAYER_COUNTS:
            eggs = getattr(self, f"eggs_with_{players}").split()
            if eggs and (len(eggs) != players or not set(eggs) <= set(digits)):
                cause = f"should be empty, or {players} numbers from 0 to 9 with spaces between"
                yield Mistake((f"eggs_with_{players}",), cause)

    def _track_mistakes(self) -> Iterator[Mistake]:
        planet_rounds = 0
        for row, space in enumerate(self.track):
            if space.round != row + 1:
                yield Mistake(("track", row, "round"), f"should be {row + 1}: the rounds are listed in order")
            planet_rounds += space.kind == "planet"
            if space.kind == "planet" and planet_rounds == MOST_PLANET_ROUNDS_A_SCORING + 1:
                cause = f"is planet round {planet_rounds} with no scoring between, so a hand of cards could run out"
                yield Mistake(("track", row, "kind"), cause)
            if space.score_after:
                planet_rounds = 0
        if not self.track[-1].score_after:
            yield Mistake(("track", ROUNDS - 1, "score_after"), "the last round must end in a scoring")


class FirstContent(Content):
    treaty_vp: ClassVar[int] = 0  # type: ignore[misc]
    crowd_vp: ClassVar[int] = 0  # type: ignore[misc]
    eggs_with_2: ClassVar[str] = ""  # type: ignore[misc]
    eggs_with_3: ClassVar[str] = ""  # type: ignore[misc]
    eggs_with_4: ClassVar[str] = ""  # type: ignore[misc]
    eggs_with_5: ClassVar[str] = ""  # type: ignore[misc]


class Options(Model):
    quick_start: bool = Field(
        default=False, title="Quick start", description="The program places everyone's first creatures and ships."
    )
    ships_after_actions: bool = Field(
        default=True, title="Ships after actions", description="Ships also move at the end of each planet round."
    )
    child_like_parent: bool = Field(
        default=False,
        title="Children take after a parent",
        description="A child has the race of either parent. Otherwise it may have any race.",
        json_schema_extra={"as_printed": False},
    )
    lock_used_cards: bool = Field(
        default=True,
        title="Lock used cards",
        description="A used action card returns only after the next scoring. Otherwise it returns every round.",
        json_schema_extra={"as_printed": False},
    )
    treaties: bool = Field(
        default=True,
        title="Treaties",
        description="With two players, whoever plays Trade or Diplomacy earns VP for it at the next scoring.",
        json_schema_extra={"as_printed": False},
    )
    head_start: bool = Field(
        default=True,
        title="Head start",
        description="The seats that turn order favours least start with an egg.",
        json_schema_extra={"as_printed": False},
    )


class FirstOptions(Options):
    child_like_parent: ClassVar[bool] = True  # type: ignore[misc]
    lock_used_cards: ClassVar[bool] = True  # type: ignore[misc]
    treaties: ClassVar[bool] = False  # type: ignore[misc]
    head_start: ClassVar[bool] = False  # type: ignore[misc]
