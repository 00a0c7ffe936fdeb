"""Suggests where to fly: the nearest place for each thing that a captain might want."""

from collections.abc import Callable

from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Cargo, Feature, Stage
from driftdeck.games.xia.ui.action_bar import Offer
from driftdeck.games.xia.ui.decision import Moment
from driftdeck.games.xia.ui.map.courses import Navigator
from driftdeck.games.xia.ui.map.flying import frontier_picks
from driftdeck.games.xia.ui.warnings import is_quarry

Wish = tuple[str, str, Callable[[int], bool]]  # a label, an icon, and whether a hex would do


def suggestions(moment: Moment, navigator: Navigator) -> list[Offer]:
    """A `goto:` pick is that of a hex, an edge or a ship, and also brings it into view."""
    offers = _quarries(moment)
    for label, icon, is_wanted in _wishes(moment, navigator.is_vacant):
        space = navigator.nearest(is_wanted)
        if space is not None and (space != moment.captain.space or icon == "scan"):
            pick = frontier_picks(moment, space)[0] if icon == "scan" else f"hex:{space}"
            distance = navigator.distance(space)
            offers.append(Offer(f"goto:{pick}", label, icon, f"{distance} away" if distance else "here", "quiet"))
    return offers


def _quarries(moment: Moment) -> list[Offer]:
    """For each mission that is met on a ship, the nearest that would do."""
    drift, here, offers = moment.drift, moment.captain.space, []
    afloat = [ship for ship in drift.ships if ship.index != moment.seat and ship.space != NOWHERE]
    for contract in moment.captain.contracts:
        if contract.stage == Stage.MET:
            continue
        ships = [ship for ship in afloat if is_quarry(moment, contract.card, ship.index)]
        if ship := min(ships, key=lambda each: moment.chart.range(here, each.space), default=None):
            is_apart = moment.atlas.in_kiln(here) != moment.atlas.in_kiln(ship.space)
            name, distance = drift.catalogue.missions[contract.card].name, moment.chart.range(here, ship.space)
            detail = "out of sight" if is_apart else f"range {distance}"
            offers.append(Offer(f"goto:craft:{ship.index}", name, "aim", detail, "quiet"))
    return offers


def _wishes(moment: Moment, is_vacant: Callable[[int], bool]) -> list[Wish]:
    drift, atlas, captain = moment.drift, moment.atlas, moment.captain
    hold, wishes = captain.hold, list[Wish]()

    def at(feature: int, also: Callable[[int], object] = lambda _: True) -> Callable[[int], bool]:
        return lambda space: atlas.holds(space, feature) and bool(also(space))

    for contract in captain.contracts:
        mission = drift.catalogue.missions[contract.card]
        sector = mission.delivery if contract.stage == Stage.MET else mission.site
        if sector != NONE:
            wishes.append((mission.name, "pin", atlas.sectors[sector].mission.__eq__))
    if hold.kinds():
        wishes.append(("Sell", "credits", at(Feature.SELL, lambda space: atlas.tile(space).wants & hold.kinds())))
    if hold.count(Cargo.RELIC):
        wishes.append(("Sift", "relic", at(Feature.SIFT)))
    if len(captain.contracts) < captain.mission_limit() and not captain.drawn:
        wishes.append(("Missions", "mission", at(Feature.MISSION)))
    if hold.cube_room() and captain.credits >= drift.catalogue.cargo_price:
        wishes.append(("Buy", "crate", at(Feature.BUY)))
    if hold.cube_room():
        wishes.append(("Gather", "gather", at(Feature.GATHER)))
    if hold.room_for(Cargo.RELIC):
        wishes.append(("Relics", "relic", at(Feature.DIG, lambda space: drift.relics[space // HEXES])))
    if drift.unlaid:
        wishes.append(
            ("Explore", "scan", lambda space: atlas.planet[space] == NONE and bool(frontier_picks(moment, space)))
        )
    return [*wishes, ("Token", "token", drift.has_token), ("Starport", "port", at(Feature.PORT, is_vacant))]
