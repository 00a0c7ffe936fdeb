"""The view as named arrays, for the research adapters. The things of the pack go by their rows in it."""

from typing import Any

from driftdeck.engine.bits import size
from driftdeck.engine.observation import (
    Axis,
    Code,
    Counts,
    Each,
    Fields,
    Flag,
    Maybe,
    Number,
    OneOf,
    Signed,
    Via,
    clockwise,
)
from driftdeck.games.xia.encoding import SIGHT
from driftdeck.games.xia.game import XiaRules
from driftdeck.games.xia.knowledge.view import ONCE, PHASES
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import HEXES, PLACES, SIDES, turned
from driftdeck.games.xia.model.hulls import FRAME, SQUARES, TURNS
from driftdeck.games.xia.model.ships import MARKERS
from driftdeck.games.xia.model.tasks import TASKS, Do
from driftdeck.games.xia.model.terms import (
    CARGOES,
    CUBE_TYPES,
    NPC_COUNT,
    POWERS,
    ROLLS,
    SOURCES,
    STAGES,
    TARGETS,
    TERRAINS,
)
from driftdeck.games.xia.rules.turn.action_phase import MOST_ACTIONS
from driftdeck.games.xia.rules.turn.starport_phase import TOP_TIER

SQUARE = Axis("square", SQUARES, grid=(Axis("row", FRAME), Axis("column", FRAME)))
CUBE = Axis("cube", CARGOES[:CUBE_TYPES])
CARGO = Axis("cargo", CARGOES)
OFFSETS = range(-SIGHT, SIGHT + 1)
NEARBY = Axis("hex", [(q, r) for r in OFFSETS for q in OFFSETS], grid=(Axis("r", OFFSETS), Axis("q", OFFSETS)))


def features(rules: XiaRules) -> Fields:
    return _Shapes(rules.catalogue).whole()


def planes(rules: XiaRules) -> Via:
    """The map has no fixed shape, so its planes are a window on the observer's ship."""
    nearby = Fields(
        terrain=Each(Axis("terrain", len(TERRAINS)), Counts(NEARBY, "The hexes around the observer's ship")),
        ships=Each(_ship_axis(rules.catalogue), Counts(NEARBY, "The ships on them")),
    )
    return Via(lambda view: {"nearby": _nearby(rules.catalogue, view)}, Fields(nearby=nearby))


def arguments(rules: XiaRules) -> dict[str, Axis]:
    return {"ship": _ship_axis(rules.catalogue)}


def _ship_axis(catalogue: Catalogue) -> Axis:
    return Axis("ship", catalogue.players + NPC_COUNT, clockwise(catalogue.players))


def _nearby(catalogue: Catalogue, view: dict[str, Any]) -> dict[str, Any]:
    """Nothing is near a spectator, or a ship that is off the map or inside the Kiln."""
    laid = {
        tile["sector"] * HEXES + each: (tile["q"] + q, tile["r"] + r)
        for tile in view["map"]["tiles"]
        for each, (q, r) in enumerate(turned(*place, tile["turns"]) for place in PLACES)
    }
    centre = None if view["seat"] is None else laid.get(view["captains"][view["seat"]]["space"])
    offsets = {space: (q - centre[0], r - centre[1]) for space, (q, r) in laid.items()} if centre else {}
    near = {space: (q, r) for space, (q, r) in offsets.items() if q in OFFSETS and r in OFFSETS}
    terrain = catalogue.tileset.terrain
    return {
        "terrain": [[near[space] for space in near if terrain[space] == kind] for kind in range(len(TERRAINS))],
        "ships": [[near[ship["space"]]] if ship["space"] in near else [] for ship in view["captains"] + view["npcs"]],
    }


def _by(key: str, value: str) -> Any:
    """Turns a list of pairs, whose order says nothing, into a dict."""
    return lambda entries: {entry[key]: entry[value] for entry in entries}


def _split_cubes(cubes: list[dict[str, Any]]) -> dict[str, Any]:
    lying: dict[str, list[int]] = {}
    for cube in cubes:
        if cube["dropper"] is None:
            lying.setdefault(cube["kind"], []).append(cube["space"])
    return {"lying": lying, "fresh": [cube for cube in cubes if cube["dropper"] is not None]}


def _without_its_end(event: dict[str, Any]) -> dict[str, Any]:
    """Its last turn restates `turns_left`."""
    return {key: value for key, value in event.items() if key not in ("last_round", "last_seat")}


