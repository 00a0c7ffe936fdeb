import re
from pathlib import Path

import pytest

from driftdeck.packs.effects.wording import Wording
from tests.packs.effects.toy import VOCABULARY, parse

MANUAL = (Path(__file__).parents[3] / "docs/packs.md").read_text("utf-8")
TAUGHT = re.findall(r"^\| [^|]+ \| `(\w+\(.*\))` \| (.+) \|$", MANUAL, re.MULTILINE)


def text_of(cell):
    return " ".join(Wording(VOCABULARY).sentences(*parse(cell)))


def test_the_manuals_examples_read_as_it_says():
    assert len(TAUGHT) >= 8
    assert [text_of(cell) for cell, _ in TAUGHT] == [f"{text}." for _, text in TAUGHT]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("wealth(-2); income(1); damage(d4)", "Lose 2M. Gain 1 credit. Take d4 damage."),
        ("wealth(-2 * count(Ore))", "Lose 2M for each Ore in your cargo."),
        ("wealth(count(Ore) * -2)", "Lose 2M for each Ore in your cargo."),
        ("if(not count(friends, Troop) > 0, repair(1))", "If there is no friendly Troop, repair 1."),
        ("wealth(-1 - count(Ore))", "Lose 1M, plus 1M for each Ore in your cargo."),
        ("wealth(-wealth / 2)", "Lose half of your wealth, rounded up."),
        ("wealth(min(2 * count(Ore), 5))", "Gain 2M for each Ore in your cargo, up to 5M."),
        ("wealth(1 + count(not {0}))", "Gain 1M, plus 1M for each not {0} in your cargo."),
        ("income(count(friends) / 2)", "Gain 1 credit for every 2 friendly units."),
        ("damage(2 * (wealth - 1))", "Take damage equal to twice (your wealth minus 1M)."),
        ("attack(count(others, Troop, within(3)))", "+1 attack for each other friendly Troop within 3 spaces."),
        (
            "while(count(friends) > 2, attack(-1))",
            "While there are more than 2 friendly units, \N{MINUS SIGN}1 attack.",
        ),
        ("if(2d6 < 7, repair(1))", "Roll 2d6: on 2 to 6 repair 1."),
        (
            "if(holds(Ore) or wealth > 5, nothing, damage(1))",
            "If you hold no Ore and your wealth is at most 5M, take 1 damage.",
        ),
        (
            "if(holds(Ore) and not (holds(Spice) and wealth = 0), repair(1))",
            "If you hold Ore and (you hold no Spice or your wealth is not 0M), repair 1.",
        ),
        ("when(hit, repair(1); wealth(1), once a game)", "Once a game, when you are hit, repair 1 and gain 1M."),
    ],
)
def test_a_cell_reads_as_a_person_would_write_it(cell, text):
    assert text_of(cell) == text
