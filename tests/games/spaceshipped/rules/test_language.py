"""Values, tests and triggers, and the words that no bundled card needs."""

import pytest

import driftdeck
from driftdeck.engine.parts import parts_of
from tests.games.spaceshipped.positions import (
    GAMBLE,
    LIFEBOAT,
    PREMIUM,
    SWAP,
    TAX,
    faces_of,
    game_with,
    meeting,
    moves,
    play,
    position,
    refusal,
    shows,
)


def owning(abilities, card="rookies", edits=None, **fields):
    return position(game_with(**{card: {"abilities": abilities}}, **(edits or {})), **fields)


def outcomes(effects, *names):
    state = position(game_with(port_cooks={"orbital_effects": effects}), flipped=["cooks"])
    return [shows(play(state.sample(0, seed), "end turn"), *names) for seed in range(120)]


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        (f"each_turn({GAMBLE})", "Each turn, roll a die: on 5 or 6 gain 4M, and otherwise take 1 damage."),
        (f"each_turn({TAX})", "Each turn, lose half of your wealth above 10M."),
        (PREMIUM, "The first time each turn that you sell a Resource, gain 2M."),
        (LIFEBOAT, "Once a game, when you would be destroyed, stay at 1 condition and lose this card."),
        (f"each_turn({SWAP})", "Each turn, swap the two rightmost cards of the Resource row."),
        ("when(sell(Ore), wealth(2 * count(Ore)))", "When you sell Ore, gain 2M for each Ore in your cargo."),
        ("price(Ore, buy, -count(Ice))", "The buying price of Ore falls by 1M for each Ice in your cargo."),
        ("when(market, if(not at(resources, 1, crystal), peek(upgrades, -2)))",
         "When the Market opens, if the rightmost card of the Resource row is not a Crystal, "
         "look at the other side of the second card from the left of the Upgrade row."),
    ],
)  # fmt: skip
def test_an_ability_reads_as_a_person_would_write_it(ability, text):
    assert faces_of(game_with(cooks={"abilities": ability})).cards["cooks"].text == text


def test_a_text_column_is_printed_in_place_of_the_generated_text_in_any_version():
    edits = {"pod": {"text": "Roomy."}, "port_pod": {"orbital_text": "Dull."}, "first": {"text": "It gloats."}}
    faces = faces_of(game_with(rules_version=1, **edits))

    assert (faces.cards["pod"].text, faces.stages["first"].text) == ("Roomy.", "It gloats.")
    assert [each.text for each in faces.colonies["port-pod"].encounters.values()] == ["Dull.", "Nothing happens."]


def test_a_pack_of_two_lines_uses_new_words_under_version_1(tmp_path):
    (tmp_path / "cards.csv").write_text('name,abilities\nRookie Crew,"when(sell(spice), repair(1))"\n')
    game = driftdeck.load("spaceshipped", pack=tmp_path)

    assert game.rules_version == 1
    assert faces_of(game).cards["rookie-crew"].text == "When you sell Spice, repair 1."


def test_dice_are_rolled_as_the_effect_runs():
    gambles = outcomes(GAMBLE, "wealth", "condition")

    assert set(gambles) == {(7, 4), (3, 3)}
    assert 25 < gambles.count((7, 4)) < 55
    assert set(outcomes("wealth(d6 - 2)", "wealth")) == set(range(2, 8))


@pytest.mark.parametrize(("wealth", "left"), [(4, 4), (11, 11), (15, 13), (24, 17)])
def test_half_of_the_wealth_above_ten_is_lost(wealth, left):
    assert shows(meeting(TAX, wealth=wealth), "wealth") == left


@pytest.mark.parametrize(
    ("value", "number"),
    [
        ("2 * count(Ore)", 2), ("count(any)", 2), ("count(crystal, resources)", 4), ("count(Ship, upgrades)", 1),
        ("count(upgrades)", 3), ("tagged(sensor)", 0), ("tagged(sensor, upgrades)", 1), ("free_spaces", 0),
        ("condition", 4), ("hull", 3), ("shields", 1), ("enemy", 4), ("turn", 2), ("cost(upgrades, 1)", 1),
        ("cost(upgrades, 9)", 0),
    ],
)  # fmt: skip
def test_a_value_reads_the_table(value, number):
    edits = {"tug": {"item": "Ice"}}
    state = meeting(f"wealth({value})", edits=edits, cargo="barge pilots", resource_row="gem1 gem2 gem3 gem4 cooks")

    assert shows(state, "wealth") == 3 + number


def test_a_standing_value_follows_the_table():
    state = owning("price(Ore, sell, count(Ice))", cargo="barge pilots")
    assert state.view(0)["market"]["sell"]["ore"] == 6
    assert play(state, "sell ice on pilots").view(0)["market"]["sell"]["ore"] == 5

    tough = {"rookies": {"abilities": "reduce(storm, count(any))"}}
    assert shows(meeting("damage(3)", "storm", tough, cargo="barge pilots"), "condition") == 3


