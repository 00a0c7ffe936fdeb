"""Checks that a game's table fits four screens, at many moments of a recorded game.

`python -m tests.support.fit GAME FOLDER` prints the faults, and writes pictures of the start, middle and end.
"""

import argparse
import base64
import random
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import driftdeck
from driftdeck.engine.history.match import Match
from tests.support import chromium
from tests.support.browser import Tab
from tests.support.playing import new_match, play_on
from tests.support.serving import Server

SCREENS = ((1440, 900), (1280, 720), (390, 844), (844, 390))
MOMENTS = 12
FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")
PICTURED = ("start", "middle", "end")

# Loading a page costs more than checking it, so one page reconnects to the table of each moment in turn.
KEEP_SOCKET = "WebSocket = class extends WebSocket { constructor(url) { super(url); window.line = this; } }"
GO_TO_TABLE = """table => {
    document.querySelector('#choice:not([hidden]) #cancel')?.click();
    document.getElementById('note').textContent = '';
    document.querySelector('[data-socket]').dataset.socket = `${table}/socket`;
    line.onclose({ code: 1000 });
    dispatchEvent(new Event('online'));
}"""
SETTLED = "() => !document.body.ariaBusy && !document.body.matches('.disconnected')"
PICK_ONE = """share => {
    const picks = [...document.querySelectorAll('.board :is(.lit, .playable)[data-pick]')];
    picks[Math.floor(share * picks.length)]?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    return picks.length > 0;
}"""
TIDY = """() => {
    for (const dialog of document.querySelectorAll('dialog[open]')) dialog.close();
    document.activeElement.blur();
    for (const id of ['recap', 'tip']) document.getElementById(id).hidden = true;
}"""


def moments_of(match, count):
    """Labels for numbers of moves made: seat 0's rarest kinds of decision, others spread evenly, and a rival's."""
    own = [number for number, (seat, _) in enumerate(match.moves) if seat == 0]
    kinds = {}
    for number in own:
        kinds.setdefault(match.moves[number][1].split()[0], []).append(number)
    rare = [numbers[-1] for numbers in sorted(kinds.values(), key=len)[: count // 2]]
    spread = count - len(rare)
    even = [own[(step + 1) * (len(own) - 1) // spread] for step in range(spread)]
    rivals = [number for number in range(len(match.moves)) if number not in own]
    labels = {number: f"move-{number}" for number in [*rare, *even, *rivals[-1:]]}
    named = dict(zip((own[0], own[len(own) * 3 // 5], len(match.moves)), PICTURED, strict=True))
    return dict(sorted((labels | named).items()))


def faults_of(tab, game, seed=1, count=MOMENTS, folder=None):
    """Each fault, with where it was first seen.

    A `folder` gets pictures of those places, and of `PICTURED`. With none, the screens take turns, to save time.
    """
    whole = play_on(new_match(game, seed, ["human"] + ["greedy"] * (game.players - 1)))
    record, page, chance, found = whole.record(), tab.page, random.Random(seed), {}
    tab.server.pauses.update(dict.fromkeys(tab.server.pauses, 3600))
    tab.keep_still()
    page.add_init_script(KEEP_SOCKET)

    def check(label, screen):
        page.wait_for_function(SETTLED)
        page.evaluate(TIDY)
        for width, height in SCREENS if folder else [screen]:
            page.set_viewport_size({"width": width, "height": height})
            place = f"{label}-{width}x{height}"
            new = [fault for fault in page.evaluate(FAULTS) if (width, fault) not in found]
            found.update({(width, fault): place for fault in new})
            if folder and (new or label in PICTURED):
                page.screenshot(path=folder / f"{game.name}-{place}.png")

    for index, (number, label) in enumerate(moments_of(whole, count).items()):
        table = tab.server.table_of(Match.replay(game, record, number))
        if index:
            page.evaluate(GO_TO_TABLE, table)
        else:
            tab.open(table)
            tab.wait_for_decision()
        if label == "end":
            page.wait_for_selector("#ending[open]")
        check(label, screen := SCREENS[(index + 1) % len(SCREENS)])
        could_end = number == len(whole.moves) - 1  # a page opens its end screen only once
        if not could_end and page.evaluate(PICK_ONE, chance.random()):
            check(f"{label}-picked", screen)
    return [f"{place}: {fault}" for (_, fault), place in found.items()]


def contact_sheet(page, name, folder):
    def picture(label, width, height):
        data = base64.b64encode((folder / f"{name}-{label}-{width}x{height}.png").read_bytes()).decode()
        return f'<img src="data:image/png;base64,{data}" width="{width // 2}" style="margin: 3px">'

    rows = "<br>".join("".join(picture(label, *screen) for screen in SCREENS) for label in PICTURED)
    page.set_viewport_size({"width": 2010, "height": 400})
    page.set_content(f'<body style="margin: 0; background: #555">{rows}')
    page.screenshot(path=folder / f"{name}-all.png", full_page=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", type=int)
    parser.add_argument("--pack")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moments", type=int, default=MOMENTS, help="besides the start, middle and end")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    game = driftdeck.load(given.game, given.players, given.pack)
    with tempfile.TemporaryDirectory() as data, Server(Path(data, "db")) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        tab = Tab(browser.new_page(), server)
        tab.page.context.add_cookies([{**server.cookie, "url": server.url}])
        faults = faults_of(tab, game, given.seed, given.moments, given.folder) + tab.problems
        contact_sheet(browser.new_page(), game.name, given.folder)
    print(*faults or ["It fits."], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
