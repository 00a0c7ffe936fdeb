"""What every page owes to a phone and a screen reader."""

from axe_playwright_python.sync_playwright import Axe

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIZES = {"desktop": DESKTOP, "phone": PHONE}

# A link inside a sentence is as big as its words. A checkbox is pressed by its label. A whole board has 24 px spaces.
SMALL_TARGETS = """() => [
    ...document.querySelectorAll('button, select, input, summary, a.button, .lit[data-pick], .playable')]
    .filter(each => each.checkVisibility({visibilityProperty: true}) && !each.closest('[inert], .unseen'))
    .map(each => [each, (each.closest('label') ?? each).getBoundingClientRect()])
    .filter(([each, box]) => Math.min(box.width, box.height) < (each.closest('[data-viewport].whole') ? 23.5 : 31.5))
    .map(([each, box]) => `${box.width}x${box.height} ` + each.cloneNode().outerHTML)"""


def violations(page):
    """The serious and critical ones that axe finds."""
    # To preload, axe fetches each `@import` again, from the page's address and not from its style sheet's.
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    return [
        f"{each['id']}: {node['html'][:160]} {node['failureSummary']}"
        for each in found
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"][:3]
    ]


def small_targets(page):
    return page.evaluate(SMALL_TARGETS)


def overflows_sideways(page):
    """A phone widens its window to fit such a page, so the window cannot be the measure."""
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
