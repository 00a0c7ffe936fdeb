"""Set-up, the order of a turn, the Shift and the Enemy."""

import pytest

import driftdeck
from driftdeck.engine.dice import seeded_dice
from tests.games.spaceshipped.positions import (
    CARDS,
    PLAIN,
    VERSION_1,
    game_with,
    meeting,
    moves,
    play,
    position,
    shows,
    whole,
)

ROWS = ("colony_row", "upgrade_row", "resource_row")
CRYSTAL_NEXT = "gem3 gem4 barge pilots cooks gem2 gem1"
NO_CRYSTAL_SHOWS = {"installed": "skiff pilots gem1 gem2", "cargo": "gem3", "condition": 3, "enemy": 2}


@pytest.mark.rule("SS-2")
def test_the_ship_starts_with_its_three_starters():
    view = PLAIN.new(1).view(0)
    assert [view[name] for name in ("wealth", "condition", "hull", "shields", "capacity", "cargo")] == [
        3,
        4,
        3,
        1,
        2,
        [],
    ]
    view = driftdeck.load("spaceshipped").new(1).view(0)
    assert view["installed"] == ["the-blue-herring", "rookie-crew", "basic-shielding"]
    assert (view["hull"], view["shields"], view["capacity"]) == (3, 1, 2)


@pytest.mark.rule("SS-3", "SS-23")
def test_the_other_thirteen_are_shuffled_into_three_rows_from_the_right():
    deals = [whole(PLAIN.new(seed)) for seed in range(150)]
    assert {tuple(len(deal[row]) for row in ROWS) for deal in deals} == {(3, 3, 7)}
    assert {deal["enemy"] for deal in deals} == {4}
    others = [card for card in CARDS if card not in deals[0]["installed"]]
    assert all({deal[row][0] for deal in deals} == set(others) for row in ROWS)
    assert deals[5]["colony_row"][-1] == others[seeded_dice(5).below(13)]


@pytest.mark.rule("SS-10")
def test_a_turn_uses_the_left_the_middle_and_the_right_colony_in_order():
    game = game_with(
        port_cooks={"orbital_effects": "wealth(4)", "planetside_effects": "damage(1)", "price_2": 1},
        port_medics={"orbital_effects": "damage(1)", "planetside_effects": "if(wealth_at_least(7), wealth(10))"},
        port_ketch={"orbital_effects": "damage(1)", "planetside_effects": "damage(1)", "price_2": 9},
    )
    state = play(position(game), "end turn")
    assert shows(state, "wealth", "condition", "turn") == (17, 4, 2)
    assert shows(play(state, "buy ore on barge"), "wealth") == 8


@pytest.mark.rule("SS-10a")
def test_only_the_market_waits_when_there_is_one_answer():
    assert moves(meeting("close(resources); close(crystal); close(upgrades)")) == ["end turn"]
    assert shows(meeting("choose(only_if(holds(Ice), damage(1)), wealth(1))"), "question", "wealth") == ("trade", 4)
    assert shows(meeting("lose(any)", cargo="barge"), "question", "cargo") == ("trade", "")


@pytest.mark.rule("SS-19", "SS-20", "SS-21")
def test_each_row_passes_its_last_card_on():
    after = ("cooks medics ketch", "radar tug aegis", "pod gem1 gem2 gem3 gem4 barge pilots")
    assert shows(play(position(), "end turn"), *ROWS) == after


@pytest.mark.rule("SS-19", "SS-19a", "SS-21", "SS-24")
@pytest.mark.parametrize(
    ("short", "colonies", "upgrades"),
    [
        ("tug aegis", "pilots cooks medics", "ketch radar tug"),
        ("tug", "barge pilots cooks", "medics ketch radar"),
        ("", "barge pilots cooks", "medics ketch"),
    ],
)
def test_a_short_upgrade_row_is_refilled_from_the_colonies(short, colonies, upgrades):
    assert shows(play(position(upgrade_row=short), "end turn"), "colony_row", "upgrade_row") == (colonies, upgrades)


@pytest.mark.rule("SS-19a")
def test_in_version_1_a_short_upgrade_row_stays_short():
    two = play(position(VERSION_1, upgrade_row="tug aegis"), "end turn")
    assert shows(two, "colony_row", "upgrade_row") == ("cooks medics ketch", "radar tug")
    one = play(position(VERSION_1, upgrade_row="tug"), "end turn")
    assert shows(one, "colony_row", "upgrade_row") == ("pilots cooks medics", "ketch radar")


