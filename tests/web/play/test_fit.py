"""Every table fits every screen: see `tests/support/fit.js` for what that means."""

import pytest

import driftdeck
from tests.support.fit import faults_of

FITTED = [
    ("xia", {"fame_target": 5}),
    ("planet-plunder", {}),
    ("spaceshipped", {}),
    ("space-bastards", {"players": 5}),
    ("dead-space", {"pack": "skirmish"}),
]


@pytest.mark.parametrize(("name", "set_up"), FITTED)
def test_the_table_fits_throughout_a_game(name, set_up, tab):
    assert faults_of(tab, driftdeck.load(name, **set_up)) == []
