"""Workbooks, zipped folders, the pack commands and the lobby's upload."""

import csv
import io
import json
import zipfile

import openpyxl
import pytest
from playwright.sync_api import expect

from driftdeck import BadInput
from driftdeck.games import open_pack, read_pack
from driftdeck.packs.reading import Files
from driftdeck.packs.writing import export, workbook_bytes
from tests.support.browser import PATIENCE_MS
from tests.support.playing import command

GAME = "planet-plunder"


def zipped(files):
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return raw.getvalue()


def edited_workbook(pack, edit):
    workbook, raw = openpyxl.load_workbook(io.BytesIO(workbook_bytes(pack.box, pack.content))), io.BytesIO()
    edit(workbook)
    workbook.save(raw)
    return raw.getvalue()


def uploaded(raw):
    return read_pack(Files("The file", raw), None)


def test_an_untidy_workbook_reads_as_the_clean_one(bundled):
    def untidy(workbook):
        sheet = workbook["planets"]
        sheet["B2"], sheet["E1"], sheet["E2"] = "3,0", "Ideas", "bigger?"
        sheet.insert_rows(1, 2)
        sheet.insert_cols(1)
        sheet["A1"] = "Planets"
        sheet.title = "PLANETS "
        workbook.create_sheet("Sheet1", 0)

    assert uploaded(edited_workbook(bundled, untidy)).content == bundled.content


def test_a_workbooks_mistakes_name_sheet_row_and_column(bundled):
    def spoil(workbook):
        workbook["planets"]["B5"], workbook["pack"]["A5"] = 2.5, "startng_hand"

    with pytest.raises(BadInput, match=r"(?s)'pack', row 5.*'starting_hand'.*sheet 'planets', row 5, column areas"):
        uploaded(edited_workbook(bundled, spoil))


@pytest.mark.parametrize(("cell", "cause"), [("#DIV/0!", "formula's error"), ("=1+1", "no saved result")])
def test_a_cell_with_no_value_is_not_taken_for_an_empty_one(bundled, cell, cause):
    def spoil(workbook):
        workbook["pack"]["B4"], workbook["planets"]["B5"] = "changes", cell

    with pytest.raises(BadInput, match=f"sheet 'planets', row 5, column areas: .*{cause}"):
        uploaded(edited_workbook(bundled, spoil))


def test_a_zipped_folder_is_found_among_clutter(files, bundled):
    clutter = {"__MACOSX/mine/._pack.toml": b"\0\5", "mine/.DS_Store": b"\0"}

    assert uploaded(zipped({f"mine/{name}": text for name, text in files.items()} | clutter)).content == bundled.content


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda pack: b"name,areas", "neither an .xlsx workbook nor a zipped folder"),
        (lambda pack: workbook_bytes(pack.box, pack.content)[:-99], "is damaged"),
        (lambda pack: zipped({"xl/workbook.xml": "<"}), "damaged workbook"),
        (lambda pack: b"\xd0\xcf\x11\xe0....", "old .xls"),
        (lambda pack: b"x" * 5_000_001, "over 5 MB"),
        (lambda pack: zipped({"planets.csv": b" " * 50_000_001}), "unpacks to over 50 MB"),
        (lambda pack: zipped({"a/pack.toml": "", "b/pack.toml": ""}), "holds 2"),
        (lambda pack: zipped({"pack.toml": "format = 1"}), "does not say which game"),
        (lambda pack: edited_workbook(pack, lambda book: book["planets"].cell(1_000_000, 16_000, "x")), "far outside"),
    ],
)
def test_a_bad_upload_names_the_cause(bundled, make, message):
    with pytest.raises(BadInput, match=message):
        uploaded(make(bundled))


@pytest.mark.slow
def test_names_stay_text_in_workbooks_csvs_and_terminals(files, read, tmp_path):
    names = ["=1+1", "<b>x</b>", "[red]y[/]"]
    for old, new in zip(["Mercury", "Venus", "Earth"], names, strict=True):
        files["planets.csv"] = files["planets.csv"].replace(old, new)
    pack = read(files)
    export(pack.box, pack.content, tmp_path / "again")
    export(pack.box, pack.content, tmp_path / "again.xlsx")

    cell = openpyxl.load_workbook(tmp_path / "again.xlsx")["planets"]["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert list(csv.reader((tmp_path / "again/planets.csv").read_text().splitlines()))[1][0] == "'=1+1"
    assert open_pack(tmp_path / "again").content == open_pack(tmp_path / "again.xlsx").content == pack.content
    assert all(name in command("pack", "show", tmp_path / "again").stdout for name in names)


@pytest.mark.slow
def test_export_replaces_nothing(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    done = command("pack", "export", GAME, tmp_path)

    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (2, ["mine.txt"])
    assert "exists already" in done.stderr


@pytest.mark.slow
def test_check_says_what_changed_and_plays(tmp_path):
    (tmp_path / "planets.csv").write_text("name,areas\nMars,5")
    assert "'Mars' is not in the bundled pack" in command("pack", "check", tmp_path, "--game", "space-bastards").stderr
    results = json.loads(command("pack", "check", tmp_path, "--json").stdout)

    assert (results["game"], results["changes"]) == (GAME, ["planets: Mars, areas is 5, not 3"])
    assert results["games"] > 0


def test_the_lobby_takes_a_pack_and_its_names_stay_text(tab, server, files, tmp_path):
    files["planets.csv"] = "name,areas,colour,look\n" + "".join(f"<b>x{n}</b>,9,#ff0000,moon\n" for n in range(4))
    (tmp_path / "good.zip").write_bytes(zipped(files))
    (tmp_path / "bad.zip").write_bytes(zipped({"planets.csv": "name,areas\nMars,lots"}))
    page = tab.open("/")
    page.locator(f'[data-open="set-up-{GAME}"]').click()
    form = page.locator(f'form[data-game="{GAME}"]')

    form.locator("[data-pack]").set_input_files(tmp_path / "bad.zip")
    expect(form.locator("[data-problem]")).to_contain_text("planets.csv, row 2, column areas")
    form.get_by_role("button", name="Start the game").click()
    expect(form.locator("[data-problem]")).to_contain_text("Upload it again")
    tab.problems[:] = [problem for problem in tab.problems if "422" not in problem]

    (tmp_path / "planets.csv").write_text("name,areas\nMars,4")
    form.locator("[data-pack]").set_input_files(tmp_path / "planets.csv")
    expect(form.locator("[data-changes]")).to_contain_text("Mars, areas is 4")

    form.locator("[data-pack]").set_input_files(tmp_path / "good.zip")
    expect(form.locator("[data-changes]")).to_contain_text("<b>x0</b> is added")
    form.get_by_role("button", name="Start the game").click()
    tab.wait_for_decision()
    server.restart()  # the pack is nowhere but in the stored game
    page.reload()

    expect(page.locator(".pp-secret")).to_contain_text("<b>x")
    tab.problems[:] = [problem for problem in tab.problems if "WebSocket" not in problem]


def test_the_lobbys_workbook_uploads_unchanged(server):
    reply = server.http.post(f"/packs/{GAME}", content=server.http.get(f"/packs/{GAME}").content).json()

    assert (reply["changes"], reply["notices"]) == ([], [])


def test_the_workshop_takes_a_lone_table(tab, tmp_path):
    (tmp_path / "planets.csv").write_text("name,areas\nMars,4")
    page = tab.open(f"/workshop?game={GAME}")

    page.locator("#upload").set_input_files(tmp_path / "planets.csv")

    expect(page.locator("main")).to_contain_text("Mars, areas is 4", timeout=PATIENCE_MS)
