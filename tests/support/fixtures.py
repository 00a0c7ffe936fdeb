"""Adds the missing files to tests/fixtures, and replaces none: python -m tests.support.fixtures

A kept file stands for what users of a release have, so it never changes. A new format version gets new files, which are
made from each game's first record. They thus do not depend on the bundled packs.
"""

import json
import sqlite3
import zipfile
from contextlib import closing

from driftdeck.engine import saving
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import read_record
from driftdeck.engine.parts import parts_of
from driftdeck.games import BUNDLED, game_of
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner
from driftdeck.lab.store import manifest
from driftdeck.lab.store.writer import open_writer
from driftdeck.packs import layout
from driftdeck.packs.writing import export, folder_files
from tests.support.party import GAME
from tests.support.people import Browser, pack_with, resign
from tests.support.playing import ROOT
from tests.support.serving import Server

FIXTURES = ROOT / "tests/fixtures"
DATABASE = FIXTURES / "database-2.sqlite3"
TOKENS = {"Ada": "a" * 43, "Bo": "b" * 43, "": "p" * 43}


def first_record(name):
    return read_record(FIXTURES / f"records/format-1-{name}.json")


def write_state(path, game, record):
    state = Match.replay(game, record, len(record.moves) // 2).state
    path.write_text(json.dumps(state.to_dict()) + "\n", "utf-8")


def write_workbook(path, game, record):
    export(parts_of(game).box, parts_of(game).content, path)


def write_zipped_folder(path, game, record):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, raw in folder_files(parts_of(game).box, parts_of(game).content).items():
            archive.writestr(name, raw)


def write_simulation(path, game, record):
    with open_writer(Run(game, ["greedy"] * game.players, 2, 1, [seat.setup for seat in record.seats]), path) as writer:
        writer.finish(Runner(), lambda games: None)


def write_database(path):
    """Ada has removed her first device. Her group has finished one game, and begun the next with a clock."""
    with Server(path, public=True) as server:
        server.pauses |= dict.fromkeys(server.pauses, 3600)  # so that no bot moves
        ada, bo, phone = (Browser(server, name, token) for name, token in TOKENS.items())
        phone.join(ada).raise_for_status()
        ada.do(f"PUT /library/{GAME}?name=Short", **pack_with(5))
        ada.do("PUT /lists/dead-space", name="Rush", text="4 Militia")
        group = ada.start_group(bo)
        resign(ada.invite(bo, group=group[3:], clock={"bank": 9e6, "gain": 0, "most": 9e6}), 1)
        ada.do(f"POST {group}/next")
        phone.remove(ada).raise_for_status()
    with closing(sqlite3.connect(path)) as file:
        file.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM")


WRITERS = {
    f"states/format-{saving.FORMAT}-{{}}.json": write_state,
    f"packs/format-{layout.FORMAT}-{{}}.xlsx": write_workbook,
    f"packs/format-{layout.FORMAT}-{{}}.zip": write_zipped_folder,
    f"simulations/format-{manifest.FORMAT}-{{}}": write_simulation,
}

if __name__ == "__main__":
    if not DATABASE.exists():
        write_database(DATABASE)
    for name in BUNDLED:
        record = first_record(name)
        for pattern, write in WRITERS.items():
            if not (path := FIXTURES / pattern.format(name)).exists():
                path.parent.mkdir(exist_ok=True)
                write(path, game_of(record), record)
                print(f"Wrote {path}")
