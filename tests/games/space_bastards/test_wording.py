"""What the presenter tells a player."""

from driftdeck.engine.presenter import Names
from tests.games.space_bastards.positions import acting, finish_round, load, position
from tests.support.playing import new_match, play, play_on

NAMES = Names(["Ada", "Bo", "Cy"], 0)


def picks(state):
    return load()._presenter.picks(state.seen_by(0), NAMES)


def test_the_hint_names_the_planets_that_a_decision_is_about():
    war = acting("war", {planet: {0: "cactusoid", 1: "spud"} for planet in ("brine", "gloam")})
    settling = load().new(0)
    planet = next(iter(settling.view(0)["planets"]))
    play(settling, 0, f"name {planet}")

    assert picks(war).hints[()] == "Look on Brine or Gloam."
    assert picks(position(number=3, ship={0: "pip"})).hints[()].startswith("You have nobody there")
    assert picks(settling).hints[()].startswith("So far: nobody.")


def test_a_migration_warns_before_the_ship_leaves_empty():
    state = acting("migration", {"brine": {0: "sluggie"}})
    flights = {move for move in state.legal(0) if state.notation(0, move).startswith("fly")}

    assert set(picks(state).warnings) == flights != set()
    play(state, 0, "embark sluggie from brine")
    assert not picks(state).warnings


def test_a_migration_with_nobody_to_fetch_says_so_and_does_not_warn():
    state = acting("migration", {"brine": {0: "spud"}})

    assert "none can embark" in load()._presenter.prompt(state.view(0), NAMES)
    assert not picks(state).warnings


def test_a_card_explains_itself_with_the_races_beside_it():
    explain = load()._presenter.constants()["card_help"]

    assert explain("war", ["cactusoid", "spud"]).startswith("Where you have a Cactusoid, kill all of one rival's Spuds")
    assert "dealt after the set-up" in explain("war", None)
    assert ("Pay 2 coins" in explain("war", None), "Pay" in explain("trade", None)) == (True, False)


def test_a_move_redraws_only_what_it_changed():
    state = position({"grubble": {0: "spud"}, "gloam": {1: "toadling"}}, number=3)
    before = load()._presenter.regions(state.view(0), NAMES)
    play(state, 0, "embark spud from grubble")
    after = load()._presenter.regions(state.view(0), NAMES)

    assert {name for name in after if after[name] != before[name]} == {"planet-0", "own", "scores"}


def test_the_final_score_lists_only_what_paid():
    state = finish_round(position({"brine": {0: "spud"}}, number=12))

    assert [(part.label, part.points) for part in load()._presenter.score_parts(state.view(0), 0)] == [
        ("Majorities", 4)
    ]


def test_the_text_board_gives_the_shapes_and_fits_80_columns():
    match = new_match(load(5, quick_start=True))

    def check(match):
        lines = match.game._presenter.text_board(match.state.view(0), Names(match.names, 0))
        assert any("Toucanosaur ##/#." in line for line in lines)
        assert max(map(len, lines)) <= 76
        return match.state.view(0)["round"] == 5

    play_on(match, until=check)
