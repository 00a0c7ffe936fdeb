"""How the balance lab starts a game with an Upgrade installed."""

from statistics import median_low

from driftdeck.engine.bits import has, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.giving import Gift, Giving, Price, one_of
from driftdeck.games.spaceshipped.content.schema import Content
from driftdeck.games.spaceshipped.game import SpaceShippedRules
from driftdeck.games.spaceshipped.model.pieces import (
    BUYING,
    CREW,
    DEBT_LIMIT,
    EQUIPMENT,
    NOTHING,
    SHIP,
    STARTING_WEALTH,
    Loadout,
)
from driftdeck.games.spaceshipped.model.position import FULL_ROW, PLAYER, SpaceShippedPosition, bare_position
from driftdeck.games.spaceshipped.rules.market import cards_after, replaced_by
from driftdeck.games.spaceshipped.rules.turn import begin_turn, deal, run_to_question

UPGRADES = "Upgrades"
OUT_OF_REACH = 10_000


class SpaceShippedGiving(Giving[SpaceShippedPosition]):
    noun = "Upgrade"
    method = (
        "The ship starts with the Upgrade installed, in place of one picked by lot. It is handed three times the cost "
        "of a middling Upgrade, and pays for its own, as far as the debt limit. It can buy no other."
    )
    games = 6000
    margin = 0.15

    def __init__(self, rules: SpaceShippedRules, content: Content) -> None:
        self._deck = rules.deck
        self._on_sale = [row for row, card in enumerate(content.cards) if not card.starter]
        self._purse = STARTING_WEALTH + 3 * median_low(content.cards[row].cost for row in self._on_sale)
        costs = range(min(self._purse - DEBT_LIMIT, 99) + 1)
        self.gifts = [
            Gift(card.name, card.type, UPGRADES, row, Price(("cards", row, "cost"), card.cost, costs))
            for row, card in enumerate(content.cards)
            if not card.starter
        ]

    def deal(self, dice: Dice, lot: Dice, seat: int, group: str, gift: Gift | None) -> SpaceShippedPosition:
        deck, card = self._deck, gift.number if gift else one_of(self._on_sale, lot)
        position = bare_position(deck, dice, deck.printed_backs)
        deal(position)
        _install(position, card)
        _price_out_upgrades(position)
        position.wealth = min(max(self._purse - deck.fronts[card].cost, DEBT_LIMIT), deck.wealth_max)
        position.to_act = PLAYER
        begin_turn(position)
        run_to_question(position)
        return position


def _install(position: SpaceShippedPosition, card: int) -> None:
    """The starter that makes way takes the card's place in its row."""
    starter = replaced_by(position, card, NOTHING)
    row = next(row for row in (position.colonies, position.upgrades, position.resources) if has(row.cards, card))
    if starter == NOTHING:  # there was a free slot
        row.remove(card)
    else:
        row.put(row.listed().index(card), starter)
        row.cards ^= only(card) | only(starter)
    position.loadout = position.deck.loadout(cards_after(position, card, NOTHING))
    position.condition = position.loadout.best_condition
    while position.colonies.size < FULL_ROW:
        position.colonies.add_left(position.resources.take_right())


def _price_out_upgrades(position: SpaceShippedPosition) -> None:
    """Otherwise the ship that is not given a broken Upgrade soon buys it, and wins as often."""
    position.loadout = Loadout(position.deck.fronts, position.loadout.cards)  # the deck's own are shared
    for kind in (SHIP, CREW, EQUIPMENT):
        position.loadout.price_changes[BUYING + kind] += OUT_OF_REACH


def giving(rules: SpaceShippedRules, content: Content) -> SpaceShippedGiving:
    return SpaceShippedGiving(rules, content)
