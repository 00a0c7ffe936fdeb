"""Reading values, tests, triggers and targets."""

from random import Random

import pytest

from driftdeck.packs.effects import Call, EffectError, every_call, write
from driftdeck.packs.effects.samples import Sampler
from driftdeck.packs.effects.targets import Targets, targets_in
from driftdeck.packs.effects.wording import Wording
from tests.packs.effects.toy import NAMES, VOCABULARY, parse


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("wealth( - 03 )", "wealth(-3)"),
        ("wealth(1D6\N{MINUS SIGN}2)", "wealth(d6 - 2)"),
        ("wealth(((1+2))*(3*WEALTH)-(4/2))", "wealth((1 + 2) * (3 * wealth) - 4 / 2)"),
        ("wealth(wealth-1--2d4)", "wealth(wealth - 1 - -2d4)"),
        (
            "if(NOT(Wealth At-Least(3) OR wealth≥2)and(1)==1,nothing)",
            "if(not (wealth_at_least(3) or wealth >= 2) and 1 = 1, nothing)",
        ),
        ("when(Sell(ore),repair(1),Once A  Turn)", "when(sell(Ore), repair(1), once a turn)"),
    ],
)
def test_a_term_has_one_spelling(text, normal):
    assert write(parse(text)[0]) == normal


@pytest.mark.parametrize("name", NAMES["goods"])
def test_a_name_is_never_read_as_a_sum(name):
    (call,), _ = parse(f"wealth(count({name.upper()}) - 1)")

    assert call.term(0) == Call("-", (Call("count", (name,)), 1))


def test_targets_are_narrowed_in_a_count_and_in_a_sides_brackets():
    (count, some, every), _ = parse(
        "income(count(friends, within(3), Troop)); heal(friends(Troop, within(3))); heal(others)"
    )

    assert targets_in(*count.term(0).arguments) == targets_in(*some.arguments) == Targets("friends", ("Troop",), 3)
    assert targets_in(*every.arguments) == Targets("others", (), None)


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("wealth(2 * cuont(Ore))", 12, "Did you mean 'count'?"),
        ("wealth(2 * count(Oar e))", 18, "Did you mean 'Ore'?"),
        ("wealth(2 +)", 11, "expected a value or a test, not ')'"),
        ("wealth(1.5)", 8, "neither a whole number nor dice"),
        ("wealth(1 + holds(Ore))", 12, "is a test, and a value belongs here"),
        ("if(wealth, repair(1))", 4, "is a value, and a test belongs here"),
        ("if(1 < wealth < 3, repair(1))", 4, "'1 < wealth' is a test"),
        ("wealth(min(1))", 13, "write min(value, value)"),
        ("wealth(100)", 8, "from -99 to 99"),
        ("wealth((100))", 8, "from -99 to 99"),
        ("wealth(1 + 1000001)", 12, "too large"),
        ("wealth(d1)", 8, "2 to 100 sides"),
        (f"wealth({'9' * 500}d6)", 8, "a few dice"),
        ("wealth(3d6 * 3d6)", 8, "too many dice"),
        ("attack(1 + d6)", 12, "dice cannot stand here"),
        ("while(wealth_at_least(d6), attack(1))", 23, "dice cannot stand here"),
        (f"wealth({'1+' * 400}1)", 88, "40 parts"),
        (f"wealth({'-' * 900}1)", 48, "40 parts"),
        (f"wealth({'(' * 900})", 17, "nested more than 10 deep"),
        ("heal(friends(withn(3)))", 14, "Did you mean 'within'?"),
        ("when(hit, repair(1), once a trun)", 22, "Did you mean 'once a turn'?"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gives_its_place_and_cause(text, column, cause):
    with pytest.raises(EffectError) as caught:
        parse(text)

    assert caught.value.column == column
    assert cause in str(caught.value)


def test_samples_follow_their_seed_and_use_every_word():
    one, other = (Sampler(VOCABULARY, NAMES, seed=1) for _ in range(2))
    cells = [one.cell("ability") for _ in range(100)]
    used = {call.word for cell in cells for call in every_call(parse(cell)[0])}

    assert cells[:5] == [other.cell("ability") for _ in range(5)]
    assert used >= {word for words in VOCABULARY.kinds.values() for word in words}
    assert one.cell("effect", "repair").startswith("repair(")


@pytest.mark.parametrize("kind", ["effect", "ability"])
def test_a_damaged_cell_is_refused_at_a_place_in_it_or_is_read_back_and_worded(kind):
    random, sampler, wording = Random(2), Sampler(VOCABULARY, NAMES, seed=2), Wording(VOCABULARY)
    scraps = [*"(),;-+*/<=!d0 .\n²İ", "", "", "not ", " and ", "max", "9" * 20]
    for cell in (sampler.cell(kind) for _ in range(120)):
        places = [random.randrange(len(cell)) for _ in range(5)]
        for text in [cell, *(cell[:at] + random.choice(scraps) + cell[at + random.randrange(3) :] for at in places)]:
            try:
                calls = VOCABULARY.parse(text, kind, NAMES)
            except EffectError as error:
                column = error.column
            else:
                column = 1
                assert VOCABULARY.parse(write(calls), kind, NAMES) == calls
                assert all(len(sentence) > 1 for sentence in wording.sentences(calls, kind))
            assert 1 <= column <= len(text) + 1


def test_the_words_are_listed_for_a_rules_page():
    assert VOCABULARY.table("filter") == "| Word | Means |\n|---|---|\n| `within(n)` | Only those within n spaces. |"
