"""The browser's picks: `hex:`, `edge:` and `craft:` on the map, `do:` and a move's notation, and those for flying."""

from dataclasses import replace

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen
from driftdeck.engine.presentation.controls import CANCEL, Controls, Gesture, Panel
from driftdeck.engine.presenter import Button, Names, Path, Picks, Region
from driftdeck.games.xia.model.moves import MoveBook, Verb
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NOWHERE, Feature
from driftdeck.games.xia.rules.powers import in_the_beam
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui import arming
from driftdeck.games.xia.ui.action_bar import ActionBar, Overlay
from driftdeck.games.xia.ui.buttons import ONLY, Buttons, keeping_only
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map import flying, geometry
from driftdeck.games.xia.ui.map.destinations import suggestions
from driftdeck.games.xia.ui.map.errands import ERRANDS, on_arrival
from driftdeck.games.xia.ui.map.flying import COAST, FLY, GO, FlightControls, frontier_picks, settled
from driftdeck.games.xia.ui.map.targeting import show_fight, show_ship
from driftdeck.games.xia.ui.mat.controls import MatControls
from driftdeck.games.xia.ui.mat.screen import NOT_NOW
from driftdeck.games.xia.ui.selection import DARING, WARY, MapSelection, split
from driftdeck.games.xia.ui.warnings import caution, fatal_caution

SURE = "sure"
MOST_WAYPOINTS = 9
ADVICE = {
    Do.KEEP_MISSIONS: "One whose places are already on the map is the easiest to finish.",
    Do.COMMIT: "A marker that you keep can still raise a shield or fire an engine.",
    Do.DEFEND: "Each shield die costs a marker, and blocks what it rolls.",
    Do.BLOCK: "Each shield die costs a marker, and blocks what it rolls.",
    Do.ARM: "Each armed marker is one use of an engine, a weapon or a shield.",
}


def _advice(dock: ActionBar, flight: FlightControls) -> str:
    """What to do next about the course."""
    if flight.course is None or not flight.course.cost:
        return "Scan it, or jump in blind." if flight.course and flight.course.edge is not None else ""
    if FLY in flight.chains:
        return f"Press {dock.flight[0].label} to follow the course."
    if dock.flight:
        return "Fire an engine by hand for more movement."
    return "You can fly no further. The course keeps till next turn."


