import pytest
from playwright.sync_api import expect

from driftdeck.engine.history.guide import has_guide
from driftdeck.games import BUNDLED, find_box
from tests.support.browser import PATIENCE_MS


def seats_at(tab):
    tab.page.wait_for_url("**/t/*")
    return [(seat.name, seat.bot) for seat in tab.server.store.load(tab.page.url.rpartition("/")[2]).record.seats]


@pytest.mark.parametrize("tab", ["phone"], indirect=True)
def test_one_tap_reaches_the_first_decision_of_each_game(tab):
    for box in map(find_box, BUNDLED):
        card = tab.open("/").get_by_role("article", name=box.title)
        expect(card.locator(".facts")).to_contain_text(f"{box.minutes} minutes")
        assert card.locator(".primary:visible").all_inner_texts() == ["Play now"]
        assert card.get_by_role("button", name="Learn to play").count() == has_guide(box)
        card.get_by_role("button", name="Play now").tap()

        tab.page.wait_for_function("() => document.body.dataset.decision")
        assert seats_at(tab)[0] == ("Captain", None)


def test_one_line_follows_the_build_behind_the_server(tab, tmp_path, monkeypatch):
    monkeypatch.delenv("DRIFTDECK_BUILD", raising=False)
    assert tab.open("/").locator("#build").count() == 0
    monkeypatch.setenv("DRIFTDECK_BUILD", str(tmp_path / "key"))
    expect(tab.open("/").locator("#build")).to_contain_text("is compiling")
    (tmp_path / "key.failed").touch()
    expect(tab.open("/").locator("#build")).to_contain_text("could not be compiled")
    (tmp_path / "key").mkdir()
    expect(tab.open("/").locator("#build")).to_contain_text("is ready, and will be used from the next start")


def test_learn_to_play_opens_a_guided_game_under_the_players_name(tab):
    page = tab.open("/")
    page.get_by_label("Your name").fill("Ada & Bo")
    page.get_by_role("button", name="Learn to play").first.click()

    assert ("Ada & Bo", None) in seats_at(tab)
    assert [each.room.guided for each in tab.server.store.summaries()] == [True]


def test_the_name_and_level_are_remembered_and_unfinished_games_come_first(tab):
    page = tab.open("/")
    page.get_by_label("Your name").fill("<b>Ada</b>")
    for key in ("Tab", "ArrowLeft", "Tab", "Tab", "Enter"):  # to the level, down to Easy, and on to Play now
        page.keyboard.press(key)
    assert seats_at(tab) == [("<b>Ada</b>", None), ("Vega", "casual"), ("Orion", "casual"), ("Lyra", "casual")]

    page.go_back()
    resume = page.get_by_role("link", name="Resume")
    expect(resume).to_be_in_viewport(timeout=PATIENCE_MS)
    expect(page.locator("main > :is(section, div)").first).to_contain_text("<b>Ada</b> and 3 Easy bots")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()

    page.locator('[data-open="set-up-spaceshipped"]').press("Enter")
    form = page.locator("#set-up-spaceshipped")
    expect(form.get_by_label("Name of seat 1")).to_have_value("<b>Ada</b>")
    expect(form.get_by_label("Bots' pace")).to_be_hidden()
    form.get_by_label("Seat 1", exact=True).select_option("greedy")
    expect(form.get_by_label("Bots' pace")).to_be_visible()
    page.keyboard.press("Escape")

    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Delete").press("Enter")
    expect(resume).to_have_count(0, timeout=PATIENCE_MS)
