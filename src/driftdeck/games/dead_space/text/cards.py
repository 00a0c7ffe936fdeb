"""Cards and Lines as they are printed: names, stats and abilities in plain words."""

from dataclasses import dataclass, replace

from driftdeck.games.dead_space.content.armies import card_names, factions_of
from driftdeck.games.dead_space.content.rows import STATS_OF_KIND, names_in
from driftdeck.games.dead_space.content.schema import Content
from driftdeck.games.dead_space.content.vocabulary import OWN_LINES, UNIT_WORDS, read_abilities, words_for
from driftdeck.games.dead_space.model.catalogue import COLUMN_LETTERS, LINE_COUNT
from driftdeck.packs.effects import Call
from driftdeck.packs.effects.wording import Wording


@dataclass(frozen=True)
class PrintedCard:
    """`banner` numbers the faction, from 1, and is 0 for a neutral card. `ware` is what a building sells."""

    id: str
    name: str
    faction: str
    banner: int
    kind: str
    cost: int
    stats: dict[str, int]
    text: str
    look: str
    ware: str = ""
    is_mine: bool = False
    deploys: bool = False
    tags: tuple[str, ...] = ()

    def less(self, discount: int) -> "PrintedCard":
        return replace(self, cost=self.cost - discount)

    @property
    def about(self) -> str:
        figures = ", ".join(f"{stat} {value}" for stat, value in self.stats.items())
        kind = " ".join([*self.tags, self.kind])
        return f"{self.name}, {kind}, {self.cost} credits{': ' * bool(figures)}{figures}. {self.text}".strip()


def printed_cards(content: Content) -> dict[str, PrintedCard]:
    banners = {faction.name: number for number, faction in enumerate(content.factions, start=1)}
    cards, ids, factions, names = {}, card_names(content).ids, factions_of(content), names_in(content.cards)
    for card in content.cards:
        calls = read_abilities(card.abilities, card.kind, names)
        vocabulary, listed = words_for(card.kind)
        banner = banners.get(factions[card.faction], 0)
        cards[ids[card.name]] = PrintedCard(
            id=ids[card.name],
            name=card.name,
            faction=content.factions[banner - 1].name if banner else "Neutral",
            banner=banner,
            kind=card.kind,
            cost=card.cost,
            stats={stat: getattr(card, stat) for stat in STATS_OF_KIND[card.kind]},
            text=card.text or " ".join(Wording(vocabulary).sentences(calls, listed)),
            look=card.look,
            tags=card.tag_list(),
            ware=next((_ware(call) for call in calls if call.word == "grant"), ""),
            deploys=any(call.word == "deploy" for call in calls),
            is_mine=any(call.word == "mine" for call in calls),
        )
    text = "Pays 1 credit for each point of defence that it has left."
    stats = {"defence": content.base_defence}
    cards["base"] = PrintedCard("base", "Base", "Neutral", 0, "Base", 0, stats, text, "base")
    return cards


def line_name(line: int) -> str:
    """For a Line counted from 0 at seat 0's edge (DS-1)."""
    return OWN_LINES[min(line, LINE_COUNT - 1 - line)]


def coordinates(space: str) -> tuple[int, int]:
    """A space's row and column, counted from 0."""
    return int(space[1:]) - 1, COLUMN_LETTERS.index(space[0])


def _ware(grant: Call) -> str:
    return Wording(UNIT_WORDS).amount(grant.term(1), f"+# {grant.name(0)}")
