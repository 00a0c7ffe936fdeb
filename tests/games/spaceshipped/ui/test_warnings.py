"""The table warns of an encounter that would be fatal, from what the player can see and nothing else."""

import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from tests.games.spaceshipped.positions import CARDS, LIFEBOAT, game_with, meeting, play, position

SEEN = {"flipped": list(CARDS)}


def warnings(state):
    found = parts_of(state.game).presenter.picks(state.seen_by(0), None).warnings
    return {state.notation(0, move): text for move, text in found.items()}


def facing(orbital="", planetside="", edits=None, **fields):
    """The Market before a turn with these encounters. The Orbital is on the back of a card in the Resource row."""
    game = game_with(
        port_cooks={"orbital": "Meteors", "orbital_effects": orbital},
        port_medics={"planetside": "Riot", "planetside_effects": planetside, "planetside_tags": "mob"},
        **(edits or {}),
    )
    return position(game, **fields)


@pytest.mark.parametrize(
    ("orbital", "planetside", "cause"),
    [
        ("damage(4)", "", "Meteors"),
        ("damage(3)", "", None),
        ("damage(2)", "damage(2)", "Riot"),
        ("", "wealth(-9)", "Riot"),
        ("", "wealth(-8)", None),
        ("choose(damage(4), wealth(-5))", "wealth(-4)", "Riot"),
        ("choose(damage(4), wealth(-5))", "wealth(-3)", None),
    ],
)
def test_end_turn_warns_only_if_no_answer_survives(orbital, planetside, cause):
    warning = warnings(facing(orbital, planetside, **SEEN)).get("end turn")

    assert (warning and warning.partition(" destroys your ship.")[0].split()[-1]) == cause


def test_an_unseen_orbital_changes_no_warning():
    kind, cruel = (warnings(facing(orbital, "damage(1)", condition=1)) for orbital in ("repair(3)", "damage(9)"))

    assert kind == cruel
    assert "Riot destroys your ship, unless the unseen Orbital" in kind["end turn"]
    assert "end turn" not in warnings(facing("damage(9)"))


@pytest.mark.parametrize("seen", [SEEN, {}])
@pytest.mark.parametrize("ability", ["each_turn(repair(1))", "skip(mob)", "reduce(mob, 1)"])
def test_an_upgrade_that_would_save_the_ship_is_counted(ability, seen):
    state = facing("", "damage(1)", {"rookies": {"abilities": ability}}, condition=1, **seen)

    assert "end turn" not in warnings(state)


def test_the_warning_goes_once_the_ship_is_mended():
    state = facing("", "damage(1)", condition=1, **SEEN)
    assert "end turn" in warnings(state)
    assert "end turn" not in warnings(play(state, "install aegis"))


def test_an_answer_that_leaves_the_next_encounter_fatal_is_singled_out():
    state = play(facing("choose(damage(2), wealth(-1))", "damage(2)"), "end turn")

    assert warnings(state) == {"choose 1": "After this, Riot destroys your ship, and you lose."}


@pytest.mark.parametrize(
    ("version", "wealth", "risk"), [(2, 5, ""), (2, 3, "debt"), (2, 2, "refused"), (1, 0, "damage"), (1, -1, "fatal")]
)
def test_a_price_beyond_your_means_is_marked_on_its_card(version, wealth, risk):
    state = position(game_with(rules_version=version), wealth=wealth)
    cards = parts_of(state.game).presenter.regions(state.view(0), Names(["Ann"], 0))["resources"].arguments["cards"]

    assert next(card.tag.risk for card in cards if card.id == "barge") == risk


def test_a_free_card_shows_no_price_and_no_warning():
    state = meeting("take(Ore)", wealth=0)
    cards = parts_of(state.game).presenter.regions(state.view(0), Names(["Ann"], 0))["resources"].arguments["cards"]

    assert [(card.id, card.tag.risk) for card in cards if str(card.tag) == "Take free"] == [("barge", "")]


def test_a_warning_never_knows_the_next_roll():
    state = facing("if(d6 > 3, damage(9))", **SEEN)

    assert {warnings(state.sample(0, seed))["end turn"] for seed in range(8)} == {
        "A bad roll after this destroys your ship, and you lose."
    }
    assert "end turn" not in warnings(facing("damage(d4 - 1)", **SEEN))
    assert "end turn" not in warnings(facing("if(d6 > 3, damage(9))"))


def test_warnings_count_triggers():
    assert "end turn" not in warnings(facing("damage(9)", edits={"rookies": {"abilities": LIFEBOAT}}, **SEEN))
    cursed = facing(edits={"rookies": {"abilities": "when(buy(Ice), damage(4))"}})
    assert warnings(cursed)["buy ice on pilots"] == "This destroys your ship, and you lose."
