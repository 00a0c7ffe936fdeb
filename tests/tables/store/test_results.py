"""The results that the lobby keeps, on both databases."""

import re

import driftdeck
from driftdeck.engine.history.record import Outcome, Resignation
from driftdeck.tables.store.room import Progress, Room
from driftdeck.tables.store.storage import Change
from driftdeck.tables.store.tokens import holder_of, new_token
from driftdeck.web.pages.history import FINISHED_A_PAGE
from tests.support.party import GAME, Party
from tests.support.playing import new_match, play_on
from tests.support.serving import cookie


class Player:
    """A browser of its own at a shared server."""

    def __init__(self, server, token=None):
        self.server, self.token = server, token or new_token()

    def request(self, method, path, **more):
        return self.server.http.request(method, path, headers=cookie(self.token), **more).raise_for_status()

    def results(self):
        lists = re.findall(r'aria-label="Your results">(.*?)</ul>', self.request("GET", "/").text)
        return [f"{level} {record}" for level, record in re.findall(r"<b>(.*?)</b> (.*?)</li>", "".join(lists))]

    def finish(self, kinds, winners, game=GAME, score=0, resigned=False, **room):
        """Stores a game's end, as a table does."""
        match, store = new_match(driftdeck.load(game, len(kinds)), 1, kinds), self.server.store
        room = Room.for_one_screen(holder_of(self.token), match.seats, "normal").but(**room)
        table = store.create(match.record(), room, [0])
        end = Progress(
            questions=[0] * len(kinds),
            to_act=[],
            move_count=0,
            resignations=[Resignation(seat=0, after=0, bot="greedy")] * resigned,
            result=Outcome(winners=winners, scores=[score] * len(kinds), reason="", capped=False),
        )
        store.write(table, 0, Change(end, False))
        store.write(table, 1, Change(end, False))  # such as a change of pace afterwards
        return table

    def resign(self, table, then):
        with self.server.socket(table, token=self.token) as socket:
            assert "error" not in socket.ask(type="resign", decision=socket.frame["decision"], then=then)


def test_each_game_counts_once_at_its_level_and_outlives_its_table(online):
    player = Player(online)
    tables = [
        player.finish(["human", "search", "search:seconds=1"], [0]),
        player.finish(["search", "human", "search"], [0]),
        player.finish(["human", "casual", "casual"], [0, 1]),
        player.finish(["human", "casual", "casual"], [0, 1, 2]),  # a draw
        player.finish(["human", "greedy", "greedy"], [0], resigned=True),  # the bot that took over won
        player.finish(["human", "random", "search"], [0]),
        player.finish(["human", "human", "search"], [0]),
        player.finish(["human", "greedy", "greedy"], [0], practice=True),
        player.finish(["greedy"] * 3, [0]),
        player.finish(["human"], [0], "spaceshipped", score=2),
        player.finish(["human"], [], "spaceshipped", score=1),
        player.finish(["human"], [0], "spaceshipped", score=3, resigned=True),
    ]
    for table in tables:
        online.store.delete(table)

    assert player.results() == [
        "Easy won 1 of 2",
        "Normal won 0 of 1",
        "Hard won 1 of 2",
        "Mixed bots won 1 of 1",
        "At one screen played 1",
        "Solo won 1 of 3, best score 2",
    ]
    assert Player(online).results() == []


def test_resigning_is_a_loss_at_once_and_friends_have_their_own_results(online):
    party = Party.seated(online)
    ada, bo, cy = (Player(online, party.tokens[seat]) for seat in range(3))
    ada.resign(party.page, "bot")
    assert (ada.results(), bo.results()) == (["Friends online won 0 of 1"], [])

    bo.resign(party.page, "end")
    assert 2 in party.stored().result.winners
    assert [each.results() for each in (ada, bo, cy)] == [[f"Friends online won {won} of 1"] for won in (0, 0, 1)]


def test_records_and_branches_do_not_count_but_their_rematches_do(online):
    player, game, kinds = Player(online), driftdeck.load(GAME, 3), ["human", "greedy", "greedy"]

    def upload(match):
        return player.request("POST", "/records", json=match.record().model_dump(mode="json")).json()["url"]

    finished = upload(play_on(new_match(game, 1, kinds)))
    player.resign(upload(new_match(game, 1, kinds)).removesuffix("/replay"), "end")
    player.resign(player.request("POST", f"{finished}/branch?at=0&seat=0").json()["url"], "end")
    assert player.results() == []

    alone = upload(new_match(driftdeck.load("spaceshipped"), 1, ["human"])).removesuffix("/replay")
    player.resign(player.request("POST", f"{alone}/rematch").json()["url"], "end")
    assert player.results() == ["Solo won 0 of 1"]


def test_every_browser_has_a_local_servers_results(server):
    Player(server).finish(["human", "greedy", "greedy"], [0])

    assert Player(server).results() == ["Normal won 1 of 1"]


def test_the_lobby_lists_one_page_of_finished_games(online):
    player = Player(online)
    tables = [player.finish(["human"], [0], "spaceshipped") for _ in range(2 * FINISHED_A_PAGE + 1)]
    pages = [player.request("GET", f"/?finished={number}").text for number in (1, 2, 3)]
    listed = [re.findall(r'href="/t/([^"]+)">Open', page) for page in pages]

    assert [table for page in listed for table in page] == tables[::-1]
    assert [(len(each), "Older" in page) for each, page in zip(listed, pages, strict=True)] == [
        (FINISHED_A_PAGE, True),
        (FINISHED_A_PAGE, True),
        (1, False),
    ]
