"""Ground, on a board of 5 columns and 22 rows. The bases are on c1 and c22."""

import pytest

import driftdeck
from driftdeck.engine.parts import make_game, parts_of
from driftdeck.engine.presenter import Names
from driftdeck.games import bundled_pack
from tests.games.dead_space.positions import do, next_round, offered, position, refused, side, unit, whole

GAP = """
.....
.....
#....
.....
.###.
.....
~~~~~
~~~~~
.....
^...$
.....
"""
SENTRY = {"name": "Sentry", "kind": "Outpost", "attack": 3, "defence": 9, "range": 9}
CARDS = [
    SENTRY,
    {"name": "Walker", "kind": "Troop", "attack": 3, "defence": 9, "range": 4, "movement": 4},
    {"name": "Stinger", "kind": "Troop", "attack": 1, "defence": 9, "range": 4, "movement": 1},
    {"name": "Gust", "kind": "Event", "abilities": "push(5)"},
    {"name": "Bolt", "kind": "Event", "abilities": "damage(3)"},
]


def on_maps(*grounds, **options):
    pack = bundled_pack("dead-space")
    content = pack.content.model_dump() | {"width": 5, "line_depth": 2, "site_credits": 10, "cover": 1}
    content["cards"] += [{"faction": "Neutral", "cost": 0, **card} for card in CARDS]
    content["maps"] = [{"name": f"Map {number}", "ground": each} for number, each in enumerate(grounds, start=1)]
    return make_game(pack.box, 2, pack.box.content_model.model_validate(content), options)


@pytest.fixture(scope="module")
def gap():
    return on_maps(GAP)


@pytest.mark.rule("DS-41")
def test_a_map_is_named_or_drawn_by_lot_and_the_open_board_stays():
    both = (GAP, GAP.replace("$", "."))
    by_lot, named = on_maps(*both), on_maps(*both, map="map-2")

    assert {by_lot.new(seed).view(None)["map"] for seed in range(12)} == {"Map 1", "Map 2"}
    assert {named.new(seed).view(None)["map"] for seed in range(12)} == {"Map 2"}
    assert "to c5" in offered(position("walker c4", game=on_maps(*both, map="open")), "pick 1")
    with pytest.raises(driftdeck.BadInput, match=r"no map called 'Mop'.* random, open, Map 1, Map 2"):
        on_maps(*both, map="Mop")


@pytest.mark.rule("DS-41")
def test_half_a_drawing_is_turned_round_and_a_whole_one_is_kept(gap):
    assert gap.new(0).view(0)["ground"][11:13] == [".....", "$...^"]
    assert on_maps(GAP + "..... " * 11).new(0).view(0)["ground"][12] == "....."


@pytest.mark.rule("DS-41")
@pytest.mark.parametrize(
    ("ground", "reason"),
    [
        (GAP + ".....", "has 12 rows. With this line_depth it needs 22, or the first 11"),
        (GAP.replace("^...$", "^..$"), "has 4 spaces in its row 10, and the board's width is 5"),
        (GAP.replace("^", "x"), "has 'x' in its row 10"),
        (GAP.replace(".....", ".~...", 1), "should be open at b1"),
        (GAP.replace(".###.", "#####"), "cuts a6 off"),
    ],
)
def test_a_map_with_a_mistake_is_refused(ground, reason):
    with pytest.raises(ValueError, match=reason):
        on_maps(ground)


@pytest.mark.rule("DS-42")
def test_rock_stops_units_and_not_shots(gap):
    state = position("walker c4", "walker c6", hand="sentry gust", game=gap)

    assert {"to a6", "at 1"} <= offered(state, "pick 1")
    assert refused(state, "pick 1", "to c5") == refused(state, "buy sentry", "to a3") == "DS-42"
    assert refused(state, "pick 1", "to b6") == "DS-43"
    assert unit(do(position(theirs="walker c3", hand="gust", game=gap), "play gust", "at 1"), 1, 1)["space"] == "c4"


@pytest.mark.rule("DS-43")
def test_rough_ground_takes_two_steps_to_enter_and_one_to_leave(gap):
    state = position("walker c6, stinger a6, stinger e8", game=gap)

    assert unit(do(state.clone(), "pick 1", "to c7"), 0, 1)["steps_left"] == 2
    assert "to c8" in offered(state, "pick 1")
    assert refused(state, "pick 1", "to c9") == refused(state, "pick 2", "to a7") == "DS-43"
    assert refused(state, "pick 1", "to c11") == "DS-15"
    assert "to e9" in offered(state, "pick 3")


@pytest.mark.rule("DS-43")
def test_a_unit_with_one_step_and_only_rough_ground_about_it_cannot_move(gap):
    assert not unit(position("stinger c7, walker c6", game=gap), 0, 1)["can_move"]


@pytest.mark.rule("DS-44")
@pytest.mark.parametrize(
    ("space", "moves", "damage"),
    [
        ("a10", ("pick 1", "at 1"), 2),
        ("b10", ("pick 1", "at 1"), 3),
        ("a10", ("pick 2", "at 1"), 1),
        ("a10", ("play bolt", "at 1"), 3),
    ],
)
def test_cover_takes_a_point_off_a_shot_but_never_the_last(gap, space, moves, damage):
    state = position("walker a9, stinger b9", f"walker {space}", hand="bolt", game=gap)

    assert unit(do(state, *moves), 1, 1)["damage"] == damage


@pytest.mark.rule("DS-44")
def test_cover_helps_against_return_fire(gap):
    assert unit(do(position("walker a10", "sentry a12", game=gap), "pick 1", "at 1"), 0, 1)["damage"] == 2


@pytest.mark.rule("DS-45")
def test_a_site_pays_whoever_stands_on_it(gap):
    state = next_round(position("walker e10", "walker d10", game=gap))

    assert [side(state, seat)["count"]["sites"] for seat in (0, 1)] == [10, 0]
    assert side(next_round(do(state, "pick 1", "to e11")), 0)["count"]["sites"] == 0


@pytest.mark.rule("DS-28")
def test_a_march_goes_round_rock(gap):
    state = do(position("walker c4", game=gap), "pick 1", "march 5")
    for _ in range(2):
        next_round(state)
    do(state, "end turn")

    assert unit(state, 0, 1)["space"][1:] in ("9", "10")


def test_greedy_walks_round_rock_and_stays_on_a_site(gap):
    state, greedy = position("walker c4", game=gap, pile=""), driftdeck.bot("greedy")
    spaces = []
    while len(spaces) < 6:
        while state.to_act() == [0]:
            state.apply(0, greedy.choose(state.seen_by(0)))
        spaces.append(unit(do(state, "end turn"), 0, 1)["space"])

    assert spaces[-2:] in (["e10", "e10"], ["a13", "a13"])


def test_a_save_names_its_map_and_puts_no_unit_on_rock(gap):
    assert whole(gap.new(0))["map"] == "Map 1"
    with pytest.raises(driftdeck.BadInput, match="stands on rock at c5"):
        position("walker c5", game=gap)
    with pytest.raises(driftdeck.BadInput, match="map"):
        position(game=gap, map="Map 2")


def test_the_text_board_and_the_log_tell_of_the_ground(gap):
    presenter, names = parts_of(gap).presenter, Names(["Ada", "Bo"], 0)
    board = "\n".join(presenter.text_board(do(position("walker a10", game=gap), "pick 1").view(0), names))

    assert "Ground: cover a10; site e10" in board
    assert "It stands in cover." in board
    assert " 10   1   +   +   +  $+" in board
    assert presenter.line({"kind": "map", "name": "Map 1"}, names).text == "The map is Map 1."
