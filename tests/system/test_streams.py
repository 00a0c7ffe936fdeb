"""A command prints whatever it has, in whatever encoding its output takes."""

import io
import sys

import pytest

from driftdeck.cli import main


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(
    ("command", "shown"),
    [
        pytest.param(
            "compare planet-plunder --pack mine --games 30 --seed 1 --workers 1", " (-", marks=pytest.mark.slow
        ),
        ("pack show mine --game planet-plunder", r"\u706b"),
    ],
)
def test_a_command_prints_to_a_file_of_any_encoding(command, shown, encoding, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/pack.toml").write_text("target = 3")
    (tmp_path / "mine/planets.csv").write_text("name,areas,colour,look\n火星,3,#aa0000,rings\n", "utf-8")
    monkeypatch.setattr(sys, "argv", ["driftdeck", *command.split()])
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), encoding, write_through=True))
    with pytest.raises(SystemExit, match="0"):
        main()

    assert shown in written.getvalue().decode(encoding)