@pytest.mark.rule("SS-24")
def test_an_empty_resource_row_is_fed_from_the_upgrade_row():
    state = position(enemy=1, resource_row="", upgrade_row="gem2 gem3 gem4 barge pilots cooks tug aegis pod gem1")
    after = ("pod medics ketch", "radar gem2 gem3 gem4 barge pilots cooks tug aegis", "", "gem1")
    assert shows(play(state, "end turn"), *ROWS, "captured") == after


@pytest.mark.rule("SS-22")
def test_only_a_crystal_that_shifts_into_the_colony_row_lowers_the_enemy_value():
    assert shows(play(position(), "end turn"), "enemy") == 4
    state = play(position(resource_row=CRYSTAL_NEXT, enemy=2), "end turn")
    assert shows(state, "enemy", "captured", "colony_row") == (1, "", "gem1 medics ketch")


@pytest.mark.rule("SS-22", "SS-23", "SS-23a")
def test_a_capture_starts_the_next_stage_runs_its_effects_and_repeats_the_step():
    game = game_with(first={"on_capture": "enemy(-1); close(upgrades); choose(wealth(-1), damage(1))"})
    state = play(position(game, resource_row=CRYSTAL_NEXT, enemy=1), "end turn")
    assert shows(state, "enemy", "captured", "colony_row") == (2, "gem1", "medics ketch")
    play(state, "choose 1")
    assert shows(state, "enemy", "wealth", "colony_row", "closed") == (1, 2, "gem2 medics ketch", "")
    assert "gem1" not in state.view(0)["known_backs"]


@pytest.mark.rule("SS-27", "SS-23a")
def test_the_enemy_wins_with_its_second_crystal():
    game = game_with(second={"on_capture": "wealth(5)"})
    state = play(position(game, captured="gem2", resource_row="barge gem1", enemy=1), "end turn")
    assert (state.result().winners, state.result().reason, shows(state, "wealth")) == ([], "enemy", 3)


@pytest.mark.rule("SS-25")
def test_a_replaced_starter_goes_round_and_an_installed_item_is_inert():
    state, visited = play(position(game_with(first={"start": 9}), enemy=9), "install tug"), []
    for _ in range(13):
        visited += [row for row in ROWS if "skiff" in whole(state)[row]]
        play(state, "end turn")
    assert visited == ["upgrade_row"] * 3 + ["resource_row"] * 7 + ["colony_row"] * 3

    state = position(wealth=20, installed="skiff rookies gem2", condition=3)
    assert play(state, "buy crystal on gem1").result() is None
    assert shows(meeting("if(holds(any), damage(1))"), "condition") == 4


@pytest.mark.rule("SS-28")
def test_the_game_ends_at_the_effect_that_ends_it():
    state = meeting("damage(4); repair(4); wealth(5)")
    assert (state.result().reason, shows(state, "condition", "wealth")) == ("destroyed", (0, 3))


@pytest.mark.rule("SS-28", "SS-28b")
def test_by_default_only_the_turn_limit_ends_a_game_with_no_crystal_in_any_row():
    game = game_with(pilots={"abilities": "second_slot"})
    state = play(position(game, captured="gem4", **NO_CRYSTAL_SHOWS), *["end turn"] * 100)
    assert (shows(state, "enemy"), state.result().reason) == (2, "turn-limit")


@pytest.mark.rule("SS-28a", "SS-28b")
@pytest.mark.parametrize("rules", [{"options": {"no_crystal_loss": True}}, {"rules_version": 1}])
def test_the_clock_can_run_with_no_crystal_in_any_row(rules):
    game, hidden = game_with(pilots={"abilities": "second_slot"}, **rules), NO_CRYSTAL_SHOWS
    state = play(position(game, captured="gem4", **hidden), "end turn")
    assert (shows(state, "enemy"), state.result()) == (1, None)
    assert play(state, "end turn").result().reason == "cornered"
    assert shows(play(position(game, colony_row="gem4 ketch radar", **hidden), "end turn"), "enemy") == 2


@pytest.mark.rule("SS-28")
def test_finishing_turn_100_is_a_loss():
    state = play(position(turn=99), "end turn")
    assert state.result() is None
    result = play(state, "end turn").result()
    assert (result.winners, result.capped) == ([], True)
