"""The main path once more, in a second browser."""

import pytest

from driftdeck.games import BUNDLED
from tests.support import firefox as driver

pytestmark = pytest.mark.skipif(not driver.PROGRAM, reason="Firefox is not installed")

DECISION = "document.body.dataset.decision"
ENDED = "!!document.querySelector('#ending[open]')"


@pytest.fixture
def firefox(tmp_path):
    with driver.launch(tmp_path / "profile") as tab:
        yield tab


def test_each_game_opens_from_the_lobby_and_one_is_played_to_its_end(firefox, server):
    for name in BUNDLED:
        firefox.open(server.url)
        firefox.click(f'[data-play-now="{name}"]')
        firefox.wait_for(DECISION)

    table = server.new_table("planet-plunder", ["human", "greedy", "greedy"], options={"round_limit": 2}, seed="1")
    firefox.open(server.url + table)
    while firefox.wait_for(f"{ENDED} || {DECISION}") is not True:
        firefox.click("#ending[open] h2", "[data-go-ahead]", ".lit[data-pick]", "[data-move]")
        firefox.wait_for("!document.body.ariaBusy")

    record = server.store.load(table.rpartition("/")[2]).record
    assert record.result is not None
    assert len({move.split()[0] for seat, move in record.moves if seat == 0}) > 2
    assert firefox.problems == []
