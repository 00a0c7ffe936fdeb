# compiled
"""What is still to happen. A position holds a stack of tasks, and `rules.flow` has a `Handler` for each kind."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.games.xia.model.terms import words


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
    """`ship` is whose it is. Each `Handler` says what it makes of the other fields. Never changed."""

    def __init__(self, kind: i64, ship: i64, other: i64, space: i64, amount: i64, detail: i64) -> None:
        self.kind = kind
        self.ship = ship
        self.other = other
        self.space = space
        self.amount = amount
        self.detail = detail
