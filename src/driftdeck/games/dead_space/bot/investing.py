# compiled
"""What search buys in Money Bags unless it finds better: the basket of cards that does most for its income."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import first, only
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import shopping
from driftdeck.games.dead_space.bot.investment_values import LATE, SPRINT, WHOLE, Values
from driftdeck.games.dead_space.model.abilities import DRAW, INCOME, KEEP
from driftdeck.games.dead_space.model.cards import BASE_LINE, EVENT, UPGRADE, Card
from driftdeck.games.dead_space.model.moves import CARD, GRANT_FROM, MoveBook
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.rules.buying import grant_price, price_of
from driftdeck.games.dead_space.rules.turns import keeping_capacity, usual_total

SPRINT_SLACK: Final = 3  # the percentage of the target that dice, kills and moves may yet bring


@final
class Holdings:
    """What a side has as it goes shopping. `backlog` is the cost of the producers in its hand."""

    def __init__(self, position: DeadSpacePosition, side: Side) -> None:
        self.position = position
        self.side = side
        self.price = i64(int(position.catalogue.usual_cost))
        self.income = shopping.usual_income(position, side)
        self.capacity = keeping_capacity(position, side)
        self.garrisoned = shopping.garrisoned_lines(position, side)
        self.draws = usual_total(side, DRAW)
        self.mobile_units: i64 = 0
        for unit in side.units:
            self.mobile_units += i64(unit.card.is_mobile)
        self.event_values: dict[int, int] = {}
        self.backlog: i64 = 0
        for index in range(side.hand.size):
            card = position.catalogue.cards[side.hand.at(index)]
            if card.kind != EVENT and card.can(INCOME):
                self.backlog += card.cost

    def event_value(self, card: Card) -> i64:
        """Worked out once, as every basket asks."""
        if card.number not in self.event_values:
            self.event_values[card.number] = shopping.event_value(self.position, self.side, card)
        return self.event_values[card.number]


@final
class Basket:
    """Cards to pay for this turn, and how they would leave the side. `worth` includes the credits that it keeps."""

    def __init__(self, holdings: Holdings, values: Values) -> None:
        self.holdings = holdings
        self.values = values
        self.cards: list[Card] = []
        self.credits = holdings.side.credits
        self.capacity = holdings.capacity
        self.garrisoned = holdings.garrisoned
        self.draws = holdings.draws
        self.mobile_units = holdings.mobile_units
        self.worth: i64 = min(self.credits, self.capacity) * values.kept

    def price(self, card: Card) -> i64:
        return price_of(self.holdings.position, self.holdings.side, card)

    def gain(self, card: Card) -> i64:
        holdings, values, capacity = self.holdings, self.values, self._capacity_with(card)
        gain = (min(self.credits - self.price(card), capacity) - min(self.credits, self.capacity)) * values.kept
        if card.can(DRAW):
            gain += self._drawing_gain(card)
        if card.kind == EVENT:
            if card.can(INCOME) or card.can(DRAW) or card.can(KEEP):
                return gain + card.usual(INCOME) * values.windfall
            return gain + holdings.event_value(card)
        gain += card.usual(INCOME) * WHOLE + (capacity - self.capacity) * values.capacity
        if not card.is_plain:
            gain += card.worth * values.card
        line_credits = holdings.position.catalogue.line_credits
        if card.is_mobile:
            share = max(values.mobile_unit - self.mobile_units * values.crowding, i64(0))
            if card.lines != only(BASE_LINE):
                share += values.forward
            return gain + line_credits * share + card.attack * values.attack
        if card.kind == UPGRADE:
            return gain + (values.attack if self.mobile_units else 0)
        return gain + (line_credits * WHOLE if card.lines & ~self.garrisoned else 0)

    def add(self, card: Card) -> None:
        self.worth += self.gain(card)
        self.cards.append(card)
        self.credits -= self.price(card)
        self.capacity = self._capacity_with(card)
        if card.kind != EVENT:
            self.draws += card.usual(DRAW)
        if card.is_mobile:
            self.mobile_units += 1
        elif card.kind != EVENT and card.kind != UPGRADE and card.lines & ~self.garrisoned:
            self.garrisoned |= only(first(card.lines & ~self.garrisoned))

    def fill(self, cards: list[Card]) -> None:
        """Takes from `cards` whichever gains most for its cost, until none gains anything."""
        while True:
            best: Card | None = None
            most: i64 = 0
            for card in cards:
                if self.price(card) <= self.credits:
                    rate = self.gain(card) * WHOLE // (self.price(card) + 1)
                    if rate > most:
                        best, most = card, rate
            if best is None:
                return
            cards.remove(best)
            self.add(best)

    def _capacity_with(self, card: Card) -> i64:
        return min(self.capacity + card.usual(KEEP), self.holdings.position.catalogue.most_kept)

    def _drawing_gain(self, card: Card) -> i64:
        """Cards are worth less to a side that draws plenty already, or has no time to pay for those that it has."""
        holdings, values = self.holdings, self.values
        plenty = max(holdings.backlog * values.backlog + self.draws * holdings.price * values.extra_draws, i64(0))
        need = WHOLE * WHOLE * holdings.income // (WHOLE * holdings.income + plenty + 1)
        value = values.card if card.kind == EVENT else values.drawing
        return min(card.usual(DRAW), holdings.side.pile.size) * holdings.price * value * need // WHOLE


def purchase(position: DeadSpacePosition, book: MoveBook, moves: MoveList) -> MoveNumber:
    """The best basket's first unit or upgrade; else a marker, with credits that would be lost; else `NO_MOVE`."""
    basket = _plan(position, book, moves, events_only=False)
    for card in basket.cards:
        if card.kind != EVENT:
            return book.move(CARD, card.number)
    for unit in position.mover().units:
        move = book.move(GRANT_FROM, unit.number)
        if basket.mobile_units and moves.holds(move) and grant_price(unit) <= basket.credits - basket.capacity:
            return move
    return NO_MOVE


