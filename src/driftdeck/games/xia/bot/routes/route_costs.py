# compiled
"""The places on one board, and the fields that lead to them. Each field is made when it is first needed.

They are kept on the board, under a key that holds all else that the fields depend on.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i16, i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import (
    NOBODY,
    NONE,
    NOWHERE,
    SPACE_BITS,
    Direction,
    Feature,
    Op,
    Space,
    Terrain,
    Whereabouts,
)
from driftdeck.games.xia.model.tolls import Tolls
from driftdeck.games.xia.rules.combat import MISSILE_RANGE
from driftdeck.games.xia.rules.facts import is_at
from driftdeck.games.xia.rules.missions.objectives import WATCHING_RANGE
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.fields import NO_SPACES, DistanceField, Pathfinder
from driftdeck.games.xia.rules.movement.flying import is_on_network

MOST_ROUTE_COSTS: Final = 12  # for one board
MOST_FIELDS: Final = 100  # in one `RouteCosts`, that lead to vacant hexes
TOPICS: Final = 16
MOST_ABOUT: Final = 32  # the fields of one lasting area. A `DOCK`'s spaces are all in one sector


class Area:
    """What a field leads to. Each is about one number: a space, unless it says otherwise.

    Those up to `DOCK` only gain hexes, and only new ones, as the map grows.
    """

    HEX: Final = 0
    FEATURE: Final = 1  # a `Feature`
    TERRAIN: Final = 2  # a `Terrain`
    GATE: Final = 3  # 1 for the network, 0 for Tigris
    MARKET: Final = 4  # a cube type
    DOCK: Final = 5  # where a ship docks from, when the Kiln is there
    BESIDE: Final = 6
    BLASTER: Final = 7
    MISSILE: Final = 8
    WATCH: Final = 9
    PLACE: Final = 10  # a `Whereabouts`
    FRONTIER: Final = 11  # nothing
    SHIELD: Final = 12  # nothing: beside a planetary shield


@final
class RouteCosts:
    """`earlier` are the costs for a board that this one grew from, whose fields need only mending."""

    def __init__(self, position: XiaPosition, pathfinder: Pathfinder, earlier: "RouteCosts | None") -> None:
        self.pathfinder = pathfinder
        since = i64(0) if earlier is None else earlier.pathfinder.known
        self.shops: vec[i64] = _having(position, Feature.BUY, since, NO_SPACES if earlier is None else earlier.shops)
        self.markets: vec[i64] = _having(
            position, Feature.SELL, since, NO_SPACES if earlier is None else earlier.markets
        )
        self.swaps: vec[i64] = _having(position, Feature.TRADE, since, NO_SPACES if earlier is None else earlier.swaps)
        self.lodes: vec[i64] = _having(position, Feature.GATHER, since, NO_SPACES if earlier is None else earlier.lodes)
        self.digs: vec[i64] = _having(position, Feature.DIG, since, NO_SPACES if earlier is None else earlier.digs)
        self.has_tigris: bool = (earlier is not None and earlier.has_tigris) or len(
            _hexes(position, Area.GATE, 0, since)
        ) > 0
        self.wanted: i64 = 0  # the cube types that have a market
        for market in self.markets:
            self.wanted |= position.tileset.tile(market).wants
        # A field has a slot among those that last by its space or, after all the spaces, by its area and its number.
        self.lasting: list[DistanceField] = [] if earlier is None else earlier.lasting.copy()
        self.slots: vec[i16] = _no_slots(position) if earlier is None else earlier.slots[:]
        self._passing: dict[int, DistanceField] = {}
        self._to_tokens: TokenField | None = None

    def field(self, position: XiaPosition, area: i64, about: i64) -> DistanceField:
        """For an area up to `DOCK`."""
        key = about if area == Area.HEX else position.tileset.size + area * MOST_ABOUT + about % MOST_ABOUT
        if self.slots[key] == NONE:
            self.slots[key] = i16(len(self.lasting))
            self.lasting.append(self.pathfinder.field(_hexes(position, area, about, 0)))
        field = self.lasting[i64(self.slots[key])]
        if field.pathfinder is not self.pathfinder:
            field = self.pathfinder.field(_hexes(position, area, about, field.pathfinder.known), field)
            self.lasting[i64(self.slots[key])] = field
        return field

    def vacant_field(self, position: XiaPosition, area: i64, about: i64, seat: Seat) -> DistanceField:
        """For the other areas, without the hexes that other ships are on."""
        key: int = about * TOPICS + area
        taken: i64 = 0
        for ship in position.ships:
            if ship.index != seat and ship.space != NOWHERE and _belongs(position, ship.space, area, about):
                taken += 1
                key = _extend(key, ship.space)
        key = _extend(key, taken)
        field = self._passing.get(key)
        if field is None:
            if len(self._passing) >= MOST_FIELDS:
                self._passing = {}
            goals = vec[i64]()
            for space in _hexes(position, area, about, 0):
                if taken == 0 or position.ship_at(space, seat) == NOBODY:
                    goals = append(goals, space)
            field = self._passing[key] = self.pathfinder.field(goals)
        return field

    def to_tokens(self, position: XiaPosition) -> DistanceField:
        trail = self._to_tokens
        if trail is None or not trail.fits(position.tokens):
            trail = self._to_tokens = TokenField(position.tokens[:], self.pathfinder.field(_tokens(position)))
        return trail.field


@final
class TokenField:
    """The way to the nearest of the tokens that there were."""

    def __init__(self, tokens: vec[i64], field: DistanceField) -> None:
        self.tokens = tokens
        self.field = field

    def fits(self, tokens: vec[i64]) -> bool:
        changed: i64 = 0
        for sector in range(i64(len(tokens))):
            changed |= tokens[sector] ^ self.tokens[sector]
        return changed == 0


def route_costs_for(position: XiaPosition, captain: Captain, risks: Tolls) -> RouteCosts:
    key: int = position.frozen
    moved: i64 = 0
    for sector in range(i64(len(position.comets))):
        if position.comets[sector]:
            key = _extend(key, sector * HEXES + position.comets[sector])
            moved += 1
    key = _extend(key, 2 * moved + i64(captain.bounty > 0))
    spawns = vec[i64]()
    if position.events and in_force(position, Op.LINKED_SPAWNS) is not None:
        for tile in position.board.tiles:
            spawn = position.tileset.sectors[tile.sector].spawn
            if spawn != NOWHERE and position.ship_at(spawn, captain.index) == NOBODY:
                spawns = append(spawns, spawn)
                key = _extend(key, spawn)
    closed = len(position.events) > 0 and in_force(position, Op.GATES_CLOSED) is not None
    key = _extend(key, 2 * len(spawns) + i64(closed))
    memo = position.board.memo
    found = memo.get(key)
    if isinstance(found, RouteCosts):
        return found
    if len(memo) >= MOST_ROUTE_COSTS:
        memo.clear()
    legacy = position.board.legacy.get(key)
    earlier = legacy if isinstance(legacy, RouteCosts) else None
    pathfinder = Pathfinder(position, risks, _comets(position), spawns, None if earlier is None else earlier.pathfinder)
    routes = RouteCosts(position, pathfinder, earlier)
    memo[key] = routes
    return routes


def _extend(key: int, number: int) -> int:
    """Keys outgrow 64 bits, so these are Python's integers."""
    return key << SPACE_BITS | number


