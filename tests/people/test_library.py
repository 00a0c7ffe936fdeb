from concurrent.futures import ThreadPoolExecutor

import pytest

from driftdeck.engine.errors import BadInput
from driftdeck.people import library, quota
from driftdeck.tables.refusals import NotFound, TooBig
from tests.support import people
from tests.support.party import GAME


def pack_with(target):
    return library.pack_of(GAME, 1, people.pack_with(target)["pack"])


def test_a_pack_keeps_its_latest_versions_for_its_owner_alone(online, monkeypatch):
    store = online.store
    monkeypatch.setattr(quota, "MOST_VERSIONS", 2)
    saved = [library.save_pack(store, "ada", " Short ", pack_with(target)).version for target in (5, 6, 6, 7)]

    assert saved == [1, 2, 2, 3]
    assert [(each.name, each.version) for each in library.list_packs(store, "ada")] == [("Short", 3)]
    assert [each.version for each in library.list_versions(store, "ada", GAME, "Short")] == [3, 2]
    assert library.load_pack(store, "ada", GAME, "Short", 2).content == pack_with(6).content
    for wrong in (library.load_pack, library.delete_pack):
        with pytest.raises(NotFound):
            wrong(store, "bo", GAME, "Short")
    with pytest.raises(BadInput, match="control characters"):
        library.save_pack(store, "ada", "a\0b", pack_with(5))
    library.delete_pack(store, "ada", GAME, "Short")
    assert library.list_packs(store, "ada") == []


def test_saves_at_the_same_moment_stay_within_the_quota(online, monkeypatch):
    pack = pack_with(5)
    monkeypatch.setattr(quota, "MOST_BYTES", 3 * len(pack.content.model_dump_json()) + 100)

    with ThreadPoolExecutor(6) as pool:
        saves = [pool.submit(library.save_pack, online.store, "cy", f"Pack {each}", pack) for each in range(6)]

    assert sum(isinstance(each.exception(), TooBig) for each in saves) == 3
    assert len(library.list_packs(online.store, "cy")) == 3
