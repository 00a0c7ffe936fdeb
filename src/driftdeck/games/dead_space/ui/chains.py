"""Turns one wish, such as "attack that" or "all go there", into a chain of moves, by trying them on a copy."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from driftdeck.engine.game import Seen, stand_in
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.rules import legal
from driftdeck.games.dead_space.rules.combat import return_fire, shot_damage
from driftdeck.games.dead_space.rules.reach import reach_of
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

    def attack(self, numbers: Iterable[int], target_number: int) -> "Chain":
        """Each unit that can reach the target closes to its range and fires, until the target is dead."""
        for unit in self._units(numbers):
            target = self._position.rival(self._seat).find(target_number)
            if target is None or target.health() == 0 or unit.has_attacked or not unit.is_armed():
                continue
            if unit.distance(target) > unit.range_against(target) and (space := self._firing_place(unit, target)):
                self._act(unit, f"to {space}")
            if legal.why_not_attack(unit, target) is None and self._stand(unit, target):
                damage, answer = shot_damage(self._position, unit, target), return_fire(self._position, target, unit)
                self.shots.append(Shot(damage, damage >= target.health(), answer, answer >= unit.health()))
                self._act(unit, f"at {target_number}")
        return self

    def gather(self, numbers: Iterable[int], row: int, column: int) -> "Chain":
        """Each unit, the nearest first, gets as near to the space as it can."""
        goal = self._catalogue.space(row, column)

        def steps_from(unit: Unit) -> int:
            return self._position.ground.steps_between(self._catalogue.space(unit.row, unit.column), goal)

        for unit in sorted(self._units(numbers), key=steps_from):
            space = reach_of(self._position, unit).nearest_on_foot(row, column)
            if space != NOTHING and self._position.ground.steps_between(space, goal) < steps_from(unit):
                self._act(unit, f"to {self._catalogue.name_of(space)}")
        return self

    def march(self, numbers: Iterable[int], line: int) -> "Chain":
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

    def _firing_place(self, unit: Unit, target: Unit) -> str | None:
        """The nearest space in range of the target that sets off no mine."""
        reach = reach_of(self._position, unit)
        space = reach.nearest(target.row, target.column, unit.range_against(target))
        if space == NOTHING:
            return None
        row, column = self._catalogue.row_of(space), self._catalogue.column_of(space)
        is_good = target.steps_to(row, column) <= unit.range_against(target) and not reach.is_mined(row, column)
        return self._catalogue.name_of(space) if is_good else None

    def _units(self, numbers: Iterable[int]) -> list[Unit]:
        return [unit for unit in self._position.mover().units if unit.number in numbers]

    def _stand(self, *units: Unit) -> bool:
        return bool(self._position.to_act) and all(map(self._position.stands, units))

    def _act(self, unit: Unit, action: str) -> None:
        if self._stand(unit) and legal.why_not_pick(self._position, unit) is None:
            for notation in (f"pick {unit.number}", action):
                self._state.apply(self._seat, self._state.parse(self._seat, notation))
                self.moves.append(notation)
