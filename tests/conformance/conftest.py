"""Every test in this folder runs for every registered game, at every player count."""

import pytest

import driftdeck
from driftdeck.games import find_box
from tests.support.playing import kit_of


def set_ups():
    """Each player count, then each variant of the game's kit at its usual count."""
    for name in driftdeck.game_names():
        for players in find_box(name).player_counts:
            yield pytest.param((name, players, {}), id=f"{name}-{players}")
        for options in kit_of(driftdeck.load(name)).VARIANTS:
            yield pytest.param((name, None, options), id="-".join([name, *(f"{k}={v}" for k, v in options.items())]))


@pytest.fixture(params=list(set_ups()))
def game(request):
    name, players, options = request.param
    return driftdeck.load(name, players, **options)


@pytest.fixture
def kit(game):
    return kit_of(game)
