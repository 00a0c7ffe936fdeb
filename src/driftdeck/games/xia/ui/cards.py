"""What lies beside the map: the fame track, the Economy, missions, titles, events and the NPCs' cards."""

from dataclasses import dataclass
from string import ascii_uppercase

from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presentation.remembering import remembered
from driftdeck.engine.presenter import Names, Region, View
from driftdeck.games.xia.model.cards import Clause, Mission
from driftdeck.games.xia.model.terms import NONE, NPC_COUNT, TARGETS, Job, Op, Target
from driftdeck.games.xia.text.cards import CardText
from driftdeck.games.xia.text.phrases import SOURCE_NAMES
from driftdeck.games.xia.text.words import Words

STAGE_NOTES = {"hidden": "Secret", "revealed": "Revealed", "failed": "Try again next turn", "met": "Deliver it"}
PINNED = {"Site": "its objective", "Deliver": "its delivery", "Target": "its target"}


@dataclass(frozen=True)
class Stop:
    """A place or a ship that a mission names. `space` is None while it is not on the map."""

    role: str
    name: str
    space: int | None
    is_done: bool
    seat: int | None = None  # of a captain, whom the page names


@dataclass(frozen=True)
class MissionFace:
    """`letter` ties it to its pins on the map."""

    card: int
    letter: str
    text: CardText
    is_lawful: bool
    stage: str
    stops: list[Stop]


@dataclass(frozen=True)
class Standing:
    """One captain's progress on a title or in a race."""

    seat: int
    text: str
    is_met: bool


def mission_faces(view: View, words: Words) -> list[MissionFace]:
    """The reader's own missions, then those that they have drawn, whose `stage` is empty."""
    if view["seat"] is None:
        return []
    captain, laid = view["captains"][view["seat"]], {tile["sector"] for tile in view["map"]["tiles"]}
    held = [(each["mission"], each["stage"]) for each in captain["missions"]] + [(n, "") for n in captain["offer"]]
    ships = [ship["space"] for ship in (*view["npcs"], *view["captains"])]
    hunting = any(words.catalogue.missions[card].target != NONE for card, _ in held)
    return _faces(words, view["seat"], held, sorted(laid), ships if hunting else [])


@remembered(12)
def _faces(
    words: Words, seat: int, held: list[tuple[int, str]], laid: list[int], ships: list[int | None]
) -> list[MissionFace]:
    """`ships` are the spaces of the NPCs and then of the captains, if a mission names one."""
    letters = dict(zip(sorted(card for card, _ in held), ascii_uppercase * len(held), strict=False))
    faces = []
    for card, stage in held:
        mission = words.catalogue.missions[card]
        stops = _target(words, seat, ships, mission, stage == "met")
        for role, sector in (("Site", mission.site), ("Deliver", mission.delivery)):
            if sector != NONE:
                space = words.catalogue.tileset.sectors[sector].mission
                is_done = role == "Site" and stage == "met"
                stops.append(Stop(role, words.region(space), space if sector in laid else None, is_done))
        is_lawful = mission.kind < Job.SMUGGLER
        note = STAGE_NOTES.get(stage, "")
        faces.append(MissionFace(card, letters[card], words.mission(card), is_lawful, note, stops))
    return faces


def _target(words: Words, own: int, ships: list[int | None], mission: Mission, is_done: bool) -> list[Stop]:
    """The one ship that a mission names, if it names one."""
    players = words.catalogue.players
    if mission.target == NONE or (mission.target >= NPC_COUNT and players == 2):
        return []
    if mission.target < NPC_COUNT:
        role = TARGETS[words.catalogue.npcs[mission.target].role]
        return [Stop("Target", f"the {role.title()}", ships[mission.target], is_done)]
    seat = (own + (1 if mission.target == Target.LEFT else -1)) % players
    return [Stop("Target", "", ships[seat - players], is_done, seat)]


def mission_pins(view: View, words: Words) -> list[tuple[int, str, str]]:
    """Each pin's space, face and description."""
    return [
        (stop.space, f"{face.letter} {stop.role}", f"Your mission {face.text.name}: {PINNED[stop.role]}")
        for face in mission_faces(view, words)
        for stop in face.stops
        if stop.space is not None and not stop.is_done
    ]


