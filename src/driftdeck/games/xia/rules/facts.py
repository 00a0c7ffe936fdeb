# compiled
"""XIA-13.4: what the values and tests of cards ask about a captain."""

from typing import cast, final

from mypy_extensions import i64

from driftdeck.engine.bits import size
from driftdeck.engine.rules import Position
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import (
    NOWHERE,
    Cargo,
    Crowd,
    Deed,
    Fact,
    Feature,
    Law,
    Measure,
    Space,
    Terrain,
    Whereabouts,
)
from driftdeck.games.xia.rules.cargo.trade import ALL_CUBES
from driftdeck.packs.effects.formulas import Facts, Query


@final
class CaptainFacts(Facts):
    """`subject` is a seat. `other` is 0, or 1 more than a place at which to imagine its ship."""

    def answer(self, query: Query, position: Position, subject: i64, other: i64) -> i64:
        now = cast(XiaPosition, position)
        captain, fact, thing = now.captains[subject], query.word, query.first
        if fact == Fact.MEASURE:
            return measure_of(captain, thing)
        if fact == Fact.CUBE:
            return captain.hold.count(thing)
        if fact == Fact.STOCK:
            return now.economy[thing]
        if fact == Fact.AT:
            return i64(other == thing + 1 if other else captain.space != NOWHERE and is_at(now, captain.space, thing))
        if fact == Fact.AMONG:
            return i64(is_in_crowd(now, captain, thing))
        if fact == Fact.FAME:
            return captain.fame
        if fact == Fact.ROUND:
            return now.round
        if fact == Fact.TITLES:
            return size(captain.titles)
        if fact == Fact.MISSIONS:
            return captain.deeds[Deed.MISSION]
        if fact == Fact.SECTORS:
            return len(now.board.tiles)
        return len([each for each in now.captains if each.bounty > 0])

    def tell_roll(self, position: Position, subject: i64, sides: i64, roll: i64) -> None:
        position.tell("rolled", ship=subject, sides=sides, value=roll, purpose="card")


def is_in_crowd(position: XiaPosition, captain: Captain, crowd: i64) -> bool:
    if crowd == Crowd.FIRST:
        return all(other.fame <= captain.fame for other in position.captains)
    if crowd == Crowd.LAST:
        return all(other.fame >= captain.fame for other in position.captains)
    if crowd == Crowd.OUTLAWS or crowd == Crowd.INNOCENTS:
        return (captain.bounty > 0) == (crowd == Crowd.OUTLAWS)
    if crowd == Crowd.IN_PORT or crowd == Crowd.IN_SPACE:
        wanted = crowd == Crowd.IN_PORT
        return captain.space != NOWHERE and position.tileset.holds(captain.space, Feature.PORT) == wanted
    return crowd != Crowd.DRAWER or captain.index == position.turn


def is_at(position: XiaPosition, space: Space, place: i64) -> bool:
    tileset = position.tileset
    if place == Whereabouts.STARPORT:
        return tileset.holds(space, Feature.PORT)
    if place == Whereabouts.LAWFUL_PLANET:
        return tileset.law_at(space) == Law.LAWFUL
    if place == Whereabouts.OUTLAW_PLANET:
        return tileset.law_at(space) == Law.OUTLAW
    if place == Whereabouts.KILN:
        return tileset.in_kiln(space)
    if place == Whereabouts.BESIDE_STAR:
        around = [position.board.beside(space, direction) for direction in range(SIDES)]
        return any(each != NOWHERE and tileset.terrain[each] == Terrain.STAR for each in around)
    if place == Whereabouts.NEBULA:
        return tileset.terrain[space] == Terrain.NEBULA
    return tileset.terrain[space] == (Terrain.DEBRIS if place == Whereabouts.DEBRIS else Terrain.DEAD_WORLD)


def measure_of(captain: Captain, measure: i64) -> i64:
    hold = captain.hold
    if measure == Measure.CREDITS:
        return captain.credits
    if measure == Measure.BOUNTY:
        return captain.bounty
    if measure == Measure.CUBES:
        return hold.count_of(ALL_CUBES)
    if measure == Measure.CUBE_TYPES:
        return size(hold.kinds() & ALL_CUBES)
    if measure == Measure.RELICS:
        return hold.count(Cargo.RELIC)
    if measure == Measure.DAMAGE:
        return 0 if captain.space == NOWHERE else size(hold.damage)
    if measure == Measure.ENERGY:
        return captain.energy
    if measure == Measure.OUTFIT_KINDS:
        return len({int(placement.gear) for placement in hold.layout.placements})
    return captain.tier
