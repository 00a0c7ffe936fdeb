"""Dead Space's cheap tricks. They read the view, and leave shopping and events to `greedy` unless they say so."""

from functools import cache

import driftdeck
from _tricks import Trick
from driftdeck.engine.parts import parts_of
from driftdeck.games.dead_space.model.abilities import DRAW, INCOME, KEEP


@cache
def place(space: str) -> tuple[int, int]:
    return int(space[1:]), ord(space[0])


def apart(one: str, other: str) -> int:
    (row, column), (other_row, other_column) = place(one), place(other)
    return abs(row - other_row) + abs(column - other_column)


def health(unit: dict) -> int:
    return unit["defence"] - unit["damage"]


class Kiting(Trick):
    """Stays out of reach, steps in, gangs up on one target, and steps back. A flag's carrier runs home."""

    fear = 100  # the steps that it gives up to avoid a point of fire

    def __init__(self, seed):
        super().__init__(seed)
        self.round, self.picked = 0, set()

    def prefer(self, seen, moves, usual):
        view = seen.view()
        self.mode, self.seat = seen.game.options["mode"], seen.seat
        self.own, self.rival = view["players"][seen.seat], view["players"][1 - seen.seat]
        if view["round"] != self.round:
            self.round, self.picked = view["round"], set()
        if view["pending"]:
            unit = next((each for each in self.own["units"] if each["number"] == view["pending"]["unit"]), None)
            return self.act(unit, moves, view["spaces"]) if view["pending"]["kind"] == "act" else None
        if usual.startswith(("buy", "grant", "pull")):
            return None
        units = [unit for unit in self.own["units"] if f"pick {unit['number']}" in moves]
        for deed, wanted in [("step in", self.target), ("fire", self.target), ("step back", self.should_move)]:
            for unit in units:
                if (deed, unit["number"]) not in self.picked and wanted(unit):
                    self.picked.add((deed, unit["number"]))
                    return f"pick {unit['number']}"
        return usual if usual.startswith("play") else "end turn"

    def act(self, unit, moves, spaces):
        if target := self.target(unit):
            if f"at {target['number']}" in moves:
                return f"at {target['number']}"
            if in_range := [space for space in spaces if apart(space, target["space"]) <= unit["range"]]:
                return "to " + min(in_range, key=lambda space: (apart(space, unit["space"]), self.fire_at(space)))
        return "to " + min(spaces, key=lambda space: self.cost(unit, space)) if spaces else None

    def target(self, unit):
        """The enemy that the army can do most to, of those that this unit can reach."""
        targets = [enemy for enemy in self.rival["units"] if self.can_hit(unit, enemy)]
        return None if self.carries(unit) else max(targets, key=self.appeal, default=None)

    def appeal(self, enemy):
        fire = sum(unit["attack"] for unit in self.own["units"] if self.can_hit(unit, enemy))
        is_thief = self.own["flag"] and self.own["flag"]["carrier"] == enemy["number"]
        wins = enemy["number"] == 0 and self.mode == "destroy" and fire >= health(enemy)
        return bool(is_thief or wins), min(1, fire / health(enemy)) * (1 + enemy["attack"]), -health(enemy)

    def can_hit(self, unit, enemy):
        is_near = apart(unit["space"], enemy["space"]) <= unit["range"] + unit["steps_left"]
        return is_near and unit["attack"] and unit["range"] and not unit["has_attacked"] and health(enemy) > 0

    def carries(self, unit):
        return self.rival["flag"] and self.rival["flag"]["carrier"] == unit["number"]

    def should_move(self, unit):
        is_poised = self.fire_at(unit["space"]) == 0 and apart(unit["space"], self.goal(unit)) == 0
        return unit["can_move"] and not is_poised

    def fire_at(self, space):
        enemies = self.rival["units"]
        return sum(it["attack"] for it in enemies if apart(it["space"], space) <= it["range"] + it["movement"])

    def goal(self, unit):
        if self.carries(unit):
            return self.own["units"][0]["space"]
        if self.own["flag"] and self.own["flag"]["carrier"] is not None:
            return self.own["flag"]["space"]
        return self.rival["flag"]["space"] if self.rival["flag"] else self.rival["units"][0]["space"]

    def cost(self, unit, space):
        steps = apart(space, self.goal(unit))
        if self.rival["flag"] and (steps <= 1 or self.carries(unit)):
            return steps - 1000
        is_ahead = self.might(self.own) > 3 * self.might(self.rival)
        return steps + (0 if is_ahead else self.fear * self.fire_at(space))

    def might(self, player):
        return sum(unit["attack"] * health(unit) for unit in player["units"])


class Rushing(Kiting):
    """Runs at the base or the flag, and gangs up on whatever is in range on the way."""

    fear = 0

    def can_hit(self, unit, enemy):
        is_on_the_way = enemy["number"] == 0 or apart(unit["space"], enemy["space"]) <= unit["range"]
        return is_on_the_way and super().can_hit(unit, enemy)


class Turtling(Kiting):
    """Kites round its own buildings, and comes out only with twice the enemy's might, or when its cards run out."""

    def goal(self, unit):
        is_ready = self.might(self.own) > 2 * self.might(self.rival) or self.own["pile_size"] == 0
        if is_ready or self.carries(unit) or (self.own["flag"] and self.own["flag"]["carrier"] is not None):
            return super().goal(unit)
        home, far = (place(player["units"][0]["space"])[0] for player in (self.own, self.rival))
        return f"{self.own['units'][0]['space'][0]}{home + (far - home) * (2 + unit['number'] % 3) // 11}"


class Hoarding(Turtling):
    """Buys whatever pays or draws before anything else. In Money Bags it buys nothing else but room to keep credits."""

    def prefer(self, seen, moves, usual):
        cards, move = parts_of(seen.game).rules.catalogue, super().prefer(seen, moves, usual) or usual
        for each in moves:
            if each.startswith("buy") and self.likes(cards.cards[cards.numbers[each[4:]]]):
                return usual if usual.startswith("buy") and self.likes(cards.cards[cards.numbers[usual[4:]]]) else each
        if self.mode == "money-bags" and move.startswith(("buy", "grant")):
            return super().prefer(seen, moves, next((each for each in moves if each.startswith("play")), "end turn"))
        return move

    def likes(self, card):
        return card.can(INCOME) or card.can(DRAW) or card.can(KEEP)


class Raiding(Kiting):
    """Hunts the enemy's buildings with everything that it has."""

    fear = 1

    def goal(self, unit):
        buildings = [it["space"] for it in self.rival["units"][1:] if not it["movement"] and not it["attack"]]
        if not buildings or self.carries(unit):
            return super().goal(unit)
        return min(buildings, key=lambda space: apart(space, unit["space"]))


class Drilled:
    """The best kiter that we have: the plan for a turn from which `search` starts, with no look ahead."""

    def __init__(self, seed):
        self.choose = driftdeck.bot("search:iterations=1", seed).choose


TRICKS = [Kiting, Drilled, Rushing, Turtling, Hoarding, Raiding]
