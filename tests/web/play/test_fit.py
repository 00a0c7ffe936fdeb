"""Every table fits every screen: see `tests/support/fit.js` for what that means."""

import pytest

import driftdeck
from tests.support.fit import MOMENTS, faults_of

FITTED = [
    ("xia", {"fame_target": 5}),
    ("planet-plunder", {}),
    ("spaceshipped", {}),
    ("space-bastards", {"players": 5}),
    ("dead-space", {"pack": "skirmish"}),
]


@pytest.mark.parametrize(("name", "set_up"), FITTED)
@pytest.mark.parametrize("count", [MOMENTS // 2, MOMENTS], ids=["briefly", "closely"])
def test_the_table_fits_throughout_a_game(name, set_up, count, tab):
    assert faults_of(tab, driftdeck.load(name, **set_up), count=count) == []
