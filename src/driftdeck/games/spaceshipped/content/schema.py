"""What a SpaceShipped pack holds."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, product
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from driftdeck.engine.content import (
    CardText,
    Colour,
    Label,
    Mistake,
    NameIndex,
    PackContent,
    name_key,
    repeated_names,
    repeats,
)
from driftdeck.engine.errors import quote
from driftdeck.engine.validation import Model, Name
from driftdeck.games.spaceshipped.content import vocabulary
from driftdeck.games.spaceshipped.content.phrases import TYPES
from driftdeck.games.spaceshipped.content.vocabulary import RESERVED, VOCABULARY
from driftdeck.games.spaceshipped.model.pieces import (
    DEBT_LIMIT,
    FEWEST_CARDS,
    MOST_CARDS,
    MOST_RESOURCES,
    STARTING_WEALTH,
)
from driftdeck.packs.effects import Call, Calls, EffectError, PackNames, can_be_written, every_call, fold, offer
from driftdeck.packs.effects.loops import loop_notes
from driftdeck.packs.effects.triggers import MOST_LIMITED

CRYSTAL = "Crystal"
FEWEST_CRYSTALS = 3
MOST_CAPACITY = 6
FULL_HULL = 3
MOST_STAGES = 200
FIRST_SIZES = {"cards": 16, "colonies": 16, "enemy": 2}  # the rows that version 1 allows
TAG = re.compile(r"[\w-]+(?: [\w-]+)*")

# Table, column and the kind of word that it holds.
EFFECT_COLUMNS = (
    ("cards", "abilities", "ability"),
    ("colonies", "orbital_effects", "effect"),
    ("colonies", "planetside_effects", "effect"),
    ("enemy", "on_capture", "effect"),
    ("enemy", "each_turn", "effect"),
)
EFFECTS_NOTE = (
    f"Put ; between effects. {VOCABULARY.note('option')} "
    f"Values: {VOCABULARY.note('value')} Tests: {VOCABULARY.note('test')}"
)
ABILITIES_NOTE = f"Put ; between abilities. {VOCABULARY.note('ability')} Events: {VOCABULARY.note('event')}"

Look = Literal["shards", "rocks", "jar", "chip", "leaf", "barrel"]
Picture = Literal[
    "skiff", "tug", "clipper", "barge", "cadets", "brokers", "mechanics", "smugglers",
    "shield", "double-shield", "pod", "cannon", "dish", "furnace", "lens", "drone",
]  # fmt: skip


def tags_in(cell: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(fold, re.split("[,;]", cell)))))


def _tidy_tags(cell: str) -> str:
    for tag in tags_in(cell):
        if not TAG.fullmatch(tag):
            raise ValueError(f"the tag {quote(tag)} should be made of letters, digits and hyphens")
    return ", ".join(tags_in(cell))


def _well_formed(kind: str) -> AfterValidator:
    """The names in the text are checked later, by `Content.mistakes`, which knows the other tables."""

    def check(text: str) -> str:
        VOCABULARY.parse(text, kind)
        return text

    return AfterValidator(check)


_LOWER_CASE = BeforeValidator(lambda word: fold(word) if isinstance(word, str) else word)
_CAPITALISED = BeforeValidator(lambda word: fold(word).capitalize() if isinstance(word, str) else word)
Tags = Annotated[str, Field(max_length=200), AfterValidator(_tidy_tags)]
Effects = Annotated[str, _well_formed("effect")]
Abilities = Annotated[str, _well_formed("ability")]


def _price(column: int) -> Any:
    note = f"The price in M of the Resource whose price_column is {column}. Empty if there is no such Resource."
    return Field(default=None, ge=0, le=99, description=note)


class ResourceRow(Model):
    name: Label = Field(description="The Resource's name, as the cards table and effects spell it.")
    price_column: int = Field(
        ge=1, le=MOST_RESOURCES, description="Which column of the colonies table has its prices: 1 for price_1."
    )
    colour: Colour = Field(default="#a7a9b0", description="Its colour, as #RRGGBB.")
    look: Annotated[Look, _LOWER_CASE] = Field(default="barrel", description="The picture that is drawn for it.")

    @field_validator("name")
    @classmethod
    def _can_be_written_in_an_effect(cls, name: str) -> str:
        if not can_be_written(name):
            raise ValueError(f"{quote(name)} could not be written in an effect: leave out ( ) , and ;")
        if fold(name) in map(fold, RESERVED):
            raise ValueError(f"{quote(name)} already means something in effects: choose another name")
        return name


class CardRow(Model):
    name: Label = Field(description="The name of the card's Upgrade.")
    type: Annotated[Literal["Ship", "Crew", "Equipment"], _CAPITALISED] = Field(description="The Upgrade's type.")
    cost: int = Field(ge=0, le=99, description="The Upgrade's price in M.")
    starter: bool = Field(default=False, description="Whether it starts installed. One of each type does (SS-2).")
    cargo: int | None = Field(default=None, ge=1, le=MOST_CAPACITY, description="A Ship's cargo spaces. Ships only.")
    hull: int | None = Field(default=None, ge=1, le=FULL_HULL, description="A Ship's hull; 3 if empty. Ships only.")
    abilities: Abilities = Field(default="", description=f"What it does while installed. {ABILITIES_NOTE}")
    tags: Tags = Field(default="", description="Words for installed(tag) to test, with commas between them.")
    item: Name = Field(description="The item at the card's other end: a Resource's name, or Crystal.")
    colony: Name = Field(description="The Colony on the card's other side: a name from the colonies table.")
    picture: Annotated[Picture | None, _LOWER_CASE] = Field(
        default=None, description="The picture that is drawn for the Upgrade. Empty for its type's usual one."
    )
    text: CardText = ""

    def parsed_abilities(self) -> Calls:
        return VOCABULARY.parse(self.abilities, "ability")

    def spaces(self) -> int:
        """The cargo spaces that it gives while installed."""
        return (self.cargo or 0) + sum(call.number(0) for call in self.parsed_abilities() if call.word == "cargo")

    def gives_second_slot(self) -> bool:
        return any(call.word == "second_slot" for call in self.parsed_abilities())


class ColonyRow(Model):
    name: Label = Field(description="The Colony's name.")
    price_1: int | None = _price(1)
    price_2: int | None = _price(2)
    price_3: int | None = _price(3)
    price_4: int | None = _price(4)
    price_5: int | None = _price(5)
    price_6: int | None = _price(6)
    orbital: Name = Field(description="The name of its Orbital encounter.")
    orbital_tags: Tags = Field(default="", description="Words for skip and reduce to match, with commas between them.")
    orbital_effects: Effects = Field(default="", description=f"What the Orbital encounter does. {EFFECTS_NOTE}")
    planetside: Name = Field(description="The name of its Planetside encounter.")
    planetside_tags: Tags = Field(default="", description="As orbital_tags, for the Planetside encounter.")
    planetside_effects: Effects = Field(
        default="", description="What the Planetside encounter does, in the same words as orbital_effects."
    )
    orbital_text: CardText = ""
    planetside_text: CardText = ""

    def price(self, column: int) -> int | None:
        found: int | None = getattr(self, f"price_{column}")
        return found


class StageRow(Model):
    name: Name = Field(description="The name of this stage of the Enemy. Each Enemy card is two rows, in order.")
    start: int = Field(ge=1, le=20, description="The Enemy value at which the stage starts (SS-22).")
    on_capture: Effects = Field(
        default="",
        description="What happens once this stage has taken its Crystal, in the same words as the colonies table's "
        "orbital_effects. The second capture ends the game first (SS-23, SS-27).",
    )
    text: CardText = ""
    each_turn: Effects = Field(
        default="",
        description="What this stage does as each turn begins, in the same words as on_capture (SS-39).",
        exclude_if=lambda effects: not effects,
    )


class FirstStageRow(StageRow):
    each_turn: ClassVar[str] = ""  # type: ignore[misc]


class Content(PackContent):
    wealth_max: int = Field(ge=STARTING_WEALTH, le=99, description="The most M that you can have (SS-7).")
    crystal_price: int = Field(ge=0, le=101, description="A Xeno Crystal's price: wealth_max + 2 at most (SS-6).")
    resources: list[ResourceRow] = Field(min_length=1, max_length=MOST_RESOURCES, description="The kinds of Resource.")
    cards: list[CardRow] = Field(
        min_length=FEWEST_CARDS,
        max_length=MOST_CARDS,
        description="The 12 to 30 cards, by their Upgrade and item side (SS-33).",
    )
    colonies: list[ColonyRow] = Field(
        min_length=FEWEST_CARDS, max_length=MOST_CARDS, description="A Colony side for each card (SS-1)."
    )
    enemy: list[StageRow] = Field(
        min_length=2,
        max_length=MOST_STAGES,
        description="The Enemy cards, of which one is drawn: two stages for each (SS-23, SS-34).",
    )

    @model_validator(mode="before")
    @classmethod
    def _spell_references_one_way(cls, data: Any) -> Any:
        """Whatever cannot be respelt is left as it was typed, for the checks to report."""
        if not isinstance(data, dict):
            return data
        data = {name: [_copied(row) for row in rows] if isinstance(rows, list) else rows for name, rows in data.items()}
        names = _names_in(data)
        for table, column, kind in EFFECT_COLUMNS:
            for row in _rows_with(data, table, column):
                with suppress(EffectError):
                    row[column] = VOCABULARY.normalise(_respelt(row[column], names), kind, names)
        items = {"xeno crystal": CRYSTAL} | {_spelling(name): name for name in [CRYSTAL, *names[vocabulary.RESOURCES]]}
        colonies = {_spelling(name): name for name in _cells(data, "colonies", "name")}
        for column, spellings in (("item", items), ("colony", colonies)):
            for row in _rows_with(data, "cards", column):
                row[column] = spellings.get(_spelling(row[column]), row[column])
        return data

    def good_ids(self) -> dict[str, str]:
        """The id of each Resource, and then the Crystal's, by name."""
        return NameIndex(self.resources, map(fold, RESERVED)).ids | {CRYSTAL: "crystal"}

    def enemy_cards(self) -> list[tuple[StageRow, StageRow]]:
        """SS-34."""
        pairs = (self.enemy[row : row + 2] for row in range(0, len(self.enemy), 2))
        return [(pair[0], pair[-1]) for pair in pairs]

    def cautions(self) -> Iterator[str]:
        return loop_notes(VOCABULARY, [(card.name, card.parsed_abilities()) for card in self.cards])

    def mistakes(self) -> Iterator[Mistake]:
        for table in ("resources", "cards", "colonies"):
            yield from repeated_names(table, getattr(self, table))
        yield from repeats("enemy", "name", [stage.name for stage in self.enemy])
        if self.crystal_price > self.wealth_max - DEBT_LIMIT:
            cause = f"{self.crystal_price} is over wealth_max + 2, which is {self.wealth_max - DEBT_LIMIT}"
            yield Mistake(("crystal_price",), cause)
        if len(self.colonies) > len(self.cards):
            yield Mistake(
                ("colonies",), f"has {len(self.colonies)} Colonies for {len(self.cards)} cards: each card has one"
            )
        yield from self._card_mistakes()
        yield from self._price_mistakes()
        yield from self._effect_mistakes()
        yield from self._capacity_mistakes()

    def _card_mistakes(self) -> Iterator[Mistake]:
        items = [*(resource.name for resource in self.resources), CRYSTAL]
        colonies = [colony.name for colony in self.colonies]
        for row, card in enumerate(self.cards):
            if card.item not in items:
                yield _unlisted(row, "item", card.item, "neither Crystal nor in the resources table", items)
            if card.colony not in colonies:
                yield _unlisted(row, "colony", card.colony, "not in the colonies table", colonies)
            if card.type == "Ship" and card.cargo is None:
                yield Mistake(("cards", row, "cargo"), "a Ship needs its number of cargo spaces")
            if card.type != "Ship" and card.cargo is not None:
                yield Mistake(("cards", row, "cargo"), "is for Ships only; others add space with the ability cargo(n)")
            if card.type != "Ship" and card.hull is not None:
                yield Mistake(("cards", row, "hull"), "is for Ships only; others protect with the ability shields(n)")
        yield from repeats("cards", "colony", [card.colony for card in self.cards])
        for kind in TYPES:
            starters = [row for row, card in enumerate(self.cards) if card.starter and card.type == kind]
            if not starters:
                yield Mistake(("cards",), f"no {kind} is a starter, and exactly one must be")
            for row in starters[1:]:
                first = quote(self.cards[starters[0]].name)
                yield Mistake(("cards", row, "starter"), f"{first} is the starter {kind} already")
        if (crystals := sum(card.item == CRYSTAL for card in self.cards)) < FEWEST_CRYSTALS:
            yield Mistake(("cards",), f"at least {FEWEST_CRYSTALS} items must be a Crystal, not {crystals}")

    def _price_mistakes(self) -> Iterator[Mistake]:
        yield from repeats("resources", "price_column", [resource.price_column for resource in self.resources])
        priced = {resource.price_column: resource.name for resource in self.resources}
        for (row, colony), column in product(enumerate(self.colonies), range(1, MOST_RESOURCES + 1)):
            place = ("colonies", row, f"price_{column}")
            if column in priced and colony.price(column) is None:
                yield Mistake(place, f"the price of {quote(priced[column])} is missing")
            elif column not in priced and colony.price(column) is not None:
                yield Mistake(place, f"no Resource has price_column {column}, so this price would never be used")

    def _effect_mistakes(self) -> Iterator[Mistake]:
        data = self.model_dump()
        names, limited = _names_in(data), 0
        for table, column, kind in EFFECT_COLUMNS:
            for row, cells in enumerate(data[table]):
                try:
                    calls = list(every_call(VOCABULARY.parse(cells.get(column, ""), kind, names)))
                except EffectError as error:
                    yield Mistake((table, row, column), str(error))
                    continue
                if Call("give_up") in calls and cells.get("type", "Ship") == "Ship":
                    cause = "only a Crew or an Equipment can give itself up: write give_up(Crew) or give_up(Equipment)"
                    yield Mistake((table, row, column), cause)
                limited += (more := sum(call.word == "when" and bool(call.arguments[2:]) for call in calls))
                if more and limited > MOST_LIMITED:
                    yield Mistake((table, row, column), f"a pack may have {MOST_LIMITED} triggers with a limit")

    def _capacity_mistakes(self) -> Iterator[Mistake]:
        spaces = [card.spaces() for card in self.cards]
        slots = {row for row, card in enumerate(self.cards) if card.gives_second_slot()}
        ships, crews, gear = ([row for row, card in enumerate(self.cards) if card.type == kind] for kind in TYPES)
        for ship, crew, fitted in product(ships, crews, [*combinations(gear, 1), *combinations(gear, 2)]):
            rows = [row for row in (ship, crew, *fitted) if spaces[row]]
            capacity = sum(spaces[row] for row in rows)
            if capacity > MOST_CAPACITY and (len(fitted) == 1 or slots & {ship, crew, *fitted}):
                together = " with ".join(quote(self.cards[row].name) for row in rows)
                cause = f"{together} would have {capacity} cargo spaces, and {MOST_CAPACITY} is the most"
                yield Mistake(("cards", rows[-1], "abilities"), cause)
                return


