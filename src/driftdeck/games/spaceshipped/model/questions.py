# compiled
"""What the player is asked."""

from typing import Final

NO_QUESTION: Final = 0
WHAT_TO_TRADE: Final = 1
WHETHER_TO_SKIP: Final = 2
WHICH_OPTION: Final = 3
WHAT_TO_LOSE: Final = 4
WHAT_TO_TAKE: Final = 5
WHAT_TO_REMOVE: Final = 6
NAMES: Final = ("", "trade", "skip", "choose", "lose", "take", "remove")
