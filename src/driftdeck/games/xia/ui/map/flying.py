"""Flying: where a captain might go, the course to where they chose, and the movement to get there."""

from collections import Counter
from dataclasses import replace

from driftdeck.engine.bits import has
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import CARGOES, NOWHERE
from driftdeck.games.xia.rules.events import comet_line
from driftdeck.games.xia.rules.movement.exploring import is_frontier
from driftdeck.games.xia.text.phrases import cargo_list
from driftdeck.games.xia.ui.action_bar import UNLIT, ActionBar, Button, Chip, Overlay
from driftdeck.games.xia.ui.border_odds import Risk, death_in, percent
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map import geometry
from driftdeck.games.xia.ui.map.courses import Course, CoursePlanner
from driftdeck.games.xia.ui.map.errands import ERRANDS
from driftdeck.games.xia.ui.map.geometry import axial, point
from driftdeck.games.xia.ui.map.legs import Leg, engines
from driftdeck.games.xia.ui.map.tiles import describe, uncited
from driftdeck.games.xia.ui.selection import WARY, MapSelection
from driftdeck.games.xia.ui.warnings import GRAVE, noting_the_loss, risks_of

FLY, COAST, SHORTEST, WAYPOINT, CLEAR = "fly", "coast", "shortest", "waypoint", "clear"
GO = "go:"  # then the pick of a hex or an edge, and perhaps an errand: it sets the course, and flies it
UNEXPLORED = "Scan it from beside it for 1 energy, or jump in blind for 1 movement and take what comes."


def settled(decision: Decision, intent: MapSelection) -> MapSelection:
    """Without a waypoint or a goal that the ship is on. An edge that has been explored becomes the hex that it was."""
    here, (kind, _, thing) = decision.captain.space, intent.goal.partition(":")
    if kind == "edge":
        space = decision.board.at(*map(int, thing.split(",")))
        goal = f"hex:{space}" if space != NOWHERE else intent.goal if decision.position.unlaid else ""
        intent = replace(intent, goal=goal, errand=intent.errand * (goal == intent.goal))
    if intent.via[:1] == (here,):
        intent = replace(intent, via=intent.via[1:])
    arrived = not intent.via and intent.goal in (f"hex:{here}", f"hex:{decision.position.reach}", "")
    return replace(intent, goal="", via=(), adding=False, errand="") if arrived else intent


def risk_chip(risk: Risk, count: int = 1) -> Chip:
    return Chip(f"{count} \N{MULTIPLICATION SIGN} " * (count > 1) + str(risk), _tone([risk]))


def _tone(risks: list[Risk]) -> str:
    return "grave" if round(death_in(risks), 9) >= GRAVE else "risky"


def hex_note(decision: Decision, space: int) -> str:
    """What is printed on a hex, after what lies on it."""
    position, sector = decision.position, space // HEXES
    cubes = [CARGOES[cube.kind] for cube in position.loose_cubes if cube.space == space]
    notes = {
        "A face-down token waits for the first captain to enter.": position.has_token(space),
        f"Adrift here: {cargo_list(cubes)}.": bool(cubes),
        "The comet is here, and destroys any ship that enters.": position.comet(sector) == space,
        "The Kiln is here.": position.kiln() == space,
        "Your Captain in Need waits here.": any(need.space == space for need in decision.captain.needs),
        "The great comet will sweep this hex.": any(
            each.space != NOWHERE and space in comet_line(position, each) for each in position.events
        ),
    }
    printed = uncited(describe(decision.words, space, has(position.frozen, sector)))
    return " ".join([*(note for note, holds in notes.items() if holds), printed])


