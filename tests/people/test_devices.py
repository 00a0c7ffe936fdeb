import io
import json
import zipfile

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from driftdeck.people import belongings, devices, quota
from driftdeck.tables.refusals import StorageFailed
from driftdeck.tables.store.schema import metadata
from driftdeck.web.server import identities
from tests.support.party import GAME
from tests.support.people import Browser, pack_with, resign
from tests.support.serving import Server


def test_a_link_joins_one_device_and_both_then_play(online):
    ada, bo, phone = Browser(online, "Ada"), Browser(online, "Bo"), Browser(online)
    party = ada.invite(bo)
    made = ada.do("POST /profile/link")

    assert made["link"] == f"{online.url}/profile/join#{made['code']}"
    assert phone.do("POST /profile/join", code=made["link"]) == {"name": "Ada", "brings_things": True}
    assert party.request("GET", who=phone.token).status_code == 401
    phone.do("POST /profile/join", code=made["code"], confirmed=True)

    assert party.look(phone.token)["decision"] == party.look(ada.token)["decision"]
    assert "Your turn" in phone.ask("GET /").text
    assert Browser(online).ask("POST /profile/join", code=made["code"], confirmed=True).status_code == 403


def test_a_link_runs_out_and_a_recovery_code_lasts_until_it_is_replaced(on_sqlite, monkeypatch):
    ada = Browser(on_sqlite, "Ada")
    monkeypatch.setattr(devices, "LINK_MINUTES", 0)
    assert Browser(on_sqlite).join(ada).status_code == 403

    code = ada.do("POST /profile/recovery")["code"]
    for typed in (code, code.lower().replace("-", " ").replace("0", "o").replace("1", "l")):
        (found := Browser(on_sqlite)).do("POST /profile/join", code=typed, confirmed=True)
        assert found.profile == ada.profile
    monkeypatch.setattr(devices, "MOST_DEVICES", 3)
    assert Browser(on_sqlite).ask("POST /profile/join", code=code, confirmed=True).status_code == 413
    ada.do("POST /profile/recovery")
    for wrong in (code, "", "-"):
        assert Browser(on_sqlite).ask("POST /profile/join", code=wrong).status_code == 403


def test_a_joining_device_brings_its_things_and_loses_none(online):
    ada, phone, bo = Browser(online, "Ada"), Browser(online, "Ada's phone"), Browser(online, "Bo")
    for target, device in enumerate((ada, phone), start=5):
        device.do(f"PUT /library/{GAME}?name=Short", **pack_with(target))
        device.do("PUT /lists/dead-space", name="Rush", text=f"{target} Militia")
    page, playing, lost = bo.start_group(ada, phone), phone.invite(bo), phone.invite(bo)
    resign(lost, 0)
    together = ada.invite(phone)

    assert phone.join(ada).status_code == 409
    resign(together, 0)
    phone.join(ada).raise_for_status()

    assert playing.look(ada.token)["seat"] == 0
    assert ada.do("GET /lists/dead-space") == [["Rush", "5 Militia"], ["Rush (2)", "6 Militia"]]
    assert ada.do(f"GET /library/{GAME}?name=Short (2)")["content"]["target"] == 6
    assert [each.played for each in online.store.win_counts(ada.profile, False)] == [3]
    assert "phone" not in bo.do(f"GET {page}/live")["members"]


def test_a_device_that_shares_its_profile_with_another_takes_nothing_from_it(on_sqlite):
    ada, bo = Browser(on_sqlite, "Ada"), Browser(on_sqlite, "Bo")
    party, phone = bo.invite(spare=1), bo.another_device()

    bo.join(ada).raise_for_status()
    assert (bo.profile, party.look(phone.token)["seat"]) == (ada.profile, 0)
    ada.do("DELETE /profile")
    assert party.request("GET", who=bo.token).status_code == 401  # although the seat is under the hash of its token


def test_a_removed_device_loses_its_seats_at_once_even_if_it_was_the_first(online):
    ada, bo = Browser(online, "Ada"), Browser(online, "Bo")
    party, phone = ada.invite(bo), ada.another_device()
    decision, code = party.look(0)["decision"], ada.do("POST /profile/link")["code"]

    with party.socket(ada.token) as old, party.socket(phone.token) as kept:
        key = old.ask(type="link")["key"]
        phone.remove(ada).raise_for_status()
        with pytest.raises(ConnectionClosed):
            old.wait_until(lambda: False)
        assert "error" not in kept.ask(type="say", text="Still here")

    assert party.move(ada.token, "end turn", decision).status_code == 401
    assert ada.ask("POST /profile/join", code=code).status_code == 403
    assert party.id not in ada.ask("GET /").text
    with party.socket(ada.token) as again:
        assert again.frame["decision"] is None
        assert all("error" in again.ask(type="follow", key=each) for each in (key, ada.token))
    assert party.look(phone.token)["decision"] == decision
    assert phone.remove(phone).status_code == 409


