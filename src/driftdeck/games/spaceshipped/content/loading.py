"""Turns a pack into a `Deck`, once, when the game is loaded."""

from librt.vecs import vec

from driftdeck.engine.bits import gathered, listed, only
from driftdeck.engine.content import NameIndex, id_of
from driftdeck.games.spaceshipped.content.options import Options
from driftdeck.games.spaceshipped.content.schema import (
    CRYSTAL,
    FULL_HULL,
    CardRow,
    ColonyRow,
    Content,
    StageRow,
    tags_in,
)
from driftdeck.games.spaceshipped.content.vocabulary import VOCABULARY, options_of, zone_of
from driftdeck.games.spaceshipped.model import facts, pieces, scripts
from driftdeck.games.spaceshipped.model.pieces import NOTHING, ColonySide, Deck, Enemy, EnemyStage, Front
from driftdeck.games.spaceshipped.model.rulings import Rulings
from driftdeck.games.spaceshipped.model.scripts import ZONES, Branch, Effect, Modifier, Script
from driftdeck.packs.effects import Call, Calls, Term, Value
from driftdeck.packs.effects.compiling import Compiler
from driftdeck.packs.effects.formulas import Formula, Query
from driftdeck.packs.effects.triggers import limit_bit
from driftdeck.packs.effects.words import ONCE_A_GAME

KINDS = {"Ship": pieces.SHIP, "Crew": pieces.CREW, "Equipment": pieces.EQUIPMENT}
SIDES = {"buy": [pieces.BUYING], "sell": [pieces.SELLING], "both": [pieces.BUYING, pieces.SELLING]}


def load_deck(content: Content, rulings: Rulings, options: Options) -> Deck:
    loader = _Loader(content)
    fronts = [loader.front(number, card) for number, card in enumerate(content.cards)]
    colonies = [loader.colony(colony) for colony in content.colonies]
    stages = {row.name: loader.stage(row) for row in content.enemy}
    enemies = [Enemy(stages[first.name], stages[second.name]) for first, second in content.enemy_cards()]
    colony_names = [colony.name for colony in content.colonies]
    backs = [colony_names.index(card.colony) for card in content.cards]
    starters = gathered([number for number, card in enumerate(content.cards) if card.starter])
    deck = Deck(fronts, colonies, enemies, loader.effects, loader.scripts, backs, starters, rulings)
    deck.wealth_max, deck.crystal_price, deck.reads_rows = content.wealth_max, content.crystal_price, loader.reads_rows
    deck.no_crystal_loss = options.no_crystal_loss
    unused = [""] * (pieces.MOST_RESOURCES - len(content.resources))
    *resources, crystal = content.good_ids().values()
    deck.good_ids = [*resources, *unused, crystal, *map(id_of, KINDS)]
    return deck


