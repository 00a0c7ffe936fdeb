import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.browser import Tab
from tests.support.serving import Server

pytest_plugins = ["driftdeck.conformance"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no core waits for one at the end."""
    items.sort(key=lambda item: item.path.name not in ("test_install.py", "test_added_game.py"))


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keeps every test out of the real data folder."""
    monkeypatch.setenv("DRIFTDECK_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "tables.sqlite3") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def tab(browser, server):
    """A browser tab that fails the test on any console error, or request to another host."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        opened = Tab(context.new_page(), server)
        yield opened
        assert opened.problems == []
