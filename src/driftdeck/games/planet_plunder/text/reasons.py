"""What came of a line that the coach played out. Weights are in points, until they are divided by the target."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import Names, counted
from driftdeck.games.planet_plunder.content import Content
from driftdeck.games.planet_plunder.text.cards import PrintedCard

# For each raid on the seat: its weight, the deed, and its short form as a threat.
RAIDS = {
    "stole": (1.0, "steal from your {}", "steal it"),
    "captured": (2.5, "capture your {}", "capture it"),
    "traded": (0.7, "trade for an area of your {}", "trade it away"),
    "destroyed": (0.7, "knock an area off your {}", "attack it"),
    "broke-shield": (0.4, "break the shield on your {}", "attack it"),
    "took": (0.5, "take a card from your hand", ""),
}
RIVAL = 0.6  # what a rival's points count for
cards_counted = partial(counted, noun="card")


def outcomes_of(playout: Playout, names: Names, content: Content, cards: dict[str, PrintedCard]) -> Iterator[Outcome]:
    happened = [each for event in playout.events for each in _happened(event, playout, names, cards)]
    for outcome in (*happened, *_standing(playout, names, cards)):
        yield replace(outcome, weight=outcome.weight / content.target)


def _happened(event: Facts, playout: Playout, names: Names, cards: dict[str, PrintedCard]) -> Iterator[Outcome]:
    kind, seat, about = event["kind"], event.get("seat", -1), event.get("planet") or ""
    own, planet = seat == playout.seat, cards[about].name if about else ""
    if kind == "banked" and own:
        secret = "your secret planet " if event["bonus"] else ""
        yield Outcome(f"bank {secret}{planet}", event["points"] + event["bonus"], about=about, settles=True)
    elif kind == "banked":
        yield Outcome(f"bank {planet}", RIVAL * event["points"], names.of(seat), about=about, short="bank it")
    elif own and kind in ("stole", "traded", "captured"):
        yield Outcome(f"win you a rival's area of {planet}", 0.25)
    elif own and kind in ("destroyed", "broke-shield"):
        yield Outcome(f"{'set back' if kind == 'destroyed' else 'expose'} {names.whose(event['rival'])} {planet}", 0.2)
    elif kind in RAIDS and event["rival"] == playout.seat:
        weight, deed, short = RAIDS[kind]
        yield Outcome(deed.format(planet), weight, names.of(seat), about=about, short=short)
        yield Outcome(deed.format(planet), 0.7 * weight, "a rival", about=about, short=short)


def _standing(playout: Playout, names: Names, cards: dict[str, PrintedCard]) -> Iterator[Outcome]:
    for seat, player in enumerate(playout.after["players"]):
        for planet, held in player["sets"].items():
            name, nearly = cards[planet].name, held["areas"] + 1 == cards[planet].areas
            if seat != playout.seat and nearly:
                yield Outcome(f"be one area from banking {name}", 0.6, names.of(seat))
            elif seat == playout.seat:
                part = f"with {held['areas']} of the {cards[planet].areas} areas of"
                share = f"{'one area from banking' if nearly else part} {name}"
                yield Outcome(f"leave you {share}", 0.9 if nearly else 0.15 * held["areas"], about=planet)
                if held["shields"]:
                    yield Outcome(f"keep {name} shielded", 0.4)
    hand = playout.after["hand"]
    yield Outcome("leave you {} in hand", 0.2, amount=len(hand), count=cards_counted)
    for card in sorted(set(hand) & set(playout.before["hand"])):
        if cards[card].areas:
            yield Outcome(f"keep {cards[card].name} hidden in your hand", 0.15)
        else:
            yield Outcome(f"save your {cards[card].name} for later", 0.3)
