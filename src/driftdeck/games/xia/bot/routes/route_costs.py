# compiled
"""The places on one chart, and the fields that lead to them. Each field is made when it is first needed.

An almanac is kept on the chart, under a key that holds all else that its fields depend on.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, rest
from driftdeck.games.xia.bot.routes.distances import Caution, Field, Surveyor
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Feature, Op, Terrain, Whereabouts
from driftdeck.games.xia.rules.combat import MISSILE_RANGE
from driftdeck.games.xia.rules.missions.objectives import WATCHING_RANGE
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.exploring import is_frontier
from driftdeck.games.xia.rules.movement.flying import is_on_network
from driftdeck.games.xia.rules.movement.routes import SPACE_BITS
from driftdeck.games.xia.rules.titles import is_at

MOST_ALMANACS: Final = 12  # for one chart
MOST_FIELDS: Final = 100  # in one almanac, that lead to vacant hexes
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
class Almanac:
    """`earlier` is the almanac of a chart that this one grew from, whose fields need only mending."""

    def __init__(self, drift: Drift, surveyor: Surveyor, earlier: "Almanac | None") -> None:
        self.surveyor = surveyor
        self.known: i64 = len(drift.chart.spaces)
        since = i64(0) if earlier is None else earlier.known
        self.shops: list[int] = ([] if earlier is None else earlier.shops) + _having(drift, Feature.BUY, since)
        self.markets: list[int] = ([] if earlier is None else earlier.markets) + _having(drift, Feature.SELL, since)
        self.swaps: list[int] = ([] if earlier is None else earlier.swaps) + _having(drift, Feature.TRADE, since)
        self.lodes: list[int] = ([] if earlier is None else earlier.lodes) + _having(drift, Feature.GATHER, since)
        self.digs: list[int] = ([] if earlier is None else earlier.digs) + _having(drift, Feature.DIG, since)
        self.tigris: list[int] = ([] if earlier is None else earlier.tigris) + _hexes(drift, Area.GATE, 0, since)
        self._lasting: dict[int, Field] = {} if earlier is None else earlier._lasting.copy()
        self._to_hex: list[Field | None] = [None] * drift.atlas.size  # a quicker way to some of those
        self._passing: dict[int, Field] = {}
        self._trail: Trail | None = None

    def field(self, drift: Drift, area: i64, about: i64) -> Field:
        """For an area up to `DOCK`."""
        key = about * TOPICS + area
        field = self._lasting.get(key)
        if field is None or field.known < self.known:
            goals = _hexes(drift, area, about, 0 if field is None else field.known)
            field = self._lasting[key] = self.surveyor.field(goals, field)
        return field

    def to(self, drift: Drift, space: i64) -> Field:
        field = self._to_hex[space]
        if field is None:
            field = self._to_hex[space] = self.field(drift, Area.HEX, space)
        return field

    def vacant_field(self, drift: Drift, area: i64, about: i64, seat: i64) -> Field:
        """For the other areas, without the hexes that other ships are on."""
        key: int = about * TOPICS + area
        taken: list[int] = []
        for ship in drift.ships:
            if ship.index != seat and ship.space != NOWHERE and _belongs(drift, ship.space, area, about):
                taken.append(ship.space)
                key = _extend(key, ship.space)
        key = _extend(key, len(taken))
        field = self._passing.get(key)
        if field is None:
            if len(self._passing) >= MOST_FIELDS:
                self._passing = {}
            goals = [space for space in _hexes(drift, area, about, 0) if space not in taken]
            field = self._passing[key] = self.surveyor.field(goals)
        return field

    def to_tokens(self, drift: Drift) -> Field:
        trail = self._trail
        if trail is None or not trail.fits(drift.tokens):
            trail = self._trail = Trail(drift.tokens[:], self.surveyor.field(_tokens(drift)))
        return trail.field


@final
class Trail:
    """The way to the nearest of the tokens that there were."""

    def __init__(self, tokens: vec[i64], field: Field) -> None:
        self.tokens = tokens
        self.field = field

    def fits(self, tokens: vec[i64]) -> bool:
        changed: i64 = 0
        for sector in range(i64(len(tokens))):
            changed |= tokens[sector] ^ self.tokens[sector]
        return changed == 0


def almanac_for(drift: Drift, captain: Captain, caution: Caution) -> Almanac:
    key: int = drift.frozen
    moved: i64 = 0
    for sector in range(i64(len(drift.comets))):
        if drift.comets[sector]:
            key = _extend(key, sector * HEXES + drift.comets[sector])
            moved += 1
    key = _extend(key, 2 * moved + i64(captain.bounty > 0))
    spawns = vec[i64]()
    if drift.happenings and in_force(drift, Op.LINKED_SPAWNS) is not None:
        for tile in drift.chart.tiles:
            spawn = drift.atlas.sectors[tile.sector].spawn
            if spawn != NOWHERE and drift.ship_at(spawn, captain.index) == NOBODY:
                spawns = append(spawns, spawn)
                key = _extend(key, spawn)
    closed = len(drift.happenings) > 0 and in_force(drift, Op.GATES_CLOSED) is not None
    key = _extend(key, 2 * len(spawns) + i64(closed))
    memo = drift.chart.memo
    found = memo.get(key)
    if isinstance(found, Almanac):
        return found
    if len(memo) >= MOST_ALMANACS:
        memo.clear()
    earlier = drift.chart.legacy.get(key)
    almanac = Almanac(drift, Surveyor(drift, caution, spawns), earlier if isinstance(earlier, Almanac) else None)
    memo[key] = almanac
    return almanac


def _extend(key: int, number: int) -> int:
    """Keys outgrow 64 bits, so these are Python's integers."""
    return key << SPACE_BITS | number


