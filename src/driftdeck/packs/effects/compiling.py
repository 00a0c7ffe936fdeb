"""Turns values and tests into `Formula`s, once, when a pack is loaded."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

from driftdeck.packs.effects.calls import DICE, MINUS, Call, Term
from driftdeck.packs.effects.formulas import CONSTANT, DIE, OPERATORS, QUERY, Facts, Formula, Query
from driftdeck.packs.effects.words import Value, Word

_NO_QUERY = Query(0)


@dataclass(frozen=True)
class Compiler:
    """`meaning` gives, for a call of one of the game's values or tests, a `Query` or a term that says the same."""

    facts: Facts
    meaning: Callable[[Call], Query | Term]

    def argument(self, word: Word, call: Call, index: int) -> Formula:
        """The call's test, or its value kept to the parameter's range. One that was left out is 0."""
        term, parameter = call.term(index), word.parameter(index)
        if isinstance(parameter, Value) and isinstance(term, Call):
            term = Call("min", (Call("max", (term, parameter.lowest)), parameter.most))
        return self.formula(term)

    def formula(self, term: Term) -> Formula:
        if isinstance(term, int):
            return Formula(CONSTANT, term, [], _NO_QUERY, self.facts)
        if term.word == DICE:
            dice = [Formula(DIE, term.number(1), [], _NO_QUERY, self.facts)] * term.number(0)
            return reduce(lambda left, right: self._joined("+", left, right), dice)
        if term.word in OPERATORS:
            return self._joined(term.word, self.formula(term.term(0)), self.formula(term.term(1)))
        meant = _in_fewer_operators(term) or self.meaning(term)
        return Formula(QUERY, 0, [], meant, self.facts) if isinstance(meant, Query) else self.formula(meant)

    def _joined(self, operator: str, left: Formula, right: Formula) -> Formula:
        return Formula(OPERATORS.index(operator), 0, [left, right], _NO_QUERY, self.facts)


def _in_fewer_operators(call: Call) -> Call | None:
    if call.word in (MINUS, "not"):
        return Call("-" if call.word == MINUS else "=", (0, call.term(0)))
    if denied := {">": "<=", ">=": "<", "!=": "="}.get(call.word):
        return Call("not", (Call(denied, call.arguments),))
    return None
