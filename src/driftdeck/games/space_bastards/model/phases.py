# compiled
"""What is being decided."""

from typing import Final

NAMING: Final = 0  # set-up: the next planet to settle
PLACING: Final = 1  # set-up: a creature for that planet
STATIONING: Final = 2  # set-up: where a ship starts
CHOOSING: Final = 3  # everyone's secret actions
ACTING: Final = 4  # an action's target, or its enhancement's
HATCHING: Final = 5  # whether to spend eggs after a birth
LOADING: Final = 6  # a ship that has yet to fly, in a ship turn or a Migration
UNLOADING: Final = 7  # a ship that has flown, or has begun to disembark
NAMES: Final = ("naming", "placing", "stationing", "choosing", "acting", "hatching", "loading", "unloading")
