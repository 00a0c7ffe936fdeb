"""What holds of every ship and hold."""

from collections import Counter

from driftdeck.engine.bits import has, size
from driftdeck.engine.saving.checks import require
from driftdeck.games.xia.model.hold import Hold, Layout
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import MARKERS, Captain, Npc
from driftdeck.games.xia.model.terms import (
    CUBE_TYPES,
    NOBODY,
    NONE,
    NOWHERE,
    TARGETS,
    Cargo,
    Job,
    Stage,
    Target,
    Terrain,
)
from driftdeck.games.xia.rules.missions.objectives import CRATES
from driftdeck.games.xia.rules.movement.exploring import trigger_sector


def check_fleet(position: XiaPosition) -> None:
    for ship in position.ships:
        afloat = _is_open(position, ship.space) and _is_open(position, ship.haven)
        require(afloat or ship.space == ship.haven == NOWHERE, f"ship {ship.index} is where no ship can be")
        require(afloat or not ship.movement, f"ship {ship.index} is off the map, and has movement")
    hulls = [hull.index for captain in position.captains for hull in captain.hulls]
    require(len(hulls) == len(set(hulls)), "one ship has had two captains")
    for captain in position.captains:
        who = f"seat {captain.index}"
        _check_captain(position, captain, who)
        _check_hold(captain.hold, who)
        _check_crates(position, captain, who)
    for npc in position.npcs:
        _check_npc(position, npc, f"the {TARGETS[npc.card.role].title()}")


def is_rival(position: XiaPosition, ship: int, other: int) -> bool:
    """Whether `other` is another ship on the map."""
    return other != ship and 0 <= other < len(position.ships) and position.is_afloat(other)


def _is_open(position: XiaPosition, space: int) -> bool:
    return space != NOWHERE and position.board.holds(space) and position.tileset.terrain[space] != Terrain.STAR


def _check_captain(position: XiaPosition, captain: Captain, who: str) -> None:
    hold, tiers = captain.hold, [hull.tier for hull in captain.hulls]
    require(tiers == list(range(1, len(tiers) + 1)), f"the ships of {who} do not rise tier by tier")
    if not tiers:
        bare = not (hold.layout.placements or hold.damage or captain.energy or captain.copied)
        require(bare and position.round == 0 and captain.space == NOWHERE, f"{who} has no ship")
    if captain.space == NOWHERE:
        kept = hold.loads or captain.contracts or captain.drawn or captain.autopilot or captain.towed_by != NOBODY
        require(not kept, f"{who} is off the map, and still has what a destroyed ship loses")
    require(captain.energy <= captain.hull().energy, f"{who} has more energy than the ship holds")
    require(captain.armed + size(hold.marked) <= MARKERS, f"{who} has more than {MARKERS} markers")
    require(captain.index == position.turn or not (captain.drawn or captain.offer), f"{who} is drawing out of turn")
    places = [need.space for need in captain.needs] + [captain.beacon] * (captain.beacon != NOWHERE)
    require(all(_is_open(position, space) for space in places), f"{who} has a marker where no ship can go")
    towed = is_rival(position, captain.index, captain.towed_by) and captain.tow_steps > 0
    require(towed or (captain.towed_by, captain.tow_steps) == (NOBODY, 0), f"the harpoon of {who} holds nothing")
    require(not has(captain.rescued, captain.index), f"{who} has rescued itself")
    remembers = captain.shipped or captain.rescued
    require(position.catalogue.close_loops or not remembers, f"{who} is barred from fame, with close_loops off")
    require(not has(captain.autopilot, captain.index), f"the Auto-Pilot of {who} waits for no rival")


def _check_hold(hold: Hold, who: str) -> None:
    """XIA-3.1, XIA-3.7, XIA-3.8."""
    layout, hull = hold.layout, hold.layout.hull
    bare = Hold(Layout(hull, []))
    for placement in sorted(layout.placements, key=lambda placement: placement.outfit.covers):
        require(bare.fits(placement), f"{placement.outfit.name} does not fit where {who} has it")
        bare.layout = bare.layout.plus(placement)
    require(not hold.damage & ~bare.sound(), f"{who} has damage outside the hold")
    bare.damage = hold.damage
    require(bare.sound(), f"{who} has damage in every cell")
    require(not hold.marked & ~(sum(layout.uses) & ~hold.damage), f"a marker of {who} is not on a working use space")
    for load in hold.loads:
        room = bare.empty() | (bare.pod_room() if load.kind < CUBE_TYPES else 0)
        pair = size(load.spots) == 2 and hull.around(load.spots) & load.spots
        shaped = pair if load.kind == Cargo.RELIC else size(load.spots) == 1
        require(shaped and not load.spots & ~room, f"the cargo of {who} does not fit where it lies")


def _check_crates(position: XiaPosition, captain: Captain, who: str) -> None:
    loads = captain.hold.loads + (position.ashore if captain.index == position.turn else [])
    hauls = [each for each in captain.contracts if position.catalogue.missions[each.card].kind == Job.CARGO]
    wanted = {each.card: CRATES for each in hauls if each.stage != Stage.HIDDEN}
    crates = Counter(load.tag for load in loads if load.kind == Cargo.CRATE)
    loaded = all(each.stage in (Stage.HIDDEN, Stage.MET) for each in hauls)
    require(loaded and crates == wanted, f"the crates of {who} do not match their missions")


def _check_npc(position: XiaPosition, npc: Npc, who: str) -> None:
    require(npc.damage < npc.card.hull, f"{who} has damage enough to destroy it")
    brought = trigger_sector(position, npc) != NONE
    require(brought if npc.appeared else npc.space == NOWHERE, f"{who} is in play too soon")
    require(npc.grudge == NOBODY or is_rival(position, npc.index, npc.grudge), f"{who} has a grudge against no ship")
    if npc.goal != NONE:
        on_loop, point = npc.goal in position.tileset.merchant_loop, position.tileset.sectors[npc.goal].mission
        suits = on_loop if npc.card.role == Target.MERCHANT else point != NOWHERE
        require(suits and has(position.board.laid, npc.goal), f"{who} is making for a sector that it cannot")
