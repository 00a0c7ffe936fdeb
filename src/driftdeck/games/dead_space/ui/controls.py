"""The browser's picks. A selection is a card, a building's ware, a pull, or units; `group` opens several units."""

from dataclasses import dataclass, field
from typing import Any

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, stand_in
from driftdeck.engine.presentation.controls import CANCEL, Controls, Gesture, Panel
from driftdeck.engine.presenter import Names, Path, Region, counted, join
from driftdeck.games.dead_space.model.abilities import CARRY
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.steps import BUYING, EVENTS, PENDING_NAMES, PLACING
from driftdeck.games.dead_space.rules import refusals
from driftdeck.games.dead_space.rules.reach import reach_of
from driftdeck.games.dead_space.text.cards import PrintedCard, coordinates
from driftdeck.games.dead_space.text.log import Wording, find_unit
from driftdeck.games.dead_space.ui.chains import Chain
from driftdeck.games.dead_space.ui.forfeits import forfeit_warning, is_waiting
from driftdeck.games.dead_space.ui.picks import moves_by_pick, position_of, unit_pick

GROUP, ALL, NEXT, CONFIRM, HALT = "group", "all", "next", "confirm", "halt"


@dataclass
class Overlay:
    """What is drawn on the board for a selection. `follow` is the space to bring into view."""

    spaces: list[str] = field(default_factory=list)
    purpose: str = "act"  # what a space is picked for, as a view names the move in progress
    mined: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    rings: list[tuple[str, int]] = field(default_factory=list)
    shots: list[dict[str, Any]] = field(default_factory=list)
    ground: list[str] | None = None  # as in a view
    follow: str | None = None
    occasion: str | None = None  # if given, `follow` holds only the first time that this is shown

    def far_lines(self, depth: int) -> list[int]:
        """The Lines to march to that have no space to pick, so that a button there covers none."""
        near = {coordinates(space)[0] // depth + 1 for space in self.spaces}
        return [line for line in self.lines if line not in near]


class Choice:
    """One selection at one decision. `chains` gives the moves that each further pick would make."""

    def __init__(self, seen: Seen, selection: Path) -> None:
        self.seen, self.seat = seen, seen.seat
        self.position = position_of(stand_in(seen))
        self.openings = moves_by_pick(stand_in(seen), seen.seat)
        self.units = {unit_pick(unit.seat, unit.number): unit for side in self.position.sides for unit in side.units}
        self.is_group = selection[:1] == (GROUP,)
        self.picked = [pick for pick in selection if pick in self.units or self.opening(pick)]
        self.actors = [self.units[pick] for pick in self.picked if pick in self.units and pick in self.openings]
        self.chains: dict[str, tuple[str, ...]] = {}
        self.attacks: dict[str, Chain] = {}
        self.after = stand_in(seen)
        if self.position.pending != NOTHING:
            self.picked, self.actors, self.is_group = [], [], False
            self.chains = {pick: (move,) for pick, move in self.openings.items()}
        elif not self.is_group and self.picked and self.picked[0] in self.openings:
            self._open(self.openings[self.picked[0]])
        for pick, target in self.units.items() if self.actors else ():
            if target.seat != self.seat and (chain := self._attack(target)) and chain.shots:
                self.chains[pick], self.attacks[pick] = tuple(chain.moves), chain
        self.attacks = {pick: self.attacks[pick] for pick in self.chains if pick in self.attacks}  # in range first

    def opening(self, pick: str) -> str | None:
        """The move that a pick would begin, legal or not."""
        word, _, thing = pick.partition(":")
        side, catalogue = self.position.mover(), self.position.catalogue
        if word == "card" and thing in catalogue.numbers and side.hand.holds(catalogue.numbers[thing]):
            return f"{'play' if catalogue.cards[catalogue.numbers[thing]].kind == EVENT else 'buy'} {thing}"
        if word in ("grant", "pull") and unit_pick(self.seat, thing) in self.units:
            return f"{word} {thing}"
        return f"pick {self.units[pick].number}" if pick in self.units and self.units[pick].seat == self.seat else None

    def refusal(self, *notations: str) -> str:
        """Why the last of these moves is not legal after the others. Empty if it is."""
        state = stand_in(self.seen).clone()
        try:
            for notation in notations:
                state.apply(self.seat, state.parse(self.seat, notation))
        except BadInput as error:
            return str(error)
        return ""

    def ready_units(self) -> list[str]:
        """Those with a shot to take, or all their movement and no orders; the foremost first."""
        ready = [pick for pick, unit in self.units.items() if pick in self.openings and is_waiting(self.position, unit)]
        return sorted(ready, key=lambda pick: -self.position.catalogue.own_row(self.seat, self.units[pick].row))

    def listed_units(self) -> list[Unit]:
        """Those that the next pick is for, an attack's targets aside, or else those that fight; the foremost first."""
        units = [self.units[pick] for pick in self.chains if pick in self.units and pick not in self.attacks]
        if not units and (self.is_group or not (self.picked or self.chains)):
            units = [unit for unit in self.position.mover().units if unit.card.is_mobile or unit.is_armed()]
        return sorted(units, key=lambda unit: -self.position.catalogue.own_row(unit.seat, unit.row))

    def _open(self, opening: str) -> None:
        card = self.position.catalogue.numbers.get(opening.removeprefix("play "))
        if card is not None and self.position.catalogue.cards[card].aim == NOTHING:
            self.chains = {CONFIRM: (opening,)}
            return
        self.after = self.after.clone()
        self.after.apply(self.seat, self.after.parse(self.seat, opening))
        if position_of(self.after).pending == NOTHING:  # the marches that it sets off leave nothing to choose
            self.chains = {CONFIRM: (opening,)}
        else:
            self.chains = {pick: (opening, move) for pick, move in moves_by_pick(self.after, self.seat).items()}

    def _attack(self, target: Unit) -> Chain | None:
        near = [unit.number for unit in self.actors if unit.distance(target) <= unit.range + unit.steps_left()]
        return Chain(self.seen).attack(near, target.number) if near else None


class DeadSpaceControls(Controls):
    def __init__(self, cards: dict[str, PrintedCard], depth: int) -> None:
        self._cards = cards
        self._depth = depth

    def gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture:
        choice = Choice(seen, selection)
        kept = ((GROUP,) if choice.is_group else ()) + tuple(choice.picked)
        if pick in choice.chains:
            return Gesture(kept if choice.actors else (), choice.chains[pick])
        if choice.position.pending != NOTHING:
            raise BadInput(str(refusals.UNFINISHED))
        if pick.startswith("halt:") and pick in choice.openings:
            return Gesture(kept, (choice.openings[pick],))
        if pick == HALT:
            units = [choice.units[each] for each in choice.picked if each in choice.units] or choice.units.values()
            halts = [f"halt:{unit.number}" for unit in units if unit.seat == seen.seat]
            return Gesture(kept, tuple(choice.openings[each] for each in halts if each in choice.openings))
        if pick == CANCEL or (pick == GROUP and choice.is_group) or kept == (pick,):
            return Gesture()
        if pick == GROUP:
            return Gesture((GROUP, *(unit_pick(seen.seat, unit.number) for unit in choice.actors)))
        if pick == ALL:
            movers = [each for each, u in choice.units.items() if each in choice.openings and u.card.is_mobile]
            return Gesture((GROUP, *movers))
        if pick == NEXT:
            return Gesture((self._next(choice),))
        if choice.is_group:
            return self._for_group(choice, pick)
        unit = choice.units.get(pick)
        if choice.actors and unit and unit.seat != seen.seat:
            raise BadInput(choice.refusal(f"pick {choice.actors[0].number}", f"at {unit.number}"))
        if unit or choice.opening(pick):
            return Gesture((pick,))
        raise BadInput("That cannot be picked now.")

    def panel(self, seen: Seen, selection: Path, names: Names) -> Panel:
        choice, view = Choice(seen, selection), seen.view()
        overlay, lit = self._overlay(choice), list(choice.chains)
        if not selection and not overlay.follow:
            front = max(choice.position.mover().units, key=lambda unit: unit.distance(choice.position.mover().base()))
            overlay.follow, overlay.occasion = choice.position.where(front), f"turn {choice.position.turn}"
        if choice.is_group:
            lit += [f"space:{space}" for space in overlay.spaces] + [f"line:{line}" for line in overlay.lines]
        ready = choice.ready_units() if choice.position.pending == NOTHING else []
        playable = [pick for pick in choice.openings if pick not in choice.units] + ready
        units = [find_unit(view, u.seat, u.number) for pick in choice.picked if (u := choice.units.get(pick))]
        dock = {
            "view": view,
            "words": Wording(self._cards, self._depth, names),
            "deciding": True,
            "units": units,
            "card": next((pick[5:] for pick in choice.picked if pick.startswith("card:")), None),
            "is_group": choice.is_group,
            "has_selection": bool(choice.picked) or choice.is_group,
            "confirms": CONFIRM in choice.chains,
            "ready": len(ready),
            "lines": overlay.lines,
            "listed": [find_unit(view, unit.seat, unit.number) for unit in choice.listed_units()],
            "targets": [
                (find_unit(view, 1 - seen.seat, choice.units[pick].number), shot)
                for pick, shot in zip(choice.attacks, overlay.shots, strict=True)
            ],
        }
        return Panel(
            hint=self._hint(choice),
            regions={"reach": Region("reach", {"overlay": overlay}), "dock": Region("dock", dock)},
            lit=lit,
            playable=playable,
            picked=choice.picked + [GROUP] * choice.is_group,
            warnings={
                pick: warning
                for pick, moves in choice.chains.items()
                if moves[0].startswith("play ") and (warning := forfeit_warning(stand_in(seen), seen.seat, *moves))
            },
        )

    def _next(self, choice: Choice) -> str:
        ready = choice.ready_units()
        if not ready:
            raise BadInput("Every unit has moved or has orders, and none has a shot left.")
        current = next((ready.index(pick) for pick in choice.picked if pick in ready), -1)
        return ready[(current + 1) % len(ready)]

    def _for_group(self, choice: Choice, pick: str) -> Gesture:
        word, _, thing = pick.partition(":")
        numbers, overlay = [unit.number for unit in choice.actors], self._overlay(choice)
        if pick in choice.units and choice.units[pick].seat == choice.seat:
            if pick in choice.picked:
                return Gesture((GROUP, *(each for each in choice.picked if each != pick)))
            if reason := choice.refusal(f"pick {choice.units[pick].number}"):
                raise BadInput(reason)
            return Gesture((GROUP, *choice.picked, pick))
        if word == "space" and thing in overlay.spaces:
            moves = Chain(choice.seen).gather(numbers, *coordinates(thing)).moves
        elif word == "line" and thing in map(str, overlay.lines):
            moves = Chain(choice.seen).march(numbers, int(thing) - 1).moves
        elif pick in choice.units:
            raise BadInput("None of the chosen units can attack that this turn (DS-15)")
        else:
            return self.gesture(choice.seen, (), pick)
        if not moves:
            raise BadInput("None of the chosen units can get any nearer to that (DS-15)")
        return Gesture((GROUP, *choice.picked) if word == "space" else (), tuple(moves))

    def _overlay(self, choice: Choice) -> Overlay:
        position, overlay = choice.position, Overlay(ground=choice.position.ground.rows)
        catalogue = position.catalogue
        overlay.spaces = [pick[6:] for pick in choice.chains if pick.startswith("space:")]
        if overlay.spaces:
            overlay.purpose = PENDING_NAMES[position_of(choice.after).pending]
        overlay.lines = [int(pick[5:]) for pick in choice.chains if pick.startswith("line:")]
        spaces = [(row, column) for row in range(catalogue.length) for column in range(catalogue.width)]
        for unit in choice.actors:
            reach = reach_of(position, unit)
            stops = [space for space in spaces if reach.holds(*space)]
            overlay.mined += [catalogue.space_name(*space) for space in stops if reach.is_mined(*space)]
            if choice.is_group and stops:
                overlay.spaces = list(dict.fromkeys(overlay.spaces + [catalogue.space_name(*space) for space in stops]))
                overlay.lines = list(range(1, LINE_COUNT + 1))
        shown = [choice.units[pick] for pick in choice.picked if pick in choice.units]
        if shown and not choice.is_group:
            unit = shown[0]
            overlay.follow = position.where(unit)
            steps = [unit.range] if unit.seat == choice.seat else [unit.range, unit.range + unit.movement]
            overlay.rings = [(position.where(unit), each) for each in dict.fromkeys(steps) if unit.is_armed()]
        elif not choice.is_group:
            places = sorted(overlay.spaces, key=coordinates)
            if places and position_of(choice.after).pending == PLACING:
                front_row, _ = coordinates(places[0 if choice.seat else -1])
                overlay.follow = catalogue.space_name(front_row, catalogue.middle)
            elif places:
                overlay.follow = places[len(places) // 2]
            elif choice.chains and (units := choice.listed_units()):
                overlay.follow = position.where(units[0])
        overlay.shots = [chain.forecast(position.where(choice.units[pick])) for pick, chain in choice.attacks.items()]
        return overlay

    def _hint(self, choice: Choice) -> str:
        ends_buying = " That ends your buying." if choice.position.step == BUYING and self._can_buy(choice) else ""
        if choice.is_group and not choice.actors:
            return "Pick your units on the field, or All."
        if choice.is_group:
            chosen = counted(len(choice.actors), "unit")
            return f"{chosen} chosen. Pick more, or a space, a target or a Line for them all.{ends_buying}"
        if choice.position.pending != NOTHING:
            return ""
        if not choice.picked:
            return self._opening_hint(choice)
        pick = choice.picked[0]
        if pick not in choice.openings:
            opening = choice.opening(pick)
            reason = choice.refusal(opening) if opening else self._about_enemy(choice.units[pick])
            unit = choice.units.get(pick)
            if opening and unit and (unit.has_attacked or unit.steps_taken) and choice.position.step != EVENTS:
                return f"That unit is done. {self._opening_hint(choice)}"
            return reason
        kinds = {each.partition(":")[0] for each in choice.chains}
        if choice.actors:
            wishes = {
                "a space": "space" in kinds,
                "a target": bool(choice.attacks),
                "a Troop to take on board" if choice.actors[0].can(CARRY) else "a friend to tether": any(
                    moves[-1].startswith("on ") for moves in choice.chains.values()
                ),
                "a Line to march to": "line" in kinds,
            }
            return f"Pick {join([text for text, is_open in wishes.items() if is_open], 'or')}.{ends_buying}"
        if position_of(choice.after).pending == PLACING:
            lines = {choice.position.catalogue.line_of(coordinates(each[6:])[0]) + 1 for each in choice.chains}
            return f"Pick a lit space in Line {join([str(line) for line in sorted(lines)], 'or')}."
        closes = " An event ends your buying and moving." if choice.openings[pick].startswith("play ") else ""
        wish = "Play it when ready." if CONFIRM in kinds else f"Pick a lit {'space' if 'space' in kinds else 'unit'}."
        return wish + (closes if choice.position.step != EVENTS else "")

    def _about_enemy(self, unit: Unit) -> str:
        if not unit.is_armed():
            return "It cannot attack. To shoot it, pick one of your own units first."
        return (
            "The outlines show its range, and its range after moving." if unit.movement else "The outline is its range."
        )

    def _opening_hint(self, choice: Choice) -> str:
        words = {move.split()[0] for move in choice.openings.values()}
        wishes = [
            "pick a card to buy" * self._can_buy(choice),
            ("a unit to move" if self._can_buy(choice) else "pick a unit") * bool(choice.ready_units()),
            "play an event" * ("play" in words),
        ]
        if not any(wishes):
            return "Nothing is waiting: end your turn."
        ending = "." if sum(map(bool, wishes)) > 1 else ", or end your turn."
        return ", then ".join(filter(None, wishes)).capitalize() + ending

    def _can_buy(self, choice: Choice) -> bool:
        return any(move.startswith(("buy ", "grant ")) for move in choice.openings.values())
