"""The browser's picks. A selection is a card, a building's ware, a pull, or units; `group` opens several units."""

from dataclasses import dataclass, field
from typing import Any

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, stand_in
from driftdeck.engine.presentation.controls import CANCEL, Controls, Gesture, Panel
from driftdeck.engine.presenter import Names, Path, Region
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT
from driftdeck.games.dead_space.model.steps import EVENTS, PENDING_NAMES, PLACING
from driftdeck.games.dead_space.rules import refusals
from driftdeck.games.dead_space.rules.reach import reach_of
from driftdeck.games.dead_space.text.cards import PrintedCard, coordinates
from driftdeck.games.dead_space.text.log import Wording, find_unit
from driftdeck.games.dead_space.ui.chains import Chain
from driftdeck.games.dead_space.ui.choice import CONFIRM, GROUP, Choice
from driftdeck.games.dead_space.ui.forfeits import forfeit_warning
from driftdeck.games.dead_space.ui.hints import hint
from driftdeck.games.dead_space.ui.orders import ADVANCE, FIRE, REPEAT, Order, carry_out, last_orders, remembered, split
from driftdeck.games.dead_space.ui.picks import position_of, unit_pick

ALL, NEXT, HALT, QUICK = "all", "next", "halt", "quick:"
NO_TAKERS = {
    ADVANCE: "No unit is left to advance: each has acted, is marching or holds a site (DS-15)",
    FIRE: "No unit has a shot that is worth taking from where it stands (DS-15)",
    REPEAT: "Your last orders leave no unit anything to do.",
}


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


class DeadSpaceControls(Controls):
    def __init__(self, cards: dict[str, PrintedCard], depth: int) -> None:
        self._cards = cards
        self._depth = depth

    def gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture:
        picked, orders = split(selection)
        choice = Choice(seen, picked)
        turn, given = choice.position.turn, self._orders(choice, pick, orders)
        if pick in (ADVANCE, FIRE, REPEAT) and choice.position.pending == NOTHING:
            made = Gesture((), carry_out(seen, given))
            if not made.moves:
                raise BadInput(str(refusals.MOVING_CLOSED) if choice.position.step == EVENTS else NO_TAKERS[pick])
        else:
            made = self._follow(choice, pick)
        orders += [order._replace(turn=turn) for order in given if made.moves]
        return Gesture(made.selection + remembered(orders, turn), made.moves)

    def lasting(self, selection: Path) -> Path:
        return tuple(order.written() for order in split(selection)[1])

    def _orders(self, choice: Choice, pick: str, earlier: list[Order]) -> list[Order]:
        """What the pick tells units to do, if it makes any move."""
        turn, numbers = choice.position.turn, tuple(unit.number for unit in choice.actors)
        if pick == REPEAT:
            return last_orders(earlier, turn)
        if pick in (ADVANCE, FIRE):
            return [Order(turn, pick, numbers if choice.is_group else ())]
        if pick == CONFIRM and choice.volley:
            firing = {int(move[5:]): None for move in choice.volley.moves if move.startswith("pick ")}
            return [Order(turn, choice.picked[0], tuple(firing))]
        is_order = pick in choice.attacks or pick.startswith(("space:", "line:"))
        return [Order(turn, pick, numbers)] if numbers and is_order else []

    def _follow(self, choice: Choice, pick: str) -> Gesture:
        seen = choice.seen
        kept = ((GROUP,) if choice.is_group else ()) + tuple(choice.picked)
        if pick in choice.chains:
            return Gesture(kept if choice.actors else (), choice.chains[pick])
        if choice.position.pending != NOTHING:
            raise BadInput(str(refusals.UNFINISHED))
        if pick.startswith(QUICK) and pick.removeprefix(QUICK) in choice.quick_cards():
            return Gesture((), self._quickly(choice, pick.removeprefix(QUICK)))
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

    def _quickly(self, choice: Choice, card: str) -> tuple[str, ...]:
        opening = choice.openings[f"card:{card}"]
        return (opening,) if opening.startswith("play ") else tuple(Chain(choice.seen).deploy(card).moves)

    def panel(self, seen: Seen, selection: Path, names: Names) -> Panel:
        selection, orders = split(selection)
        choice, view = Choice(seen, selection), seen.view()
        overlay, lit = self._overlay(choice), list(choice.chains)
        if not selection and not overlay.follow:
            front = max(choice.position.mover().units, key=lambda unit: unit.distance(choice.position.mover().base()))
            overlay.follow, overlay.occasion = choice.position.where(front), f"turn {choice.position.turn}"
        if choice.is_group:
            lit += [f"space:{space}" for space in overlay.spaces] + [f"line:{line}" for line in overlay.lines]
        ready = choice.ready_units() if choice.position.pending == NOTHING else []
        playable = [pick for pick in choice.openings if pick not in choice.units] + ready
        quick = choice.quick_cards()
        events = {QUICK + card: self._quickly(choice, card) for card in quick if self._cards[card].kind == "Event"}
        units = [find_unit(view, u.seat, u.number) for pick in choice.picked if (u := choice.units.get(pick))]
        dock = {
            "view": view,
            "words": Wording(self._cards, self._depth, names),
            "deciding": True,
            "units": units,
            "card": next((pick[5:] for pick in choice.picked if pick.startswith("card:")), None),
            "is_group": choice.is_group,
            "has_selection": bool(choice.picked) or choice.is_group,
            "confirms": CONFIRM in choice.chains and not choice.volley,
            "volley": choice.volley and choice.volley.forecast(""),
            "quick": quick,
            "repeats": bool(last_orders(orders, choice.position.turn)),
            "ready": len(ready),
            "lines": overlay.lines,
            "listed": [find_unit(view, unit.seat, unit.number) for unit in choice.listed_units()],
            "targets": [
                (find_unit(view, 1 - seen.seat, choice.units[pick].number), shot)
                for pick, shot in zip(choice.attacks, overlay.shots, strict=True)
            ],
        }
        return Panel(
            hint=hint(choice),
            regions={"reach": Region("reach", {"overlay": overlay}), "dock": Region("dock", dock)},
            lit=lit,
            playable=playable + [QUICK + card for card in quick],
            picked=choice.picked + [GROUP] * choice.is_group,
            warnings={
                pick: warning
                for pick, moves in (choice.chains | events).items()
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
            return self._follow(Choice(choice.seen, ()), pick)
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
