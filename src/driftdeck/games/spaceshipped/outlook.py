"""What a view says of the turn so far and of the turns to come, for the table and the terminal to share."""

from dataclasses import dataclass

from driftdeck.engine.presenter import View
from driftdeck.games.spaceshipped.cardtext import money
from driftdeck.games.spaceshipped.faces import ColonyFace, Faces
from driftdeck.games.spaceshipped.table import FULL_ROW

MARKETS_SHOWN = 5
ROLES = ("orbital", "planetside", "market")


@dataclass(frozen=True)
class Tag:
    """A card's price now. `note` stands in for it if the card cannot be traded."""

    verb: str
    price: str
    note: str = ""

    def __str__(self) -> str:
        return self.note or f"{self.verb} {self.price}"


def colony_slots(view: View, faces: Faces) -> dict[str, ColonyFace | None]:
    """The Colony in each role. In the middle of a Shift the left places are empty."""
    row = [faces.colonies[colony] for colony in view["colony_row"]]
    return dict(zip(ROLES, [None] * (FULL_ROW - len(row)) + row, strict=True))


def coming_markets(view: View, faces: Faces) -> list[ColonyFace | None]:
    """In the order in which they open, if no card leaves the Resource row. None is one that has not been seen."""
    backs = [view["known_backs"].get(card) for card in reversed(view["resource_row"])]
    return [faces.colonies.get(colony) for colony in [*reversed(view["colony_row"]), *backs][:MARKETS_SHOWN]]


def shifts_to_next_crystal(view: View, faces: Faces) -> int | None:
    row = [faces.cards[card].item.id for card in reversed(view["resource_row"])]
    return row.index("crystal") + 1 if "crystal" in row else None


def price_tags(view: View, faces: Faces) -> dict[str, Tag]:
    """By card, for those in the Upgrade row, the Resource row and the cargo."""
    market = view["market"]
    if market is None or not view["to_act"]:
        return {}

    def tag(card: str, good: str, verb: str, price: int) -> Tag:
        note = "Traded" if card in market["traded"] else "Closed" if good in market["closed"] else ""
        return Tag(verb, money(price), note)

    tags = {
        card: tag(card, faces.cards[card].type.lower(), "Install", price) for card, price in market["upgrades"].items()
    }
    for place, side in (("resource_row", "buy"), ("cargo", "sell")):
        for card in view[place]:
            if (item := faces.cards[card].item.id) in market[side]:
                tags[card] = tag(card, item, side.capitalize(), market[side][item])
    return tags
