import pytest

from driftdeck import games
from tests.support.commands import cli as cli


@pytest.fixture
def race(monkeypatch):
    monkeypatch.setitem(games.BUNDLED, "race", "tests.lab.race:Race")
    yield
    games._newest_box.cache_clear()
    games._bundled_pack.cache_clear()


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
