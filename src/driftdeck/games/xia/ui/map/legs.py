"""A leg: one press that follows the course, takes impulse and fires engines as needed, and stops at any risk."""

from dataclasses import dataclass
from itertools import pairwise

from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import Roll
from driftdeck.games.xia.rules.ship.outfits import outfit_on, result_of
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map.courses import Course, CoursePlanner


@dataclass(frozen=True)
class Engine:
    """One that can be fired now, by the use space on `square`."""

    square: int
    name: str
    least: int
    most: int


def engines(decision: Decision) -> list[Engine]:
    """The strongest first."""
    captain, found = decision.captain, []
    for square in decision.things(Verb.USE):
        placement = outfit_on(captain.hold, captain.hull().spot[square])
        faces = (1, placement.outfit.die)
        least, most = (result_of(decision.position, captain, placement, face, Roll.ENGINE) for face in faces)
        found.append(Engine(square, placement.outfit.name, least, most))
    return sorted(found, key=lambda engine: -engine.least - engine.most)


class Leg:
    """`stretch` is the course up to its next risk. If `daring`, the risks straight ahead are taken: `dared`."""

    def __init__(self, decision: Decision, planner: CoursePlanner, course: Course, daring: bool) -> None:
        self._decision, self._planner = decision, planner
        # A ship cannot wait on another's hex, so it goes by hops from one vacant hex to the next.
        rests = [0] + [number for number, step in enumerate(course.steps, 1) if planner.is_vacant(step.space)]
        hops = [(start, Course(course.steps[start:end]).risks) for start, end in pairwise(rests)]
        self.dared = hops[0][1] if hops and daring else []
        stop = next((start for start, risks in hops[daring:] if risks), None)
        self.stops_short = stop is not None
        self.stretch = course if stop is None else Course(course.steps[:stop])
        impulse = decision.captain.hull().impulse * decision.allows(Verb.IMPULSE)
        self._free = decision.captain.movement + impulse
        would_strand = decision.captain.armed == 1 and not decision.captain.energy
        is_needed = self._free < self.stretch.cost and not would_strand
        self.engine = next(iter(engines(decision)), None) if is_needed else None

    def coasting(self) -> list[int]:
        """The moves that cost no marker: on the movement in hand and, if that falls short, on impulse."""
        decision, movement = self._decision, self._decision.captain.movement
        if movement < self.stretch.cost and self._free > movement:
            flight = self._planner.flight(self.stretch, self._free)
            return [decision.book.move(Verb.IMPULSE), *flight] if flight else []
        return self._planner.flight(self.stretch, movement)

    def flying(self) -> list[int]:
        """The moves up to the next roll. Impulse is exact, so it is kept for the last steps."""
        if self.engine is None:
            return self.coasting()
        flight = self._planner.flight(self.stretch, self._decision.captain.movement)
        return flight or [self._decision.book.move(Verb.USE, self.engine.square)]