@pytest.mark.rule("SS-35")
@pytest.mark.parametrize(
    ("effects", "row", "cards"),
    [
        (SWAP, "resource_row", "pod gem1 gem2 gem3 gem4 pilots barge"),
        (
            "swap(resources, 1, 8); move(resources, -8, upgrades)",
            "resource_row",
            "pod gem1 gem2 gem3 gem4 barge pilots",
        ),
        ("swap(upgrades, -1, 1)", "upgrade_row", "aegis tug radar"),
        ("move(resources, 3, resources)", "resource_row", "gem4 pod gem1 gem2 gem3 barge pilots"),
        ("move(resources, 3, upgrades)", "upgrade_row", "gem4 radar tug aegis"),
        ("flip(resources, 3, 1)", "resource_row", "pod gem1 gem2 gem3 ketch barge pilots"),
        ("flip(resources, 3, 1)", "colony_row", "cooks medics gem4"),
        (
            "if(at(resources, 3, crystal) and not at(resources, 1, Ore), swap(colonies, 1, 2))",
            "colony_row",
            "cooks ketch medics",
        ),
    ],
)
def test_cards_are_swapped_moved_and_flipped_by_their_place(effects, row, cards):
    assert shows(meeting(effects), row, "enemy") == (cards, 4)


@pytest.mark.rule("SS-35")
def test_an_encounter_runs_on_when_its_colony_moves_and_the_next_phase_uses_the_new_one():
    edits = {"port_ketch": {"planetside_effects": "wealth(10)"}}
    state = meeting("swap(colonies, 1, 3); swap(colonies, 2, 3); choose(wealth(1), nothing)", edits=edits)
    state = play(state.game.from_dict(state.to_dict()), "choose 1")

    assert shows(state, "colony_row", "wealth") == ("medics ketch cooks", 14)
    assert state.view(0)["met"] == {"orbital": "port-cooks"}


@pytest.mark.rule("SS-35")
def test_a_face_that_was_looked_at_is_known_and_kept_by_samples():
    state = meeting("peek(resources, 2)")

    assert set(state.view(0)["known_backs"]) == {"cooks", "radar", "barge"}
    assert {state.sample(0, seed).view(0)["known_backs"]["barge"] for seed in range(9)} == {"port-barge"}


@pytest.mark.rule("SS-36")
@pytest.mark.parametrize(
    ("effects", "condition", "breach"),
    [
        ("damage_shields(3)", 3, None),
        ("damage(2); damage_shields(1)", 2, None),
        ("damage_hull(2)", 2, 2),
        ("damage_hull(2); repair(1)", 3, 1),
        ("damage_hull(1); damage(1)", 2, None),
        ("damage_hull(2); if(shields_up, damage_shields(9))", 1, None),
        ("damage_hull(3)", 0, None),
    ],
)
def test_damage_can_strike_the_shields_or_the_hull_alone(effects, condition, breach):
    state = meeting(effects)

    assert shows(state, "condition", "breach") == (condition, breach)
    assert bool(state.to_act()) == (condition > 0)


@pytest.mark.rule("SS-36")
def test_a_breached_hull_stays_breached_without_its_shield_and_shielding_mends_it():
    assert shows(play(meeting("damage_hull(2)"), "install radar"), "condition", "breach") == (1, None)
    assert shows(play(meeting("damage_hull(2)"), "install aegis"), "condition", "breach") == (5, None)


@pytest.mark.rule("SS-37")
def test_only_the_first_sale_of_each_turn_pays_more():
    state = owning(PREMIUM, cargo="barge pilots cooks", installed="tug rookies basic", upgrade_row="skiff aegis pod")

    assert shows(play(state, "sell ice on pilots"), "wealth") == 7
    assert shows(play(state, "sell ore on barge"), "wealth") == 12
    assert shows(play(state, "end turn", "sell ore on cooks"), "wealth") == 19


@pytest.mark.rule("SS-37")
@pytest.mark.parametrize(
    ("event", "causes", "others"),
    [
        ("sell(Ore)", ["sell ore on barge"], ["buy ice on pilots"]),
        ("buy(Ice)", ["buy ice on pilots"], ["sell ore on barge", "buy ore on cooks"]),
        ("install(Ship)", ["install tug"], ["install aegis"]),
        ("turn", ["end turn"], ["install tug"]),
        ("market", ["end turn"], ["install tug"]),
    ],
)
def test_a_trigger_waits_for_its_own_event_and_may_ask_a_question(event, causes, others):
    state = owning(f"when({event}, choose(enemy(-1), nothing))", cargo="barge")
    assert shows(play(state.clone(), *others), "question") == "trade"

    asked = state.game.from_dict(play(state, *causes).to_dict())
    assert shows(play(asked, "choose 1"), "enemy", "question") == (3, "trade")


