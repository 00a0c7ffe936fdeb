"""What a flight to a listed place does on arrival: the thing that its button named, if that is free of risk."""

from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import CUBE_TYPES, Job
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.warnings import caution

SELL, BUY, DRAW, SCAN, MISSION = "sell", "buy", "draw", "scan", "mission"
ERRANDS = {SELL: "sell", BUY: "buy", DRAW: "draw missions", SCAN: "scan", MISSION: "work on your mission"}
UNROLLED = (Job.SHUTTLE, Job.CARGO)


def on_arrival(decision: Decision, errand: str, edge: int | None) -> tuple[str, ...]:
    """No move where there is a choice to make, or anything to warn of. `edge` is the way that the ship is to look."""
    move, missions = decision.book.move, decision.catalogue.missions
    bought = decision.things(Verb.BUY)
    wanted = {
        SELL: [move(Verb.SELL_ALL)],
        BUY: [move(Verb.BUY, max(bought))] if len({thing % CUBE_TYPES for thing in bought}) == 1 else [],
        DRAW: [move(Verb.DRAW)],
        SCAN: [move(Verb.SCAN, edge)] if edge is not None and decision.captain.energy > 1 else [],
        MISSION: [move(Verb.DELIVER, card) for card in decision.things(Verb.DELIVER)]
        or [move(Verb.ATTEMPT, card) for card in decision.things(Verb.ATTEMPT) if missions[card].kind in UNROLLED],
    }
    calm = [each for each in wanted[errand] if each in decision.legal and not caution(decision, each, by_button=True)]
    return tuple(decision.book.notations[each] for each in calm[:1])
