"""What is shown, and not only logged: Crystals won and lost, a new Ship, a wreck, and money and damage on their way."""

from collections.abc import Iterator, Sequence

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Flight, Moment, Names, Region
from driftdeck.games.spaceshipped.rules.wealth_and_condition import DESTROYED, TWO_CRYSTALS
from driftdeck.games.spaceshipped.text.faces import Faces
from driftdeck.games.spaceshipped.text.log import Wording

MOST_COINS = 4
READING_SECONDS = 3.2


def flights_of(event: Facts) -> list[Flight]:
    match event:
        case {"kind": "wealth" | "sold", "change": change} if change:
            other = "hold" if event["kind"] == "sold" else "turn"
            coin = Flight("coin", other, "wealth") if change > 0 else Flight("coin", "wealth", other)
            return [coin] * min(abs(int(change)), MOST_COINS)
        case {"kind": "damaged", "amount": amount} if amount:
            return [Flight("blast", "turn", "condition")]
    return []


def moments_of(events: Sequence[Facts], names: Names, faces: Faces, words: Wording) -> Iterator[Moment]:
    who, ending = names.subject(0), events[-1].get("reason") if events else None
    for event in events:
        if event["kind"] == "captured":
            yield from _capture(event, faces)
        elif event["kind"] in ("bought", "bought-upgrade") and not event["fatal"] and not ending:
            card = faces.cards[event["card"]]
            if event["kind"] == "bought" and card.item.id == "crystal":
                detail = "It is safe in the hold. One more wins."
                yield Moment(f"{who} bought a Xeno Crystal", detail, _emblem("crystal"), tone="gain", spot="hold")
            elif event["kind"] == "bought-upgrade" and card.type == "Ship":
                yield Moment(f"{who} launched {card.name}", card.text, _emblem(card.picture), tone="gain", spot="ship")
    if ending == TWO_CRYSTALS:
        detail = "Two Xeno Crystals are safe in the hold."
        yield Moment(f"{who} beat the Enemy", detail, Region("defeat", {}), tone="gain", seconds=READING_SECONDS)
    elif ending == DESTROYED:
        cause = words.wreck(events)
        yield Moment("The ship was destroyed", cause, _emblem("blast"), tone="loss", spot="condition", seconds=3)


def _capture(event: Facts, faces: Faces) -> Iterator[Moment]:
    first, second = faces.enemy(event)
    captor, detail = (first, first.text) if event["value"] else (second, "That is its second, and the race is lost.")
    picture = Region("capture", {"name": captor.name})
    yield Moment(f"{captor.name} captured a Crystal", detail, picture, tone="loss", spot="enemy", seconds=2.6)
    if event["value"] and second.name != first.name:
        detail = f"{second.ability} One more capture ends the game.".lstrip()
        picture = Region("next_stage", {"name": second.name})
        yield Moment(f"{second.name} takes up the chase", detail, picture, spot="enemy", seconds=READING_SECONDS)


def _emblem(name: str) -> Region:
    return Region("emblem", {"name": name})
