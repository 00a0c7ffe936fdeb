# compiled
"""Values and tests in the form that rules read, and working them out. A test is 1 if it holds, and else 0.

`evaluate` rolls the position's dice. The others never touch them: they go through every way that the dice could fall.
`subject` and `other` mean what the game likes, such as a card's unit and its target, and are passed to its `Facts`.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.rules import Position

LARGEST: Final = 1_000_000  # every step of a sum is kept within this of 0
REAL_DICE: Final = -1

OPERATORS: Final = ("+", "-", "*", "/", "min", "max", "<", "<=", "=", "and", "or")
ADD: Final = 0
SUBTRACT: Final = 1
MULTIPLY: Final = 2
DIVIDE: Final = 3
MIN: Final = 4
MAX: Final = 5
BELOW: Final = 6
AT_MOST: Final = 7
EQUAL: Final = 8
AND: Final = 9
OR: Final = 10
CONSTANT: Final = 11
DIE: Final = 12
QUERY: Final = 13


@final
class Query:
    """One of a game's own values or tests, in numbers of the game's choosing."""

    def __init__(self, word: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
        self.word = word
        self.first = first
        self.second = second
        self.third = third


@mypyc_attr(allow_interpreted_subclasses=True)
class Facts:
    """What a formula asks of a game. It holds nothing that changes, so one serves every position."""

    def answer(self, query: Query, position: Position, subject: i64, other: i64) -> i64:
        raise NotImplementedError

    def tell_roll(self, position: Position, subject: i64, sides: i64, roll: i64) -> None:
        """Called for each die, if the position has a log."""
        position.tell("rolled", sides=sides, roll=roll)


@final
class Formula:
    """`number` is a constant, or a die's sides. `ways` counts how its dice can fall, and is 1 if it has none."""

    def __init__(self, operator: i64, number: i64, parts: list["Formula"], query: Query, facts: Facts) -> None:
        self.operator = operator
        self.number = number
        self.parts = parts
        self.query = query
        self.facts = facts
        self.ways: i64 = 1
        if operator == DIE:
            self.ways = number
        for part in parts:
            self.ways *= part.ways

    def is_constant(self) -> bool:
        return self.operator == CONSTANT

    def evaluate(self, position: Position, subject: i64 = 0, other: i64 = 0) -> i64:
        if self.operator == CONSTANT:
            return self.number
        return self.outcome(REAL_DICE, position, subject, other)

    def expected(self, position: Position, subject: i64 = 0, other: i64 = 0) -> float:
        """A value's average, or the chance that a test holds."""
        if self.operator == CONSTANT:
            return float(self.number)
        total: i64 = 0
        for way in range(self.ways):
            total += self.outcome(way, position, subject, other)
        return float(total) / float(self.ways)

    def lowest(self, position: Position, subject: i64 = 0, other: i64 = 0) -> i64:
        found: i64 = LARGEST
        for way in range(self.ways):
            found = _apply(MIN, found, self.outcome(way, position, subject, other))
        return found

    def highest(self, position: Position, subject: i64 = 0, other: i64 = 0) -> i64:
        found: i64 = -LARGEST
        for way in range(self.ways):
            found = _apply(MAX, found, self.outcome(way, position, subject, other))
        return found

    def outcome(self, way: i64, position: Position, subject: i64, other: i64) -> i64:
        """What it comes to if the dice fall in that way, from 0 to `ways - 1`. Each is as likely as the next."""
        operator = self.operator
        if operator == CONSTANT:
            return self.number
        if operator == QUERY:
            return _bounded(self.facts.answer(self.query, position, subject, other))
        if operator == DIE:
            return self._roll(position, subject) if way == REAL_DICE else way + 1
        first, first_way, second_way = self.parts[0], way, way
        if way > 0:
            first_way, second_way = way % first.ways, way // first.ways
        left = first.outcome(first_way, position, subject, other)
        if (operator == AND and left == 0) or (operator == OR and left != 0):
            return i64(left != 0)
        return _apply(operator, left, self.parts[1].outcome(second_way, position, subject, other))

    def _roll(self, position: Position, subject: i64) -> i64:
        roll = position.dice.below(self.number) + 1
        if position.log is not None:
            self.facts.tell_roll(position, subject, self.number, roll)
        return roll


def _apply(operator: i64, left: i64, right: i64) -> i64:
    if operator == ADD:
        return _bounded(left + right)
    if operator == SUBTRACT:
        return _bounded(left - right)
    if operator == MULTIPLY:
        return _bounded(left * right)
    if operator == DIVIDE:
        return left // right if right != 0 else i64(0)
    if operator == MIN:
        return left if left < right else right
    if operator == MAX:
        return left if left > right else right
    if operator == BELOW:
        return i64(left < right)
    if operator == AT_MOST:
        return i64(left <= right)
    if operator == EQUAL:
        return i64(left == right)
    return i64(right != 0)  # an `and` or an `or` that its first half did not settle


def _bounded(number: i64) -> i64:
    if number > LARGEST:
        return LARGEST
    return number if number > -LARGEST else i64(-LARGEST)
