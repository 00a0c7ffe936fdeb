import pytest

from driftdeck.tables.coach.coaching import Budget
from tests.support.serving import Server

AMPLE = 1e6  # seconds, so that only the effort limits the work, and answers repeat
SLIGHT = 0.002


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach") / "tables.sqlite3", public=True) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """A public server, whose workers start only once."""
    shared_server.tables.coach.budget = Budget(AMPLE, AMPLE, SLIGHT)
    return shared_server
