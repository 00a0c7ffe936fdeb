"""Every post goes to a mock on loopback. Any other address is only given to the checks, which connect to nothing."""

import base64
import json
from contextlib import ExitStack

import pytest
from py_vapid import Vapid

from driftdeck.engine.errors import BadInput
from driftdeck.people.notices import calling, services
from driftdeck.tables.live import presence
from tests.support.party import eventually
from tests.support.people import Browser, Service, resign
from tests.support.serving import Server


@pytest.fixture(scope="module")
def service():
    with Service() as running, pytest.MonkeyPatch.context() as patch:
        for name, seconds in {"SWEEP_SECONDS": 0.05, "GRACE_SECONDS": 0, "START_SECONDS": 0}.items():
            patch.setattr(calling, name, seconds)
        yield running


def serving(database, service):
    return Server(database, public=True, push_to=(f"http://{service.host}",), chat_to=(f"json://{service.host}",))


@pytest.fixture(scope="module")
def sender(service, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("notices") / "tables.sqlite3", service) as running:
        yield running


def subscribed(server, service, name, path):
    (person := Browser(server, name)).do("POST /profile/push", **service.subscription(path))
    return person


def settle(server, service):
    """Waits for a notice that was due later than any other."""
    path = f"/marker/{len(service.posts)}"
    subscribed(server, service, "Cy", path).invite(Browser(server, "Di"))
    eventually(lambda: service.posts.get(path))


def end_turn(party, seat):
    """And leaves."""
    while seat in party.look()["to_act"]:
        moves = party.look(seat)["moves"]
        party.move(seat, "end turn" if "end turn" in moves else moves[0]).raise_for_status()
    party.go_away()


def test_a_turn_is_pushed_once_signed_and_encrypted_and_not_while_its_player_looks(sender, service):
    ada, bo = subscribed(sender, service, "Ada", "/ada"), subscribed(sender, service, "Bo", "/bo")
    party = ada.invite(bo, Browser(sender, "Cy"))

    assert eventually(lambda: service.notices("/ada")) == [
        {"title": "Your turn in Planet Plunder", "body": "With Bo and Cy.", "url": party.page}
    ]
    headers = service.posts["/ada"][0][0]
    token, key = (part[2:] for part in headers["Authorization"].removeprefix("vapid ").split(","))
    assert Vapid.verify(headers["Authorization"])
    assert (key, int(headers["TTL"])) == (ada.do("GET /profile/push")["key"], 7 * 86400)
    assert json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))["aud"] == f"http://{service.host}"

    party.request("PATCH", "/seats/0", 0, auto_pass=True).raise_for_status()
    party.request("POST", "/chat", 1, text="Any day now").raise_for_status()
    party.go_away()
    settle(sender, service)
    with party.socket(1):
        end_turn(party, 0)
        settle(sender, service)
        assert (len(service.notices("/ada")), service.notices("/bo")) == (1, [])
        end_turn(party, 1)
    end_turn(party, 2)
    eventually(lambda: len(service.notices("/ada")) == 2)

    sender.restart()
    settle(sender, service)
    assert (len(service.notices("/ada")), service.notices("/bo"), ada.do("GET /profile/push")["key"]) == (2, [], key)


def test_a_tab_left_in_the_background_is_not_looking(sender, service, monkeypatch):
    ada, bo = Browser(sender, "Ada"), subscribed(sender, service, "Bo", "/hidden")
    party = ada.invite(bo)
    with party.socket(1) as socket:
        socket._connection.send('{"type": "ping", "hidden": true}')
        end_turn(party, 0)
        settle(sender, service)
        assert service.notices("/hidden") == []

        monkeypatch.setattr(presence, "HIDDEN_SECONDS", 0)
        eventually(lambda: service.notices("/hidden"))
        assert party.look()["seats"][1]["connected"]


def test_a_gone_address_is_dropped_and_a_redirect_is_not_followed(sender, service):
    service.statuses |= {"/gone": 410, "/moved": 307, "/busy": 503}
    people = {path: subscribed(sender, service, "Ada", path) for path in ("/moved", "/busy", "/gone")}
    for person in people.values():
        person.invite(Browser(sender, "Bo"))

    eventually(lambda: people.keys() <= service.posts.keys() and not people["/gone"].do("GET /profile/push")["on"])
    settle(sender, service)
    assert [person.do("GET /profile/push")["on"] for person in people.values()] == [True, True, False]
    assert "/elsewhere" not in service.posts


def test_moves_are_made_while_every_sender_waits_for_a_service(sender, service):
    ada, bo = subscribed(sender, service, "Ada", "/slow"), Browser(sender, "Bo")
    service.answering.clear()
    parties = [ada.invite(bo) for _ in range(calling.SENDERS)]
    eventually(lambda: len(service.posts.get("/slow", [])) == calling.SENDERS)

    end_turn(parties[0], 0)
    assert parties[0].look()["to_act"] == [1]
    service.answering.set()


