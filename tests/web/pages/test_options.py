"""A game's options in Set up and the Workshop: the presets, and packs for older rules."""

from playwright.sync_api import expect

import driftdeck
from tests.support.fixtures import FIXTURES

GAME = "space-bastards"


def record_of(server, page):
    page.wait_for_url("**/t/*")
    return server.store.load(page.url.rpartition("/")[2]).record


def test_as_printed_turns_off_our_rulings_and_leaves_the_other_options(server, tab):
    page = tab.open(f"/?game={GAME}")
    form = page.locator(f"#set-up-{GAME}")
    printed = form.get_by_role("button", name="As printed")
    form.get_by_label("Quick start").check()
    form.get_by_label("Children take after a parent").check()
    expect(form.locator("[aria-pressed=true]")).to_have_count(0)
    form.get_by_role("button", name="Recommended").click()
    expect(form.get_by_label("Children take after a parent")).not_to_be_checked()

    printed.click()
    expect(printed).to_have_attribute("aria-pressed", "true")
    form.get_by_role("button", name="Start the game").click()

    options = record_of(server, page).options
    assert [name for name, on in options.items() if on] == ["quick_start", "ships_after_actions"]


def test_a_pack_for_older_rules_leaves_only_their_options_until_it_is_removed(server, tab):
    page = tab.open(f"/?game={GAME}")
    form = page.locator(f"#set-up-{GAME}")
    form.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    newer = [form.get_by_label("Lock used cards"), form.locator("[data-presets]")]

    def upload():
        form.locator("[type=file]").set_input_files(FIXTURES / f"packs/format-1-{GAME}.zip")
        form.get_by_text("This pack plays version 1 of the rules").wait_for()

    upload()
    assert not any(each.is_visible() for each in newer)
    form.get_by_role("button", name="Remove").click()
    assert all(each.is_visible() for each in newer)
    upload()
    form.get_by_role("button", name="Start the game").click()

    record = record_of(server, page)
    assert (record.rules_version, record.options) == (1, driftdeck.load(GAME, rules_version=1).options)


def test_the_workshop_gives_a_pack_for_older_rules_only_their_options(server, tab):
    page = tab.open(f"/workshop?game={GAME}")
    assert page.get_by_label("Lock used cards").count() == 1

    page.set_input_files("#upload", FIXTURES / f"packs/format-1-{GAME}.zip")
    page.get_by_text("This pack plays version 1 of the rules").wait_for()
    assert page.get_by_label("Lock used cards").count() == 0
    page.get_by_role("button", name="Sit down and play it").click()

    assert record_of(server, page).rules_version == 1
