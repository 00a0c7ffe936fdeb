# compiled
"""What the balance lab measures in SpaceShipped."""

from typing import final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.measures import OUT_OF_REACH, Measures
from driftdeck.engine.rules import Seat
from driftdeck.games.spaceshipped.content.schema import Content
from driftdeck.games.spaceshipped.game import SpaceShippedRules
from driftdeck.games.spaceshipped.model.moves import INSTALL, SELL
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition


@final
class SpaceShippedMeasures(Measures[SpaceShippedPosition]):
    def __init__(self, rules: SpaceShippedRules, content: Content) -> None:
        super().__init__(1, "turn", "Wealth")
        self.book = rules.book
        cards, colonies = [card.name for card in content.cards], [colony.name for colony in content.colonies]
        offered, met = "Upgrades on offer at first", "Colonies in the first row"
        self.offered = self.things("opening_upgrades", offered, cards, "were first offered {}", True)
        self.met = self.things("opening_colonies", met, colonies, "began with {} in sight", True)
        self.installed = self.things("upgrades_installed", "Upgrades installed", cards, "installed {}")
        self.sold = self.totals("resources_sold", "Resources sold", [each.name for each in content.resources])
        self.condition = self.curve("condition", "Ship's condition")

    def round(self, position: SpaceShippedPosition) -> i64:
        return position.turn

    def standing(self, position: SpaceShippedPosition, seat: Seat) -> i64:
        return position.wealth

    def begin(self, position: SpaceShippedPosition) -> None:
        for card in range(position.deck.size):
            if has(position.deck.starting_loadout.cards, card):
                self.offered.put(0, card, OUT_OF_REACH)
                self.met.put(0, position.backs[card], OUT_OF_REACH)
            elif has(position.upgrades.cards, card):
                self.offered.add(0, card)
            elif has(position.colonies.cards, card):
                self.met.add(0, position.backs[card])

    def before(self, position: SpaceShippedPosition, seat: Seat, move: i64) -> None:
        chosen = self.book.at(move)
        if chosen.verb == INSTALL:
            self.installed.add(0, chosen.subject)
        elif chosen.verb == SELL:
            item = position.deck.fronts[chosen.subject].item
            if item < self.sold.width:
                self.sold.add(0, item)

    def end_round(self, position: SpaceShippedPosition) -> None:
        self.condition.put(0, 0, position.condition)

    def end(self, position: SpaceShippedPosition) -> None:
        """A starter is seldom bought back, which is no fault of its own."""
        for card in range(position.deck.size):
            if has(position.deck.starting_loadout.cards, card):
                self.installed.put(0, card, OUT_OF_REACH)


def measures(rules: SpaceShippedRules, content: Content) -> SpaceShippedMeasures:
    return SpaceShippedMeasures(rules, content)
