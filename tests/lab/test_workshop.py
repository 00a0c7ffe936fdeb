import io
import json
import re
import time
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from driftdeck.cli import watching
from driftdeck.engine.errors import BadInput
from driftdeck.tables.store.tokens import holder_of, new_token
from driftdeck.web.server import workshops
from tests.support.browser import PATIENCE_MS
from tests.support.serving import Server, client, cookie

RUN = {"game": "spaceshipped", "seats": ["greedy"], "games": 10}


def zipped(settings):
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w") as archive:
        archive.writestr("pack.toml", settings)
    return {"name": "mine.zip", "mimeType": "application/zip", "buffer": raw.getvalue()}


def test_a_pack_is_checked_run_read_compared_and_played(tab):
    page = tab.open("/")
    page.get_by_role("link", name="Workshop").click()
    page.wait_for_url("**/workshop")

    page.set_input_files("#upload", zipped("target = 0\nhand_limt = 3"))
    expect(page.locator("#mistakes")).to_contain_text("has 2 mistakes", timeout=PATIENCE_MS)
    expect(page.locator("#pack-name option")).to_have_text(["The bundled pack"])
    assert "422" in tab.problems.pop()

    page.set_input_files("#upload", zipped("target = 5"))
    expect(page.locator("#changes")).to_have_text("target is 5, not 9", timeout=PATIENCE_MS)
    page.get_by_label("Games", exact=True).and_(page.locator("input")).fill("120")
    page.get_by_role("button", name="Run the games").click()
    page.get_by_role("link", name="Report").click()
    expect(page.locator("main")).to_contain_text("Unlike the bundled pack: target is 5, not 9")
    page.get_by_role("link", name=re.compile("watch game")).first.click()
    page.wait_for_url(re.compile("/replay"))

    tab.open("/workshop")
    page.get_by_role("button", name="Compare with bundled").click()
    page.get_by_role("link", name="What moved").click()
    expect(page.locator("#headlines tr", has_text="Rounds a game")).to_contain_text("moved")

    page.get_by_role("link", name="Workshop").click()
    page.wait_for_selector("#upload", state="attached")
    page.wait_for_load_state()
    for upload, button in ((None, "Play"), (zipped("target = 4"), "Sit down and play it")):
        if upload:
            tab.open("/workshop").set_input_files("#upload", upload)
            expect(page.locator("#notices")).to_have_text("It is kept as mine, version 2.", timeout=PATIENCE_MS)
        page.get_by_role("button", name=button, exact=True).click()
        page.wait_for_url(re.compile("/t/"))
        record = tab.server.http.get(f"{page.url}/record").json()
        assert record["pack"]["target"] == (4 if upload else 5)


def test_a_run_shows_progress_and_can_be_cancelled_resumed_and_deleted(tab, data_folder):
    page = tab.open("/workshop?game=spaceshipped")
    page.locator("[name=games]").fill("10000000")
    page.get_by_role("button", name="Run the games").click()

    expect(page.locator("#stage")).to_contain_text(re.compile("Playing: [1-9].* of 10,000,000"), timeout=PATIENCE_MS)
    assert "Another run is in progress" in tab.server.http.post("/workshop/runs", json=RUN).json()["error"]
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#runs")).to_contain_text("Cancelled after", timeout=PATIENCE_MS)
    assert list(data_folder.glob("workshop/*/games-*.parquet"))

    page.get_by_role("button", name="Resume").click()
    expect(page.locator("#runs")).to_contain_text("In progress", timeout=PATIENCE_MS)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator("#runs")).to_contain_text("No run of this game yet", timeout=PATIENCE_MS)
    expect(page.locator("#job")).to_be_hidden()
    assert list((data_folder / "workshop").iterdir()) == []


def test_bad_requests_are_explained_and_leave_nothing(server, data_folder):
    for wrong, message in (({"games": 0}, "games"), ({"seats": ["human"]}, "Unknown bot"), ({"pack": {}}, "The pack")):
        assert message in server.http.post("/workshop/runs", json=RUN | wrong).json()["error"]
    assert "no such run" in server.http.delete("/workshop/runs/0123456789abcdef").json()["error"]
    assert server.http.get("/workshop?game=chess").status_code == 404
    assert not (data_folder / "workshop").exists()


