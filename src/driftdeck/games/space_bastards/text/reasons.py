"""What came of a line that the coach played out. Most of it is in the majorities, as they then stand."""

from collections.abc import Iterator
from functools import partial

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.english import indefinite
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import Names, counted
from driftdeck.games.space_bastards.text.cards import Glossary

VP = 0.03  # of a game
RIVAL = 0.45  # what a rival's VP count for
VERBS = {"killed": "kill", "ate": "eat", "mutated": "mutate"}
points = "{} VP".format
coins = partial(counted, noun="coin")


def outcomes_of(playout: Playout, names: Names, glossary: Glossary) -> Iterator[Outcome]:
    seat, after = playout.seat, playout.after
    for event in playout.events:
        yield from _happened(event, seat, names, glossary)
    for planet, held in after["planets"].items():
        name = glossary.planets[planet].name
        for each, due in enumerate(held["would_score"]):
            if each == seat:
                yield Outcome(f"put you in line for {{}} on {name}", VP, amount=due, count=points)
            else:
                yield Outcome(f"be in line for {{}} on {name}", RIVAL * VP, names.of(each), due, points)
    was, now = playout.before["players"][seat], after["players"][seat]
    yield Outcome("score {}", 1.2 * VP, amount=now["vp"] - was["vp"], count=points)
    yield Outcome("leave you {}", 0.4 * VP, amount=now["coins"], count=coins)
    for action, prospect in after["prospects"].items():
        card = glossary.actions[action]
        if card.effect in ("birth", "kill", "eat") and prospect["planets"]:
            yield Outcome(f"give you a target for {card.name}", 0.5 * VP)
        elif pairs := max(prospect.get("pairs", [0])):
            count = points if card.effect == "pair_vp" else coins
            yield Outcome(f"make {card.name} worth {{}} to you", 0.3 * VP, amount=pairs, count=count)


def _happened(event: Facts, seat: int, names: Names, glossary: Glossary) -> Iterator[Outcome]:
    kind, own = event["kind"], event.get("seat") == seat
    planet = glossary.planets[event["planet"]].name if "planet" in event else ""
    if kind in VERBS and own != (event["rival"] == seat):
        prey = f"{glossary.races[event['race']].name}{'s' * (event.get('count', 1) > 1)}"
        deed, weight = f"{VERBS[kind]} {names.whose(event['rival'])} {prey} on {planet}", VP * event.get("count", 1)
        yield Outcome(deed, weight / 2) if own else Outcome(deed, 2 * weight, names.of(event["seat"]))
    elif kind in ("born", "hatched") and own:
        yield Outcome(f"give you a child on {planet}", VP)
    elif kind == "treaty" and own:
        yield Outcome(f"earn {indefinite(glossary.actions[event['action']].name)} treaty", 2 * VP)
    elif kind == "no-target" and own:
        yield Outcome(f"find no target for {glossary.actions[event['action']].name}", 2 * VP, "you")
