"""The game as plain lines, for a terminal or a screen reader."""

from driftdeck.engine.presenter import Names, View, counted
from driftdeck.games.planet_plunder.text.cards import PrintedCard, in_order
from driftdeck.games.planet_plunder.text.log import Wording


def text_board(view: View, names: Names, cards: dict[str, PrintedCard], target: int) -> list[str]:
    words = Wording(cards, names)
    piles = f"Draw pile {view['draw_pile']}, discards {len(view['discards'])}"
    lines = [f"Round {view['round']}. First to {target} points. {piles}."]
    for seat, player in enumerate(view["players"]):
        sets = ", ".join(_set_text(cards[planet], each) for planet, each in player["sets"].items())
        points, held = counted(player["points"], "point"), counted(player["hand_size"], "card")
        lines.append(f"Seat {seat}, {names.subject(seat)}: {points}, {held} in hand")
        details = {
            "Table": sets,
            "Bank": words.listing(player["bank"]),
            "Known to hold": words.listing(player["known_cards"]),
            "Secret planet": words.name(player["secret"]),
        }
        lines += [f"    {title}: {text}" for title, text in details.items() if text]
    if view["hand"] is not None:
        lines.append(f"Your hand: {words.listing(in_order(view['hand'], cards)) or 'empty'}")
        lines += [f"    {card.name}: {card.text}" for card in cards.values() if card.id in view["hand"]]
    return lines


def _set_text(card: PrintedCard, held: dict[str, int]) -> str:
    shields = f" ({counted(held['shields'], 'shield')})" if held["shields"] else ""
    return f"{card.name} {held['areas']}/{card.areas}{shields}"