class FirstContent(Content):
    """Version 1 has one size of deck, and one Enemy, which has no standing ability."""

    enemy: list[FirstStageRow] = Content.model_fields["enemy"]  # type: ignore[assignment]

    @field_validator(*FIRST_SIZES, mode="before")
    @classmethod
    def _has_its_size(cls, rows: Any, info: ValidationInfo) -> Any:
        size = FIRST_SIZES[info.field_name or ""]
        if isinstance(rows, list) and len(rows) != size:
            raise ValueError(f"should have {size} entries, not {len(rows):,}: another number needs rules_version = 2")
        return rows


def _unlisted(row: int, column: str, name: str, where: str, choices: Sequence[str]) -> Mistake:
    return Mistake(("cards", row, column), f"{quote(name)} is {where}.{offer(name, choices)}")


def _spelling(name: str) -> str:
    return fold(name_key(name))


def _respelt(effects: str, names: PackNames) -> str:
    """With each Resource's apostrophes as the resources table has them."""

    def as_listed(found: re.Match[str]) -> str:
        return listed.get(_spelling(found[0]), found[0])

    listed = {_spelling(name): name for name in names[vocabulary.RESOURCES]}
    return re.sub(r"(?<=[(,])[^(),;]+(?=[,)])", as_listed, effects) if re.search("['\u2019]", effects) else effects


def _copied(row: Any) -> Any:
    return row.model_dump() if isinstance(row, Model) else dict(row) if isinstance(row, dict) else row


def _rows_with(data: dict[str, Any], table: str, column: str) -> list[dict[str, Any]]:
    """The rows that have text in the column. The data is not yet checked, so it may have any shape."""
    rows = data.get(table)
    if not isinstance(rows, list) or len(rows) > (MOST_STAGES if table == "enemy" else MOST_CARDS):
        return []
    return [row for row in rows if isinstance(row, dict) and isinstance(row.get(column), str)]


def _cells(data: dict[str, Any], table: str, column: str) -> list[str]:
    return [row[column].strip() for row in _rows_with(data, table, column)]


def _names_in(data: dict[str, Any]) -> PackNames:
    encounter_tags = _cells(data, "colonies", "orbital_tags") + _cells(data, "colonies", "planetside_tags")
    return {
        vocabulary.RESOURCES: _cells(data, "resources", "name"),
        vocabulary.UPGRADE_TAGS: tags_in(",".join(_cells(data, "cards", "tags"))),
        vocabulary.ENCOUNTER_TAGS: tags_in(",".join(encounter_tags)),
    }
