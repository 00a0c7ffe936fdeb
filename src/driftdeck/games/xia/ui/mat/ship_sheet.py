"""All that a captain's mat shows, from a view."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from driftdeck.engine.bits import gathered, size
from driftdeck.engine.presentation.remembering import remembered
from driftdeck.engine.presenter import View
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hold import Hold, Layout, Load
from driftdeck.games.xia.model.hulls import TURNS, Hull, Outfit, Placement
from driftdeck.games.xia.model.ships import MARKERS
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, NONE, POWERS, Cargo
from driftdeck.games.xia.text.cards import CardText
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.mat.hold_drawing import HoldDrawing, draw_hold, load_name

# What changes at every step, or by who is looking. Left out, it does not have a sheet made again.
UNSHOWN = frozenset({"space", "haven", "movement", "offer", "discarded", "drawn"})
IN_THE_HOLD = ("hulls", "outfits", "cargo", "ice", "markers", "damage")


@dataclass(frozen=True)
class Ability:
    word: str
    card: CardText
    cost: int
    ready: bool
    copied: bool


@dataclass(frozen=True)
class CargoLine:
    """A line of the manifest. `jettison` is the move that throws one out, if one does."""

    kind: str
    name: str
    count: int
    jettison: str


@dataclass(frozen=True)
class Sheet:
    """`life` is the damage that would destroy the ship, and `states` are words such as "Stranded"."""

    seat: int
    hull: Hull
    plan: HoldDrawing
    fame: int
    credits: int
    bounty: int
    energy: int
    markers: tuple[str, ...]
    impulse: bool
    life: int
    full_life: int
    room: int
    states: tuple[str, ...]
    manifest: tuple[CargoLine, ...]
    abilities: tuple[Ability, ...]
    titles: tuple[CardText, ...]
    token: str
    secret_missions: int
    missions: tuple[CardText, ...]


def placement_at(hull: Hull, outfit: Outfit, place: int) -> Placement:
    return next(placement for placement in hull.placements(outfit) if placement.place == place)


def hold_of(catalogue: Catalogue, captain: View) -> Hold:
    hull = catalogue.hulls[captain["hulls"][-1]]

    def spots(squares: list[int]) -> int:
        return gathered([hull.spot[square] for square in squares])

    places = [(each["outfit"], each["square"] * TURNS + each["turn"]) for each in captain["outfits"]]
    hold = Hold(Layout(hull, [placement_at(hull, catalogue.outfits[index], place) for index, place in places]))
    for each in captain["cargo"]:
        tag = NONE if each["tag"] is None else each["tag"]
        hold.put(Load(CARGOES.index(each["kind"]), spots(each["squares"]), tag))
    hold.ice, hold.marked = spots(captain["ice"]), spots(captain["markers"])
    hold.damage = hold.ice | spots(captain["damage"])
    return hold


def sheet_of(words: Words, view: View, seat: int, omens: Mapping[int, str] | None = None) -> Sheet | None:
    """None until the captain has a ship."""
    captain = view["captains"][seat]
    if not captain["hulls"]:
        return None
    shown = {key: value for key, value in captain.items() if key not in UNSHOWN}
    shown["missions"] = [each for each in captain["missions"] if each["stage"] != "hidden"]
    return _sheet(words, seat, shown | {"destroyed": captain["space"] is None}, dict(omens or {}))


@remembered(16)
def _drawn_hold(words: Words, captain: View, omens: dict[int, str]) -> tuple[Hold, HoldDrawing]:
    hold = hold_of(words.catalogue, captain)
    return hold, draw_hold(words.catalogue, hold, omens)


@remembered(16)
def _sheet(words: Words, seat: int, captain: View, omens: dict[int, str]) -> Sheet:
    catalogue, armed = words.catalogue, captain["armed"]
    hold, plan = _drawn_hold(words, {key: captain[key] for key in IN_THE_HOLD}, omens)
    spent = min(len(captain["markers"]), MARKERS - armed)
    return Sheet(
        seat=seat,
        hull=hold.layout.hull,
        plan=plan,
        fame=captain["fame"],
        credits=captain["credits"],
        bounty=captain["bounty"],
        energy=captain["energy"],
        markers=("armed",) * armed + ("spent",) * spent + ("disarmed",) * (MARKERS - armed - spent),
        impulse=captain["impulse"],
        life=0 if captain["destroyed"] else size(hold.sound()),
        full_life=size(hold.sound() | hold.damage),
        room=hold.cube_room(),
        states=_states(captain),
        manifest=_manifest(catalogue, hold),
        abilities=tuple(_ability(words, captain, each["ability"], each["ready"]) for each in captain["abilities"]),
        titles=tuple(map(words.title, captain["titles"])),
        token="" if captain["token"] is None else catalogue.tokens[captain["token"]].name,
        secret_missions=captain["hidden_missions"],
        missions=tuple(words.mission(each["mission"]) for each in captain["missions"]),
    )


def _states(captain: View) -> tuple[str, ...]:
    if captain["destroyed"]:
        return ("Destroyed",)
    states = {
        "Stranded": captain["energy"] == 0 == captain["armed"],
        "Sits out a turn": captain["benched"],
        "Shipped here": captain.get("shipped"),
        "In tow": captain["towed_by"] is not None,
        "Auto-Pilot": captain["autopilot"],
    }
    return tuple(name for name, holds in states.items() if holds)


def _manifest(catalogue: Catalogue, hold: Hold) -> tuple[CargoLine, ...]:
    counts = Counter((load.kind, load.tag if load.kind == Cargo.RELIC else NONE) for load in hold.loads)
    lines = []
    for (kind, tag), count in sorted(counts.items()):
        move = f"jettison {CARGOES[kind]}" if kind < CUBE_TYPES else ""
        if kind == Cargo.RELIC:
            move = f"jettison relic {catalogue.relics[tag].slug}"
        lines.append(CargoLine(CARGOES[kind], load_name(catalogue, kind, tag), count, move))
    return tuple(lines)


def _ability(words: Words, captain: View, word: str, ready: bool) -> Ability:
    hulls = [words.catalogue.hulls[each] for each in (*captain["hulls"], captain["copied"]) if each is not None]
    source = next(hull for hull in hulls if POWERS[hull.power] == word)
    return Ability(word, words.ability(word), source.power_cost, ready, source.index not in captain["hulls"])
