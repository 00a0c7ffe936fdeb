# compiled
"""The kinds of thing that the rules speak of. Each class is a row of numbers, whose names are its words in a pack."""

from typing import Final

from mypy_extensions import i64

ShipId = i64  # a captain's seat, or one of the three numbers after the seats for an NPC
Space = i64  # a hex: its sector times `HEXES`, plus its place there
Direction = i64  # one of a hex's six sides
Card = i64  # a row of the pack's missions, titles or events
Spot = i64  # a cell of a hold, or a section beside it
Spots = i64  # a set of those

SPACE_BITS: Final = 10  # enough for any space, where one shares a number with something else
SPACE_MASK: Final = (1 << SPACE_BITS) - 1

NONE: Final = -1
NOBODY: Final = -1
NOWHERE: Final = -1
D6: Final = 6
D20: Final = 20
BOUNTY: Final = 1000  # what one offence adds


def words(terms: type) -> tuple[str, ...]:
    """The names in one of the classes below, in the order of their numbers."""
    numbered = sorted([(number, name) for name, number in vars(terms).items() if name.isupper()])
    return tuple([name.lower() for _, name in numbered])


class Cargo:
    CYBER: Final = 0
    HOLO: Final = 1
    PLASMA: Final = 2
    SPICE: Final = 3
    TERRA: Final = 4
    EMBER: Final = 5
    CRATE: Final = 6
    RELIC: Final = 7


CUBE_TYPES: Final = 6
CARGO_KINDS: Final = 8
COMMON_CUBES: Final = 0b11111  # the set that "any" means (XIA-10.1)


class Terrain:
    OPEN: Final = 0
    PLANET: Final = 1
    ASTEROID: Final = 2
    ICE: Final = 3
    DEBRIS: Final = 4
    NEBULA: Final = 5
    STAR: Final = 6
    GATE: Final = 7
    DEAD_WORLD: Final = 8


class Feature:
    SPAWN: Final = 0
    MISSION: Final = 1
    EXPLORATION: Final = 2
    BUY: Final = 3
    SELL: Final = 4
    TRADE: Final = 5
    GATHER: Final = 6
    DIG: Final = 7
    SIFT: Final = 8
    PORT: Final = 9
    COMET_PATH: Final = 10
    GRAVITY: Final = 11


class Law:
    NEUTRAL: Final = 0
    LAWFUL: Final = 1
    OUTLAW: Final = 2


class Gear:
    ENGINE: Final = 0
    SHIELD: Final = 1
    BLASTER: Final = 2
    MISSILE: Final = 3
    ARMOR: Final = 4
    POD: Final = 5
    PIERCER: Final = 6
    ENVIRO: Final = 7
    GTS: Final = 8
    MCOMP: Final = 9


GEAR_KINDS: Final = 10


class Roll:
    """What a die is rolled for. Titles and events can change those before `SPAWN`."""

    ENGINE: Final = 0
    BLASTER: Final = 1
    MISSILE: Final = 2
    RAM: Final = 3
    SHIELD: Final = 4
    ASTEROID: Final = 5
    ICE: Final = 6
    DEBRIS: Final = 7
    NEBULA: Final = 8
    PLANET_SHIELD: Final = 9
    MINE: Final = 10
    HARVEST: Final = 11
    SALVAGE: Final = 12
    QUARRY: Final = 13
    EXCAVATE: Final = 14
    MISSION: Final = 15
    TEST: Final = 16
    SPAWN: Final = 17
    ABILITY: Final = 18


class Harm:
    DAMAGE: Final = 0
    ICE: Final = 1
    ENERGY: Final = 2


class Price:
    REPAIR: Final = 0
    OUTFIT: Final = 1
    SHIP: Final = 2
    FAME: Final = 3


class Source:
    """Where fame comes from: the nine of XIA-15.1, then the rest."""

    EXPLORATION: Final = 0
    MISSION: Final = 1
    KILL: Final = 2
    SHIPMENT: Final = 3
    SHIP: Final = 4
    PURCHASE: Final = 5
    TITLE: Final = 6
    LUCK: Final = 7
    RELIC: Final = 8
    RESCUE: Final = 9
    GATE: Final = 10
    EVENT: Final = 11


SOURCE_COUNT: Final = 12


class Job:
    """The kinds of mission. The first five are lawful."""

    SHUTTLE: Final = 0
    RESEARCH: Final = 1
    BOUNTY_HUNTER: Final = 2
    CARGO: Final = 3
    PRIVATE_EYE: Final = 4
    SMUGGLER: Final = 5
    ARMS_DEALER: Final = 6
    THIEF: Final = 7
    COERCE: Final = 8
    ASSASSIN: Final = 9


class Target:
    """Whom a mission names. The first three are also the NPCs' roles."""

    ENFORCER: Final = 0
    SCOUNDREL: Final = 1
    MERCHANT: Final = 2
    LEFT: Final = 3
    RIGHT: Final = 4


NPC_COUNT: Final = 3


class Stage:
    """How far an active mission has come."""

    HIDDEN: Final = 0
    REVEALED: Final = 1
    FAILED: Final = 2  # revealed, and not to be tried again this turn
    MET: Final = 3


class TokenEffect:
    """What an exploration token does."""

    BLANK: Final = 0
    FAME: Final = 1
    CREDITS: Final = 2
    ENERGY: Final = 3
    MOVEMENT: Final = 4
    ICE: Final = 5
    CUBE: Final = 6
    NEED: Final = 7


