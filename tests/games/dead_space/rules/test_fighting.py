"""Moving, attacking and abilities."""

import pytest

from tests.games.dead_space.positions import do, next_round, offered, position, refused, side, unit, with_cards

REBELS = ("Rebels", "Scaarroth")


def damages(state, seat):
    return [each["damage"] for each in side(state, seat)["units"]]


def reseeded(state, seed):
    saved = state.to_dict() | {"dice": f"{seed:016x}"}
    return state.game.from_dict(saved)


@pytest.mark.rule("DS-4")
def test_steps_are_orthogonal_and_pass_friends_but_not_enemies():
    open_field = {move for move in offered(position("ramskren h40"), "pick 1") if move.startswith("to ")}
    assert open_field == {
        f"to {column}{row}"
        for across, column in enumerate("abcdefghijklmno")
        for row in range(1, 89)
        if 0 < abs(across - 7) + abs(row - 40) <= 8
    }

    friend, enemy = position("ramskren h40, ramskren h41"), position("ramskren h40", "militia h41")
    assert "to h48" in offered(friend, "pick 1")
    assert {"to h46", "to h47"} & offered(enemy, "pick 1") == {"to h46"}
    assert unit(do(enemy.clone(), "pick 1", "to h42"), 0, 1)["steps_left"] == 4
    assert refused(friend, "pick 1", "to h41") == refused(enemy, "pick 1", "to h41") == "DS-4"


@pytest.mark.rule("DS-4")
def test_range_counts_orthogonal_steps_and_nothing_blocks_a_shot():
    state = position("ramskren h40, ramskren h41", "militia h42, militia h46, militia k43, militia k44")

    assert {move for move in offered(state, "pick 1") if move.startswith("at ")} == {"at 1", "at 2", "at 3"}


@pytest.mark.rule("DS-6")
def test_a_structure_does_not_fight_and_no_building_moves_whatever_it_is_given():
    game = with_cards(
        {
            "name": "Kit",
            "kind": "Upgrade",
            "abilities": "change(self,attack,2); change(self,range,5); change(self,movement,5)",
        }
    )
    state = position("fytratom h20, retgik h21", "militia h23", "kit kit", game=game)
    do(state, "buy kit", "on 1", "buy kit", "on 2")

    assert "pick 1" not in offered(state)
    assert offered(state, "pick 2") == {"at 1"}


@pytest.mark.rule("DS-15")
def test_a_unit_moves_in_parts_around_one_attack():
    state = do(position("ramskren h40", "squid-scooter h49"), "pick 1", "to h42")
    assert refused(state, "pick 1", "at 1") == "DS-15"

    do(state, "pick 1", "to h43", "pick 1", "at 1")
    assert refused(state, "pick 1", "at 1") == refused(state, "pick 1", "to h37") == "DS-15"
    assert "pick 1" not in offered(state, "pick 1", "to h38")


@pytest.mark.rule("DS-15a")
def test_damage_stays_until_it_kills():
    state = next_round(do(position("ramskren h40", "squid-scooter h44"), "pick 1", "at 1"))
    assert damages(state, 1) == [0, 3]

    do(state, "pick 1", "at 1")
    assert (unit(state, 1, 1), side(state, 1)["discards"]) == (None, ["squid-scooter"])


@pytest.mark.rule("DS-15b")
def test_only_an_armed_outpost_fires_back_each_time_at_any_distance_even_as_it_dies():
    shooters = "squid-scooter h40, squid-scooter g41 damage=3, squid-scooter i41"
    state = position(shooters, "tridka-laser-turret h50 damage=5, ramskren a42, retgik i50", factions=REBELS)

    assert damages(do(state.clone(), "pick 2", "at 2", "pick 3", "at 3"), 0) == [0, 0, 3, 0]
    do(state, "pick 1", "at 1", "pick 2", "at 1")
    assert (unit(state, 0, 1)["damage"], unit(state, 0, 2), unit(state, 1, 1)) == (3, None, None)


@pytest.mark.rule("DS-15c", "DS-23")
def test_sandstorm_silences_everyone_for_two_turns():
    state = do(position("ramskren h40", "squid-scooter h41", "sandstorm"), "play sandstorm")

    assert refused(do(state, "end turn"), "pick 1", "at 1") == "DS-15c"
    assert refused(do(state, "end turn"), "pick 1", "at 1") == "DS-15c"
    assert "at 1" in offered(do(state, "end turn"), "pick 1")


@pytest.mark.rule("DS-15c")
def test_a_unit_with_attack_0_cannot_attack_or_fire_back():
    state = position("militia h40", "tridka-laser-turret h44", "signal-jam", 50, factions=REBELS)
    do(state, "play signal-jam", "at 1", "end turn")

    assert "pick 1" not in offered(state)
    assert damages(do(state, "end turn", "pick 1", "at 1"), 0) == [0, 0]


@pytest.mark.rule("DS-23")
def test_an_aura_touches_others_while_they_are_near():
    state = position("brood-caller h40, ramskren h45, ramskren h46")
    assert [each["attack"] for each in side(state, 0)["units"]] == [0, 2, 4, 3]

    do(state, "pick 2", "to h47", "pick 3", "to h44")
    assert [each["attack"] for each in side(state, 0)["units"]] == [0, 2, 3, 4]
    assert unit(do(state, "pick 1", "to h32"), 0, 3)["attack"] == 3


