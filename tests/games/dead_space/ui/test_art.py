"""The drawings, the ground, and what fighting leaves on it."""

import re

import driftdeck
from driftdeck.engine.parts import parts_of
from driftdeck.games.dead_space.content.rows import Look
from driftdeck.games.dead_space.text.cards import printed_cards
from driftdeck.games.dead_space.ui.aftermath import marks_left
from driftdeck.games.dead_space.ui.scenery import scenery
from driftdeck.web.render.rendering import drawings
from tests.games.dead_space.positions import load, with_cards
from tests.games.dead_space.ui.test_table import NAMES, click
from tests.support.playing import find_match

LAUNCHER = {"seat": 1, "number": 2, "card": "thistle-launcher", "space": "h9"}
BRUTE = {"seat": 0, "number": 1, "card": "vorrak-brute", "space": "h5"}


def pictures(game):
    """Each card's drawing, by its id."""
    macros = drawings(game, [])
    symbols = dict(re.findall(r'<symbol id="([^"]+)"(.*?)</symbol>', macros.sprites(), re.DOTALL))
    cards = printed_cards(parts_of(game).content)
    return {each: symbols[re.search(r'ds-figure.*?href="#([^"]+)"', macros.piece(each))[1]] for each in cards}


def test_every_bundled_card_has_a_drawing_of_its_own():
    for game in (load(), driftdeck.load("dead-space", rules_version=1)):
        drawn = pictures(game)
        assert len(set(drawn.values())) == len(drawn) > 60


def test_a_designers_card_is_drawn_by_its_look():
    cards = [{"name": f"My {look}", "kind": "Troop", "defence": 1, "look": look} for look in Look.__args__]
    drawn = pictures(with_cards(*cards))

    assert len(set(drawn.values())) == len(drawn)


def test_touching_rocks_are_one_shape_and_a_ring_of_them_has_a_hole():
    assert scenery(["##..", "#..#"]).rock.count("M") == 2
    assert scenery(["###", "#.#", "###"]).rock.count("M") == 2


def test_shots_stay_until_the_next_deed_and_a_wreck_for_a_turn():
    shot = {"kind": "attacked", "unit": BRUTE, "target": LAUNCHER, "damage": 4}
    events = [{"kind": "turn", "round": 1, "seat": 0}, shot, shot, {"kind": "died", "unit": LAUNCHER}]
    first = marks_left(reversed(events))
    assert ([hit["damage"] for hit in first["hits"]], len(first["shots"]), len(first["wrecks"])) == ([8], 2, 1)

    events += [{"kind": "turn", "round": 1, "seat": 1}]
    assert marks_left(reversed(events)) == first
    events += [{"kind": "moved"}]
    assert marks_left(reversed(events)) == first | {"shots": [], "hits": []}
    events += [{"kind": "turn", "round": 2, "seat": 0}]
    assert marks_left(reversed(events))["wrecks"] == []


def test_the_end_of_a_giant_is_a_moment():
    deaths = [{"kind": "died", "unit": unit} for unit in (BRUTE, LAUNCHER)]
    (moment,) = parts_of(load()).presenter.moments(deaths, NAMES)

    assert (moment.headline, moment.tone) == ("Bo's Thistle Launcher #2 was destroyed", "gain")


def test_a_shot_flies_once_and_leaves_its_damage(tab, server):
    def has_a_shot(match):
        view = match.state.view(0)
        is_free = view["to_act"] == [0] and not view["pending"] and view["step"] == "buy"
        return is_free and any(unit["has_target"] for unit in view["players"][0]["units"])

    page = tab.open(server.table_of(find_match(load(pack="skirmish"), ["human", "greedy"], has_a_shot)))
    tab.wait_for_decision()
    page.wait_for_function("() => !document.getAnimations().some(each => each.animationName?.startsWith('ds-'))")
    page.evaluate("window.begun = []; addEventListener('animationstart', event => begun.push(event.animationName))")
    click(tab, "fire")
    page.wait_for_function("() => begun.includes('ds-damage')")
    click(tab, "group")

    assert page.evaluate("begun").count("ds-travel") == page.locator(".ds-glow, .ds-bolt").count() > 0
    assert page.locator(".ds-hit b").first.get_attribute("data-damage").startswith("\N{MINUS SIGN}")
