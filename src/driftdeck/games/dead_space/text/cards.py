"""Cards and Lines as they are printed: names, stats and abilities in plain words."""

from dataclasses import dataclass

from driftdeck.games.dead_space.content.armies import card_names, factions_of
from driftdeck.games.dead_space.content.rows import STATS_OF_KIND
from driftdeck.games.dead_space.content.schema import Content
from driftdeck.games.dead_space.content.vocabulary import OWN_LINES, read_abilities
from driftdeck.games.dead_space.model.catalogue import COLUMN_LETTERS, LINE_COUNT
from driftdeck.packs.effects import Call

WHO = {
    "self": "This unit", "friend": "One friendly unit", "enemy": "One enemy",
    "friends": "Friendly units", "enemies": "Enemies", "everyone": "All units",
}  # fmt: skip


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

    @property
    def about(self) -> str:
        figures = ", ".join(f"{stat} {value}" for stat, value in self.stats.items())
        return f"{self.name}, {self.kind}, {self.cost} credits{': ' * bool(figures)}{figures}. {self.text}".strip()


def printed_cards(content: Content) -> dict[str, PrintedCard]:
    banners = {faction.name: number for number, faction in enumerate(content.factions, start=1)}
    cards, ids, factions = {}, card_names(content).ids, factions_of(content)
    for card in content.cards:
        calls = read_abilities(card.abilities, card.kind)
        banner = banners.get(factions[card.faction], 0)
        cards[ids[card.name]] = PrintedCard(
            id=ids[card.name],
            name=card.name,
            faction=content.factions[banner - 1].name if banner else "Neutral",
            banner=banner,
            kind=card.kind,
            cost=card.cost,
            stats={stat: getattr(card, stat) for stat in STATS_OF_KIND[card.kind]},
            text=" ".join(_sentence(call, card.kind) for call in calls),
            look=card.look,
            ware=next((f"{_signed(c.name(1))} {c.name(0)}" for c in calls if c.word == "grant"), ""),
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


def _signed(figure: str) -> str:
    figure = figure.lower().replace(" ", "")
    return figure if figure[0] in "+-\N{MINUS SIGN}" else f"+{figure}"


def _sentence(call: Call, kind: str) -> str:
    first, second, third, fourth = [*map(str, call.arguments), "", "", ""][:4]
    is_event = kind == "Event"
    cards = f"{first} card{'s' * (first != '1')}"
    turns = f" for {fourth} turn{'s' * (fourth != '1')}" if fourth else ""
    match call.word:
        case "income":
            return f"+{first} credits at your next count." if is_event else f"+{first} credits a turn."
        case "keep":
            return f"Keep{'s' * (not is_event)} up to {first} unspent credits."
        case "draw":
            return f"Draw {cards}." if is_event else f"+{cards} a turn."
        case "repair" if is_event:
            return f"Repair {first} on a friendly unit{f' and friends within {second}' if second else ''}."
        case "repair":
            return f"Repairs {first} a turn{f' on friends within {second}' if second else ''}."
        case "grant":
            return f"Each turn, sells {_signed(second)} {first} for {third} credits."
        case "change":
            return f"{'' if first == 'self' else f'{WHO[first]}: '}{_signed(third)} {second}{turns}."
        case "set":
            return f"{WHO[first]}: {second} is {third}{turns}."
        case "aura":
            return f"{WHO[first]} within {fourth}: {_signed(third)} {second}."
        case "tether":
            return f"Tethers a friend, and pulls it {first} steps home."
        case "mine":
            return f"Deals {first} to an enemy that steps next to it."
        case "splash":
            return f"Also deals {first} within {second} of its target."
        case "deploy":
            return f"May start as far as {'the centre Line' if first == 'Centre' else f'your {first}'}."
    return f"Deal {first} damage to an enemy{f' and those within {second}' if second else ''}."
