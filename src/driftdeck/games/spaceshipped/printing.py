"""SpaceShipped on a real table (SS-1)."""

from collections.abc import Iterator
from typing import Any

from driftdeck.engine.content import NameIndex
from driftdeck.engine.presentation.components import Component, side
from driftdeck.games.spaceshipped.content.schema import Content

PICTURED = ("cards", "colonies", "enemy")


def components(content: Content, constants: dict[str, Any]) -> Iterator[Component]:
    card_ids, colonies = NameIndex(content.cards).ids, NameIndex(content.colonies)
    worlds = {name: side("colony", id=each, name=name) for name, each in colonies.ids.items()}
    for card in content.cards:
        back = worlds[colonies.find(card.colony) or card.colony]
        yield Component("Cards", card.name, side("card", id=card_ids[card.name]), back, 1, "cards", card.name)
    for name, world in worlds.items():
        yield Component("Colonies", name, world, None, 0, "colonies", name)
    for first, second in content.enemy_cards():
        front, back = side("enemy", name=first.name), side("enemy", name=second.name)
        yield Component("Enemies", first.name, front, back, 1, "enemy", first.name)
        yield Component("Enemies", second.name, back, None, 0, "enemy", second.name)
    yield Component("Tracks", "Wealth and condition", side("tracks"), side("back"))
