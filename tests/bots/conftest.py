import pytest

import driftdeck


@pytest.fixture(params=driftdeck.game_names())
def game(request):
    return driftdeck.load(request.param)
