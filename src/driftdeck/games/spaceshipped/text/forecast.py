"""What a view says of the turn so far and of the turns to come, for the table and the terminal to share."""

from collections.abc import Iterator
from dataclasses import dataclass

from driftdeck.engine.presenter import View
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END
from driftdeck.games.spaceshipped.model.position import FULL_ROW
from driftdeck.games.spaceshipped.model.rulings import Rulings
from driftdeck.games.spaceshipped.rules.shift import upgrades_wanted
from driftdeck.games.spaceshipped.rules.wealth_and_condition import debt_damage
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.faces import REARRANGING, ColonyFace, Encounter, Faces, uses
from driftdeck.packs.effects import Calls

BEFORE_MARKET = ("upkeep", "orbital", "planetside")
TOO_SMALL = "Too small"  # SS-14
ROLES = ("orbital", "planetside", "market")


@dataclass(frozen=True)
class PriceTag:
    """A card's price now. `note` stands in for it if the card cannot be traded.

    `risk` is what paying it would bring: debt, damage, or a fatal amount of damage; or that it is refused.
    """

    verb: str
    amount: int
    note: str = ""
    risk: str = ""

    @property
    def price(self) -> str:
        return money(self.amount)

    def __str__(self) -> str:
        return self.note or f"{self.verb} {self.price}"


@dataclass(frozen=True)
class Forecast:
    """One Shift: the Colony row after it, and the items that left the Resource row. None has not been seen."""

    colonies: list[ColonyFace | None]
    items: list[str | None]
    capture: bool


def colony_slots(view: View, faces: Faces) -> dict[str, ColonyFace | None]:
    """The Colony in each role. In the middle of a Shift the left places are empty."""
    row = [faces.colonies[colony] for colony in view["colony_row"]]
    return dict(zip(ROLES, [None] * (FULL_ROW - len(row)) + row, strict=True))


def encounters_met(view: View, faces: Faces) -> dict[str, Encounter]:
    """This turn's, by phase, wherever their Colonies have gone since."""
    colonies = colony_slots(view, faces) | {phase: faces.colonies[each] for phase, each in view.get("met", {}).items()}
    return {phase: colony.encounters[phase] for phase in ROLES[:2] if (colony := colonies[phase])}


def abilities(view: View, faces: Faces, after_capture: bool = False) -> Calls:
    """The Enemy's, and those of the installed cards."""
    stage = faces.enemy(view)[1 if after_capture else view["enemy"]["stage"]]
    return stage.each_turn + tuple(call for card in view["installed"] for call in faces.cards[card].abilities)


def effects_met(colonies: list[ColonyFace | None]) -> Calls:
    """Those that are in sight, of the turn with that Colony row."""
    met = (colony.encounters[phase] for phase, colony in zip(ROLES[:2], colonies, strict=False) if colony)
    return tuple(call for encounter in met for call in encounter.effects)


def coming_shifts(view: View, faces: Faces) -> Iterator[Forecast]:
    """SS-19 to SS-24 on the faces seen, with no more trades or effects. It ends when the Enemy would win."""
    backs = view["known_backs"]
    fronts = {colony: card for card, colony in backs.items()}
    colonies = [(fronts.get(colony), colony) for colony in view["colony_row"]]
    upgrades, resources = ([(card, backs.get(card)) for card in view[row]] for row in ("upgrade_row", "resource_row"))
    value, captured = view["enemy"]["value"], len(view["enemy"]["captured"])

    for _ in range(len(faces.cards) if view["to_act"] else 0):
        if len(colonies) == FULL_ROW:  # If not, a capture has stopped this Shift in step 3.
            upgrades.insert(0, colonies.pop())
            while colonies and len(upgrades) < upgrades_wanted(faces.rulings):
                upgrades.insert(0, colonies.pop())
            resources.insert(0, upgrades.pop())
        items: list[str | None] = []
        captured_before = captured
        while len(colonies) < FULL_ROW and captured < CRYSTALS_TO_END:
            if not resources and not upgrades:
                return
            front, back = (resources or upgrades).pop()
            items.append(front and faces.cards[front].item.id)
            if items[-1] == "crystal":
                value -= 1
            if value:
                colonies.insert(0, (front, back))
            else:
                value, captured = faces.enemy(view)[1].start, captured + 1
        lost = captured == CRYSTALS_TO_END
        row = [] if lost else [faces.colonies.get(back) for _, back in colonies]
        yield Forecast(row, items, captured > captured_before)
        if lost:
            return


def next_colonies(view: View, faces: Faces) -> list[ColonyFace | None]:
    """Next turn's Colony row. Empty if there would be no next turn."""
    return next((shift.colonies for shift in coming_shifts(view, faces)), [])


def enemy_news(view: View, faces: Faces) -> str:
    """When the next Crystal leaves the Resource row. Empty if an unseen item is ahead, or cards may move."""
    ahead = abilities(view, faces) + (
        effects_met(list(colony_slots(view, faces).values())) if view["phase"] in BEFORE_MARKET else ()
    )
    for number, shift in enumerate(coming_shifts(view, faces), 1):
        if uses(ahead, *REARRANGING) and (number > 1 or view["phase"] in BEFORE_MARKET):
            break
        if "crystal" in shift.items:
            when = "when this turn ends" if number == 1 else f"in {number} turns"
            unsure = " (may change)" * uses(ahead, "enemy")
            return f"{'Captures' if shift.capture else 'Drops'} {when}{unsure}."
        ahead += effects_met(shift.colonies)
        if None in shift.items:
            break
    return ""


def price_tags(view: View, faces: Faces) -> dict[str, PriceTag]:
    """By card, for those in the Upgrade row, the Resource row and the cargo."""
    market = view["market"]
    if market is None or not view["to_act"]:
        return {}
    own_cargo = max(faces.cards[card].cargo for card in view["installed"] if faces.cards[card].type == "Ship")

    def tag(card: str, good: str, verb: str, price: int) -> PriceTag:
        note = "Traded" if card in market["traded"] else "Closed" if good in market["closed"] else ""
        if not note and good == "ship" and faces.cards[card].cargo < own_cargo:
            note = TOO_SMALL
        return PriceTag(verb, price, note, "" if note or verb == "Sell" else _risk(view, price, faces.rulings))

    offers = market["upgrades"].items()
    tags = {card: tag(card, faces.cards[card].type.lower(), "Install", price) for card, price in offers}
    for place, side in (("resource_row", "buy"), ("cargo", "sell")):
        for card in view[place]:
            if (item := faces.cards[card].item.id) in market[side]:
                tags[card] = tag(card, item, side.capitalize(), market[side][item])
    return tags


def _risk(view: View, price: int, rulings: Rulings) -> str:
    """SS-5, SS-7."""
    if price == 0 or price <= view["wealth"]:
        return ""
    damage = debt_damage(view["wealth"], price)
    if damage and not rulings.pay_with_damage:
        return "refused"
    return "fatal" if damage >= view["condition"] else "damage" if damage else "debt"
