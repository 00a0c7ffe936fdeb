"""Dead Space on a real table. Each card has as many copies as one army may hold (DS-8)."""

from collections.abc import Iterator
from typing import Any

from driftdeck.engine.presentation.components import Component, side, token
from driftdeck.games.dead_space.content.armies import read_army
from driftdeck.games.dead_space.content.schema import Content

PICTURED = ("cards",)
LARGEST_SPACE, WIDEST_FIELD, MARGIN = 21.0, 240.0, 10.0  # millimetres; the margin is as print.css has it


def components(content: Content, constants: dict[str, Any]) -> Iterator[Component]:
    cards = [card for card in constants["cards"].values() if card.kind != "Base"]
    for card in cards:
        face = side("card", id=card.id)
        yield Component(card.faction, card.name, face, side("back"), content.most_copies, "cards", card.name)
    for army in content.armies:
        face = side("army", ready=army, copies=read_army(army.cards, content, one_faction=False).copies)
        yield Component("Ready armies", army.name, face, side("back"), 1, "armies", army.name)
    space, length = max(12.0, min(LARGEST_SPACE, WIDEST_FIELD / content.width)), constants["length"]
    for card in (each for each in cards if "defence" in each.stats):
        front, back = (side("unit", id=card.id, seat=seat) for seat in (0, 1))
        yield token("Units", f"{card.name} token", front, content.most_copies, space, back)
    for seat in (0, 1):
        yield token("Bases and flags", f"Player {seat + 1}'s base", side("unit", id="base", seat=seat), 1, space)
        yield token("Bases and flags", f"Player {seat + 1}'s flag", side("flag", seat=seat), 1, space)
    size = (length * space + 2 * MARGIN, content.width * space + 2 * MARGIN)
    for each in content.maps:
        face = side("board", rows=each.rows(length), space=space)
        yield Component("Boards", each.name, face, None, 1, "maps", each.name, "board", size)
    if not content.maps:
        yield Component("Boards", "The field", side("board", rows=None, space=space), kind="board", size=size)
