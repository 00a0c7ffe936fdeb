"""The rows of a pack's three tables: factions, cards and ready armies."""

from collections.abc import Iterator
from typing import Literal, get_args

from pydantic import Field, field_validator

from driftdeck.engine.content import Label, name_key
from driftdeck.engine.errors import quote
from driftdeck.engine.validation import Model, Name
from driftdeck.games.dead_space.content.vocabulary import (
    MOST_ABILITIES,
    ONCE_A_CARD,
    VOCABULARY,
    chosen_by,
    read_abilities,
)
from driftdeck.packs.effects import EffectError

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
        description="What it does, a semicolon apart. A die from d4 to d20 may stand for any number. "
        f"On a unit or upgrade: {VOCABULARY.note('ability')} On an event: {VOCABULARY.note('effect')}",
    )
    look: Look = Field(default="crate", description="The picture that is drawn on it.")


class ReadyArmy(Named):
    name: Label = Field(description="The army's name.")
    faction: Name = Field(description="A name from the factions table.")
    mode: Mode = Field(description="The way to win that it is built for.")
    cards: str = Field(max_length=4000, description="Its cards, a semicolon apart: 3 Lotus Mine; 4 Squid Scooter.")


def card_mistakes(card: Card) -> Iterator[tuple[str, str]]:
    is_unit = bool(STATS_OF_KIND[card.kind])
    for stat in STATS_OF_KIND["Troop"]:
        if getattr(card, stat) and stat not in STATS_OF_KIND[card.kind]:
            advice = "" if is_unit else ". To alter a unit's, write change(...) under abilities"
            yield stat, f"should be empty: no {card.kind} has {stat} (DS-7){advice}"
    if is_unit and card.defence == 0:
        yield "defence", "should be at least 1 for a unit"
    try:
        calls = read_abilities(card.abilities, card.kind)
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
    if card.kind == "Event" and {"friend", "enemy"} <= set(map(chosen_by, calls)):
        yield "abilities", "an event is aimed at one unit, so it cannot choose both a friend and an enemy"
