"""Plays on the real table as a person does: by clicking what is lit."""

import json
import random

PATIENCE_MS = 60_000
READY = """last => document.querySelector('#ending[open], [data-uncover], [data-cover]')
    || (document.body.dataset.decision && document.body.dataset.decision !== last)"""
NO_MOMENTS = """{
    const parse = JSON.parse;
    JSON.parse = (...given) => {
        const read = parse(...given);
        return read?.moments ? { ...read, moments: [], on_turn: false } : read;
    };
}"""

# A page that a script has opened shows its buttons before its own scripts listen to them, and a test is that quick.
NO_EARLY_CLICKS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':root { pointer-events: none }');
    document.adoptedStyleSheets = [sheet];
    addEventListener('DOMContentLoaded', () => sheet.replaceSync(''));
}"""


class Tab:
    def __init__(self, page, server, moments=False):
        """Unless it asks for `moments`, a tab is shown none, nor what happened to it: a click would wait for them."""
        self.page = page
        self.server = server
        self.problems = []
        self.offer = None
        page.add_init_script(NO_EARLY_CLICKS)
        if not moments:
            page.add_init_script(NO_MOMENTS)
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("request", lambda request: self._check_host(request.url))
        page.on("websocket", self._listen)

    def keep_still(self):
        """Animations are most of what a whole game costs."""
        self.page.emulate_media(reduced_motion="reduce")

    def open(self, path):
        self.page.goto(self.server.url + path)
        return self.page

    def wait_for_decision(self, after=None, by_keyboard=False):
        """The id of the next decision, or None once the game is over."""
        while True:
            self.page.wait_for_function(READY, arg=after)
            if self.page.locator("#ending[open]").count():
                return None
            if decision := self.page.evaluate("document.body.dataset.decision"):
                return decision
            self.page.wait_for_selector("body:not(.passing)")
            button = self.page.locator("[data-uncover], [data-cover]").first
            button.press("Enter") if by_keyboard else button.click()
            self.page.wait_for_function("() => !document.body.ariaBusy")

    def pick(self, *picks):
        for pick in picks:
            offered = ":is(.lit, .playable)" if self.offer and self.offer["panel"] else ".lit"
            self.page.locator(f'{offered}[data-pick="{pick}"] >> visible=true').first.click()

    def click_move(self, notation):
        warned = notation in self.offer["warnings"]
        if any(button["move"] == notation for button in self.offer["buttons"]):
            self.page.locator(f'[data-move="{notation}"]').click()
        else:
            self.pick(*next(path["picks"] for path in self.offer["paths"] if path["move"] == notation))
        if warned:
            self.page.locator("[data-go-ahead]").click()

    def play_to_the_end(self, choose=None):
        """`choose()` gives each move's notation; by default, any that is offered. Returns the moves made."""
        chance, made, decision = random.Random(0), [], None
        while decision := self.wait_for_decision(decision):
            made.append(choose() if choose else chance.choice(self.offer["paths"] + self.offer["buttons"])["move"])
            self.click_move(made[-1])
        return made

    def overflows_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def _listen(self, socket):
        self._check_host(socket.url.replace("ws:", "http:"))
        socket.on("framereceived", lambda text: setattr(self, "offer", json.loads(text).get("offer", self.offer)))

    def _check_host(self, url):
        if not url.startswith(self.server.url + "/"):
            self.problems.append(f"request to {url}")
