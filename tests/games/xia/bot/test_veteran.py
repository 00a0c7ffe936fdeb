"""What search's own policy does that `greedy` does not."""

import tomllib
from importlib.resources import files

import pytest

import driftdeck
from driftdeck.engine.dice import Dice
from driftdeck.engine.game import position_in
from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.bot.goals import USUAL
from driftdeck.games.xia.bot.knacks import BY_AIM, BY_GEAR, BY_JOB, BY_POWER, KNACKS
from tests.games.xia.positions import load, position

VETERAN = "search:iterations=1"


def play_turn(scene, spec=VETERAN):
    moves, state = [], scene.state
    while state.to_act() and scene.view["turn"] == 0:
        move = driftdeck.bot(spec, 0).choose(state.seen_by(scene.seat))
        moves.append(state.notation(scene.seat, move))
        state.apply(scene.seat, move)
    return moves


def in_port(credits, **more):
    captain = {"at": "azure 10", "credits": credits, "fame": 9, "outfits": "engine-d12", "armed": 0, "impulse": False}
    return position(captain, **more)


def test_it_sells_its_outfits_only_if_that_buys_the_win():
    enough, short = in_port(3000), in_port(2000)

    assert play_turn(enough)[-1] == "buy fame"
    assert enough.state.result().winners == [0]
    assert "buy fame" not in play_turn(in_port(3000), "greedy")
    assert "buy fame" not in play_turn(short)
    assert short.me.outfits


def test_it_sells_up_for_a_ship_where_the_winning_point_cannot_be_bought():
    scene = in_port(3000, game=load(no_bought_win=True))

    assert play_turn(scene)[-1].startswith("ship")
    assert scene.state.result().winners == [0]


@pytest.mark.parametrize(("movement", "first"), [(6, "step"), (0, "sell")])
def test_it_fetches_a_token_with_movement_that_a_sale_would_wipe(movement, first):
    scene = position({"at": "azure 11", "cargo": "terra*2", "movement": movement}, tokens=[6])
    moves = play_turn(scene)

    assert moves[0].startswith(first)
    assert "sell all" in moves


def test_every_knack_is_tuned_and_in_its_place():
    table = tomllib.loads((files("driftdeck.games.xia.bot") / "knacks.toml").read_text("utf-8"))
    firsts = [KNACKS[start] for start in (BY_AIM, BY_JOB, BY_GEAR, BY_POWER)]

    assert list(table) == KNACKS
    assert firsts == ["errand port", "mission shuttle", "outfit engine", "ability tac_x"]


def test_a_roll_more_in_a_rollout_leaves_the_next_turns_luck_as_it_was():
    game = driftdeck.load("xia", fame_target=5)
    rules, state, bot = parts_of(game).rules, game.new(1), driftdeck.bot(VETERAN, 1)

    def played_on(rolls):
        position = rules.copy(position_in(state))
        for _ in range(rolls):
            position.dice.word()
        rules.play_on(position, position.turn, USUAL, rules.clock(position) + 2, Dice(1))
        return rules.view(position, None)

    while (move := state.notation(seat := state.to_act()[0], bot.choose(state.seen_by(seat)))) != "end":
        state.apply(seat, state.parse(seat, move))
    assert played_on(0) == played_on(1) == played_on(2)
