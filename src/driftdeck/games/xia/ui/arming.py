"""Markers are armed as they were last time, until the captain says otherwise (XIA-3.3)."""

from dataclasses import replace

from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.ships import MARKERS
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.selection import MapSelection

ASK = "ask"  # the pick that brings the question back


def noted(decision: Decision, intent: MapSelection, moves: tuple[str, ...]) -> MapSelection:
    """What outlasts these moves. Whoever arms as many as they can is taken to want them all."""
    if decision.task.kind != Do.ARM or not moves:
        return intent.course()
    count = decision.book.thing(decision.moves[moves[0]])
    wanted = MARKERS if count == max(decision.things(Verb.ARM)) else decision.captain.armed + count
    return replace(intent.course(), arming=str(wanted) if wanted else "")


def as_last_time(decision: Decision, intent: MapSelection) -> tuple[str, ...]:
    """No move if there is no habit yet, or if it would take the last of the energy: then the captain is asked."""
    if not intent.arming or decision.task.kind not in (Do.ARM, Do.REARM):
        return ()
    count = min(max(int(intent.arming) - decision.captain.armed, 0), max(decision.things(Verb.ARM)))
    return (f"arm {count}",) if count < decision.captain.energy else ()
