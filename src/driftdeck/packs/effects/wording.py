"""A card's text, from the phrases that stand beside each word.

A phrase is a template, or a function from the call to one. `{0}` is the first argument in words. A value is given
its unit, with `#` for the number: `gain {0:#M}`, `draw {0:# card(s)}`, `{0:+# attack}`. A unit that
`(s)` cannot spell lists its forms: for one, for several and, if need be, its bare name: `# cr|# cr|credits`.

| Kind of word | `says` | Also |
|---|---|---|
| Effect | `gain {0:#M}` | `opposite`, if its first value is negative: `lose {0:#M}` |
| Value | `your wealth` | `unit`, if it has one: `#M` |
| Value that counts | `friendly {0}` | `plural`: `friendly {0}s` |
| Test | `you hold {0}` | `opposite`: `you hold no {0}` |
| Event | `you sell {0}` | |
"""

import re
from typing import cast

from driftdeck.engine.presentation.english import join, opening
from driftdeck.packs.effects.calls import (
    BINDING,
    COMPARISONS,
    DICE,
    MINUS,
    Call,
    Calls,
    Term,
    binding_of,
    every_call,
)
from driftdeck.packs.effects.vocabulary import Vocabulary
from driftdeck.packs.effects.words import (
    EVENT,
    IF,
    ONCE_A_GAME,
    ONCE_A_TURN,
    TEST,
    VALUE,
    WHEN,
    Nested,
    OneOf,
    Phrase,
    Test,
    Value,
    Word,
)

_FIELD = re.compile(r"\{(\d)(?::([^}]*))?\}")
_MINUS_SIGN = "\N{MINUS SIGN}"
_ROUNDED_UP = "/ up"  # what is left of a division once its minus sign is said in words
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", _ROUNDED_UP: "divided by"}
_FRACTIONS = {2: "half", 3: "a third", 4: "a quarter"}
_DENIED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "=", "and": "or", "or": "and"}
_RELATIONS = {"<": "below", "<=": "at most", ">": "above", ">=": "at least", "=": "exactly", "!=": "not"}


class Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._kinds = vocabulary.kinds
        self._values = vocabulary.kinds.get(VALUE, {})

    def sentences(self, calls: Calls, kind: str) -> list[str]:
        return [f"{opening(self.call(call, kind))}." for call in calls]

    def clause(self, calls: Calls, kind: str = "effect", last: bool = False) -> str:
        """Brackets close off a choice or a condition, unless it is `last` and so cannot swallow what follows."""
        bare = last and len(calls) == 1
        parts = [(self.call(call, kind), any(isinstance(each, tuple) for each in call.arguments)) for call in calls]
        return join([f"({text})" if nests and not bare else text for text, nests in parts]) or "do nothing"

    def call(self, call: Call, kind: str) -> str:
        word = self._kinds[kind][call.word]
        if word.name == IF.name and not word.says:
            return self._condition(call, word)
        if word.name == WHEN.name and not word.says:
            return self._trigger(call)
        index = next((at for at in range(len(call.arguments)) if isinstance(word.parameter(at), Value)), None)
        if word.opposite and index is not None and (size := _without_minus(call.term(index))) is not None:
            arguments = (*call.arguments[:index], size, *call.arguments[index + 1 :])
            return self._filled(word.opposite, word, Call(call.word, arguments))
        return self._filled(word.says, word, call)

    def amount(self, term: Term, unit: str = "#") -> str:
        """`2M`, `2M for each Ore in your cargo`, `half of your wealth`, `damage equal to ...`."""
        match term:
            case int():
                return _with_unit(term, unit)
            case Call("d") if unit.partition("#")[2][:1] in ("", " "):
                return _with_unit(term, unit)
            case Call("*", (int(each), Call() as count) | (Call() as count, int(each))) if self._counts(count):
                return f"{_with_unit(each, unit)} for each {self.call(count, VALUE)}"
            case Call("/", (Call() as count, int(every))) if self._counts(count) and every > 1:
                return f"{_with_unit(1, unit)} for every {every} {self._plural(count)}"
            case Call("+", (int(base), Call() as more) | (Call() as more, int(base))) if self._is_for_each(more):
                return f"{_with_unit(base, unit)}, plus {self.amount(more, unit)}"
            case Call("min", (int(most), Call() as more) | (Call() as more, int(most))) if self._is_for_each(more):
                return f"{self.amount(more, unit)}, up to {_with_unit(most, unit)}"
            case Call() if self._counts(term):
                return f"{_with_unit(1, unit)} for each {self.call(term, VALUE)}"
        if unit in ("#", self._unit(term)):
            return self.noun(term)
        what = (
            unit.split("|")[-1]
            .replace("+#", "extra ")
            .replace(f"{_MINUS_SIGN}#", "less ")
            .replace("#", "")
            .replace("(s)", "s")
        )
        return f"{' '.join(what.split())} equal to {self.noun(term)}"

    def noun(self, term: Term, unit: str = "#") -> str:
        """A value by itself: `the number of friendly Troops`. Plain numbers beside it take the `unit`."""
        if isinstance(term, int):
            return _with_unit(term, unit)
        if term.word in self._values:
            return f"the number of {self._plural(term)}" if self._counts(term) else self.call(term, VALUE)
        unit, first, second = self._unit(term), term.term(0), term.term(1)
        match term:
            case Call("d"):
                return f"a roll of {term}"
            case Call("negative"):
                return f"minus {self._part(first, BINDING[MINUS])}"
            case Call(
                "max", (Call("-", (Call() as whole, int(mark))), 0) | (0, Call("-", (Call() as whole, int(mark))))
            ):
                return f"{self._part(whole, BINDING['*'])} above {_with_unit(mark, unit)}"
            case Call("min" | "max"):
                which = "lower" if term.word == "min" else "higher"
                return f"the {which} of {self.noun(first, unit)} and {self._part(second, BINDING['*'], unit)}"
            case Call("*", (2, Call() as other) | (Call() as other, 2)):
                return f"twice {self._part(other, BINDING[MINUS])}"
        binding, rounding = BINDING[term.word[0]], ", rounded up" * (term.word == _ROUNDED_UP)
        if term.word[0] == "/" and isinstance(second, int) and second in _FRACTIONS:
            return f"{_FRACTIONS[second]} of {self._part(first, binding)}{rounding}"
        unit = unit if term.word in ("+", "-") else "#"
        return (
            f"{self._part(first, binding, unit)} {_SIGNS[term.word]} {self._part(second, binding + 1, unit)}{rounding}"
        )

    def test(self, term: Term, holds: bool = True) -> str:
        """`you hold Ore and your wealth is above 5M`, or its opposite."""
        assert isinstance(term, Call)
        if term.word == "not":
            return self.test(term.term(0), not holds)
        if term.word not in _DENIED:
            word = self._kinds[TEST][term.word]
            if holds or word.opposite:
                return self._filled(word.says if holds else word.opposite, word, term)
            return f"it is not so that {self.test(term)}"
        operator, first, second = term.word if holds else _DENIED[term.word], term.term(0), term.term(1)
        if operator not in COMPARISONS:
            parts = [(self.test(each, holds), _joins_otherwise(each, term.word)) for each in (first, second)]
            return f" {operator} ".join(f"({text})" if mixed else text for text, mixed in parts)
        if isinstance(first, Call) and self._counts(first) and isinstance(second, int):
            return self._there_are(first, operator, second)
        unit = self._unit(term)
        return f"{self.noun(first, unit)} is {_RELATIONS[operator]} {self.noun(second, unit)}"

    def _there_are(self, count: Call, operator: str, number: int) -> str:
        if (operator, number) in (("=", 0), ("<=", 0), ("<", 1)):
            return f"there is no {self.call(count, VALUE)}"
        if (operator, number) in (("!=", 0), (">", 0)):
            operator, number = ">=", 1
        relation = {**_RELATIONS, "<": "fewer than", ">": "more than"}[operator]
        if number == 1:
            return f"there is {relation} 1 {self.call(count, VALUE)}"
        return f"there are {relation} {number} {self._plural(count)}"

    def _condition(self, call: Call, word: Word) -> str:
        test, then, otherwise = call.term(0), call.calls(1), call.calls(2)
        kind = cast(Nested, word.parameter(1)).kind
        if not then:
            return f"if {self.test(test, holds=False)}, {self.clause(otherwise, kind, last=True)}"
        first = self.clause(then, kind, last=not (otherwise and then[-1].word == IF.name))
        second = self.clause(otherwise, kind, last=True)
        if roll := _roll(test):
            return f"{roll} {first}" + f", and otherwise {second}" * bool(otherwise)
        return f"if {self.test(test)}, {first}" + f"; if not, {second}" * bool(otherwise)

    def _trigger(self, call: Call) -> str:
        openings = {(): "when", (ONCE_A_TURN,): "the first time each turn that", (ONCE_A_GAME,): "once a game, when"}
        limit = tuple(map(str, call.arguments[2:]))
        return f"{openings[limit]} {self.call(call.calls(0)[0], EVENT)}, {self.clause(call.calls(1), last=True)}"

    def _filled(self, phrase: Phrase, word: Word, call: Call) -> str:
        template = phrase if isinstance(phrase, str) else phrase(call)
        return _FIELD.sub(lambda field: self._argument(word, call, int(field[1]), field[2] or "#"), template)

    def _argument(self, word: Word, call: Call, index: int, unit: str) -> str:
        if index >= len(call.arguments):
            return ""
        parameter, argument = word.parameter(index), call.arguments[index]
        if isinstance(parameter, Nested):
            return self.clause(call.calls(index), parameter.kind, last=index == len(call.arguments) - 1)
        if isinstance(parameter, OneOf):
            return self.call(argument, parameter.or_call or "") if isinstance(argument, Call) else str(argument)
        return self.test(call.term(index)) if isinstance(parameter, Test) else self.amount(call.term(index), unit)

    def _part(self, term: Term, binding: int, unit: str = "#") -> str:
        return f"({self.noun(term, unit)})" if binding_of(term) < binding else self.noun(term, unit)

    def _unit(self, term: Term) -> str:
        units = (self._values[call.word].unit for call in every_call(term) if call.word in self._values)
        return next((unit for unit in units if unit != "#"), "#")

    def _counts(self, call: Call) -> bool:
        return call.word in self._values and bool(self._values[call.word].plural)

    def _is_for_each(self, call: Call) -> bool:
        factors = [each for each in call.arguments if isinstance(each, Call)] if call.word == "*" else [call]
        return len(factors) == 1 and self._counts(factors[0])

    def _plural(self, call: Call) -> str:
        word = self._values[call.word]
        return self._filled(word.plural, word, call)


