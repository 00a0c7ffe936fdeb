"""What the presenter tells a player."""

import re

import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from driftdeck.web.render.screen import Screen
from tests.games.space_bastards.positions import acting, finish_round, load, position
from tests.support.playing import new_match, play, play_on

NAMES = Names(["Ada", "Bo", "Cy"], 0)


def picks(state):
    return parts_of(load()).presenter.picks(state.seen_by(0), NAMES)


def test_the_hint_names_the_planets_that_a_decision_is_about():
    war = acting("war", {planet: {0: "cactusoid", 1: "spud"} for planet in ("brine", "gloam")})
    settling = load().new(0)
    planet = next(iter(settling.view(0)["planets"]))
    play(settling, 0, f"name {planet}")

    assert picks(war).hints[()] == "Look on Brine or Gloam."
    assert picks(position(number=3, ship={0: "pip"})).hints[()].startswith("You have nobody there")
    assert picks(settling).hints[()].startswith("Most creatures wins")


def test_a_migration_warns_before_the_ship_leaves_empty():
    state = acting("migration", {"brine": {0: "sluggie"}})
    flights = {move for move in state.legal(0) if state.notation(0, move).startswith("fly")}

    assert set(picks(state).warnings) == flights != set()
    play(state, 0, "embark sluggie from brine")
    assert not picks(state).warnings


def test_a_migration_with_nobody_to_fetch_says_so_and_does_not_warn():
    state = acting("migration", {"brine": {0: "spud"}})

    assert "none can embark" in parts_of(load()).presenter.prompt(state.view(0), NAMES)
    assert not picks(state).warnings


def test_a_card_explains_itself_with_the_races_beside_it():
    explain = parts_of(load()).presenter.constants()["card_help"]

    assert explain("war", ["cactusoid", "spud"]).startswith("Where you have a Cactusoid, kill all of one rival's Spuds")
    assert "dealt after the set-up" in explain("war", None)
    assert ("Pay 2 coins" in explain("war", None), "Pay" in explain("trade", None)) == (True, False)


def test_a_move_redraws_only_what_it_changed():
    state = position({"grubble": {0: "spud"}, "gloam": {1: "toadling"}}, number=3)
    before = parts_of(load()).presenter.regions(state.view(0), NAMES)
    play(state, 0, "embark spud from grubble")
    after = parts_of(load()).presenter.regions(state.view(0), NAMES)

    assert {name for name in after if after[name] != before[name]} == {"planet-0", "own", "chips"}


@pytest.mark.parametrize(
    ("steps", "told"),
    [
        ("embarked pip spud, flew gloam, disembarked gloam spud", "shipped a Spud from Pip to Gloam"),
        ("embarked pip spud, embarked pip spud, flew gloam", "embarked 2 Spuds at Pip and flew to Gloam"),
        ("flew gloam, disembarked gloam spud", "flew to Gloam and landed a Spud"),
        ("embarked pip spud, disembarked pip toadling", "embarked a Spud at Pip and landed a Toadling"),
        ("disembarked pip spud, disembarked pip toadling", "landed a Spud and a Toadling on Pip"),
        ("flew pip, embarked pip spud", "embarked a Spud at Pip"),
    ],
)
def test_a_voyage_is_told_in_one_sentence(steps, told):
    events = [dict(zip(("kind", "planet", "race"), step.split(), strict=False), seat=1) for step in steps.split(",")]

    assert parts_of(load()).presenter.retell(events, NAMES).text == f"Bo {told}."


def test_the_log_of_a_screen_that_follows_every_move_and_undo_is_that_of_a_fresh_one():
    match, screen, shown = new_match(load(quick_start=True), 5, ["human"] * 3), Screen(), []

    def lines(log):
        return re.findall(r"<li.*</li>", log["html"])

    def follow():
        log = screen.frame(match, 0, {})["log"]
        shown[len(shown) - log["drop"] :] = lines(log)

    def follow_and_undo(match):
        follow()
        if match.moves and match.moves[-1][1].startswith("disembark"):
            seat, move = match.moves[-1]
            match.undo(seat)
            follow()
            assert shown == lines(Screen().frame(match, 0, {})["log"])
            match.play(seat, move)
            follow()
        return match.state.view(0)["round"] == 4

    play_on(match, until=follow_and_undo)

    assert shown == lines(Screen().frame(match, 0, {})["log"])
    assert sum("shipped" in line for line in shown) > 1


def test_the_final_score_lists_only_what_paid():
    state = finish_round(position({"brine": {0: "spud"}}, number=12))

    assert [(part.label, part.points) for part in parts_of(load()).presenter.score_parts(state.view(0), 0)] == [
        ("Majorities", 2)
    ]


def test_the_text_board_gives_the_shapes_and_fits_80_columns():
    match = new_match(load(5, quick_start=True))

    def check(match):
        lines = match.parts.presenter.text_board(match.state.view(0), Names(match.names, 0))
        assert any("Toucanosaur ##/#." in line for line in lines)
        assert max(map(len, lines)) <= 76
        return match.state.view(0)["round"] == 5

    play_on(match, until=check)
