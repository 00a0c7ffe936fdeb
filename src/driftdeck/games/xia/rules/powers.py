# compiled
"""What each ship's ability does when a captain sets it off (C1).

TAC-X, Disruptor Field, Over-Surge and Evasive Thrusters are part of the rules that they bend: see `rolls`, `borders`,
`outfits` and `hazards`.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import gathered, has, only
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hexes import LONGEST_SIGHT, SIDES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import Once, XiaPosition, whole_set
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.terms import D6, D20, NOBODY, NONE, NOWHERE, Cargo, Direction, Harm, Power, Roll, Terrain
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import gain_cube
from driftdeck.games.xia.rules.combat import provoke
from driftdeck.games.xia.rules.movement.arrival import Way, arrive
from driftdeck.games.xia.rules.rolls import roll
from driftdeck.games.xia.rules.ship.damage import drain, gain_energy, hurt
from driftdeck.games.xia.rules.ship.spawning import vacant_spawns

AFTERBURN: Final = 4
SCOOPED: Final = 3
EMP_RANGE: Final = 2
SENTRY_RANGE: Final = 2
RAILGUN_RANGE: Final = 4
RAILGUN_DAMAGE: Final = 2
WORMHOLE_SECTORS: Final = 2
SHUTTLE_RANGE: Final = 3
SHUTTLE_TRIPS: Final = 2
D8: Final = 8
D12: Final = 12

AT_ITS_TRIGGER: Final = Refusal("XIA-13.3", "You will be asked about that ability when it can be used.")
NO_TARGET: Final = Refusal("XIA-13.3", "That ability has no such target now.")
WRONG_TERRAIN: Final = Refusal("XIA-13.3", "Batea Grid works in asteroids, ice, debris or a nebula.")
NO_BEACON: Final = Refusal("XIA-13.3", "Recall needs your beacon on a vacant hex.")
UNDAMAGED: Final = Refusal("XIA-13.3", "There is no damage to remove.")


class Ability:
    """`aim` is the verb by which its target is chosen, or `NONE`. One that `attacks` is a standard action."""

    def __init__(self, power: i64, tested: bool, aim: i64 = NONE, attacks: bool = False) -> None:
        self.power = power
        self.tested = tested
        self.aim = aim
        self.attacks = attacks

    def why_not(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        """As an action, given that it is ready."""
        return NO_TARGET if (self.aim != NONE or self.attacks) and not self.targets(position, captain) else None

    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        return []

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        raise NotImplementedError

    def rolled(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        """Follows `_roll`."""

    def _roll(self, position: XiaPosition, captain: Captain, sides: i64, target: i64) -> None:
        roll(position, captain.index, sides, Roll.ABILITY)
        position.then(tasks.power_rolled(captain.index, power=self.power, target=target))


def _is_within(position: XiaPosition, captain: Captain, ship: Ship, distance: i64) -> bool:
    return ship is not captain and ship.space != NOWHERE and position.board.range(captain.space, ship.space) <= distance


def adjacent_ships(position: XiaPosition, captain: Captain) -> list[int]:
    return [
        ship.index
        for ship in position.ships
        if _is_within(position, captain, ship, 1) and position.board.adjacent(captain.space, ship.space)
    ]


def ships_in_sight(position: XiaPosition, captain: Captain, distance: i64) -> list[int]:
    near = [ship for ship in position.ships if _is_within(position, captain, ship, distance)]
    return [
        ship.index for ship in near if ship.space != captain.space and position.board.sees(captain.space, ship.space)
    ]


class Triggered(Ability):
    def why_not(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return AT_ITS_TRIGGER


class SentryGun(Triggered):
    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        position.then(tasks.strike(captain.index, victim=target, sides=D8))


class Afterburner(Ability):
    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        captain.movement += AFTERBURN


class MagHarpoon(Ability):
    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        return adjacent_ships(position, captain)

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        self._roll(position, captain, D20, target)

    def rolled(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        captain.towed_by, captain.tow_steps = target, position.rolled
        if position.log is not None:
            position.tell("harpooned", ship=captain.index, target=target, steps=position.rolled)


class EnergyScoop(Ability):
    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        gain_energy(position, captain, SCOOPED)


class BateaGrid(Ability):
    def why_not(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return None if Terrain.ASTEROID <= position.tileset.terrain[captain.space] <= Terrain.NEBULA else WRONG_TERRAIN

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        gain_cube(position, captain, position.dice.below(Cargo.EMBER))


class EmpBurst(Ability):
    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        return [ship.index for ship in position.ships if _is_within(position, captain, ship, EMP_RANGE)]

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        self._roll(position, captain, D6, target)

    def rolled(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        for ship in self.targets(position, captain):
            provoke(position, captain.index, ship, Roll.ABILITY)
            if position.is_captain(ship):
                drain(position, position.captains[ship], position.rolled)
            position.first(tasks.wound(ship, points=1, harm=Harm.DAMAGE, attacker=captain.index))


class AutoPilot(Ability):
    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        captain.autopilot = whole_set(position.players) & ~only(captain.index)


class PyrionRailgun(Ability):
    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        return ships_in_sight(position, captain, RAILGUN_RANGE)

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        provoke(position, captain.index, target, Roll.ABILITY)
        hurt(position, position.ships[target], RAILGUN_DAMAGE, Harm.DAMAGE, captain.index, True)


class Recall(Ability):
    def why_not(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return NO_BEACON if captain.beacon == NOWHERE or position.ship_at(captain.beacon) != NOBODY else None

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        arrive(position, captain, captain.beacon, Way.WARP)


class Mender(Ability):
    """Nano-Regeneration removes 3 damage, and Absorption Shield 1."""

    def why_not(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return None if captain.hold.damage else UNDAMAGED

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        position.then(tasks.remove_damage(captain.index, count=3 if self.power == Power.NANO_REGENERATION else 1))


class WormholeRipper(Ability):
    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        here, tileset = position.tileset.sector_of(captain.space), position.tileset
        spawns = vacant_spawns(position)
        return [each for each in spawns if position.board.hops(here, tileset.sector_of(each)) <= WORMHOLE_SECTORS]

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        arrive(position, captain, target, Way.WARP)


class ParticleRayBeam(Ability):
    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        return [direction for direction in range(SIDES) if in_the_beam(position, captain, direction)]

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        for ship in in_the_beam(position, captain, target):
            position.then(tasks.strike(captain.index, victim=ship, sides=D12))


def in_the_beam(position: XiaPosition, captain: Captain, direction: Direction) -> list[int]:
    """Nearest first."""
    ships: list[int] = []
    space = captain.space
    for _ in range(LONGEST_SIGHT):
        space = position.board.beside(space, direction)
        if space == NOWHERE:
            break
        if position.ship_at(space) != NOBODY and position.board.sees(captain.space, space):
            ships.append(position.ship_at(space))
    return ships


class ShuttleBay(Ability):
    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        board = position.board
        return [int(space) for space in board.spaces if 1 <= board.range(captain.space, space) <= SHUTTLE_RANGE]

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        position.reach, position.shuttle_trips = target, SHUTTLE_TRIPS
        if position.log is not None:
            position.tell("shuttle_sent", ship=captain.index, space=target)


class HardBargaining(Ability):
    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        position.once |= only(Once.BARGAIN)


class ReplicationDrive(Ability):
    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        near = [position.captains[ship] for ship in adjacent_ships(position, captain) if position.is_captain(ship)]
        return [hull.index for other in near for hull in other.hulls if not has(captain.powers, hull.power)]

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        captain.copied = position.catalogue.hulls[target]
        captain.count_powers()
        if position.log is not None:
            position.tell("replicated", ship=captain.index, hull=target)


class Shockwave(Ability):
    def targets(self, position: XiaPosition, captain: Captain) -> list[int]:
        return adjacent_ships(position, captain)

    def resolve(self, position: XiaPosition, captain: Captain, target: i64) -> None:
        for ship in self.targets(position, captain):
            away = position.board.direction(captain.space, position.ships[ship].space)
            position.then(tasks.strike(captain.index, victim=ship, sides=D8))
            position.then(tasks.shove(ship, direction=away))


# In the order of `Power`.
_ABILITIES: Final[list[Ability]] = [
    Triggered(Power.TAC_X, False),
    Triggered(Power.DISRUPTOR_FIELD, True),
    Afterburner(Power.AFTERBURNER, True),
    MagHarpoon(Power.MAG_HARPOON, False, Verb.AT),
    EnergyScoop(Power.ENERGY_SCOOP, True),
    Triggered(Power.OVER_SURGE, False),
    BateaGrid(Power.BATEA_GRID, True),
    EmpBurst(Power.EMP_BURST, True, NONE, True),
    Triggered(Power.EVASIVE_THRUSTERS, True),
    AutoPilot(Power.AUTO_PILOT, True),
    SentryGun(Power.SENTRY_GUN, True, NONE, True),
    PyrionRailgun(Power.PYRION_RAILGUN, True, Verb.AT, True),
    Recall(Power.RECALL, True),
    Mender(Power.NANO_REGENERATION, True),
    Mender(Power.ABSORPTION_SHIELD, False),
    WormholeRipper(Power.WORMHOLE_RIPPER, True, Verb.TO),
    ParticleRayBeam(Power.PARTICLE_RAY_BEAM, True, Verb.TOWARDS, True),
    ShuttleBay(Power.SHUTTLE_BAY, False, Verb.TO),
    HardBargaining(Power.HARD_BARGAINING, True),
    ReplicationDrive(Power.REPLICATION_DRIVE, False, Verb.SHIP),
    Shockwave(Power.SHOCKWAVE, True, NONE, True),
]
ABILITIES: Final = vec[Ability](_ABILITIES)
TRIGGERED: Final = gathered([each.power for each in _ABILITIES if isinstance(each, Triggered)])
