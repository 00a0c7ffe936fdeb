"""The suite that other packages run on their games, on ours."""

import pytest

from driftdeck.conformance import suite
from driftdeck.games import BUNDLED
from tests.support.playing import kit_named

KITS = {name: kit_named(name) for name in BUNDLED}

TestEveryGame = suite(KITS)

# The other tests play too many games for the quick loop.
QUICK = (
    "test_notation_round_trips",
    "test_the_recorded_playthrough_is_unchanged",
    "test_hidden_things_vary_across_samples",
    "test_a_game_with_no_option_set_ends",
    "test_every_setting_and_column_fits_a_cell_and_has_a_note",
)
for name in vars(TestEveryGame):
    if name.startswith("test_") and name not in QUICK:
        pytest.mark.slow(getattr(TestEveryGame, name))


@pytest.mark.parametrize("name", KITS)
def test_our_kits_leave_no_test_to_be_skipped(name):
    assert {"check_components", "secrets", "reveals", "starved", "Witness", "showpiece"} <= set(dir(KITS[name]))
