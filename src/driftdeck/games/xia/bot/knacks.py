# compiled
"""The numbers in which the veteran differs from `greedy`. `scripts/bench xia_knacks` tunes them by self-play.

Each is a percentage of a figure in the bot's code, and all of `greedy`'s are 100.
"""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Final

from driftdeck.games.xia.model.terms import GEARS, JOBS, POWERS, words


class Aim:
    """The kinds of errand."""

    PORT: Final = 0
    TOKEN: Final = 1
    EXPLORE: Final = 2
    GATE: Final = 3
    NEED: Final = 4
    SELL: Final = 5
    BUY: Final = 6
    EXCHANGE: Final = 7
    COLLECT: Final = 8
    GATHER: Final = 9
    DIG: Final = 10
    SIFT: Final = 11
    DRAW: Final = 12
    MISSION: Final = 13
    HUNT: Final = 14
    RESCUE: Final = 15
    STUNT: Final = 16
    TOUR: Final = 17
    POSE: Final = 18


AIMS: Final = 32


class Knack:
    FAME: Final = 0  # what a point is worth, and with the next two, when two are left and when one is
    FAME_BUT_TWO: Final = 1
    FAME_BUT_ONE: Final = 2
    TITLES: Final = 3
    EVENTS: Final = 4
    WRECK: Final = 5
    HARM: Final = 6
    THIRST: Final = 7
    TOP_UP: Final = 8
    DENTS: Final = 9
    SHOPPING: Final = 10
    HALT: Final = 11
    PASSING_HALT: Final = 12  # for an errand that wipes no movement
    WASTE: Final = 13  # of the movement that is wiped
    SEQUEL: Final = 14
    ON_THE_WAY: Final = 15
    TOKEN_DETOUR: Final = 16
    DRAW_DETOUR: Final = 17
    DARING: Final = 18
    SEARCHING: Final = 19
    POOR_MISSION: Final = 20
    RESERVE: Final = 21
    REROLL: Final = 22
    DEAR_SHIP: Final = 23
    CUSHION: Final = 24
    SPEED: Final = 25
    TIED_CREDITS: Final = 26
    CARGO_CELLS: Final = 27
    IMPULSE: Final = 28
    ENERGY: Final = 29
    ROOM: Final = 30


# Where those begin that are by `Aim`, `Job`, `Gear` and `Power`.
BY_AIM: Final = 31
BY_JOB: Final = 50
BY_GEAR: Final = 60
BY_POWER: Final = 70
KNACKS: Final = [
    *words(Knack),
    *[f"errand {aim}" for aim in words(Aim)],
    *[f"mission {job}" for job in JOBS],
    *[f"outfit {gear}" for gear in GEARS],
    *[f"ability {power}" for power in POWERS],
]


@cache
def tuned_knacks() -> list[int]:
    table = tomllib.loads((files("driftdeck.games.xia.bot") / "knacks.toml").read_text("utf-8"))
    return [table.get(name, 100) for name in KNACKS]