def card_regions(view: View, names: Names, words: Words) -> dict[str, Region]:
    captains, supplies = view["captains"], view["supplies"]
    own = None if view["seat"] is None else captains[view["seat"]]
    track = {
        "captains": [(each["fame"], each["hulls"][-1] if each["hulls"] else None) for each in captains],
        "titles": supplies["titles_revealed"],
        "events": supplies["events_revealed"],
    }
    economy = {"stock": supplies["economy"], "in_demand": supplies["in_demand"]}
    missions = {
        "faces": [face for face in mission_faces(view, words) if face.stage],
        "drawn": own["drawn"] - len(own["offer"]) if own else 0,
        "seated": own is not None and view["round"] > 0,
    }
    notices = {
        "titles": [_title(words, each) for each in view["titles"]],
        "events": [_event(each, words, names) for each in view["events"]],
    }
    pills = {
        "events": [(words.event(each["event"]), each["last_round"]) for each in view["events"]],
        "titles": [words.title(each["title"]) for each in view["titles"]],
    }
    return {
        "track": Region("track", track),
        "economy": Region("economy", economy | {"round": view["round"], "sectors": supplies["sectors"]}),
        "sources": Region("sources", {"rows": _sources(captains), "totals": [each["fame"] for each in captains]}),
        "pills": Region("pills", pills),
        "wing": Region("notices", notices),
        "missions": Region("missions", missions),
        "notices": Region("notices", notices),
        "npcs": Region("npcs", {"npcs": [_npc(each, words, names) for each in view["npcs"]]}),
    }


def _sources(captains: list[View]) -> list[tuple[str, list[int]]]:
    """Those that have given anyone fame, the richest first."""
    rows = [(opening(name), [each["fame_by_source"][key] for each in captains]) for key, name in SOURCE_NAMES.items()]
    return sorted((row for row in rows if any(row[1])), key=lambda row: -sum(row[1]))


@remembered(16)
def _title(words: Words, open_title: View) -> tuple[CardText, list[Standing]]:
    objective, standings = words.catalogue.titles[open_title["title"]].objective, []
    for seat, counts in enumerate(open_title["progress"]):
        parts = [_progress(clause, count) for clause, count in zip(objective, counts, strict=True)]
        standings.append(Standing(seat, " · ".join(text for text, _ in parts), all(met for _, met in parts)))
    return words.title(open_title["title"]), standings


def _progress(clause: Clause, count: int) -> tuple[str, bool]:
    wanted = clause.amount.number
    if not clause.amount.is_constant():
        if clause.op in (Op.RACE, Op.TOUR):
            return f"{count} so far", False
        return f"{count:,} {'too many' if clause.op == Op.AT_MOST else 'to go'}" if count else "✓", not count
    if clause.op in (Op.BE_AT, Op.AT_MOST, Op.MEET):
        is_met = count <= wanted if clause.op == Op.AT_MOST else count > 0
        return "✓" if is_met else "✗", is_met
    return f"{count:,}/{wanted:,}".replace(",000", "k"), count >= wanted


def _event(event: View, words: Words, names: Names) -> tuple[CardText, str, list[Standing]]:
    standings = []
    for clause in words.catalogue.events[event["event"]].during:
        if clause.op in (Op.RACE, Op.TOUR):
            counts = [each.bit_count() if clause.op == Op.TOUR else each for each in event["progress"]]
            standings = [Standing(seat, *_progress(clause, count)) for seat, count in enumerate(counts)]
    return words.event(event["event"]), opening(words.ending(event, names)), standings


def _npc(npc: View, words: Words, names: Names) -> View:
    """Without what changes at every step, so that the card is seldom sent."""
    card = next(each for each in words.catalogue.npcs if TARGETS[each.role] == npc["role"])
    if not npc["appeared"]:
        state = f"Appears with {'two markets' if card.home == NONE else words.sector(card.home)}"
    elif npc["space"] is None:
        state = "Destroyed: it will respawn"
    elif npc["grudge"] is not None and card.role != Target.MERCHANT:  # which never attacks
        state = f"Bears {words.ship(npc['grudge'], names)} a grudge"
    else:
        state = f"Moves after {names.whose(npc['runner'])} turn"
    kept = {key: npc[key] for key in ("role", "appeared", "damage", "bounty", "credits")}
    return kept | {"card": card, "state": state}
