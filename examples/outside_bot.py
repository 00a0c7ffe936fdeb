"""An outside bot that plays at random, with nothing but the standard library.

python outside_bot.py TABLE_LINK SEAT [NAME]
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(url, body=None, token=None):
    """The server's reply, or None if the decision was over. Repeating a move is safe, so it waits out any outage."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    while True:
        try:
            with urlopen(Request(url, body and json.dumps(body).encode(), headers), timeout=60) as reply:
                return json.load(reply)
        except HTTPError as error:
            if error.code == 409 and token:
                return None
            if error.code not in (429, 502, 503, 504):
                sys.exit(error.read().decode())
        except OSError as error:
            print(f"{error}. Trying again.", file=sys.stderr)
        time.sleep(2)


def play(link, seat, name="Randy"):
    table = link.replace("/t/", "/api/tables/")
    token = call(f"{table}/seats/{seat}", {"name": name})["token"]
    cursor = 0
    while not (now := call(f"{table}?since={cursor}&wait=30", token=token))["result"]:
        cursor = now["cursor"]
        if "decision" in now:
            move = random.choice(now["moves"])  # a better bot reads now["view"] and now["log"]
            call(f"{table}/moves", {"decision": now["decision"], "move": move}, token)
    print(json.dumps(now["result"]))


if __name__ == "__main__":
    play(*sys.argv[1:]) if len(sys.argv) in (3, 4) else sys.exit(__doc__)