class XiaControls(Controls):
    def __init__(self, book: MoveBook, words: Words, mats: MatControls) -> None:
        self._book, self._words, self._mats = book, words, mats

    def lasting(self, selection: Path) -> Path:
        intent, on_the_mats = split(selection)
        return intent.course().written() + self._mats.lasting(on_the_mats)

    def picks(self, seen: Seen) -> Picks:
        decision, picks = Decision(seen, self._words), Picks(self._mats.paths(seen))
        if decision.task.kind == Do.ACTIONS:
            end, is_in_port = self._book.move(Verb.END), decision.tileset.holds(decision.captain.haven, Feature.PORT)
            is_spent = not (decision.captain.movement or decision.captain.impulse or decision.things(Verb.USE))
            lost = f" (lose {decision.captain.movement} move)" * bool(decision.captain.movement)
            picks.buttons.append(Button(end, "End turn: land" if is_in_port else f"End turn{lost}", is_spent))
        picks.warnings = {move: warning for move in decision.legal if (warning := caution(decision, move))}
        for move in self._unclaimed(decision):
            picks.paths[(f"do:{self._book.notations[move]}",)] = move
        return picks

    def _unclaimed(self, decision: Decision) -> list[int]:
        """The moves that the dock offers. In the Action Phase that is all but the last, whatever the mats offer too."""
        if decision.is_flying:
            return [move for move in decision.legal if self._book.verb(move) != Verb.END]
        claimed = set(self._mats.paths(decision.seen).values())
        return [move for move in decision.legal if move not in claimed]

    def panel(self, seen: Seen, selection: Path, names: Names) -> Panel:
        decision, (intent, on_the_mats) = Decision(seen, self._words), split(selection)
        on_the_mats = self._mats.current(seen, on_the_mats)
        intent, dock, overlay = settled(decision, intent), ActionBar(), Overlay()
        offers, lit = Buttons(decision, names), list(self._targets(decision))
        if decision.is_flying:
            hint = self._fly(decision, intent, dock, overlay, names)
            offers.actions(dock, self._unclaimed(decision), not intent.craft)
            lit += frontier_picks(decision, decision.captain.space)
        else:
            offers.question(dock, self._unclaimed(decision))
            hint = "Pick one that is lit on the map." if lit else ADVICE.get(decision.task.kind, "")
            if decision.task.kind in (Do.COMMIT, Do.DEFEND) and not intent.peek:
                show_fight(decision, dock, names)
                hint = f"{hint} {dock.note}"
            if intent.peek:
                FlightControls(decision, intent.towards(intent.peek, intent.shown)).survey(dock, overlay)
            elif outside := [space for space in decision.things(Verb.TO) if not decision.tileset.in_kiln(space)]:
                points = [geometry.point(decision.board, space) for space in outside]
                overlay.look_at = points[0]
                overlay.tags += [
                    ((x, y - 34), "Spawn", "good") for x, y in points if decision.task.kind == Do.CHOOSE_SPAWN
                ]
            elif decision.task.kind in (Do.FOLLOW, Do.SHIELD):
                overlay.add("goal", geometry.hexes([geometry.axial(decision.board, decision.task.space)]))
        dock.moment = decision.position.actions
        if intent.sure:
            dock.caution = self._caution(decision, intent, intent.sure, by_button=False)
        mats = self._mats.panel(seen, on_the_mats, names)
        habit = {"habit": Region("habit", {"markers": intent.arming})}
        return Panel(
            hint=mats.hint or hint,
            regions={"dock": Region("dock", {"dock": dock})} | overlay.regions() | mats.regions | habit,
            lit=lit + mats.lit,
            playable=[*dock.picks(), SURE, CANCEL, arming.ASK, *mats.playable],
            picked=[intent.craft] * bool(intent.craft) + mats.picked,
        )

    def _fly(self, decision: Decision, intent: MapSelection, dock: ActionBar, overlay: Overlay, names: Names) -> str:
        """Returns the hint. A screen reader is told that, so it repeats what the dock shows of a selection."""
        flight = FlightControls(decision, intent)
        flight.fill(dock, overlay)
        if (ship := self._ship(decision, intent.craft)) is not None:
            show_ship(decision, ship, dock, overlay, names)
            if intent.shown and not decision.tileset.in_kiln(space := decision.position.ships[ship].space):
                overlay.look_at = geometry.point(decision.board, space)
            return f"{dock.summary()} {dock.note}"
        if intent.adding:
            return "Pick a hex to fly through."
        if intent.goal:
            return f"{_advice(dock, flight)} {dock.summary()}".lstrip()
        dock.places = suggestions(decision, flight.planner)
        if decision.captain.is_stranded():
            return "You are stranded: you have only impulse and minor actions (XIA-3.5)"
        return "Fly to a place from the list, or pick any hex or ship to look first."

    def _ship(self, decision: Decision, pick: str) -> int | None:
        afloat = [ship.index for ship in decision.position.ships if ship.space != NOWHERE]
        return next((ship for ship in afloat if pick == f"craft:{ship}"), None)

    def _targets(self, decision: Decision) -> dict[str, int]:
        """The hexes and ships that answer a question."""
        spaces = {space: self._book.move(Verb.TO, space) for space in decision.things(Verb.TO)}
        ships = {each.index: spaces[each.space] for each in decision.position.ships if each.space in spaces}
        ships |= {ship: self._book.move(Verb.AT, ship) for ship in decision.things(Verb.AT)}
        for way in decision.things(Verb.TOWARDS):
            beam = in_the_beam(decision.position, decision.captain, way)
            ships |= dict.fromkeys(beam, self._book.move(Verb.TOWARDS, way))
        return {f"hex:{n}": move for n, move in spaces.items()} | {f"craft:{n}": move for n, move in ships.items()}

    def gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture:
        decision, (intent, on_the_mats) = Decision(seen, self._words), split(selection)
        on_the_mats = self._mats.current(seen, on_the_mats)
        intent = settled(decision, intent)
        if intent.sure and pick in (SURE, CANCEL):
            calm = replace(intent, sure="")
            return self._act(decision, calm, intent.sure) if pick == SURE else Gesture(calm.written())
        by_button = not self._mats.handles(on_the_mats, pick)
        if not by_button:
            made = self._mats.gesture(seen, on_the_mats, pick)
            if len(made.moves) != 1 or not (decision.is_flying or self._is_warned_of(decision, made.moves[0])):
                return Gesture(arming.noted(decision, intent, made.moves).written() + made.selection, made.moves)
            pick = f"do:{made.moves[0]}"  # so that it is warned of like any other
        intent = replace(intent, sure="")
        if decision.is_flying and pick == intent.goal and not (intent.adding or intent.craft):
            pick = next(iter(FlightControls(decision, intent).chains), pick)
        if decision.is_flying and pick.startswith(GO):
            return self._set_off(decision, intent, *pick.removeprefix(GO).partition(" ")[::2])
        if (move := self._targets(decision).get(pick)) is not None:
            pick = f"do:{self._book.notations[move]}"
        if pick in (FLY, COAST) or pick.startswith(("do:", ONLY)):
            if self._caution(decision, intent, pick, by_button):
                return Gesture(replace(intent, sure=pick).written())
            return self._act(decision, intent, pick)
        return Gesture(self._select(decision, intent, pick).written() + (on_the_mats if not decision.is_flying else ()))

    def sequel(self, seen: Seen, selection: Path) -> Gesture | None:
        """The rest of a leg, its errand, and markers armed as they were last time."""
        intent, on_the_mats = split(selection)
        if not (intent.leg or intent.arming):
            return None
        decision = Decision(seen, self._words)
        errand, intent = intent.errand, settled(decision, intent)
        if intent.leg and decision.task.kind == Do.REROLL:
            return None
        if intent.leg and decision.is_flying:
            flight = FlightControls(decision, intent)
            if FLY in flight.chains:
                return self._act(decision, intent, FLY)
            has_arrived = not flight.course.cost if flight.course else not intent.goal
            if errand and has_arrived and (deed := on_arrival(decision, errand, flight.edge)):
                return Gesture(intent.towards("").written(), deed)
        return Gesture(replace(intent, leg="").written() + on_the_mats, arming.as_last_time(decision, intent))

    def _set_off(self, decision: Decision, intent: MapSelection, goal: str, errand: str) -> Gesture:
        """The odds have not been shown, so it takes no risk. If it cannot start, the course is shown."""
        if errand not in ("", *ERRANDS):
            raise BadInput(NOT_NOW)
        intent = replace(self._select(decision, intent.course(), f"goto:{goal}"), errand=errand)
        wary = replace(intent, leg=WARY)
        return (
            self._act(decision, wary, FLY)
            if FLY in FlightControls(decision, wary).chains
            else Gesture(intent.written())
        )

    def _is_warned_of(self, decision: Decision, notation: str) -> bool:
        """A draft and a suggestion have their warnings beside their buttons."""
        is_shown = decision.task.kind == Do.REFIT or notation == "suggested"
        return not is_shown and bool(caution(decision, decision.moves[notation]))

    def _moves(self, decision: Decision, intent: MapSelection, pick: str) -> list[int]:
        """Raises `BadInput`."""
        if pick in (FLY, COAST):
            chain = FlightControls(decision, intent).chains.get(pick) if decision.is_flying else None
            if not chain:
                raise BadInput("There is no course to fly, or no movement for it.")
            return decision.certain(chain)
        if moves := keeping_only(decision, pick):
            return moves
        move = self._book.numbers.get(pick.removeprefix("do:"))
        if move is None or move not in decision.legal:
            raise BadInput(NOT_NOW if move is None else decision.refusal(self._book.notations[move]))
        return [move]

    def _caution(self, decision: Decision, intent: MapSelection, pick: str, by_button: bool = True) -> str:
        moves = self._moves(decision, intent, pick)
        if pick.startswith("do:"):
            return caution(decision, moves[0], by_button)
        leg = FlightControls(decision, intent).leg
        return fatal_caution(leg.dared) if leg else ""

    def _act(self, decision: Decision, intent: MapSelection, pick: str) -> Gesture:
        moves, after = self._moves(decision, intent, pick), intent.course()
        if pick in (FLY, COAST) and (course := FlightControls(decision, intent).course):
            flown = sum(self._book.verb(move) not in (Verb.IMPULSE, Verb.USE) for move in moves)
            via = list(intent.via)
            for step in course.steps[: max(flown - 1, 0)]:  # the last step may be repelled
                via = via[via[:1] == [step.space] :]
            leg = WARY if flown else intent.leg or DARING
            after = replace(after, via=tuple(via), leg=leg * (pick == FLY))
        elif decision.task.kind == Do.REROLL:
            after = replace(after, leg=intent.leg)
        elif self._book.verb(moves[0]) == Verb.ATTEMPT:
            after = replace(after, craft=intent.craft)
        elif self._book.verb(moves[0]) == Verb.SCAN and intent.goal in frontier_picks(decision, decision.captain.space):
            after = intent.towards("")
        return Gesture(after.written(), tuple(self._book.notations[move] for move in moves))

    def _select(self, decision: Decision, intent: MapSelection, pick: str) -> MapSelection:
        if pick == arming.ASK:
            return replace(intent.course(), arming="")
        if pick in (CANCEL, flying.CLEAR):
            return intent.course() if replace(intent, shown=False) != intent.course() else intent.towards("")
        ship = self._ship(decision, pick.removeprefix("goto:"))
        goal = pick.removeprefix("goto:") if ship is None else f"hex:{decision.position.ships[ship].space}"
        space = self._space(decision, goal)
        if not decision.is_flying:
            if space is None:
                raise BadInput(NOT_NOW)
            return replace(intent.course(), peek=goal, shown=pick.startswith("goto:"))
        if pick == flying.SHORTEST:
            return replace(intent.course(), shortest=not intent.shortest)
        if pick == flying.WAYPOINT and intent.goal:
            return replace(intent.course(), adding=not intent.adding)
        if ship is not None and not intent.adding:
            craft = "" if pick == intent.craft else f"craft:{ship}"
            return replace(intent.course(), craft=craft, shown=pick.startswith("goto:"))
        if space is not None and intent.adding:
            via = tuple(each for each in intent.via if each != space) if space in intent.via else (*intent.via, space)
            return replace(intent.course(), via=via[:MOST_WAYPOINTS])
        if space == decision.captain.space:
            return replace(intent.towards(""), craft=f"craft:{decision.seat}")
        if space is None and not any(goal in frontier_picks(decision, each) for each in decision.board.spaces):
            raise BadInput(NOT_NOW)
        return intent.course() if goal == intent.goal and pick == goal else intent.towards(goal, pick != goal)

    def _space(self, decision: Decision, pick: str) -> int | None:
        return next((space for space in decision.board.spaces if pick == f"hex:{space}"), None)
