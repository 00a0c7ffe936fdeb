# compiled
"""The features of `observation.py`, in its order, straight from a position."""

from typing import Final, cast

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest, size
from driftdeck.engine.game import State, position_in
from driftdeck.engine.observation.sheet import Sheet
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.hexes import HEXES, WIDTH, offset_of
from driftdeck.games.xia.model.hulls import TURNS, Hull
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import Side
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Space, Spots, Stage
from driftdeck.games.xia.rules.titles import progress, shortfall

SIGHT: Final = 3  # the planes reach this far from the observer's ship, along q and r


def encode(state: State, seat: Seat, sheet: Sheet) -> None:
    position = cast(XiaPosition, position_in(state))
    sheet.at("seat")
    sheet.one_of(seat)
    sheet.number(position.round)
    sheet.one_of(position.turn)
    sheet.one_of(_phase(position))
    if position.to_act:
        task = position.stack[-1]
        sheet.flag(True)
        sheet.one_of(task.kind)
        sheet.one_of(task.ship)
        sheet.one_of(task.other)
        sheet.code(task.space)
        sheet.number(size(task.amount) if task.kind == Do.REARM else task.amount)
        sheet.maybe(task.detail)
        sheet.maybe(position.rolled if task.kind == Do.REROLL else i64(NONE))
    for captain in position.captains:
        _mat(captain, sheet)
        _cards(captain, captain.index == seat, sheet)
        if position.catalogue.close_loops:
            sheet.flag(captain.shipped)
            sheet.members(captain.rescued)
    for entry, npc in enumerate(position.npcs):
        sheet.at("npcs.space", entry)
        _ship(npc, sheet)
        sheet.code(npc.card.role)
        sheet.one_of(npc.runner)
        sheet.flag(npc.appeared)
        sheet.number(npc.damage)
        sheet.one_of(npc.grudge)
        sheet.code(npc.goal)
    if sheet.has("nearby.terrain"):  # before the map, which then finds every tile in the processor's cache
        _nearby(position, position.captains[seat].space, sheet)
    _map(position, sheet)
    _supplies(position, sheet)
    _contests(position, sheet)
    _this_turn(position, sheet)
    if position.fight is not None:
        sheet.at("fight.present")
        sheet.flag(True)
        sheet.one_of(position.fight.weapon)
        _side(position, position.fight.attack, sheet)
        _side(position, position.fight.defence, sheet)


def _phase(position: XiaPosition) -> i64:
    """Its place in the view's `PHASES`."""
    if not position.to_act or not position.round:
        return 0 if position.to_act else 5
    phase: i64 = 4
    for task in position.stack:
        if task.kind == Do.LAND or task.kind == Do.STATUS or task.kind == Do.DEMAND or task.kind == Do.EVENTS:
            phase = min(phase, i64(1 if task.kind == Do.LAND else 2 if task.kind == Do.STATUS else 3))
    return phase


def _ship(ship: Ship, sheet: Sheet) -> None:
    sheet.code(ship.space)
    sheet.code(ship.haven)
    sheet.number(ship.tier)
    sheet.number(ship.credits)
    sheet.number(ship.bounty)
    sheet.number(ship.movement)


def _squares(hull: Hull, spots: Spots, sheet: Sheet) -> None:
    while spots:
        sheet.put(hull.square[first(spots)], 1)
        spots = rest(spots)
    sheet.skip()