def _with_unit(figure: Term, unit: str) -> str:
    one, several = (unit.split("|") * 2)[:2]
    digits = f"{figure:,}" if isinstance(figure, int) else str(figure)
    text = (
        (one if figure == 1 else several)
        .replace("#", digits.replace("-", _MINUS_SIGN))
        .replace(f"+{_MINUS_SIGN}", _MINUS_SIGN)
    )
    return text.replace("(s)", "" if figure == 1 else "s")


def _without_minus(term: Term) -> Term | None:
    """None unless it is written as the negative of something."""
    match term:
        case int() if term < 0:
            return -term
        case Call("negative"):
            return term.term(0)
        case Call("*" | "/") if (size := _without_minus(term.term(0))) is not None:
            return Call("*" if term.word == "*" else _ROUNDED_UP, (size, term.term(1)))
        case Call("-") if (size := _without_minus(term.term(0))) is not None:
            return Call("+", (size, term.term(1)))
        case Call("*") if (size := _without_minus(term.term(1))) is not None:
            return Call("*", (term.term(0), size))
    return None


def _joins_otherwise(term: Term, operator: str) -> bool:
    """Whether it needs brackets, as a half of an `and` or an `or`."""
    if isinstance(term, Call) and term.word == "not":
        return _joins_otherwise(term.term(0), _DENIED[operator])
    return isinstance(term, Call) and term.word == _DENIED[operator]


def _roll(test: Term) -> str | None:
    """`roll a die: on 5 or 6`, for a test that only sets dice against a number."""
    match test:
        case Call(operator, (Call(word, (int(count), int(sides))) as dice, int(mark))) if word == DICE:
            ends = {"<": (count, mark - 1), "<=": (count, mark), "=": (mark, mark)}
            ends |= {">": (mark + 1, count * sides), ">=": (mark, count * sides)}
            low, high = ends.get(operator, (1, 0))
            if count <= low <= high <= count * sides:
                faces = f"{low} to {high}" if high > low + 1 else join([*map(str, range(low, high + 1))], "or")
                return f"roll {'a die' if str(dice) == 'd6' else dice}: on {faces}"
    return None
