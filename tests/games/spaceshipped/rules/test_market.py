"""Wealth, condition and the Market."""

import pytest

import driftdeck
from driftdeck import IllegalMove, bot
from driftdeck.engine.game import resign
from driftdeck.engine.parts import parts_of
from tests.games.spaceshipped.positions import (
    PLAIN,
    VERSION_1,
    game_with,
    meeting,
    moves,
    play,
    position,
    refusal,
    shows,
)

TWO_SLOTS = game_with(pilots={"abilities": "second_slot"})


@pytest.mark.rule("SS-5")
@pytest.mark.parametrize(("loss", "wealth", "condition"), [(4, -1, 4), (5, -2, 4), (6, -2, 3), (8, -2, 1)])
def test_a_loss_past_the_debt_limit_is_damage(loss, wealth, condition):
    assert shows(meeting(f"wealth(-{loss})"), "wealth", "condition") == (wealth, condition)


@pytest.mark.rule("SS-6")
def test_a_crystal_costs_20_and_hull_and_shields_are_bounded():
    assert parts_of(driftdeck.load("spaceshipped")).content.crystal_price == 20
    assert shows(play(position(wealth=23), "buy crystal on gem1"), "wealth", "cargo") == (3, "gem1")
    for edit in ({"tug": {"hull": 4}}, {"aegis": {"abilities": "shields(3)"}}):
        with pytest.raises(driftdeck.BadInput, match=r"to [23], not '?[34]"):
            game_with(**edit)


@pytest.mark.rule("SS-7")
def test_gains_above_the_cap_are_lost():
    assert shows(play(position(wealth=23, cargo="barge"), "sell ore on barge"), "wealth") == 25
    assert shows(meeting("wealth(9)", edits={"wealth_max": 30}, wealth=24), "wealth") == 30


@pytest.mark.rule("SS-7")
def test_debt_is_warned_of_and_so_in_version_1_is_damage():
    def warnings(state):
        found = parts_of(state.game).presenter.picks(state.seen_by(0), None).warnings
        return {state.notation(0, move): text for move, text in found.items()}

    assert "buy ore on barge" not in warnings(position(wealth=5))
    assert "in debt at \N{MINUS SIGN}1M" in warnings(position(wealth=4))["buy ore on barge"]
    assert "take 3 damage" in warnings(position(VERSION_1, wealth=0))["buy ore on barge"]
    assert "destroys your ship" in warnings(position(VERSION_1, wealth=-1))["buy ore on barge"]
    assert "in debt" in warnings(position(wealth=0))["install tug"]
    assert "you win" in warnings(position(VERSION_1, wealth=15, cargo="gem2"))["buy crystal on gem1"]
    assert "you win" in warnings(position(wealth=18, cargo="gem2"))["buy crystal on gem1"]
    assert list(warnings(meeting("choose(damage(4), damage(3))"))) == ["choose 1"]
    assert list(warnings(meeting("choose(wealth(-3), wealth(-2))", wealth=0))) == ["choose 1"]
    assert "take 2 damage" in warnings(meeting("choose(wealth(-3), nothing)", wealth=-1))["choose 1"]
    assert "you lose" in warnings(position(enemy=1, captured="gem1", resource_row="barge gem2"))["end turn"]


@pytest.mark.rule("SS-8", "SS-27")
def test_shields_add_to_the_damage_that_the_hull_can_take():
    assert meeting("damage(3)").result() is None
    lost = meeting("damage(3)", installed="skiff rookies radar", condition=3).result()
    assert (lost.winners, lost.reason) == ([], "destroyed")


@pytest.mark.rule("SS-9")
def test_condition_is_one_number_that_only_repairs_restore():
    assert shows(play(position(condition=2), "end turn", "end turn"), "condition") == 2
    assert shows(meeting("repair(1)", condition=2), "condition") == 3
    assert shows(meeting("repair(9)", condition=2), "condition") == 4
    assert shows(play(position(condition=4), "install pod"), "condition") == 3
    assert shows(play(position(condition=2), "install pod"), "condition") == 2


