# compiled
"""What each Upgrade is worth to the greedy policy, found once by weighing its abilities in some usual positions.

The figures come from the pack's faces taken as a whole, never from which face backs which (SS-4).
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import draw_from, first, has, only, rest, size
from driftdeck.engine.dice import dice_from_word
from driftdeck.games.spaceshipped.bot.worth import FATAL, M, effects_worth
from driftdeck.games.spaceshipped.model import pieces, scripts
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card, Cards, Deck
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition, bare_position
from driftdeck.games.spaceshipped.model.scripts import Script
from driftdeck.games.spaceshipped.rules.turn import deal
from driftdeck.packs.effects.triggers import ONCE_A_GAME_BITS

ROUND_OF_ENCOUNTERS: Final = 13  # turns, in which the cards go round once

# What an ability brings in one round of encounters.
SHIELD_INCOME: Final = 14
SKIP_INCOME: Final = 16
REDUCE_INCOME: Final = 12
PRICE_INCOME: Final = 14
SLOT_INCOME: Final = 15
SPACE_INCOME: Final = 130  # from the second cargo space; later ones bring less
A_LIFE: Final = 100  # what being saved is worth, and the most that one run of an ability can cost

# How often each of `scripts.EVENTS` happens in a round. Trades are of all the Resources together.
EVENT_RATES: Final = (13, 13, 12, 12, 2, 5, 1, 1)

# The usual positions: wealth, damage taken, and Resources held.
USUAL: Final = ((0, 1, 2), (2, 0, 2), (3, 2, 1), (5, 0, 1), (7, 1, 2), (10, 0, 0), (14, 0, 1), (19, 1, 1))


@final
class Appraisal:
    """`usual_prices` is each Resource's mean price, and `incomes` what each card brings in a round, cargo aside.

    `windfalls` is what a card brings only once, `discounts` what it takes off a Crystal, and `keeps` all of it.
    `one_offs` is the set of cards with a windfall or a discount. `hold_incomes` is by the number of cargo spaces.
    """

    def __init__(self, deck: Deck) -> None:
        self.usual_prices = zeros(pieces.MOST_RESOURCES)
        self.incomes = zeros(deck.size)
        self.windfalls = zeros(deck.size)
        self.discounts = zeros(deck.size)
        self.keeps = zeros(deck.size)
        self.one_offs: Cards = 0
        self.hold_incomes = zeros(deck.spaces(deck.all_cards) + 1)
        for spaces in range(i64(2), i64(len(self.hold_incomes))):
            self.hold_incomes[spaces] = self.hold_incomes[spaces - 1] + SPACE_INCOME // spaces
        self._resources = i64(len(deck.colonies[0].prices))
        for good in range(self._resources):
            total: i64 = 0
            for colony in deck.colonies:
                total += colony.prices[good]
            self.usual_prices[good] = total * M // deck.size
        usual = [usual_position(deck, number) for number in range(len(USUAL))]
        for card in range(deck.size):
            self._appraise(deck, card, usual)
        for card in range(deck.size):
            space = deck.fronts[card].spaces * SPACE_INCOME // 3
            self.keeps[card] = self.incomes[card] + self.windfalls[card] + self.discounts[card] + space
            if self.windfalls[card] or self.discounts[card]:
                self.one_offs |= only(card)

    def _appraise(self, deck: Deck, card: Card, usual: list[SpaceShippedPosition]) -> None:
        front = deck.fronts[card]
        income = front.shields * SHIELD_INCOME + (SLOT_INCOME if front.second_slot else 0)
        for good in range(self._resources):
            margin = _price_change(card, pieces.SELLING + good, usual) - _price_change(
                card, pieces.BUYING + good, usual
            )
            income += margin * PRICE_INCOME // M
        for kind in range(i64(pieces.SHIP), i64(pieces.EQUIPMENT + 1)):
            income -= _price_change(card, pieces.BUYING + kind, usual) // 2
        for colony in deck.colonies:
            income += _protection_income(colony.orbital, card) + _protection_income(colony.planetside, card)
        for script in [front.each_turn, *front.triggers]:
            each_time = self._usual_worth(script, usual)
            if script.bit & ONCE_A_GAME_BITS or _gives_itself_up(deck, script):
                self.windfalls[card] += each_time
            else:
                income += each_time * self._rate(script)
        self.incomes[card] = income
        self.discounts[card] = -_price_change(card, pieces.BUYING + pieces.CRYSTAL, usual)

    def _usual_worth(self, script: Script, usual: list[SpaceShippedPosition]) -> i64:
        total: i64 = 0
        for position in usual:
            if script.event == scripts.ON_DESTROYED:
                wreck = position.copy()
                wreck.condition = 0
                total += max(effects_worth(wreck, self.keeps, script.entry, NOTHING), i64(0)) * A_LIFE // FATAL
            else:
                total += max(effects_worth(position, self.keeps, script.entry, NOTHING), i64(-A_LIFE))
        return total // len(usual)

    def _rate(self, script: Script) -> i64:
        """How often it runs in a round."""
        if script.event == scripts.NO_EVENT:
            return ROUND_OF_ENCOUNTERS
        rate: i64 = list(EVENT_RATES)[script.event]
        if script.event in (scripts.ON_BUY, scripts.ON_SELL):
            rate = max(rate * size(script.goods & ~only(pieces.CRYSTAL)) // self._resources, i64(1))
        return (2 * rate + 1) // 3 if script.bit and script.event > scripts.ON_MARKET else rate


def total_of(figures: vec[i64], cards: Cards) -> i64:
    total: i64 = 0
    while cards:
        total += figures[first(cards)]
        cards = rest(cards)
    return total


def crystal_discount(position: SpaceShippedPosition, appraisal: Appraisal, cards: Cards) -> i64:
    """What those installed cards would save on the Crystals still to buy."""
    each = min(total_of(appraisal.discounts, cards), position.deck.crystal_price * M)
    return each * (pieces.CRYSTALS_TO_END - position.crystals_held())


def usual_position(deck: Deck, number: int) -> SpaceShippedPosition:
    wealth, damage, held = list(USUAL)[number]
    position = bare_position(deck, dice_from_word(u64(number)), vec[i64](list(range(deck.size))))
    deal(position)
    position.turn = 2 * number + 1
    position.wealth = min(i64(wealth), deck.wealth_max)
    position.condition = max(position.condition - damage, i64(1))
    position.enemy -= position.enemy * number // len(USUAL)
    for _ in range(min(i64(held), position.free_spaces())):
        if cards := position.resources.cards & ~deck.crystals:
            card = draw_from(cards, position.dice)
            position.resources.remove(card)
            position.cargo |= only(card)
    return position


def _price_change(card: Card, change: i64, usual: list[SpaceShippedPosition]) -> i64:
    """The card's mean standing change to one price."""
    front = usual[0].deck.fronts[card]
    total: i64 = 0
    for modifier in front.varying_prices:
        if has(modifier.targets, change):
            for position in usual:
                total += modifier.amount.evaluate(position)
    return front.price_changes[change] * M + total * M // len(usual)


def _protection_income(encounter: Script, card: Card) -> i64:
    if has(encounter.skippers, card):
        return SKIP_INCOME
    return REDUCE_INCOME if any(each.card == card for each in encounter.reductions) else 0


def _gives_itself_up(deck: Deck, script: Script) -> bool:
    return any(
        deck.effects[each].verb == scripts.GIVE_UP and has(deck.effects[each].targets, script.card)
        for each in script.effects
    )
