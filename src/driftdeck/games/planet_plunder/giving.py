"""How the balance lab gives a seat a secret planet or an action card."""

from driftdeck.engine.dice import Dice
from driftdeck.engine.giving import Gift, Giving
from driftdeck.games.planet_plunder.content import ACTION_NAMES, Content
from driftdeck.games.planet_plunder.game import PlanetPlunderRules
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition

PLANET, ACTION, AS_DEALT = "Secret planet", "Action", "as dealt"


class PlanetPlunderGiving(Giving[PlanetPlunderPosition]):
    noun = "card"
    method = (
        "One player has the secret planet in place of the one that was dealt, or opens with the action card in place "
        "of a card of their hand, picked by lot."
    )
    games = 6000
    margin = 0.02

    def __init__(self, rules: PlanetPlunderRules, content: Content) -> None:
        self._rules = rules
        self.gifts = [Gift(planet.name, PLANET, AS_DEALT, number) for number, planet in enumerate(content.planets)]
        self.gifts += [Gift(name, ACTION, AS_DEALT, number) for number, name in enumerate(ACTION_NAMES)]

    def deal(self, dice: Dice, lot: Dice, seat: int, group: str, gift: Gift | None) -> PlanetPlunderPosition:
        position = self._rules.new(dice, [], None)
        player = position.players[seat]
        if gift and gift.kind == PLANET:
            for rival in position.players:
                if rival.secret == gift.number and rival is not player:
                    rival.secret = player.secret
            player.secret = gift.number
        elif gift:
            if player.hand.size:
                position.draw_pile.add(player.hand.draw(lot), 1)
            if position.draw_pile.count(gift.number):  # otherwise it is one more than the deck has
                position.draw_pile.remove(gift.number, 1)
            player.hand.add(gift.number, 1)
        return position


def giving(rules: PlanetPlunderRules, content: Content) -> PlanetPlunderGiving:
    return PlanetPlunderGiving(rules, content)
