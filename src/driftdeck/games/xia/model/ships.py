# compiled
"""The captains and the NPCs. Ships are numbered by seat, and the three NPCs follow."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import has, only, size
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.cards import NpcCard
from driftdeck.games.xia.model.hold import Hold
from driftdeck.games.xia.model.hulls import Hull
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Card, Gear, ShipId, Space, Stage

MARKERS: Final = 4


class Ship:
    """`space` is `NOWHERE` off the map. `haven` is the last vacant hex that it was on (XIA-4.5)."""

    def __init__(self, index: i64) -> None:
        self.index = index
        self.space: Space = NOWHERE
        self.haven: Space = NOWHERE
        self.tier: i64 = 1
        self.credits: i64 = 0
        self.bounty: i64 = 0
        self.movement: i64 = 0

    def copy_ship(self, other: "Ship") -> None:
        self.space = other.space
        self.haven = other.haven
        self.tier = other.tier
        self.credits = other.credits
        self.bounty = other.bounty
        self.movement = other.movement


@final
class Npc(Ship):
    """`runner` is the seat after whose turn it moves, and `goal` the sector that it is making for."""

    def __init__(self, index: i64, card: NpcCard) -> None:
        super().__init__(index)
        self.card = card
        self.tier = card.tier
        self.bounty = card.bounty
        self.runner: Seat = NOBODY
        self.appeared = False
        self.damage: i64 = 0
        self.grudge: ShipId = NOBODY
        self.goal: i64 = NONE

    def copy(self) -> "Npc":
        npc = Npc(self.index, self.card)
        npc.copy_ship(self)
        npc.runner = self.runner
        npc.appeared = self.appeared
        npc.damage = self.damage
        npc.grudge = self.grudge
        npc.goal = self.goal
        return npc


@final
class Contract:
    """An active mission at a `Stage`. Never changed."""

    def __init__(self, card: Card, stage: i64) -> None:
        self.card = card
        self.stage = stage


@final
class Need:
    """A Captain in Need token that waits at a spawn point (XIA-5.4). Never changed."""

    def __init__(self, token: i64, space: Space) -> None:
        self.token = token
        self.space = space


NO_HULLS: Final[list[Hull]] = []
NO_CONTRACTS: Final[list[Contract]] = []
NO_NEEDS: Final[list[Need]] = []
NO_CARDS: Final[list[int]] = []


@final
class Captain(Ship):
    """Every list here is replaced and never changed, so that copies share it."""

    def __init__(self, index: i64, hold: Hold, fame_by_source: vec[i64], deeds: vec[i64]) -> None:
        super().__init__(index)
        self.hold = hold  # means nothing until `hulls` has a ship
        self.hulls = NO_HULLS  # each ship that it has owned; the last is the one it flies
        self.energy: i64 = 0
        self.armed: i64 = MARKERS
        self.impulse = True
        self.benched = False  # XIA-9.6: it takes no action in its next turn
        self.shipped = False  # XIA-10.2a: it has made a Big Shipment since it entered this sector
        self.rescued: i64 = 0  # XIA-3.6a: the seats for whose rescue it has had fame

        self.fame: i64 = 0
        self.fame_by_source = fame_by_source
        self.deeds = deeds
        self.titles: i64 = 0  # a set
        self.token: i64 = NONE  # a resolved token that waits for a second (XIA-5.4)
        self.needs = NO_NEEDS

        self.contracts = NO_CONTRACTS  # by card
        self.drawn: i64 = 0  # cards that nobody has seen yet, and so are still in the deck
        self.offer = NO_CARDS  # drawn cards, once seen
        self.discarded = NO_CARDS  # those that only this captain saw
        self.completed = NO_CARDS
        self.recycled = NO_CARDS  # its `discarded` at the latest reshuffle
        self.old_cards: i64 = 0  # all know that at least so many of its secret cards were drawn before that reshuffle,
        self.old_missions: i64 = 0  # and that at least so many of those are active

        self.powers: i64 = 0  # a set, as is `exhausted`
        self.exhausted: i64 = 0
        self.copied: Hull | None = None  # Replication Drive
        self.beacon: Space = NOWHERE  # Recall
        self.towed_by: ShipId = NOBODY  # Mag-Harpoon
        self.tow_steps: i64 = 0
        self.autopilot: i64 = 0  # the seats after whose next turn it moves

    def copy(self) -> "Captain":
        captain = Captain(self.index, self.hold.copy(), self.fame_by_source[:], self.deeds[:])
        captain.copy_ship(self)
        captain.hulls = self.hulls
        captain.energy = self.energy
        captain.armed = self.armed
        captain.impulse = self.impulse
        captain.benched = self.benched
        captain.shipped = self.shipped
        captain.rescued = self.rescued
        captain.fame = self.fame
        captain.titles = self.titles
        captain.token = self.token
        captain.needs = self.needs
        captain.contracts = self.contracts
        captain.drawn = self.drawn
        captain.offer = self.offer
        captain.discarded = self.discarded
        captain.completed = self.completed
        captain.recycled = self.recycled
        captain.old_cards = self.old_cards
        captain.old_missions = self.old_missions
        captain.powers = self.powers
        captain.exhausted = self.exhausted
        captain.copied = self.copied
        captain.beacon = self.beacon
        captain.towed_by = self.towed_by
        captain.tow_steps = self.tow_steps
        captain.autopilot = self.autopilot
        return captain

    def hull(self) -> Hull:
        return self.hold.layout.hull

    def is_stranded(self) -> bool:
        """XIA-3.5."""
        return self.energy == 0 and self.armed == 0

    def recharge(self, energy: i64) -> None:
        self.energy = min(self.energy + energy, self.hull().energy)

    def mission_limit(self) -> i64:
        """XIA-12.1, XIA-3.8."""
        return 1 + 2 * size(self.hold.working(Gear.MCOMP))

    def contract(self, card: Card) -> Contract | None:
        for contract in self.contracts:
            if contract.card == card:
                return contract
        return None

    def hidden_missions(self) -> list[int]:
        return [int(contract.card) for contract in self.contracts if contract.stage == Stage.HIDDEN]

    def count_powers(self) -> None:
        """Call it when `hulls` or `copied` has changed."""
        self.powers = 0 if self.copied is None else only(self.copied.power)
        for hull in self.hulls:
            self.powers |= only(hull.power)

    def power_cost(self, power: i64) -> i64:
        for hull in self.hulls:
            if hull.power == power:
                return hull.power_cost
        return i64(0) if self.copied is None else self.copied.power_cost

    def can_use(self, power: i64) -> bool:
        """XIA-13.3."""
        return has(self.powers & ~self.exhausted, power) and self.energy >= self.power_cost(power)
