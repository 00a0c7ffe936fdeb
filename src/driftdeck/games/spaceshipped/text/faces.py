"""Every face as it is printed. Nothing here says which face backs which: only a view does (SS-4)."""

from dataclasses import dataclass

from driftdeck.engine.content import NameIndex
from driftdeck.engine.presenter import View
from driftdeck.games.spaceshipped.content.schema import (
    CRYSTAL,
    FULL_HULL,
    CardRow,
    Content,
    StageRow,
    tags_in,
)
from driftdeck.games.spaceshipped.content.vocabulary import VOCABULARY, WORDING
from driftdeck.games.spaceshipped.model.rulings import Rulings
from driftdeck.games.spaceshipped.text.cards import effects_text, money
from driftdeck.games.spaceshipped.text.pictures import FOES, SCENES, Artwork, artworks
from driftdeck.packs.effects import Call, Calls, every_call

USUAL_PICTURES = {"Ship": "tug", "Crew": "cadets", "Equipment": "pod"}
REARRANGING = ("swap", "move", "flip")


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    colour: str
    look: str


@dataclass(frozen=True)
class CardFace:
    id: str
    name: str
    type: str
    cost: int
    starter: bool
    text: str
    tags: list[str]
    picture: str
    item: Item
    cargo: int
    abilities: Calls

    @property
    def about(self) -> str:
        tags = f", tagged {', '.join(self.tags)}" if self.tags else ""
        return f"{self.name} ({self.type}{tags}): {self.text}"

    @property
    def as_item(self) -> str:
        return f"{self.item.name} ({self.name})"


@dataclass(frozen=True)
class Encounter:
    name: str
    tags: list[str]
    text: str
    effects: Calls

    @property
    def changes_market(self) -> bool:
        return uses(self.effects, "price", "close")

    @property
    def changes_table(self) -> bool:
        """In a way that its outcome, which is of the tracks, would not show."""
        return self.changes_market or uses(self.effects, *REARRANGING, "peek", "give_up")

    @property
    def about(self) -> str:
        tags = f" ({', '.join(self.tags)})" if self.tags else ""
        return f"{self.name}{tags}. {self.text}"


@dataclass(frozen=True)
class ColonyFace:
    id: str
    name: str
    encounters: dict[str, Encounter]
    prices: dict[str, int]
    price_list: str
    artwork: Artwork


@dataclass(frozen=True)
class StageFace:
    """`text` and `effects` are its capture's, and `ability` words its `each_turn`. No effects make an empty text."""

    name: str
    start: int
    text: str
    effects: Calls
    ability: str
    each_turn: Calls
    artwork: Artwork


class Faces:
    """Each kind by id. `resources` is `goods` without the Crystal. `rulings` are those that they are played by."""

    def __init__(self, content: Content, rulings: Rulings) -> None:
        self.rulings = rulings
        self.good_ids = content.good_ids()
        found = [Item(self.good_ids[each.name], each.name, each.colour, each.look) for each in content.resources]
        self.resources = {item.id: item for item in found}
        self.goods = {**self.resources, "crystal": Item("crystal", f"Xeno {CRYSTAL}", "#e59bff", "crystal")}
        card_ids, colony_ids = NameIndex(content.cards).ids, NameIndex(content.colonies).ids
        self.cards = {card_ids[card.name]: self._card(card, card_ids[card.name]) for card in content.cards}
        scenes, foes = artworks(colony_ids, SCENES), artworks([stage.name for stage in content.enemy], FOES)
        self.colonies = {
            each: _colony(content, each, row, scenes[name]) for row, (name, each) in enumerate(colony_ids.items())
        }
        self.stages = {stage.name: _stage(stage, foes[stage.name]) for stage in content.enemy}
        self._enemies = {pair[0].name: [self.stages[stage.name] for stage in pair] for pair in content.enemy_cards()}

    def enemy(self, view: View) -> list[StageFace]:
        """The two stages of the Enemy in play. A capture's event will do for a view."""
        return self._enemies[view.get("enemy_card", next(iter(self._enemies)))]

    def crystals_in(self, cards: list[str]) -> int:
        return sum(self.cards[card].item.id == "crystal" for card in cards)

    def _card(self, card: CardRow, card_id: str) -> CardFace:
        printed = [f"Cargo {card.cargo}, hull {card.hull or FULL_HULL}."] if card.cargo else []
        printed += [card.text] if card.text else WORDING.sentences(card.parsed_abilities(), "ability")
        return CardFace(
            id=card_id,
            name=card.name,
            type=card.type,
            cost=card.cost,
            starter=card.starter,
            text=" ".join(printed) or "No ability.",
            tags=tags_in(card.tags),
            picture=card.picture or USUAL_PICTURES[card.type],
            item=self.goods[self.good_ids[card.item]],
            cargo=card.cargo or 0,
            abilities=card.parsed_abilities(),
        )


def uses(calls: Calls, *words: str) -> bool:
    return any(call.word in words for call in every_call(calls))


def _stage(stage: StageRow, artwork: Artwork) -> StageFace:
    calls, routine = (VOCABULARY.parse(cell, "effect") for cell in (stage.on_capture, stage.each_turn))
    text = stage.text or (effects_text(calls) if calls else "")
    each_turn = (Call("each_turn", (routine,)),) if routine else ()
    ability = " ".join(WORDING.sentences(each_turn, "ability"))
    return StageFace(stage.name, stage.start, text, calls, ability, each_turn, artwork)


def _colony(content: Content, colony_id: str, row: int, artwork: Artwork) -> ColonyFace:
    def encounter(name: str, tags: str, effects: str, text: str) -> Encounter:
        calls = VOCABULARY.parse(effects, "effect")
        return Encounter(name, tags_in(tags), text or effects_text(calls), calls)

    colony, good_ids = content.colonies[row], content.good_ids()
    prices = {resource.name: colony.price(resource.price_column) or 0 for resource in content.resources}
    return ColonyFace(
        id=colony_id,
        name=colony.name,
        encounters={
            "orbital": encounter(colony.orbital, colony.orbital_tags, colony.orbital_effects, colony.orbital_text),
            "planetside": encounter(
                colony.planetside, colony.planetside_tags, colony.planetside_effects, colony.planetside_text
            ),
        },
        prices={good_ids[name]: price for name, price in prices.items()},
        price_list=", ".join(f"{name} {money(price)}" for name, price in prices.items()),
        artwork=artwork,
    )