class _Loader:
    def __init__(self, content: Content) -> None:
        self.effects: list[Effect] = []
        self.scripts: list[Script] = []
        self.reads_rows = False
        self._content = content
        self._card_ids, self._colony_ids = NameIndex(content.cards).ids, NameIndex(content.colonies).ids
        self._abilities = [card.parsed_abilities() for card in content.cards]
        self._compiler = Compiler(facts.SpaceShippedFacts(), self._meaning)
        self._always = self._compiler.formula(1)
        resources = list(range(len(content.resources)))
        self._goods = {
            **{resource.name: [good] for good, resource in enumerate(content.resources)},
            **{name: [good] for name, good in KINDS.items()},
            **dict.fromkeys(["resources", "any"], resources),
            **{name: [pieces.CRYSTAL] for name in ("crystal", CRYSTAL)},
            "upgrades": list(KINDS.values()),
        }

    def front(self, number: int, card: CardRow) -> Front:
        abilities = self._abilities[number]
        routine = tuple(effect for call in abilities if call.word == "each_turn" for effect in call.calls(0))
        (item,) = self._goods[card.item]
        front = Front(
            self._card_ids[card.name], item, KINDS[card.type], card.cost, self._script(card.name, routine, number)
        )
        front.printed_cargo = card.cargo or 0
        front.spaces = card.spaces()
        front.hull = card.hull or FULL_HULL
        front.shields = max((call.number(0) for call in abilities if call.word == "shields"), default=0)
        front.second_slot = card.gives_second_slot()
        for call in abilities:
            if call.word == "when":
                front.triggers.append(self._trigger(card.name, call, number))
            elif call.word == "price" and isinstance(call.term(2), int):
                for change in listed(self._price_changes(call)):
                    front.price_changes[change] += call.number(2)
            elif call.word == "price":
                front.varying_prices.append(
                    Modifier(number, self._value("ability", call, 2), self._price_changes(call))
                )
        return front

    def colony(self, colony: ColonyRow) -> ColonySide:
        prices = [colony.price(resource.price_column) or 0 for resource in self._content.resources]
        orbital = self.encounter(colony.orbital, colony.orbital_effects, colony.orbital_tags)
        planetside = self.encounter(colony.planetside, colony.planetside_effects, colony.planetside_tags)
        return ColonySide(self._colony_ids[colony.name], prices, orbital, planetside)

    def stage(self, row: StageRow) -> EnemyStage:
        return EnemyStage(row.start, self.encounter(row.name, row.each_turn), self.encounter(row.name, row.on_capture))

    def encounter(self, name: str, effects: str, tags: str = "") -> Script:
        def matching(word: str) -> list[tuple[int, Call]]:
            calls = [(card, call) for card, abilities in enumerate(self._abilities) for call in abilities]
            return [(card, call) for card, call in calls if call.word == word and call.name(0) in tags_in(tags)]

        script = self._script(name, VOCABULARY.parse(effects, "effect"), NOTHING)
        script.skippers = gathered([card for card, _ in matching("skip")])
        script.reductions = vec[Modifier](
            [Modifier(card, self._value("ability", call, 1), 0) for card, call in matching("reduce")]
        )
        return script

    def _trigger(self, name: str, when: Call, card: int) -> Script:
        script, (event,) = self._script(name, (when, *when.calls(1)), card), when.calls(0)
        script.event = scripts.EVENTS.index(event.word)
        if event.arguments:
            script.goods = gathered(self._goods[event.name(0)])
        if limit := when.arguments[2:]:
            script.bit = limit_bit(sum(each.bit != 0 for each in self.scripts), limit == (ONCE_A_GAME,))
        return script

    def _script(self, name: str, effects: Calls, card: int) -> Script:
        start = len(self.effects)
        entry = self._link(effects, NOTHING)
        for effect in self.effects[start:]:
            effect.script = len(self.scripts)
            if effect.verb == scripts.GIVE_UP and not effect.call.arguments:
                effect.targets = only(card)
        self.scripts.append(Script(name, entry, range(start, len(self.effects)), card))
        return self.scripts[-1]

    def _link(self, effects: Calls, after: int) -> int:
        """Adds the effects, last first, and returns the number of the one to start at."""
        for call in reversed(effects):
            self.effects.append(self._effect(call, after))
            after = len(self.effects) - 1
        return after

    def _effect(self, call: Call, after: int) -> Effect:
        word = VOCABULARY.kinds["effect"].get(call.word)
        places = [index for index, each in enumerate(word.parameters if word else ()) if isinstance(each, Value)]
        values = [self._value("effect", call, index) for index in places] or [self._always]
        effect = Effect(call, scripts.VERBS.index(call.word), values[0], after)
        match call.word:
            case "price":
                effect.targets = self._price_changes(call)
            case "close":
                effect.targets = gathered(self._goods[call.name(0)])
            case "lose" | "take" | "give_up" if call.arguments:
                effect.targets = self._cards_with(call.name(0))
            case "if":
                effect.branches = self._branches([(call.term(0), call.calls(1)), (None, call.calls(2))], after)
            case "choose":
                effect.branches = self._branches(options_of(call), after)
            case "swap" | "move" | "flip" | "peek":
                other_row = call.name(2) if call.word == "move" else "colonies" if call.word == "flip" else call.name(0)
                effect.row, effect.other_row, effect.other = (
                    ZONES.index(call.name(0)),
                    ZONES.index(other_row),
                    values[-1],
                )
        return effect

    def _branches(self, options: list[tuple[Term | None, Calls]], after: int) -> vec[Branch]:
        return vec[Branch](
            [Branch(self._compiler.formula(test or 1), self._link(effects, after)) for test, effects in options]
        )

    def _value(self, kind: str, call: Call, index: int) -> Formula:
        return self._compiler.argument(VOCABULARY.kinds[kind][call.word], call, index)

    def _meaning(self, call: Call) -> Query | Term:
        match call.word:
            case "holds":
                return Query(facts.ANY, scripts.CARGO, self._cards_with(call.name(0)))
            case "installed":
                return Query(facts.ANY, scripts.INSTALLED, self._tagged(call.name(0)))
            case "wealth_at_least":
                return Call("<=", (call.term(0), Call("wealth")))
            case "shields_up":
                return Call("<", (0, Call("shields")))
            case "count" | "tagged":
                zone = ZONES.index(zone_of(call))
                self.reads_rows |= zone < scripts.CARGO
                return Query(
                    facts.COUNT, zone, (self._cards_with if call.word == "count" else self._tagged)(call.name(0))
                )
            case "at" | "cost":
                self.reads_rows = True
                word, cards = (facts.AT, self._cards_with(call.name(2))) if call.word == "at" else (facts.COST, 0)
                return Query(word, ZONES.index(call.name(0)), cards, call.number(1))
        return Query(facts.GAUGES.index(call.word))

    def _tagged(self, tag: str) -> int:
        return gathered([number for number, card in enumerate(self._content.cards) if tag in tags_in(card.tags)])

    def _cards_with(self, kind: str) -> int:
        """Those whose item or Upgrade is of the kind."""
        wanted, cards = self._goods[kind], enumerate(self._content.cards)
        return gathered(
            [number for number, card in cards if self._goods[card.item][0] in wanted or KINDS[card.type] in wanted]
        )

    def _price_changes(self, call: Call) -> int:
        return gathered([side + good for side in SIDES[call.name(1)] for good in self._goods[call.name(0)]])
