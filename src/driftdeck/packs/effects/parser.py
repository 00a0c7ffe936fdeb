"""The grammar, and the checks that go with it.

    list     = "nothing" | call { ";" call }
    call     = word [ "(" argument { "," argument } ")" ]
    argument = number | name | list | term
    term     = number | dice | call | "(" term ")" | ( "-" | "not" ) term | term operator term

A word's parameters say which of the four each argument is, so names need no quotes and may hold spaces and signs.
A term is a value or a test, and `BINDING` orders its operators.
"""

import re

from driftdeck.engine.errors import quote
from driftdeck.engine.presentation.english import indefinite
from driftdeck.packs.effects.calls import (
    BINDING,
    COMPARISONS,
    DICE,
    MINUS,
    NOTHING,
    Argument,
    Call,
    Calls,
    Term,
    negative,
    ways_to_roll,
)
from driftdeck.packs.effects.formulas import LARGEST
from driftdeck.packs.effects.scanner import PUNCTUATION, EffectError, Scanner, as_word, fold, offer
from driftdeck.packs.effects.words import TEST, VALUE, WHEN, Kinds, Nested, Number, OneOf, PackNames, Test, Value, Word

LONGEST_NUMBER = 12
DEEPEST_NESTING = 10
MOST_PARTS = 40  # the numbers, dice, words, signs and brackets of one value or test
MOST_WAYS = 10_000  # in which the dice of one value or test can fall, since the bots go through them all
MOST_SIDES = 100
LOGIC = ("and", "or", "not")

_DASHES = "\N{MINUS SIGN}\N{EN DASH}"
_SPELLINGS = {**dict.fromkeys(_DASHES, "-"), "\N{MULTIPLICATION SIGN}": "*", "==": "=", "≤": "<=", "≥": ">=", "≠": "!="}
_NUMBER = re.compile(rf"([-+{_DASHES}]?) ?([0-9]+)")
_FIGURE = re.compile(r"(?:([0-9]*)[dD])?([0-9]+)(?![\w.])")
_PREFIX = re.compile(rf"[-+{_DASHES}]|(?ai:not)\b")
_OPERATOR = re.compile(rf"[<>=!]=|[-+*/<>=≤≥≠\N{{MULTIPLICATION SIGN}}{_DASHES}]|(?ai:and|or)\b")
_EXTREMES = ("min", "max")


