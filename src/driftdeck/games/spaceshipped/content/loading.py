"""Turns a pack into a `Deck`, once, when the game is loaded."""

from driftdeck.engine.bits import gathered, listed
from driftdeck.engine.content import NameIndex, id_of
from driftdeck.games.spaceshipped.content.schema import CRYSTAL, FULL_HULL, CardRow, ColonyRow, Content, tags_in
from driftdeck.games.spaceshipped.content.vocabulary import VOCABULARY
from driftdeck.games.spaceshipped.model import pieces
from driftdeck.games.spaceshipped.model.pieces import Branch, ColonySide, Deck, Effect, EnemyStage, Front, Script
from driftdeck.games.spaceshipped.model.rulings import Rulings
from driftdeck.packs.effects import Call, Calls

KINDS = {"Ship": pieces.SHIP, "Crew": pieces.CREW, "Equipment": pieces.EQUIPMENT}
SIDES = {"buy": [pieces.BUYING], "sell": [pieces.SELLING], "both": [pieces.BUYING, pieces.SELLING]}
PLAIN_VERBS = {"wealth": pieces.WEALTH, "damage": pieces.DAMAGE, "repair": pieces.REPAIR, "enemy": pieces.ENEMY}


def load_deck(content: Content, rulings: Rulings) -> Deck:
    loader = _Loader(content)
    fronts = [loader.front(card) for card in content.cards]
    colonies = [loader.colony(colony) for colony in content.colonies]
    stages = [EnemyStage(stage.start, loader.encounter(stage.name, stage.on_capture)) for stage in content.enemy]
    colony_names = [colony.name for colony in content.colonies]
    backs = [colony_names.index(card.colony) for card in content.cards]
    starters = gathered([number for number, card in enumerate(content.cards) if card.starter])
    deck = Deck(fronts, colonies, stages, loader.effects, backs, starters, rulings)
    deck.wealth_max, deck.crystal_price = content.wealth_max, content.crystal_price
    unused = [""] * (pieces.MOST_RESOURCES - len(content.resources))
    *resources, crystal = content.good_ids().values()
    deck.good_ids = [*resources, *unused, crystal, *map(id_of, KINDS)]
    return deck


class _Loader:
    def __init__(self, content: Content) -> None:
        self.effects: list[Effect] = []
        self._content = content
        self._card_ids, self._colony_ids = NameIndex(content.cards).ids, NameIndex(content.colonies).ids
        self._abilities = [card.parsed_abilities() for card in content.cards]
        resources = list(range(len(content.resources)))
        self._goods = {
            **{resource.name: [good] for good, resource in enumerate(content.resources)},
            **{name: [good] for name, good in KINDS.items()},
            **dict.fromkeys(["resources", "any"], resources),
            **{name: [pieces.CRYSTAL] for name in ("crystal", CRYSTAL)},
            "upgrades": list(KINDS.values()),
        }

    def front(self, card: CardRow) -> Front:
        abilities = card.parsed_abilities()
        routine = tuple(effect for call in abilities if call.word == "each_turn" for effect in call.calls(0))
        (item,) = self._goods[card.item]
        front = Front(self._card_ids[card.name], item, KINDS[card.type], card.cost, self.script(card.name, routine))
        front.printed_cargo = card.cargo or 0
        front.spaces = card.spaces()
        front.hull = card.hull or FULL_HULL
        front.shields = max((call.number(0) for call in abilities if call.word == "shields"), default=0)
        front.second_slot = card.gives_second_slot()
        for call in abilities:
            if call.word == "price":
                for change in listed(self._price_changes(call)):
                    front.price_changes[change] += call.number(2)
        return front

    def colony(self, colony: ColonyRow) -> ColonySide:
        prices = [colony.price(resource.price_column) or 0 for resource in self._content.resources]
        orbital = self.encounter(colony.orbital, colony.orbital_effects, colony.orbital_tags)
        planetside = self.encounter(colony.planetside, colony.planetside_effects, colony.planetside_tags)
        return ColonySide(self._colony_ids[colony.name], prices, orbital, planetside)

    def encounter(self, name: str, effects: str, tags: str = "") -> Script:
        return self.script(name, VOCABULARY.parse(effects, "effect"), tags)

    def script(self, name: str, effects: Calls, tags: str = "") -> Script:
        def matching(abilities: Calls, word: str) -> list[Call]:
            return [call for call in abilities if call.word == word and call.name(0) in tags_in(tags)]

        skippers = gathered([card for card, abilities in enumerate(self._abilities) if matching(abilities, "skip")])
        reductions = [sum(call.number(1) for call in matching(abilities, "reduce")) for abilities in self._abilities]
        start = len(self.effects)
        entry = self._link(effects, pieces.NOTHING)
        return Script(name, entry, range(start, len(self.effects)), skippers, reductions)

    def _link(self, effects: Calls, after: int) -> int:
        """Adds the effects, last first, and returns the number of the one to start at."""
        for call in reversed(effects):
            self.effects.append(self._effect(call, after))
            after = len(self.effects) - 1
        return after

    def _effect(self, call: Call, after: int) -> Effect:
        match call.word:
            case "price":
                return Effect(call, pieces.PRICE, call.number(2), self._price_changes(call), [], after)
            case "close":
                return Effect(call, pieces.CLOSE, 0, gathered(self._goods[call.name(0)]), [], after)
            case "lose" | "take":
                verb = pieces.LOSE if call.word == "lose" else pieces.TAKE
                return Effect(call, verb, 0, self._cards_with(call.name(0)), [], after)
            case "if":
                branches = [self._branch(call.calls(0), call.calls(1), after), self._branch((), call.calls(2), after)]
                return Effect(call, pieces.IF, 0, 0, branches, after)
            case "choose":
                branches = [self._branch(*each, after) for each in options_of(call)]
                return Effect(call, pieces.CHOOSE, 0, 0, branches, after)
        return Effect(call, PLAIN_VERBS[call.word], call.number(0), 0, [], after)

    def _branch(self, tests: Calls, effects: Calls, after: int) -> Branch:
        entry = self._link(effects, after)
        match tests:
            case (Call("holds", (str(item),)),):
                return Branch(pieces.HOLDS, self._cards_with(item), entry)
            case (Call("installed", (str(tag),)),):
                tagged = [number for number, card in enumerate(self._content.cards) if tag in tags_in(card.tags)]
                return Branch(pieces.INSTALLED, gathered(tagged), entry)
            case (Call("wealth_at_least", (int(wealth),)),):
                return Branch(pieces.WEALTH_AT_LEAST, wealth, entry)
            case (Call("shields_up"),):
                return Branch(pieces.SHIELDS_UP, 0, entry)
        return Branch(pieces.ALWAYS, 0, entry)

    def _cards_with(self, item: str) -> int:
        cards = enumerate(self._content.cards)
        return gathered([number for number, card in cards if self._goods[card.item][0] in self._goods[item]])

    def _price_changes(self, call: Call) -> int:
        return gathered([side + good for side in SIDES[call.name(1)] for good in self._goods[call.name(0)]])


def options_of(choose: Call) -> list[tuple[Calls, Calls]]:
    """Each option's test, if it has one, and its effects."""
    options = [choose.calls(index) for index in range(len(choose.arguments))]
    return [
        (each[0].calls(0), each[0].calls(1)) if each and each[0].word == "only_if" else ((), each) for each in options
    ]
