"""What everyone stops to look at: a ship destroyed, and a title taken."""

from collections.abc import Sequence

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Moment, Names, Points, Region
from driftdeck.games.xia.model.terms import TARGETS
from driftdeck.games.xia.text.log import CAUSES
from driftdeck.games.xia.text.words import Words

SECONDS = 2.6


def moments(events: Sequence[Facts], names: Names, words: Words) -> list[Moment]:
    shown = []
    for number, event in enumerate(events):
        if event["kind"] == "destroyed":
            shown.append(_wreck(event, events[number:], names, words))
        elif event["kind"] == "title_claimed":
            shown.append(_title(event, names, words))
    return shown


def _fame(seat: int, amount: int) -> list[Points]:
    return [Points(f"+{amount}", seat=seat, target=f"fame:{seat}")]


def _wreck(event: Facts, later: Sequence[Facts], names: Names, words: Words) -> Moment:
    ship, by, players = event["ship"], event["by"], words.catalogue.players
    victim, is_mine = words.subject(ship, names), ship == names.reader
    headline = f"{victim} {'were' if is_mine else 'was'} destroyed{CAUSES[event['cause']]}"
    if by is not None:
        headline = f"{words.subject(by, names)} destroyed {words.ship(ship, names)}"
    kills = (each for each in later if each["kind"] == "fame" and (each["source"], each["ship"]) == ("kill", by))
    fame = next((each["amount"] for each in kills), 0)
    detail = "You come back next turn, without your cargo and missions" * is_mine or f"{fame} fame" * bool(fame)
    role = TARGETS[words.catalogue.npcs[ship - players].role] if ship >= players else ""
    return Moment(
        headline,
        detail,
        picture=Region("wreck", {"seat": None if role else ship, "role": role}),
        seat=by if fame else None if role else ship,
        tone="gain" if fame and by == names.reader else "loss",
        spot=f"hex:{event['space']}",
        points=_fame(by, fame) if fame else [],
        seconds=SECONDS,
    )


def _title(event: Facts, names: Names, words: Words) -> Moment:
    seat, title = event["ship"], words.catalogue.titles[event["title"]]
    skill = words.title(event["title"]).text.partition("Skill: ")[2]
    return Moment(
        f"{words.subject(seat, names)} took the title {title.name}",
        f"{title.fame} fame{f'. {skill}' * bool(skill)}",
        picture=Region("medal", {"fame": title.fame}),
        seat=seat,
        tone="gain",
        points=_fame(seat, title.fame),
        seconds=SECONDS,
    )
