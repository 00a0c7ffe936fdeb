"""What fighting leaves on the field for a while, and the moments that are worth stopping for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Moment, Region
from driftdeck.games.dead_space.text.cards import PrintedCard
from driftdeck.games.dead_space.text.log import Wording
from driftdeck.games.dead_space.ui.picks import unit_pick

SHOTS = ("attacked", "fired-back")
HITS = (*SHOTS, "exploded", "blasted")
DEEDS = ("moved", "placed", *HITS)
GIANT = 70  # the least cost of a unit whose end is a moment


def marks_left(events: Iterator[Facts]) -> dict[str, list[dict[str, Any]]]:
    """Wrecks stay through the next turn. Shots and damage stay until the next player does something on the field.

    Each has a `key` that it keeps, so that the page animates it only as it appears.
    """
    turns = _last_two_turns(events)
    fresh = next((turn for turn in turns if any(event["kind"] in DEEDS for event in turn.values())), {})
    hits = {key: event for key, event in fresh.items() if event["kind"] in HITS}
    damage: Counter[str] = Counter()
    latest = {}
    for key, hit in hits.items():
        damage[hit["target"]["space"]] += hit["damage"]
        latest[hit["target"]["space"]] = key
    return {
        "wrecks": [
            {"key": key, **event["unit"]}
            for turn in reversed(turns)
            for key, event in turn.items()
            if event["kind"] == "died"
        ],
        "shots": [
            {"key": key, "seat": hit["unit"]["seat"], "source": hit["unit"]["space"], "target": hit["target"]["space"]}
            for key, hit in hits.items()
            if hit["kind"] in SHOTS
        ],
        "hits": [{"key": latest[space], "space": space, "damage": total} for space, total in damage.items()],
    }


def _last_two_turns(events: Iterator[Facts]) -> list[dict[str, Facts]]:
    """The latest first, each with its events in order, by key."""
    turns: list[dict[str, Facts]] = []
    since: list[Facts] = []
    for event in events:
        if event["kind"] != "turn":
            since.append(event)
            continue
        turns.append({f"{event['round']}-{event['seat']}-{index}": each for index, each in enumerate(since[::-1])})
        since = []
        if len(turns) == 2:
            break
    return turns


def moments(events: Sequence[Facts], words: Wording, cards: Mapping[str, PrintedCard]) -> list[Moment]:
    found = []
    for event in events:
        is_giant = event["kind"] == "died" and cards[event["unit"]["card"]].cost >= GIANT
        if (is_giant or event["kind"] == "flag-taken") and (line := words.line(event)):
            unit = event["unit"]
            loser = unit["seat"] if is_giant else 1 - unit["seat"]
            found.append(
                Moment(
                    headline=line.text.removesuffix("."),
                    picture=Region("portrait", {"card": unit["card"], "seat": unit["seat"]}),
                    seat=unit["seat"],
                    tone="loss" if loser == words.names.reader else "gain",
                    spot=f"wreck:{unit['space']}" if is_giant else unit_pick(unit["seat"], unit["number"]),
                )
            )
    return found
