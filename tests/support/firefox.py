"""Drives an installed Firefox over WebDriver BiDi, since Playwright works only with a patched build of its own."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.serving import PATIENCE

PROGRAM = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
OFFLINE = {"network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5}
OFFLINE |= dict.fromkeys(["app.normandy.enabled", "app.shield.optoutstudies.enabled", "nimbus.rollouts.enabled"], False)


@contextmanager
def launch(profile):
    profile.mkdir()
    (profile / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in OFFLINE.items()))
    line = [PROGRAM, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, env=os.environ | {"HOME": str(profile)}) as process:
        try:
            address = next(said.split()[-1] for said in process.stderr if "BiDi listening on" in said)
            with connect(f"{address}/session", proxy=None, max_size=None, open_timeout=PATIENCE) as connection:
                yield FirefoxTab(connection)
        finally:
            process.terminate()


class FirefoxTab:
    """`problems` has the console's errors."""

    def __init__(self, connection):
        self._connection = connection
        self.problems = []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv(PATIENCE)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.problems.append(reply["params"]["text"])
        if reply["type"] == "error":
            raise RuntimeError(reply["message"])
        return reply["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def wait_for(self, expression):
        """Its value once it is true: a plain one, or an element's id."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                target = {"context": self.context}
                reply = self.send("script.evaluate", expression=expression, target=target, awaitPromise=False)
            except RuntimeError:  # the page was being replaced
                continue
            result = reply.get("result", {})
            if found := result.get("sharedId") or result.get("value"):
                return found
            time.sleep(0.05)
        raise TimeoutError(f"{expression} stayed false. The console has: {self.problems}")

    def click(self, *selectors):
        """With the mouse, on the first match that is drawn, trying the selectors in turn."""
        matches = f"{json.dumps(selectors)}.flatMap(each => [...document.querySelectorAll(each)])"
        drawn = f"{matches}.find(each => each.checkVisibility())"
        element = self.wait_for(f"(each => (each?.scrollIntoView({{block: 'center'}}), each))({drawn})")
        aim = {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": {"sharedId": element}}}
        steps = [aim, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.send(
            "input.performActions", context=self.context, actions=[{"type": "pointer", "id": "m", "actions": steps}]
        )
