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
from driftdeck.games.spaceshipped.model.rulings import Rulings
from driftdeck.packs.effects import Call

Card = i64
Cards = i64  # a set
Good = i64
EffectNumber = i64  # a place in `Deck.effects`, or `NOTHING` after the last

CARDS: Final = 16
ALL_CARDS: Final = 0xFFFF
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

# A list of price changes has one for buying each good, then one for selling each.
BUYING: Final = 0
SELLING: Final = 10
PRICE_CHANGES: Final = 20

# What an effect does.
WEALTH: Final = 0
DAMAGE: Final = 1
REPAIR: Final = 2
PRICE: Final = 3
CLOSE: Final = 4
LOSE: Final = 5
TAKE: Final = 6
ENEMY: Final = 7
IF: Final = 8
CHOOSE: Final = 9

# What a test asks.
ALWAYS: Final = 0
HOLDS: Final = 1
INSTALLED: Final = 2
WEALTH_AT_LEAST: Final = 3
SHIELDS_UP: Final = 4


@final
class Branch:
    """Leads to the effect `entry` if its test holds. `operand` is a set of cards, or a wealth."""

    def __init__(self, test: i64, operand: i64, entry: EffectNumber) -> None:
        self.test = test
        self.operand = operand
        self.entry = entry


@final
class Effect:
    """Effects are linked by number, so a position needs only one number to pause among them.

    `targets` is a set of cards, of goods or of price changes. Each branch runs on into `after`.
    """

    def __init__(
        self, call: Call, verb: i64, amount: i64, targets: i64, branches: list[Branch], after: EffectNumber
    ) -> None:
        self.call = call
        self.verb = verb
        self.amount = amount
        self.targets = targets
        self.branches = vec[Branch](branches)
        self.after = after


@final
class Script:
    """An encounter, or another list of effects. `skippers` and `reductions` are what installed cards do to it."""

    def __init__(self, name: str, entry: EffectNumber, effects: range, skippers: Cards, reductions: list[int]) -> None:
        self.name = name
        self.entry = entry
        self.effects = effects
        self.skippers = skippers
        self.reductions = vec[i64](reductions)


@final
class Front:
    """`item` and `kind` are the goods at its two ends. `spaces` counts its abilities, and `printed_cargo` does not."""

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


@final
class ColonySide:
    def __init__(self, name: str, prices: list[int], orbital: Script, planetside: Script) -> None:
        self.id = name
        self.prices = vec[i64](prices)
        self.orbital = orbital
        self.planetside = planetside


@final
class EnemyStage:
    def __init__(self, start: i64, on_capture: Script) -> None:
        self.start = start
        self.on_capture = on_capture


@final
class Loadout:
    """What a set of installed cards adds up to. It never changes, so positions share it."""

    def __init__(self, fronts: vec[Front], cards: Cards) -> None:
        self.cards = cards
        self.ship: Card = 0
        self.crew: Card = 0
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
        self.best_condition = self.hull + self.shields  # SS-8, SS-9
        self.two_equipment = rest(self.equipment) != 0
        self.overfull = self.two_equipment and not self.second_slot
        self.in_order: list[int] = [self.ship, self.crew, *listed(self.equipment)]
        self.routines = vec[Script](
            [fronts[card].each_turn for card in self.in_order if fronts[card].each_turn.entry != NOTHING]
        )


@final
class Deck:
    """`printed_backs` is the pack's own pairing of faces. Only the deal may read it (SS-4)."""

    def __init__(
        self,
        fronts: list[Front],
        colonies: list[ColonySide],
        stages: list[EnemyStage],
        effects: list[Effect],
        printed_backs: list[int],
        starters: Cards,
        rulings: Rulings,
    ) -> None:
        self.rulings = rulings
        self.fronts = vec[Front](fronts)
        self.colonies = vec[ColonySide](colonies)
        self.stages = vec[EnemyStage](stages)
        self.effects = vec[Effect](effects)
        self.printed_backs = vec[i64](printed_backs)
        self.wealth_max: i64 = 0
        self.crystal_price: i64 = 0
        self.good_ids: list[str] = []
        self.crystals: Cards = 0
        for card in range(CARDS):
            if fronts[card].item == CRYSTAL:
                self.crystals |= only(card)
        self.no_price_changes = zeros(PRICE_CHANGES)
        self.starting_loadout = Loadout(self.fronts, starters)
        self._loadouts: dict[int, Loadout] = {}

    def is_crystal(self, card: Card) -> bool:
        return has(self.crystals, card)

    def loadout(self, cards: Cards) -> Loadout:
        found = self._loadouts.get(cards)
        if found is None:
            found = self._loadouts[cards] = Loadout(self.fronts, cards)
        return found

    def spaces(self, cards: Cards) -> i64:
        total: i64 = 0
        while cards:
            total += self.fronts[first(cards)].spaces
            cards = rest(cards)
        return total
