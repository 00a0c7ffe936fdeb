"""The ways that people write an army list, and lists that are no army."""

import json

import pytest

from driftdeck import BadInput
from driftdeck.engine.history.record import Seat
from driftdeck.engine.parts import parts_of
from driftdeck.games import bundled_pack
from driftdeck.games.dead_space.content.armies import list_text, read_army
from tests.games.dead_space.positions import load

BUNDLED = bundled_pack("dead-space").content
ODD_NAMES = ["X Wing", "X Militia", "Militia+", "Militia 9", "Total"]
ODD_CARDS = [BUNDLED.cards[0].model_copy(update={"name": name}) for name in ODD_NAMES]
CONTENT = BUNDLED.model_copy(update={"cards": [*BUNDLED.cards, *ODD_CARDS]})
LEGAL = list_text(read_army(BUNDLED.armies[0].cards, BUNDLED).copies)


def copies_in(text):
    army = read_army(text, CONTENT)
    assert not [problem for problem in army.problems if "no card called" in problem]
    return army.copies


@pytest.mark.rule("DS-8")
@pytest.mark.parametrize("name", ["Militia", "Lotus Mine", "X Wing", "X Militia", "Militia+"])
@pytest.mark.parametrize(
    "forms",
    [
        ["2 N", "2x N", "2 x N", "x2 N", "2\u00d7N", "2. N", "2) N", "- 2 N", "* 2x N", "\u2022 2 N", "7. 2 N"],
        ["N x2", "N 2", "N (2)", "N: 2", "N - 2", "N 2x", "N \u00d72", "- N (x2)", "1. N x2", "2 N // cheap"],
        ["2,N", "2;N", "2\tN", '"2","N"', "N,2", "N;2", "| 2 | N |", "1 N, 1 N", "1 N 1 N", "N; N"],
    ],
)
def test_a_count_is_read_wherever_it_is_written(name, forms):
    lines = [form.replace("N", name) for form in forms if (form, name) != ("2 x N", "Militia")]

    assert {line: copies_in(line) for line in lines} == {line: {name: 2} for line in lines}


def test_a_whole_name_wins_over_any_other_reading():
    assert copies_in("Militia 9\nTotal\n2 x Militia") == {"Militia 9": 1, "Total": 1, "X Militia": 2}
    assert read_army("2 x Militia", BUNDLED).copies == {"Militia": 2}


def test_headings_are_skipped_but_nothing_that_could_be_cards():
    assert copies_in("Rebels\n=====\ncount,name\nTroops (2):\n// cheap\n2 Militia\nTotal: 2 cards") == {"Militia": 2}
    for line in ("3 Troops", "Sideboard:", "Militai x2"):
        assert "no card called" in read_army(line, CONTENT).problems[0]


def test_huge_counts_are_added_up_and_never_dealt():
    review = parts_of(load()).presenter.builder().review("999999 Militia\n" * 1000)

    assert review.counts == {"militia": 999_999_000}
    assert "an army needs 30 to 40" in review.problems[0]


def test_a_list_that_is_too_long_is_not_read_or_edited():
    builder, text = parts_of(load()).presenter.builder(), "1 Militia\n" * 2001

    assert builder.edit(text, "militia", 1) == text
    assert builder.review(text).problems == ["The list is over 20,000 characters long."]
    with pytest.raises(BadInput, match="over 20,000 characters"):
        load().new(0, [text, None])


def test_half_an_emoji_is_refused_and_a_stored_one_can_be_written():
    with pytest.raises(BadInput, match="half of a character"):
        parts_of(load()).check_setup(0, LEGAL + "# \ud83d", "Your set-up")
    parts_of(load()).check_setup(0, LEGAL + "# \U0001f680", "Your set-up")
    assert "# \ufffd" in Seat(name="Ann", setup=LEGAL + "# \ud83d").model_dump_json()


def test_the_server_refuses_half_an_emoji(server):
    army = LEGAL + "# \ud83d"
    table = {"game": "dead-space", "seats": [{"kind": "human", "setup": army}, {"kind": "greedy"}]}

    for path, body in (("/tables", table), ("/setups/dead-space", {"text": army})):
        reply = server.http.post(path, content=json.dumps(body), headers={"content-type": "application/json"})
        assert (reply.status_code, "half of a character" in reply.text) == (422, True)