def test_a_device_is_also_removed_from_another_process(on_postgres):
    ada, bo = Browser(on_postgres, "Ada"), Browser(on_postgres, "Bo")
    party, phone = ada.invite(bo), ada.another_device()

    with Server(on_postgres.database, public=True) as other, party.through(other).socket(phone.token) as socket:
        ada.remove(phone).raise_for_status()
        with pytest.raises(ConnectionClosed):
            socket.wait_until(lambda: False)


def test_while_the_database_fails_a_table_is_still_read_but_not_by_a_removed_device(on_sqlite, monkeypatch):
    def fail(*_):
        raise StorageFailed("The database cannot be reached.")

    ada = Browser(on_sqlite, "Ada")
    party, phone = ada.invite(Browser(on_sqlite, "Bo")), ada.another_device()
    phone.remove(ada).raise_for_status()
    monkeypatch.setattr(identities, "find_profile", fail)

    assert [party.request("GET", who=each.token).status_code for each in (phone, ada)] == [200, 503]


def test_a_profile_is_exported_without_secrets_and_deleted_without_a_trace(online):
    ada, bo = Browser(online, "Ada"), Browser(online, "Bo")
    playing, ended, alone, phone = ada.invite(bo), ada.invite(bo), ada.invite(spare=1), ada.another_device()
    resign(ended, 1)
    shared, own = ada.start_group(bo), ada.start_group()
    ada.do(f"PUT /library/{GAME}?name=Short", **pack_with(5))
    ada.do("PUT /lists/dead-space", name="Rush", text="4 Militia")
    profile = ada.profile

    with zipfile.ZipFile(io.BytesIO(ada.ask("GET /profile/export").content)) as archive:
        assert archive.namelist() == ["profile.json", f"records/{ended.id}.json"]
        text = archive.read("profile.json").decode()
    data = json.loads(text)
    assert (data["name"], data["packs"][0]["content"], data["setups"][0]["text"]) == (
        "Ada",
        pack_with(5)["pack"],
        "4 Militia",
    )
    assert ([each["won"] for each in data["results"]], len(data["tables"]), len(data["devices"])) == ([True], 3, 2)
    assert not any(secret in text for secret in (profile, bo.profile, playing.stored().seed))

    phone.do("DELETE /profile")

    with online.store.reading() as connection:
        found = {
            name for name, table in metadata.tables.items() if profile in str(connection.execute(select(table)).all())
        }
    assert found == {"devices"}  # the hash of the first token, which now opens nothing
    assert profile not in (ada.profile, phone.profile)
    assert (playing.look(1)["seats"][0]["bot"], ended.look(1)["status"]) == ("greedy", "over")
    assert [each.status_code for each in (alone.request("GET"), bo.ask(f"GET {own}"))] == [404, 404]
    bo.do(f"POST {shared}/name", name="Bo's now")
    assert playing.request("DELETE", who=1).is_success


def test_every_column_that_can_hold_a_profile_is_looked_after():
    named = {
        column
        for table in metadata.tables.values()
        for column in table.c
        if column.name in ("holder", "owner", "profile")
    }

    assert {str(each) for each in named - set(belongings.PERSONAL)} == {"members.holder", "devices.profile"}


def test_lists_come_from_the_browser_once_and_replace_nothing(on_sqlite, monkeypatch):
    ada = Browser(on_sqlite, "Ada")
    ada.do("PUT /lists/dead-space", name="Rush", text="new")
    for _ in range(2):
        assert ada.do("PUT /lists/dead-space/from-browser", lists=[["Rush", "old"], ["Wall", "w"]]) == {"kept": True}
    monkeypatch.setattr(quota, "MOST_SETUPS", 3)

    assert ada.ask("PUT /lists/dead-space", name="More", text="m").status_code == 413
    assert ada.do("PUT /lists/dead-space", name="Wall", text=None) == [["Rush", "new"], ["Rush (2)", "old"]]


def test_a_program_acts_for_a_profile_until_it_is_removed(online):
    ada, bo = Browser(online, "Ada"), Browser(online, "Bo")
    program = Browser(online, token=ada.do("POST /profile/tokens", name="My bot")["token"])
    party, headers = bo.invite(spare=1), {"Authorization": f"Bearer {program.token}"}

    assert party.request("POST", "/seats/1", program.token, name="Ada").json() == {"token": program.token}
    online.http.put(f"/api/packs/{GAME}?name=Short", json=pack_with(5), headers=headers).raise_for_status()
    assert online.http.get(f"/api/packs/{GAME}?name=Short", headers=headers).json() == pack_with(5)
    now = online.http.get("/api/profile", headers=headers).json()
    (table,) = now["tables"]
    assert (table["id"], table["players"], table["seat"], table["to_act"]) == (party.id, ["Bo", "Ada", "Vega"], 1, [0])
    assert (now["name"], [each["name"] for each in now["packs"]]) == ("Ada", ["Short"])

    ada.remove(program).raise_for_status()
    assert online.http.get("/api/profile", headers=headers).status_code == 401
    assert party.look(ada.token)["seat"] == 1
