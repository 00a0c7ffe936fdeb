"""No page gives two things one id."""

import re
from collections import Counter

import pytest

import driftdeck
from tests.support.party import Party
from tests.support.playing import kit_of


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_every_id_on_a_page_is_unique(name, server):
    game = driftdeck.load(name)
    match, _ = kit_of(game).showpiece(game)
    table, online = server.table_of(match), Party.at(server, match).page
    waiting = Party.invited(server, ["human"] * game.players, name).page
    for path in (
        "/",
        f"/rules/{name}",
        f"/workshop?game={name}",
        table,
        f"{table}/replay",
        f"{table}/review",
        online,
        waiting,
    ):
        ids = Counter(re.findall(r'<[^<>]*\sid="([^"]*)"', server.http.get(path).text))
        assert [each for each, count in ids.items() if count > 1] == [], path
