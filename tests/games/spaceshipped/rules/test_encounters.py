"""Each word of the vocabulary, and the text that is generated from it."""

import pytest

from driftdeck.games import find_box
from driftdeck.games.spaceshipped.content.vocabulary import VOCABULARY
from driftdeck.games.spaceshipped.text.cards import effects_text
from tests.games.spaceshipped.positions import game_with, meeting, moves, play, position, refusal, shows


@pytest.mark.rule("SS-30")
@pytest.mark.parametrize(
    ("test", "passing", "failing"),
    [
        ("holds(Ore)", {"cargo": "barge"}, {"cargo": "pilots"}),
        ("holds(any)", {"cargo": "pilots"}, {"cargo": "gem1"}),
        ("holds(crystal)", {"cargo": "gem1"}, {"cargo": "barge"}),
        (
            "installed(sensor)",
            {"installed": "skiff rookies radar", "condition": 3, "colony_row": "basic medics ketch"},
            {},
        ),
        ("wealth_at_least(3)", {}, {"wealth": 2}),
        ("shields_up", {}, {"condition": 3}),
    ],
)
def test_a_test_picks_a_branch_and_both_run_on(test, passing, failing):
    effects = f"if({test}, enemy(-1), enemy(-2)); enemy(1)"
    assert shows(meeting(effects, **passing), "enemy") == 4
    assert shows(meeting(effects, **failing), "enemy") == 3


@pytest.mark.rule("SS-30")
def test_the_enemy_value_stays_between_one_and_the_start_of_its_stage():
    assert shows(meeting("enemy(-9)"), "enemy") == 1
    assert shows(meeting("enemy(9)", enemy=1), "enemy") == 4
    assert shows(meeting("enemy(9)", enemy=1, captured="gem1"), "enemy") == 3


@pytest.mark.rule("SS-30", "SS-32")
def test_price_changes_add_and_only_standing_ones_outlast_the_turn():
    effects = "price(Ore, both, 1); price(resources, sell, 2); price(crystal, buy, -5); price(Ship, buy, 3)"
    state = meeting(effects, edits={"rookies": {"abilities": "price(Ore, buy, -3)"}})
    market = state.view(0)["market"]
    assert (market["buy"], market["sell"]) == ({"ice": 2, "ore": 3, "crystal": 15}, {"ice": 4, "ore": 8})
    assert market["upgrades"] == {"radar": 1, "tug": 4, "aegis": 1}
    market = play(state, "end turn").view(0)["market"]
    assert (market["buy"], market["sell"]) == ({"ice": 2, "ore": 2, "crystal": 20}, {"ice": 2, "ore": 5})


@pytest.mark.rule("SS-30")
def test_a_closed_good_is_neither_bought_nor_sold_this_turn():
    state = meeting("close(Ice); close(Ship)", cargo="pilots")
    assert {refusal(state, move) for move in ("buy ice on pod", "sell ice on pilots", "install tug")} == {"SS-30"}
    assert {refusal(state, move) for move in ("buy ore on barge", "install aegis")} == {None}
    assert refusal(play(state, "end turn"), "sell ice on pilots") is None


@pytest.mark.rule("SS-30")
def test_lose_and_take_move_a_resource_of_the_players_choice():
    state = meeting("lose(any); wealth(1)", cargo="barge pilots")
    assert moves(state) == ["lose ore on barge", "lose ice on pilots"]
    assert shows(play(state, "lose ice on pilots"), "cargo", "wealth") == ("barge", 4)
    assert shows(state, "resource_row").startswith("pilots pod")
    assert shows(meeting("lose(any); lose(Ore)", cargo="gem1"), "cargo", "question") == ("gem1", "trade")

    state = meeting("take(any)")
    assert moves(state) == ["decline", "take ore on barge", "take ice on pilots", "take ice on pod"]
    assert shows(play(state.clone(), "decline"), "cargo") == ""
    assert shows(play(state, "take ore on barge"), "cargo", "wealth") == ("barge", 3)
    assert shows(meeting("take(any)", cargo="barge gem1"), "question") == "trade"


@pytest.mark.rule("SS-30")
def test_an_option_is_open_only_if_its_test_holds():
    state = meeting("choose(only_if(holds(Ore), wealth(9)), damage(1); wealth(2), nothing); wealth(1)")
    assert (moves(state), refusal(state, "choose 1"), refusal(state, "end turn")) == (
        ["choose 2", "choose 3"],
        "SS-30",
        "SS-10",
    )
    assert shows(play(state, "choose 2"), "condition", "wealth") == (3, 6)


@pytest.mark.rule("SS-32")
def test_skip_and_reduce_work_on_their_tags_while_installed():
    wary = {"rookies": {"abilities": "skip(pirates)"}, "port_pod": {"orbital_tags": "pirates"}}
    state = meeting("damage(1)", "pirates", wary)
    assert [shows(play(state.clone(), move), "condition") for move in moves(state)] == [3, 4]
    assert shows(meeting("damage(1)", "law", wary), "condition") == 3
    assert shows(meeting("damage(1)", "pirates", {"tug": {"abilities": "skip(pirates)"}}), "condition") == 3

    tough = {name: {"abilities": "reduce(storm, 1)"} for name in ("skiff", "rookies", "tug")}
    assert shows(meeting("damage(3); damage(1); damage(3)", "storm", tough), "condition") == 2


@pytest.mark.rule("SS-32")
def test_each_turn_runs_ship_crew_equipment_and_then_the_orbital():
    def after(least):
        return f"if(wealth_at_least({least}), wealth(1))"

    game = game_with(
        tug={"abilities": "each_turn(damage(1))"},
        skiff={"abilities": f"each_turn({after(3)})"},
        rookies={"abilities": f"each_turn({after(4)})"},
        basic={"abilities": f"shields(1); each_turn({after(5)})"},
        port_cooks={"orbital_effects": after(6)},
    )
    assert shows(play(position(game), "end turn"), "wealth", "condition") == (7, 4)


@pytest.mark.parametrize(
    ("effects", "text"),
    [
        ("", "Nothing happens."),
        (
            "wealth(2); if(holds(Ore), repair(1), damage(2))",
            "Gain 2M. If you hold Ore, repair 1; if not, take 2 damage.",
        ),
        ("if(shields_up, nothing, wealth(-1))", "If your shields are down, lose 1M."),
        ("choose(wealth(-1); repair(2), nothing)", "Either lose 1M and repair 2, or do nothing."),
        ("price(crystal, both, 1)", "Buy Crystals for 1M more this turn."),
        ("price(Ship, buy, -2); close(Ice)", "Buy Ships for 2M less this turn. No trade in Ice this turn."),
        (
            "if(holds(any), if(shields_up, lose(any)), take(Ice))",
            "If you hold a Resource, (if your shields are up, lose a Resource); if not, you may take 1 Ice free.",
        ),
    ],
)
def test_a_cards_text_is_generated_from_its_effects(effects, text):
    assert effects_text(VOCABULARY.parse(effects, "effect")) == text


def test_the_rules_page_explains_every_word():
    page = find_box("spaceshipped").rules_page()
    assert [usage for usage, _ in VOCABULARY.help(*VOCABULARY.kinds) if f"| `{usage}` |" not in page] == []
