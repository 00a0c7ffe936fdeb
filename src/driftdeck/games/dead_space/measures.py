# compiled
"""What the balance lab measures in Dead Space."""

from typing import final

from mypy_extensions import i64

from driftdeck.engine.measures import OUT_OF_REACH, Measures
from driftdeck.engine.moves import MoveNumber
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.content.schema import Content
from driftdeck.games.dead_space.game import DeadSpaceRules
from driftdeck.games.dead_space.model.moves import AT, CARD
from driftdeck.games.dead_space.model.pile import Pile
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.steps import ACTING


@final
class DeadSpaceMeasures(Measures[DeadSpacePosition]):
    """A base is unhurt for most of a game, so the lead is judged as the search bot judges it."""

    def __init__(self, rules: DeadSpaceRules, content: Content) -> None:
        super().__init__(2, "round", "Chance of winning in %, as the bots estimate it")
        self.rules = rules
        cards, factions = [card.name for card in content.cards], [faction.name for faction in content.factions]
        self.factions = self.things("factions", "Factions", factions, "led the {}", True)
        self.opening = self.things("opening_hand", "Cards in the opening hand", cards, "opened with {} in hand", True)
        self.played = self.things("cards_played", "Cards played", cards, "played {}")
        self.income = self.curve("income", "Credits at the count")
        self.units = self.curve("units", "Units on the board")
        catalogue = rules.catalogue
        across = "Row, from the first player's base"
        self.attacks = self.heat_map("attacks", "Where attacks land", across, catalogue.length, catalogue.width)
        self.hands_seen: i64 = 0

    def round(self, position: DeadSpacePosition) -> i64:
        return position.round()

    def standing(self, position: DeadSpacePosition, seat: Seat) -> i64:
        return int(100.0 * self.rules.estimate(position, seat) + 0.5)

    def begin(self, position: DeadSpacePosition) -> None:
        self.hands_seen = 0
        for side in position.sides:
            self.factions.add(side.seat, side.faction)
            for card in range(self.played.width):
                self.opening.put(side.seat, card, OUT_OF_REACH)
                self.played.put(side.seat, card, OUT_OF_REACH)
            self._bring(side.seat, side.hand)
            self._bring(side.seat, side.pile)

    def before(self, position: DeadSpacePosition, seat: Seat, move: MoveNumber) -> None:
        if seat == self.hands_seen:  # at its first decision, when each side has drawn as many cards as the other
            self.hands_seen += 1
            hand = position.sides[seat].hand
            for index in range(hand.size):
                self.opening.add(seat, hand.at(index))
        book = self.rules.book
        verb = book.verb(move)
        if verb == CARD:
            self.played.add(seat, book.thing(move))
        elif verb == AT and position.pending == ACTING:
            target = position.rival(seat).unit(book.thing(move))
            self.attacks.mark(target.row, target.column)

    def end_round(self, position: DeadSpacePosition) -> None:
        for side in position.sides:
            self.income.put(side.seat, 0, side.last_count())
            self.units.put(side.seat, 0, len(side.units) - 1)

    def _bring(self, seat: Seat, cards: Pile) -> None:
        for index in range(cards.size):
            self.opening.put(seat, cards.at(index), 0)
            self.played.put(seat, cards.at(index), 0)


def measures(rules: DeadSpaceRules, content: Content) -> DeadSpaceMeasures:
    return DeadSpaceMeasures(rules, content)
