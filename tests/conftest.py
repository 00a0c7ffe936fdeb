import gc
import os
import shutil
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from driftdeck.web.serving import OBJECTS_BEFORE_COLLECTING
from tests.corpus.lines import MANUAL_1
from tests.support import chromium
from tests.support.browser import Tab
from tests.support.serving import Server

pytest_plugins = ["driftdeck.conformance", "tests.support.online"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A test gets a marker by using one of its fixtures, directly or through another.
FIXTURES_OF_MARKER = {
    "browser": {"browser", "firefox"},
    "postgres": {"postgres"},
    "server": {"server", "online", "on_sqlite", "on_postgres", "database"},
}
# Each plays again, at another size or length or on another database, what another case of its test plays.
REPEATS = (
    "test_a_game_is_clicked_through_to_its_fame_target[10]",
    "test_the_guide_leads_to_free_play[phone-space-bastards]",
    "test_the_guide_leads_to_free_play[phone-dead-space]",
    "test_the_guide_leads_to_free_play[desktop-planet-plunder]",
    "test_the_guide_leads_to_free_play[desktop-xia]",
    "test_the_guide_leads_to_free_play[desktop-spaceshipped]",
    "test_a_crowded_table_explains_itself_to_everyone[desktop-space",
    "test_a_crowded_table_explains_itself_to_everyone[desktop-planet-plunder]",
    "test_a_crowded_table_explains_itself_to_everyone[desktop-dead-space]",
    "test_the_table_fits_throughout_a_game[closely-",
    "test_two_browsers_and_a_bot_finish_a_game_together[postgres]",
)
LONGEST = ("test_install.py", "test_compiling.py", "test_added_game.py", "test_fit.py")


def pytest_itemcollected(item):
    for marker, fixtures in FIXTURES_OF_MARKER.items():
        if fixtures.intersection(item.fixturenames):
            item.add_marker(marker)
    if item.name.startswith(REPEATS):
        item.add_marker("repeat")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    """Under CI=true, only a `skipif` mark may skip a test: whatever else is missing should have been installed."""
    report = yield
    skipped = report.skipped and call.excinfo.errisinstance(pytest.skip.Exception)
    if skipped and os.environ.get("CI") == "true" and not item.get_closest_marker("skipif"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped under CI=true: {call.excinfo.value}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter):
    """The last lines say what was skipped, a line for each reason."""
    yield
    reasons = Counter(report.longrepr[-1] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.items():
        terminalreporter.write_line(f"{count} skipped: {reason.removeprefix('Skipped: ')}", yellow=True)


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no core waits for one at the end."""
    items.sort(key=lambda item: item.path.name not in LONGEST)


def pytest_collection_finish():
    """As `driftdeck serve` does. Otherwise every full collection would go through all the tests and libraries."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BEFORE_COLLECTING)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keeps every test out of the real data folder."""
    monkeypatch.setenv("DRIFTDECK_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="module", params=["today", "release-1"])
def edition(request, tmp_path_factory):
    """A folder with docs/ and examples/: today's, and then release 1's, which must go on working unchanged."""
    if request.param == "today":
        return request.config.rootpath
    shutil.unpack_archive(MANUAL_1, folder := tmp_path_factory.mktemp(request.param))
    return folder


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "tables.sqlite3") as running:
        yield running


@pytest.fixture(scope="module")
def browser(request):
    """Give it the parameter "whole" for what Chromium's headless shell lacks. It cannot take screenshots."""
    with sync_playwright() as playwright:
        if not Path(chromium.find(playwright)).exists():
            pytest.skip("Chromium is not installed")
        yield chromium.launch(playwright, chromium.UNPAINTED, whole=hasattr(request, "param"))


@pytest.fixture
def tab(browser, server):
    """A browser tab that fails the test on any console error, or request to another host."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        opened = Tab(context.new_page(), server)
        yield opened
        assert opened.problems == []
