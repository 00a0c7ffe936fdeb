"""What came of a line that the coach played out: this turn, and the enemy's answer."""

from collections.abc import Iterator
from functools import partial

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import View, counted
from driftdeck.games.dead_space.content.schema import Options
from driftdeck.games.dead_space.text.cards import coordinates
from driftdeck.games.dead_space.text.log import Wording

CREDIT = 0.003  # of a game
HIT = 0.008  # a point of damage
HITS = ("attacked", "fired-back", "exploded", "blasted")
damage = "{} damage".format
credits = partial(counted, noun="credit")
steps = partial(counted, noun="step")


def outcomes_of(playout: Playout, words: Wording, options: Options) -> Iterator[Outcome]:
    seat, rival = playout.seat, words.names.of(1 - playout.seat)
    known = {(unit["seat"], unit["number"]) for side in playout.before["players"] for unit in side["units"]}
    for event in playout.events:
        yield from _happened(event, seat, words, known)
    was, now = playout.before["players"][seat], playout.after["players"][seat]
    for number, holders in enumerate(playout.after["lines"], start=1):
        if seat in holders:
            yield Outcome(f"hold Line {number} for its credits", 5 * CREDIT)
    yield Outcome("advance your army {}", CREDIT / 3, amount=_advance(was, now, seat), count=steps)
    for unit in now["units"]:
        if unit.get("ground") in ("cover", "site") and (seat, unit["number"]) in known:
            place = "in cover" if unit["ground"] == "cover" else "on a site"
            yield Outcome(f"leave {words.unit(unit)} {place}", 6 * CREDIT)
    if options.mode == "capture-the-flag":
        theirs = playout.after["players"][1 - seat]["score"]
        yield Outcome("bring the enemy flag {} nearer home", 6 * CREDIT, amount=now["score"], count=steps)
        yield Outcome("carry your flag {}", 6 * CREDIT, rival, theirs, steps)
    drawn = sum(event["count"] for event in playout.events if event["kind"] == "drew" and event["seat"] == seat)
    yield Outcome("draw you {}", 4 * CREDIT, amount=drawn, count=partial(counted, noun="card"))
    worth = 1 / options.target if options.mode == "money-bags" else CREDIT
    yield Outcome("earn you {}", worth, amount=now["earned"] - was["earned"], count=credits)


def _happened(event: Facts, seat: int, words: Wording, known: set[tuple[int, int]]) -> Iterator[Outcome]:
    """A unit that is not yet in play goes by its card's name alone."""
    kind, rival = event["kind"], words.names.of(1 - seat)
    unit = event["target"] if kind in HITS else event.get("unit")
    if not unit:
        return
    own, is_base = unit["seat"] == seat, unit["number"] == 0
    if kind in HITS:
        whom = f"{words.names.whose(unit['seat'])} {'base' if is_base else 'units'}"
        yield Outcome(f"deal {{}} to {whom}", HIT * (2 if is_base else 1), rival * own, event["damage"], damage)
    elif kind == "died" and not is_base:
        card = words.cards[unit["card"]]
        name = words.owned(unit) if (unit["seat"], unit["number"]) in known else f"a new {card.name}"
        weight = 4 * HIT + CREDIT * card.cost
        yield Outcome(f"lose {name}", weight, "you") if own else Outcome(f"destroy {name}", weight)
    elif kind == "placed" and own:
        yield Outcome(f"put {words.cards[unit['card']].name} in the field", CREDIT * event["cost"] / 4)
    elif kind == "flag-taken":
        yield Outcome("seize the enemy flag", 0.3) if own else Outcome("seize your flag", 0.3, rival)
    elif kind == "flag-returned" and own:
        yield Outcome("send your flag home", 0.3)


def _advance(was: View, now: View, seat: int) -> int:
    """The rows gained by the units that were there throughout."""
    rows = {unit["number"]: coordinates(unit["space"])[0] for unit in was["units"]}
    gained = sum(
        coordinates(unit["space"])[0] - rows[unit["number"]] for unit in now["units"] if unit["number"] in rows
    )
    return -gained if seat else gained
