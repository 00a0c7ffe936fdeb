import re

import pytest
from playwright.sync_api import expect

from driftdeck.games import BUNDLED, find_box
from driftdeck.web.render.rulebook import read_rulebook, rulebook_of

PAGE = """# Game

## Play

- **GA-1.2 [R/H] Move** as in GA-3, GA-9 and (1.2a), not `GA-3` or <b>1.5</b>.

  - **GA-1.2a [R]** Use your own dice.

| Rule | Says |
|---|---|
| GA-3 | See GA-1.2. |
| **GA-4b** [H] | Stop. |

## Play

These are our own:

- The art.

The rest is theirs:

- The name.
"""


@pytest.mark.parametrize("game", BUNDLED)
def test_every_rule_has_one_anchor_and_every_tag_its_mark(game):
    source, book = (find_box(game).folder / "rules.md").read_text("utf-8"), rulebook_of(game)
    anchors = re.findall(r' id="([^"]+)"', book.html)

    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r"\*\*([A-Z]+-\d[\w.]*?)\.?[ *]", source)) <= set(anchors)
    assert {heading.id for heading in book.contents} <= set(anchors)
    assert book.html.count('data-source="H"') == len(re.findall(r"\[(?:./)?H\]", source))
    assert {"House ruling", "Original content"} <= {meaning for _, meaning in book.legend}


def test_rules_in_lists_and_tables_are_anchored_and_mentions_link_to_them():
    book = read_rulebook(PAGE)

    assert re.findall(r'<(?:li|tr) id="([^"]+)"', book.html) == ["GA-1.2", "GA-1.2a", "GA-3", "GA-4b"]
    assert re.findall(r'data-rule="([^"]+)"', book.html) == ["GA-3", "GA-1.2a", "GA-1.2"]
    assert len({heading.id for heading in book.contents}) == 2
    assert "&lt;b&gt;1.5" in book.html


def test_only_what_is_ours_is_marked_as_ours():
    book = read_rulebook(PAGE)

    assert re.findall(r'id="([^"]+)" class="house"', book.html) == ["GA-1.2", "GA-4b"]
    assert re.findall(r'data-source="O".*?</span> ([^<]+)', book.html) == ["These are our own:", "The art."]
    assert [meaning for _, meaning in book.legend] == ["House ruling", "Original content", "From the rulebook"]


def test_the_search_marks_counts_and_filters_as_you_type(tab):
    page = tab.open("/rules/xia")
    search, count, text = page.get_by_label("Search the rules"), page.locator("#rule-count"), page.locator("#rule-text")
    whole = text.inner_text()

    search.press_sequentially("NEBULA")
    expect(count).to_have_text(f"{whole.lower().count('nebula')} matches")
    assert [mark.lower() for mark in text.locator("mark").all_inner_texts()] == ["nebula"] * whole.lower().count(
        "nebula"
    )
    expect(page.locator('[id="XIA-1.1"]')).to_be_hidden()

    search.fill("(<b>[")
    expect(count).to_have_text("No matches")
    page.get_by_role("button", name="Original content").click()
    expect(text.get_by_text("All 84 missions")).to_be_visible()
    expect(page.locator('[id="XIA-1.1"]')).to_be_hidden()

    page.get_by_role("navigation", name="Contents").get_by_text("Combat").click()
    expect(page.get_by_role("heading", name="Combat")).to_be_in_viewport()
    assert (search.input_value(), text.inner_text()) == ("", whole)


@pytest.mark.parametrize("tab", ["phone"], indirect=True)
def test_a_link_to_a_rule_clears_only_a_search_that_hides_it(tab, server):
    page = tab.open(server.new_table("planet-plunder", ["human", "greedy", "greedy"]))
    search = page.get_by_label("Search the rules")
    page.evaluate("document.querySelector('main').insertAdjacentHTML('afterbegin', '<a data-rule=PP-13>Why?</a>')")
    page.get_by_role("button", name="Rules", exact=True).tap()

    for query, left in (("shielded", "shielded"), ("tallest", "")):
        search.fill(query)
        page.locator("#rules").get_by_role("button", name="Close").tap()
        page.get_by_text("Why?", exact=True).dispatch_event("click")
        expect(page.locator("#PP-13.cited")).to_be_in_viewport()
        expect(search).to_have_value(left)


def test_shapes_are_drawn_and_other_code_is_left_alone():
    html = read_rulebook("# Game\n\n`##U/.UU`, `#`, `...` and `use c3`").html

    assert (html.count("<rect"), html.count("<circle"), html.count("<code>")) == (5, 3, 3)
    assert 'aria-label="5 squares, 3 of them ringed, in rows of 3 and 2"' in html
    assert rulebook_of("xia").html.count('class="shape"') == 21 + 13
    assert "##" not in rulebook_of("xia").html
