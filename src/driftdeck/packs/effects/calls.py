"""What a cell is parsed into: plain data, which is written back in one spelling."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import cast

NOTHING = "nothing"
DICE = "d"  # its arguments are how many, and their sides
MINUS = "negative"
COMPARISONS = ("<", "<=", ">", ">=", "=", "!=")

# How tightly each operator binds.
BINDING = {"or": 1, "and": 2, "not": 3, **dict.fromkeys(COMPARISONS, 4), "+": 5, "-": 5, "*": 6, "/": 6, MINUS: 7}
TIGHTEST = 8


@dataclass(frozen=True)
class Call:
    """A word or an operator, with its arguments. One that was left out is absent."""

    word: str
    arguments: tuple["Argument", ...] = ()

    def number(self, index: int) -> int:
        return cast(int, self.arguments[index])

    def name(self, index: int) -> str:
        return cast(str, self.arguments[index])

    def term(self, index: int) -> "Term":
        """A value or a test. 0 if the argument was left out."""
        return cast(Term, self.arguments[index]) if index < len(self.arguments) else 0

    def calls(self, index: int) -> "Calls":
        """Empty if the argument was left out."""
        return cast(Calls, self.arguments[index]) if index < len(self.arguments) else ()

    def __str__(self) -> str:
        if self.word == DICE:
            return f"{self.number(0) if self.number(0) > 1 else ''}d{self.number(1)}"
        if self.word in ("not", MINUS):
            return ("-" if self.word == MINUS else "not ") + _operand(self.term(0), BINDING[self.word])
        if binding := BINDING.get(self.word):
            return f"{_operand(self.term(0), binding)} {self.word} {_operand(self.term(1), binding + 1)}"
        written = [(write(each) or NOTHING) if isinstance(each, tuple) else str(each) for each in self.arguments]
        return f"{self.word}({', '.join(written)})" if written else self.word


Calls = tuple[Call, ...]
Term = int | Call  # a value or a test
Argument = int | str | Call | Calls


def binding_of(term: Term) -> int:
    return BINDING.get(term.word, TIGHTEST) if isinstance(term, Call) else TIGHTEST


def _operand(term: Term, binding: int) -> str:
    return f"({term})" if binding_of(term) < binding else str(term)


def negative(term: Term) -> Term:
    return -term if isinstance(term, int) else Call(MINUS, (term,))


def write(calls: Calls) -> str:
    return "; ".join(map(str, calls))


def every_call(argument: Argument) -> Iterator[Call]:
    """Each call, followed by those inside it."""
    if isinstance(argument, Call):
        yield argument
        for inner in argument.arguments:
            yield from every_call(inner)
    elif isinstance(argument, tuple):
        for call in argument:
            yield from every_call(call)


def ways_to_roll(term: Term) -> int:
    """1 if it has no dice."""
    return prod(call.number(1) ** call.number(0) for call in every_call(term) if call.word == DICE)
