"""Lays a page out in an installed Chromium, Chrome or Edge, which the `print` extra drives."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from driftdeck.engine.errors import BadInput

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, Playwright

MOST_MILLISECONDS = 600_000


@contextmanager
def opened(page: str, scale: float = 1) -> Iterator[tuple["Page", list[str]]]:
    """The tab, once its text is fitted, and a sentence for each piece whose text had to be made smaller."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise BadInput("This needs the print extra: pip install 'driftdeck[print]'.") from None
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, _launched(playwright) as browser:
        (file := Path(folder, "page.html")).write_text(page, "utf-8")
        try:
            tab = browser.new_page(device_scale_factor=scale)
            tab.set_default_timeout(MOST_MILLISECONDS)
            tab.goto(file.as_uri())
            tab.wait_for_selector("[data-fitted]", state="attached")
            yield tab, tab.locator("#too-long li").all_text_contents()
        except Error as error:
            raise BadInput(f"The browser could not draw the pack: {error.message.splitlines()[0]}") from None


def _launched(playwright: "Playwright") -> "Browser":
    from playwright.sync_api import Error

    if program := shutil.which("chromium") or shutil.which("chromium-browser"):
        with suppress(Error):
            return playwright.chromium.launch(executable_path=program)
    for channel in ("chrome", "msedge", "chromium"):
        with suppress(Error):
            return playwright.chromium.launch(channel=channel)
    raise BadInput("This needs Chromium, Chrome or Edge, and none of them could be started.")
