# compiled
"""What the balance lab measures in Planet Plunder."""

from typing import final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.measures import Measures
from driftdeck.engine.moves import MoveNumber
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.content import ACTION_NAMES, Content
from driftdeck.games.planet_plunder.game import PlanetPlunderRules
from driftdeck.games.planet_plunder.model.deck import FIRST_AREA
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition


@final
class PlanetPlunderMeasures(Measures[PlanetPlunderPosition]):
    def __init__(self, rules: PlanetPlunderRules, content: Content) -> None:
        super().__init__(rules.players, "round", "Points")
        self.book = rules.book
        planets = [planet.name for planet in content.planets]
        self.secrets = self.things("secret_planets", "Secret planets", planets, "had {} as their secret planet", True)
        self.banked = self.things("planets_banked", "Planets banked", planets, "banked {}")
        self.played = self.things("cards_played", "Action cards played", [str(n) for n in ACTION_NAMES], "played {}")
        self.points = self.totals("points", "Points by source", ["Areas", "Secret bonus"])

    def round(self, position: PlanetPlunderPosition) -> i64:
        return position.round

    def standing(self, position: PlanetPlunderPosition, seat: Seat) -> i64:
        return position.players[seat].score(position.deck)

    def before(self, position: PlanetPlunderPosition, seat: Seat, move: MoveNumber) -> None:
        card = self.book.at(move).card
        if 0 <= card < FIRST_AREA:
            self.played.add(seat, card)

    def end(self, position: PlanetPlunderPosition) -> None:
        for player in position.players:
            self.secrets.add(player.seat, player.secret)
            self.points.put(player.seat, 0, player.banked_areas)
            self.points.put(player.seat, 1, player.score(position.deck) - player.banked_areas)
            for planet in range(self.banked.width):
                if has(player.bank, planet):
                    self.banked.add(player.seat, planet)


def measures(rules: PlanetPlunderRules, content: Content) -> PlanetPlunderMeasures:
    return PlanetPlunderMeasures(rules, content)
