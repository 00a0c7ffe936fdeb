"""The Enemy's standing abilities, the bundled Enemies, and difficulty."""

import pytest

import driftdeck
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from driftdeck.games.spaceshipped.text.prices import coming_markets
from tests.games.spaceshipped.positions import bundled_pack, faces_of, game_with, moves, play, position, shows
from tests.support.playing import new_match

ANN = Names(["Ann"], 0)


def against(name, **fields):
    """Turn 2 on the plain deck, against that bundled stage."""
    (stage,) = (row for row in bundled_pack()["enemy"] if row["name"] == name)
    return play(position(game_with(first={"each_turn": stage["each_turn"]}), **fields), "end turn")


@pytest.mark.rule("SS-39")
def test_the_stage_in_play_acts_before_the_ships_own_abilities():
    game = game_with(
        first={"each_turn": "wealth(-(wealth / 2))"},
        second={"each_turn": "wealth(1)"},
        rookies={"abilities": "when(turn, wealth(4)); each_turn(wealth(2))"},
    )
    assert shows(play(position(game, wealth=10), "end turn"), "wealth") == 11
    assert shows(play(position(game, wealth=10, captured="gem1", enemy=3), "end turn"), "wealth") == 17


@pytest.mark.rule("SS-39")
def test_a_game_is_saved_while_the_enemy_asks():
    game = game_with(first={"each_turn": "choose(wealth(-1), damage(1))"})
    state = game.from_dict(game.new(1).to_dict())

    assert (state.view(0)["question"]["source"], moves(state)) == ("first", ["choose 1", "choose 2"])
    assert shows(play(state, "choose 2"), "question", "condition") == ("trade", 3)


def test_version_1_has_no_standing_ability():
    with pytest.raises(driftdeck.BadInput, match="each_turn"):
        game_with(rules_version=1, first={"each_turn": "wealth(-1)"})


def test_the_enemys_ability_is_on_the_board_in_the_log_and_in_the_forecast():
    game = game_with(first={"each_turn": "price(Ore, both, 1)"}, second={"each_turn": "price(Ore, both, 3)"})
    presenter, view = parts_of(game).presenter, position(game, resource_row="gem1 barge", enemy=1).view(0)
    lines = [presenter.line(event.seen_by(0), ANN) for event in new_match(game, 1).events]

    assert "    first: Each turn, buy and sell Ore for 1M more this turn." in presenter.text_board(view, ANN)
    assert "Buy and sell Ore for 1M more this turn." in [line.text for line in lines if line]
    assert [market.quotes["ore"].sell for market in coming_markets(view, faces_of(game))[1:3]] == [6, 8]


def test_the_tax_collector_takes_cash_and_leaves_cargo():
    assert [shows(against("The Tax Collector", wealth=cash, cargo="barge"), "wealth") for cash in (7, 8)] == [7, 6]


def test_the_corsair_robs_only_a_ship_with_its_shields_down():
    assert [shows(against("The Corsair", condition=condition), "wealth") for condition in (4, 3)] == [3, 2]


def test_the_claim_jumper_makes_crystals_cheap():
    assert against("The Claim Jumper").view(0)["market"]["buy"]["crystal"] == 14


@pytest.mark.rule("SS-40")
@pytest.mark.parametrize(
    ("difficulty", "starts", "price"), [("easy", [5, 4], 20), ("normal", [4, 3], 20), ("hard", [4, 2], 21)]
)
def test_difficulty_moves_the_enemy_and_the_price_and_the_table_shows_it(difficulty, starts, price):
    game = game_with(options={"difficulty": difficulty})
    captured = play(position(game, resource_row="barge gem1", enemy=1), "end turn")

    assert [shows(game.new(1), "enemy"), shows(captured, "enemy")] == starts
    assert [stage.start for stage in faces_of(game).stages.values()] == starts
    assert game.new(1).view(0)["market"]["buy"]["crystal"] == price


@pytest.mark.rule("SS-40")
def test_hard_leaves_a_pack_playable():
    game = game_with(second={"start": 1}, crystal_price=27, options={"difficulty": "hard"})

    assert (faces_of(game).stages["second"].start, game.new(1).view(0)["market"]["buy"]["crystal"]) == (1, 27)
