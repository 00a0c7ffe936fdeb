import json
import sys
from dataclasses import dataclass

import pytest

from driftdeck import games
from driftdeck.cli import main


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, which spares each test the loading of Polars and Matplotlib."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        words = [str(word) for each in arguments for word in (each.split() if isinstance(each, str) else [each])]
        if words[0] in ("simulate", "compare", "tune") and not {"--workers", "--cluster"} & set(words):
            words += ["--workers", "1"]
        monkeypatch.setattr(sys, "argv", ["driftdeck", *words])
        with pytest.raises(SystemExit) as exit:
            main()
        done = Done(exit.value.code or 0, *capsys.readouterr())
        assert done.status == status, done.err
        return done

    return run


@pytest.fixture
def race(monkeypatch):
    monkeypatch.setitem(games.BUNDLED, "race", "tests.lab.race:Race")
    yield
    games.find_box.cache_clear()
    games.bundled_pack.cache_clear()


@pytest.fixture
def pack(tmp_path):
    """Writes a pack of changes, and gives its name."""

    def write(name, settings="", **tables):
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.toml").write_text(settings, "utf-8")
        for table, text in tables.items():
            (tmp_path / name / f"{table}.csv").write_text(text, "utf-8")
        return name

    return write
