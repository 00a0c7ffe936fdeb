# compiled
"""The points on which versions of the rules differ, besides those that are options."""

from typing import final


@final
class Rulings:
    def __init__(self, *, draw_at_limit: bool) -> None:
        self.draw_at_limit = draw_at_limit  # XIA-12.1: missions may be drawn with no room for one
