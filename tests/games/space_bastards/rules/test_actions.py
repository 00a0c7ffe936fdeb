"""The relations are those of `positions.RELATIONS`, unless a test says otherwise."""

import pytest

from driftdeck import IllegalMove
from tests.games.space_bastards.positions import RACES, acting, choose, deciding, each, load, offered, on, position
from tests.support.playing import play

NEXT = (1, "replacement")
LOVERS = {"brine": {0: "toadling", 1: "spud"}}


@pytest.mark.rule("SB-19")
def test_a_pair_is_two_colours_on_one_planet_either_way_round():
    living = {
        "brine": {0: "toadling", 1: "spud", 2: "toadling"},
        "pip": {0: "spud", 2: "toadling"},
        "gloam": {0: "toadling spud"},
        "mildew": {1: "spud", 2: "toadling"},
    }

    assert offered(acting("love", living)) == {
        f"breed {child} with {where}" for child in RACES for where in ("1 on brine", "2 on pip")
    }


@pytest.mark.rule("SB-20", "SB-21")
def test_the_child_is_the_actors_and_the_partner_gets_an_egg():
    state = acting("love", LOVERS, eggs={0: 1, 1: 5})
    play(state, 0, "breed spud with 1 on brine")

    assert (on(state, "brine", 0), on(state, "brine", 1)) == ({"toadling": 1, "spud": 1}, {"spud": 1})
    assert (each(state, "eggs"), each(state, "supply")[0]["spud"], deciding(state)) == ([1, 6, 0], 5, NEXT)


@pytest.mark.rule("SB-20", "SB-21")
def test_eggs_buy_one_extra_child_after_each_birth_and_a_newborn_may_be_a_parent():
    living = {"brine": {0: "toadling", 1: "spud", 2: "toadling"}}
    state = acting("love", living, eggs={0: 7}, coins={0: 5})
    play(state, 0, "breed spud with 1 on brine")
    assert offered(state) == {f"hatch {race}" for race in RACES}

    play(state, 0, "hatch toadling", "breed toadling with 2 on brine", "hatch spud")
    assert on(state, "brine", 0) == {"toadling": 3, "spud": 2}
    assert (each(state, "eggs"), each(state, "coins")[0], deciding(state)) == ([3, 1, 1], 3, NEXT)


@pytest.mark.rule("SB-21")
@pytest.mark.parametrize("ruling", [{"child_like_parent": True}, {"rules_version": 1}])
def test_children_can_be_made_to_take_after_a_parent(ruling):
    state = acting("love", LOVERS, game=load(**ruling), eggs={0: 2})
    assert offered(state) == {"breed toadling with 1 on brine", "breed spud with 1 on brine"}
    with pytest.raises(IllegalMove, match="one of its parents"):
        play(state, 0, "breed sluggie with 1 on brine")

    play(state, 0, "breed spud with 1 on brine")
    assert offered(state) == {"hatch toadling", "hatch spud"}


@pytest.mark.rule("SB-21", "SB-4", "SB-2")
def test_a_child_needs_a_token_in_supply_and_room_that_corpses_take_up():
    no_spuds = acting("love", {**LOVERS, "gloam": {0: "spud*6"}})
    one_cell = acting("love", LOVERS, {"brine": {2: "sluggie*3"}}, eggs={0: 2})
    full = acting("love", LOVERS, {"brine": {2: "sluggie*3 toadling"}})

    assert offered(no_spuds) == {f"breed {race} with 1 on brine" for race in RACES if race != "spud"}
    assert offered(one_cell) == {"breed toadling with 1 on brine"}
    assert (deciding(full), each(full, "eggs")) == (NEXT, [0, 0, 0])
    play(one_cell, 0, "breed toadling with 1 on brine")
    assert deciding(one_cell) == NEXT