@pytest.mark.parametrize("path", ["/workshop", "/workshop/runs?game=spaceshipped"])
def test_a_public_server_has_no_workshop(path, tmp_path):
    with Server(tmp_path / "tables.sqlite3", public=True) as public:
        assert public.http.get(path).status_code == 404


DROP = """(card, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "mars.png"));
    card.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def finished(http, game):
    """The game's runs, as HTML, once no job is in progress."""
    for _ in range(1200):
        if not (listed := http.get(f"/workshop/runs?game={game}").json())["job"]:
            return listed["html"]
        time.sleep(0.1)
    raise TimeoutError


def test_a_card_is_edited_pictured_compared_printed_and_shared(tab):
    page = tab.open("/workshop?game=planet-plunder")
    mars = page.locator('[data-row="Mars"]').first
    mars.click()
    page.get_by_label("Areas").fill("many")
    expect(page.locator("#mistake-areas")).to_have_text("Should be a whole number, not 'many'.", timeout=PATIENCE_MS)
    page.get_by_label("Areas").fill("4")
    page.locator("#cell-name").fill("<b>Red</b> and dusty")
    expect(page.locator("#faces .piece")).to_contain_text("<b>Red</b> and dusty", timeout=PATIENCE_MS)
    page.locator("#cell-name").fill("Mars")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#notices")).to_have_text("It is kept as My pack, version 1.", timeout=PATIENCE_MS)
    expect(mars).to_contain_text("Changed", timeout=PATIENCE_MS)

    Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "PNG")
    mars.evaluate(DROP, list(b"no picture"))
    expect(page.locator("#cards-problem")).to_contain_text("'mars.png' is damaged", timeout=PATIENCE_MS)
    assert "422" in tab.problems.pop()
    mars.evaluate(DROP, list(picture.getvalue()))
    expect(page.locator("#gallery .own-art").first).to_be_attached(timeout=PATIENCE_MS)
    page.get_by_role("button", name="Settings").click()
    page.locator("#cell-target").fill("5")
    page.keyboard.press("Enter")
    expect(page.locator("#notices")).to_contain_text("version 3", timeout=PATIENCE_MS)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    workbook = download.value.path().read_bytes()
    assert "target is 5, not 9" in tab.server.http.post("/packs/planet-plunder", content=workbook).json()["changes"]
    page.get_by_role("button", name="Print…").click()
    with page.expect_download() as sheets:
        page.get_by_role("button", name="Download the sheets").click()
    assert "data:image/webp" in sheets.value.path().read_text("utf-8")

    page.locator("[name=games]").fill("60")
    page.get_by_role("button", name="Compare with").click()
    page.get_by_role("link", name="What moved").click()
    expect(page.locator("main")).to_contain_text("version 2", timeout=PATIENCE_MS)
    page.get_by_role("link", name="Workshop").click()
    page.get_by_role("link", name="What moved").wait_for()  # which the page's script lists
    page.locator("#pack-version").select_option("1")
    expect(page.locator("#gallery .own-art")).to_have_count(0, timeout=PATIENCE_MS)
    page.get_by_role("button", name="Invite a friend").click()
    page.wait_for_url(re.compile("/t/"))
    expect(page.locator("main")).to_contain_text("Mars, areas is 4", timeout=PATIENCE_MS)


def test_rows_are_copied_and_removed_and_a_mistake_saves_nothing(server):
    def save(**edit):
        return server.http.post("/workshop/packs/dead-space/row", json={"table": "cards", **edit}).json()

    assert "listed twice" in save(row="Militia", action="copy")["error"]
    assert "no row" in save(row="Nobody")["error"]
    assert "Unknown column" in save(row="Militia", cells={"mood": "1"})["error"]
    copied = save(row="Militia", action="copy", cells={"name": "Mob", "cost": " 1,0 "})
    assert (copied["name"], copied["version"], copied["note"]) == ("My pack", 1, "cards: Mob is added")
    removal = {"table": "cards", "row": "Mob", "action": "remove"}
    reply = server.http.post("/workshop/packs/dead-space/row?name=My pack", json=removal)
    assert reply.json()["note"] == "cards: Mob is removed"


