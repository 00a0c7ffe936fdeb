"""What each thing on the table says about itself, and the rule that it links to."""

from dataclasses import dataclass, replace

from driftdeck.engine.presenter import View, join
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.faces import CardFace, ColonyFace, Faces
from driftdeck.games.spaceshipped.text.forecast import TOO_SMALL, PriceTag
from driftdeck.games.spaceshipped.text.prices import Quote, coming_markets

MARKETS_ON_A_CARD = 2
RISKS = {
    "debt": "That would put you in debt.",
    "refused": "You cannot afford that.",
    "damage": "You would pay part of that in damage.",
    "fatal": "The debt would destroy your ship.",
}


@dataclass(frozen=True)
class ShownCard:
    """A card where it lies now. `later` is its Resource's quote at the next Markets, with each one's trend."""

    id: str
    label: str
    tip: str
    rule: str
    tag: PriceTag | None
    later: tuple[tuple[Quote, str], ...] = ()


def trend(price: int, now: int) -> str:
    return "up" if price > now else "down" if price < now else ""


def turns_away(turns: int) -> str:
    return ("now", "next turn")[turns] if turns < 2 else f"in {turns} turns"


def hull_left(view: View) -> int:
    return int(min(view["condition"], view["hull"] - view.get("breach", 0)))


def spent_text(view: View, faces: Faces, card: str) -> str:
    """Says which of the card's limits have been met. Empty if none has."""
    triggers = enumerate((call for call in faces.cards[card].abilities if call.word == "when"), 1)
    limits = {call.name(2): None for number, call in triggers if f"{card} {number}" in view.get("spent", ())}
    return " ".join(f"Its “{limit}” has been used." for limit in limits)


class Tips:
    def __init__(self, view: View, faces: Faces, tags: dict[str, PriceTag]) -> None:
        self._view = view
        self._faces = faces
        self._tags = tags
        self._markets = [market for market in coming_markets(view, faces) if market]

    def cards(self, place: str) -> list[ShownCard]:
        """Those of a row, the cargo or the ship, by the place's name in the view."""
        describe = {"upgrade_row": self._on_offer, "installed": self._installed}.get(place, self._item)
        return [describe(self._faces.cards[card]) for card in self._view[place]]

    def prices(self, good: str) -> str:
        known = [f"{at.quotes[good]} at {at.colony.name} {turns_away(at.turns_away)}" for at in self._markets]
        return f"{self._faces.goods[good].name}: {join(known) or 'no Market is in sight'}."

    def _on_offer(self, card: CardFace) -> ShownCard:
        rivals = [self._faces.cards[each] for each in self._view["installed"]]
        old = [each.name for each in rivals if each.type == card.type]
        free = not old or (card.type == "Equipment" and self._view["second_slot"] and len(old) == 1)
        effect = "It would fill your free slot." if free else f"It would replace {join(old, 'or')}."
        rule, tag = "SS-13", self._tags.get(card.id)
        if tag and tag.note == TOO_SMALL:
            rule, effect = "SS-14", "You cannot install it, because it carries less than your Ship."
        elif card.type == "Ship":
            effect += " A new Ship comes fully repaired."
        effect += f" Its other end is {card.item.name}. {spent_text(self._view, self._faces, card.id)}".rstrip()
        return self._shown(card, f"{card.name}, in the Upgrade row", rule, card.about, effect)

    def _installed(self, card: CardFace) -> ShownCard:
        idle = f"The {card.item.name} at its other end does nothing while it is installed."
        return self._shown(
            card,
            f"{card.name}, installed",
            "SS-32",
            card.about,
            f"{spent_text(self._view, self._faces, card.id)} {idle}".lstrip(),
        )

    def _item(self, card: CardFace) -> ShownCard:
        held, good = card.id in self._view["cargo"], card.item.id
        label = f"{card.as_item}, in the {'cargo' if held else 'Resource row'}"
        if good == "crystal":
            fate = "It cannot be sold." if held else "If it leaves the end of this row, the Enemy closes in."
            what, rule, later = f"A Xeno Crystal: {CRYSTALS_TO_END} in your cargo win the game. {fate}", "SS-26", []
        else:
            later = [at.quotes[good] for at in self._markets if 0 < at.turns_away <= MARKETS_ON_A_CARD]
            ahead = f" The next Markets pay {', then '.join(map(_pay, later))}." if later else ""
            what, rule = f"{card.item.name}, a Resource to sell at a profit.{ahead}", "SS-12" if held else "SS-11"
        back = self._faces.colonies.get(self._view["known_backs"].get(card.id))
        sides = f"Other end, at {money(card.cost)}: {card.about} {_back(back)}".rstrip()
        tag = self._tags.get(card.id)
        trends = tuple((quote, trend(quote.sell, tag.amount) if tag and tag.verb else "") for quote in later)
        return replace(self._shown(card, label, rule, what, sides), later=trends)

    def _shown(self, card: CardFace, label: str, rule: str, what: str, more: str) -> ShownCard:
        tag = self._tags.get(card.id)
        risk = f"It costs {tag.price}. {RISKS[tag.risk]}" if tag and tag.risk else ""
        tip = " ".join(filter(None, (what, risk, more)))
        return ShownCard(card.id, f"{label}. {tag}." if tag else f"{label}.", tip, rule, tag)


def _pay(quote: Quote) -> str:
    return "nothing (closed)" if quote.closed else str(replace(quote, buy=quote.sell))


def _back(colony: ColonyFace | None) -> str:
    if colony is None:
        return ""
    orbital, planetside = (each.about for each in colony.encounters.values())
    return f"Back: {colony.name} ({colony.price_list}). Orbital: {orbital} Planetside: {planetside}"
