"""What users of a release have stored still opens, whole. `tests.support.fixtures` adds the files of a new format."""

import json
import shutil
import sqlite3
from contextlib import closing

import polars as pl
import pytest

from driftdeck.cli.setups import read_setups
from driftdeck.engine.history import record as records
from driftdeck.engine.history.match import outcome_of
from driftdeck.engine.parts import parts_of
from driftdeck.games import BUNDLED, find_box, game_of, match_of, open_match, open_pack
from driftdeck.lab.analysis.report import report
from driftdeck.lab.store.replays import record_in
from driftdeck.packs.reading import Files
from tests.support.fixtures import FIXTURES, WRITERS, first_record
from tests.support.serving import Server


def kept(pattern):
    return pytest.mark.parametrize("path", sorted(FIXTURES.glob(pattern)), ids=lambda path: path.name)


def read(path):
    return json.loads(path.read_text("utf-8"))


def record_beside(path):
    """The record from which a file called `format-N-GAME` was made."""
    return first_record(path.stem.split("-", 2)[2])


def holds(whole, part):
    """Whether every value of `part` is in `whole`, which a later version may have given more keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_every_game_has_a_file_of_each_current_format():
    patterns = [f"records/format-{records.FORMAT}-{{}}.json", *WRITERS]
    wanted = [pattern.format(name) for pattern in patterns for name in BUNDLED]

    assert [name for name in wanted if not (FIXTURES / name).exists()] == []


@kept("records/*")
def test_a_record_replays_to_its_result(path):
    stored = read(path)
    del stored["format"]

    assert holds(open_match(path).record().model_dump(mode="json"), stored)


@kept("states/*")
def test_a_saved_state_plays_on_to_the_end_of_its_record(path):
    record, stored = record_beside(path), read(path)
    state = game_of(record).from_dict(stored)

    assert holds(state.to_dict()["position"], stored["position"])
    for seat, notation in record.moves[len(record.moves) // 2 :]:
        state.apply(seat, state.parse(seat, notation))
    assert outcome_of(state) == record.result


@kept("packs/format-*-*")
def test_an_exported_pack_has_the_content_of_its_record(path):
    record = record_beside(path)
    pack, alone = open_pack(path), Files(path.name, path).read(find_box(record.game, record.rules_version), None)

    assert (pack.box.name, pack.notices) == (record.game, [])
    assert pack.content == alone.content == parts_of(game_of(record)).content  # alone, no bundled value can fill a gap


@kept("packs/edited*")
def test_an_edited_pack_keeps_its_edits(path):
    expected = first_record("planet-plunder").pack | {"target": 7}
    expected["planets"][3]["name"] = "Ares"

    assert holds(open_pack(path).content.model_dump(mode="json"), expected)


@kept("simulations/*")
def test_a_simulation_is_reported_and_each_of_its_games_replays(path):
    manifest, rows = read(path / "manifest.json"), pl.read_parquet(path / "games-*.parquet").to_dicts()
    data = report(path, skill_games=0)

    assert data["games"] == manifest["games"] == len(rows)
    for measure in manifest["measures"]["counts"]:
        cells = [row[f"{measure['kind']}.{measure['key']}"] for row in rows]
        table = data["tables"][measure["key"]]["rows"]
        if measure["kind"] == "things":
            had = sum(count > 0 for game in cells for seat in game for count in seat)
            assert sum(row["use"]["count"] for row in table) == had
        elif measure["kind"] == "totals":
            assert [row["name"] for row in table] == measure["names"]
        else:
            assert table
    for row in rows:
        record = record_in(path, row["number"])  # which plays the stored moves, and checks their digest
        assert (record.seed, len(record.moves)) == (str(row["seed"]), row["decisions"])
        assert record.result.winners == [seat for seat, won in enumerate(row["won"]) if won]
        assert (record.result.scores, record.result.reason) == (row["scores"], row["ending"])


@kept("armies/*")
def test_an_army_list_deals_the_army_of_its_record(path):
    record = first_record("dead-space")
    game, setups = game_of(record), [record.seats[0].setup, None]

    assert game.new(1, read_setups(game, [f"0={path}"])).to_dict() == game.new(1, setups).to_dict()


@kept("database-1.sqlite3")
def test_every_row_of_a_database_is_served(path, tmp_path):
    with closing(sqlite3.connect(shutil.copy(path, tmp_path / "as-it-was"))) as old:
        deals = old.execute("SELECT id, game, seed, options, pack, room, progress FROM tables, deals WHERE id=table_id")
        deals = deals.fetchall()
        moves = old.execute("SELECT table_id, seat, notation FROM moves ORDER BY number").fetchall()
        notes = old.execute("SELECT table_id, text, name, seat FROM notes ORDER BY revision").fetchall()

    with Server(shutil.copy(path, tmp_path)) as server:
        for table, game, seed, *texts in deals:
            options, pack, room, progress = map(json.loads, texts)
            record = match_of(server.store.load(table).record).record().model_dump(mode="json")
            now = server.http.get(f"/api/tables/{table}").json()

            assert holds(record, {"game": game, "seed": seed, "options": options, "pack": pack, "seats": room["seats"]})
            assert (record["result"], record["resignations"]) == (progress["result"], progress["resignations"])
            assert record["moves"] == [move for where, *move in moves if where == table]
            assert [[line[key] for key in ("text", "name", "seat")] for line in now["chat"]] == [
                note for where, *note in notes if where == table
            ]
            assert now["to_act"] == progress["to_act"]
    assert len(deals) == 3
