"""SpaceShipped as people see it."""

from collections.abc import Sequence
from typing import Any

from driftdeck.engine.events import Facts
from driftdeck.engine.ids import id_of
from driftdeck.engine.presenter import Line, Names, Picks, Presenter, Region, ScorePart, View, counted
from driftdeck.engine.result import Result
from driftdeck.engine.state import Seen
from driftdeck.games.spaceshipped.content.schema import Content
from driftdeck.games.spaceshipped.game import ShippedRules
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END, DEBT_LIMIT, LAST_TURN
from driftdeck.games.spaceshipped.rules import wealth_and_condition
from driftdeck.games.spaceshipped.text.cards import money, option_texts, sentence
from driftdeck.games.spaceshipped.text.faces import Faces
from driftdeck.games.spaceshipped.text.forecast import (
    Tag,
    colony_slots,
    coming_markets,
    enemy_news,
    next_colonies,
    price_tags,
)
from driftdeck.games.spaceshipped.text.log import SHIFT, THREADS, Wording, outcome_text
from driftdeck.games.spaceshipped.text.tips import Tips, trend
from driftdeck.games.spaceshipped.ui.picks import build_picks

ASKED_OF = {"take": ("resource_row", "Take free"), "lose": ("cargo", "Give up")}
VERDICTS = {
    wealth_and_condition.TWO_CRYSTALS: "Two Xeno Crystals are safe in the hold.",
    wealth_and_condition.DESTROYED: "The hull gave way, and the ship was destroyed.",
    wealth_and_condition.ENEMY_WON: "The Enemy captured two Xeno Crystals first.",
    wealth_and_condition.CORNERED: "With no Crystal left in any row, the Enemy hunted the ship down.",
    wealth_and_condition.TURN_LIMIT: f"Turn {LAST_TURN} ended without two Xeno Crystals in the hold.",
}


