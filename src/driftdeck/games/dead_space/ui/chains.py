"""Turns one wish, such as "attack that" or "all go there", into a chain of moves, by trying them on a copy."""

from collections.abc import Collection
from typing import Any, NamedTuple

from driftdeck.engine.game import Seen, stand_in
from driftdeck.games.dead_space.bot import shopping, tactics, terrain
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.rules import legal
from driftdeck.games.dead_space.rules.combat import return_fire, shot_damage
from driftdeck.games.dead_space.rules.reach import reach_of
from driftdeck.games.dead_space.text.cards import coordinates
from driftdeck.games.dead_space.ui.picks import position_of


class Shot(NamedTuple):
    """One attack, with the stats that hold where it is made from."""

    damage: int
    kills: bool
    answer: int
    dies: bool


class Chain:
    def __init__(self, seen: Seen) -> None:
        self._seat = seen.seat
        self._state = stand_in(seen).clone()
        self._position = position_of(self._state)
        self._catalogue = self._position.catalogue
        self.moves: list[str] = []
        self.shots: list[Shot] = []

    def attack(self, numbers: Collection[int], target_number: int) -> "Chain":
        """Each unit that can reach the target closes to its range and fires, until the target is dead.

        Those that need not move fire first.
        """
        target = self._position.rival(self._seat).find(target_number)
        if target is None:
            return self
        for unit in sorted(self._units(numbers), key=lambda unit: unit.distance(target) > unit.range_against(target)):
            if not self._stand(target) or target.health() == 0 or unit.has_attacked or not unit.is_armed():
                continue
            if unit.distance(target) > unit.range_against(target) and (space := self._firing_place(unit, target)):
                self._act(unit, f"to {space}")
            while self._can_act(unit) and self._stand(target) and legal.why_not_attack(unit, target) is None:
                damage, answer = shot_damage(self._position, unit, target), return_fire(self._position, target, unit)
                self.shots.append(Shot(damage, damage >= target.health(), answer, answer >= unit.health()))
                self._act(unit, f"at {target_number}")
        return self

    def army(self) -> list[int]:
        return [unit.number for unit in self._position.mover().units]

    def fire(self, numbers: Collection[int]) -> "Chain":
        """Each unit shoots the best target that is in range of where it stands."""
        for unit in self._units(numbers):
            self._shoot(unit, 0)
        return self

    def engage(self, numbers: Collection[int]) -> "Chain":
        """Each unit, the foremost first, closes in on the best target that it can reach."""
        for unit in self._foremost(numbers):
            self._shoot(unit, unit.steps_left())
        return self

    def advance(self, numbers: Collection[int]) -> "Chain":
        """Each unit engages, or else heads for its goal. One that has acted, or is marching, only fires."""
        for unit in self._foremost(numbers):
            if not (unit.steps_taken or unit.has_attacked) and unit.order == NOTHING and unit.steps_left():
                row, column, gap = self._goal(unit)
                if not self._runs(unit) and (unit.row, unit.column) != (row, column):
                    self._shoot(unit, unit.steps_left())
                if not unit.has_attacked and self._can_act(unit):
                    space = terrain.best_stop(self._position, unit, row, column, gap)
                    if space != NOTHING:
                        self._act(unit, f"to {self._catalogue.name_of(space)}")
            self._shoot(unit, 0)
        return self

    def deploy(self, card_id: str) -> "Chain":
        """Buys a unit, and puts a fighter at the front, or a building where it holds a Line or a site."""
        self._play(f"buy {card_id}")
        position, side = self._position, self._position.mover()
        card, held = self._catalogue.cards[position.subject], shopping.garrisoned_lines(position, side)
        places = [self._state.notation(self._seat, move) for move in self._state.legal(self._seat)]
        self._play(max(places, key=lambda to: shopping.place_value(position, side, card, held, *coordinates(to[3:]))))
        return self

    def gather(self, numbers: Collection[int], row: int, column: int) -> "Chain":
        """Each unit, the nearest first, gets as near to the space as it can."""
        goal = self._catalogue.space(row, column)

        def steps_from(unit: Unit) -> int:
            return self._position.ground.steps_between(self._catalogue.space(unit.row, unit.column), goal)

        for unit in sorted(self._units(numbers), key=steps_from):
            space = reach_of(self._position, unit).nearest_on_foot(row, column)
            if space != NOTHING and self._position.ground.steps_between(space, goal) < steps_from(unit):
                self._act(unit, f"to {self._catalogue.name_of(space)}")
        return self

    def march(self, numbers: Collection[int], line: int) -> "Chain":
        row = self._catalogue.middle_row(line)
        for unit in sorted(self._units(numbers), key=lambda unit: abs(unit.row - row)):
            if self._catalogue.line_of(unit.row) != line and reach_of(self._position, unit).leads_toward(row):
                self._act(unit, f"march {line + 1}")
        return self

    def forecast(self, space: str) -> dict[str, Any]:
        """The damage both ways, if this chain is carried out on the target in that space."""
        return {
            "space": space,
            "damage": sum(shot.damage for shot in self.shots),
            "kills": any(shot.kills for shot in self.shots),
            "answer": max(shot.answer for shot in self.shots),
            "dies": any(shot.dies for shot in self.shots),
            "closes": any(move.startswith("to ") for move in self.moves),
        }

    def _runs(self, unit: Unit) -> bool:
        """Whether it has the enemy's flag, or is near enough to go for it rather than fight."""
        flag = self._position.rival(self._seat).flag
        is_near = flag.carrier == NOTHING and unit.steps_to(flag.row, flag.column) <= tactics.DASH_TURNS * unit.movement
        return self._catalogue.mode == CAPTURE_THE_FLAG and (is_near or flag.carrier == unit.number)

    def _goal(self, unit: Unit) -> tuple[int, int, int]:
        """A row and column, and how near to come: home with the flag, a site if it is cheap, or else the enemy."""
        position, catalogue = self._position, self._catalogue
        own, rival = position.mover(), position.rival(self._seat)
        if position.carries_flag(unit):
            return own.base().row, own.base().column, 1
        if not self._runs(unit) and (site := terrain.site_for(position, unit)) != NOTHING:
            return catalogue.row_of(site), catalogue.column_of(site), 0
        if catalogue.mode == CAPTURE_THE_FLAG and rival.flag.carrier == NOTHING:
            return rival.flag.row, rival.flag.column, 1
        if catalogue.mode == CAPTURE_THE_FLAG and not own.flag_is_home():
            return own.flag.row, own.flag.column, 1
        return rival.base().row, rival.base().column, max(unit.range, 1)

    def _shoot(self, unit: Unit, steps: int) -> None:
        """It may take that many steps to its first target."""
        shots = -1
        while shots < len(self.shots) and (target := tactics.best_target(self._position, unit, steps)):
            shots, steps = len(self.shots), 0
            self.attack([unit.number], target.number)

    def _foremost(self, numbers: Collection[int]) -> list[Unit]:
        return sorted(self._units(numbers), key=lambda unit: -self._catalogue.own_row(self._seat, unit.row))

    def _firing_place(self, unit: Unit, target: Unit) -> str | None:
        """The nearest space in range of the target that sets off no mine."""
        reach = reach_of(self._position, unit)
        space = reach.nearest(target.row, target.column, unit.range_against(target))
        if space == NOTHING:
            return None
        row, column = self._catalogue.row_of(space), self._catalogue.column_of(space)
        is_good = target.steps_to(row, column) <= unit.range_against(target) and not reach.is_mined(row, column)
        return self._catalogue.name_of(space) if is_good else None

    def _units(self, numbers: Collection[int]) -> list[Unit]:
        return [unit for unit in self._position.mover().units if unit.number in numbers]

    def _stand(self, *units: Unit) -> bool:
        return bool(self._position.to_act) and all(map(self._position.stands, units))

    def _can_act(self, unit: Unit) -> bool:
        return self._stand(unit) and legal.why_not_pick(self._position, unit) is None

    def _act(self, unit: Unit, action: str) -> None:
        if self._can_act(unit):
            self._play(f"pick {unit.number}")
            self._play(action)

    def _play(self, notation: str) -> None:
        self._state.apply(self._seat, self._state.parse(self._seat, notation))
        self.moves.append(notation)
