"""Serving on other people's machines: their file types, addresses and second servers."""

import logging
import mimetypes

import pytest
import uvicorn

from driftdeck.web import serving
from driftdeck.web.server.site import Site
from tests.support.serving import Server


def test_scripts_and_styles_keep_their_types_whatever_the_registry_says(tmp_path):
    static = {"table.js": "text/javascript", "table.css": "text/css", "icon.svg": "image/svg+xml"}
    for suffix in (".js", ".css", ".svg"):
        mimetypes.add_type("text/plain", suffix)

    with Server(tmp_path / "db") as server:
        for name, kind in static.items():
            assert server.http.get(f"/static/{name}").headers["content-type"].startswith(kind)


@pytest.fixture
def serve(monkeypatch):
    """Starts a server, and calls `running` with its sockets in place of serving on them."""
    for tuning in ("sys.setswitchinterval", "gc.freeze", "gc.set_threshold", "logging.basicConfig"):
        monkeypatch.setattr(tuning, lambda *_, **__: None)

    def start(host, file, running):
        monkeypatch.setattr(uvicorn.Server, "run", lambda self, listeners: running(listeners))
        serving.serve(Site(host), 0, str(file), lambda url: None, logging.NOTSET)

    return start


def test_every_address_means_ipv4_too(serve, monkeypatch, tmp_path):
    asked, served, listen = [], [], serving.listen
    monkeypatch.setattr(serving, "listen", lambda *address: asked.append(address) or listen("127.0.0.1", 0))
    serve("::", tmp_path / "db", lambda listeners: served.extend(each.getsockname()[1] for each in listeners))

    assert (asked, len(served)) == ([("::", 0), ("0.0.0.0", served[0])], 2)


@pytest.mark.parametrize(("second", "warnings"), [("db", 1), ("link", 1), ("other", 0)])
def test_a_second_server_on_one_file_is_warned(serve, second, warnings, tmp_path, caplog):
    (tmp_path / "link").symlink_to("db")
    serve("127.0.0.1", tmp_path / "db", lambda _: serve("127.0.0.1", tmp_path / second, len))
    serve("127.0.0.1", tmp_path / "db", len)  # the first has stopped

    assert caplog.text.count("Another Driftdeck is already serving") == warnings