class Power:
    """The ships' abilities."""

    TAC_X: Final = 0
    DISRUPTOR_FIELD: Final = 1
    AFTERBURNER: Final = 2
    MAG_HARPOON: Final = 3
    ENERGY_SCOOP: Final = 4
    OVER_SURGE: Final = 5
    BATEA_GRID: Final = 6
    EMP_BURST: Final = 7
    EVASIVE_THRUSTERS: Final = 8
    AUTO_PILOT: Final = 9
    SENTRY_GUN: Final = 10
    PYRION_RAILGUN: Final = 11
    RECALL: Final = 12
    NANO_REGENERATION: Final = 13
    ABSORPTION_SHIELD: Final = 14
    WORMHOLE_RIPPER: Final = 15
    PARTICLE_RAY_BEAM: Final = 16
    SHUTTLE_BAY: Final = 17
    HARD_BARGAINING: Final = 18
    REPLICATION_DRIVE: Final = 19
    SHOCKWAVE: Final = 20


POWER_COUNT: Final = 21


class Deed:
    """What is counted for each captain, for titles and events to ask about."""

    STEP: Final = 0
    SCAN: Final = 1
    BLIND_JUMP: Final = 2
    TOKEN: Final = 3
    ASTEROID: Final = 4
    ICE: Final = 5
    DEBRIS: Final = 6
    NEBULA: Final = 7
    PLANET_SHIELD: Final = 8
    COMET_PATH: Final = 9
    DRAGGED: Final = 10
    GATE: Final = 11
    DOCK: Final = 12
    BUY: Final = 13
    SELL: Final = 14
    SHIPMENT: Final = 15
    GATHER: Final = 16
    COLLECT: Final = 17
    EXCAVATE: Final = 18
    SIFT: Final = 19
    MISSION: Final = 20
    LAWFUL_MISSION: Final = 21
    UNLAWFUL_MISSION: Final = 22
    DAMAGE: Final = 23
    BLOCK: Final = 24
    RAM: Final = 25
    KILL: Final = 26
    OUTLAW_KILL: Final = 27
    RESCUE: Final = 28
    ABILITY: Final = 29
    REPAIR: Final = 30
    WRECK: Final = 31


DEED_COUNT: Final = 32


class Measure:
    """What a title can ask that a captain has."""

    CREDITS: Final = 0
    BOUNTY: Final = 1
    CUBES: Final = 2
    CUBE_TYPES: Final = 3
    RELICS: Final = 4
    DAMAGE: Final = 5
    ENERGY: Final = 6
    OUTFIT_KINDS: Final = 7
    TIER: Final = 8


class Whereabouts:
    """Where a title can ask that a captain is."""

    STARPORT: Final = 0
    LAWFUL_PLANET: Final = 1
    OUTLAW_PLANET: Final = 2
    KILN: Final = 3
    NEBULA: Final = 4
    DEBRIS: Final = 5
    DEAD_WORLD: Final = 6
    BESIDE_STAR: Final = 7


class Crowd:
    """Whom an event touches."""

    EVERYONE: Final = 0
    FIRST: Final = 1
    LAST: Final = 2
    OUTLAWS: Final = 3
    INNOCENTS: Final = 4
    IN_PORT: Final = 5
    IN_SPACE: Final = 6
    DRAWER: Final = 7


class Fact:
    """What a card's value or test asks. The first five also say which measure, cube, place or crowd."""

    MEASURE: Final = 0
    CUBE: Final = 1
    STOCK: Final = 2
    AT: Final = 3
    AMONG: Final = 4
    FAME: Final = 5
    ROUND: Final = 6
    TITLES: Final = 7
    MISSIONS: Final = 8
    SECTORS: Final = 9
    OUTLAWS: Final = 10


class Op:
    """The words of `vocabulary`: objectives, lasting rules, effects, then those with a test, and a mission's."""

    DO: Final = 0
    IN_ONE_TURN: Final = 1
    HAVE: Final = 2
    AT_MOST: Final = 3
    BE_AT: Final = 4
    BONUS: Final = 5
    DISCOUNT: Final = 6
    PREMIUM: Final = 7
    REWARD: Final = 8
    RACE: Final = 9
    TOUR: Final = 10
    HOT_SHIPS: Final = 11
    LINKED_SPAWNS: Final = 12
    GATES_CLOSED: Final = 13
    CEASEFIRE: Final = 14
    GREAT_COMET: Final = 15
    CREDITS: Final = 16
    BOUNTY: Final = 17
    ENERGY: Final = 18
    FAME: Final = 19
    MEND: Final = 20
    DAMAGE: Final = 21
    ICE: Final = 22
    STOCK: Final = 23
    NEW_ECONOMY: Final = 24
    CHART: Final = 25
    SCATTER: Final = 26
    NEW_TOKENS: Final = 27
    NEW_RELICS: Final = 28
    IF: Final = 29
    MEET: Final = 30
    ONLY_IF: Final = 31
    EXTRA_PAY: Final = 32


CARGOES: Final = words(Cargo)
TERRAINS: Final = words(Terrain)
LAWS: Final = words(Law)
GEARS: Final = words(Gear)
ROLLS: Final = words(Roll)
HARMS: Final = words(Harm)
PRICES: Final = words(Price)
SOURCES: Final = words(Source)
JOBS: Final = words(Job)
TARGETS: Final = words(Target)
STAGES: Final = words(Stage)
TOKEN_EFFECTS: Final = words(TokenEffect)
POWERS: Final = words(Power)
DEEDS: Final = words(Deed)
MEASURES: Final = words(Measure)
WHEREABOUTS: Final = words(Whereabouts)
CROWDS: Final = words(Crowd)
FACTS: Final = words(Fact)
OPS: Final = words(Op)
