"""Cards as they are printed."""

from collections.abc import Iterable
from dataclasses import dataclass

from driftdeck.engine.content import id_of
from driftdeck.games.planet_plunder.content import ACTION_NAMES, Content

ACTION_TEXT = {
    "shield": "Protect one of your sets.",
    "attack": "Destroy a rival's shield, or else one area.",
    "take-a-card": "Take a random card from a rival's hand.",
    "just-say-no": "Cancel an action aimed at you.",
    "steal": "Take one area from a rival's table.",
    "trade": "Swap one of your areas for a rival's.",
    "draw-two": "Draw two cards.",
    "planet-capture": "Take a rival's set that lacks one area.",
}


@dataclass(frozen=True)
class PrintedCard:
    """What is printed on a card. An action has no `areas`, `colour` or `look`."""

    id: str
    name: str
    text: str
    areas: int = 0
    colour: str = ""
    look: str = ""


def printed_cards(content: Content) -> dict[str, PrintedCard]:
    """Areas first, as a hand is sorted."""
    cards, ids = [], content.planet_ids()
    for planet in content.planets:
        text = f"One area of a set of {planet.areas}."
        cards.append(PrintedCard(ids[planet.name], planet.name, text, planet.areas, planet.colour, planet.look))
    cards += [PrintedCard(id_of(name), name, ACTION_TEXT[id_of(name)]) for name in ACTION_NAMES]
    return {card.id: card for card in cards}


def in_order(ids: Iterable[str], cards: dict[str, PrintedCard]) -> list[str]:
    return sorted(ids, key=list(cards).index)