class FlightControls:
    """`chains` gives the first moves of a leg: with engines as needed, or without."""

    def __init__(self, decision: Decision, intent: MapSelection) -> None:
        self._decision, self._intent = decision, intent
        self.planner, is_afloat = CoursePlanner(decision, intent.shortest), decision.position.is_afloat(decision.seat)
        self.course = self.planner.plot(intent) if intent.goal and not intent.craft and is_afloat else None
        self.edge = self.course.edge if self.course else None
        self.leg: Leg | None = None
        self.chains: dict[str, list[int]] = {}
        if self.course and decision.is_flying:
            self.leg = Leg(decision, self.planner, self.course, intent.leg != WARY)
            chains = {FLY: self.leg.flying(), COAST: self.leg.coasting()}
            self.chains = {pick: moves for pick, moves in chains.items() if moves and moves[0] in decision.legal}

    def fill(self, dock: ActionBar, overlay: Overlay) -> None:
        decision = self._decision
        dock.movement = decision.captain.movement
        if self._intent.goal:
            dock.flight = self._at_the_edge() or self._flying() or self._by_hand()
        if self._intent.craft:
            return
        for space, is_safe in self.planner.within(decision.captain.movement).items():
            overlay.add("near" if is_safe else "near-risky", geometry.hexes([axial(decision.board, space)]))
        if self._intent.goal:
            self._describe(dock, overlay)
        if self.course:
            self._draw(self.course, overlay)

    def survey(self, dock: ActionBar, overlay: Overlay) -> None:
        """The goal and the way there, for a ship that cannot fly now."""
        self._describe(dock, overlay)
        dock.tools = [Button(CLEAR, "Clear", tone="quiet")]
        if self.course:
            self._draw(self.course, overlay)

    def _flying(self) -> list[Button]:
        course, leg = self.course, self.leg
        if not (course and leg and FLY in self.chains):
            return []
        label = "Risk it" if leg.dared else "Fly"
        if leg.engine is None:
            return [Button(FLY, label, "fly", self._coasting(course, leg), "primary")]
        detail = f"{'to the next risk, ' * leg.stops_short}firing {leg.engine.name}"
        offers = [Button(FLY, label, "engine", detail, "primary")]
        if COAST in self.chains:
            offers.append(Button(COAST, "Coast", "impulse", self._coasting(course, leg)))
        return offers

    def _coasting(self, course: Course, leg: Leg) -> str:
        moves, impulse = self.chains[COAST], self._decision.book.move(Verb.IMPULSE)
        flown, how = len(moves) - (impulse in moves), ", on impulse" * (impulse in moves)
        if moves[-1] == course.reach:
            return "and act on the hex" if course.steps else "act on the hex"
        if flown == leg.stretch.cost:
            return f"{'to the next risk' if leg.stops_short else 'all the way'}{how}"
        return f"{flown} of {course.cost}{how}"

    def _by_hand(self) -> list[Button]:
        """Where a leg would not use them, impulse and each engine have a button."""
        decision, captain, offers = self._decision, self._decision.captain, []
        if decision.allows(Verb.IMPULSE):
            offers.append(Button(decision.pick(Verb.IMPULSE), f"Impulse +{captain.hull().impulse}", "impulse", "free"))
        for engine in engines(decision):
            detail = noting_the_loss(decision, Verb.USE, f"{engine.least} to {engine.most}")
            offers.append(Button(decision.pick(Verb.USE, engine.square), engine.name, "engine", detail))
        return offers

    def _at_the_edge(self) -> list[Button]:
        decision, course = self._decision, self.course
        if course is None or course.edge is None or course.steps:
            return []
        can_scan, can_jump = decision.allows(Verb.SCAN, course.edge), decision.allows(Verb.JUMP, course.edge)
        risks = risks_of(decision, decision.book.move(Verb.JUMP, course.edge))
        danger = f", {percent(death_in(risks))} star" * any(risk.name == "A star" for risk in risks)
        scan, jump = decision.pick(Verb.SCAN, course.edge), decision.pick(Verb.JUMP, course.edge)
        price = noting_the_loss(decision, Verb.SCAN, "1 energy")
        return [
            Button(scan, "Scan", "scan", price, "primary" if can_scan else UNLIT),
            Button(jump, "Jump blind", "fly", f"1 movement{danger}", UNLIT * (not can_jump)),
            *self._by_hand()[: not can_jump],
        ]

    def _describe(self, dock: ActionBar, overlay: Overlay) -> None:
        decision, intent, course = self._decision, self._intent, self.course
        kind, _, thing = intent.goal.partition(":")
        if kind == "edge":
            q, r = map(int, thing.split(","))
            place, dock.subject, dock.note = (q, r), "Unexplored space", UNEXPLORED
        else:
            place = axial(decision.board, int(thing))
            dock.subject, dock.note = decision.words.place(int(thing)), hex_note(decision, int(thing))
        overlay.add("goal", geometry.hexes([place]))
        if intent.errand:
            dock.subject += f", to {ERRANDS[intent.errand]}"
        if intent.shown:
            is_inside = kind == "hex" and decision.tileset.in_kiln(int(thing))
            overlay.look_at = point(decision.board, decision.position.kiln()) if is_inside else geometry.centre(place)
        if course is None:
            dock.chips = [Chip("No way leads there", "grave")]
        elif course.cost:
            dock.chips = [Chip(f"{course.cost} movement")]
            dock.chips += [risk_chip(*each) for each in Counter(course.risks).items()] or [Chip("No risk", "good")]
            dock.chips += [Chip("Occupied: 2 of it to act from beside")] * (course.reach is not None)
            dock.tools = self._alternative(course)
            dock.tools.append(Button(WAYPOINT, "Waypoint", "pin", tone="on" if intent.adding else "quiet"))
        dock.tools.append(Button(CLEAR, "Clear", tone="quiet"))

    def _alternative(self, course: Course) -> list[Button]:
        shortest = self._intent.shortest
        other = CoursePlanner(self._decision, not shortest).plot(self._intent)
        if other is None or (other.cost, other.risks) == (course.cost, course.risks):
            return []
        return [Button(SHORTEST, f"{'Safest' if shortest else 'Shortest'}: {other.cost}", "swap", tone="quiet")]

    def _draw(self, course: Course, overlay: Overlay) -> None:
        decision = self._decision
        board, tileset = decision.board, decision.tileset
        flown = self.leg.stretch.cost if self.leg and self.chains else 0
        for number, step in enumerate(course.steps):
            ends = [step.origin, step.space]
            if tileset.in_kiln(step.origin) != tileset.in_kiln(step.space):
                ends = [decision.position.kiln() if tileset.in_kiln(each) else each for each in ends]
            points = [point(board, each) for each in ends]
            overlay.add("leap" if step.is_jump else "route" if number < flown else "later", geometry.line(points))
            if step.risks:
                worst = max(step.risks, key=lambda risk: risk.death)
                text = percent(worst.chance) if worst.chance < 1 else "!"
                overlay.tags.append((geometry.middle([*points, points[1], points[1]]), text, _tone(step.risks)))
        for number, space in enumerate(self._intent.via):
            overlay.tags.append((point(board, space), str(number + 1), "waypoint"))


def frontier_picks(decision: Decision, space: int) -> list[str]:
    """The unexplored hexes beside one."""
    ways = [way for way in range(SIDES) if decision.position.unlaid and is_frontier(decision.position, space, way)]
    return ["edge:{},{}".format(*geometry.beside(axial(decision.board, space), way)) for way in ways]