@pytest.mark.rule("SB-3")
def test_free_cells_alone_do_not_make_a_fit():
    state = position({"grubble": {0: "cactusoid toucanosaur"}}, hold={0: "toucanosaur"}, number=3)
    assert "embark toucanosaur from grubble" in offered(state)
    with pytest.raises(IllegalMove, match="SB-3"):
        play(state, 0, "embark cactusoid from grubble")


@pytest.mark.rule("SB-22", "SB-24")
def test_war_turns_over_one_colour_and_again_for_two_coins():
    living = {
        "old-smoky": {0: "cactusoid spud", 1: "spud*2 toadling", 2: "spud"},
        "pip": {0: "spud", 1: "cactusoid spud"},
    }
    state = acting("war", living, coins={0: 4})
    free = state.view(None)["planets"]["old-smoky"]["free_cells"]
    assert offered(state) == {"kill 1 on old-smoky", "kill 2 on old-smoky"}

    play(state, 0, "kill 1 on old-smoky")
    assert (on(state, "old-smoky", 1), on(state, "old-smoky", 1, "dead")) == ({"toadling": 1}, {"spud": 2})
    assert offered(state) == {"kill 2 on old-smoky"}
    play(state, 0, "kill 2 on old-smoky")
    assert (each(state, "coins")[0], each(state, "supply")[1]["spud"], deciding(state)) == (2, 3, NEXT)
    assert state.view(None)["planets"]["old-smoky"]["free_cells"] == free


@pytest.mark.rule("SB-23", "SB-24")
def test_food_sends_its_victims_back_to_supply_and_again_on_another_planet():
    living = {planet: {0: "sluggie", 1: "toadling*2"} for planet in ("brine", "pip", "gloam")}
    state = acting("food", living, coins={0: 4})
    play(state, 0, "eat 1 on brine", "eat 1 on pip")

    assert (on(state, "brine", 1), on(state, "brine", 1, "dead"), each(state, "supply")[1]["toadling"]) == ({}, {}, 4)
    assert state.view(None)["planets"]["brine"]["free_cells"] == 12
    assert (each(state, "coins")[0], deciding(state)) == (2, NEXT)


@pytest.mark.rule("SB-24")
def test_corpses_take_no_part():
    living = {"old-smoky": {0: "toucanosaur", 1: "spud"}, "gloam": {0: "cactusoid spud"}}
    dead = {"old-smoky": {0: "cactusoid toadling sluggie"}, "gloam": {1: "toadling spud"}}
    for action in ("love", "war", "food", "trade", "mutation"):
        assert deciding(acting(action, living, dead)) == NEXT
    assert deciding(acting("food", {"pip": {0: "sluggie"}}, {"pip": {1: "toadling"}})) == NEXT
    assert "embark sluggie from old-smoky" not in offered(acting("migration", living, dead))


@pytest.mark.rule("SB-25", "SB-27", "SB-18")
def test_trade_pays_both_for_each_pair_on_all_planets_and_has_no_enhancement():
    living = {
        "old-smoky": {0: "toadling*3 cactusoid", 1: "cactusoid*2 toadling*2", 2: "cactusoid"},
        "brine": {0: "toadling", 1: "cactusoid*2"},
    }
    state = acting("trade", living, coins={0: 2})
    assert offered(state) == {"trade with 1", "trade with 2"}
    play(state, 0, "trade with 1")

    assert (each(state, "coins"), each(state, "vp"), deciding(state)) == ([6, 4, 0], [0, 0, 0], NEXT)


@pytest.mark.rule("SB-26", "SB-27")
@pytest.mark.parametrize(("races", "vp"), [("spud toucanosaur", 1), ("spud spud", 2)])
def test_diplomacy_pays_vp_even_with_two_players_and_counts_one_race_once(races, vp):
    living = {"old-smoky": {0: "spud*3", 1: "spud*2 toucanosaur"}}
    state = acting("diplomacy", living, game=load(2), relations={"diplomacy": races}, coins={0: 2})
    play(state, 0, "negotiate with 1")

    assert (each(state, "vp"), each(state, "coins"), deciding(state)) == ([vp, vp], [2, 0], NEXT)


