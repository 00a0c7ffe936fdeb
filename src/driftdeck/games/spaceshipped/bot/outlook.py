# compiled
"""What the Shift will bring if no card is traded. Money is in tenths of an M.

A Colony that has not been seen counts as a usual one, even in a sample, so that fewer samples settle a choice.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import first, has, only, size
from driftdeck.games.spaceshipped.bot.worth import M
from driftdeck.games.spaceshipped.model.pieces import BUYING, DEBT_LIMIT, MOST_RESOURCES, NOTHING, SELLING, Good
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.model.row import Row

FAR_OFF: Final = 32  # turns
SIGHT: Final = 6  # Markets, counting this turn's


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """The rows as a ring of cards, which begins with this turn's Market.

    `markets` has the Colony of each in sight, or `NOTHING` if it is unseen. `crystals` is a set of places in the ring.
    """

    def __init__(self, position: SpaceShippedPosition, usual_prices: vec[i64]) -> None:
        self.position = position
        self.usual_prices = usual_prices
        self.markets = vec[i64]([NOTHING] * SIGHT)
        self.crystals: i64 = 0
        self.length: i64 = 0
        self._add(position.colonies)
        self._add(position.resources)
        self._add(position.upgrades)

    def price(self, turns: i64, good: Good, side: i64) -> i64:
        position, colony = self.position, self.markets[turns]
        if turns == 0:
            return position.item_price(good, side) * M
        change = position.loadout.price_changes[side + good] * M
        if colony == NOTHING:
            return self.usual_prices[good] + change
        return position.deck.prices[colony * MOST_RESOURCES + good] * M + change

    def best_sale(self, good: Good, soonest: i64, latest: i64) -> i64:
        best: i64 = 0
        for turns in range(soonest, latest + 1):
            best = max(best, self.price(turns, good, SELLING))
        return best

    def profit(self, turns: i64, spaces: i64, funds: i64) -> i64:
        """From filling the spaces with the best one Resource at that Market, and selling it within two turns."""
        deck, best = self.position.deck, i64(0)
        cards = self.position.resources.cards & ~deck.crystals
        while cards:
            good = deck.fronts[first(cards)].item
            count = min(size(cards & deck.cards_of[good]), spaces)
            cards &= ~deck.cards_of[good]
            price = self.price(turns, good, BUYING)
            while count > 0 and count * price > funds - DEBT_LIMIT * M:
                count -= 1
            if count > 0:
                best = max(best, count * (self.best_sale(good, turns + 1, turns + 2) - price))
        return best

    def turns_to_captures(self) -> tuple[i64, i64]:
        """Until the Enemy's next capture, and until its last."""
        position = self.position
        if self.crystals == 0:
            turns = min(position.enemy, i64(FAR_OFF)) if position.deck.no_crystal_loss else i64(FAR_OFF)
            return turns, turns
        place = self._after_crystals(self.crystals, position.colonies.size, position.enemy)
        last = place
        if not position.captured:
            others = self.crystals & ~only((place - 1) % self.length)
            last = self._after_crystals(others, place, position.enemy_card.second.start)
        return min(place - position.colonies.size, i64(FAR_OFF)), min(last - position.colonies.size, i64(FAR_OFF))

    def _after_crystals(self, crystals: i64, place: i64, count: i64) -> i64:
        """The place, counted on round the ring, that follows so many more of those Crystals."""
        twice = crystals | (crystals << self.length)
        while count > 0 and place < 2 * FAR_OFF:
            place += first(twice >> (place % self.length)) + 1 if crystals else i64(FAR_OFF)
            count -= 1
        return place

    def _add(self, row: Row) -> None:
        position = self.position
        seen, crystals = position.flipped | position.colonies.cards, position.deck.crystals
        for index in range(row.size - 1, -1, -1):
            card = row.at(index)
            if self.length < SIGHT and has(seen, card):
                self.markets[self.length] = position.backs[card]
            self.crystals |= ((crystals >> card) & 1) << self.length
            self.length += 1
