"""Random cells that a vocabulary accepts, for property tests. The same seed gives the same cells."""

from random import Random

from driftdeck.packs.effects.calls import COMPARISONS, DICE, Argument, Call, Calls, Term, negative, write
from driftdeck.packs.effects.scanner import EffectError
from driftdeck.packs.effects.vocabulary import Vocabulary
from driftdeck.packs.effects.words import TEST, VALUE, Nested, Number, OneOf, PackNames, Parameter, Test, Word

DEPTH = 3
TRIES = 1000


class Sampler:
    def __init__(self, vocabulary: Vocabulary, names: PackNames, seed: int) -> None:
        self._vocabulary = vocabulary
        self._names = names
        self._random = Random(seed)

    def cell(self, kind: str, word: str | None = None) -> str:
        """One to three words of the kind, or a single call of the `word`."""
        words = self._vocabulary.kinds[kind]
        for _ in range(TRIES):
            calls = (self._call(words[word], DEPTH),) if word else self._list(kind, DEPTH, self._random.randint(1, 3))
            try:
                return self._vocabulary.normalise(write(calls), kind, self._names)
            except EffectError:
                continue  # a word's own check, or a limit, refused it
        raise ValueError(f"No cell of {word or kind} was accepted in {TRIES} tries.")

    def value(self, depth: int = DEPTH, dice: bool = True) -> Term:
        random = self._random
        if depth > 0 and random.random() < 0.6:
            operator = random.choice(["+", "-", "*", "/", "min", "max", None])
            first = self.value(depth - 1, dice)
            return Call(operator, (first, self.value(depth - 1, dice))) if operator else negative(first)
        if dice and random.random() < 0.25:
            return Call(DICE, random.choice([(1, 4), (1, 6), (1, 6), (2, 6)]))
        return self._own(VALUE, depth) or random.choice([0, 1, 1, 2, 2, 3, 5, -1, 99, 1_000_000])

    def test(self, depth: int = DEPTH, dice: bool = True) -> Term:
        random = self._random
        if depth > 0 and random.random() < 0.4:
            operator = random.choice(["and", "or", "not"])
            return Call(operator, tuple(self.test(depth - 1, dice) for _ in range(1 if operator == "not" else 2)))
        return self._own(TEST, depth) or Call(
            random.choice(COMPARISONS), (self.value(depth - 1, dice), self.value(0, dice))
        )

    def _own(self, kind: str, depth: int) -> Call | None:
        """Half of the time, one of the game's words."""
        words = list(self._vocabulary.kinds.get(kind, {}).values())
        return self._call(self._random.choice(words), depth) if words and self._random.random() < 0.5 else None

    def _list(self, kind: str, depth: int, length: int) -> Calls:
        words = list(self._vocabulary.kinds[kind].values())
        return tuple(self._call(self._random.choice(words), depth) for _ in range(length))

    def _call(self, word: Word, depth: int) -> Call:
        count = len(word.parameters) + self._random.randint(-word.optional, min(word.extra, 2))
        return Call(word.name, tuple(self._argument(word.parameter(index), depth - 1) for index in range(count)))

    def _argument(self, parameter: Parameter, depth: int) -> Argument:
        random = self._random
        if isinstance(parameter, Nested):
            return self._list(parameter.kind, depth, 1 if parameter.single else random.randint(1, 2) * (depth >= 0))
        if isinstance(parameter, Test):
            return self.test(depth, parameter.dice)
        if isinstance(parameter, OneOf):
            names = [*(self._names[parameter.listed] if parameter.listed else ()), *parameter.words]
            return (parameter.or_call and self._own(parameter.or_call, depth)) or random.choice(names or [""])
        if not isinstance(parameter, Number) and isinstance(value := self.value(depth, parameter.dice), Call):
            return value
        small = min(max(random.randint(-3, 5), parameter.least), parameter.most)
        return random.choice([small, small, small, parameter.least, parameter.most])
