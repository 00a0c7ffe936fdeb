import pytest

from tests.support.browser import Tab

SCREENS = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True},
}


@pytest.fixture
def tab(request, browser, server):
    """With no animation. It is on a desktop, unless the test's parameter names another screen."""
    with browser.new_context(reduced_motion="reduce", **SCREENS[getattr(request, "param", "desktop")]) as context:
        opened = Tab(context.new_page(), server)
        yield opened
        assert opened.problems == []