def _no_slots(position: XiaPosition) -> vec[i16]:
    return vec[i16]([NONE] * (position.tileset.size + (Area.DOCK + 1) * MOST_ABOUT))


def _comets(position: XiaPosition) -> vec[i64]:
    found = vec[i64]()
    for tile in position.board.tiles:
        if position.comet(tile.sector) != NOWHERE:
            found = append(found, position.comet(tile.sector))
    return found


def _having(position: XiaPosition, feature: i64, since: i64, earlier: vec[i64]) -> vec[i64]:
    return extend(earlier[:], _hexes(position, Area.FEATURE, feature, since))


def _tokens(position: XiaPosition) -> vec[i64]:
    found = vec[i64]()
    for sector in range(i64(len(position.tokens))):
        hexes = position.tokens[sector]
        while hexes:
            found = append(found, sector * HEXES + first(hexes))
            hexes = rest(hexes)
    return found


def _hexes(position: XiaPosition, area: i64, about: i64, since: i64) -> vec[i64]:
    """Of the board's spaces from that one on."""
    board, found = position.board, vec[i64]()
    if area == Area.HEX:
        return found if since else append(found, about)
    within: i64 = 1 if area == Area.DOCK else MISSILE_RANGE if Area.DOCK < area <= Area.WATCH else 0
    for index in range(since, i64(len(board.spaces))):
        space = board.spaces[index]
        if area == Area.FEATURE:
            belongs = position.tileset.holds(space, about)
        elif area == Area.FRONTIER:
            belongs = _is_lookout(position, space)
        else:
            belongs = (within == 0 or board.range(space, about) <= within) and _belongs(position, space, area, about)
        if belongs:
            found = append(found, space)
    return found


def _belongs(position: XiaPosition, space: Space, area: i64, about: i64) -> bool:
    tileset = position.tileset
    if Area.DOCK <= area <= Area.WATCH:
        return _is_vantage(position, space, area, about)
    if area == Area.MARKET:
        return tileset.holds(space, Feature.SELL) and has(tileset.tile(space).wants, about)
    if area == Area.TERRAIN:
        return tileset.terrain[space] == about
    if area == Area.PLACE:
        burns = about == Whereabouts.BESIDE_STAR and tileset.terrain[space] == Terrain.STAR
        return not burns and is_at(position, space, about)
    if area == Area.SHIELD:
        return way_through_a_shield(position, space) != NONE
    if area == Area.GATE:
        return tileset.terrain[space] == Terrain.GATE and is_on_network(position, space) == (about == 1)
    return _is_lookout(position, space)


def _is_lookout(position: XiaPosition, space: Space) -> bool:
    tileset = position.tileset
    return position.board.frontier(space) != 0 and tileset.planet[space] == NONE and tileset.pull[space] == NOWHERE


def _is_vantage(position: XiaPosition, space: Space, area: i64, target: i64) -> bool:
    board = position.board
    distance = board.range(space, target)
    if area == Area.DOCK:
        return distance <= 1 and position.tileset.planet[space] == NONE and position.tileset.pull[space] == NOWHERE
    if distance == 0 or distance > MISSILE_RANGE or position.tileset.pull[space] != NOWHERE:
        return False
    if area == Area.BESIDE:
        return board.adjacent(space, target)
    in_range = (
        distance == 1 if area == Area.BLASTER else distance <= WATCHING_RANGE if area == Area.WATCH else distance > 1
    )
    return in_range and board.sees(space, target)


def way_to_explore(position: XiaPosition, space: Space) -> Direction:
    """The first direction in which nothing is laid, or `NONE`."""
    frontier = position.board.frontier(space)
    return first(frontier) if frontier else i64(NONE)


def way_through_a_shield(position: XiaPosition, space: Space) -> Direction:
    """The first direction that crosses a planetary shield onto a harmless hex, or `NONE`."""
    for direction in range(i64(SIDES)):
        onward = position.board.beside(space, direction)
        crosses = onward != NOWHERE and position.tileset.shielded(space, onward)
        if crosses and position.tileset.terrain[onward] <= Terrain.PLANET:
            return direction
    return NONE
