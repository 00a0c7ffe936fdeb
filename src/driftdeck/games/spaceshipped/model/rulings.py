# compiled
"""The points on which versions of the rules differ."""

from typing import final


@final
class Rulings:
    def __init__(self, *, pay_with_damage: bool, refill_upgrades: bool) -> None:
        self.pay_with_damage = pay_with_damage  # SS-7: a purchase may go past the debt limit
        self.refill_upgrades = refill_upgrades  # SS-19a: a short Upgrade row ends the Shift with 3 cards, and not 2