@pytest.mark.parametrize(("game", "kind", "seats"), [("spaceshipped", "audit", 1), ("dead-space", "matchups", 2)])
def test_an_audit_and_matchups_end_in_a_page(server, game, kind, seats):
    run = {"game": game, "kind": kind, "seats": ["greedy"] * seats, "games": 2}
    server.http.post("/workshop/runs", json=run).raise_for_status()

    page = server.http.get(re.search('href="([^"]*/report)"', finished(server.http, game))[1]).text
    assert (kind in page.lower(), "Normal" in page, "greedy" in page) == (True, True, False)


def test_visitors_have_their_own_runs_within_limits(tmp_path, data_folder, monkeypatch):
    for name, most in (("MOST_KEPT", 1), ("MOST_AT_ONCE", 1)):
        monkeypatch.setattr(workshops, name, most)
    long = RUN | {"games": 20_000, "seats": ["search"]}
    with (
        Server(tmp_path / "tables.sqlite3", public=True, workshop=True) as server,
        client(server.url, headers=cookie(new_token())) as bo,
    ):
        ada = server.http
        assert 'href="/workshop"' in ada.get("/").text
        assert "at most 20,000 games" in ada.post("/workshop/runs", json=RUN | {"games": 20_001}).text
        assert "never imported" in ada.post("/workshop/runs", json=RUN | {"seats": ["python:mine:Bot"]}).text
        ada.post("/workshop/runs", json=long).raise_for_status()

        assert "busy with other people" in bo.post("/workshop/runs", json=RUN).text
        bo.post("/workshop/cancel").raise_for_status()
        assert "No run of this game" in finished(bo, "spaceshipped")
        assert ada.get("/workshop/runs?game=spaceshipped").json()["job"]

        server._uvicorn.config.app.state.workshops.of(holder_of(server.token)).job.began -= 601
        assert "stopped after 10 minutes" in finished(ada, "spaceshipped")
        assert "Delete one first" in ada.post("/workshop/runs", json=RUN).text
        ada.delete("/profile").raise_for_status()
        assert not list(data_folder.glob("workshop/profiles/*/*"))

        bo.post("/workshop/runs", json=long).raise_for_status()
        bo.post("/workshop/cancel")
        monkeypatch.setattr(workshops, "KEPT_DAYS", -1)
        assert bo.post("/workshop/runs", json=long).status_code == 200  # since the old one is swept away


def test_a_watched_pack_is_checked_at_every_save_and_outlasts_a_mistake(tmp_path, monkeypatch, capsys):
    (settings := tmp_path / "pack.toml").write_text("good")
    saves, checked = iter([(settings, "wrong!"), None, (tmp_path / ".lock", ""), None, (settings, "mended!"), None]), []

    def wait(seconds):
        if (save := next(saves, ...)) is ...:
            raise KeyboardInterrupt
        if save:
            save[0].write_text(save[1])

    def check():
        checked.append(settings.read_text())
        if checked[-1] == "wrong!":
            raise BadInput("It has 1 mistake.")

    monkeypatch.setattr(watching, "sleep", wait)
    watching.at_every_save(tmp_path, check)

    assert checked == ["good", "wrong!", "mended!"]
    assert "It has 1 mistake." in capsys.readouterr().err


def test_a_run_that_release_1_left_unfinished_is_reported_on(server, data_folder):
    server.http.post("/workshop/runs", json=RUN).raise_for_status()
    finished(server.http, "spaceshipped")
    (run,) = (data_folder / "workshop").iterdir()
    manifest = json.loads((run / "manifest.json").read_text("utf-8")) | {"driftdeck": "0.1.0", "games": 20}
    (run / "manifest.json").write_text(json.dumps(manifest))
    for name in ("study.json", "report.html"):
        (run / name).unlink()

    server.http.post(f"/workshop/runs/{run.name}/resume").raise_for_status()

    assert "/report" in finished(server.http, "spaceshipped")
