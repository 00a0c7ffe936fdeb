import gzip
import re
from pathlib import Path

import pytest

from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.challenge import Star, parse_challenge
from driftdeck.engine.history.deal_numbers import spell_deal
from driftdeck.engine.history.record import parse_record
from driftdeck.games import BUNDLED, match_of
from driftdeck.people.alone.challenges import best_stars, challenges_of, opening_match
from driftdeck.tables.store.room import Room
from driftdeck.tables.store.tokens import holder_of
from tests.support.people import pack_with
from tests.support.playing import ROOT

GAME, NAME = "spaceshipped", "travel-light"
EXAMPLE = re.search(r"```toml\n(.*?)```", (ROOT / "docs/challenges.md").read_text("utf-8"), re.DOTALL)[1]


def solution(game, name):
    path = Path(__file__).with_name("records") / f"{game}-{name}.json.gz"
    return match_of(parse_record(gzip.decompress(path.read_bytes())))


@pytest.mark.parametrize("game", BUNDLED)
def test_a_stored_record_earns_every_star_of_each_challenge(game):
    assert len(challenges_of(game)) >= 5
    for name, challenge in challenges_of(game).items():
        start, won = opening_match(challenge).record(), solution(game, name)

        assert won.record().model_copy(update={"moves": won.moves[: len(start.moves)], "result": None}) == start
        assert challenge.goal().earned(won.state, won.moves) == [True] * 3, name


@pytest.mark.parametrize(
    ("met", "missed"),
    [
        (lambda it: {"score": it["score"]}, lambda it: {"score": it["score"] + 1}),
        (lambda it: {"lead": it["lead"]}, lambda it: {"lead": it["lead"] + 1}),
        (lambda it: {"by_round": it["round"]}, lambda it: {"by_round": it["round"] - 1}),
        (lambda it: {"at_least": {"Steal": 2}}, lambda it: {"at_least": {"ste": 1}}),
        (lambda it: {"at_most": {"steal mars": 1}}, lambda it: {"at_most": {"steal": 1}}),
    ],
)
def test_each_condition_is_met_exactly(met, missed):
    state, moves = solution("planet-plunder", "shields-up").state, ["steal mars from 1", "steal eris from 1"]
    own, *rivals = state.result().scores
    figures = {"score": own, "lead": own - max(rivals), "round": state.view(0)["round"]}

    assert Star(text="Met", win=True, **met(figures)).is_earned(state, 0, moves)
    assert not Star(text="Missed", **missed(figures)).is_earned(state, 0, moves)
    assert not Star(text="Lost", win=True).is_earned(state, 1, moves)


def test_no_star_counts_without_the_first():
    won, goal = solution(GAME, NAME), challenges_of(GAME)[NAME].goal()
    harder = goal.model_copy(update={"stars": [Star(text="Too much", score=3), *goal.stars[1:]]})

    assert harder.earned(won.state, won.moves) == [False] * 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("seed = 7", "seed = ", "not valid TOML.*line 5"),
        ("by_round", "by_rounds", r"star\[1\].by_rounds"),
        ("seed = 7", "seed = 7\nseat = 3", "must fit its 3 players"),
        ("seed = 7", 'seed = 7\nopening = ["0: dance"]', "Move 1 of the challenge's opening"),
        ('"casual"', '"python:os:getcwd"', "never imported"),
        ("seed = 7", 'seed = "soon"', "seed.*deal number must be"),
        ("steal = 0", "steel = 0", "Star 1 .*'steel'.*'steal'"),
        ('"casual"', '"human"', "must be bots"),
    ],
)
def test_a_bad_challenge_names_the_cause(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        opening_match(parse_challenge(EXAMPLE.replace(old, new).encode()))


def test_a_seed_may_be_spelt_as_a_table_shows_it():
    assert parse_challenge(EXAMPLE.replace("seed = 7", f'seed = "{spell_deal(7)}"').encode()).seed == 7


def test_a_designers_challenge_is_played_with_their_saved_pack(server):
    def sent():
        return server.http.post("/alone/challenges", content=f'pack = "Short"\n{EXAMPLE}'.encode("utf-16"))

    assert "Unknown pack 'Short'" in sent().text
    server.http.put("/library/planet-plunder?name=Short", json=pack_with(5)).raise_for_status()
    table = sent().json()["url"]

    assert "Win without a Steal." in server.http.get(table).text
    assert server.store.load(table.removeprefix("/t/")).record.pack["target"] == 5


def test_stars_are_shown_at_the_end_and_kept_and_the_challenge_begins_again(tab, server):
    tab.page.context.add_cookies([server.cookie | {"url": server.url}])
    page, won, holder = tab.open("/alone"), solution(GAME, NAME), holder_of(server.token)
    page.locator(f'[data-request$="name={NAME}"]').click()
    page.get_by_role("button", name="To the table").click()
    assert tab.wait_for_decision()

    nearly = opening_match(challenges_of(GAME)[NAME])
    nearly.follow(won.moves[:-1], [])
    room = Room.for_one_screen(holder, nearly.seats).but(practice=True, challenge=challenges_of(GAME)[NAME].goal(NAME))
    table = server.store.create(nearly.record(), room, [0])
    tab.open(f"/t/{table}")
    tab.wait_for_decision()
    tab.click_move(won.moves[-1][1])
    page.locator("#ending .stars .earned").nth(2).wait_for()
    page.locator("#ending").get_by_role("button", name="Try again").click()
    page.get_by_role("button", name="To the table").wait_for()

    again = server.store.load(page.url.rpartition("/")[2]).record
    assert (again.seed, again.moves) == (won.record().seed, [])
    assert best_stars(server.store, holder) == {(GAME, NAME): 3}
    listed = server.http.get("/lobby/live").json()["finished"]
    assert "Travel Light" in listed
    assert "3 of 3 stars" in listed
    assert tab.open("/alone").get_by_label("3 of 3 stars").count() == 1
