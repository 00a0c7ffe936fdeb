"""Every rule has a marked test, and every mark names a rule.

The marks are read from the tests' source, so the answer is the same however few of the tests are selected.
"""

import ast
import re
from functools import cache

import pytest

from driftdeck.games import BUNDLED, find_box
from driftdeck.web.render.rulebook import read_rulebook
from tests.support.playing import ROOT


def rules_of(game):
    page = read_rulebook((find_box(game).folder / "rules.md").read_text("utf-8"))
    anchors = re.findall(r' id="([A-Z]+-[^"]+)"', page.html)
    return {each for each in anchors if each.split("-")[0] == anchors[0].split("-")[0]}  # Xia's TK-421 is a sector


def marks_in(source):
    """The ids in a module's `pytestmark` and its tests' decorators, which include the marks of their parameters."""
    places = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
            places += node.decorator_list
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "pytestmark":
            places.append(node.value)
    parts = [part for place in places for part in ast.walk(place)]
    marks = [part for part in parts if isinstance(part, ast.Call) and ast.unparse(part.func) == "pytest.mark.rule"]
    return {ast.literal_eval(rule) for mark in marks for rule in mark.args}


@cache
def marked():
    return {rule for path in (ROOT / "tests").rglob("test_*.py") for rule in marks_in(path.read_text("utf-8"))}


@pytest.mark.parametrize("game", BUNDLED)
def test_every_rule_has_a_marked_test(game):
    rules = rules_of(game)

    assert rules
    assert sorted(rules - marked()) == []


def test_every_marked_rule_exists():
    assert sorted(marked().difference(*map(rules_of, BUNDLED))) == []


def test_only_a_mark_on_a_test_counts():
    source = """
pytestmark = pytest.mark.rule("A-0")

@pytest.mark.rule("A-1", "A-2")
@pytest.mark.parametrize("n", [pytest.param(1, marks=pytest.mark.rule("A-3"))])
def test_it(n): ...

# @pytest.mark.rule("A-4")
@pytest.mark.rule("A-5")
def helper(): ...
"""
    assert marks_in(source) == {"A-0", "A-1", "A-2", "A-3"}
