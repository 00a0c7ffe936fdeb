"""What search adds to the rules: its instinct, and the worlds that it imagines."""

import pytest

import driftdeck
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.game import position_in, rules_of
from driftdeck.games.planet_plunder.bot.instinct import grid_names, learned, weights_from
from driftdeck.games.planet_plunder.bot.practice import Practice
from driftdeck.lab.running.run import Run
from tests.games.planet_plunder.positions import load, position
from tests.support.playing import play


def imagined(state, seat, count):
    return [rules_of(state).imagine(position_in(state), seat, seeded_dice(seed)) for seed in range(count)]


def test_the_instinct_alone_wins_far_more_than_its_share_against_greedy():
    tally = Run(load("planet-plunder"), ["search:iterations=1", *["greedy"] * 3], 40, seed=1).play(range(40))

    assert tally.wins_by_bot[0] > 18


@pytest.mark.parametrize("spec", ["search:iterations=1", "search", "expert"])
def test_it_stops_the_rival_who_is_about_to_win(spec):
    tables, banks = {1: "mars mars", 2: "venus venus"}, {2: "jupiter pluto"}
    state = position(hands={0: "attack", 1: "eris", 2: "eris"}, tables=tables, banks=banks)

    assert state.notation(0, driftdeck.bot(spec, 1).choose(state.seen_by(0))) == "attack venus of 2"


def test_a_planet_that_a_rival_shields_is_imagined_oftener_as_their_secret():
    state = position(tables={1: "mars shield, venus"})

    secrets = [rules_of(state).deck.planet_ids[world.players[1].secret] for world in imagined(state, 0, 600)]

    assert secrets.count("mars") > 1.5 * secrets.count("venus") > 0


def test_a_rival_is_imagined_to_have_played_the_cards_that_nobody_keeps():
    state = position(hands={1: "mars mars earth earth eris"}, round=3)
    ids = rules_of(state).deck.card_ids

    held = [ids[card] for world in imagined(state, 0, 100) for card in world.players[1].hand.listed()]

    assert held.count("planet-capture") > 2 * held.count("draw-two")  # of which the pack has 2, and 7


def test_imagined_worlds_keep_what_the_seat_remembers():
    state = position(hands={0: "take-a-card", 1: "draw-two"}, round=3)
    play(state, 0, "take a card from 1")
    play(state, 1, "allow")
    ids = rules_of(state).deck.card_ids

    assert {ids[card] for world in imagined(state, 1, 20) for card in world.players[0].hand.listed()} == {"draw-two"}


def test_every_learned_grid_is_one_that_is_asked_about():
    assert set(learned()["grids"]) <= set(grid_names())


def test_practice_from_nothing_learns_that_ending_a_turn_unplayed_is_bad():
    rules, dice = rules_of(load("planet-plunder").new(1)), seeded_dice(1)
    practice = Practice(rules, rules.book, weights_from({}), 0.0)

    for _ in range(30):
        practice.play(dice)

    start = 16 * grid_names().index("end turn: crowding, plays left")
    assert sum(list(practice.slopes)[start : start + 16]) < 0