@pytest.mark.rule("DS-23")
def test_a_set_value_beats_additions_and_lost_defence_kills():
    game = with_cards(
        {"name": "Dome", "kind": "Structure", "defence": 1, "abilities": "aura(friends, defence, 5, 3)"},
        {"name": "Calm", "kind": "Event", "abilities": "set(friends, attack, 1); change(friends, attack, 4)"},
    )
    state = position("dome h40, ramskren h41 damage=9", "militia h35", "calm", game=game)

    assert unit(do(state, "play calm"), 0, 2)["attack"] == 1
    do(state, "end turn", "pick 1", "at 1")
    assert (len(side(state, 0)["units"]), side(state, 1)["kills"]) == (1, 2)


@pytest.mark.rule("DS-24")
def test_a_die_is_rolled_at_each_use_and_a_standing_die_once():
    game = with_cards(
        {"name": "Casino", "kind": "Structure", "defence": 5, "abilities": "income(d4); aura(friends, attack, d6, 9)"}
    )
    start = position("ramskren a3", hand="casino", game=game)
    states = [do(reseeded(start, seed), "buy casino", "to a1") for seed in range(60)]
    assert {unit(state, 0, 1)["attack"] - 3 for state in states} == {1, 2, 3, 4, 5, 6}

    state = game.from_dict(states[0].to_dict())
    seen = {(side(next_round(state), 0)["count"]["produced"], unit(state, 0, 1)["attack"]) for _ in range(40)}
    assert seen == {(roll, unit(states[0], 0, 1)["attack"]) for roll in (1, 2, 3, 4)}


@pytest.mark.rule("DS-25", "DS-11b")
def test_a_mine_stops_and_hurts_an_enemy_that_steps_next_to_it():
    state = position("ramskren h40, jritek-fighter g40", "lotus-mine h44")
    assert "to g48" not in offered(state, "pick 2")

    hurt = do(state.clone(), "pick 1", "to h43")
    assert (damages(hurt, 0), side(hurt, 1)["discards"], side(hurt, 0)["kills"]) == ([0, 6, 0], ["lotus-mine"], 0)
    assert "to h48" in offered(hurt, "pick 1")
    assert side(do(state, "pick 2", "to g44", "end turn"), 1)["count"]["kills"] == 5


@pytest.mark.rule("DS-26")
def test_a_tether_pulls_a_unit_home_in_place_of_its_move():
    state = position("retgik a3, ramskren h60, ramskren a60, fytratom b3")
    assert refused(state, "pull 2") == refused(state, "pick 1", "on 4") == "DS-26"

    do(state, "pick 1", "on 2")
    assert refused(state, "pull 2", "to h44") == refused(state, "pull 2", "to h61") == "DS-26"
    assert refused(state, "pick 2", "to h59", "pull 2") == "DS-26"
    assert {"pick 1", "pick 2", "pull 2"} & offered(do(state, "pull 2", "to h45")) == set()
    assert "pull 2" in offered(next_round(state))
    assert {"pull 2", "pull 3"} & offered(state, "pick 1", "on 3") == {"pull 3"}


@pytest.mark.rule("DS-27")
def test_only_attacks_and_repairs_touch_a_base():
    hand = "acid-rain patch-up bone-plating"
    state = position("skaldrak h82", "squid-scooter h86, squid-scooter h84", hand, 99, side0={"base_damage": 9})

    assert refused(state, "play acid-rain", "at 0") == "DS-27"
    assert "on 0" not in offered(state, "buy bone-plating")
    assert damages(do(state.clone(), "play acid-rain", "at 1"), 1) == [0, 2, 2]
    assert damages(do(state.clone(), "pick 1", "at 1"), 1) == [0, 5, 2]
    assert damages(do(state, "play patch-up", "on 0"), 0) == [3, 0]


@pytest.mark.rule("DS-28")
def test_a_march_carries_on_until_it_arrives():
    state = do(position("ramskren h8"), "pick 1", "march 4")
    path = [unit(state, 0, 1)["space"]] + [unit(next_round(state), 0, 1)["space"] for _ in range(4)]

    assert path == ["h16", "h16", "h24", "h29", "h29"]
    assert state.view(0)["orders"] == {}


@pytest.mark.rule("DS-28")
def test_a_march_ends_at_an_enemy_a_halt_or_a_move_by_hand():
    state = next_round(do(position("ramskren h8", "militia h38"), "pick 1", "march 11"))

    assert unit(next_round(do(state.clone(), "halt 1")), 0, 1)["space"] == "h16"
    assert do(state.clone(), "pick 1", "to h17").view(0)["orders"] == {}
    assert unit(next_round(next_round(state)), 0, 1)["space"] == "h24"
    assert state.view(0)["orders"] == {}


@pytest.mark.rule("DS-28")
def test_a_blocked_march_steps_aside_but_never_back():
    last_step, wall = "ramskren h20 steps_taken=7", "militia h21, militia g20"

    assert unit(do(position(last_step, wall), "pick 1", "march 9"), 0, 1)["space"] == "i20"
    boxed_in = position(last_step, f"{wall}, militia i20")
    assert refused(boxed_in, "pick 1", "march 9") == "DS-28"
    assert {move for move in offered(boxed_in, "pick 1") if "march" in move} == {"march 1", "march 2"}


@pytest.mark.rule("DS-29")
def test_repairs_follow_the_count_and_an_events_credits_wait_for_it():
    units = "repair-bay h5, ramskren h15 damage=3, ramskren h16 damage=3, ghorm-crawler a40 damage=1"
    state = do(position(units, hand="supply-drop war-bonds", credits=90, side0={"base_damage": 5}), "play supply-drop")
    assert side(state, 0)["credits"] == 80

    next_round(do(state, "play war-bonds"))
    assert damages(state, 0) == [3, 0, 1, 3, 0]
    assert [side(state, 0)["count"][item] for item in ("base", "windfall", "kept")] == [15, 20, 60]
