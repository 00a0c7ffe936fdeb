# compiled
"""The places on one board, and the fields that lead to them. Each field is made when it is first needed.

They are kept on the board, under a key that holds all else that the fields depend on.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, rest
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.bot.routes.distances import DistanceField, Pathfinder, RiskTolls
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Direction, Feature, Op, Space, Terrain, Whereabouts
from driftdeck.games.xia.rules.combat import MISSILE_RANGE
from driftdeck.games.xia.rules.facts import is_at
from driftdeck.games.xia.rules.missions.objectives import WATCHING_RANGE
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.exploring import is_frontier
from driftdeck.games.xia.rules.movement.flying import is_on_network
from driftdeck.games.xia.rules.movement.routes import SPACE_BITS

MOST_ROUTE_COSTS: Final = 12  # for one board
MOST_FIELDS: Final = 100  # in one `RouteCosts`, that lead to vacant hexes
TOPICS: Final = 16


class Area:
    """What a field leads to. Each is about one number: a space, unless it says otherwise.

    Those up to `DOCK` only gain hexes, and only new ones, as the map grows.
    """

    HEX: Final = 0
    FEATURE: Final = 1  # a `Feature`
    TERRAIN: Final = 2  # a `Terrain`
    GATE: Final = 3  # 1 for the network, 0 for Tigris
    DOCK: Final = 4  # where a ship docks from, when the Kiln is there
    BESIDE: Final = 5
    BLASTER: Final = 6
    MISSILE: Final = 7
    WATCH: Final = 8
    PLACE: Final = 9  # a `Whereabouts`
    FRONTIER: Final = 10  # nothing
    SHIELD: Final = 11  # nothing: beside a planetary shield


@final
class RouteCosts:
    """`earlier` are the costs for a board that this one grew from, whose fields need only mending."""

    def __init__(self, position: XiaPosition, pathfinder: Pathfinder, earlier: "RouteCosts | None") -> None:
        self.pathfinder = pathfinder
        self.known: i64 = len(position.board.spaces)
        since = i64(0) if earlier is None else earlier.known
        self.shops: list[int] = ([] if earlier is None else earlier.shops) + _having(position, Feature.BUY, since)
        self.markets: list[int] = ([] if earlier is None else earlier.markets) + _having(position, Feature.SELL, since)
        self.swaps: list[int] = ([] if earlier is None else earlier.swaps) + _having(position, Feature.TRADE, since)
        self.gathers: list[int] = ([] if earlier is None else earlier.gathers) + _having(
            position, Feature.GATHER, since
        )
        self.digs: list[int] = ([] if earlier is None else earlier.digs) + _having(position, Feature.DIG, since)
        self.tigris: list[int] = ([] if earlier is None else earlier.tigris) + _hexes(position, Area.GATE, 0, since)
        self.lasting: dict[int, DistanceField] = {} if earlier is None else earlier.lasting.copy()
        self._to_hex: list[DistanceField | None] = [None] * position.tileset.size  # a quicker way to some of those
        self._passing: dict[int, DistanceField] = {}
        self._to_tokens: TokenField | None = None

    def field(self, position: XiaPosition, area: i64, about: i64) -> DistanceField:
        """For an area up to `DOCK`."""
        key = about * TOPICS + area
        field = self.lasting.get(key)
        if field is None or field.known < self.known:
            goals = _hexes(position, area, about, 0 if field is None else field.known)
            field = self.lasting[key] = self.pathfinder.field(goals, field)
        return field

    def to(self, position: XiaPosition, space: Space) -> DistanceField:
        field = self._to_hex[space]
        if field is None:
            field = self._to_hex[space] = self.field(position, Area.HEX, space)
        return field

    def vacant_field(self, position: XiaPosition, area: i64, about: i64, seat: Seat) -> DistanceField:
        """For the other areas, without the hexes that other ships are on."""
        key: int = about * TOPICS + area
        taken: list[int] = []
        for ship in position.ships:
            if ship.index != seat and ship.space != NOWHERE and _belongs(position, ship.space, area, about):
                taken.append(ship.space)
                key = _extend(key, ship.space)
        key = _extend(key, len(taken))
        field = self._passing.get(key)
        if field is None:
            if len(self._passing) >= MOST_FIELDS:
                self._passing = {}
            goals = [space for space in _hexes(position, area, about, 0) if space not in taken]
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


def route_costs_for(position: XiaPosition, captain: Captain, risks: RiskTolls) -> RouteCosts:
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
    earlier = position.board.legacy.get(key)
    pathfinder = Pathfinder(position, risks, spawns)
    routes = RouteCosts(position, pathfinder, earlier if isinstance(earlier, RouteCosts) else None)
    memo[key] = routes
    return routes


def _extend(key: int, number: int) -> int:
    """Keys outgrow 64 bits, so these are Python's integers."""
    return key << SPACE_BITS | number


def _having(position: XiaPosition, feature: i64, since: i64) -> list[int]:
    return _hexes(position, Area.FEATURE, feature, since)


def _tokens(position: XiaPosition) -> list[int]:
    found: list[int] = []
    for sector in range(i64(len(position.tokens))):
        hexes = position.tokens[sector]
        while hexes:
            found.append(sector * HEXES + first(hexes))
            hexes = rest(hexes)
    return found


def _hexes(position: XiaPosition, area: i64, about: i64, since: i64) -> list[int]:
    """Of the board's spaces from that one on."""
    spaces = position.board.spaces
    if area == Area.HEX:
        return [] if since else [about]
    found: list[int] = []
    for index in range(since, i64(len(spaces))):
        if _belongs(position, spaces[index], area, about):
            found.append(spaces[index])
    return found


def _belongs(position: XiaPosition, space: Space, area: i64, about: i64) -> bool:
    tileset = position.tileset
    if Area.DOCK <= area <= Area.WATCH:
        return _is_vantage(position, space, area, about)
    if area == Area.FEATURE:
        return tileset.holds(space, about)
    if area == Area.TERRAIN:
        return tileset.terrain[space] == about
    if area == Area.PLACE:
        burns = about == Whereabouts.BESIDE_STAR and tileset.terrain[space] == Terrain.STAR
        return not burns and is_at(position, space, about)
    if area == Area.SHIELD:
        return way_through_a_shield(position, space) != NONE
    if area == Area.GATE:
        return tileset.terrain[space] == Terrain.GATE and is_on_network(position, space) == (about == 1)
    return tileset.planet[space] == NONE and tileset.pull[space] == NOWHERE and way_to_explore(position, space) != NONE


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
    for direction in range(i64(SIDES)):
        if is_frontier(position, space, direction):
            return direction
    return NONE


def way_through_a_shield(position: XiaPosition, space: Space) -> Direction:
    """The first direction that crosses a planetary shield onto a harmless hex, or `NONE`."""
    for direction in range(i64(SIDES)):
        onward = position.board.beside(space, direction)
        crosses = onward != NOWHERE and position.tileset.shielded(space, onward)
        if crosses and position.tileset.terrain[onward] <= Terrain.PLANET:
            return direction
    return NONE
