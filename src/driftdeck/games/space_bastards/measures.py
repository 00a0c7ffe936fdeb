# compiled
"""What the balance lab measures in Space Bastards."""

from typing import final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.measures import OUT_OF_REACH, Measures
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.content.schema import Content
from driftdeck.games.space_bastards.game import SpaceBastardsRules
from driftdeck.games.space_bastards.model.moves import CHOOSE
from driftdeck.games.space_bastards.model.pieces import ACTIONS, Planet
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.rules.scoring import all_majority_vp


@final
class SpaceBastardsMeasures(Measures[SpaceBastardsPosition]):
    def __init__(self, rules: SpaceBastardsRules, content: Content) -> None:
        super().__init__(rules.players, "round", "VP, with majorities as they stand")
        self.book = rules.book
        actions = [content.actions[rules.board.column.index(action)].name for action in range(ACTIONS)]
        planets, races = [planet.name for planet in content.planets], [race.name for race in content.races]
        self.used = self.things("actions_used", "Actions, if chosen at all", actions, "chose {}")
        self.held = self.things("planets_held", "Planets held outright at the end", planets, "ended up holding {}")
        self.chosen = self.totals("actions_chosen", "Action choice: times a game", actions)
        self.vp = self.totals("vp", "VP by source", ["Majorities", "Diplomacy", "Coins"])
        self.races = self.totals("creatures", "Creatures on planets at the end", races)
        self.coins = self.curve("coins", "Coins")

    def round(self, position: SpaceBastardsPosition) -> i64:
        return position.round

    def standing(self, position: SpaceBastardsPosition, seat: Seat) -> i64:
        return position.players[seat].vp() + (all_majority_vp(position, seat) if position.to_act else 0)

    def before(self, position: SpaceBastardsPosition, seat: Seat, move: i64) -> None:
        chosen = self.book.at(move)
        if chosen.verb == CHOOSE:
            for action in range(ACTIONS):
                if has(chosen.cards, action):
                    self.chosen.add(seat, action)
                    self.used.add(seat, action)

    def end_round(self, position: SpaceBastardsPosition) -> None:
        for player in position.players:
            self.coins.put(player.seat, 0, player.coins)

    def end(self, position: SpaceBastardsPosition) -> None:
        for player in position.players:
            seat = player.seat
            self.vp.put(seat, 0, player.majority_vp)
            self.vp.put(seat, 1, player.diplomacy_vp)
            self.vp.put(seat, 2, player.coin_vp)
            for planet in range(self.held.width):
                if not has(position.open, planet):
                    self.held.put(seat, planet, OUT_OF_REACH)
                elif _holds(position, planet, seat):
                    self.held.add(seat, planet)
                for race in range(self.races.width):
                    self.races.add(seat, race, position.count(planet, seat, race))


def _holds(position: SpaceBastardsPosition, planet: Planet, seat: Seat) -> bool:
    mine = position.strength(planet, seat)
    return all(rival == seat or position.strength(planet, rival) < mine for rival in range(position.board.players))


def measures(rules: SpaceBastardsRules, content: Content) -> SpaceBastardsMeasures:
    return SpaceBastardsMeasures(rules, content)
