import csv

import pytest

import driftdeck
from driftdeck.games import bundled_pack, open_pack
from driftdeck.lab.simulate import Run, simulate
from driftdeck.packs.layout import layout_of
from driftdeck.packs.writing import export
from tests.support.playing import command

every_game = pytest.mark.parametrize("name", driftdeck.game_names())


def digest(game):
    return simulate(Run(game, ["greedy"] + ["random"] * (game.players - 1), 10, seed=1)).digest


@every_game
@pytest.mark.parametrize("form", ["folder", "book.xlsx"])
def test_an_exported_pack_is_the_bundled_one(name, form, tmp_path):
    assert command("pack", "export", name, tmp_path / form).returncode == 0
    shown = command("pack", "show", tmp_path / form, "--json")

    assert (shown.stdout, shown.stderr) == (command("pack", "show", name, "--json").stdout, "")
    assert digest(driftdeck.load(name, pack=tmp_path / form)) == digest(driftdeck.load(name))


@every_game
def test_a_pack_in_capitals_with_semicolons_is_the_same_pack(name, tmp_path):
    bundled = bundled_pack(name)
    export(bundled.box, bundled.content, tmp_path)
    for path in tmp_path.glob("*.csv"):
        rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
        with path.open("w", encoding="utf-16", newline="") as file:
            csv.writer(file, delimiter=";").writerows([f" {cell.upper()} " for cell in row[::-1]] for row in rows)

    assert open_pack(tmp_path).content == bundled.content


@every_game
def test_every_setting_and_column_fits_a_cell_and_has_a_note(name):
    layout = layout_of(bundled_pack(name).box.content_model)
    columns = [
        *layout.settings.values(),
        *(each for table in layout.tables.values() for each in table.columns.values()),
    ]

    assert [each.name for each in columns if each.kind not in (int, bool, str) or not each.note] == []
    assert [each.name for each in columns if each.kind is int and each.highest is None and not each.choices] == []
    assert bundled_pack(name).notices == []
