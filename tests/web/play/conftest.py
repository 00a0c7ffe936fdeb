import pytest

from tests.support.access import SIZES
from tests.support.browser import Tab


@pytest.fixture(params=SIZES)
def size(request):
    return request.param


@pytest.fixture
def visit(browser, server):
    """Opens a path in a new tab of the browser that owns the server's tables."""
    tabs = []

    def open_tab(path, size="desktop", reduced_motion="reduce"):
        context = browser.new_context(**SIZES[size], reduced_motion=reduced_motion)
        context.add_cookies([{**server.cookie, "url": server.url}])
        tabs.append(Tab(context.new_page(), server))
        tabs[-1].open(path)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [problem for tab in tabs for problem in tab.problems] == []
