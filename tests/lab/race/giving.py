"""Boots, which are fair when they cost what they give."""

from driftdeck.engine.giving import Gift, Giving, Price


class RaceGiving(Giving):
    noun, method, games, margin = "boot", "One runner wears it.", 200, 0.1

    def __init__(self, rules, content):
        self.rules, self.boots = rules, content.boots
        self.sides = [boot.name for boot in self.boots]
        self.gifts = [
            Gift(boot.name, "Boot", "boots", row, Price(("boots", row, "cost"), boot.cost, range(100)))
            for row, boot in enumerate(self.boots)
        ]

    def deal(self, dice, lot, seat, group, gift):
        return self.wearing(dice, {seat: gift.number} if gift else {})

    def duel(self, dice, lot, first, second):
        return self.wearing(dice, {0: first, 1: second})

    def wearing(self, dice, boots):
        track = self.rules.new(dice, [], None)
        for seat, row in boots.items():
            track.places[seat] += self.boots[row].boost - self.boots[row].cost
        return track


giving = RaceGiving