@pytest.mark.rule("SS-9")
def test_nothing_reduces_debt_damage():
    tough = {"rookies": {"abilities": "reduce(law, 2)"}}
    assert shows(meeting("wealth(-7)", "law", tough), "condition") == 2
    assert shows(meeting("damage(2)", "law", tough), "condition") == 4


@pytest.mark.rule("SS-11")
def test_an_item_is_bought_from_the_resource_row_into_a_free_space():
    state = play(position(wealth=9), "buy ore on barge")
    assert shows(state, "wealth", "cargo", "resource_row") == (4, "barge", "gem1 gem2 gem3 gem4 pilots cooks")
    assert refusal(state, "buy ice on tug") == "SS-11"
    assert refusal(play(state, "buy ice on pilots"), "buy ore on cooks") == "SS-11"


@pytest.mark.rule("SS-12")
def test_a_resource_is_sold_to_the_left_of_the_row_and_a_crystal_never():
    state = position(cargo="barge gem1")
    assert refusal(state, "sell crystal on gem1") == refusal(state, "sell ore on cooks") == "SS-12"
    play(state, "sell ore on barge")
    assert shows(state, "wealth", "cargo", "resource_row") == (8, "gem1", "barge gem2 gem3 gem4 pilots cooks")


@pytest.mark.rule("SS-13", "SS-16")
def test_an_upgrade_replaces_the_old_one_of_its_type_with_no_refund():
    state = play(position(game_with(basic={"cost": 3})), "install aegis")
    assert shows(state, "wealth", "installed", "upgrade_row") == (2, "skiff rookies aegis", "basic tug pod")
    assert refusal(state, "install barge") == "SS-13"
    assert shows(play(position(upgrade_row="cooks"), "install cooks"), "installed") == "skiff cooks basic"


@pytest.mark.rule("SS-14", "SS-16")
def test_a_ship_with_less_printed_cargo_cannot_be_bought():
    state = position(installed="tug rookies pod", upgrade_row="skiff ketch barge", condition=3)
    assert [refusal(state, f"install {ship}") for ship in ("skiff", "ketch", "barge")] == ["SS-14", None, None]


@pytest.mark.rule("SS-15", "SS-16")
@pytest.mark.parametrize(("card", "condition"), [("tug", 4), ("aegis", 5), ("pod", 1)])
def test_a_ship_or_shielding_restores_the_whole_condition(card, condition):
    state = play(position(condition=1, cargo="barge"), f"install {card}")
    assert shows(state, "condition", "cargo") == (condition, "barge")


@pytest.mark.rule("SS-16")
def test_a_purchase_may_not_leave_the_cargo_over_capacity():
    laden = {"installed": "skiff rookies pod", "condition": 3}
    assert refusal(position(cargo="barge pilots cooks", **laden), "install aegis") == "SS-16"
    assert refusal(position(cargo="barge pilots", **laden), "install aegis") is None


@pytest.mark.rule("SS-16", "SS-31")
def test_a_second_slot_fills_freely_and_two_shieldings_do_not_add():
    state = play(position(TWO_SLOTS, installed="skiff pilots basic"), "install aegis")
    assert shows(state, "installed", "upgrade_row", "condition") == ("skiff pilots basic aegis", "tug pod", 5)
    assert refusal(state, "install pod") == refusal(state, "install pod replacing radar") == "SS-13"
    play(state, "install pod replacing aegis")
    assert shows(state, "installed", "upgrade_row", "condition") == ("skiff pilots basic pod", "aegis tug", 4)