@pytest.mark.rule("SS-37")
def test_a_capture_sets_off_triggers_before_the_enemy_strikes():
    edits = {"first": {"on_capture": "wealth(-wealth)"}}
    state = owning("when(capture, enemy(-wealth))", edits=edits, resource_row="gem2 barge gem1", enemy=1, wealth=1)

    assert shows(play(state, "end turn"), "enemy", "wealth") == (2, 0)


@pytest.mark.rule("SS-37", "SS-38")
def test_a_lifeboat_saves_the_ship_once_and_is_lost():
    edits = {"rookies": {"abilities": LIFEBOAT}}
    state = meeting("damage(9); wealth(1)", edits=edits)
    assert shows(state, "condition", "wealth", "installed") == (1, 4, "skiff basic")
    assert shows(state, "upgrade_row").startswith("rookies")
    assert play(state, "install rookies").view(0)["spent"] == ["rookies 1"]
    assert meeting("damage(9); damage(1)", edits=edits).result().reason == "destroyed"


@pytest.mark.rule("SS-37")
def test_a_rescue_may_be_refused_and_a_second_one_is_kept_if_the_first_works():
    asking = {"rookies": {"abilities": "when(destroyed, choose(repair(2), nothing))"}}
    state = meeting("damage(9)", edits=asking)
    assert play(state.game.from_dict(state.to_dict()), "choose 2").result().reason == "destroyed"

    both = meeting("damage(9)", edits=asking | {"basic": {"abilities": f"shields(1); {LIFEBOAT}"}})
    assert shows(play(both, "choose 1"), "condition", "installed") == (2, "skiff rookies basic")


@pytest.mark.rule("SS-37")
@pytest.mark.parametrize(("rescue", "reason"), [("stay_at(1)", "crystals"), ("wealth(1)", "destroyed")])
def test_under_version_1_a_fatal_purchase_wins_only_after_a_rescue(rescue, reason):
    state = owning(f"when(destroyed, {rescue})", edits={"rules_version": 1}, cargo="gem1")

    assert play(state, "buy crystal on gem2").result().reason == reason


@pytest.mark.rule("SS-37")
def test_a_trigger_that_feeds_itself_stops_three_deep_and_is_named():
    edits = {"rookies": {"abilities": "when(damaged, repair(1); wealth(1); damage(1))"}}
    state = meeting("damage(1)", edits=edits)

    assert shows(state, "wealth", "condition") == (6, 3)
    assert "'rookies' could set itself off" in next(iter(parts_of(state.game).content.cautions()))


@pytest.mark.rule("SS-38")
def test_an_empty_slot_is_filled_without_replacing_anything():
    state = meeting("give_up(Equipment); give_up(Equipment); give_up(Crew)")
    assert shows(state, "installed", "condition") == ("skiff", 3)
    assert shows(play(state, "install aegis", "install rookies"), "installed") == "skiff rookies aegis"


@pytest.mark.rule("SS-38")
def test_the_player_picks_between_two_equipment_and_what_no_longer_fits_goes_too():
    fields = {"installed": "skiff rookies basic pod", "cargo": "gem1 barge pilots"}
    edits = {"rookies": {"abilities": "second_slot"}}
    state = meeting("give_up(Equipment)", edits=edits, **fields)
    assert (moves(state), refusal(state, "remove skiff")) == (["remove basic", "remove pod"], "SS-13")
    assert shows(play(state, "remove basic"), "installed", "cargo") == ("skiff rookies pod", "barge pilots gem1")
    assert shows(meeting("give_up(Crew)", edits=edits, **fields), "installed", "cargo") == (
        "skiff basic",
        "pilots gem1",
    )


@pytest.mark.rule("SS-38")
def test_an_ability_that_gives_itself_up_does_not_skip_the_next():
    edits = {"basic": {"abilities": "shields(1); each_turn(wealth(1))"}}
    assert shows(play(owning("each_turn(give_up; wealth(2))", edits=edits), "end turn"), "wealth") == 6


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ({"tug": {"abilities": "each_turn(give_up)"}}, r"cards\[1\].abilities: only a Crew or an Equipment"),
        ({"port_tug": {"orbital_effects": "give_up"}}, "orbital_effects: only a Crew or an Equipment"),
        ({"port_tug": {"orbital_effects": "swap(resources, 0, 1)"}}, "places count from 1"),
        ({"pod": {"abilities": "price(Ore, buy, d6)"}}, "at character 17, dice cannot stand here"),
        ({"pod": {"abilities": "when(sel(Ore), repair(1))"}}, "at character 6, .* Did you mean 'sell'"),
        ({"pod": {"abilities": "when(turn, nothing, once a game);" * 25}}, "24 triggers with a limit"),
    ],
)
def test_a_misused_word_is_refused(edits, message):
    with pytest.raises(driftdeck.BadInput, match=message):
        game_with(**edits)
