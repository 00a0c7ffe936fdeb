"""A game's content goes to a spreadsheet and back unchanged."""

import csv
from pathlib import Path

import pytest
from typer.testing import CliRunner

from driftdeck.cli.app import app
from driftdeck.conformance.cases import Case
from driftdeck.engine.parts import parts_of
from driftdeck.games import bundled_pack, load, open_pack
from driftdeck.lab.simulate import Run, simulate
from driftdeck.packs.layout import layout_of
from driftdeck.packs.writing import export


def _digest(case: Case, pack: Path | None) -> int:
    game = load(case.name, **{**case.settings, "pack": pack})
    return simulate(Run(game, ["greedy"] + ["random"] * (game.players - 1), 10, seed=1)).digest


def _pack_command(*arguments: object) -> tuple[str, str]:
    done = CliRunner().invoke(app, ["pack", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout, done.stderr


@pytest.mark.parametrize("form", ["folder", "book.xlsx"])
def test_an_exported_pack_is_the_bundled_one(usual: Case, form: str, tmp_path: Path) -> None:
    _pack_command("export", usual.name, tmp_path / form)
    bundled, _ = _pack_command("show", usual.name, "--json")

    assert bundled
    assert _pack_command("show", tmp_path / form, "--json") == (bundled, "")
    assert _digest(usual, tmp_path / form) == _digest(usual, None)


def test_a_pack_in_capitals_with_semicolons_is_the_same_pack(usual: Case, tmp_path: Path) -> None:
    bundled = bundled_pack(usual.name)
    export(bundled.box, bundled.content, tmp_path)
    for path in tmp_path.glob("*.csv"):
        rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
        prose = rows[0].index("text") if "text" in rows[0] else None  # which is shown as it is written
        rows = [[cell if column == prose else cell.upper() for column, cell in enumerate(row)] for row in rows]
        with path.open("w", encoding="utf-16", newline="") as file:
            csv.writer(file, delimiter=";").writerows([f" {cell} " for cell in row[::-1]] for row in rows)

    assert open_pack(tmp_path).content == bundled.content


def test_every_setting_and_column_fits_a_cell_and_has_a_note(usual: Case) -> None:
    layout = layout_of(parts_of(usual.game).box.content_model)
    columns = [
        *layout.settings.values(),
        *(each for table in layout.tables.values() for each in table.columns.values()),
    ]

    assert [each.name for each in columns if each.kind not in (int, bool, str) or not each.note] == []
    assert [each.name for each in columns if each.kind is int and each.highest is None and not each.choices] == []
    assert bundled_pack(usual.name).notices == []
