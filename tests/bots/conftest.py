import pytest

import driftdeck
from tests.support.commands import cli as cli


@pytest.fixture(params=driftdeck.game_names())
def game(request):
    return driftdeck.load(request.param)