def _having(drift: Drift, feature: i64, since: i64) -> list[int]:
    return _hexes(drift, Area.FEATURE, feature, since)


def _tokens(drift: Drift) -> list[int]:
    found: list[int] = []
    for sector in range(i64(len(drift.tokens))):
        hexes = drift.tokens[sector]
        while hexes:
            found.append(sector * HEXES + first(hexes))
            hexes = rest(hexes)
    return found


def _hexes(drift: Drift, area: i64, about: i64, since: i64) -> list[int]:
    """Of the chart's spaces from that one on."""
    spaces = drift.chart.spaces
    if area == Area.HEX:
        return [] if since else [about]
    found: list[int] = []
    for index in range(since, i64(len(spaces))):
        if _belongs(drift, spaces[index], area, about):
            found.append(spaces[index])
    return found


def _belongs(drift: Drift, space: i64, area: i64, about: i64) -> bool:
    atlas = drift.atlas
    if Area.DOCK <= area <= Area.WATCH:
        return _is_vantage(drift, space, area, about)
    if area == Area.FEATURE:
        return atlas.holds(space, about)
    if area == Area.TERRAIN:
        return atlas.terrain[space] == about
    if area == Area.PLACE:
        return is_at(drift, space, about) and (about != Whereabouts.BESIDE_STAR or atlas.terrain[space] != Terrain.STAR)
    if area == Area.SHIELD:
        return way_through_a_shield(drift, space) != NONE
    if area == Area.GATE:
        return atlas.terrain[space] == Terrain.GATE and is_on_network(drift, space) == (about == 1)
    return atlas.planet[space] == NONE and atlas.pull[space] == NOWHERE and way_into_the_dark(drift, space) != NONE


def _is_vantage(drift: Drift, space: i64, area: i64, target: i64) -> bool:
    chart = drift.chart
    distance = chart.range(space, target)
    if area == Area.DOCK:
        return distance <= 1 and drift.atlas.planet[space] == NONE and drift.atlas.pull[space] == NOWHERE
    if distance == 0 or distance > MISSILE_RANGE or drift.atlas.pull[space] != NOWHERE:
        return False
    if area == Area.BESIDE:
        return chart.adjacent(space, target)
    in_range = (
        distance == 1 if area == Area.BLASTER else distance <= WATCHING_RANGE if area == Area.WATCH else distance > 1
    )
    return in_range and chart.sees(space, target)


def way_into_the_dark(drift: Drift, space: i64) -> i64:
    """The first direction in which nothing is laid, or `NONE`."""
    for direction in range(i64(SIDES)):
        if is_frontier(drift, space, direction):
            return direction
    return NONE


def way_through_a_shield(drift: Drift, space: i64) -> i64:
    """The first direction that crosses a planetary shield onto a harmless hex, or `NONE`."""
    for direction in range(i64(SIDES)):
        onward = drift.chart.beside(space, direction)
        if onward != NOWHERE and drift.atlas.shielded(space, onward) and drift.atlas.terrain[onward] <= Terrain.PLANET:
            return direction
    return NONE
