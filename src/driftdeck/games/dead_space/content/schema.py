"""What a Dead Space pack holds, and the game's options."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from pydantic import Field

from driftdeck.engine.content import Mistake, PackContent, name_key, repeated_names
from driftdeck.engine.errors import did_you_mean, quote
from driftdeck.engine.validation import Model
from driftdeck.games.dead_space.content.armies import factions_of, read_army
from driftdeck.games.dead_space.content.maps import BY_LOT, Map, ground_mistakes
from driftdeck.games.dead_space.content.rows import (
    MODES,
    NEUTRAL,
    Card,
    Faction,
    Mode,
    ReadyArmy,
    card_mistakes,
    names_in,
)
from driftdeck.games.dead_space.content.vocabulary import UNIT_WORDS, read_abilities
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT
from driftdeck.games.dead_space.model.ground import OPEN_BOARD
from driftdeck.packs.effects.loops import loop_notes

MOST_FACTIONS, MOST_FACTIONS_IN_VERSION_1 = 16, 8


class Content(PackContent):
    width: int = Field(ge=5, le=26, description="Spaces across the board (DS-3).")
    line_depth: int = Field(ge=2, le=12, description="Rows in each of the 11 Lines (DS-2).")
    base_defence: int = Field(ge=1, le=200, description="Each base's defence (DS-5).")
    smallest_army: int = Field(ge=1, le=60, description="The fewest cards in an army (DS-8).")
    largest_army: int = Field(ge=1, le=60, description="The most cards in an army (DS-8).")
    most_extras: int = Field(
        default=15, ge=0, le=30, description="Upgrades and events allowed on top of an army's worth of units (DS-8)."
    )
    most_copies: int = Field(ge=1, le=60, description="The most copies of one card in an army (DS-8).")
    opening_hand: int = Field(ge=0, le=20, description="Cards dealt to each player (DS-9).")
    line_credits: int = Field(ge=0, le=100, description="Credits for each Line that you control (DS-11).")
    kill_credits: int = Field(ge=0, le=100, description="Credits for each kill since your last count (DS-11).")
    most_kept: int = Field(ge=0, le=1000, description="The most credits that all your cards together keep (DS-11).")
    second_bonus_destroy: int = Field(ge=0, le=200, description="The second player's extra credits in Destroy (DS-10).")
    second_bonus_flag: int = Field(ge=0, le=200, description="The same in Capture the Flag (DS-10).")
    second_bonus_money: int = Field(ge=0, le=200, description="The same in Money Bags (DS-10).")
    site_credits: int = Field(default=10, ge=0, le=100, description="Credits for each site that you hold (DS-45).")
    cover: int = Field(default=1, ge=0, le=20, description="The damage that cover takes off a shot (DS-44).")
    factions: list[Faction] = Field(min_length=1, max_length=MOST_FACTIONS, description="The factions (DS-8).")
    cards: list[Card] = Field(min_length=1, max_length=300, description="Units, upgrades and events (DS-6).")
    armies: list[ReadyArmy] = Field(max_length=100, description="Ready armies: one at least for each faction and mode.")
    maps: list[Map] = Field(default=[], max_length=20, description="Maps. With none, the board is open (DS-41).")

    def mistakes(self) -> Iterator[Mistake]:
        for table in ("factions", "cards", "armies", "maps"):
            yield from repeated_names(table, getattr(self, table))
        for row, drawing in enumerate(self.maps):
            for cause in ground_mistakes(drawing, self.width, LINE_COUNT * self.line_depth):
                yield Mistake(("maps", row, "ground"), cause)
        if self.smallest_army > self.largest_army:
            yield Mistake(("smallest_army",), f"{self.smallest_army} is over the largest_army of {self.largest_army}")
            return
        if self.opening_hand > self.smallest_army:
            yield Mistake(("opening_hand",), f"{self.opening_hand} is over the smallest_army of {self.smallest_army}")
        factions, sorts = factions_of(self), names_in(self.cards)
        for row, card in enumerate(self.cards):
            if not factions[card.faction]:
                yield Mistake(("cards", row, "faction"), self._no_such_faction(card.faction, NEUTRAL))
            for column, cause in card_mistakes(card, sorts):
                yield Mistake(("cards", row, column), cause)
        yield from self._army_mistakes(factions)

    def cautions(self) -> Iterator[str]:
        names = names_in(self.cards)
        return loop_notes(
            UNIT_WORDS, [(card.name, read_abilities(card.abilities, card.kind, names)) for card in self.cards]
        )

    def _army_mistakes(self, factions: dict[str, str]) -> Iterator[Mistake]:
        neutral = {card.name for card in self.cards if factions[card.faction] == NEUTRAL}
        for row, ready in enumerate(self.armies):
            army = read_army(ready.cards, self)
            if name_key(ready.name) in (name_key(faction.name) for faction in self.factions):
                yield Mistake(("armies", row, "name"), f"{quote(ready.name)} is the name of a faction")
            if factions[ready.faction] in ("", NEUTRAL):
                yield Mistake(("armies", row, "faction"), self._no_such_faction(ready.faction))
            elif army.faction != factions[ready.faction] and not neutral.issuperset(army.copies):
                yield Mistake(("armies", row, "faction"), f"is {ready.faction}, but its cards are {army.faction}")
            for problem in army.problems:
                yield Mistake(("armies", row, "cards"), problem.removesuffix("."))
        covered = {(factions[army.faction], army.mode) for army in self.armies}
        for faction in self.factions:
            if missing := [mode for mode in MODES if (faction.name, mode) not in covered]:
                yield Mistake(("armies",), f"has no {faction.name} army for {', '.join(missing)}")

    def _no_such_faction(self, name: str, *others: str) -> str:
        names = [*(faction.name for faction in self.factions), *others]
        return f"{quote(name)} is not a faction.{did_you_mean(name, names)} Use one of: {', '.join(names)}"


class Version1Content(Content):
    most_extras: ClassVar[int] = 0  # type: ignore[misc]
    site_credits: ClassVar[int] = 0  # type: ignore[misc]
    cover: ClassVar[int] = 0  # type: ignore[misc]
    maps: ClassVar[list[Map]] = []  # type: ignore[misc]

    def mistakes(self) -> Iterator[Mistake]:
        if len(self.factions) > MOST_FACTIONS_IN_VERSION_1:
            cause = f"has {len(self.factions)} factions, and version 1 allows {MOST_FACTIONS_IN_VERSION_1}"
            yield Mistake(("factions",), f"{cause}. For up to {MOST_FACTIONS}, set rules_version = 2")
        yield from super().mistakes()


class Options(Model):
    mode: Mode = Field(
        default="destroy", title="Way to win", description="Destroy the base, bring the flag home, or grow rich."
    )
    money: Literal["count", "earned"] = Field(
        default="count",
        title="Money Bags measures",
        description="One turn's count of credits, or all that was earned since the start.",
    )
    target: int = Field(default=300, ge=1, le=100_000, title="Money Bags target", description="The credits that win.")
    round_limit: int = Field(
        default=100, ge=1, le=1000, title="Round limit", description="After this round, whoever is ahead wins."
    )
    map: str = Field(
        default=BY_LOT,
        max_length=100,
        title="Map",
        description="One of the pack's maps, by name or at random, or the open board of the rulebook.",
        json_schema_extra={"as_printed": OPEN_BOARD},
    )
    one_faction: bool = Field(
        default=True,
        title="One faction to an army",
        description="An army has one faction's cards, and neutral ones.",
        json_schema_extra={"as_printed": False},
    )
    second_bonus: bool = Field(
        default=True,
        title="Second player's bonus",
        description="The second player has extra credits on their first turn.",
        json_schema_extra={"as_printed": False},
    )


class Version1Options(Options):
    map: ClassVar[str] = OPEN_BOARD  # type: ignore[misc]
    one_faction: ClassVar[bool] = True  # type: ignore[misc]
    second_bonus: ClassVar[bool] = True  # type: ignore[misc]
