"""Turns the cells of titles, events and missions into the `Clause`s that the rules read."""

from driftdeck.games.xia.content.vocabulary import CUBES, VOCABULARY
from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.cards import Clause
from driftdeck.games.xia.model.terms import NONE, Fact
from driftdeck.packs.effects import Call, Calls, OneOf, Term, Test, Value
from driftdeck.packs.effects.compiling import Compiler
from driftdeck.packs.effects.formulas import Facts, Query

ALWAYS = 1


class ClauseReader:
    def __init__(self, facts: Facts) -> None:
        self._compiler = Compiler(facts, _meaning)

    def read(self, cell: str, kind: str) -> list[Clause]:
        """Raises `EffectError`."""
        return self._clauses(VOCABULARY.parse(cell, kind), kind, ALWAYS)

    def _clauses(self, calls: Calls, kind: str, test: Term) -> list[Clause]:
        """`while` leaves no clause of its own, but gives its test to each that is inside it."""
        clauses = []
        for call in calls:
            if call.word == "while":
                clauses += self._clauses(call.calls(1), kind, Call("and", (test, call.term(0))))
            else:
                clauses.append(self._clause(call, kind, test))
        return clauses

    def _clause(self, call: Call, kind: str, test: Term) -> Clause:
        word, compiler, thing, numbers = VOCABULARY.kinds[kind][call.word], self._compiler, NONE, []
        for index, parameter in enumerate(word.parameters[: len(call.arguments)]):
            if isinstance(parameter, OneOf):
                thing = parameter.words.index(call.name(index))
            elif isinstance(parameter, Value):
                numbers.append(compiler.argument(word, call, index))
            elif isinstance(parameter, Test):
                test = call.term(index)
        amount, prize, *_ = [*numbers, compiler.formula(0), compiler.formula(0)]
        clause = Clause(terms.OPS.index(call.word), thing, amount, prize, compiler.formula(test))
        if call.word == "if":
            clause.then, clause.otherwise = (self._clauses(call.calls(index), kind, ALWAYS) for index in (1, 2))
        return clause


def _meaning(call: Call) -> Query | Term:
    if call.word == "holds":
        return Call(">", (Call("count", call.arguments), 0))
    if call.word in ("stock", "at", "among"):
        names = {"stock": CUBES, "at": terms.WHEREABOUTS, "among": terms.CROWDS}[call.word]
        return Query(terms.FACTS.index(call.word), names.index(call.name(0)))
    name = call.name(0) if call.word == "count" else call.word
    if name in CUBES:
        return Query(Fact.CUBE, CUBES.index(name))
    return Query(Fact.MEASURE, terms.MEASURES.index(name)) if name in terms.MEASURES else Query(terms.FACTS.index(name))
