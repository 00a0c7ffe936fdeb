# compiled
"""Why a move may be refused."""

from typing import Final

from driftdeck.engine.rules import Refusal

UNFINISHED: Final = Refusal("DS-17", "Finish what you began: say where, or on which unit")
NOTHING_BEGUN: Final = Refusal("DS-17", "First choose a card to buy or a unit to act")
BUYING_CLOSED: Final = Refusal("DS-17", "Buying closed when you moved, attacked or played an event")
MOVING_CLOSED: Final = Refusal("DS-17", "Moving and attacking closed when you played an event")
NOT_IN_HAND: Final = Refusal("DS-13", "That card is not in your hand")
TOO_DEAR: Final = Refusal("DS-13", "You have too few credits left")
NO_ROOM: Final = Refusal("DS-13", "There is no free space where that unit may start")
OUTSIDE_ZONE: Final = Refusal("DS-13", "That unit cannot start on that Line")
BESIDE_BASE: Final = Refusal("DS-13", "Nothing is placed next to a base")
OCCUPIED: Final = Refusal("DS-4", "A space holds one unit")
ON_ROCK: Final = Refusal("DS-42", "No unit enters rock")
SLOWED: Final = Refusal("DS-43", "The way is too long: rock bars it, or rough ground takes 2 steps a space")
NO_SUCH_UNIT: Final = Refusal("DS-15", "There is no such unit on the board")
NOTHING_TO_UPGRADE: Final = Refusal("DS-14", "An upgrade needs one of your units, other than the base")
SELLS_NOTHING: Final = Refusal("DS-14", "That unit sells no upgrades")
SOLD_OUT: Final = Refusal("DS-14", "That building has sold its upgrade for this turn")
NO_TARGET: Final = Refusal("DS-16", "That event has no unit to be played on")
WRONG_SIDE: Final = Refusal("DS-16", "That event is played on a unit of the other side")
BASE_IS_IMMUNE: Final = Refusal("DS-27", "Only attacks and repairs touch a base")
BASE_IS_IDLE: Final = Refusal("DS-5", "A base never moves and never attacks")
NOTHING_TO_DO: Final = Refusal("DS-15", "That unit has no move left and nothing to attack")
OUT_OF_REACH: Final = Refusal("DS-15", "The unit has too little movement left to get there")
HAS_ATTACKED: Final = Refusal("DS-15", "A unit attacks once a turn")
UNARMED: Final = Refusal("DS-15c", "A unit with attack 0 or range 0 cannot attack")
OUT_OF_RANGE: Final = Refusal("DS-15", "That target is out of range")
CLOAKED: Final = Refusal("DS-35", "That unit is cloaked, and cannot be targeted from so far away")
NARROWED_OUT: Final = Refusal("DS-31", "That event cannot be played on such a unit")
CANNOT_BOARD: Final = Refusal(
    "DS-36", "Only a Troop that is next to the carrier, and not riding or tethered, can board"
)
CARRIER_IS_FULL: Final = Refusal("DS-36", "That carrier has no room for another Troop")
RUINED: Final = Refusal("DS-21", "That base is already destroyed")
NO_TETHER: Final = Refusal("DS-26", "That unit has no tether to use this turn")
CANNOT_BE_TETHERED: Final = Refusal("DS-26", "A tether takes another Troop or Vehicle that it does not hold yet")
NOT_TETHERED: Final = Refusal("DS-26", "That unit is not tethered")
HAS_MOVED: Final = Refusal("DS-26", "A pull comes once a turn, in place of the unit's own move")
NOT_HOMEWARD: Final = Refusal("DS-26", "A pull must end within the tether's steps, and nearer to your base")
ALREADY_THERE: Final = Refusal("DS-28", "The unit is already in that Line")
WAY_BLOCKED: Final = Refusal("DS-28", "The way to that Line is blocked")
NO_ORDERS: Final = Refusal("DS-28", "That unit has no marching orders")
