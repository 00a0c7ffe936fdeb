# compiled
"""What is still to happen. A position holds a stack of tasks, and `rules.flow` has a `Handler` for each kind."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Card, Direction, ShipId, Space, Spot, Spots, words


class Do:
    """The kinds of task. Those before `LAUNCH` can put a question to their ship's captain."""

    PICK_SHIP: Final = 0
    ACTIONS: Final = 1
    STARPORT: Final = 2
    REFIT: Final = 3
    FIT: Final = 4
    ARM: Final = 5
    KEEP_MISSIONS: Final = 6
    REROLL: Final = 7
    SHIELD: Final = 8
    BLOCK: Final = 9
    EVADE: Final = 10
    PLACE_DAMAGE: Final = 11
    REMOVE_DAMAGE: Final = 12
    COMMIT: Final = 13
    DEFEND: Final = 14
    REARM: Final = 15
    CHOOSE_SPAWN: Final = 16
    TRADE_TOKENS: Final = 17
    EXCHANGE: Final = 18
    CHOOSE_CUBES: Final = 19
    CHOOSE_MOD: Final = 20
    AIM: Final = 21
    SENTRY: Final = 22
    FOLLOW: Final = 23
    AUTOPILOT: Final = 24

    LAUNCH: Final = 25
    TURN: Final = 26
    LAND: Final = 27
    STATUS: Final = 28
    TITLES: Final = 29
    DEMAND: Final = 30
    EVENTS: Final = 31
    AFTER_TURN: Final = 32
    END_TURN: Final = 33
    NEXT_TURN: Final = 34
    SHIELD_TESTED: Final = 35
    SHIELD_ROLLED: Final = 36
    BORDER: Final = 37
    BORDER_ROLLED: Final = 38
    ARRIVE: Final = 39
    TAKE_TOKEN: Final = 40
    DRAG: Final = 41
    OUTFIT_ROLLED: Final = 42
    SCORCH: Final = 43
    BLOCKED: Final = 44
    EVADED: Final = 45
    WOUND: Final = 46
    ABSORBED: Final = 47
    STRIKE: Final = 48
    THROW: Final = 49
    THROWN: Final = 50
    RESOLVE: Final = 51
    SPAWN_ROLLED: Final = 52
    GATHER_ROLLED: Final = 53
    GATHERED: Final = 54
    MISSION_ROLLED: Final = 55
    TESTED: Final = 56
    POWER_ROLLED: Final = 57
    SHOVE: Final = 58
    NPC_TURN: Final = 59
    NPC_PLAN: Final = 60
    NPC_FLY: Final = 61
    NPC_ATTACK: Final = 62
    NPC_FLEE: Final = 63
    NPC_ARRIVE: Final = 64


TASKS: Final = words(Do)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Task:
    """Something that `ship` is to do or to suffer. Never changed.

    `other`, `amount` and `detail` are the slots that are saved. The rules fill them through the constructors in
    `rules.tasks`, and read them through the properties here, which have the names of those constructors' arguments.
    """

    def __init__(
        self, kind: i64, ship: ShipId, other: i64 = NOBODY, space: Space = NOWHERE, amount: i64 = 0, detail: i64 = NONE
    ) -> None:
        self.kind = kind
        self.ship = ship
        self.other = other
        self.space = space
        self.amount = amount
        self.detail = detail

    @property
    def attacker(self) -> ShipId:
        return self.other

    @property
    def victim(self) -> ShipId:
        return self.other

    @property
    def points(self) -> i64:
        return self.amount  # of harm

    @property
    def count(self) -> i64:
        return self.amount

    @property
    def sides(self) -> i64:
        return self.amount  # of a die

    @property
    def spot(self) -> Spot:
        return self.amount

    @property
    def uses(self) -> Spots:
        return self.amount

    @property
    def target(self) -> i64:
        return self.amount  # an ability's: a ship, a space, a direction or a hull

    @property
    def direction(self) -> Direction:
        return self.amount

    @property
    def placed(self) -> i64:
        return self.amount  # 1 once a refit has placed something

    @property
    def placing(self) -> i64:
        return self.amount  # `OUTFIT`, `CARGO` or `GIFT`

    @property
    def given(self) -> i64:
        return self.amount  # a set of cube types, as is `taken`

    @property
    def purpose(self) -> i64:
        return self.detail  # a `Roll`

    @property
    def harm(self) -> i64:
        return self.detail

    @property
    def power(self) -> i64:
        return self.detail

    @property
    def way(self) -> i64:
        return self.detail

    @property
    def token(self) -> i64:
        return self.detail  # a Captain in Need, or `NONE`

    @property
    def card(self) -> Card:
        return self.detail

    @property
    def item(self) -> i64:
        return self.detail  # an outfit, or a kind of cargo

    @property
    def taken(self) -> i64:
        return self.detail
