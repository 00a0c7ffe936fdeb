# compiled
"""One moment of a game of Xia."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import empty_bag, full_bag, zeros
from driftdeck.engine.bits import has
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position, Seat
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.hold import Hold, Layout, Load
from driftdeck.games.xia.model.records import ActiveEvent, Fight, LooseCube, OpenTitle
from driftdeck.games.xia.model.ships import NO_CARDS, Captain, Npc, Ship
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import CUBE_TYPES, DEED_COUNT, NOBODY, NOWHERE, SOURCE_COUNT, ShipId, Space

NO_LOADS: Final[list[Load]] = []
NO_CUBES: Final[list[LooseCube]] = []
NO_TITLES: Final[list[OpenTitle]] = []
NO_BAG: Final = empty_bag(0)


class Once:
    """What happens at most once a turn."""

    REFIT: Final = 0
    EXCHANGE: Final = 1
    BEACON: Final = 2
    BARGAIN: Final = 3  # Hard Bargaining waits for a sale


@final
class XiaPosition(Position):
    """Lists other than `stack` and `events` are replaced and never changed, so that copies share them.

    A shuffled pile has no order: its top is decided when it is drawn. So is a face-down token. The only secrets are
    therefore the dice and the missions.
    """

    def __init__(self, catalogue: Catalogue, dice: Dice, captains: list[Captain], npcs: list[Npc]) -> None:
        super().__init__(dice)
        self.catalogue = catalogue
        self.tileset = catalogue.tileset
        self.players = catalogue.players
        self.captains = captains
        self.npcs = npcs
        self.ships: list[Ship] = [*captains, *npcs]
        self.stack: list[Task] = []  # the last is done next
        self.queued: i64 = 0  # how many of those the rule that is now running has added
        self.round: i64 = 0  # 0 during set-up
        self.turn: Seat = 0
        self.victor: Seat = NOBODY
        self.rolled: i64 = 0  # the latest result, for the task that waits on it
        self.fight: Fight | None = None
        self.route = NO_CARDS  # the spaces that the moving NPC has still to enter

        self.board = catalogue.blank
        self.unlaid: i64 = 0  # a set of sectors
        self.orbit: i64 = 0  # the Kiln's place
        self.comets = vec[i64]()  # by sector, as are the next two: the comet's place on its loop
        self.relics = vec[i64]()  # left on a dead world
        self.tokens = vec[i64]()  # the set of hexes that have one
        self.frozen: i64 = 0  # the set of planets that a great comet has iced
        self.loose_cubes = NO_CUBES
        self.gate_used = False
        self.tigris_used = False

        self.economy = vec[i64]()
        self.demand: i64 = 0  # a set of cube types
        self.stock = vec[i64]()  # by outfit
        self.unseen_tokens = NO_BAG  # in the pile or face down on the map
        self.used_tokens = NO_BAG
        self.token_pile: i64 = 0
        self.unseen_relics = NO_BAG
        self.deck = NO_CARDS  # missions, in rising order
        self.discards = NO_CARDS  # those that everyone saw
        self.recycled = NO_CARDS  # the `discards` at the latest reshuffle
        self.title_deck: i64 = 0  # a set, as is `event_deck`
        self.titles_revealed: i64 = 0
        self.titles = NO_TITLES
        self.event_deck: i64 = 0
        self.events_revealed: i64 = 0
        self.events: list[ActiveEvent] = []

        self.actions: i64 = 0
        self.once: i64 = 0  # a set
        self.lucky: i64 = 0  # the seats that have had fame from a 20 this turn
        self.drawn_at: i64 = 0  # the sectors whose mission points were drawn from this turn
        self.reach: Space = NOWHERE  # an occupied hex that is acted on (XIA-4.5), or where a shuttle is
        self.shuttle_trips: i64 = 0
        self.deeds_before = vec[i64]()  # the captain's, when the turn began
        self.tray = NO_CARDS  # outfits taken off in a refit
        self.ashore = NO_LOADS  # cargo taken off in a refit

    def copy(self, dice: Dice) -> "XiaPosition":
        captains = [captain.copy() for captain in self.captains]
        position = XiaPosition(self.catalogue, dice, captains, [npc.copy() for npc in self.npcs])
        position.copy_progress(self)
        position.stack = self.stack.copy()
        position.round = self.round
        position.turn = self.turn
        position.victor = self.victor
        position.rolled = self.rolled
        position.fight = None if self.fight is None else self.fight.copy()
        position.route = self.route
        position._copy_map(self)
        position._copy_supplies(self)
        position._copy_turn(self)
        return position

    def _copy_map(self, other: "XiaPosition") -> None:
        self.board = other.board
        self.unlaid = other.unlaid
        self.orbit = other.orbit
        self.comets = other.comets[:]
        self.relics = other.relics[:]
        self.tokens = other.tokens[:]
        self.frozen = other.frozen
        self.loose_cubes = other.loose_cubes
        self.gate_used = other.gate_used
        self.tigris_used = other.tigris_used

    def _copy_supplies(self, other: "XiaPosition") -> None:
        self.economy = other.economy[:]
        self.demand = other.demand
        self.stock = other.stock[:]
        self.unseen_tokens = other.unseen_tokens.copy()
        self.used_tokens = other.used_tokens.copy()
        self.token_pile = other.token_pile
        self.unseen_relics = other.unseen_relics.copy()
        self.deck = other.deck
        self.discards = other.discards
        self.recycled = other.recycled
        self.title_deck = other.title_deck
        self.titles_revealed = other.titles_revealed
        self.titles = other.titles
        self.event_deck = other.event_deck
        self.events_revealed = other.events_revealed
        self.events = [event.copy() for event in other.events]

    def _copy_turn(self, other: "XiaPosition") -> None:
        self.actions = other.actions
        self.once = other.once
        self.lucky = other.lucky
        self.drawn_at = other.drawn_at
        self.reach = other.reach
        self.shuttle_trips = other.shuttle_trips
        self.deeds_before = other.deeds_before[:]
        self.tray = other.tray
        self.ashore = other.ashore

    def then(self, task: Task) -> None:
        """Queues a task behind those that the running rule has queued, and ahead of all that were waiting before."""
        if self.queued:
            self.stack.insert(len(self.stack) - self.queued, task)
        else:
            self.stack.append(task)
        self.queued += 1

    def first(self, task: Task) -> None:
        """Queues a task ahead of every other."""
        self.stack.append(task)
        self.queued += 1

    def is_unhindered(self) -> bool:
        """Whether a task that was queued now would be done next, so that a rule may as well do it at once."""
        return self.queued == 0 and self.victor == NOBODY

    def is_captain(self, ship: ShipId) -> bool:
        return ship < self.players

    def is_afloat(self, ship: ShipId) -> bool:
        return self.ships[ship].space != NOWHERE

    def npc(self, ship: ShipId) -> Npc:
        return self.npcs[ship - self.players]

    def ship_at(self, space: Space, besides: ShipId = NOBODY) -> ShipId:
        for ship in self.ships:
            if ship.space == space and ship.index != besides:
                return ship.index
        return NOBODY

    def is_passing(self, ship: Ship) -> bool:
        """Whether it is on another ship's hex (XIA-4.5)."""
        return self.ship_at(ship.space, ship.index) != NOBODY

    def kiln(self) -> Space:
        """The hex of Nyr where the Kiln is, once Nyr is laid."""
        return self.tileset.orbit(self.orbit) if has(self.board.laid, self.tileset.kiln) else i64(NOWHERE)

    def fewest_steps(self, one: Space, other: Space) -> i64:
        """As the board's, into or out of the Kiln too. Linked spawn points may give a shorter way."""
        inside = self.tileset.kiln * HEXES
        if one >= inside or other >= inside:
            one, other = self.kiln() if one >= inside else one, self.kiln() if other >= inside else other
        return self.board.fewest_steps(one, other)

    def comet(self, sector: i64) -> Space:
        loop = self.tileset.sectors[sector].comet
        return loop[self.comets[sector]] if len(loop) else i64(NOWHERE)

    def has_token(self, space: Space) -> bool:
        return (self.tokens[space // HEXES] >> (space % HEXES)) & 1 != 0


def bare_position(catalogue: Catalogue, dice: Dice) -> XiaPosition:
    """With every component in the box."""
    blank = Layout(catalogue.hulls[0], [])
    players, sectors = catalogue.players, len(catalogue.tileset.sectors)
    captains = [Captain(seat, Hold(blank), zeros(SOURCE_COUNT), zeros(DEED_COUNT)) for seat in range(players)]
    position = XiaPosition(catalogue, dice, captains, [Npc(players + card.role, card) for card in catalogue.npcs])
    position.unlaid = whole_set(sectors - 1)
    position.comets, position.relics, position.tokens = zeros(sectors), zeros(sectors), zeros(sectors)
    position.economy = zeros(CUBE_TYPES)
    position.stock = vec[i64]([outfit.copies for outfit in catalogue.outfits])
    position.unseen_tokens = full_bag([token.copies for token in catalogue.tokens])
    position.used_tokens = empty_bag(len(catalogue.tokens))
    position.token_pile = position.unseen_tokens.size
    position.unseen_relics = full_bag([relic.copies for relic in catalogue.relics])
    position.deck = list(range(len(catalogue.missions)))
    position.title_deck = whole_set(len(catalogue.titles))
    position.event_deck = whole_set(len(catalogue.events))
    position.deeds_before = zeros(DEED_COUNT)
    return position


def whole_set(count: i64) -> i64:
    one: i64 = 1
    return (one << count) - 1
