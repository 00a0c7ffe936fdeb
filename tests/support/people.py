"""People in their browsers, and a stand-in on loopback for a push service or a chat."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from driftdeck.games import bundled_pack
from driftdeck.people.profiles import find_profile
from driftdeck.tables.store.tokens import holder_of, new_token
from tests.support.party import GAME, Party
from tests.support.serving import PATIENCE, cookie


def pack_with(target):
    return {"pack": bundled_pack(GAME, 1).content.model_dump(mode="json") | {"target": target}, "rules_version": 1}


class Browser:
    def __init__(self, server, name="", token=None):
        self.server, self.name, self.token = server, name, token or new_token()
        if name:
            self.do("POST /profile/name", name=name)

    @property
    def profile(self):
        return find_profile(self.server.store, holder_of(self.token)).id

    def ask(self, route, /, **body):
        """`route` is like `POST /profile/name`."""
        return self.server.http.request(*route.split(" ", 1), headers=cookie(self.token), json=body or None)

    def do(self, route, /, **body):
        reply = self.ask(route, **body)
        assert reply.is_success, reply.text
        return reply.json()

    def join(self, other):
        return self.ask("POST /profile/join", code=other.do("POST /profile/link")["code"], confirmed=True)

    def another_device(self):
        (device := Browser(self.server)).join(self).raise_for_status()
        return device

    def remove(self, device):
        return self.ask(f"DELETE /profile/devices/{holder_of(device.token)[:16]}")

    def invite(self, *friends, game=GAME, spare=0, **more):
        """A table at which this person has the first seat, the friends the next, and a bot any third."""
        seats = [{"kind": "human", "name": self.name}] + [{"kind": "guest"}] * (len(friends) + spare)
        seats += [{"kind": "greedy"}] * (3 - len(seats))
        party = Party(self.server, self.do("POST /tables", game=game, seats=seats, **more)["url"][3:], self.token, {})
        for seat, person in enumerate([self, *friends]):
            party.tokens[seat] = person.token
            if seat:
                with party.socket(seat) as socket:
                    assert "error" not in socket.ask(type="claim", seat=seat, name=person.name)
        return party

    def start_group(self, *friends, name="Thursdays"):
        """Its page."""
        page = self.do("POST /groups", name=name, member=self.name)["url"]
        for friend in friends:
            friend.do(f"POST {page}/members", member=friend.name)
        return page


def resign(party, seat):
    with party.socket(seat) as socket:
        assert "error" not in socket.ask(type="resign", decision=socket.frame["decision"], then="end")


def _text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Service(ThreadingHTTPServer):
    """Keeps what is posted to each path. `statuses` has any answer but 201, and `answering` can hold them back."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.posts, self.statuses, self.answering = {}, {}, threading.Event()
        self.answering.set()
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def subscription(self, path):
        key = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _text(key), "auth": _text(self._secret)}
        return {"endpoint": f"http://{self.host}{path}", "expirationTime": None, "keys": keys}

    def notices(self, path):
        """Decrypted, as the browser would."""
        keys = {"private_key": self._key, "auth_secret": self._secret}
        return [json.loads(http_ece.decrypt(body, **keys)) for _, body in self.posts.get(path, [])]

    def lines(self, path):
        """Of a chat at Apprise's json://."""
        return [json.loads(body)["message"] for _, body in self.posts.get(path, [])]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.posts.setdefault(self.path, []).append((self.headers, body))
        self.server.answering.wait(PATIENCE)
        self.send_response(self.server.statuses.get(self.path, 201))
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