@pytest.mark.rule("SS-31")
def test_losing_the_second_slot_gives_up_an_equipment_that_the_cargo_can_spare():
    fitted = {"installed": "skiff pilots basic pod", "upgrade_row": "rookies tug"}
    state = play(position(TWO_SLOTS, **fitted), "install rookies")
    assert moves(state) == ["remove basic", "remove pod"]
    play(state, "remove basic")
    assert shows(state, "installed", "upgrade_row", "condition") == ("skiff rookies pod", "basic pilots tug", 3)

    laden = play(position(TWO_SLOTS, cargo="barge cooks gem1", **fitted), "install rookies")
    assert shows(laden, "installed", "question") == ("skiff rookies pod", "trade")

    both_needed = game_with(pilots={"abilities": "second_slot"}, basic={"abilities": "cargo(1)"})
    full = position(both_needed, cargo="barge cooks gem1 aegis", condition=3, **fitted)
    assert refusal(full, "install rookies") == "SS-16"


@pytest.mark.rule("SS-17", "SS-17a")
def test_a_card_is_traded_once_in_a_market():
    state = play(position(wealth=9, cargo="barge"), "buy ice on pilots", "sell ore on barge", "install aegis")
    assert {refusal(state, move) for move in ("sell ice on pilots", "buy ore on barge", "install basic")} == {"SS-17"}
    assert refusal(state, "install pod") is None
    play(state, "end turn")
    assert {refusal(state, move) for move in ("sell ice on pilots", "buy ore on barge", "install basic")} == {None}
    assert refusal(play(meeting("take(Ice)"), "take ice on pilots"), "sell ice on pilots") is None


@pytest.mark.rule("SS-17")
def test_no_price_goes_below_zero():
    state = meeting("price(resources, both, -9); price(upgrades, buy, -9)", cargo="barge")
    assert shows(play(state, "buy ice on pilots", "sell ore on barge", "install tug"), "wealth") == 3


@pytest.mark.rule("SS-7", "SS-18")
@pytest.mark.parametrize(("move", "least"), [("buy ore on barge", 3), ("buy crystal on gem1", 18), ("install tug", -1)])
def test_a_purchase_cannot_be_paid_for_with_damage(move, least):
    assert shows(play(position(wealth=least), move), "wealth") == -2
    assert shows(play(position(wealth=least), move), "condition") == 4
    assert move not in moves(position(wealth=least - 1))
    with pytest.raises(IllegalMove, match="cannot afford") as refused:
        play(position(wealth=least - 1), move)
    assert refused.value.rule == "SS-7"
    assert shows(play(position(VERSION_1, wealth=least - 1), move), "condition") == (4 if "install" in move else 3)


@pytest.mark.parametrize(("game", "move"), [(PLAIN, "sell ore on barge"), (VERSION_1, "buy crystal on gem1")])
def test_greedy_raises_the_cash_for_the_last_crystal_unless_damage_can_pay(game, move):
    state = position(game, wealth=16, cargo="gem2 barge", installed="tug rookies basic")

    assert state.notation(0, bot("greedy", 0).choose(state.seen_by(0))) == move


@pytest.mark.rule("SS-18", "SS-26", "SS-28")
def test_in_version_1_debt_damage_comes_before_the_card():
    won = play(position(VERSION_1, wealth=15, cargo="gem2"), "buy crystal on gem1")
    assert (won.result().winners, shows(won, "condition")) == ([0], 1)
    lost = play(position(VERSION_1, wealth=14, cargo="gem2"), "buy crystal on gem1")
    assert (lost.result().winners, shows(lost, "cargo")) == ([], "gem2")
    assert play(position(VERSION_1, wealth=-2, condition=1), "install tug").result().reason == "destroyed"


@pytest.mark.rule("SS-26", "SS-29")
def test_one_crystal_does_not_win_and_the_score_counts_crystals():
    state = play(position(game_with(crystal_price=1)), "buy crystal on gem1")
    assert state.result() is None
    resigned = state.clone()
    resign(resigned, 0)
    assert (resigned.result().winners, resigned.result().scores) == ([], [1])
    assert play(state, "buy crystal on gem3").result().scores == [2]