def _mat(captain: Captain, sheet: Sheet) -> None:
    seat, hold, hull = captain.index, captain.hold, captain.hull()
    sheet.at("captains.space", seat)
    _ship(captain, sheet)
    for tier, owned in enumerate(captain.hulls):
        sheet.put(tier, owned.index + 1)
    sheet.skip()
    sheet.number(captain.energy)
    sheet.number(captain.armed)
    sheet.flag(captain.impulse)
    sheet.flag(captain.benched)
    for place, placement in enumerate(hold.layout.placements):
        sheet.within("captains.outfits.outfit", seat, place)
        sheet.code(placement.outfit.index)
        sheet.code(placement.place // TURNS)
        sheet.number(placement.place % TURNS)
    for place, load in enumerate(hold.loads):
        sheet.within("captains.cargo.kind", seat, place)
        sheet.code(load.kind)
        sheet.put(0, hull.square[first(load.spots)] + 1)
        if rest(load.spots):
            sheet.put(1, hull.square[first(rest(load.spots))] + 1)
        sheet.skip()
        sheet.maybe(load.tag)
    sheet.at("captains.damage", seat)
    _squares(hull, hold.damage & ~hold.ice, sheet)
    _squares(hull, hold.ice, sheet)
    _squares(hull, hold.marked, sheet)
    sheet.members(captain.powers)
    sheet.members(captain.powers & ~captain.exhausted)
    sheet.code(i64(NONE) if captain.copied is None else captain.copied.index)
    sheet.code(captain.beacon)
    sheet.one_of(captain.towed_by)
    sheet.number(captain.tow_steps)
    sheet.members(captain.autopilot)


def _cards(captain: Captain, own: bool, sheet: Sheet) -> None:
    sheet.number(captain.fame)
    sheet.numbers(captain.fame_by_source)
    sheet.members(captain.titles)
    sheet.code(captain.token)
    for place, need in enumerate(captain.needs):
        sheet.put(place, need.space + 1)
    sheet.skip()
    hidden: i64 = 0
    for contract in captain.contracts:
        hidden += i64(contract.stage == Stage.HIDDEN)
        if own or contract.stage != Stage.HIDDEN:
            sheet.put(contract.card, contract.stage + 1)
    sheet.skip()
    sheet.number(hidden)
    sheet.number(captain.drawn + len(captain.offer))
    if own:
        sheet.counts(captain.offer)
        sheet.counts(captain.discarded)
    else:
        sheet.skip()
        sheet.skip()
    sheet.counts(captain.completed)


def _map(position: XiaPosition, sheet: Sheet) -> None:
    for entry, tile in enumerate(position.board.tiles):
        sheet.at("map.tiles.sector", entry)
        sheet.code(tile.sector)
        sheet.number(tile.q)
        sheet.number(tile.r)
        sheet.number(tile.turns)
        sheet.code(position.comet(tile.sector))
        sheet.number(position.relics[tile.sector])
        if position.tokens[tile.sector]:
            _tokens(position, tile.sector, sheet)
        sheet.skip()
        sheet.flag(has(position.frozen, tile.sector))
    sheet.at("map.kiln")
    sheet.code(position.kiln())
    fresh: list[tuple[int, int, int]] = []
    for cube in position.loose_cubes:
        if cube.dropper == NOBODY:
            sheet.at("map.cubes.lying", cube.kind)
            sheet.tally(cube.space)
        else:
            fresh.append((cube.space, cube.kind, cube.dropper))
    if len(fresh) > 1:
        fresh.sort()
    for entry, (space, kind, dropper) in enumerate(fresh):
        sheet.at("map.cubes.fresh.space", entry)
        sheet.code(space)
        sheet.code(kind)
        sheet.code(dropper)
    sheet.at("map.gate_used")
    sheet.flag(position.gate_used)
    sheet.flag(position.tigris_used)


def _tokens(position: XiaPosition, sector: i64, sheet: Sheet) -> None:
    place: i64 = 0
    for space in position.tileset.sectors[sector].explorations:
        if position.has_token(space):
            sheet.put(place, space + 1)
            place += 1


def _supplies(position: XiaPosition, sheet: Sheet) -> None:
    if position.catalogue.economy:
        sheet.flag(True)
        sheet.numbers(position.economy)
    missions: i64 = len(position.deck)
    for captain in position.captains:
        missions -= captain.drawn
    sheet.at("supplies.in_demand")
    sheet.members(position.demand)
    sheet.numbers(position.stock)
    sheet.number(size(position.unlaid))
    sheet.number(missions)
    sheet.counts(position.discards)
    sheet.number(position.titles_revealed)
    sheet.number(position.events_revealed)


def _contests(position: XiaPosition, sheet: Sheet) -> None:
    for entry, title in enumerate(position.titles):
        objective = position.catalogue.titles[title.title].objective
        sheet.at("titles.title", entry)
        sheet.code(title.title)
        for captain in position.captains:
            sheet.at("titles.progress.present", entry * position.players + captain.index)
            sheet.members(only(len(objective)) - 1)
            for place, clause in enumerate(objective):
                if clause.amount.is_constant():
                    sheet.put(place, progress(position, captain, title, clause))
                else:
                    sheet.put(place, shortfall(position, captain, title, clause))
    for entry, event in enumerate(position.events):
        sheet.at("events.event", entry)
        sheet.code(event.card)
        sheet.number(event.turns_left)
        sheet.skip()
        sheet.flag(event.won)
        sheet.code(event.space)
        sheet.code(event.direction)
        for seat in range(i64(len(event.progress))):
            sheet.at("events.progress", entry * position.players + seat)
            sheet.members(event.progress[seat])


def _this_turn(position: XiaPosition, sheet: Sheet) -> None:
    sheet.at("this_turn.actions")
    sheet.number(position.actions)
    sheet.members(position.once)
    sheet.members(position.lucky)
    sheet.members(position.drawn_at)
    sheet.code(position.reach)
    sheet.number(position.shuttle_trips)
    sheet.counts(position.tray)
    for entry, load in enumerate(position.ashore):
        sheet.at("this_turn.ashore.kind", entry)
        sheet.code(load.kind)
        sheet.maybe(load.tag)


def _side(position: XiaPosition, side: Side, sheet: Sheet) -> None:
    hull = position.captains[side.ship if position.is_captain(side.ship) else i64(0)].hull()
    sheet.one_of(side.ship)
    _squares(hull, side.uses, sheet)
    sheet.code(i64(NONE) if side.surge == NONE else hull.square[side.surge])
    sheet.number(side.die)
    sheet.number(side.total)


def _nearby(position: XiaPosition, centre: Space, sheet: Sheet) -> None:
    board, terrain = position.board, position.tileset.terrain
    if centre == NOWHERE or position.tileset.in_kiln(centre):
        return
    q, r, qs, rs = board.q[centre], board.r[centre], board.q, board.r
    sheet.at("nearby.terrain")
    for tile in board.tiles:
        if _is_within(SIGHT + WIDTH // 2, tile.q - q, tile.r - r):
            for place in range(i64(HEXES)):
                offset = offset_of(place, tile.turns)
                _mark(terrain[tile.sector * HEXES + place], tile.q + offset[0] - q, tile.r + offset[1] - r, sheet)
    sheet.skip()
    for ship in position.ships:
        if ship.space != NOWHERE:
            _mark(ship.index, qs[ship.space] - q, rs[ship.space] - r, sheet)


def _mark(plane: i64, q: i64, r: i64, sheet: Sheet) -> None:
    if _is_within(SIGHT, q, r):
        sheet.pair(plane, (r + SIGHT) * (2 * SIGHT + 1) + q + SIGHT, 1)


def _is_within(reach: i64, q: i64, r: i64) -> bool:
    return -reach <= q <= reach and -reach <= r <= reach