def test_a_removed_device_and_one_that_has_switched_off_get_nothing(sender, service):
    ada = subscribed(sender, service, "Ada", "/off")
    ada.do("DELETE /profile/push")
    (phone := ada.another_device()).do("POST /profile/push", **service.subscription("/removed"))
    ada.remove(phone).raise_for_status()
    ada.invite(Browser(sender, "Bo"))

    settle(sender, service)
    assert not service.posts.keys() & {"/off", "/removed"}


def test_three_processes_send_each_notice_once_and_know_who_is_looking(postgres, service):
    database = postgres.new_database()
    with ExitStack() as stack:
        first, second, _ = (stack.enter_context(serving(database, service)) for _ in range(3))
        ada, bo = subscribed(first, service, "Ada", "/once"), subscribed(second, service, "Bo", "/looking")
        parties = [ada.invite(Browser(first, token=bo.token, name="Bo")) for _ in range(4)]
        eventually(lambda: len(service.notices("/once")) >= len(parties))
        with parties[0].through(second).socket(1):
            settle(first, service)
            end_turn(parties[0], 0)
            settle(first, service)
            assert service.notices("/looking") == []

        assert sorted(each["url"] for each in service.notices("/once")) == sorted(each.page for each in parties)


def test_a_groups_chat_hears_of_tables_turns_and_results_until_it_is_gone(sender, service):
    ada, bo = Browser(sender, "@everyone"), Browser(sender, "Bo")
    page = ada.start_group(bo)

    def heard(count):
        return eventually(lambda: service.lines("/chat")[count - 1 :])

    ada.do(f"POST {page}/chat", address=f"json://{service.host}/chat")
    assert heard(1) == [f"The notices of Thursdays will be posted here. {sender.url}"]
    assert service.host not in bo.ask(f"GET {page}").text
    party = ada.invite(spare=1, group=page[3:])
    assert heard(2) == [f"A table of Planet Plunder is waiting for 1 more player. {sender.url}{party.page}"]
    party.claim(1).raise_for_status()
    assert heard(3) == [f"@\u200beveryone: it is your turn in Planet Plunder. {sender.url}{party.page}"]
    resign(party, 0)
    assert heard(4) == [f"Bo and Vega won Planet Plunder. {sender.url}{party.page}"]

    service.statuses |= {"/moved-chat": 307, "/gone-chat": 404}
    ada.do(f"POST {page}/chat", address=f"json://{service.host}/moved-chat")
    eventually(lambda: service.lines("/moved-chat"))
    ada.do(f"POST {page}/chat", address=f"json://{service.host}/gone-chat")
    eventually(lambda: "Stop posting" not in ada.ask(f"GET {page}").text)
    assert "/elsewhere" not in service.posts


def test_a_server_with_no_list_takes_no_address(on_sqlite, service):
    ada = Browser(on_sqlite, "Ada")

    assert ada.do("GET /profile/push") == {"key": None, "on": False}
    assert ada.ask("POST /profile/push", **service.subscription("/unlisted")).status_code == 422
    assert ada.ask(f"POST {ada.start_group()}/chat", address=f"json://{service.host}/unlisted").status_code == 422


def test_only_a_listed_services_plain_address_passes():
    push = services.push_services(["https://push.example/", "https://*.many.example"])
    chat = services.chat_services(["discord://", "mmosts://chat.example"])
    for address in ("https://push.example/a/b:c", "https://a.b.many.example/w/?token=x%2b"):
        services.check_push_address(address, push)
    assert services.check_chat_address("https://discord.com/api/webhooks/1/a-b", chat) == "discord://1/a-b"
    assert services.check_chat_address("mmosts://bot@chat.example/key", chat)

    hosts = ["other.example", "{}.other.example", "{}@other.example", "{}:8443", "{}\\@other.example", "x{}", "{}#"]
    pushes = [f"https://{host.format('push.example')}/a" for host in hosts]
    for address in [*pushes, "http://push.example/a", "https://xmany.example/a", "https://push.example/a\n"]:
        with pytest.raises(BadInput):
            services.check_push_address(address, push)
    chats = [f"mmosts://{host.format('chat.example')}/a" for host in hosts]
    for address in [
        *chats,
        "json://chat.example/a",
        "discord://1/a?template=x",
        "discord://1/a,json://other.example/a",
    ]:
        with pytest.raises(BadInput):
            services.check_chat_address(address, chat)
    for check, entry in [(services.chat_services, "json://"), (services.push_services, "https://*")]:
        with pytest.raises(BadInput, match="service is"):
            check([entry])
    assert services.push_services(["none"]) == ()
