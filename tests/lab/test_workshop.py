import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS
from tests.support.serving import Server

RUN = {"game": "spaceshipped", "seats": ["greedy"], "games": 10}


def zipped(settings):
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w") as archive:
        archive.writestr("pack.toml", settings)
    return {"name": "mine.zip", "mimeType": "application/zip", "buffer": raw.getvalue()}


def test_a_pack_is_checked_run_read_compared_and_played(tab):
    page = tab.open("/")
    page.get_by_role("link", name="Workshop").click()

    page.set_input_files("#upload", zipped("target = 0\nhand_limt = 3"))
    expect(page.locator("#mistakes")).to_contain_text("has 2 mistakes", timeout=PATIENCE_MS)
    page.get_by_role("button", name="Run the games").click()
    expect(page.locator("#problem")).to_contain_text("The pack has mistakes")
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
    for upload, button in ((None, "Play"), (zipped("target = 4"), "Sit down and play it")):
        if upload:
            tab.open("/workshop").set_input_files("#upload", upload)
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
    page.get_by_role("button", name="Delete").click()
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
