"""Suggests where to fly: the nearest place for each thing that a captain might want."""

from collections import defaultdict
from collections.abc import Callable

from driftdeck.engine.bits import first, size
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import CARGOES, NONE, NOWHERE, ROLLS, Cargo, Feature, Stage
from driftdeck.games.xia.rules.missions.deck import may_draw
from driftdeck.games.xia.ui.action_bar import Button
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map.courses import CoursePlanner
from driftdeck.games.xia.ui.map.errands import BUY, DRAW, MISSION, SCAN, SELL
from driftdeck.games.xia.ui.map.flying import GO, frontier_picks
from driftdeck.games.xia.ui.warnings import is_target, noting_the_loss

Wish = tuple[str, str, Callable[[int], bool]]  # a label, an icon, and whether a hex would do
ERRAND_OF = {"credits": SELL, "crate": BUY, "mission": DRAW, "scan": SCAN, "pin": MISSION}  # by icon


def suggestions(decision: Decision, planner: CoursePlanner) -> list[Button]:
    """A `go:` pick flies to a hex or an edge. A `goto:` pick only selects, and brings into view."""
    offers = _targets(decision)
    for label, icon, is_wanted in _wishes(decision, planner.is_vacant):
        space = planner.nearest(is_wanted)
        if icon == "scan" and (ways := decision.things(Verb.SCAN)):
            detail = noting_the_loss(decision, Verb.SCAN, "1 energy")
            offers.append(Button(decision.pick(Verb.SCAN, ways[0]), "Scan here", icon, detail, "quiet"))
        elif space is not None and space != decision.captain.space:
            pick = frontier_picks(decision, space)[0] if icon == "scan" else f"hex:{space}"
            if icon == "crate" and size(cubes := decision.tileset.tile(space).offers) == 1:
                label += f" {CARGOES[first(cubes)].title()}"
            pick += f" {ERRAND_OF[icon]}" if icon in ERRAND_OF else ""
            offers.append(Button(f"{GO}{pick}", label, icon, f"{planner.distance(space)} away", "quiet"))
    return offers


def _targets(decision: Decision) -> list[Button]:
    """For each mission that is met on a ship, the nearest that would do."""
    position, here, offers = decision.position, decision.captain.space, []
    afloat = [ship for ship in position.ships if ship.index != decision.seat and ship.space != NOWHERE]
    for contract in decision.captain.contracts:
        if contract.stage == Stage.MET:
            continue
        ships = [ship for ship in afloat if is_target(decision, contract.card, ship.index)]
        if ship := min(ships, key=lambda each: decision.board.range(here, each.space), default=None):
            is_apart = decision.tileset.in_kiln(here) != decision.tileset.in_kiln(ship.space)
            name, distance = position.catalogue.missions[contract.card].name, decision.board.range(here, ship.space)
            detail = "out of sight" if is_apart else f"range {distance}"
            offers.append(Button(f"goto:craft:{ship.index}", name, "aim", detail, "quiet"))
    return offers


def _gathering(decision: Decision) -> list[Wish]:
    """The nearest two ways of gathering, whose cubes and dangers differ."""
    tileset, places = decision.tileset, defaultdict[str, set[int]](set)
    for space in decision.board.spaces:
        if tileset.holds(space, Feature.GATHER):
            sector = tileset.tile(space)
            places[f"{ROLLS[sector.gathering].title()} {CARGOES[sector.yields].title()}"].add(space)
    here = decision.position.kiln() if tileset.in_kiln(decision.captain.space) else decision.captain.space
    nearest = sorted(places, key=lambda label: min(decision.board.range(here, space) for space in places[label]))[:2]
    return [(label, "gather", places[label].__contains__) for label in sorted(nearest)]


def _wishes(decision: Decision, is_vacant: Callable[[int], bool]) -> list[Wish]:
    position, tileset, captain = decision.position, decision.tileset, decision.captain
    hold, wishes = captain.hold, list[Wish]()

    def at(feature: int, also: Callable[[int], object] = lambda _: True) -> Callable[[int], bool]:
        return lambda space: tileset.holds(space, feature) and bool(also(space))

    for contract in captain.contracts:
        mission = position.catalogue.missions[contract.card]
        sector = mission.delivery if contract.stage == Stage.MET else mission.site
        if sector != NONE:
            wishes.append((mission.name, "pin", tileset.sectors[sector].mission.__eq__))
    if hold.kinds():
        wishes.append(("Sell", "credits", at(Feature.SELL, lambda space: tileset.tile(space).wants & hold.kinds())))
    if hold.count(Cargo.RELIC):
        wishes.append(("Sift", "relic", at(Feature.SIFT)))
    if may_draw(position, captain) and not captain.drawn:
        wishes.append(("Missions", "mission", at(Feature.MISSION)))
    if hold.cube_room() and captain.credits >= position.catalogue.cargo_price:
        wishes.append(("Buy", "crate", at(Feature.BUY)))
    if hold.cube_room():
        wishes += _gathering(decision)
    if hold.room_for(Cargo.RELIC):
        wishes.append(("Relics", "relic", at(Feature.DIG, lambda space: position.relics[space // HEXES])))
    if position.unlaid:
        wishes.append(
            ("Explore", "scan", lambda space: tileset.planet[space] == NONE and bool(frontier_picks(decision, space)))
        )
    return [*wishes, ("Token", "token", position.has_token), ("Starport", "port", at(Feature.PORT, is_vacant))]
