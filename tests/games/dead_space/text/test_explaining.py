"""What the table and the log tell a newcomer, in each mode."""

import re

import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.games.dead_space.text.standing import standing
from driftdeck.web.render.rendering import drawings
from tests.games.dead_space.positions import FLAGS, MONEY, do, load, next_round, position, side
from tests.games.dead_space.ui.test_guidance import panel
from tests.games.dead_space.ui.test_table import NAMES
from tests.support.playing import moments


def listed(state, *selection):
    return [(each["seat"], each["number"]) for each in panel(state, *selection).regions["dock"].arguments["listed"]]


@pytest.mark.parametrize("mode", ["destroy", FLAGS, MONEY])
def test_tips_name_real_rules_and_labels_tell_moves_apart(mode):
    game, cited = load(mode, round_limit=14), set()
    presenter, macros = parts_of(game).presenter, drawings(game, [{"name": name, "badge": ""} for name in NAMES.names])
    for state in moments(game, 8):
        (seat,) = state.to_act()
        for region in presenter.regions(state.view(seat), NAMES).values():
            cited.update(re.findall(r'data-about="(.*?)"', getattr(macros, region.macro)(**region.arguments)))
        labels = [presenter.label(state.seen_by(seat), move, NAMES) for move in state.legal(seat)]
        assert len(set(labels)) == len(labels)

    assert {"destroy": "DS-18", FLAGS: "DS-19", MONEY: "DS-20"}[mode] in cited
    assert cited <= set(re.findall(r"\*\*(DS-\w+) ", (parts_of(game).box.folder / "rules.md").read_text()))


def test_the_roster_lists_the_units_that_the_next_pick_is_for():
    state = position("ramskren h20, fytratom a1, ramskren h30", "militia h70", "bone-plating acid-rain", 50)

    assert listed(state) == listed(state, "group") == [(0, 3), (0, 1)]
    assert listed(state, "card:bone-plating") == [(0, 3), (0, 1), (0, 2)]
    assert listed(state, "card:acid-rain") == [(1, 1)]
    assert listed(state, "unit:0:1") == []


def test_the_flag_gauge_is_full_when_the_flag_comes_home():
    game = load(FLAGS)
    state = do(position("ramskren h86", game=game), "pick 1", "to h87")
    for row in range(82, 1, -8):
        do(next_round(state), "pick 1", f"to h{row}")
    constants = parts_of(game).presenter.constants()
    gauge = standing(side(state, 0), constants["pack"], constants["options"])

    assert (state.result().reason, gauge.value) == ("flag captured", gauge.most)


def test_the_prompt_follows_the_steps_of_a_turn():
    state = position("ramskren h20", hand="sandstorm fytratom", credits=40)
    prompts = [
        parts_of(load()).presenter.prompt(do(state, *moves).view(0), NAMES)
        for moves in ([], ["pick 1", "to h21"], ["play sandstorm"])
    ]

    assert prompts == ["Your turn: 40 credits to spend.", "Your turn: move and attack.", "Your turn: play events."]
    assert parts_of(load()).presenter.prompt(position(hand="fytratom", credits=5).view(0), NAMES) == prompts[1]


def test_a_move_beside_a_mine_is_labelled_so():
    state = do(position("ramskren h20", "lotus-mine h24"), "pick 1")
    labels = [
        parts_of(load()).presenter.label(state.seen_by(0), state.parse(0, move), NAMES) for move in ("to h22", "to h23")
    ]

    assert labels == ["Go to h22, in Line 3", "Go to h23, in Line 3, next to a mine"]
