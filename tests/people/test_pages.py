"""A group's evening in Chromium. The push service is the mock on loopback: the browser's own is never asked."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from driftdeck.games import BUNDLED, load
from driftdeck.packs.writing import workbook_bytes
from driftdeck.people import library
from driftdeck.web.pages import thumbnails
from tests.support import access
from tests.support.browser import PATIENCE_MS, Tab
from tests.support.party import GAME, Party, eventually
from tests.support.people import Browser, Service, pack_with, resign
from tests.support.playing import new_match, play_on
from tests.support.serving import Server

ARMIES = "driftdeck.setups.1.dead-space"
SUBSCRIBE = (
    "PushManager.prototype.subscribe = async () => (%s); PushManager.prototype.getSubscription = async () => null"
)


def shows(locator, text):
    expect(locator).to_contain_text(text, timeout=PATIENCE_MS)


@pytest.mark.parametrize("browser", ["whole"], indirect=True)
def test_a_person_adds_a_phone_and_a_group_plays_again(browser, tmp_path):
    with ExitStack() as stack:
        service = stack.enter_context(Service())
        server = stack.enter_context(Server(tmp_path / "db", public=True, push_to=(f"http://{service.host}",)))
        desk, phone = (
            Tab(stack.enter_context(browser.new_context(**size)).new_page(), server) for size in access.SIZES.values()
        )
        page = desk.open("/profile/join")
        page.evaluate(
            "([key, lists]) => { localStorage[key] = lists; localStorage['driftdeck.name'] = 'Ada' }",
            [ARMIES, '[["Rush", "4 Militia"]]'],
        )
        desk.open("/").wait_for_function("() => !localStorage.length")
        ada, bo = Browser(server, token=page.context.cookies()[0]["value"]), Browser(server, "<b>Bo")

        page.get_by_role("link", name="Your profile").click()
        page.get_by_role("button", name="Add a device").click()
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        phone.page.context.grant_permissions(["notifications"])
        phone.page.add_init_script(SUBSCRIBE % json.dumps(service.subscription("/phone")))
        phone.page.goto(page.get_by_label("The link", exact=True).input_value())
        phone.page.get_by_role("button", name="Yes, it is mine").tap()
        phone.page.get_by_role("link", name="Your profile").tap()
        shows(phone.page.locator("main"), "Rush")
        phone.page.wait_for_load_state()  # its script sets the switches
        phone.page.get_by_label("Notify me").check()
        shows(page.locator("#devices"), "gets notices")

        desk.open("/").get_by_role("button", name="Start a group").click()
        page.get_by_label("The group's name").fill("Thursdays")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Planet Plunder").click()
        group, form = page.url.removeprefix(server.url), page.locator(f"#set-up-{GAME}")
        bo.do(f"POST {group}/members", member=bo.name)
        pack = library.pack_of(GAME, 1, pack_with(5)["pack"])
        (tmp_path / "Short.xlsx").write_bytes(workbook_bytes(pack.box, pack.content))
        form.locator("[data-pack]").set_input_files(tmp_path / "Short.xlsx")
        page.once("dialog", lambda question: question.accept(question.default_value))
        form.get_by_role("button", name="Save to the group").click()
        shows(form, "Short, saved as version 1")
        desk.open(group).locator("#packs").get_by_role("link", name="Play").click()
        form.get_by_label("Players").select_option("3")
        form.get_by_label("Seat 3", exact=True).select_option("greedy")
        form.get_by_label("Who starts").select_option("0")
        form.get_by_role("button", name="Open the waiting room").click()
        page.wait_for_function("() => document.querySelector('img.qr')?.naturalWidth")
        party = Party(server, page.url.rpartition("/")[2], None, {0: ada.token, 1: bo.token})

        shows(phone.open("/").locator("#resume"), "Waiting")
        with party.socket(1) as socket:
            socket.ask(type="claim", seat=1, name=bo.name)
        shows(phone.page.locator("#resume"), "Your turn")
        shows(phone.page.locator("#resume"), "Round 1")
        resign(party, 1)
        phone.page.get_by_role("link", name="Thursdays").tap()
        shows(phone.page.locator("#history"), "<b>Bo resigned")
        for path in ("/profile", group):
            found = access.violations(phone.open(path)), access.small_targets(phone.page)
            assert (found, access.overflows_sideways(phone.page)) == (([], []), False)
        phone.page.get_by_role("button", name="Start the next game").tap()
        phone.page.wait_for_url("**/t/*")
        assert server.store.load(phone.page.url.rpartition("/")[2]).record.pack["target"] == 5
        shows(desk.open("/").locator("#resume"), "<b>Bo's turn")
        phone.page.get_by_role("button", name="Menu").tap()
        phone.page.get_by_text("Its QR code").tap()
        phone.page.wait_for_function("() => document.querySelector('#menu img.qr').naturalWidth")

        devtools, workers = phone.page.context.new_cdp_session(phone.page), []
        devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: workers.extend(event["registrations"]))
        devtools.send("ServiceWorker.enable")
        eventually(lambda: phone.page.evaluate("1") and workers)
        notice = json.dumps({"title": "Your turn", "body": "With Bo.", "url": party.page})
        devtools.send(
            "ServiceWorker.deliverPushMessage",
            {"origin": server.url, "registrationId": workers[0]["registrationId"], "data": notice},
        )
        shown = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map(each => each.tag)"
        assert eventually(lambda: phone.page.evaluate(shown)) == [party.page]
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert desk.problems + phone.problems == []


def test_a_local_server_says_how_to_let_friends_in(server):
    ada = Browser(server, "Ada")

    for path in (ada.invite(spare=1).page, ada.start_group(), "/profile"):
        assert "driftdeck serve --host 0.0.0.0" in ada.ask(f"GET {path}").text


def test_each_game_has_a_picture_that_follows_play():
    for name in BUNDLED:
        game = load(name)
        match = new_match(game, 1, ["greedy"] * game.players)
        first = thumbnails._draw(match)
        later = thumbnails._draw(play_on(match, until=lambda now: len(now.moves) >= 60))

        assert later.drawing != first.drawing, name
        assert later.caption != first.caption or name == "space-bastards"  # which is still placing its creatures
