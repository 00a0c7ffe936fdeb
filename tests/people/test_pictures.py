import shutil
from pathlib import Path

import pytest

from driftdeck.games import open_pack
from driftdeck.people import library, quota
from driftdeck.people.belongings import delete_profile
from driftdeck.people.pictures import load_pictures
from driftdeck.tables.refusals import TooBig
from tests.support.people import Browser
from tests.support.pictures import GAME, pack_with_art
from tests.support.serving import cookie


def test_a_picture_is_stored_once_and_goes_with_its_last_owner(server, tmp_path, monkeypatch):
    pack, store = open_pack(pack_with_art(tmp_path), GAME), server.store
    for owner, name in (("ada", "One"), ("ada", "Two"), ("bob", "One")):
        library.save_pack(store, owner, name, pack)
    library.delete_pack(store, "ada", GAME, "One")
    delete_profile(store, "bob")
    assert load_pictures(store, pack.pictures) == pack.pictures

    library.delete_pack(store, "ada", GAME, "Two")
    monkeypatch.setattr(quota, "MOST_BYTES", len(pack.content.model_dump_json()) + 10)
    with pytest.raises(TooBig):
        library.save_pack(store, "ada", "One", pack)
    assert load_pictures(store, pack.pictures) == {}


def test_an_uploaded_picture_is_served_and_printed(server, tmp_path):
    ada, zipped = Browser(server), shutil.make_archive(tmp_path / "it", "zip", pack_with_art(tmp_path))
    reply = server.http.post(f"/packs/{GAME}?file=it.zip", content=Path(zipped).read_bytes(), headers=cookie(ada.token))
    content = reply.json()["content"]
    ada.do(f"PUT /library/{GAME}?name=Mine", pack=content)
    served = server.http.get(f"/static/art/{content['art']['planets/Mars']}.webp")
    printed = ada.ask(f"GET /library/{GAME}/print?name=Mine&paper=letter")

    assert (served.headers["content-type"], served.headers["x-content-type-options"]) == ("image/webp", "nosniff")
    assert server.http.get(f"/static/art/{'0' * 32}.webp").status_code == 404
    assert printed.headers["content-disposition"].startswith("attachment")
    assert printed.text.count("data:image/webp") == 1
    changed = ada.ask(f"GET /library/{GAME}/print?name=Mine&since=0").text
    assert ('data-name="Mars"' in changed, 'data-name="Venus"' in changed) == (True, False)
