"""Working out values and tests, against a plain reference."""

import operator
from itertools import product
from statistics import mean

import pytest

from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position
from driftdeck.packs.effects import Call, every_call
from driftdeck.packs.effects.calls import ways_to_roll
from driftdeck.packs.effects.compiling import Compiler
from driftdeck.packs.effects.formulas import LARGEST, Facts, Query
from driftdeck.packs.effects.samples import Sampler
from tests.packs.effects.toy import NAMES, VOCABULARY, parse

WEALTH = 15
ANSWERS = {"wealth": WEALTH, "count": 2**40, "holds": 1}
OPERATIONS = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": lambda a, b: a // b if b else 0,
    "min": min, "max": max, "negative": operator.neg, "not": operator.not_, "and": operator.and_, "or": operator.or_,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "!=": operator.ne,
    "wealth_at_least": lambda n: n <= WEALTH,
}  # fmt: skip


class ToyFacts(Facts):
    def answer(self, query, position, subject, other):
        return query.first + subject - other


def meaning(call):
    return Query(0, ANSWERS[call.word]) if call.word in ANSWERS else Call(">=", (Call("wealth"), call.term(0)))


COMPILER = Compiler(ToyFacts(), meaning)


def reference(term, rolls):
    if isinstance(term, int):
        return term
    if term.word == "d":
        return sum(next(rolls) for _ in range(term.number(0)))
    exact = ANSWERS.get(term.word) or OPERATIONS[term.word](*[reference(each, rolls) for each in term.arguments])
    return max(-LARGEST, min(LARGEST, int(exact)))


def formula_in(text):
    (call,), kind = parse(text)
    return COMPILER.argument(VOCABULARY.kinds[kind][call.word], call, 0)


@pytest.mark.parametrize("kind", ["value", "test"])
def test_random_terms_agree_with_the_reference(kind):
    sampler, position = Sampler(VOCABULARY, NAMES, seed=3), Position(Dice(3))
    for term in [term for _ in range(300) if ways_to_roll(term := getattr(sampler, kind)()) <= 216]:
        sides = [call.number(1) for call in every_call(term) if call.word == "d" for _ in range(call.number(0))]
        outcomes = [reference(term, iter(rolls)) for rolls in product(*(range(1, each + 1) for each in sides))]
        formula, dice = COMPILER.formula(term), position.dice.state

        assert formula.expected(position) == pytest.approx(mean(outcomes)), str(term)
        assert (formula.lowest(position), formula.highest(position)) == (min(outcomes), max(outcomes)), str(term)
        assert position.dice.state == dice
        assert formula.evaluate(position) in outcomes, str(term)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("wealth(1 + 2 * 3 - 4 - 1)", 2),
        ("wealth(-3 / 2)", -2),
        ("wealth(-(max(wealth - 10, 0) / 2))", -2),
        ("wealth(5 / 0)", 0),
        ("wealth(-count(Ore) * count(Ore) * count(Ore) * count(Ore))", -99),
        ("damage(wealth)", 9),
        ("damage(1 - wealth)", 0),
        ("if(not 1 > 2 or 1 > 2 and 1 > 2, nothing)", 1),
    ],
)
def test_a_value_is_worked_out_and_kept_to_its_slot(text, number):
    assert formula_in(text).evaluate(Position(Dice(0))) == number


def test_the_game_is_told_the_subject_and_the_other():
    assert formula_in("wealth(wealth)").evaluate(Position(Dice(0)), 5, 2) == WEALTH + 3


def test_each_die_is_the_positions_and_is_told():
    position, twin = Position(Dice(7)), Dice(7)
    position.log = []
    rolls = [twin.below(6) + 1, twin.below(6) + 1]

    assert formula_in("wealth(2d6)").evaluate(position) == sum(rolls)
    assert [event.facts for event in position.log] == [{"sides": 6, "roll": roll} for roll in rolls]
