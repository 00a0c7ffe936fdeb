# compiled
"""What cards do, as linked effects whose values and tests are `Formula`s."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.packs.effects import Call
from driftdeck.packs.effects.formulas import Formula

EffectNumber = i64  # a place in `Deck.effects`, or `NOTHING` after the last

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
DAMAGE_SHIELDS: Final = 10
DAMAGE_HULL: Final = 11
STAY_AT: Final = 12
GIVE_UP: Final = 13
TRIGGER: Final = 14  # opens a trigger's script, which runs on only if it may fire
SWAP: Final = 15  # this and those after it act on the rows
MOVE: Final = 16
FLIP: Final = 17
PEEK: Final = 18
VERBS: Final = (
    "wealth", "damage", "repair", "price", "close", "lose", "take", "enemy", "if", "choose", "damage_shields",
    "damage_hull", "stay_at", "give_up", "when", "swap", "move", "flip", "peek",
)  # fmt: skip

# What a trigger waits for.
NO_EVENT: Final = -1
ON_TURN: Final = 0
ON_MARKET: Final = 1
ON_BUY: Final = 2
ON_SELL: Final = 3
ON_INSTALL: Final = 4
ON_DAMAGED: Final = 5
ON_DESTROYED: Final = 6
ON_CAPTURE: Final = 7
EVENTS: Final = ("turn", "market", "buy", "sell", "install", "damaged", "destroyed", "capture")

# Where cards lie. The first three are the rows.
COLONIES: Final = 0
UPGRADES: Final = 1
RESOURCES: Final = 2
CARGO: Final = 3
INSTALLED: Final = 4
ZONES: Final = ("colonies", "upgrades", "resources", "cargo", "installed")


@final
class Branch:
    """Leads to the effect `entry` if its test holds."""

    def __init__(self, test: Formula, entry: EffectNumber) -> None:
        self.test = test
        self.entry = entry


@final
class Effect:
    """Effects are linked by number, so a position needs only one number to pause among them.

    `targets` is a set of cards, of goods or of price changes. Each branch runs on into `after`. An effect on the rows
    acts on the place `amount` of `row`, and the place `other` of `other_row`. `script` is a place in `Deck.scripts`.
    """

    def __init__(self, call: Call, verb: i64, amount: Formula, after: EffectNumber) -> None:
        self.call = call
        self.verb = verb
        self.amount = amount
        self.after = after
        self.targets: i64 = 0
        self.branches = vec[Branch]()
        self.row: i64 = COLONIES
        self.other = amount
        self.other_row: i64 = COLONIES
        self.script: i64 = 0


@final
class Modifier:
    """What a card adds while it is installed, to a set of price changes or to the protection from an encounter."""

    def __init__(self, card: i64, amount: Formula, targets: i64) -> None:
        self.card = card
        self.amount = amount
        self.targets = targets


@final
class Script:
    """An encounter, or another list of effects. `skippers` and `reductions` are what installed cards do to it.

    An ability has its `card`. A trigger also has its `event`, the set of `goods` that it heeds, and its limit's `bit`.
    """

    def __init__(self, name: str, entry: EffectNumber, effects: range, card: i64) -> None:
        self.name = name
        self.entry = entry
        self.effects = effects
        self.card = card
        self.skippers: i64 = 0
        self.reductions = vec[Modifier]()
        self.event: i64 = NO_EVENT
        self.goods: i64 = -1
        self.bit: i64 = 0


@final
class Waiting:
    """A stack of what is still to run, which never changes, so that positions share it.

    `depth` counts the triggers that led to the effect. With no effect, it is the check that follows a rescue (SS-37).
    """

    def __init__(self, effect: EffectNumber, depth: i64, below: "Waiting | None") -> None:
        self.effect = effect
        self.depth = depth
        self.below = below
