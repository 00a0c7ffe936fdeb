"""What spreadsheets and scripts really save, and how a pack's limits and text are shown."""

import io

import pytest
import xlsxwriter

from driftdeck import BadInput
from driftdeck.games import bundled_pack, changes_in, open_pack, read_pack
from driftdeck.packs.reading import Files
from driftdeck.packs.writing import folder_files
from tests.packs.test_files import zipped
from tests.support.playing import command

MARS = "name,areas\nMars,4\n"


def planets_workbook(fill):
    raw = io.BytesIO()
    with xlsxwriter.Workbook(raw, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("planets")
        sheet.merge_range("A1:B1", "Our planets")
        sheet.write_row("A2", ["name", "areas"])
        sheet.write_column("A3", ["Mars", "Venus", "Earth"])
        fill(sheet)
    return raw.getvalue()


def areas(raw, name="The file"):
    planets = {planet.name: planet.areas for planet in read_pack(Files(name, raw), None).content.planets}
    return [planets[name] for name in ("Mars", "Venus", "Earth")]


def test_a_merged_cell_gives_its_value_to_every_row():
    assert areas(planets_workbook(lambda sheet: sheet.merge_range("B3:B5", 7))) == [7, 7, 7]


def test_a_formula_that_a_script_left_at_zero_has_no_result():
    with pytest.raises(BadInput, match="row 3, column areas: is a formula with no saved result"):
        areas(planets_workbook(lambda sheet: sheet.write_formula("B3", "=2*3")))
    assert areas(planets_workbook(lambda sheet: sheet.write_formula("B3", "=2*3", None, 6)))[0] == 6


def test_a_formula_that_a_spreadsheet_worked_out_as_zero_is_zero():
    raw = io.BytesIO()
    with xlsxwriter.Workbook(raw, {"in_memory": True}) as workbook:
        workbook.calc_on_load = False
        sheet = workbook.add_worksheet("actions")
        sheet.write_row("A1", ["card", "count"])
        sheet.write_row("A2", ["Shield", "=1-1"])

    assert read_pack(Files("The file", raw.getvalue()), None).content.actions[0].count == 0


def test_floating_point_noise_is_no_fraction():
    noisy = [7.000000000000001, 5.999999999999999, "8.000000000000002"]

    assert areas(planets_workbook(lambda sheet: sheet.write_column("B3", noisy))) == [7, 6, 8]
    with pytest.raises(BadInput, match="whole number"):
        areas(planets_workbook(lambda sheet: sheet.write("B3", 7.0001)))


def test_a_line_break_in_a_cell_is_read_and_an_open_quotation_is_not():
    assert areas(b'name,areas,look\nMars,7,"\n"\nVenus,6,"rings\n"', "planets.csv")[:2] == [7, 6]
    with pytest.raises(BadInput, match="row 2: a quotation mark opens here"):
        read_pack(Files("planets.csv", b'name,areas\nMars,"7\nVenus,6\n'), "planet-plunder")


@pytest.mark.parametrize("name", ["planets.csv", "Ideas - Planets (1).CSV"])
def test_a_lone_table_is_a_pack_whose_columns_show_its_game(tmp_path, name):
    (tmp_path / name).write_text(MARS)

    for pack in (open_pack(tmp_path / name), read_pack(Files(name, MARS.encode()), "planet-plunder")):
        assert changes_in(pack.box, pack.content) == ["planets: Mars, areas is 4, not 3"]


def test_a_table_that_fits_two_games_asks_which():
    with pytest.raises(BadInput, match=r"which game it is for.*: planet-plunder, space-bastards\."):
        read_pack(Files("The file", zipped({"planets.csv": "name\nMars"})), None)


def test_a_table_is_not_read_without_the_settings_beside_it(tmp_path):
    (tmp_path / "planets.csv").write_text(MARS)
    (tmp_path / "pack.toml").write_text("target = 9")

    with pytest.raises(BadInput, match="Name the folder"):
        open_pack(tmp_path / "planets.csv")


def test_like_notes_are_summed_up_and_the_limit_is_in_the_notes(read, bundled):
    rows = "".join(f"World {number},3,#aaaaaa,rings\n" for number in range(20))

    with pytest.raises(BadInput, match=r"at most 24 entries, not 32\. That counts the bundled rows") as refusal:
        read({"planets.csv": "name,areas,colour,look\n" + rows})
    assert str(refusal.value).count("Note:") == 4
    assert "planets.csv: and 17 more notes like these." in str(refusal.value)
    notes = " ".join(folder_files(bundled.box, bundled.content)["notes.txt"].decode().split())
    assert "From 4 to 24 rows." in notes
    assert "At most 40 characters." in notes


@pytest.mark.parametrize(
    ("game", "table", "column"), [("xia", "missions", "story"), ("dead-space", "factions", "style")]
)
def test_escape_codes_are_shown_and_not_obeyed(tmp_path, game, table, column):
    name = getattr(bundled_pack(game).content, table)[0].name
    (tmp_path / f"{table}.csv").write_text(f"name,{column}\n{name},\x1b[2J\x9b1mRED\n", "utf-8")

    shown = command("pack", "show", tmp_path).stdout

    assert r"\x1b[2J\x9b1mRED" in shown
    assert not {"\x1b", "\x9b"} & set(shown)


def test_files_copied_with_their_code_fences_are_read(read):
    pack = read({"planets.csv": f"```csv\n{MARS}```\n", "pack.toml": "```toml\ntarget = 9\n```\n"})

    assert (pack.content.target, pack.content.planets[3].areas, pack.notices) == (9, 4, [])
