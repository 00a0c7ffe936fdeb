"""Turns a card's cell into the abilities that the rules read."""

from statistics import fmean

from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position
from driftdeck.games.dead_space.content import rows
from driftdeck.games.dead_space.content.vocabulary import STATS, words_for
from driftdeck.games.dead_space.model import abilities, queries
from driftdeck.games.dead_space.model.abilities import ALWAYS, ANYWHERE, Ability, Figure, Filter
from driftdeck.packs.effects import Call, Calls, Value, Word, every_call, fold
from driftdeck.packs.effects.calls import DICE, MINUS, Argument
from driftdeck.packs.effects.compiling import Compiler
from driftdeck.packs.effects.formulas import Facts, Query
from driftdeck.packs.effects.targets import targets_in
from driftdeck.packs.effects.triggers import limit_bit
from driftdeck.packs.effects.words import ONCE_A_GAME

PLAIN_SIDES = 20
USUAL_STATS = (3, 6, 6, 8)  # of the unit that an upgrade or an event is for
MOMENTS = range(4)
NEARBY = 6  # steps within which a unit has about one friend of a sort


class UsualFacts(Facts):
    """A card's life in a few moments, from fresh and alone to worn down and crowded. `subject` is the moment."""

    def __init__(self, row: rows.Card, filters: list[Filter]) -> None:
        self.stats = [getattr(row, stat) for stat in STATS] if row.defence else USUAL_STATS
        self.filters = filters

    def answer(self, query: Query, position: Position, subject: int, other: int) -> int:
        if query.word <= abilities.MOVEMENT:
            return int(self.stats[query.word])
        if query.word == queries.DEFENCE_LEFT:
            return max(1, int(self.stats[abilities.DEFENCE]) * (len(MOMENTS) - subject) // len(MOMENTS))
        if query.word == queries.TARGET_IS:
            return subject % 2
        if query.word != queries.COUNT:
            return 2 + 4 * subject
        narrowing = self.filters[query.first]
        found = (subject + 1) // 2 if narrowing.within <= NEARBY else subject + 1
        return found * (any(narrowing.cards) + all(narrowing.cards))


class CardCompiler:
    """For one pack's cards."""

    def __init__(self, cards: list[rows.Card]) -> None:
        self._cards = cards
        self._facts = queries.BoardFacts()

    def abilities(self, number: int, calls: Calls, kind: str, test: Figure = ALWAYS) -> list[Ability]:
        """Those inside a `while` come out beside the rest, each with its `test`."""
        words, found = words_for(self._cards[number].kind)[0].kinds[kind], []
        for call in calls:
            if call.word == "while":
                found += self.abilities(number, call.calls(1), kind, self._figure(number, words[call.word], call, 0))
            elif call.word not in ("deploy", "only"):
                found.append(self._ability(number, words[call.word], call, test))
        return found

    def filter(self, *arguments: Argument) -> Filter:
        """From a side and its filters, as `targets_in` takes them."""
        targets = targets_in(*arguments)
        wanted = {fold(name) for name in targets.names} - {"any"}
        passes = [wanted <= set(map(fold, card.sorts())) for card in self._cards] + [wanted <= {"base"}]
        return Filter(passes, ANYWHERE if targets.within is None else targets.within)

    def _ability(self, number: int, word: Word, call: Call, test: Figure) -> Ability:
        ability, figures = Ability(abilities.WORDS.index(call.word), number), []
        ability.test = test
        for index, argument in enumerate(call.arguments):
            match word.parameter(index).label:
                case _ if isinstance(word.parameter(index), Value):
                    figures.append(self._figure(number, word, call, index))
                case "test":
                    ability.test = self._figure(number, word, call, index)
                case "who":
                    ability.who = abilities.WHO.index(targets_in(argument).side)
                    ability.filter = self.filter(argument) if isinstance(argument, Call) else None
                case "stat":
                    ability.stat = STATS.index(call.name(index))
                case "sort":
                    ability.filter = self.filter("", argument)
                case "unit":
                    ability.thing = [card.name for card in self._cards].index(call.name(index))
                case "event":
                    ability.thing = abilities.OCCASIONS.index(call.calls(index)[0].word)
                case "limit":
                    ability.limit = limit_bit(0, argument == ONCE_A_GAME)
                case "effects" | "then":
                    ability.then = self.abilities(number, call.calls(index), "effect")
                case "else":
                    ability.otherwise = self.abilities(number, call.calls(index), "effect")
        ability.amount = figures[0] if figures else Figure(1)
        ability.extent = figures[1] if len(figures) > 1 else abilities.ZERO
        return ability

    def _figure(self, number: int, word: Word, call: Call, index: int) -> Figure:
        term, parameter = call.term(index), word.parameter(index)
        if isinstance(term, int):
            return Figure(term)
        nowhere, facts = Position(Dice(0)), UsualFacts(self._cards[number], self._facts.filters)
        usual = Compiler(facts, self._meaning).argument(word, call, index)
        asks = any(each.word in queries.QUERIES for each in every_call(term))
        mean = fmean(usual.expected(nowhere, moment) for moment in (MOMENTS if asks else [0]))
        figure = Figure(int(mean), Compiler(self._facts, self._meaning).argument(word, call, index))
        figure.mean = mean
        if isinstance(parameter, Value):
            figure.least = parameter.lowest if asks else usual.lowest(nowhere)
            figure.most = parameter.most if asks else usual.highest(nowhere)
        return figure

    def _meaning(self, call: Call) -> Query:
        word = queries.QUERIES.index(call.word)
        if not call.arguments:
            return Query(word)
        is_count, filters = word == queries.COUNT, self._facts.filters
        filters.append(self.filter(*call.arguments) if is_count else self.filter(call))
        return Query(word, len(filters) - 1, abilities.WHO.index(call.name(0)) if is_count else 0)


def is_plain(calls: Calls) -> bool:
    """See `Card`."""
    return all(
        call.word in abilities.WORDS[: abilities.DAMAGE + 1] and all(map(_is_plain_argument, call.arguments))
        for call in calls
    )


def _is_plain_argument(argument: Argument) -> bool:
    if isinstance(argument, Call) and argument.word == MINUS:
        argument = argument.arguments[0]
    if isinstance(argument, Call):
        return argument.word == DICE and argument.number(0) == 1 and argument.number(1) <= PLAIN_SIDES
    return True
