# compiled
"""The places on one chart, and the fields that lead to them. Each field is made when it is first needed.

An almanac is kept on the chart, under a key that holds all else that its fields depend on.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, rest
from driftdeck.games.xia.model.drift import Drift
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Feature, Op, Terrain, Whereabouts
from driftdeck.games.xia.policy.fields import Caution, Field, Surveyor
from driftdeck.games.xia.systems.combat import MISSILE_RANGE
from driftdeck.games.xia.systems.exploring import is_frontier
from driftdeck.games.xia.systems.missions import WATCHING_RANGE
from driftdeck.games.xia.systems.modifiers import in_force
from driftdeck.games.xia.systems.movement import is_on_network
from driftdeck.games.xia.systems.titles import is_at

MOST_ALMANACS: Final = 12  # for one chart
MOST_FIELDS: Final = 300  # in one almanac
TOPICS: Final = 16


class Area:
    """What a field leads to. Each is about one number: a space, unless it says otherwise."""

    HEX: Final = 0
    DOCK: Final = 1  # where a ship docks from, when the Kiln is there
    BESIDE: Final = 2
    BLASTER: Final = 3
    MISSILE: Final = 4
    WATCH: Final = 5
    FEATURE: Final = 6  # a `Feature`
    TERRAIN: Final = 7  # a `Terrain`
    PLACE: Final = 8  # a `Whereabouts`
    FRONTIER: Final = 9  # nothing
    GATE: Final = 10  # 1 for the network, 0 for Tigris
    SHIELD: Final = 11  # nothing: beside a planetary shield


@final
class Almanac:
    def __init__(self, drift: Drift, caution: Caution) -> None:
        self.surveyor = Surveyor(drift, caution)
        self.shops = _having(drift, Feature.BUY)
        self.markets = _having(drift, Feature.SELL)
        self.exchanges = _having(drift, Feature.TRADE)
        self.lodes = _having(drift, Feature.GATHER)
        self.digs = _having(drift, Feature.DIG)
        self.has_tigris = len(_hexes(drift, Area.GATE, 0)) > 0
        self._fields: dict[int, Field] = {}
        self._trail: Trail | None = None

    def field(self, drift: Drift, area: i64, about: i64) -> Field:
        key = about * TOPICS + area
        field = self._fields.get(key)
        if field is None:
            if len(self._fields) >= MOST_FIELDS:
                self._fields = {}
            field = self._fields[key] = self.surveyor.field(_hexes(drift, area, about))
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


def almanac_for(drift: Drift, caution: Caution, outlaw: bool) -> Almanac:
    key: int = drift.frozen
    for sector in range(i64(len(drift.comets))):
        if len(drift.atlas.sectors[sector].comet) > 0:
            key = key * HEXES + int(drift.comets[sector])
    key = key * 8 + int(outlaw)
    if drift.happenings:
        key += 2 * int(in_force(drift, Op.GATES_CLOSED) is None) + 4 * int(
            in_force(drift, Op.LINKED_SPAWNS) is not None
        )
    else:
        key += 2
    memo = drift.chart.memo
    found = memo.get(key)
    if isinstance(found, Almanac):
        return found
    if len(memo) >= MOST_ALMANACS:
        memo.clear()
    almanac = memo[key] = Almanac(drift, caution)
    return almanac


def _having(drift: Drift, feature: i64) -> list[int]:
    """In the atlas's order, which does not depend on the order in which the sectors were laid."""
    found: list[int] = []
    for space in drift.chart.spaces:
        if drift.atlas.holds(space, feature):
            found.append(space)
    found.sort()
    return found


def _tokens(drift: Drift) -> list[int]:
    found: list[int] = []
    for sector in range(i64(len(drift.tokens))):
        hexes = drift.tokens[sector]
        while hexes:
            found.append(sector * HEXES + first(hexes))
            hexes = rest(hexes)
    return found


def _hexes(drift: Drift, area: i64, about: i64) -> list[int]:
    if area == Area.HEX:
        return [about]
    found: list[int] = []
    for space in drift.chart.spaces:
        if _belongs(drift, space, area, about):
            found.append(space)
    return found


def _belongs(drift: Drift, space: i64, area: i64, about: i64) -> bool:
    atlas = drift.atlas
    if area <= Area.WATCH:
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
