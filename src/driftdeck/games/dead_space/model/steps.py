# compiled
"""Where a turn stands: its step, and the move that is half made."""

from typing import Final

# The steps of a turn in which there is anything to decide. Steps 3 and 4 may be mixed (DS-17).
STEP_NAMES: Final = ("buy", "move", "events")
BUYING: Final = 0
MOVING: Final = 1
EVENTS: Final = 2

# What the second half of a move is for. The position's `subject` is a unit's number or, for the last three, a card's.
PENDING_NAMES: Final = ("act", "pull", "grant", "place", "fit", "aim")
ACTING: Final = 0
PULLING: Final = 1
GRANTING: Final = 2
PLACING: Final = 3
FITTING: Final = 4
AIMING: Final = 5