@pytest.mark.rule("SB-28", "SB-29")
def test_migration_carries_its_two_races_from_one_planet_to_any_other_and_lands_any_passenger():
    living = {"pip": {0: "toucanosaur*2 spud"}, "gloam": {0: "sluggie"}}
    state = acting("migration", living, hold={0: "toadling"})
    assert {move for move in offered(state) if move.startswith("embark")} == {
        "embark toucanosaur from pip",
        "embark sluggie from gloam",
    }

    play(state, 0, "embark toucanosaur from pip")
    assert not [move for move in offered(state) if move.startswith("embark")]
    play(state, 0, "fly to big-sulk", "disembark toadling", "disembark toucanosaur")
    assert (on(state, "big-sulk", 0), each(state, "ship")[0]) == ({"toadling": 1, "toucanosaur": 1}, "big-sulk")
    play(state, 1, "pass")
    play(state, 2, "pass")
    assert deciding(state) == (0, "loading")


@pytest.mark.rule("SB-29", "SB-29a")
def test_an_enhanced_migration_is_paid_for_once():
    state = acting("migration", {"pip": {0: "toucanosaur*2"}}, coins={0: 5})
    play(state, 0, "fly to gloam", "embark toucanosaur from pip", "embark toucanosaur from pip", "fly to hiccup")
    play(state, 0, "disembark toucanosaur", "pass")

    assert (each(state, "coins")[0], each(state, "hold")[0], deciding(state)) == (3, {"toucanosaur": 1}, NEXT)


@pytest.mark.rule("SB-28", "SB-30")
def test_mutation_changes_anyones_creature_where_the_actor_is():
    living = {"brine": {0: "spud", 1: "sluggie", 2: "toadling"}, "pip": {1: "toadling"}}
    state = acting("mutation", living)
    assert offered(state) == {"mutate sluggie of 1 on brine", "mutate toadling of 2 on brine"}

    play(state, 0, "mutate sluggie of 1 on brine", "mutate toadling of 2 on brine")
    assert (on(state, "brine", 1), on(state, "brine", 2)) == ({"toadling": 1}, {"sluggie": 1})
    assert [each(state, "supply")[1][race] for race in ("toadling", "sluggie")] == [4, 6]


@pytest.mark.rule("SB-30")
def test_a_mutant_needs_a_token_room_once_the_old_one_has_gone_and_two_races():
    just_fits = {"brine": {0: "toadling", 1: "spud*6"}}
    too_full = {"brine": {0: "toadling", 1: "spud*6", 2: "spud"}}

    assert offered(acting("mutation", just_fits)) == {"mutate toadling of 0 on brine"}
    assert deciding(acting("mutation", too_full)) == NEXT
    assert deciding(acting("mutation", just_fits, {"old-smoky": {0: "sluggie*3"}, "gloam": {0: "sluggie*3"}})) == NEXT
    assert deciding(acting("mutation", {"brine": {0: "sluggie"}}, relations={"mutation": "sluggie sluggie"})) == NEXT


@pytest.mark.rule("SB-28", "SB-31", "SB-10")
def test_replacement_swaps_with_a_different_spare_at_once_and_may_double_a_race():
    state = choose(position())
    assert state.view(None)["spares"] == {"spud": 1, "cactusoid": 2, "toucanosaur": 2, "sluggie": 1}
    assert not offered(state) & {"replace war right with spud", "replace war left with toadling"}

    play(state, 0, "replace love left with spud", "replace war left with toadling")
    view = state.view(None)
    assert (view["relations"]["love"], view["relations"]["war"]) == (["spud", "spud"], ["toadling", "spud"])
    assert view["spares"] == {"cactusoid": 3, "toucanosaur": 2, "sluggie": 1}
    assert (each(state, "coins")[0], deciding(state)) == (0, NEXT)
