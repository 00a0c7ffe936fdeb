import pytest

from tests.support.access import SIZES
from tests.support.browser import Tab


@pytest.fixture
def tab(request, browser, server):
    """With no animation. It is on a desktop, unless the test's parameter names another size."""
    with browser.new_context(reduced_motion="reduce", **SIZES[getattr(request, "param", "desktop")]) as context:
        opened = Tab(context.new_page(), server)
        yield opened
        assert opened.problems == []
