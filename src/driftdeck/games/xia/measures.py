# compiled
"""What the balance lab measures in Xia."""

from typing import final

from mypy_extensions import i64

from driftdeck.engine.bits import listed
from driftdeck.engine.measures import Measures
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.content.phrases import TIERS
from driftdeck.games.xia.content.schema import Content
from driftdeck.games.xia.game import XiaRules
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import SOURCE_COUNT, SOURCES, Deed
from driftdeck.games.xia.text.phrases import MISSION_KINDS, SOURCE_NAMES


@final
class XiaMeasures(Measures[XiaPosition]):
    """Each tier's ships have a table of their own, since only a captain who is doing well buys a bigger one."""

    def __init__(self, rules: XiaRules) -> None:
        catalogue = rules.catalogue
        super().__init__(catalogue.players, "round", "Fame")
        self.book = rules.book
        tiers = [[hull for hull in catalogue.hulls if hull.tier == tier] for tier in (1, 2, 3)]
        self.places = [tiers[hull.tier - 1].index(hull) for hull in catalogue.hulls]  # in its tier's table
        self.ships = [
            self.things(f"tier_{tier}_ships", f"Tier {TIERS[tier]} ships", [hull.name for hull in hulls], "flew {}")
            for tier, hulls in enumerate(tiers, 1)
        ]
        sources = [opening(SOURCE_NAMES[each]) for each in SOURCES]
        self.sources = self.totals("fame_by_source", "Fame by source", sources)
        self.by_ship = self.totals("fame_by_ship", "Fame won in each ship", [hull.name for hull in catalogue.hulls])
        self.outfits = self.things("outfits", "Outfits", [each.name for each in catalogue.outfits], "fitted {}")
        self.missions = self.things("missions", "Kinds of mission", list(MISSION_KINDS), "delivered a {} mission")
        self.titles = self.things("titles", "Titles", [title.name for title in catalogue.titles], "claimed {}")
        self.wrecks = self.totals("wrecks", "Ships lost", ["Times destroyed"])
        self.credits = self.curve("credits", "Credits")

    def round(self, position: XiaPosition) -> i64:
        return max(position.round, 1)

    def standing(self, position: XiaPosition, seat: Seat) -> i64:
        return position.captains[seat].fame

    def before(self, position: XiaPosition, seat: Seat, move: i64) -> None:
        verb = self.book.verb(move)
        if verb == Verb.FIT:
            self.outfits.put(seat, self.book.thing(move), 1)
        elif verb == Verb.DELIVER:
            self.missions.add(seat, position.catalogue.missions[self.book.thing(move)].kind)
        elif verb == Verb.SHIP:
            self._credit_ship(position, seat)

    def end_round(self, position: XiaPosition) -> None:
        for captain in position.captains:
            self.credits.put(captain.index, 0, captain.credits)

    def end(self, position: XiaPosition) -> None:
        for captain in position.captains:
            seat = captain.index
            self._credit_ship(position, seat)
            self.wrecks.put(seat, 0, captain.deeds[Deed.WRECK])
            for source in range(i64(SOURCE_COUNT)):
                self.sources.put(seat, source, captain.fame_by_source[source])
            for hull in captain.hulls:
                self.ships[hull.tier - 1].add(seat, self.places[hull.index])
            for title in listed(captain.titles):
                self.titles.add(seat, title)

    def _credit_ship(self, position: XiaPosition, seat: Seat) -> None:
        """The ship that the captain flies gets the fame that no earlier ship has."""
        captain = position.captains[seat]
        if captain.hulls:
            counted = sum([self.by_ship.at(seat, hull.index) for hull in captain.hulls])
            self.by_ship.add(seat, captain.hull().index, captain.fame - counted)


def measures(rules: XiaRules, content: Content) -> XiaMeasures:
    return XiaMeasures(rules)
