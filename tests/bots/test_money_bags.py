"""The plan that search starts from in Dead Space's Money Bags, and the rival that it expects."""

from collections import Counter

import pytest

import driftdeck
from driftdeck.engine.game import legal_moves, position_in, rules_of
from driftdeck.games.dead_space.bot.doctrine import STEADY
from tests.games.dead_space.positions import MONEY, do, load, position, unit, with_cards

RICH = "ore-refinery a1, ore-refinery b1, marrow-well c1, marrow-well d1, marrow-well e1, marrow-well a17"  # 160 a turn
VAULTS = "hoard-gullet a2, hoard-gullet b2"  # 10 more, and they keep 100


def turn(state):
    """Plays the plan to the end of the mover's turn."""
    seat, played = state.to_act()[0], []
    while seat in state.to_act():
        move = rules_of(state).pursue(
            position_in(state), seat, STEADY, legal_moves(state, seat), position_in(state).dice.copy()
        )
        played.append(state.notation(seat, move))
        state.apply(seat, move)
    return played


def bought(hand, credits, mine="fytratom a17", game=None):
    played = turn(position(mine, hand=hand, credits=credits, game=game or load(MONEY), pile="ramskren"))
    return {move.split()[1] for move in played if move.startswith(("buy", "play"))}


def test_it_buys_the_best_basket_and_not_the_best_bargain():
    assert bought("fytratom ore-refinery", 90) == {"ore-refinery"}
    assert bought("fytratom marrow-well salvage-rig ore-refinery", 90) == {"fytratom", "marrow-well", "salvage-rig"}


def test_it_values_a_new_card_by_its_figures():
    def game(income):
        mint = {"name": "Mint", "kind": "Structure", "cost": 40, "defence": 5, "abilities": f"income({income})"}
        return with_cards(mint, mode=MONEY)

    assert bought("mint marrow-well", 40, game=game(16)) == {"mint"}
    assert bought("mint marrow-well", 40, game=game(14)) == {"marrow-well"}


def test_with_no_raiders_about_it_saves_a_windfall_for_the_count_that_it_wins():
    race = load(MONEY, rules_version=1)

    assert bought("supply-drop", 200, f"{RICH}, {VAULTS}", race) == set()
    assert bought("supply-drop", 200, f"{RICH}, {VAULTS}, salvage-rig a3", race) == {"supply-drop"}


def test_a_unit_leaves_a_line_that_a_friend_holds():
    state = position("ramskren h20, fytratom a17", game=load(MONEY))

    assert turn(state) == ["pick 1", "to h28", "end turn"]


def greedy_turn(state):
    while state.to_act() == [0]:
        state.apply(0, driftdeck.bot("greedy", 0).choose(state.seen_by(0)))


@pytest.mark.parametrize("play_turn", [turn, greedy_turn])
@pytest.mark.parametrize(("card", "raids"), [("marrow-leech", True), ("skitterling", False)])
def test_only_a_raider_leaves_its_line_to_hunt_a_producer(play_turn, card, raids):
    state = position(f"{card} h44", "sun-farm a83", game=load(MONEY), pile="")
    for _ in range(4):
        play_turn(state)
        do(state, "end turn")

    assert (unit(state, 1, 1) is None) == raids


@pytest.mark.parametrize("money", ["count", "earned"])
def test_it_plays_both_sides_legally_to_the_target(money):
    state = load(MONEY, money=money).new(0)
    while state.to_act():
        turn(state)

    assert state.result().reason == "target reached"


@pytest.mark.parametrize("army", ["Rebel Free Traders", "Rebel Strike Force"])
def test_samples_mostly_expect_the_ready_army_whatever_the_rival_brought(army):
    def held(state):
        rival = state.to_dict()["position"]["players"][1]
        return Counter(rival["hand"] + rival["draw_pile"])

    game = load(MONEY)
    ready, state = game.new(1, ["Scaarroth", "Rebels"]), game.new(1, ["Scaarroth", army])
    guesses = [held(state.sample(0, seed)) for seed in range(40)]

    assert 28 <= sum(guess <= held(ready) or held(ready) <= guess for guess in guesses) < 40
    for _ in range(8):
        turn(state)
        for seed in range(5):
            sample = state.sample(0, seed)

            assert game.from_dict(sample.to_dict()).view(0) == state.view(0)
            assert sample.sample(0, 1).to_dict() == state.sample(0, 1).to_dict()
