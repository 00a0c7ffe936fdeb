# compiled
"""A pack as the numbers that the rules run on.

A card is numbered by its front, the side with the Upgrade and the item; a Colony side has a number of its own.
Which Colony backs which front belongs to a position (SS-4). Sets of cards and of goods are bits (see `bits`).
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, listed, only, rest
from driftdeck.games.spaceshipped.model.row import row_of
from driftdeck.games.spaceshipped.model.rulings import Rulings
from driftdeck.games.spaceshipped.model.scripts import (
    COLONIES,
    DAMAGE_HULL,
    FLIP,
    SWAP,
    Effect,
    EffectNumber,
    Modifier,
    Script,
)

Card = i64
Cards = i64  # a set
Good = i64

FEWEST_CARDS: Final = 12
MOST_CARDS: Final = 30
NOTHING: Final = -1
STARTING_WEALTH: Final = 3
DEBT_LIMIT: Final = -2
CRYSTALS_TO_END: Final = 2
LAST_TURN: Final = 100
MOST_OPTIONS: Final = 6  # of one choice

# Goods are what has a price: the Resources from 0, then these.
MOST_RESOURCES: Final = 6
CRYSTAL: Final = 6
SHIP: Final = 7
CREW: Final = 8
EQUIPMENT: Final = 9
ITEMS: Final = (1 << SHIP) - 1  # the set of the goods that are cargo

# A list of price changes has one for buying each good, then one for selling each.
BUYING: Final = 0
SELLING: Final = 10
PRICE_CHANGES: Final = 20

RECENT_LOADOUTS: Final = 1021  # a prime, so that sets of cards spread out


@final
class Front:
    """`item` and `kind` are the goods at its two ends. `spaces` counts its abilities, and `printed_cargo` does not.

    `price_changes` has the standing changes that are plain numbers, and `varying_prices` the rest.
    """

    def __init__(self, name: str, item: Good, kind: Good, cost: i64, each_turn: Script) -> None:
        self.id = name
        self.item = item
        self.kind = kind
        self.cost = cost
        self.each_turn = each_turn
        self.printed_cargo: i64 = 0
        self.spaces: i64 = 0
        self.hull: i64 = 0
        self.shields: i64 = 0
        self.second_slot = False
        self.price_changes = zeros(PRICE_CHANGES)
        self.varying_prices: list[Modifier] = []
        self.triggers: list[Script] = []


@final
class ColonySide:
    def __init__(self, name: str, prices: list[int], orbital: Script, planetside: Script) -> None:
        self.id = name
        self.prices = vec[i64](prices)
        self.orbital = orbital
        self.planetside = planetside


@final
class EnemyStage:
    def __init__(self, start: i64, each_turn: Script, on_capture: Script) -> None:
        self.start = start
        self.each_turn = each_turn
        self.on_capture = on_capture


@final
class Enemy:
    """An Enemy card, which is known by the name of its first stage."""

    def __init__(self, first: EnemyStage, second: EnemyStage) -> None:
        self.name = first.on_capture.name
        self.first = first
        self.second = second


@final
class Loadout:
    """What a set of installed cards adds up to. It never changes, so positions share it.

    `crew` is `NOTHING` if it has been given up. `events` is the set of those that its triggers wait for.
    """

    def __init__(self, fronts: vec[Front], cards: Cards) -> None:
        self.cards = cards
        self.ship: Card = 0
        self.crew: Card = NOTHING
        self.equipment: Cards = 0
        self.capacity: i64 = 0
        self.shields: i64 = 0
        self.second_slot = False
        self.price_changes = zeros(PRICE_CHANGES)
        for card in listed(cards):
            front = fronts[card]
            if front.kind == SHIP:
                self.ship = card
            elif front.kind == CREW:
                self.crew = card
            else:
                self.equipment |= only(card)
            self.capacity += front.spaces
            self.shields = max(self.shields, front.shields)  # SS-16
            self.second_slot = self.second_slot or front.second_slot
            for change in range(PRICE_CHANGES):
                self.price_changes[change] += front.price_changes[change]
        self.hull = fronts[self.ship].hull
        self.printed_cargo = fronts[self.ship].printed_cargo
        self.smaller_ships: Cards = 0
        for card in range(len(fronts)):
            if fronts[card].kind == SHIP and fronts[card].printed_cargo < self.printed_cargo:
                self.smaller_ships |= only(card)
        self.best_condition = self.hull + self.shields  # SS-8, SS-9
        self.two_equipment = rest(self.equipment) != 0
        self.overfull = self.two_equipment and not self.second_slot
        self.in_order: list[int] = [
            self.ship,
            *listed(cards & ~only(self.ship) & ~self.equipment),
            *listed(self.equipment),
        ]
        self.routines = vec[Script](
            [fronts[card].each_turn for card in self.in_order if fronts[card].each_turn.entry != NOTHING]
        )
        self.varying_prices = vec[Modifier]([each for card in self.in_order for each in fronts[card].varying_prices])
        self.triggers = vec[Script]([each for card in self.in_order for each in fronts[card].triggers])
        self.events: i64 = 0
        for trigger in self.triggers:
            self.events |= only(trigger.event)


@final
class Deck:
    """`printed_backs` is the pack's own pairing of faces. Only the deal may read it (SS-4).

    `reads_rows` tells whether any value or test looks at a row, and `no_crystal_loss` is the option (SS-28b).
    `cards_of` gives, for each good, the cards that have it at one end.
    """

    def __init__(
        self,
        fronts: list[Front],
        colonies: list[ColonySide],
        enemies: list[Enemy],
        effects: list[Effect],
        scripts: list[Script],
        printed_backs: list[int],
        starters: Cards,
        rulings: Rulings,
    ) -> None:
        self.rulings = rulings
        self.fronts = vec[Front](fronts)
        self.colonies = vec[ColonySide](colonies)
        self.prices = zeros(len(colonies) * MOST_RESOURCES)  # all in one place, Colony by Colony
        for number, colony in enumerate(colonies):
            for good, price in enumerate(colony.prices):
                self.prices[number * MOST_RESOURCES + good] = price
        self.enemies = vec[Enemy](enemies)
        self.size: i64 = len(fronts)
        self.all_cards: Cards = only(self.size) - 1
        self.scripts = vec[Script](scripts)
        self.limited_triggers = [script for script in scripts if script.bit]
        self.reads_rows = False
        self.no_crystal_loss = False
        self.can_breach = any(effect.verb == DAMAGE_HULL for effect in effects)
        self.moves_colonies = any(effect.verb in (SWAP, FLIP) and effect.other_row == COLONIES for effect in effects)
        self.effects = vec[Effect](effects)
        self.printed_backs = vec[i64](printed_backs)
        self.wealth_max: i64 = 0
        self.crystal_price: i64 = 0
        self.good_ids: list[str] = []
        self.cards_of = zeros(EQUIPMENT + 1)
        for card in range(self.size):
            self.cards_of[fronts[card].item] |= only(card)
            self.cards_of[fronts[card].kind] |= only(card)
        self.crystals: Cards = self.cards_of[CRYSTAL]
        self.to_deal = row_of(listed(self.all_cards & ~starters))
        self.no_price_changes = zeros(PRICE_CHANGES)
        self.starting_loadout = Loadout(self.fronts, starters)
        self._loadouts: dict[int, Loadout] = {}
        self._recent = vec[Loadout]([self.starting_loadout] * RECENT_LOADOUTS)

    def is_crystal(self, card: Card) -> bool:
        return has(self.crystals, card)

    def script_of(self, effect: EffectNumber) -> Script:
        return self.scripts[self.effects[effect].script]

    def loadout(self, cards: Cards) -> Loadout:
        recent = self._recent[cards % RECENT_LOADOUTS]  # far quicker than the dict
        if recent.cards == cards:
            return recent
        found = self._loadouts.get(cards)
        if found is None:
            found = self._loadouts[cards] = Loadout(self.fronts, cards)
        self._recent[cards % RECENT_LOADOUTS] = found
        return found

    def spaces(self, cards: Cards) -> i64:
        total: i64 = 0
        while cards:
            total += self.fronts[first(cards)].spaces
            cards = rest(cards)
        return total
