"""The rows of a pack's three tables: factions, cards and ready armies."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, field_validator

from driftdeck.engine.content import CardText, Label, name_key
from driftdeck.engine.errors import quote
from driftdeck.engine.validation import Model, Name, printable
from driftdeck.games.dead_space.content.vocabulary import (
    EVENT_WORDS,
    MOST_ABILITIES,
    ONCE_A_CARD,
    UNIT_WORDS,
    chosen_by,
    effects_in,
    read_abilities,
)
from driftdeck.packs.effects import EffectError, PackNames

NEUTRAL = "Neutral"

Mode = Literal["destroy", "capture-the-flag", "money-bags"]
MODES: tuple[Mode, ...] = get_args(Mode)

# In the order of the kind numbers in `model.cards`.
Kind = Literal["Troop", "Vehicle", "Outpost", "Structure", "Upgrade", "Event"]
KINDS: tuple[Kind, ...] = get_args(Kind)

Look = Literal[
    "trooper", "sniper", "beast", "swarm", "bike", "squid", "tank", "walker", "flyer", "turret", "cannon", "mine",
    "anchor", "reactor", "vault", "antenna", "forge", "medic", "banner", "shield", "weapon", "engine", "scope",
    "storm", "blast", "crate",
]  # fmt: skip

STATS_OF_KIND = {
    "Troop": ("attack", "defence", "range", "movement"),
    "Vehicle": ("attack", "defence", "range", "movement"),
    "Outpost": ("attack", "defence", "range"),
    "Structure": ("defence",),
    "Upgrade": (),
    "Event": (),
}


class Named(Model):
    @field_validator("name", check_fields=False)
    @classmethod
    def _can_be_written_in_a_list(cls, name: str) -> str:
        if name_key(name) in ("base", name_key(NEUTRAL)):
            raise ValueError(f"{quote(name)} already means something in this game")
        if "#" in name or ";" in name:
            raise ValueError(f"{quote(name)} cannot hold # or ;, which divide an army list")
        return name


class Faction(Named):
    name: Label = Field(description="The faction's name.")
    style: str = Field(default="", max_length=200, description="A sentence on how it fights, for the army builder.")


class Card(Named):
    name: Label = Field(description="The card's name.")
    faction: Name = Field(description=f"A name from the factions table, or {NEUTRAL} for a card that all may use.")
    kind: Kind = Field(description="The kind of card (DS-6).")
    cost: int = Field(ge=0, le=999, description="Its price in credits.")
    attack: int = Field(default=0, ge=0, le=99, description="The damage that a unit's attack deals (DS-15a).")
    defence: int = Field(default=0, ge=0, le=99, description="The damage that kills a unit (DS-15a).")
    range: int = Field(default=0, ge=0, le=99, description="How many steps away a unit can attack (DS-4).")
    movement: int = Field(default=0, ge=0, le=99, description="The steps that a Troop or Vehicle has each turn.")
    abilities: str = Field(
        default="",
        description="What it does, a semicolon apart. Dice, sums and counts may stand for a number. "
        f"On a unit or upgrade: {UNIT_WORDS.note('ability', 'event')} On an event: {EVENT_WORDS.note('effect')} "
        f"Values and tests: {UNIT_WORDS.note('value', 'test')}",
    )
    look: Look = Field(default="crate", description="The picture that is drawn on it.")
    tags: Annotated[str, AfterValidator(printable)] = Field(
        default="",
        max_length=200,
        exclude_if=lambda tags: not tags,
        description="Words of your own, a semicolon apart, by which abilities can pick it out: Flying; Elite.",
    )
    text: CardText = ""

    def sorts(self) -> list[str]:
        """All that a filter may call it (DS-31)."""
        return [self.kind, self.name, self.faction, *self.tag_list()]

    def tag_list(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.tags.split(";"))))


class ReadyArmy(Named):
    name: Label = Field(description="The army's name.")
    faction: Name = Field(description="A name from the factions table.")
    mode: Mode = Field(description="The way to win that it is built for.")
    cards: str = Field(max_length=4000, description="Its cards, a semicolon apart: 3 Lotus Mine; 4 Squid Scooter.")


def names_in(cards: list[Card]) -> PackNames:
    """What abilities may name."""
    sorts = dict.fromkeys(sort for card in cards for sort in card.sorts())
    return {"sorts": list(sorts), "units": [card.name for card in cards if STATS_OF_KIND[card.kind]]}


def card_mistakes(card: Card, names: PackNames) -> Iterator[tuple[str, str]]:
    is_unit = bool(STATS_OF_KIND[card.kind])
    for stat in STATS_OF_KIND["Troop"]:
        if getattr(card, stat) and stat not in STATS_OF_KIND[card.kind]:
            advice = "" if is_unit else ". To alter a unit's, write change(...) under abilities"
            yield stat, f"should be empty: no {card.kind} has {stat} (DS-7){advice}"
    if is_unit and card.defence == 0:
        yield "defence", "should be at least 1 for a unit"
    try:
        calls = read_abilities(card.abilities, card.kind, names)
    except EffectError as error:
        yield "abilities", str(error)
        return
    words = [call.word for call in calls]
    if not is_unit and not calls:
        yield "abilities", f"is empty, so this {card.kind} would do nothing"
    if len(calls) > MOST_ABILITIES:
        yield "abilities", f"has {len(calls)} abilities, and {MOST_ABILITIES} is the most"
    for word in ONCE_A_CARD:
        if words.count(word) > is_unit:
            yield "abilities", f"{word} may stand only on a unit, and only once"
    if "mine" in words and card.kind in ("Troop", "Vehicle"):
        yield "abilities", "only an Outpost or a Structure can be a mine"
    if "carry" in words and (card.kind != "Vehicle" or "tether" in words):
        yield "abilities", "only a Vehicle can carry Troops, and then it has no tether"
    narrowings = sum(call.word == "only" for call in effects_in(calls))
    if narrowings > ("only" in words and bool(chosen_by(calls))):
        yield "abilities", "only may stand once, outside any if, on an event that chooses a unit"
    if card.kind == "Event" and len(chosen_by(calls)) > 1:
        yield "abilities", "an event is aimed at one unit, so it cannot choose both a friend and an enemy"
