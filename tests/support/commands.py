"""The `driftdeck` command, in the test's own process."""

import json
import sys
from dataclasses import dataclass

import pytest

from driftdeck.cli import main


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def words_of(argument):
    return argument.split() if isinstance(argument, str) else argument if isinstance(argument, list) else [argument]


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, which spares each test the loading of Polars and Matplotlib.

    Text is split at its spaces, and a list is taken word for word.
    """
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        words = [str(word) for each in arguments for word in words_of(each)]
        plays_many = words[0] in ("simulate", "compare", "tune", "audit", "matchups", "arena")
        if plays_many and not {"--workers", "--cluster"} & set(words):
            words += ["--workers", "1"]
        monkeypatch.setattr(sys, "argv", ["driftdeck", *words])
        with pytest.raises(SystemExit) as exit:
            main()
        done = Done(exit.value.code or 0, *capsys.readouterr())
        assert done.status == status, done.err
        return done

    return run
