import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import driftdeck
from driftdeck import BadInput
from driftdeck.engine.history.record import parse_record, read_record, record_text, write_record
from driftdeck.games import find_box, match_of, open_match
from tests.support.playing import ROOT, new_match, play_on
from tests.support.saved import holder_of, places

FIXTURES = ROOT / "tests/fixtures"
TEXT = (FIXTURES / "records/format-1-planet-plunder.json").read_text("utf-8")
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=5,
)


def edited(path, value):
    data = json.loads(TEXT)
    holder_of(data, path)[path[-1]] = value
    return json.dumps(data).encode()


def test_a_record_needs_nothing_beside_it(tmp_path):
    pack = shutil.copytree(find_box("planet-plunder").folder / "pack", tmp_path / "pack")
    (pack / "planets.csv").write_text((pack / "planets.csv").read_text().replace("Mars,3", "Red Rock,5"))
    match = play_on(new_match(driftdeck.load("planet-plunder", pack=pack)), until=lambda match: len(match.moves) == 40)
    write_record(tmp_path / "game.json", match.record())
    shutil.rmtree(pack)

    assert play_on(open_match(tmp_path / "game.json")).record() == play_on(match).record()
    assert "Red Rock" in (tmp_path / "game.json").read_text()


def test_resignations_replay_at_their_moment():
    match = new_match(driftdeck.load("planet-plunder", 3), kinds=["human"] * 3)
    match.commit(match.prepare_resignation(1, "greedy"))
    play_on(match, until=lambda match: len(match.moves) == 9)
    match.commit(match.prepare_resignation(0, None))
    replayed = match_of(parse_record(record_text(match.record()).encode()))

    assert (replayed.events, replayed.people()) == (match.events, [0, 2])


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"", "is empty"),
        (TEXT[:2000].encode(), r"is cut short: reading stopped at line \d+"),
        (b"hello", "not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"[" * 100_000, "too deeply nested"),
        (b'{"format": ' + b"9" * 5000 + b"}", "too long"),
        (b"[]", "no format version"),
        (edited(["format"], 2), "format version 2, and this Driftdeck reads up to 1"),
        (edited(["rules_version"], 2), "version 2 of the Planet Plunder rules.*Upgrade"),
        (edited(["game"], "chess"), "Unknown game 'chess'"),
        (edited(["seed"], 7), "seed: should be a valid string"),
        (edited(["seed"], "8"), r"Move \d+ of the record"),
        (edited(["options", "speed"], 1), "option 'speed'"),
        (edited(["pack", "planets", 0, "areas"], 0), r"pack: planets\[0\].areas"),
        (edited(["seats", 0, "name"], "\x1b[2J"), "control characters"),
        (edited(["moves", 4], [0]), "move 5: missing"),
        (edited(["moves", 4, 1], "warp \x1b"), r"Move 5 of the record, 'warp \\x1b'"),
        (edited(["moves", 0, 1], "just say no"), "Move 1 of the record.*PP-20"),
        (edited(["moves", 0, 0], 7), "Move 1 of the record.*no seat 7"),
        (edited(["moves"], json.loads(TEXT)["moves"][:30]), "after move 30, its last, play goes on"),
        (edited(["result", "scores", 0], 99), "result is not what its moves give"),
        (edited(["resignations"], [{"seat": 0, "after": -4, "bot": None}]), "fits nowhere"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_the_cause(raw, message):
    with pytest.raises(BadInput, match=message):
        match_of(parse_record(raw))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_windows_editor_opens(encoding):
    assert parse_record(TEXT.replace("\n", "\r\n").encode(encoding)) == parse_record(TEXT.encode())


def test_a_record_over_20_mb_is_refused(tmp_path):
    (tmp_path / "big.json").write_text(TEXT + " " * 20_000_000)

    with pytest.raises(BadInput, match="over 20 MB"):
        read_record(tmp_path / "big.json")


@given(st.sampled_from(places(json.loads(TEXT), 3)), JSON_VALUES)
def test_any_edit_is_played_or_refused_clearly(path, value):
    try:
        outcome = match_of(parse_record(edited(path, value))).over
    except BadInput as error:
        outcome = str(error).replace("\n", "").isprintable()

    assert outcome is True
