# compiled
"""How things stand for one captain at one decision. Worth is in credits, and time in steps."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, only, size
from driftdeck.games.xia.bot.knacks import Knack
from driftdeck.games.xia.bot.playstyles import Playstyle
from driftdeck.games.xia.bot.routes.route_costs import Area, route_costs_for
from driftdeck.games.xia.model.hulls import Placement
from driftdeck.games.xia.model.moves import HERE
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import CUBE_TYPES, DEED_COUNT, NOWHERE, Cargo, Gear, Op, Roll, Space, Stage
from driftdeck.games.xia.model.tolls import Tolls
from driftdeck.games.xia.rules.movement.fields import DistanceField
from driftdeck.games.xia.rules.movement.flying import way_out
from driftdeck.games.xia.rules.ship.outfits import result_of
from driftdeck.games.xia.rules.titles import shortfall
from driftdeck.packs.effects.formulas import Formula

WRECK: Final = 3500  # what being destroyed costs with nothing aboard
NO_PRIZES: Final = zeros(DEED_COUNT)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Situation:
    """`pace` is the movement that one marker gives, and `scope` all that is to be had this turn.

    `fame` is what a point is worth, and `prizes` what each kind of deed is, for the titles and events in play.
    """

    def __init__(self, position: XiaPosition, captain: Captain, style: Playstyle, risks: Tolls) -> None:
        hold = captain.hold
        self.position = position
        self.captain = captain
        self.here = captain.space
        self.routes = route_costs_for(position, captain, risks)
        self.style = style
        self.kiln = position.kiln()
        self.life = size(hold.sound())
        self.room = hold.cube_room()
        self.fuel = captain.energy + captain.armed
        self.burns = min(captain.armed, size(hold.vacant_uses(Gear.ENGINE)))
        self.pace = usual_result(position, captain, Gear.ENGINE, Roll.ENGINE)
        self.coast = captain.movement + (captain.hull().impulse if captain.impulse else i64(0))
        self.scope = self.coast + self.burns * self.pace
        self.fame_left = position.catalogue.fame_target - captain.fame
        quarters: i64 = 10 if self.fame_left <= 1 else 6 if self.fame_left == 2 else 4
        knack = Knack.FAME + 3 - max(1, min(self.fame_left, 3))
        self.fame = style.scaled(knack, position.catalogue.fame_price * quarters // 4)
        self.prizes = _prizes(position, captain, style, self.fame) if position.titles or position.events else NO_PRIZES
        self._cubes: i64 = 0  # a byte for each type
        for load in hold.loads:
            if load.kind < CUBE_TYPES:
                self._cubes += only(8 * load.kind)
        self.new_type_prize: i64 = 0  # for a cube of a type that it lacks, once `offer_trade` has worked it out
        self._dock: DistanceField | None = None

    def cubes(self, kind: i64) -> i64:
        return (self._cubes >> (8 * kind)) & 255

    def has_cubes(self) -> bool:
        return self._cubes != 0

    def stake(self) -> i64:
        """What being destroyed would cost."""
        stake = self.style.scaled(Knack.WRECK, WRECK)
        for load in self.captain.hold.loads:
            stake += self.fame if load.kind == Cargo.RELIC else self.fame // 3
        for contract in self.captain.contracts:
            stake += self.fame if contract.stage == Stage.MET else i64(0)
        return stake

    def knows(self, sector: i64) -> bool:
        return has(self.position.board.laid, sector)

    def field(self, area: i64, about: i64) -> DistanceField:
        if area > Area.DOCK:
            return self.routes.vacant_field(self.position, area, about, self.captain.index)
        return self.routes.field(self.position, area, about)

    def to(self, space: Space) -> DistanceField:
        return self.routes.field(self.position, Area.HEX, space)

    def least_cost(self, origin: Space, space: Space) -> i64:
        """No way costs less. It needs no field."""
        return i64(0) if len(self.routes.pathfinder.spawns) else self.position.fewest_steps(origin, space)

    def step_cost(self, origin: Space, space: Space) -> i64:
        return self.routes.pathfinder.step(origin, space)

    def cost(self, field: DistanceField, space: Space) -> i64:
        """From any space, into or out of the Kiln if need be. `NO_WAY` or more if there is none."""
        position, cost = self.position, field.at(space)
        airlock = position.tileset.airlock
        if position.tileset.in_kiln(space):
            for way in range(i64(HERE + 1)):
                outside = way_out(position, way)
                if outside != NOWHERE:
                    leaving = position.board.range(space, airlock) + self.step_cost(self.kiln, outside)
                    cost = min(cost, leaving + field.at(outside))
        elif field.docks and self.least_cost(space, self.kiln) < cost:
            dock = self._dock
            if dock is None:
                dock = self._dock = self.field(Area.DOCK, self.kiln)
            cost = min(cost, dock.at(space) + 1 + field.at(airlock))
        return cost


def best_outfit(captain: Captain, gear: i64) -> Placement | None:
    """The one with the largest die, of those with an undamaged use space."""
    best: Placement | None = None
    if captain.hold.layout.uses[gear]:
        for placement in captain.hold.layout.placements:
            usable = placement.gear == gear and placement.uses & ~captain.hold.damage != 0
            if usable and (best is None or placement.outfit.die > best.outfit.die):
                best = placement
    return best


def usual_result(position: XiaPosition, captain: Captain, gear: i64, purpose: i64) -> i64:
    """Of one use of the best such outfit, or 0 with none."""
    placement = best_outfit(captain, gear)
    return i64(0) if placement is None else result_of(position, captain, placement, placement.outfit.die // 2, purpose)


def usual(value: Formula, position: XiaPosition, captain: Captain) -> i64:
    """A card's value for this captain, on average."""
    return i64(value.expected(position, captain.index))


def _prizes(position: XiaPosition, captain: Captain, style: Playstyle, fame: i64) -> vec[i64]:
    prizes, by_title, by_event = NO_PRIZES[:], style.scaled(Knack.TITLES, fame), style.scaled(Knack.EVENTS, fame)
    for open_title in position.titles:
        title = position.catalogue.titles[open_title.title]
        for clause in title.objective:
            if clause.op == Op.DO or clause.op == Op.IN_ONE_TURN:
                left = shortfall(position, captain, open_title, clause)
                if left > 0:
                    prizes[clause.thing] += 3 * title.fame * by_title // (left * (3 + len(title.objective)))
    for event in position.events:
        for clause in position.catalogue.events[event.card].during:
            if clause.op == Op.REWARD:
                prizes[clause.thing] += usual(clause.amount, position, captain)
            elif clause.op == Op.RACE and not event.won:
                left = usual(clause.amount, position, captain) - event.progress[captain.index]
                prize = i64(clause.prize.expected(position, captain.index) * float(by_event))
                prizes[clause.thing] += prize // max(left, 1)
    return prizes
