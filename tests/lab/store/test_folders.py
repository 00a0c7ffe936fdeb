"""`simulate --out`: what is kept, resuming, and replays."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import polars as pl
import psutil
import pytest

import driftdeck
from driftdeck.games import match_of, open_match
from driftdeck.lab.simulate import Run, simulate
from driftdeck.lab.store import writer
from driftdeck.lab.store.replays import record_in
from tests.support.playing import ROOT

FIXTURE = ROOT / "tests/fixtures/simulations/format-1-planet-plunder"
SMALL = "simulate planet-plunder --games 40 --seed 5"
LONG = "simulate spaceshipped --seed 5 --out run --json --games"


def table(folder):
    return pl.read_parquet(Path(folder) / "games-*.parquet").sort("number")


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def start(arguments, **options):
    line = [sys.executable, "-m", "driftdeck", *arguments.split()]
    return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def wait_for_a_part(process, folder):
    deadline = time.monotonic() + 120
    while not any(Path(folder).glob("games-*")):
        assert process.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.slow
@pytest.mark.parametrize("name", driftdeck.game_names())
def test_a_folder_holds_the_games_of_a_plain_run_and_replays_them(name, cli):
    players = driftdeck.load(name).players
    arguments = f"simulate {name} --games 4 --seed 3 --json --seats {','.join((['greedy', 'random'] * 3)[:players])}"

    assert cli(arguments, "--out run").json == cli(arguments).json

    row, record = table("run").row(3, named=True), record_in(Path("run"), 3)
    result = match_of(record).state.result()
    assert (record.seed, len(record.moves)) == (str(row["seed"]), row["decisions"])
    assert (result.scores, result.reason, result.capped) == (row["scores"], row["ending"], row["capped"])
    assert result.winners == [seat for seat, won in enumerate(row["won"]) if won]
    assert [seat.bot for seat in record.seats] == [["greedy", "random"][entrant % 2] for entrant in row["bots"]]
    assert cli("report run --json --skill-games 0").json["games"] == 4


def test_a_pack_with_none_of_a_thing_has_no_table_of_it(cli, pack):
    pack("bare", 'rows = "all"', titles="name,fame,objective\n")
    cli("simulate xia --seats greedy,greedy --games 1 --option round_limit=2 --pack bare --out run")

    assert {"outfits", "titles"} & set(cli("report run --json --skill-games 0").json["tables"]) == {"outfits"}


def test_one_worker_two_workers_and_a_run_with_holes_give_the_same_rows(cli, monkeypatch):
    one = cli(SMALL, "--json --out one").json
    assert cli(SMALL, "--json --out two --workers 2").json == one

    monkeypatch.setattr(writer, "PART_BYTES", 0)
    cli("simulate planet-plunder --games 25 --seed 5 --out holed")
    sorted(Path("holed").glob("games-*"))[1].unlink()
    resumed = cli("simulate planet-plunder --games 40 --json --out holed")  # with the folder's own seed

    assert "of the 40 games already" in resumed.err
    assert resumed.json == one
    assert table("one").equals(table("two"))
    assert table("one").equals(table("holed"))


@pytest.mark.slow
@pytest.mark.parametrize("accident", ["ctrl-c", "killed worker"])
def test_an_interrupted_run_keeps_what_finished_and_resumes(accident, cli):
    with start(f"{LONG} 100000000 --workers 2", start_new_session=True) as process:
        try:
            wait_for_a_part(process, "run")
            assert "Another simulation is writing" in cli(LONG, 100000000, status=2).err
            if accident == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)
            else:
                children = psutil.Process(process.pid).children()
                next(child for child in children if "spawn_main" in " ".join(child.cmdline())).kill()
            _, said = process.communicate(timeout=120)
        finally:
            process.kill()

    kept = table("run")["number"]
    assert process.returncode == (130 if accident == "ctrl-c" else 1)
    assert f"{len(kept):,} of 100,000,000 games are kept in run. The same command resumes." in said
    assert "Traceback" not in said

    games = kept.max() + 50  # so that the test need not play a hundred million
    manifest = Path("run/manifest.json")
    manifest.write_text(manifest.read_text().replace("100000000", str(games)))
    whole = simulate(Run(driftdeck.load("spaceshipped"), ["greedy"], games, 5))
    assert cli(LONG, games).json["digest"] == f"{whole.digest:016x}"


@pytest.mark.slow
def test_a_full_disk_loses_no_earlier_game(cli):
    cli(SMALL, "--out run")
    before = table("run")
    more = "simulate planet-plunder --games 400 --seed 5 --json --workers 1"

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    with start(
        f"{more} --out run", preexec_fn=fill_the_disk, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    ) as process:
        _, said = process.communicate(timeout=120)

    assert process.returncode == 1
    assert "cannot be written: File too large" in said
    assert table("run").head(40).equals(before)
    assert not list(Path("run").glob(".*"))
    assert cli(more, "--out run").json == cli(more).json


@pytest.mark.slow
@pytest.mark.parametrize(
    ("other", "message"),
    [
        ("simulate planet-plunder --games 40 --seed 6", "another seed"),
        ("simulate planet-plunder --games 39 --seed 5", "a run of 40 games"),
        (f"{SMALL} --seats greedy,random,random,random", "another line-up of bots"),
        (f"{SMALL} --option round_limit=9", "another set of options"),
        (f"{SMALL} --pack mine", "another pack"),
        ("simulate spaceshipped --games 40 --seed 5", "another game,"),
    ],
)
def test_a_folder_that_holds_another_run_is_refused(other, message, cli, pack):
    pack("mine", "target = 8")
    cli(SMALL, "--out run")
    before = contents("run")

    assert message in cli(other, "--out run", status=2).err
    assert contents("run") == before


def test_other_files_are_left_alone(cli, pack):
    pack("mine", "target = 8")

    assert "holds other files" in cli(SMALL, "--out mine", status=2).err
    assert "it is a file" in cli(SMALL, "--out mine/pack.toml", status=2).err
    assert "has no manifest.json" in cli("report mine", status=2).err
    assert contents("mine") == {"pack.toml": b"target = 8"}


@pytest.mark.slow
def test_a_game_that_raises_is_reported_with_its_seed_and_record(cli, race, data_folder):
    arguments = "simulate race --games 400 --seed 1 --option brittle=yes --json"
    plain, kept = cli(arguments, status=1), cli(arguments, "--out run", status=1).json

    rows = table("run")
    failed = rows.filter(pl.col("error").is_not_null())
    assert len(rows) == kept["games"] + kept["failed"] == 400
    assert len(failed) == kept["failed"] == plain.json["failed"] > 20
    assert plain.json["digest"] == kept["digest"]

    first = plain.json["failures"][0]
    assert (first["number"], int(first["seed"])) == failed.select("number", "seed").row(0)
    assert f"seed {first['seed']}" in plain.err
    assert Path(first["record"]).is_relative_to(data_folder)
    record = json.loads(Path(first["record"]).read_text())
    assert record == record_in(Path("run"), first["number"]).model_dump(mode="json")
    state = driftdeck.load("race", brittle=True).new(int(record["seed"]))
    for seat, notation in record["moves"]:
        state.apply(seat, state.parse(seat, notation))
    with pytest.raises(KeyError, match="bridge"):
        state.apply(state.to_act()[0], state.parse(0, first["move"]))

    assert f"{kept['failed']} games raised an error" in cli("report run").out.splitlines()[0]
    assert "<b>" not in Path("run/report.html").read_text()


def test_a_folder_of_the_first_format_still_opens(cli):
    report = cli("report", FIXTURE, "--json --skill-games 0").json
    story = cli("replay", FIXTURE, "--game 7 --json --save seven.json").json

    assert (report["games"], report["digest"]) == (12, "deb88456feb530f7")
    assert sum(row["use"]["count"] for row in report["tables"]["secret_planets"]["rows"]) == 12 * 3
    assert len(open_match(Path("seven.json")).moves) == story["moves"] == table(FIXTURE)["decisions"][7]
    assert "exists already" in cli("replay", FIXTURE, "--game 6 --save seven.json", status=2).err
    assert "run from 0 to 11" in cli("replay", FIXTURE, "--game 12", status=2).err
    assert "--game 0" in cli("replay", FIXTURE, status=2).err


def edit_manifest(**changes):
    path = Path("run/manifest.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def part():
    return next(Path("run").glob("games-*"))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda: edit_manifest(format=2), "Upgrade Driftdeck"),
        (lambda: edit_manifest(games=3), "is damaged"),
        (lambda: edit_manifest(seats=["greedy"] * 4), "belongs to another run"),
        (lambda: edit_manifest(seed=5), "seed: should be a valid string"),
        (lambda: Path("run/manifest.json").write_text("{"), "not valid JSON"),
        (lambda: part().write_bytes(part().read_bytes()[:900]), "is damaged"),
        (lambda: part().write_bytes(b""), "is damaged"),
        (lambda: pl.DataFrame({"number": [1]}).write_parquet(part()), "is damaged"),
        (lambda: shutil.copy(part(), "run/games-copy.parquet"), "and so does another file"),
        (lambda: part().unlink(), "holds no game yet"),
    ],
)
def test_a_damaged_folder_is_named(damage, message, cli):
    shutil.copytree(FIXTURE, "run")
    damage()

    assert message in cli("report run", status=2).err


def test_a_game_is_found_in_a_file_that_was_renamed(cli):
    shutil.copytree(FIXTURE, "run")
    part().rename("run/games-mine.parquet")

    assert record_in(Path("run"), 7) == record_in(FIXTURE, 7)


def test_a_replay_is_refused_if_the_manifest_no_longer_fits_its_moves(cli):
    shutil.copytree(FIXTURE, "run")
    edit_manifest(seed="2")

    assert "do not fit" in cli("replay run --game 0", status=2).err
