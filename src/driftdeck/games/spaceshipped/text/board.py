"""The table as plain lines."""

from driftdeck.engine.presenter import View, counted
from driftdeck.games.spaceshipped.content.schema import Content
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.faces import Faces
from driftdeck.games.spaceshipped.text.forecast import PriceTag, colony_slots, coming_markets, enemy_news, next_colonies


def text_board(view: View, content: Content, faces: Faces, tags: dict[str, PriceTag]) -> list[str]:
    cards, enemy = faces.cards, view["enemy"]

    def priced(card: str) -> str:
        return f"{tags[card]}: " if card in tags else ""

    def item(card: str) -> str:
        back = view["known_backs"].get(card)
        return f"    {priced(card)}{cards[card].as_item}" + (f", back {faces.colonies[back].name}" if back else "")

    return [
        f"Turn {view['turn']}. Wealth {money(view['wealth'])} of {money(content.wealth_max)}. "
        f"Condition {view['condition']} of {view['hull'] + view['shields']} "
        f"(hull {view['hull']}, {counted(view['shields'], 'shield')}).",
        f"{faces.crystals_in(view['cargo'])} of the {CRYSTALS_TO_END} Xeno Crystals that win are in the cargo. "
        f"One costs {money(content.crystal_price)}.",
        f"Enemy value {enemy['value']}, with {len(enemy['captured'])} of {CRYSTALS_TO_END} Crystals. "
        f"At 0 {'you lose' if enemy['captured'] else 'it captures one'}. "
        f"{enemy_news(view, faces)}".rstrip(),
        *_colony_lines(view, faces),
        "Upgrade row",
        *(f"    {priced(card)}{cards[card].about} Item: {cards[card].item.name}." for card in view["upgrade_row"]),
        "Resource row (the last leaves next)",
        *map(item, view["resource_row"]),
        "Installed",
        *(f"    {cards[card].about}" for card in view["installed"]),
        f"Cargo {len(view['cargo'])} of {view['capacity']}",
        *map(item, view["cargo"]),
    ]


def _colony_lines(view: View, faces: Faces) -> list[str]:
    lines = []
    when = {"orbital": "in 2 turns", "planetside": "next turn", "market": "now"}
    for role, colony in colony_slots(view, faces).items():
        if colony is None:
            continue
        lines.append(f"{colony.name}, Market {when[role]}: {colony.price_list}")
        if role != "market":
            lines.append(f"    {role.capitalize()} this turn: {colony.encounters[role].about}")
        if role == "orbital":
            lines.append(f"    Planetside next turn: {colony.encounters['planetside'].about}")
    for turns, later in enumerate(coming_markets(view, faces), 0 if view["market"] else 1):
        if later and turns >= len(when):
            lines.insert(0, f"{later.name}, Market in {turns} turns: {later.price_list}")
    if coming := next(iter(next_colonies(view, faces)), None):
        lines.insert(0, f"{coming.name} flips next. Orbital: {coming.encounters['orbital'].about}")
    return lines
