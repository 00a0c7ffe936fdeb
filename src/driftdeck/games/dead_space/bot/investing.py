# compiled
"""What search buys unless it finds better: the basket of cards that is worth most at its prices."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import first, only
from driftdeck.engine.moves import MoveNumber
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import shopping
from driftdeck.games.dead_space.bot.doctrine import LATE, SPRINT, WHOLE, Doctrine, Prices
from driftdeck.games.dead_space.model.abilities import DRAW, GRANT, INCOME, KEEP, TETHER
from driftdeck.games.dead_space.model.cards import BASE_LINE, EVENT, NOTHING, OUTPOST, UPGRADE, Card
from driftdeck.games.dead_space.model.catalogue import MONEY_BAGS
from driftdeck.games.dead_space.model.moves import CARD, GRANT_FROM, MoveBook
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.rules.buying import grant_price, price_of
from driftdeck.games.dead_space.rules.legal import why_not_grant, why_not_use
from driftdeck.games.dead_space.rules.turns import keeping_capacity, usual_total

LATE_ROUND: Final = 12  # outside Money Bags
SPRINT_SLACK: Final = 3  # the percentage of the target that dice, kills and moves may yet bring


@final
@mypyc_attr(acyclic=True)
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
@mypyc_attr(acyclic=True)
class Basket:
    """Cards to pay for this turn, and how they would leave the side. `worth` includes the credits that it keeps."""

    def __init__(self, holdings: Holdings, prices: Prices) -> None:
        self.holdings = holdings
        self.prices = prices
        self.cards: list[Card] = []
        self.credits = holdings.side.credits
        self.capacity = holdings.capacity
        self.garrisoned = holdings.garrisoned
        self.draws = holdings.draws
        self.mobile_units = holdings.mobile_units
        self.worth: i64 = min(self.credits, self.capacity) * prices.kept

    def price(self, card: Card) -> i64:
        return price_of(self.holdings.position, self.holdings.side, card)

    def gain(self, card: Card) -> i64:
        holdings, prices, capacity = self.holdings, self.prices, self._capacity_with(card)
        gain = (min(self.credits - self.price(card), capacity) - min(self.credits, self.capacity)) * prices.kept
        if card.can(DRAW):
            gain += self._drawing_gain(card)
        if card.kind == EVENT:
            if card.can(INCOME) or card.can(DRAW) or card.can(KEEP):
                return gain + card.usual(INCOME) * prices.windfall
            return gain + holdings.event_value(card) * prices.effect
        gain += card.usual(INCOME) * WHOLE + (capacity - self.capacity) * prices.capacity
        fair, line_credits = card.cost if card.is_plain else card.worth, holdings.position.catalogue.line_credits
        if card.is_mobile:
            share = max(prices.mobile_unit - self.mobile_units * prices.crowding, i64(0))
            if card.lines != only(BASE_LINE):
                share += prices.forward
            gain += fair * prices.fighter + card.attack * prices.attack + card.movement * prices.movement
            return gain + line_credits * share
        if card.kind == UPGRADE:
            is_wanted = self.mobile_units > 0 and shopping.has_user(holdings.side, shopping.upgraded_stat(card))
            return gain + (fair * max(prices.upgrade, i64(1)) if is_wanted else 0)
        if card.can(TETHER) and holdings.position.rival(holdings.side.seat).flag.carrier != NOTHING:
            gain += fair * WHOLE
        if card.can(GRANT):
            gain += fair * prices.shop
        elif card.kind == OUTPOST or not card.is_plain:
            gain += fair * prices.outpost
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
        holdings, prices = self.holdings, self.prices
        plenty = max(holdings.backlog * prices.backlog + self.draws * holdings.price * prices.extra_draws, i64(0))
        need = WHOLE * WHOLE * holdings.income // (WHOLE * holdings.income + plenty + 1)
        value = prices.card if card.kind == EVENT else prices.drawing
        return min(card.usual(DRAW), holdings.side.pile.size) * holdings.price * value * need // WHOLE


def purchase(position: DeadSpacePosition, book: MoveBook, doctrine: Doctrine) -> MoveNumber:
    """The best basket's first unit or upgrade; else a marker, with credits that would be lost; else `NO_MOVE`."""
    basket, side = _plan(position, doctrine, events_only=False), position.mover()
    for card in basket.cards:
        if card.kind != EVENT:
            return book.move(CARD, card.number)
    spare = basket.credits - (basket.capacity if position.catalogue.mode == MONEY_BAGS else 0)
    for unit in side.units:
        is_on_sale = why_not_grant(position, unit) is None and grant_price(unit) <= spare
        if is_on_sale and shopping.has_user(side, shopping.sold_stat(unit)):
            return book.move(GRANT_FROM, unit.number)
    return NO_MOVE


def event(position: DeadSpacePosition, book: MoveBook, doctrine: Doctrine) -> MoveNumber:
    """The best basket's first event, or `NO_MOVE`."""
    cards = _plan(position, doctrine, events_only=True).cards
    return book.move(CARD, cards[0].number) if cards else NO_MOVE


def _plan(position: DeadSpacePosition, doctrine: Doctrine, events_only: bool) -> Basket:
    """Prices shift as the game goes on. In Money Bags it goes all out for the next count, if that could win."""
    catalogue, side = position.catalogue, position.mover()
    cards: list[Card] = []
    for index in range(side.hand.size):
        card = catalogue.cards[side.hand.at(index)]
        if (card.kind == EVENT or not events_only) and why_not_use(position, side, card) is None:
            cards.append(card)
    holdings, keeping_counts = Holdings(position, side), not catalogue.counts_earnings
    if catalogue.mode != MONEY_BAGS:
        return _best_basket(holdings, doctrine.prices[min(LATE * position.round() // LATE_ROUND, i64(LATE))], cards)
    secured = holdings.income + (0 if keeping_counts else side.earned)
    short = catalogue.target * (WHOLE - SPRINT_SLACK) // WHOLE - secured - side.windfall
    sprint = _best_basket(holdings, doctrine.prices[SPRINT], cards)
    if sprint.worth >= short * WHOLE:
        return sprint
    stage = min(3 * LATE * secured // (2 * catalogue.target), i64(LATE))  # late from two thirds of the target
    return _best_basket(holdings, doctrine.prices[max(stage, i64(0))], cards)


def _best_basket(holdings: Holdings, prices: Prices, cards: list[Card]) -> Basket:
    """Tries each card as the first, since a dear one may be worth more than the bargains that would crowd it out."""
    best = Basket(holdings, prices)
    for index in range(len(cards)):
        basket, card = Basket(holdings, prices), cards[index]
        if (index == 0 or card is not cards[index - 1]) and basket.gain(card) > 0:
            basket.add(card)
            basket.fill(cards[:index] + cards[index + 1 :])
            if basket.worth > best.worth:
                best = basket
    return best
