"""Flying: where a captain might go, the course to where they chose, and the movement to get there."""

from collections import Counter
from dataclasses import replace

from driftdeck.engine.bits import has, size
from driftdeck.engine.presenter import counted
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import CARGOES, NOWHERE, Gear, Roll
from driftdeck.games.xia.rules.events import comet_line
from driftdeck.games.xia.rules.movement.exploring import is_frontier
from driftdeck.games.xia.rules.ship.outfits import outfit_on, result_of
from driftdeck.games.xia.text.phrases import cargo_list
from driftdeck.games.xia.ui.action_bar import UNLIT, ActionBar, Button, Chip, Overlay
from driftdeck.games.xia.ui.border_odds import Risk, death_in, percent
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map import geometry
from driftdeck.games.xia.ui.map.courses import Course, CoursePlanner
from driftdeck.games.xia.ui.map.geometry import axial, point
from driftdeck.games.xia.ui.map.tiles import describe, uncited
from driftdeck.games.xia.ui.selection import MapSelection
from driftdeck.games.xia.ui.warnings import GRAVE, risks_of

FLY, BOOST, SHORTEST, WAYPOINT, CLEAR = "fly", "boost", "shortest", "waypoint", "clear"
UNEXPLORED = "Scan it from beside it for 1 energy, or jump in blind for 1 movement and take what comes."


def settled(decision: Decision, intent: MapSelection) -> MapSelection:
    """Without a waypoint or a goal that the ship is on. An edge that has been explored becomes the hex that it was."""
    here, (kind, _, thing) = decision.captain.space, intent.goal.partition(":")
    if kind == "edge":
        space = decision.board.at(*map(int, thing.split(",")))
        goal = f"hex:{space}" if space != NOWHERE else intent.goal if decision.position.unlaid else ""
        intent = replace(intent, goal=goal)
    if intent.via[:1] == (here,):
        intent = replace(intent, via=intent.via[1:])
    arrived = not intent.via and intent.goal in (f"hex:{here}", f"hex:{decision.position.reach}", "")
    return replace(intent, goal="", via=(), adding=False) if arrived else intent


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
    """`chains` gives the moves that flying makes: on the movement in hand, or after impulse."""

    def __init__(self, decision: Decision, intent: MapSelection) -> None:
        self._decision, self._intent = decision, intent
        self.planner, is_afloat = CoursePlanner(decision, intent.shortest), decision.position.is_afloat(decision.seat)
        self.course = self.planner.plot(intent) if intent.goal and not intent.craft and is_afloat else None
        self.chains: dict[str, list[int]] = {}
        if self.course and decision.is_flying:
            movement = decision.captain.movement
            flight = self.planner.flight(self.course, movement)
            if flight and flight[0] in decision.legal:
                self.chains[FLY] = flight
            if decision.allows(Verb.IMPULSE) and movement < self.course.cost:
                flight = self.planner.flight(self.course, movement + decision.captain.hull().impulse)
                self.chains[BOOST] = [decision.book.move(Verb.IMPULSE), *flight]

    def fill(self, dock: ActionBar, overlay: Overlay) -> None:
        decision = self._decision
        dock.movement = decision.captain.movement
        dock.flight = self._at_the_edge() + self._flying() + self._engines()
        if self._intent.goal and not any(offer.tone == "primary" for offer in dock.flight):
            is_wanted = self.course is not None and self.course.cost > decision.captain.movement
            dock.flight[:1] = [replace(offer, tone="primary") if is_wanted else offer for offer in dock.flight[:1]]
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
        decision, course, offers = self._decision, self.course, []
        if course and FLY in self.chains:
            offers.append(Button(FLY, "Fly", "fly", self._extent(course, self.chains[FLY]), "primary"))
        if decision.allows(Verb.IMPULSE):
            label = f"Impulse +{decision.captain.hull().impulse}"
            if course and len(self.chains.get(BOOST, ())) > 1:
                detail = f"and fly {self._extent(course, self.chains[BOOST][1:])}"
                offers.append(Button(BOOST, label, "impulse", detail, "" if offers else "primary"))
            else:
                offers.append(Button(decision.pick(Verb.IMPULSE), label, "impulse", "free, once a turn"))
        return offers

    def _extent(self, course: Course, moves: list[int]) -> str:
        if any(risk.is_rolled for leg in course.legs[: len(moves) - 1] for risk in leg.risks):
            return "to the first roll"
        if moves[-1] == course.reach:
            return "and act on the hex" if course.legs else "act on the hex"
        return "all the way" if len(moves) == course.cost else f"{len(moves)} of {course.cost}"

    def _at_the_edge(self) -> list[Button]:
        decision, course = self._decision, self.course
        if course is None or course.edge is None or course.legs:
            return []
        can_scan, can_jump = decision.allows(Verb.SCAN, course.edge), decision.allows(Verb.JUMP, course.edge)
        risks = risks_of(decision, decision.book.move(Verb.JUMP, course.edge))
        danger = f", {percent(death_in(risks))} star" * any(risk.name == "A star" for risk in risks)
        scan, jump = decision.pick(Verb.SCAN, course.edge), decision.pick(Verb.JUMP, course.edge)
        return [
            Button(scan, "Scan", "scan", "1 energy", "primary" if can_scan else UNLIT),
            Button(jump, "Jump blind", "fly", f"1 movement{danger}", UNLIT * (not can_jump)),
        ]

    def _engines(self) -> list[Button]:
        """The strongest first."""
        decision, captain, engines = self._decision, self._decision.captain, []
        for square in decision.things(Verb.USE):
            placement = outfit_on(captain.hold, captain.hull().spot[square])
            faces = (1, placement.outfit.die)
            least, most = (result_of(decision.position, captain, placement, face, Roll.ENGINE) for face in faces)
            uses = min(size(placement.uses & captain.hold.vacant_uses(Gear.ENGINE)), captain.armed)
            detail = f"{least} to {most} · {counted(uses, 'use')}"
            button = Button(decision.pick(Verb.USE, square), placement.outfit.name, "engine", detail)
            engines.append((-least - most, button))
        return [offer for _, offer in sorted(engines, key=lambda each: each[0])]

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
        board, tileset, flown = decision.board, decision.tileset, len(self.chains.get(FLY, ()))
        for number, leg in enumerate(course.legs):
            ends = [leg.origin, leg.space]
            if tileset.in_kiln(leg.origin) != tileset.in_kiln(leg.space):
                ends = [decision.position.kiln() if tileset.in_kiln(each) else each for each in ends]
            points = [point(board, each) for each in ends]
            overlay.add("leap" if leg.is_jump else "route" if number < flown else "later", geometry.line(points))
            if leg.risks:
                worst = max(leg.risks, key=lambda risk: risk.death)
                text = percent(worst.chance) if worst.chance < 1 else "!"
                overlay.tags.append((geometry.middle([*points, points[1], points[1]]), text, _tone(leg.risks)))
        for number, space in enumerate(self._intent.via):
            overlay.tags.append((point(board, space), str(number + 1), "waypoint"))


def frontier_picks(decision: Decision, space: int) -> list[str]:
    """The unexplored hexes beside one."""
    ways = [way for way in range(SIDES) if decision.position.unlaid and is_frontier(decision.position, space, way)]
    return ["edge:{},{}".format(*geometry.beside(axial(decision.board, space), way)) for way in ways]