class ShippedPresenter(Presenter):
    def __init__(self, rules: ShippedRules, content: Content) -> None:
        self._book = rules.book
        self._rulings = rules.deck.rulings
        self._content = content
        self._faces = Faces(content)
        self._words = Wording(rules.deck, self._faces)

    def constants(self) -> dict[str, Any]:
        return {
            "faces": self._faces,
            "wealth_max": self._content.wealth_max,
            "crystal_price": self._content.crystal_price,
            "stages": self._content.enemy,
            "rulings": self._rulings,
            "debt_limit": DEBT_LIMIT,
            "crystals_to_end": CRYSTALS_TO_END,
            "money": money,
            "outcome_text": outcome_text,
            "trend": trend,
        }

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        faces = self._faces
        tips = Tips(view, faces, self._tags(view))
        prices = {good: tips.prices(good) for good in faces.resources}
        slots = {"view": view, "slots": colony_slots(view, faces)}
        return {
            "gauges": Region("gauges", {"view": view}),
            "hold": Region("hold", {"cards": tips.cards("cargo"), "view": view, "crystals": self._crystals(view)}),
            "colonies": Region("colonies", slots),
            "turn": Region("this_turn", {**slots, "options": self._options(view), "ahead": next_colonies(view, faces)}),
            "upgrades": Region("upgrades", {"cards": tips.cards("upgrade_row"), "view": view}),
            "ship": Region("ship", {"cards": tips.cards("installed"), "view": view}),
            "prices": Region("prices", {"view": view, "markets": coming_markets(view, faces), "tips": prices}),
            "resources": Region("resources", {"cards": tips.cards("resource_row"), "view": view}),
            "enemy": Region("enemy", {"view": view, "news": enemy_news(view, faces)}),
        }

    def whose_turn(self, view: View) -> int | None:
        return 0

    def prompt(self, view: View, names: Names) -> str:
        return self._words.prompt(view, names)

    def picks(self, seen: Seen, names: Names) -> Picks:
        return build_picks(seen, self._book)

    def label(self, seen: Seen, move: int, names: Names) -> str:
        return self._words.label(seen.view(), self._book.at(move))

    def line(self, event: Facts, names: Names) -> Line | None:
        return self._words.line(event, names)

    def retell(self, events: Sequence[Facts], names: Names) -> Line:
        return self._words.shift(events) if THREADS[events[0]["kind"]] == SHIFT else super().retell(events, names)

    def text_board(self, view: View, names: Names) -> list[str]:
        faces, enemy = self._faces, view["enemy"]
        cards, tags = faces.cards, self._tags(view)

        def priced(card: str) -> str:
            return f"{tags[card]}: " if card in tags else ""

        def item(card: str) -> str:
            back = view["known_backs"].get(card)
            return f"    {priced(card)}{cards[card].as_item}" + (f", back {faces.colonies[back].name}" if back else "")

        return [
            f"Turn {view['turn']}. Wealth {money(view['wealth'])} of {money(self._content.wealth_max)}. "
            f"Condition {view['condition']} of {view['hull'] + view['shields']} "
            f"(hull {view['hull']}, {counted(view['shields'], 'shield')}).",
            f"{self._crystals(view)} of the {CRYSTALS_TO_END} Xeno Crystals that win are in the cargo. "
            f"One costs {money(self._content.crystal_price)}.",
            f"Enemy value {enemy['value']}, with {len(enemy['captured'])} of {CRYSTALS_TO_END} Crystals. "
            f"At 0 {'you lose' if enemy['captured'] else 'it captures one'}. "
            f"{enemy_news(view, faces)}".rstrip(),
            *self._colony_lines(view),
            "Upgrade row",
            *(f"    {priced(card)}{cards[card].about} Item: {cards[card].item.name}." for card in view["upgrade_row"]),
            "Resource row (the last leaves next)",
            *map(item, view["resource_row"]),
            "Installed",
            *(f"    {cards[card].about}" for card in view["installed"]),
            f"Cargo {len(view['cargo'])} of {view['capacity']}",
            *map(item, view["cargo"]),
        ]

    def verdict(self, result: Result, names: Names) -> str:
        return VERDICTS.get(result.reason, "The voyage was given up.")

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        crystals = self._crystals(view)
        return [ScorePart("Xeno Crystals in the hold", crystals), ScorePart(f"Ended on turn {view['turn']}", 0)]

    def _tags(self, view: View) -> dict[str, Tag]:
        """A card that an encounter offers or demands says so, in place of its price."""
        tags, question = price_tags(view, self._faces, self._rulings), view["question"]
        if question is None or question["kind"] not in ASKED_OF:
            return tags
        place, note = ASKED_OF[question["kind"]]
        wanted = self._words.effect(question["step"]).name(0)
        goods = self._faces.resources if wanted == "any" else [id_of(wanted)]
        return tags | {card: Tag("", 0, note) for card in view[place] if self._faces.cards[card].item.id in goods}

    def _crystals(self, view: View) -> int:
        return sum(self._faces.cards[card].item.id == "crystal" for card in view["cargo"])

    def _options(self, view: View) -> list[str]:
        question = view["question"]
        if question is None or question["kind"] != "choose":
            return []
        return [sentence(text) for text in option_texts(self._words.effect(question["step"]))]

    def _colony_lines(self, view: View) -> list[str]:
        lines = []
        when = {"orbital": "in 2 turns", "planetside": "next turn", "market": "now"}
        for role, colony in colony_slots(view, self._faces).items():
            if colony is None:
                continue
            lines.append(f"{colony.name}, Market {when[role]}: {colony.price_list}")
            if role != "market":
                lines.append(f"    {role.capitalize()} this turn: {colony.encounters[role].about}")
            if role == "orbital":
                lines.append(f"    Planetside next turn: {colony.encounters['planetside'].about}")
        for turns, later in enumerate(coming_markets(view, self._faces), 0 if view["market"] else 1):
            if later and turns >= len(when):
                lines.insert(0, f"{later.name}, Market in {turns} turns: {later.price_list}")
        if coming := next(iter(next_colonies(view, self._faces)), None):
            lines.insert(0, f"{coming.name} flips next. Orbital: {coming.encounters['orbital'].about}")
        return lines
