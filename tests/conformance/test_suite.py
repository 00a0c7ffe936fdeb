"""The suite that other packages run on their games, on ours."""

import pytest

from driftdeck.conformance import suite
from driftdeck.games import BUNDLED
from tests.support.playing import kit_named

KITS = {name: kit_named(name) for name in BUNDLED}

TestEveryGame = suite(KITS)


@pytest.mark.parametrize("name", KITS)
def test_our_kits_leave_no_test_to_be_skipped(name):
    assert {"check_components", "secrets", "reveals", "starved", "Witness", "showpiece"} <= set(dir(KITS[name]))
