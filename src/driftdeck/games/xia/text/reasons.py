"""What came of a line that the coach played out, as far as the end of the captain's turn."""

from collections.abc import Iterator

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import Names, join
from driftdeck.games.xia.text.log import FAME_REASONS
from driftdeck.games.xia.text.phrases import cargo_name
from driftdeck.games.xia.text.words import Words

FAME = 0.12  # of a game
CREDIT = FAME / 4000
DEEDS = {
    "sector_laid": ("find a new sector", 0.15),
    "token": ("turn over an exploration token", 0.4),
    "missions_drawn": ("draw new missions", 0.3),
    "excavated": ("excavate a relic", 0.5),
    "collected": ("pick up the drifting cargo", 0.2),
}
damage, energy = "{} damage".format, "{} energy".format


def outcomes_of(playout: Playout, names: Names, words: Words) -> Iterator[Outcome]:
    seat = playout.seat
    for event in playout.events:
        if event["kind"] == "destroyed" and event["by"] == seat != event["ship"]:
            yield Outcome(f"destroy {words.ship(event['ship'], names)}", 2 * FAME)
        elif event["kind"] == "hurt" and event["by"] == seat != event["ship"]:
            yield Outcome(f"deal {{}} to {words.ship(event['ship'], names)}", FAME / 10, "", event["amount"], damage)
        elif event.get("ship", seat) == seat:
            yield from _happened(event, words)
    captain = playout.after["captains"][seat]
    yield Outcome("leave you {}", CREDIT, amount=captain["credits"], count=_roughly)
    yield Outcome("leave you {} in the tank", FAME / 60, amount=captain["energy"], count=energy)
    yield Outcome("fly on with {}", FAME / 15, "you", len(captain["damage"]), damage)
    if captain["space"] is not None:
        yield Outcome(f"get you as far as {words.region(captain['space'])}", FAME / 30)


def _happened(event: Facts, words: Words) -> Iterator[Outcome]:
    match kind := event["kind"]:
        case _ if kind in DEEDS:
            yield Outcome(DEEDS[kind][0], FAME * DEEDS[kind][1])
        case "fame":
            why = FAME_REASONS[event["source"]].replace("for the", "for a")
            yield Outcome(f"gain fame {why}", FAME * event["amount"] * (event["source"] != "luck"))
        case "destroyed":
            yield Outcome("be destroyed", 3 * FAME, "you")
        case "hurt":
            yield Outcome("take {}", FAME / 10, "you", event["amount"], damage)
            yield Outcome("take damage", FAME / 5, "you")
        case "drained" if event["stranded"]:
            yield Outcome("be stranded", FAME, "you")
        case "bounty":
            yield Outcome("get a price on your head", FAME / 3, "you")
        case "sold":
            cargo = join([cargo_name(each) for each in sorted(set(event["cubes"]))])
            yield Outcome(f"sell your {cargo}", 1.5 * CREDIT * event["credits"])
        case "cube_gained" if event["stowed"]:
            yield Outcome(f"gather {cargo_name(event['cube'])} to sell later", FAME / 5)
        case "bought":
            yield Outcome(f"load {cargo_name(event['cube'])} to sell later", 1.5 * CREDIT * event["price"])
        case "mission_met":
            yield Outcome(f"meet the objective of {words.mission_name(event['mission'])}", FAME)
        case "mission_delivered":
            yield Outcome(f"deliver {words.mission_name(event['mission'])}", 2 * FAME)
        case "title_claimed":
            title = words.catalogue.titles[event["title"]]
            yield Outcome(f"claim the title {title.name}", 1.5 * FAME * int(title.fame))
        case "landed":
            yield Outcome(f"put in at {words.region(event['space'])} to recharge and shop", FAME / 4)
        case "ship_bought":
            yield Outcome(f"buy {words.catalogue.hulls[event['hull']].name}", 1.5 * FAME)
        case "outfit_bought":
            yield Outcome(f"fit {words.catalogue.outfits[event['outfit']].name}", FAME / 8)


def _roughly(credits: int) -> str:
    return f"{round(credits, -2) or credits:,} credits"
