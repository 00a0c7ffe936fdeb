"""The table as plain lines."""

from driftdeck.engine.presenter import View, counted
from driftdeck.games.spaceshipped.content.schema import Content
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.faces import Faces
from driftdeck.games.spaceshipped.text.forecast import PriceTag, colony_slots, encounters_met, enemy_news, next_colonies
from driftdeck.games.spaceshipped.text.prices import Market, coming_markets
from driftdeck.games.spaceshipped.text.tips import hull_left, spent_text, turns_away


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
        f"(hull {view['hull']}, {counted(view['shields'], 'shield')})."
        + (f" The hull is breached: {hull_left(view)} is left." if view.get("breach") else ""),
        f"{faces.crystals_in(view['cargo'])} of the {CRYSTALS_TO_END} Xeno Crystals that win are in the cargo. "
        f"One costs {money(content.crystal_price)}.",
        f"Enemy value {enemy['value']}, with {len(enemy['captured'])} of {CRYSTALS_TO_END} Crystals. "
        f"At 0 {'you lose' if enemy['captured'] else 'it captures one'}. "
        f"{enemy_news(view, faces)}".rstrip(),
        *_enemy_lines(view, faces),
        *_colony_lines(view, faces),
        "Upgrade row",
        *(f"    {priced(card)}{cards[card].about} Item: {cards[card].item.name}." for card in view["upgrade_row"]),
        "Resource row (the last leaves next)",
        *map(item, view["resource_row"]),
        "Installed",
        *(f"    {cards[card].about} {spent_text(view, faces, card)}".rstrip() for card in view["installed"]),
        f"Cargo {len(view['cargo'])} of {view['capacity']}",
        *map(item, view["cargo"]),
    ]


def _enemy_lines(view: View, faces: Faces) -> list[str]:
    first, second = faces.enemy(view)
    strike = f" When it captures: {first.text}" if first.text else ""
    abilities = [f"    {stage.name}: {stage.ability}" for stage in (first, second) if stage.ability]
    drawn = f"The Enemy is {first.name}, then {second.name} from {second.start}.{strike}"
    return [drawn, *abilities] if "enemy_card" in view else abilities


def _colony_lines(view: View, faces: Faces) -> list[str]:
    def heading(market: Market) -> str:
        prices = ", ".join(f"{faces.goods[good].name} {quote}" for good, quote in market.quotes.items())
        return f"{market.colony.name}, Market {turns_away(market.turns_away)}: {prices}"

    lines, met = [], encounters_met(view, faces)
    slots = {role: colony for role, colony in colony_slots(view, faces).items() if colony}
    markets = {each.colony.id: each for each in reversed(coming_markets(view, faces)) if each}
    if coming := next(iter(next_colonies(view, faces)), None):
        lines.append(f"{coming.name} flips next. Orbital: {coming.encounters['orbital'].about}")
    lines += [heading(market) for market in markets.values() if market.colony not in slots.values()]
    for role, colony in slots.items():
        lines.append(
            heading(markets[colony.id])
            if colony.id in markets
            else f"{colony.name}, no Market in sight: {colony.price_list}"
        )
        if role != "market":
            lines.append(f"    {role.capitalize()} this turn: {met[role].about}")
        if role == "orbital":
            lines.append(f"    Planetside next turn: {colony.encounters['planetside'].about}")
    return lines