class _Shapes:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.seat = Axis("seat", catalogue.players)
        self.ship = _ship_axis(catalogue)
        tiles = Axis("sector", len(catalogue.tileset.sectors)), Axis("hex", HEXES)
        self.space = Axis("space", catalogue.tileset.size, grid=tiles)
        self.sector = Axis("sector", catalogue.tileset.kiln)
        self.hull = Axis("hull", len(catalogue.hulls))
        self.outfit = Axis("outfit", len(catalogue.outfits))
        self.mission = Axis("mission", len(catalogue.missions))
        self.title = Axis("title", len(catalogue.titles))
        self.most_spots = max(len(hull.square) for hull in catalogue.hulls)
        self.most_copies = max([outfit.copies for outfit in catalogue.outfits], default=0)

    def whole(self) -> Fields:
        decision = Fields(
            kind=OneOf(Axis("question", TASKS[: Do.LAUNCH]), "What is being decided"),
            seat=OneOf(self.seat, "Who decides"),
            other=OneOf(self.ship, "The other ship that it is about"),
            space=Code(self.space, "The hex that it is about"),
            amount=Number("How much is at stake, such as damage or a die's sides"),
            detail=Maybe("It names a kind", Number("The kind of harm, roll, ability, outfit or cargo")),
            rolled=Maybe("A die may be re-rolled", Number("What it shows", 20)),
        )
        side = Fields(
            ship=OneOf(self.ship, "The ship"),
            uses=Counts(SQUARE, "The use spaces committed"),
            surge=Code(SQUARE, "The cell that is over-surged"),
            die=Number("The sides of an NPC's or an ability's die", 20),
            total=Number("What has been rolled so far"),
        )
        weapon = OneOf(Axis("roll", ROLLS), "The kind of attack")
        return Fields(
            seat=OneOf(self.seat, "The observer"),
            round=Number("The round, from 1; 0 during set-up", self.catalogue.round_limit, usual=20),
            turn=OneOf(self.seat, "Whose turn it is"),
            phase=OneOf(Axis("phase", PHASES), "The phase"),
            decision=Maybe("The game goes on", decision),
            captains=Each(self.seat, Fields(self._ship(), self._mat(), self._cards(), self._repeats())),
            npcs=Each(Axis("npc", TARGETS[:NPC_COUNT]), self._npc()),
            map=self._map(),
            supplies=self._supplies(),
            titles=Each(Axis("contest", len(self.catalogue.title_spaces)), self._open_title()),
            events=Each(
                Axis("happening", len(self.catalogue.event_spaces)), Via(_without_its_end, self._active_event())
            ),
            this_turn=self._this_turn(),
            fight=Maybe("An attack is under way", Fields(weapon=weapon, attack=side, defence=side)),
        )

    def _ship(self) -> Fields:
        return Fields(
            space=Code(self.space, "Its hex; 0 off the map"),
            haven=Code(self.space, "The last vacant hex that it was on"),
            tier=Number("Its tier", TOP_TIER),
            credits=Number("Its credits", usual=5000),
            bounty=Number("The bounty on it", usual=2000),
            movement=Number("Its movement left"),
        )

    def _npc(self) -> Fields:
        return Fields(
            self._ship(),
            role=Code(Axis("npc", TARGETS[:NPC_COUNT]), "Which it is"),
            runner=OneOf(self.seat, "The seat after which it moves"),
            appeared=Flag("It has come into the game"),
            damage=Number("Its damage"),
            grudge=OneOf(self.ship, "Its latest attacker"),
            goal=Code(self.sector, "The sector that it is making for"),
        )

    def _tag(self) -> Maybe:
        return Maybe("It is a crate or a relic", Number("Its mission, or its reward"))

    def _mat(self) -> Fields:
        fitting = Fields(
            outfit=Code(self.outfit, "An outfit on the hold, in reading order"),
            square=Code(SQUARE, "Its first cell"),
            turn=Number("Its quarter turns, plus 4 if mirrored", TURNS - 1),
        )
        load = Fields(
            kind=Code(CARGO, "A load, in the order of its cells"),
            squares=Each(Axis("half", 2), Code(SQUARE, "Where it lies")),
            tag=self._tag(),
        )
        ready = Maybe("It has the ability", Flag("The ability is ready"))
        return Fields(
            hulls=Each(Axis("tier", TOP_TIER), Code(self.hull, "Each ship that it has owned")),
            energy=Number("Its energy"),
            armed=Number("Its armed markers", MARKERS),
            impulse=Flag("Its impulse is unused"),
            benched=Flag("It takes no action next turn"),
            outfits=Each(Axis("fitting", 2 * max(size(hull.cells) for hull in self.catalogue.hulls)), fitting),
            cargo=Each(Axis("load", self.most_spots), load),
            damage=Counts(SQUARE, "Squares with normal damage"),
            ice=Counts(SQUARE, "Squares with ice"),
            markers=Counts(SQUARE, "Use spaces with a marker"),
            abilities=Via(_by("ability", "ready"), Each(Axis("ability", POWERS), ready)),
            copied=Code(self.hull, "The ship whose ability it has copied"),
            beacon=Code(self.space, "Its beacon"),
            towed_by=OneOf(self.ship, "The ship that it has harpooned"),
            tow_steps=Number("The steps that it may still follow", 20),
            autopilot=Counts(self.seat, "The seats after whose turn it moves"),
        )

    def _cards(self) -> Fields:
        tokens = self.catalogue.tokens
        stage = Code(Axis("stage", STAGES), "Each active mission that the observer knows of")
        return Fields(
            fame=Number("Its fame"),
            fame_by_source=Each(Axis("source", SOURCES), Number("Where that came from")),
            titles=Counts(self.title, "Its titles"),
            token=Code(Axis("token", len(tokens)), "The token that it keeps"),
            needs=Each(Axis("need", sum(each.copies for each in tokens)), Code(self.space, "A captain in need")),
            missions=Via(_by("mission", "stage"), Each(self.mission, stage)),
            hidden_missions=Number("Its unrevealed missions"),
            drawn=Number("Missions drawn and not yet chosen from"),
            offer=Counts(self.mission, "The observer's own, once seen"),
            discarded=Counts(self.mission, "Those that the observer discarded unrevealed"),
            completed=Counts(self.mission, "Its completed missions"),
        )

    def _repeats(self) -> Fields:
        if not self.catalogue.close_loops:
            return Fields()
        return Fields(
            shipped=Flag("It has made a Big Shipment since it entered its sector"),
            rescued=Counts(self.seat, "The seats for whose rescue it has had fame"),
        )

    def _map(self) -> Fields:
        most_tokens = max(len(sector.explorations) for sector in self.catalogue.tileset.sectors)
        tile = Fields(
            sector=Code(self.sector, "Each sector, in the order laid"),
            q=Signed("Its centre's q"),
            r=Signed("Its centre's r"),
            turns=Number("Its clockwise turns", SIDES - 1),
            comet=Code(self.space, "Its comet"),
            relics=Number("Its relics"),
            tokens=Each(Axis("token place", most_tokens), Code(self.space, "Its face-down tokens")),
            frozen=Flag("Its planet is ice"),
        )
        fresh = Fields(
            space=Code(self.space, "A cube that was dropped this turn"),
            kind=Code(CUBE, "Its type"),
            dropper=Code(self.seat, "Who dropped it"),
        )
        cubes = Fields(
            lying=Each(CUBE, Counts(self.space, "The other cubes on each hex", 1_000_000, usual=1)),
            fresh=Each(Axis("dropped cube", self.catalogue.players * self.most_spots), fresh),
        )
        return Fields(
            tiles=Each(Axis("tile", len(self.sector)), tile),
            kiln=Code(self.space, "The Kiln's hex"),
            cubes=Via(_split_cubes, cubes),
            gate_used=Flag("A captain has used a gate"),
            tigris_used=Flag("A captain has used Tigris"),
        )

    def _supplies(self) -> Fields:
        return Fields(
            economy=Maybe("The Economy is on", Each(CUBE, Number("Its stock", 6))),
            in_demand=Counts(CUBE, "The types in demand"),
            outfits=Each(self.outfit, Number("The outfits for sale", self.most_copies)),
            sectors=Number("Sectors still to find", len(self.sector)),
            missions=Signed("Cards in the mission deck, less those drawn and not yet seen"),
            discards=Counts(self.mission, "Discards that everyone saw"),
            titles_revealed=Number("Title spaces reached"),
            events_revealed=Number("Event spaces reached"),
        )

    def _open_title(self) -> Fields:
        clause = Axis("clause", max([len(title.objective) for title in self.catalogue.titles], default=0))
        progress = Each(clause, Maybe("The title has this clause", Number("The number that it asks about")))
        return Fields(title=Code(self.title, "A face-up title"), progress=Each(self.seat, progress))

    def _active_event(self) -> Fields:
        bits = Axis("bit", max(len(self.sector), 16))
        progress = Counts(bits, "The sectors toured, or the binary digits of its count in a race")
        return Fields(
            event=Code(Axis("event", len(self.catalogue.events)), "A lasting event"),
            turns_left=Number("The turns until it ends"),
            progress=Each(self.seat, Via(lambda n: [bit for bit in range(n.bit_length()) if n >> bit & 1], progress)),
            won=Flag("Its prize is taken"),
            space=Code(self.space, "The hex that a great comet will cross"),
            direction=Code(Axis("direction", SIDES), "The way that it flies"),
        )

    def _this_turn(self) -> Fields:
        ashore = Fields(kind=Code(CARGO, "Cargo taken off in a refit"), tag=self._tag())
        return Fields(
            actions=Number("Actions taken", MOST_ACTIONS),
            done=Counts(Axis("once", ONCE), "What may happen only once, and has"),
            lucky=Counts(self.seat, "Who has had fame from a 20"),
            drawn_at=Counts(self.sector, "Where missions were drawn"),
            reach=Code(self.space, "A hex that is acted on from afar"),
            shuttle_trips=Number("The shuttle's actions left", 2),
            tray=Counts(self.outfit, "Outfits taken off in a refit", self.most_copies),
            ashore=Each(Axis("load", self.most_spots), ashore),
        )