class Parser:
    def __init__(self, kinds: Kinds, text: str, names: PackNames | None) -> None:
        self._kinds = kinds
        self._names = names
        self._text = Scanner(text)
        self._term_words = {**kinds.get(VALUE, {}), **kinds.get(TEST, {})}
        self._parts = 0
        self._dice = True

    def whole(self, kind: str) -> Calls:
        text = self._text
        calls = self._list(kind, depth=0) if text.next else ()
        if text.next == ")":
            raise text.mistake("this ')' closes nothing")
        if text.next:
            raise text.mistake(f"expected ';' between one {kind} and the next, not {text.found}")
        return calls

    def _list(self, kind: str, depth: int) -> Calls:
        text = self._text
        calls: list[Call] = []
        while True:
            column = text.column
            if not text.accept(NOTHING):
                calls.append(self._call(text.column, self._word(kind), depth))
            if len(calls) > 1 and (lone := [each.word for each in calls if self._kinds[kind][each.word].alone]):
                raise EffectError(column, f"{lone[0]} must stand alone: put the rest inside its brackets")
            if not text.accept(";"):
                return tuple(calls)
            while text.accept(";"):
                pass
            if text.next in ("", ")", ","):
                return tuple(calls)

    def _word(self, kind: str) -> Word:
        text = self._text
        words, spelt = self._kinds[kind], as_word(text.next)
        if spelt in words:
            text.skip()
            return words[spelt]
        if text.next in PUNCTUATION:
            raise text.mistake(f"expected {indefinite(kind)}, not {text.found}")
        if (opening := fold(text.next).split()[0]) in words:
            raise text.mistake(f"{text.found} lacks brackets or a ';': write {words[opening].usage}")
        if other := next((name for name, others in self._kinds.items() if spelt in others), None):
            cause = f"{text.found} is {indefinite(other)}, and {indefinite(kind)} belongs here."
            if other == "effect" and WHEN.name in words:
                raise text.mistake(f"{cause} Say when it happens: when(event, {self._kinds[other][spelt].usage})")
            raise text.mistake(cause + offer("", list(words)))
        raise text.mistake(f"{text.found} is not a known {kind}.{offer(spelt, list(words))}")

    def _call(self, column: int, word: Word, depth: int) -> Call:
        arguments = self._arguments(word, _deeper(column, depth)) if self._text.accept("(") else []
        if len(arguments) < len(word.parameters) - word.optional:
            lacking = word.parameters[len(arguments)].label
            raise EffectError(column, f"{word.name} lacks its {lacking}: write {word.usage}")
        call = Call(word.name, tuple(arguments))
        if word.check and (cause := word.check(call)):
            raise EffectError(column, cause)
        return call

    def _arguments(self, word: Word, depth: int) -> list[Argument]:
        text = self._text
        arguments: list[Argument] = []
        while not text.accept(")"):
            if not text.next:
                raise text.mistake(f"the '(' after {word.name} is never closed")
            if arguments and not text.accept(","):
                raise text.mistake(f"expected ',' or ')', not {text.found}: write {word.usage}")
            if len(arguments) == (most := len(word.parameters) + word.extra):
                raise text.mistake(
                    f"{word.name} takes {most or 'no'} argument{'s' * (most != 1)} at most: write {word.usage}"
                )
            arguments.append(self._argument(word, len(arguments), depth))
        return arguments

    def _argument(self, word: Word, index: int, depth: int) -> Argument:
        text, parameter = self._text, word.parameter(index)
        place = f"the {parameter.label} of {word.usage}"
        if isinstance(parameter, Nested):
            if parameter.single:
                return (self._call(text.column, self._word(parameter.kind), depth),)
            return self._list(parameter.kind, depth)
        if text.next in PUNCTUATION and not (text.next == "(" and isinstance(parameter, Value | Test)):
            raise text.mistake(f"expected {place}, not {text.found}")
        if isinstance(parameter, Number):
            return self._plain_number(parameter, place)
        if not isinstance(parameter, OneOf):
            return self._whole_term(parameter, place, depth)
        if parameter.or_call and text.opens_brackets:
            return self._call(text.column, self._word(parameter.or_call), depth)
        if text.opens_brackets and isinstance(before := word.parameter(index - 1), Nested):
            raise text.mistake(f"expected {place}, not {text.found}: put ';' between one {before.kind} and the next")
        return self._name(parameter, place)

    def _plain_number(self, parameter: Number, place: str) -> int:
        text = self._text
        if _NUMBER.fullmatch(text.next):
            number = self._number(parameter, place)
            if text.next in PUNCTUATION:
                return number
        raise text.mistake(
            f"{place} takes no value, only a plain number from {parameter.least} to {parameter.most}, not {text.found}"
        )

    def _number(self, parameter: Number | Value, place: str) -> int:
        match = _NUMBER.fullmatch(self._text.next)
        if match and len(match[2]) <= LONGEST_NUMBER:
            number = int(_SPELLINGS.get(match[1], match[1]) + match[2])
            if parameter.least <= number <= parameter.most:
                self._text.skip()
                return number
        raise self._text.mistake(_out_of_range(parameter, place, self._text.found))

    def _name(self, parameter: OneOf, place: str) -> str:
        text = self._text
        listed = self._names[parameter.listed] if self._names is not None and parameter.listed else ()
        choices = [*listed, *parameter.words]
        name = next((choice for choice in choices if fold(choice) == fold(text.next)), None)
        if name is None and (self._names is not None or not parameter.listed):
            calls = [word.usage for word in self._kinds[parameter.or_call].values()] if parameter.or_call else []
            raise text.mistake(f"{text.found} cannot be {place}.{offer(text.next, choices + calls)}")
        name = name or text.next
        text.skip()
        return name

    def _whole_term(self, parameter: Value | Test, place: str, depth: int) -> Term:
        text, column = self._text, self._text.column
        if isinstance(parameter, Value) and _NUMBER.fullmatch(text.next):
            return self._number(parameter, place)
        outermost, dice = self._parts == 0, self._dice
        self._dice = dice and parameter.dice
        term = self._term_of(TEST if isinstance(parameter, Test) else VALUE, 0, depth)
        self._parts, self._dice = 0 if outermost else self._parts, dice
        if isinstance(parameter, Value) and isinstance(term, int) and not parameter.least <= term <= parameter.most:
            raise EffectError(column, _out_of_range(parameter, place, quote(str(term))))
        if ways_to_roll(term) > MOST_WAYS:
            raise EffectError(column, f"there are too many dice: together they may fall in {MOST_WAYS:,} ways")
        return term

    def _term_of(self, kind: str, binding: int, depth: int) -> Term:
        return self._checked(self._text.column, self._term(binding, depth), kind)

    def _checked(self, column: int, term: Term, kind: str) -> Term:
        is_test = isinstance(term, Call) and term.word in (*LOGIC, *COMPARISONS, *self._kinds.get(TEST, ()))
        if is_test and kind == VALUE:
            raise EffectError(column, f"{quote(str(term))} is a test, and a value belongs here")
        if not is_test and kind == TEST:
            raise EffectError(column, f"{quote(str(term))} is a value, and a test belongs here: compare it, as in > 0")
        return term

    def _term(self, binding: int, depth: int) -> Term:
        """Goes on for as long as the operators bind more tightly than `binding`."""
        column, term = self._text.column, self._operand(depth)
        while (match := self._text.peek(_OPERATOR)) and BINDING[operator := _spelling(match)] > binding:
            kind = TEST if operator in LOGIC else VALUE
            self._checked(column, term, kind)
            self._text.take(_OPERATOR)
            term = Call(operator, (term, self._term_of(kind, BINDING[operator], depth)))
        return term

    def _operand(self, depth: int) -> Term:
        text, column = self._text, self._text.column
        self._parts += 1
        if self._parts > MOST_PARTS:
            raise text.mistake(f"a value or a test may have {MOST_PARTS} parts")
        if name := text.take_word([*self._term_words, *_EXTREMES]):
            if name in _EXTREMES:
                return Call(name, self._bracketed(f"{name}(value, value)", _deeper(column, depth)))
            return self._call(column, self._term_words[name], depth)
        if prefix := text.take(_PREFIX):
            if _spelling(prefix) == "not":
                return Call("not", (self._term_of(TEST, BINDING["not"], depth),))
            value = self._term_of(VALUE, BINDING[MINUS], depth)
            return value if prefix[0] == "+" else negative(value)
        if figure := text.take(_FIGURE):
            return self._figure(column, figure)
        if text.accept("("):
            term = self._term(0, _deeper(column, depth))
            self._expect(")", "")
            return term
        if not (unknown := re.match(r"[\w.]+", text.next)):
            raise text.mistake(f"expected a value or a test, not {text.found}")
        if unknown[0][0].isdigit():
            raise text.mistake(f"{quote(unknown[0])} is neither a whole number nor dice such as 2d6")
        choices = [*self._term_words, *_EXTREMES]
        raise text.mistake(f"{quote(unknown[0])} is not a known value or test.{offer(unknown[0], choices)}")

    def _bracketed(self, usage: str, depth: int) -> tuple[Term, Term]:
        self._expect("(", f": write {usage}")
        first = self._term_of(VALUE, 0, depth)
        self._expect(",", f": write {usage}")
        second = self._term_of(VALUE, 0, depth)
        self._expect(")", f": write {usage}")
        return first, second

    def _expect(self, mark: str, advice: str) -> None:
        if not self._text.accept(mark):
            raise self._text.mistake(f"expected '{mark}', not {self._text.found}{advice}")

    def _figure(self, column: int, figure: re.Match[str]) -> Term:
        count, number = int(figure[1] or 1), int(figure[2])
        if figure[1] is None:
            if number > LARGEST:
                raise EffectError(column, f"{quote(figure[0])} is too large: a number may be {LARGEST:,} at most")
            return number
        if not self._dice:
            raise EffectError(column, "dice cannot stand here, since this is read at any time and not rolled once")
        if not 2 <= number <= MOST_SIDES or not 1 <= count <= MOST_PARTS:
            raise EffectError(column, f"{quote(figure[0])} should be a few dice, each with 2 to {MOST_SIDES} sides")
        return Call(DICE, (count, number))


def _spelling(operator: re.Match[str]) -> str:
    return _SPELLINGS.get(operator[0], operator[0].lower())


def _deeper(column: int, depth: int) -> int:
    if depth >= DEEPEST_NESTING:
        raise EffectError(column, f"brackets are nested more than {DEEPEST_NESTING} deep")
    return depth + 1


def _out_of_range(parameter: Number | Value, place: str, found: str) -> str:
    return f"{place} should be a whole number from {parameter.least} to {parameter.most}, not {found}"
