"""How the balance lab gives a seat a card, and matches two armies."""

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.giving import Gift, Giving, Price, one_of, shuffled
from driftdeck.games.dead_space.content.armies import factions_of
from driftdeck.games.dead_space.content.loading import load_army
from driftdeck.games.dead_space.content.rows import NEUTRAL
from driftdeck.games.dead_space.content.schema import Content
from driftdeck.games.dead_space.game import DeadSpaceRules
from driftdeck.games.dead_space.model.pile import Pile
from driftdeck.games.dead_space.model.position import DeadSpacePosition, bare_position
from driftdeck.games.dead_space.rules.turns import set_up

COPIES = 4  # one copy changes too few games to be measured in minutes
COSTS = range(0, 1000, 5)

Army = tuple[int, list[int]]  # its faction and its cards


class DeadSpaceGiving(Giving[DeadSpacePosition]):
    noun = "card"
    method = (
        f"One player's ready army has {COPIES} copies of the card in place of {COPIES} of its own cards, picked by "
        "lot. It meets any ready army, itself included."
    )
    games = 1000
    margin = 0.15

    def __init__(self, rules: DeadSpaceRules, content: Content) -> None:
        self._catalogue = rules.catalogue
        factions = factions_of(content)
        self.gifts = [
            Gift(card.name, card.kind, factions[card.faction], row, Price(("cards", row, "cost"), card.cost, COSTS))
            for row, card in enumerate(content.cards)
        ]
        self.sides = [army.name for army in content.armies if army.mode == rules.options.mode]
        loaded = (load_army(name, content, rules.options) for name in self.sides)
        self._armies = [(faction, pile.listed()) for faction, pile in loaded]

    def deal(self, dice: Dice, lot: Dice, seat: int, group: str, gift: Gift | None) -> DeadSpacePosition:
        hosts = [army for army in self._armies if group in (NEUTRAL, self._catalogue.factions[army[0]])]
        (faction, cards), rival = one_of(hosts, lot), one_of(self._armies, lot)
        if gift:
            places = shuffled(range(len(cards)), lot)[:COPIES]
            cards = [gift.number if place in places else card for place, card in enumerate(cards)]
        return self._muster(dice, [rival, (faction, cards)] if seat else [(faction, cards), rival])

    def duel(self, dice: Dice, lot: Dice, first: int, second: int) -> DeadSpacePosition:
        return self._muster(dice, [self._armies[first], self._armies[second]])

    def _muster(self, dice: Dice, armies: list[Army]) -> DeadSpacePosition:
        """The piles are left unsorted, so that the same dice draw the gift just where they would draw what it ousts."""
        position = bare_position(self._catalogue, dice)
        set_up(position, [(faction, Pile(vec[i64](cards), len(cards))) for faction, cards in armies])
        return position


def giving(rules: DeadSpaceRules, content: Content) -> DeadSpaceGiving:
    return DeadSpaceGiving(rules, content)