def event(position: DeadSpacePosition, book: MoveBook, moves: MoveList) -> MoveNumber:
    """The best basket's first event, or `NO_MOVE`."""
    cards = _plan(position, book, moves, events_only=True).cards
    return book.move(CARD, cards[0].number) if cards else NO_MOVE


def _plan(position: DeadSpacePosition, book: MoveBook, moves: MoveList, events_only: bool) -> Basket:
    """Goes all out for the next count if that could win. Until then, its values shift as the target nears."""
    catalogue, side = position.catalogue, position.mover()
    cards: list[Card] = []
    for index in range(side.hand.size):
        card = catalogue.cards[side.hand.at(index)]
        if (card.kind == EVENT or not events_only) and moves.holds(book.move(CARD, card.number)):
            cards.append(card)
    holdings, keeping_counts = Holdings(position, side), not catalogue.counts_earnings
    secured = holdings.income + (0 if keeping_counts else side.earned)
    short = catalogue.target * (WHOLE - SPRINT_SLACK) // WHOLE - secured - side.windfall
    sprint = _best_basket(holdings, Values(SPRINT, keeping_counts), cards)
    if sprint.worth >= short * WHOLE:
        return sprint
    stage = min(3 * LATE * secured // (2 * catalogue.target), i64(LATE))  # late from two thirds of the target
    return _best_basket(holdings, Values(stage, keeping_counts), cards)


def _best_basket(holdings: Holdings, values: Values, cards: list[Card]) -> Basket:
    """Tries each card as the first, since a dear one may be worth more than the bargains that would crowd it out."""
    best = Basket(holdings, values)
    for index in range(len(cards)):
        basket, card = Basket(holdings, values), cards[index]
        if (index == 0 or card is not cards[index - 1]) and basket.gain(card) > 0:
            basket.add(card)
            basket.fill(cards[:index] + cards[index + 1 :])
            if basket.worth > best.worth:
                best = basket
    return best
