"""What a seat's page is told about the moves that it can make."""

from typing import Any

from driftdeck.engine.history.match import Match
from driftdeck.engine.presentation.controls import Panel
from driftdeck.engine.presenter import Names
from driftdeck.tables.live.guides import OFF_THE_PATH

Offer = dict[str, Any]


def offer_of(match: Match, seat: int, panel: Panel | None, listed: bool) -> Offer:
    """If `listed`, it also has every legal move in words, for typing."""
    presenter, names, seen = match.parts.presenter, Names(match.names, seat), match.state.seen_by(seat)
    picks = presenter.picks(seen, names)
    if panel:
        picks.paths, picks.refusals = {}, {}
        picks.hints = {(): "" if listed else panel.hint}  # it speaks of the picture

    def written(move: int) -> str:
        return match.state.notation(seat, move)

    def worded(move: int) -> dict[str, str]:
        return {"move": written(move), "label": presenter.label(seen, move, names)}

    return {
        "paths": [{"picks": path, **worded(move)} for path, move in picks.paths.items()],
        "buttons": [{"move": written(b.move), "label": b.label, "primary": b.primary} for b in picks.buttons],
        "hints": {" ".join(path): hint for path, hint in picks.hints.items()},
        "refusals": {" ".join(path): reason for path, reason in picks.refusals.items()},
        "warnings": {written(move): warning for move, warning in picks.warnings.items()},
        "panel": panel
        and {"lit": panel.lit, "playable": panel.playable, "picked": panel.picked, "warnings": panel.warnings},
        "moves": [worded(move) for move in match.state.legal(seat)] if listed else None,
    }


def only(offer: Offer, move: str | None) -> Offer:
    """The offer in a guided game, which wants this move or none. The other paths answer with the reason."""
    kept = [path for path in offer["paths"] if path["move"] == move]
    starts = {" ".join(path["picks"][: end + 1]) for path in offer["paths"] for end in range(len(path["picks"]))}
    return offer | {
        "paths": kept,
        "buttons": [button | {"primary": button["move"] == move} for button in offer["buttons"]],
        "hints": offer["hints"] if move or offer["panel"] else {},
        "refusals": offer["refusals"] | dict.fromkeys(sorted(starts), OFF_THE_PATH),
        "moves": offer["moves"] and [each for each in offer["moves"] if each["move"] == move],
    }
