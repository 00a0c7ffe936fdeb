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
    position, here, offers = moment.position, moment.captain.space, []
    afloat = [ship for ship in position.ships if ship.index != moment.seat and ship.space != NOWHERE]
    for contract in moment.captain.contracts:
        if contract.stage == Stage.MET:
            continue
        ships = [ship for ship in afloat if is_quarry(moment, contract.card, ship.index)]
        if ship := min(ships, key=lambda each: moment.board.range(here, each.space), default=None):
            is_apart = moment.tileset.in_kiln(here) != moment.tileset.in_kiln(ship.space)
            name, distance = position.catalogue.missions[contract.card].name, moment.board.range(here, ship.space)
            detail = "out of sight" if is_apart else f"range {distance}"
            offers.append(Offer(f"goto:craft:{ship.index}", name, "aim", detail, "quiet"))
    return offers


def _wishes(moment: Moment, is_vacant: Callable[[int], bool]) -> list[Wish]:
    position, tileset, captain = moment.position, moment.tileset, moment.captain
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
    if len(captain.contracts) < captain.mission_limit() and not captain.drawn:
        wishes.append(("Missions", "mission", at(Feature.MISSION)))
    if hold.cube_room() and captain.credits >= position.catalogue.cargo_price:
        wishes.append(("Buy", "crate", at(Feature.BUY)))
    if hold.cube_room():
        wishes.append(("Gather", "gather", at(Feature.GATHER)))
    if hold.room_for(Cargo.RELIC):
        wishes.append(("Relics", "relic", at(Feature.DIG, lambda space: position.relics[space // HEXES])))
    if position.unlaid:
        wishes.append(
            ("Explore", "scan", lambda space: tileset.planet[space] == NONE and bool(frontier_picks(moment, space)))
        )
    return [*wishes, ("Token", "token", position.has_token), ("Starport", "port", at(Feature.PORT, is_vacant))]
