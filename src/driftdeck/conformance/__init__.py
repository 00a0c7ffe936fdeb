"""The tests that every game must pass, for any package to run on its own. Provisional: they may grow stricter.

This is also a pytest plugin, which adds `--update-playthroughs`.
"""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType

import pytest

__all__ = ["suite"]

_TOPICS = [f"{__name__}.{topic}" for topic in ("state", "secrecy", "ending", "determinism", "table", "packs")]
pytest.register_assert_rewrite(*_TOPICS)


def suite(kits: Mapping[str, ModuleType]) -> type:
    """A class of tests for each named game and its kit. Give it a name that starts with `Test`.

    A test that takes `case` runs for every player count and variant, and one that takes `usual` once a game.
    """
    from driftdeck.conformance.cases import cases_of

    cases = [case for name, kit in kits.items() for case in cases_of(name, kit)]

    def pytest_generate_tests(self: object, metafunc: pytest.Metafunc) -> None:
        if "case" in metafunc.fixturenames:
            metafunc.parametrize("case", cases, ids=lambda case: case.id)
        else:
            metafunc.parametrize("usual", [case for case in cases if case.is_usual], ids=lambda case: case.name)

    tests = {
        name: staticmethod(test)
        for topic in _TOPICS
        for name, test in vars(import_module(topic)).items()
        if name.startswith("test_")
    }
    return type("Conformance", (), {**tests, "pytest_generate_tests": pytest_generate_tests})


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--update-playthroughs", action="store_true", help="Rewrite the recorded playthroughs.")
