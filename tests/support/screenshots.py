"""Draws each game's picture for the docs, from the moment that its kit chooses."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import driftdeck
from tests.support import chromium
from tests.support.browser import Tab
from tests.support.playing import ROOT, kit_of
from tests.support.serving import Server

SETTLE_MS = 800


def main(names):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "db")) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright, whole=True)
        for name in names or driftdeck.game_names():
            game = driftdeck.load(name)
            match, picks = kit_of(game).showpiece(game)
            tab = Tab(browser.new_page(viewport={"width": 1440, "height": 900}), server)
            tab.open(server.table_of(match))
            tab.wait_for_decision()
            tab.page.locator("#recap").evaluate("recap => recap.hidden = true")
            tab.pick(*picks)
            tab.page.mouse.move(0, 0)  # so that no tip opens
            tab.page.wait_for_timeout(SETTLE_MS)
            tab.page.screenshot(path=ROOT / f"docs/images/{name}.jpg", quality=88)


if __name__ == "__main__":
    main(sys.argv[1:])
