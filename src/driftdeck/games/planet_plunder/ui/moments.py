"""What is shown as well as logged: a planet banked, a set captured, and an action refused."""

from collections.abc import Sequence

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Moment, Names, Points, Region, counted
from driftdeck.games.planet_plunder.text.log import Wording


def moments_of(events: Sequence[Facts], words: Wording, names: Names) -> list[Moment]:
    found = []
    for event in events:
        if event["kind"] == "banked":
            found.append(_banked(event, words, names))
        elif event["kind"] == "captured":
            headline = (
                f"{names.subject(event['seat'])} captured {names.whose(event['rival'])} {words.name(event['planet'])}"
            )
            found.append(_played(headline, event["card"], event["seat"], lost=event["rival"] == names.reader))
        elif event["kind"] == "said-no":
            headline = f"{names.subject(event['seat'])} said No{' right back' if event['noes'] > 1 else ''}"
            found.append(_played(headline, "just-say-no", event["seat"], lost=False))
    return found


def _played(headline: str, card: str, seat: int, lost: bool) -> Moment:
    return Moment(
        headline, picture=Region("piece", {"face": card}), seat=seat, tone="loss" if lost else "plain", seconds=1.4
    )


def _banked(event: Facts, words: Wording, names: Names) -> Moment:
    """Only the owner's copy of the event has the bonus for a secret planet."""
    seat, planet, bonus = event["seat"], event["planet"], event.get("bonus") or 0
    return Moment(
        headline=f"{names.subject(seat)} banked {words.name(planet)}",
        detail=counted(event["points"], "point") + (f", and {bonus} for your secret planet" if bonus else ""),
        picture=Region("whole", {"planet": planet}),
        seat=seat,
        tone="gain",
        spot=f"set:{seat}:{planet} table:{seat}",
        points=[Points(f"+{event['points'] + bonus}", seat=seat, target=f"score:{seat} chip:{seat}")],
    )
